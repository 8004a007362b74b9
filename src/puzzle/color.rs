//! Colours of squares and patches.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, excerpt};

/// An opaque sRGB colour. It parses from a CSS name or hex, and displays as `#rrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Color([u8; 3]);

impl Color {
    /// Black.
    pub const BLACK: Self = Self::gray(0);
    /// White.
    pub const WHITE: Self = Self::gray(255);

    /// A colour from its red, green and blue.
    pub const fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue])
    }

    /// Red, green and blue.
    pub const fn to_rgb(self) -> [u8; 3] {
        self.0
    }

    pub(crate) const fn gray(level: u8) -> Self {
        Self([level; 3])
    }

    /// How light it looks, from 0 for black to 1 for white.
    pub(crate) fn lightness(self) -> f64 {
        let [red, green, blue] = self.0.map(f64::from);
        (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
    }

    pub(crate) fn to_gray(self) -> Self {
        Self::gray((255.0 * self.lightness()).round() as u8)
    }

    /// Whether white is easier to read on it than black.
    pub(crate) fn is_dark(self) -> bool {
        self.lightness() < 0.42
    }

    /// The colour that `strength` (0 to 1) of this ink leaves on white paper.
    pub(crate) fn tinted(self, strength: f64) -> Self {
        Self(
            self.0
                .map(|level| (255.0 - f64::from(255 - level) * strength).round() as u8),
        )
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parsed = csscolorparser::parse(text).map_err(|_| {
            Error::usage(format!("{} is not a colour", excerpt(text)))
                .with_hint("use a CSS name such as teal, or hex such as #008080")
        })?;
        let [red, green, blue, alpha] = parsed.to_rgba8();
        Ok(Self([red, green, blue]).tinted(f64::from(alpha) / 255.0))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
