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

use super::font_config;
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
    /// Whether it has only the usual families.
    pub is_limited: bool,
    faces: RefCell<FxHashMap<pango::Font, Option<Rc<Typeface>>>>,
}

thread_local! {
    static FONTS: RefCell<Option<Rc<Fonts>>> = const { RefCell::new(None) };
}

impl Fonts {
    /// This thread's fonts, which are sure to serve Latin text in the usual families.
    pub fn usual() -> Result<Rc<Self>> {
        FONTS.with_borrow_mut(|slot| match slot {
            Some(fonts) if fonts.is_limited == font_config::is_limited() => Ok(fonts.clone()),
            _ => Ok(slot.insert(Rc::new(Self::new()?)).clone()),
        })
    }

    /// This thread's fonts, with every one that is installed.
    pub fn all() -> Result<Rc<Self>> {
        font_config::load_all_fonts();
        Self::usual()
    }

    fn new() -> Result<Self> {
        let is_limited = font_config::is_limited();
        // Not the default font map, which a GTK app adjusts to suit its screen.
        let context = pangocairo::FontMap::new().create_context();
        context.set_round_glyph_positions(false);
        context.set_language(Some(&pango::Language::from_string("en-us")));
        pangocairo::functions::context_set_font_options(&context, Some(&font_options()?));
        let fonts = Self {
            context,
            is_limited,
            faces: RefCell::default(),
        };
        if is_limited
            && !(fonts.has_family("Liberation Serif") && fonts.has_family("Liberation Sans"))
        {
            font_config::load_all_fonts();
            return Self::new();
        }
        if fonts.context.load_font(&description(SANS, false)).is_none() {
            return Err(Error::output("no fonts are installed")
                .with_hint("install the Liberation fonts (fonts-liberation2 on Debian)"));
        }
        Ok(fonts)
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
