//! Turning text into measured glyphs, once for every size.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use pango::{AttrFontDesc, AttrInt, AttrLanguage, AttrList, Attribute, GlyphString};
use rustc_hash::FxHashMap;

use super::fonts::{self, EM, Fonts};
use super::shaped::{Cluster, Glyph, Hyphens, MISSING_GLYPH, SCRIPT_SCALE, Shaped, ShapedRun};
use super::{breaks, direction, font_config, hyphenation};
use crate::error::Result;
use crate::puzzle::{Style, StyledText};

const EMPTY_GLYPH: u32 = 0x0FFF_FFFF;
const UNKNOWN_GLYPH_FLAG: u32 = 0x1000_0000;
/// Enough for the numbers and letters of the largest grid, and no more for all time.
const MOST_CACHED_LABELS: usize = 4096;

/// The characters that no installed font has.
pub(super) type Missing = Rc<RefCell<BTreeSet<char>>>;

/// The family, whether it is bold, and the language.
type LabelStyle = (String, bool, String);
type LabelCache = RefCell<FxHashMap<String, Rc<Shaped>>>;

thread_local! {
    /// Numbers and single letters come again in every puzzle.
    static LABELS: RefCell<FxHashMap<LabelStyle, Rc<LabelCache>>> = RefCell::default();
}

/// What a shaper is made from. Unlike its fonts, this can cross threads.
pub(super) struct ShaperStyle {
    pub family: String,
    pub bold: bool,
    pub language: String,
    /// The direction of text that has as many words of one kind as of the other.
    pub right_to_left: bool,
}

/// Shapes text in one font family and weight.
#[derive(Clone)]
pub(crate) struct Shaper {
    pub(super) style: Arc<ShaperStyle>,
    fonts: Rc<Fonts>,
    attributes: AttrList,
    language: pango::Language,
    labels: Rc<LabelCache>,
    missing: Missing,
}

impl Shaper {
    pub(super) fn new(style: Arc<ShaperStyle>, missing: Missing) -> Result<Self> {
        let (fonts, family, bold) = (Fonts::for_latin(&style.family)?, &style.family, style.bold);
        let key = (family.clone(), bold, style.language.clone());
        let language = pango::Language::from_string(&style.language);
        let attributes = AttrList::new();
        attributes.insert(AttrFontDesc::new(&fonts::description(family, bold)));
        attributes.insert(AttrLanguage::new(&language));
        Ok(Self {
            style,
            fonts,
            attributes,
            language,
            labels: LABELS.with_borrow_mut(|all| all.entry(key).or_default().clone()),
            missing,
        })
    }

    /// Shapes a short text that stays on one line.
    pub fn label(&self, text: &str) -> Rc<Shaped> {
        if let Some(known) = self.labels.borrow().get(text) {
            self.note_missing(known);
            return known.clone();
        }
        let right_to_left = direction::is_right_to_left(text, false);
        let shaped = Rc::new(self.glyphs(&text.into(), right_to_left));
        let mut labels = self.labels.borrow_mut();
        if labels.len() < MOST_CACHED_LABELS {
            labels.insert(text.to_owned(), shaped.clone());
        }
        shaped
    }

    /// A paragraph with the real quotation marks of its language.
    pub fn prose(&self, text: &StyledText) -> Shaped {
        self.paragraph(&super::quotes::curled(text, &self.style.language))
    }

    /// Shapes text that may be broken into lines.
    pub fn paragraph(&self, text: &StyledText) -> Shaped {
        let plain = text.as_str();
        let mut shaped = self.glyphs(
            text,
            direction::is_right_to_left(plain, self.style.right_to_left),
        );
        let boundaries = breaks::boundaries(plain, &self.language);
        let opportunities = (plain.char_indices().zip(boundaries))
            .filter(|&((at, next), boundary)| boundary.ends_word(&plain[..at], next))
            .map(|((at, _), _)| at);
        shaped.divide_at(opportunities);
        shaped
    }

    /// Lets the words of a paragraph that it shaped be divided.
    pub(super) fn hyphenate(&self, shaped: &mut Shaped, language: hypher::Lang) {
        if shaped.runs.iter().any(ShapedRun::is_right_to_left) {
            return;
        }
        // A place inside a ligature starts no cluster, and is passed over.
        let cluster_at = |at| {
            shaped
                .clusters
                .binary_search_by_key(&at, |c| c.start as usize)
                .ok()
        };
        let offsets = hyphenation::offsets(shaped.as_str(), language);
        let clusters: Vec<usize> = offsets.into_iter().filter_map(cluster_at).collect();
        let mark = self.label("-");
        shaped.hyphens = (!clusters.is_empty()).then_some(Hyphens { clusters, mark });
    }

