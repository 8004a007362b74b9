//! The one Pango context, and the fonts that it finds.
//!
//! Text is measured with this context alone, never with one made from a target surface, so lines
//! break alike on paper and on screen. Nothing is hinted or rounded, so a measurement taken at one
//! size scales to any other.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use pango::prelude::*;
use pangocairo::prelude::PangoCairoFontExt;
use rustc_hash::FxHashMap;

use super::font_config::{self, FontSet};
use crate::document::{Font, Image, font_options};
use crate::error::{Error, Result};

/// The size at which text is shaped: large enough that Pango's integer units lose nothing.
const SHAPING_SIZE: f64 = 128.0;
/// Pango units in an em.
pub(super) const EM: f64 = SHAPING_SIZE * pango::SCALE as f64;

/// Each chain shares one set of metrics, so lines break alike on every platform.
pub(crate) const SERIF: &str = "Liberation Serif,Times New Roman,Tinos,serif";
pub(crate) const SANS: &str = "Liberation Sans,Arial,Arimo,Helvetica,sans-serif";

/// A font that Pango chose for some text.
#[derive(Debug)]
pub(super) struct Typeface {
    pub font: Arc<Font>,
    /// Its glyphs are pictures, which Cairo would put in a PDF at a few pixels each.
    pub is_emoji: bool,
    /// Those pictures by their text, for as long as some page has them.
    pub emoji: RefCell<FxHashMap<String, Weak<Image>>>,
}

pub(super) struct Fonts {
    pub context: pango::Context,
    faces: RefCell<FxHashMap<pango::Font, Option<Rc<Typeface>>>>,
}

thread_local! {
    static USUAL: Option<Rc<Fonts>> = Fonts::new(FontSet::Usual)
        .filter(|fonts| fonts.has_family("Liberation Serif") && fonts.has_family("Liberation Sans"));
    static ALL: Option<Rc<Fonts>> = Fonts::new(FontSet::All)
        .filter(|fonts| fonts.context.load_font(&description(SANS, false)).is_some());
}

impl Fonts {
    /// This thread's fonts for Latin text in a family.
    pub fn for_latin(family: &str) -> Result<Rc<Self>> {
        let usual = [SERIF, SANS]
            .contains(&family)
            .then(|| USUAL.with(Clone::clone));
        usual.flatten().map_or_else(Self::all, Ok)
    }

    /// This thread's fonts, with every one that is installed.
    pub fn all() -> Result<Rc<Self>> {
        ALL.with(Clone::clone).ok_or_else(|| {
            Error::output("no fonts are installed")
                .with_hint("install the Liberation fonts (fonts-liberation2 on Debian)")
        })
    }

    fn new(set: FontSet) -> Option<Rc<Self>> {
        let context = font_config::font_map(set)?.create_context();
        context.set_round_glyph_positions(false);
        context.set_language(Some(&pango::Language::from_string("en-us")));
        pangocairo::functions::context_set_font_options(&context, Some(&font_options().ok()?));
        let faces = RefCell::default();
        Some(Rc::new(Self { context, faces }))
    }

    pub fn face(&self, font: pango::Font) -> Option<Rc<Typeface>> {
        let mut faces = self.faces.borrow_mut();
        faces.entry(font).or_insert_with_key(load_face).clone()
    }

    pub fn has_family(&self, name: &str) -> bool {
        let families = self.context.list_families();
        let known = |name: &str| families.iter().any(|f| f.name().eq_ignore_ascii_case(name));
        let is_generic = |name: &str| name.eq_ignore_ascii_case("sans-serif");
        name.split(',')
            .map(str::trim)
            .any(|name| known(name) || is_generic(name))
    }
}

fn load_face(font: &pango::Font) -> Option<Rc<Typeface>> {
    let scaled = font.dynamic_cast_ref::<pangocairo::Font>()?.scaled_font()?;
    let mut matrix = scaled.font_matrix();
    matrix.scale(1.0 / SHAPING_SIZE, 1.0 / SHAPING_SIZE);
    let face = scaled.font_face();
    let family = font.describe().family().unwrap_or_default();
    Some(Rc::new(Typeface {
        font: Arc::new(Font { face, matrix }),
        is_emoji: family.to_lowercase().contains("emoji"),
        emoji: RefCell::default(),
    }))
}

pub(super) fn description(family: &str, bold: bool) -> pango::FontDescription {
    let mut description = pango::FontDescription::new();
    description.set_family(family);
    description.set_absolute_size(EM);
    if bold {
        description.set_weight(pango::Weight::Bold);
    }
    description
}
