//! The mechanisms of layout: measuring text, flowing it through columns, and drawing up grids.

mod breaks;
mod clue_columns;
mod direction;
mod fit;
pub(crate) mod flow;
mod font_config;
mod fonts;
mod grid;
mod hyphenation;
mod pen;
mod quotes;
mod shaped;
mod shaper;
mod solution_word;
mod variety;
mod wrap;

pub(crate) use clue_columns::{ClueColumns, ListStyle, Piece};
pub(crate) use direction::is_right_to_left;
pub(crate) use fit::{cut_to, cut_until, largest_size, least_height};
pub use font_config::skip_system_font_setup;
pub(crate) use fonts::{SANS, SERIF};
pub(crate) use grid::{AnswerDashes, GridAppearance, GridFace};
pub(crate) use pen::{Align, CAP_HEIGHT, Pen};
pub(crate) use shaped::Shaped;
pub(crate) use shaper::Shaper;
pub(crate) use solution_word::SolutionWord;
pub(crate) use variety::{BlockClues, LEAST_ACROSTIC_TYPE, VarietyGrid};

use std::collections::hash_map::Entry;
use std::sync::Arc;

use crate::document::Image;
use crate::error::{Result, Warning, excerpt};
use crate::limits;
use crate::puzzle::{Phrases, Picture, Puzzle};

/// Hands out shapers and pictures for one document, and gathers its warnings.
pub(crate) struct Typesetter {
    language: String,
    /// The headings and the like, in that language.
    pub phrases: Phrases,
    /// Whether most of the clues read from right to left.
    pub right_to_left: bool,
    /// The rules by which the clues' words may be divided, if any are known to suit them.
    hyphenation: Option<hypher::Lang>,
    missing: shaper::Missing,
    /// By the address of its bytes, which clones share and the entry keeps alive.
    images: rustc_hash::FxHashMap<*const u8, (Picture, Arc<Image>)>,
    /// The same by their contents, since a file may repeat a picture.
    distinct_images: rustc_hash::FxHashMap<Picture, Arc<Image>>,
    warnings: Vec<Warning>,
}

impl Typesetter {
    /// For text in `language`, a BCP 47 tag, which chooses among a script's regional letter forms.
    pub fn new(language: Option<&str>) -> Self {
        let is_tag = |tag: &&str| tag.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        Self {
            language: language.filter(is_tag).unwrap_or("en-us").to_owned(),
            phrases: language
                .and_then(Phrases::for_tag)
                .unwrap_or(Phrases::ENGLISH),
            right_to_left: false,
            hyphenation: None,
            missing: shaper::Missing::default(),
            images: Default::default(),
            distinct_images: Default::default(),
            warnings: Vec::new(),
        }
    }

    pub fn for_puzzle(puzzle: &Puzzle) -> Result<Self> {
        let sizes = puzzle.pictures().into_iter().map(Picture::pixels);
        limits::check_pixels(sizes.map(|(width, height)| (width * height) as u64).sum())?;
        let clues = || puzzle.groups.iter().flat_map(|group| &group.clues);
        let in_clues = clues().flat_map(|clue| [clue.text(), clue.explanation.as_str()]);
        let in_squares = puzzle
            .grid
            .squares()
            .iter()
            .flat_map(|s| [s.answer(), s.given()]);
        limits::check_printed(in_clues.chain(in_squares.flatten()))?;
        let grid_way = puzzle.details.right_to_left;
        let backwards = clues().filter(|clue| is_right_to_left(clue.text(), grid_way));
        let mut setter = Self {
            right_to_left: 2 * backwards.count() + usize::from(grid_way) > clues().count(),
            hyphenation: hyphenation::language_of(puzzle),
            ..Self::new(puzzle.details.language.as_deref())
        };
        // Lists of clues look their pictures up, with no way to decode one or to warn.
        for picture in clues().flat_map(|clue| &clue.picture) {
            if let Err(error) = setter.image(picture) {
                setter.warn(format!("a clue's picture is left out: {error}"));
            }
        }
        Ok(setter)
    }

    pub fn shaper(&self, family: &str, bold: bool) -> Result<Shaper> {
        let style = shaper::ShaperStyle {
            family: family.to_owned(),
            bold,
            language: self.language.clone(),
            right_to_left: self.right_to_left,
        };
        Shaper::new(style.into(), self.missing.clone())
    }

    /// The family that the user `wanted`, backed by `usual`, with a warning if it isn't installed.
    pub fn family(&mut self, wanted: Option<&str>, usual: &str) -> Result<String> {
        let Some(wanted) = wanted else {
            return Ok(usual.to_owned());
        };
        if fonts::Fonts::all()?.has_family(wanted) {
            return Ok(format!("{wanted},{usual}"));
        }
        self.warn(format!(
            "the font {} is not installed, so the usual one is used",
            excerpt(wanted)
        ));
        Ok(usual.to_owned())
    }

    pub fn image(&mut self, picture: &Picture) -> Result<Arc<Image>> {
        let address = picture.as_bytes().as_ptr();
        if let Some((_, known)) = self.images.get(&address) {
            return Ok(known.clone());
        }
        let image = match self.distinct_images.entry(picture.clone()) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(Arc::new(Image::new(picture)?)).clone(),
        };
        self.images
            .insert(address, (picture.clone(), image.clone()));
        Ok(image)
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        let warning = Warning::new(message);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Takes over the warnings of one that set another part of the same page.
    pub fn adopt_warnings(&mut self, other: Self) {
        self.missing.borrow_mut().extend(other.missing.take());
        other
            .warnings
            .iter()
            .for_each(|warning| self.warn(warning.message()));
    }

    /// Every warning, with one that names the characters that no font has.
    pub fn finish(mut self) -> Vec<Warning> {
        const MOST_NAMED: usize = 20;
        let missing = self.missing.take();
        if !missing.is_empty() {
            let name = |&c: &char| format!("{c} (U+{:04X})", u32::from(c));
            let mut names: Vec<String> = missing.iter().take(MOST_NAMED).map(name).collect();
            if missing.len() > MOST_NAMED {
                names.push(format!("and {} more", missing.len() - MOST_NAMED));
            }
            let names = names.join(", ");
            self.warn(format!(
                "no installed font has {names}, so a box is printed instead"
            ));
        }
        self.warnings
    }
}