    fn glyphs(&self, text: &StyledText, right_to_left: bool) -> Shaped {
        let mut shaped = Shaped::new(text.as_str(), right_to_left);
        if text.is_empty() {
            return shaped;
        }
        // A line end takes the room of a space, and is dropped with the spaces at a break.
        let flat = text.as_str().replace('\n', " ");
        let base = match right_to_left {
            true => pango::Direction::Rtl,
            false => pango::Direction::Ltr,
        };
        let all = (!font_config::is_latin(&flat)).then(Fonts::all);
        let fonts = all
            .and_then(Result::ok)
            .unwrap_or_else(|| self.fonts.clone());
        let (context, length) = (&fonts.context, flat.len() as i32);
        let attributes = self.attributes_of(text);
        let mut glyphs = GlyphString::new();
        let mut styles = text.styled_ranges().iter().peekable();
        for item in pango::itemize_with_base_dir(context, base, &flat, 0, length, &attributes, None)
        {
            let start = item.offset() as usize;
            let bytes = start..start + item.length() as usize;
            while styles.next_if(|(range, _)| range.end <= start).is_some() {}
            let style = styles.peek().filter(|(range, _)| range.contains(&start));
            let Some(face) = fonts.face(item.analysis().font()) else {
                shaped.missing.extend(flat[bytes].chars());
                continue;
            };
            pango::shape(&flat[bytes.clone()], item.analysis(), &mut glyphs);
            let run = ShapedRun {
                face,
                level: item.analysis().level(),
                style: style.map_or_else(Style::default, |(_, style)| *style),
            };
            add_run(&mut shaped, run, bytes, &glyphs);
        }
        self.note_missing(&shaped);
        shaped
    }

    fn note_missing(&self, shaped: &Shaped) {
        if !shaped.missing.is_empty() {
            self.missing.borrow_mut().extend(&shaped.missing);
        }
    }

    fn attributes_of(&self, text: &StyledText) -> AttrList {
        if text.is_plain() {
            return self.attributes.clone();
        }
        let list = self.attributes.copy().unwrap_or_default();
        for (range, style) in text.styled_ranges() {
            let add = |attribute: AttrInt| {
                let mut attribute = Attribute::from(attribute);
                attribute.set_start_index(range.start as u32);
                attribute.set_end_index(range.end as u32);
                list.insert(attribute);
            };
            // Even upright, it makes Pango start a new item where the style changes.
            add(AttrInt::new_style(match style.italic {
                true => pango::Style::Italic,
                false => pango::Style::Normal,
            }));
            if style.bold {
                add(AttrInt::new_weight(pango::Weight::Bold));
            }
        }
        list
    }
}

/// Copies Pango's glyphs for `bytes` of the text, as clusters in reading order.
fn add_run(shaped: &mut Shaped, run: ShapedRun, bytes: Range<usize>, glyphs: &GlyphString) {
    let small = run.style.subscript || run.style.superscript;
    let unit = if small { SCRIPT_SCALE / EM } else { 1.0 / EM };
    let mut infos = glyphs.glyph_info();
    let mut starts = glyphs.log_clusters();
    while !starts.is_empty() {
        // Pango lists glyphs from left to right, so right-to-left text starts at the end.
        let (start, cluster);
        if run.is_right_to_left() {
            start = starts[starts.len() - 1];
            let rest = starts
                .iter()
                .rposition(|&s| s != start)
                .map_or(0, |at| at + 1);
            (starts, (infos, cluster)) = (&starts[..rest], infos.split_at(rest));
        } else {
            start = starts[0];
            let count = starts.iter().take_while(|&&s| s == start).count();
            (starts, (cluster, infos)) = (&starts[count..], infos.split_at(count));
        }
        let first_glyph = shaped.glyphs.len() as u32;
        let mut width = 0.0;
        for info in cluster {
            let geometry = info.geometry();
            let unknown = info.glyph() & UNKNOWN_GLYPH_FLAG != 0;
            if unknown {
                shaped
                    .missing
                    .extend(char::from_u32(info.glyph() & !UNKNOWN_GLYPH_FLAG));
            }
            if info.glyph() != EMPTY_GLYPH {
                shaped.glyphs.push(Glyph {
                    id: if unknown { MISSING_GLYPH } else { info.glyph() },
                    x: (width + f64::from(geometry.x_offset()) * unit) as f32,
                    y: (f64::from(geometry.y_offset()) * unit) as f32,
                });
            }
            width += f64::from(geometry.width()) * unit;
        }
        shaped.clusters.push(Cluster {
            start: (bytes.start + start as usize) as u32,
            first_glyph,
            run: shaped.runs.len() as u32,
            width: width as f32,
        });
    }
    shaped.runs.push(run);
}
