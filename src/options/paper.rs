//! Sizes of paper, and lengths as people write them.

use std::fmt;
use std::str::FromStr;

use crate::document::Size;
use crate::error::{Error, Result, excerpt};

const MM: f64 = 72.0 / 25.4;
const UNITS: [(&str, f64); 5] = [
    ("pt", 1.0),
    ("mm", MM),
    ("cm", 10.0 * MM),
    ("in", 72.0),
    ("\"", 72.0),
];
/// From an inch to the largest page that PDF readers accept.
const SIDES: std::ops::RangeInclusive<f64> = 72.0..=14_400.0;

/// A size of paper.
///
/// It parses from a name (`letter`, `legal`, `tabloid`, `a3`, `a4`, `a5`) or from a size such as
/// `6x9in` or `210x297mm`, and displays in the same form.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paper(pub(crate) Size);

impl Paper {
    /// US Letter, 8.5 x 11 inches.
    pub const LETTER: Self = Self(Size::new(612.0, 792.0));
    /// US Legal, 8.5 x 14 inches.
    pub const LEGAL: Self = Self(Size::new(612.0, 1008.0));
    /// ISO A4, 210 x 297 mm.
    pub const A4: Self = Self(Size::new(210.0 * MM, 297.0 * MM));
    /// ISO A5, 148 x 210 mm.
    pub const A5: Self = Self(Size::new(148.0 * MM, 210.0 * MM));

    pub(crate) const NAMED: [(&str, Self); 6] = [
        ("letter", Self::LETTER),
        ("legal", Self::LEGAL),
        ("tabloid", Self(Size::new(792.0, 1224.0))),
        ("a3", Self(Size::new(297.0 * MM, 420.0 * MM))),
        ("a4", Self::A4),
        ("a5", Self::A5),
    ];

    /// Paper of a width and height in points.
    ///
    /// # Errors
    /// Unless each side is from 1 to 200 inches.
    pub fn new(width: f64, height: f64) -> Result<Self> {
        match SIDES.contains(&width) && SIDES.contains(&height) {
            true => Ok(Self(Size::new(width, height))),
            false => Err(Error::usage(
                "each side of the paper must be from 1 to 200 inches",
            )),
        }
    }

    /// The width in points.
    pub fn width(self) -> f64 {
        self.0.width
    }

    /// The height in points.
    pub fn height(self) -> f64 {
        self.0.height
    }

    /// The same paper with its long side across.
    #[must_use]
    pub fn landscape(self) -> Self {
        let Size { width, height } = self.0;
        Self(Size::new(width.max(height), width.min(height)))
    }

    /// The same paper with its short side across.
    #[must_use]
    pub fn portrait(self) -> Self {
        let Size { width, height } = self.0;
        Self(Size::new(width.min(height), width.max(height)))
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::LETTER
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        if let Some((_, paper)) = Self::NAMED.iter().find(|(name, _)| *name == lower) {
            return Ok(*paper);
        }
        let sides = lower.split_once(['x', '×']).and_then(|(width, height)| {
            let (height, unit) = number_and_unit(height)?;
            let (width, own_unit) = number_and_unit(width)?;
            Some((width * own_unit.or(unit)?, height * unit?))
        });
        let (width, height) = sides.ok_or_else(|| {
            Error::usage(format!("{} is not a paper size", excerpt(text))).with_hint(
                r#"use "letter", "legal", "tabloid", "a3", "a4", "a5", or a size such as "6x9in" or "210x297mm""#,
            )
        })?;
        Self::new(width, height)
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_round = |side: f64| (side * 8.0 / 72.0).fract() == 0.0;
        let millimetres = |side: f64| (side / MM * 100.0).round() / 100.0;
        let Size { width, height } = self.0;
        match Self::NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None if is_round(width) && is_round(height) => {
                write!(f, "{}x{}in", width / 72.0, height / 72.0)
            }
            None => write!(f, "{}x{}mm", millimetres(width), millimetres(height)),
        }
    }
}

/// A length such as `12mm` or `0.5in`, in points. A bare number is points.
pub fn parse_length(text: &str) -> Result<f64> {
    match number_and_unit(&text.to_lowercase()) {
        Some((number, unit)) if number >= 0.0 => Ok(number * unit.unwrap_or(1.0)),
        _ => Err(Error::usage(format!("{} is not a length", excerpt(text)))
            .with_hint("use a length from 0 up with pt, mm, cm or in, such as 0.5in")),
    }
}

fn number_and_unit(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.trim();
    let with_unit = |&(name, points): &(&str, f64)| Some((text.strip_suffix(name)?, Some(points)));
    let (number, unit) = UNITS.iter().find_map(with_unit).unwrap_or((text, None));
    let number: f64 = number.trim().parse().ok()?;
    number.is_finite().then_some((number, unit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn papers_parse_by_name_or_size_and_display_the_same_way() {
        for (typed, shown) in [
            ("Letter", "letter"),
            ("210x297mm", "a4"),
            ("6 x 9 in", "6x9in"),
            ("5.5inx8.5in", "5.5x8.5in"),
            ("15x22cm", "150x220mm"),
        ] {
            assert_eq!(typed.parse::<Paper>().unwrap().to_string(), shown);
        }
        for wrong in ["b9", "6x9", "0x9in", "-6x9in", "nanxinfin", "300x300in"] {
            assert!(wrong.parse::<Paper>().is_err(), "{wrong}");
        }
    }
}
