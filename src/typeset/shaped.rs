//! Measured text. Every length is in ems, so it serves any size.

use std::ops::Range;
use std::rc::Rc;

use super::fonts::Typeface;
use crate::puzzle::Style;

/// The size of a subscript or superscript against its text.
pub(super) const SCRIPT_SCALE: f64 = 0.68;
/// Stands for a character that no font has.
pub(super) const MISSING_GLYPH: u32 = 0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Glyph {
    pub id: u32,
    /// From the left of its cluster, and down from the baseline.
    pub x: f32,
    pub y: f32,
}

/// The smallest piece that can stand on a line: usually one letter.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cluster {
    /// Its first byte of the text and its first glyph; the next cluster's are where it ends.
    pub start: u32,
    pub first_glyph: u32,
    pub run: u32,
    pub width: f32,
}

/// A stretch in one font, style and direction.
#[derive(Debug, Clone)]
pub(super) struct ShapedRun {
    pub face: Rc<Typeface>,
    /// Its bidirectional embedding level.
    pub level: u8,
    pub style: Style,
}

impl ShapedRun {
    pub fn is_right_to_left(&self) -> bool {
        self.level % 2 == 1
    }
}

/// Clusters that stay together on a line, and the space after them.
#[derive(Debug, Clone)]
pub(super) struct ShapedWord {
    pub clusters: Range<usize>,
    pub width: f64,
    pub space: f64,
    pub ends_line: bool,
}

/// One line of a paragraph.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ShapedLine {
    pub(super) clusters: Range<usize>,
    /// With the hyphen, if it ends in one.
    pub width: f64,
    pub(super) is_hyphenated: bool,
}

impl ShapedLine {
    pub(super) fn new(clusters: Range<usize>, width: f64) -> Self {
        Self {
            clusters,
            width,
            is_hyphenated: false,
        }
    }
}

/// The places where words may be divided, and the mark that then ends the line.
#[derive(Debug, Clone)]
pub(super) struct Hyphens {
    /// The clusters that may start a line, in order.
    pub clusters: Vec<usize>,
    pub mark: Rc<Shaped>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Shaped {
    text: String,
    pub right_to_left: bool,
    pub(super) runs: Vec<ShapedRun>,
    /// In reading order.
    pub(super) clusters: Vec<Cluster>,
    pub(super) glyphs: Vec<Glyph>,
    pub(super) words: Vec<ShapedWord>,
    pub(super) hyphens: Option<Hyphens>,
    pub(super) missing: Vec<char>,
}

impl Shaped {
    pub(super) fn new(text: &str, right_to_left: bool) -> Self {
        Self {
            text: text.to_owned(),
            right_to_left,
            clusters: Vec::with_capacity(text.len()),
            glyphs: Vec::with_capacity(text.len()),
            ..Self::default()
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.clusters.is_empty()
    }

    /// Its width on one line.
    pub fn width(&self) -> f64 {
        self.width_of(0..self.clusters.len())
    }

    /// All of it as one line.
    pub fn whole(&self) -> ShapedLine {
        ShapedLine::new(0..self.clusters.len(), self.width())
    }

    pub(super) fn width_of(&self, clusters: Range<usize>) -> f64 {
        self.clusters[clusters]
            .iter()
            .map(|c| f64::from(c.width))
            .sum()
    }

    pub(super) fn text_of(&self, clusters: Range<usize>) -> &str {
        let byte = |at: usize| {
            self.clusters
                .get(at)
                .map_or(self.text.len(), |c| c.start as usize)
        };
        self.text
            .get(byte(clusters.start)..byte(clusters.end))
            .unwrap_or("")
    }

    pub(super) fn glyphs_of(&self, cluster: usize) -> &[Glyph] {
        let first = |at: usize| {
            let cluster = self.clusters.get(at);
            cluster.map_or(self.glyphs.len(), |c| c.first_glyph as usize)
        };
        &self.glyphs[first(cluster)..first(cluster + 1)]
    }

    /// Whether it is in a script whose letters need more room between lines than Latin ones.
    pub fn is_tall(&self) -> bool {
        !self.text.is_ascii()
            && self
                .text
                .contains(|c: char| c >= '\u{600}' && c.is_alphabetic())
    }

    /// Cuts it into words at these byte offsets, which rise.
    pub(super) fn divide_at(&mut self, offsets: impl Iterator<Item = usize>) {
        let mut offsets = offsets.peekable();
        let mut first = 0;
        for index in 1..=self.clusters.len() {
            let start = self.clusters.get(index).map(|c| c.start as usize);
            while offsets.next_if(|&at| Some(at) < start).is_some() {}
            if start.is_none() || offsets.peek().copied() == start {
                self.words.push(self.word(first..index));
                first = index;
            }
        }
    }

    fn word(&self, clusters: Range<usize>) -> ShapedWord {
        let is_ink = |&at: &usize| !self.text_of(at..at + 1).trim().is_empty();
        let end = clusters
            .clone()
            .rfind(is_ink)
            .map_or(clusters.start, |at| at + 1);
        ShapedWord {
            width: self.width_of(clusters.start..end),
            space: self.width_of(end..clusters.end),
            ends_line: self.text_of(end..clusters.end).contains('\n'),
            clusters: clusters.start..end,
        }
    }

    /// Ties a blank or loose punctuation to the word beside it, so that no line holds it alone.
    /// The same goes for a closing enumeration such as `(5)`.
    pub fn tie_loose_ends(&mut self) {
        let words = std::mem::take(&mut self.words);
        let is_loose =
            |text: &str| !text.contains(|c: char| c.is_alphanumeric() || c >= '\u{2e80}');
        let enumeration = (self.text.rfind('('))
            .filter(|&at| !self.text[at..].contains(char::is_alphabetic))
            .unwrap_or(usize::MAX);
        let mut tied: Vec<ShapedWord> = Vec::with_capacity(words.len());
        let mut is_adrift = false;
        for word in words {
            let start = self.clusters[word.clusters.start].start as usize;
            let loose = start >= enumeration || is_loose(self.text_of(word.clusters.clone()));
            match tied
                .last_mut()
                .filter(|last| !last.ends_line && (loose || is_adrift))
            {
                Some(last) => {
                    *last = ShapedWord {
                        clusters: last.clusters.start..word.clusters.end,
                        width: last.width + last.space + word.width,
                        ..word
                    };
                    is_adrift &= loose;
                }
                None => {
                    tied.push(word);
                    is_adrift = loose;
                }
            }
        }
        self.words = tied;
    }

    /// The widest word that is no wider than `limit`.
    pub fn widest_word_within(&self, limit: f64) -> f64 {
        let widths = self.words.iter().map(|word| word.width);
        widths.filter(|&width| width <= limit).fold(0.0, f64::max)
    }
}
