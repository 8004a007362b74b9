//! The page options as text, which is how flags, the settings file and the panel all give them.

use std::collections::BTreeMap;

use crate::{
    Error, ErrorKind, GridPosition, Layout, Numbering, PageOptions, Paper, Result, Solution,
};

/// A value's name, what the panel calls it, and the value.
pub type Named<T> = (&'static str, &'static str, T);

pub const SOLUTIONS: &[Named<Solution>] = &[
    ("page", "After puzzle", Solution::Page),
    ("none", "None", Solution::None),
    ("only", "Only", Solution::Only),
    ("end", "At the end", Solution::End),
    ("corner", "In a corner", Solution::Corner),
    ("previous", "With the next", Solution::Previous),
];
pub const CORNERS: &[Named<GridPosition>] = &[
    ("top-left", "Top left", GridPosition::TopLeft),
    ("top-right", "Top right", GridPosition::TopRight),
    ("bottom-left", "Bottom left", GridPosition::BottomLeft),
    ("bottom-right", "Bottom right", GridPosition::BottomRight),
];
pub const NUMBERINGS: &[Named<Numbering>] = &[
    ("standard", "Starts of words", Numbering::Standard),
    ("edge", "Every edge", Numbering::Edge),
];
pub const PAPERS: [&str; 6] = ["letter", "legal", "tabloid", "a3", "a4", "a5"];
/// Stands for the size under the key `custom-paper`.
pub const CUSTOM_PAPER: &str = "custom";
const LETTER_COUNTRIES: [&str; 14] = [
    "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE",
];

/// Values by the name of their flag. An empty one is automatic or off, and lengths are in points.
#[derive(Debug, Clone, Default)]
pub struct PageChoices(BTreeMap<&'static str, String>);

impl PageChoices {
    /// The paper of the locale's country, if it names one.
    pub fn for_locale() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_PAPER", "LANG"]
            .into_iter()
            .find_map(variable);
        let country = (locale.as_deref()).and_then(|locale| locale.split_once('_')?.1.get(..2));
        let mut choices = Self::default();
        choices.set_paper(match country {
            Some(country) if !LETTER_COUNTRIES.contains(&country) => Paper::A4,
            _ => Paper::LETTER,
        });
        choices
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn set(&mut self, key: &'static str, value: impl ToString) {
        self.0.insert(key, value.to_string());
    }

    pub fn set_on(&mut self, key: &'static str, is_on: bool) {
        self.set(key, if is_on { "on" } else { "" });
    }

    /// For a value from a file, which may be damaged.
    pub fn set_if_valid(&mut self, key: &'static str, value: &str) {
        let mut changed = self.clone();
        changed.set(key, value);
        if changed.options().is_ok() && changed.dpi().is_ok() && !value.contains('\0') {
            *self = changed;
        }
    }

    pub fn set_paper(&mut self, paper: Paper) {
        let name = paper.portrait().to_string();
        self.set_on("landscape", paper != paper.portrait());
        if PAPERS.contains(&&*name) {
            self.set("paper", name);
        } else {
            self.set("paper", CUSTOM_PAPER);
            self.set("custom-paper", name);
        }
    }

    /// With every value that `other` has.
    pub fn overlaid(mut self, other: &Self) -> Self {
        self.0.extend(other.0.clone());
        self
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.get(key).filter(|value| !value.trim().is_empty())
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.text(key).is_some()
    }

    fn parsed<T>(&self, key: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let wrong = |text| Error::new(ErrorKind::Usage, format!("“{text}” is no choice of {key}"));
        let parsed = |text| parse(text).ok_or_else(|| wrong(text));
        self.text(key).map(parsed).transpose()
    }

    fn named<T: Copy>(&self, key: &str, all: &[Named<T>]) -> Result<Option<T>> {
        self.parsed(key, |text| Some(all.iter().find(|one| one.0 == text)?.2))
    }

    fn number(&self, key: &str, least: f64, most: f64) -> Result<Option<f64>> {
        self.parsed(key, |text| {
            text.parse().ok().filter(|n| (least..=most).contains(n))
        })
    }

    fn layout(&self, key: &str) -> Result<Option<Layout>> {
        self.parsed(key, |text| {
            Layout::ALL.iter().copied().find(|l| l.name() == text)
        })
    }

    pub fn numbering(&self) -> Result<Option<Numbering>> {
        self.named("numbering", NUMBERINGS)
    }

    pub fn dpi(&self) -> Result<f64> {
        Ok(self.number("dpi", 10.0, 2400.0)?.unwrap_or(150.0))
    }

    pub fn paper(&self) -> Result<Paper> {
        let name = match self.text("paper") {
            Some(CUSTOM_PAPER) => self.text("custom-paper"),
            name => name,
        };
        let paper: Paper = name.map_or(Ok(Paper::LETTER), str::parse)?;
        Ok(if self.is_on("landscape") {
            paper.landscape()
        } else {
            paper
        })
    }

    pub fn solution(&self) -> Result<Solution> {
        Ok(self.named("solution", SOLUTIONS)?.unwrap_or_default())
    }

    pub fn options(&self) -> Result<PageOptions> {
        // It is used only for worksheets, but a bad value is as bad now as then.
        self.layout("worksheet-layout")?;
        let mut options = PageOptions::new()
            .with_paper(self.paper()?)
            .with_solution(self.solution()?)
            .with_clue_font(self.text("clue-font").unwrap_or(""))
            .with_grid_font(self.text("grid-font").unwrap_or(""))
            .with_ink_saver(self.is_on("ink-saver"))
            .with_per_page(self.number("per-page", 1.0, 6.0)?.unwrap_or(1.0) as usize)
            .with_one_page(self.is_on("one-page"))
            .with_contact(self.text("contact").unwrap_or(""))
            .with_anonymous(self.is_on("anonymous"))
            .with_duplex(self.is_on("duplex"))
            .with_word_bank(self.is_on("word-bank"))
            .with_progress(self.is_on("progress"));
        if let Some(layout) = self.layout("layout")? {
            options = options.with_layout(layout);
        }
        if let Some(margin) = self.number("margin", 0.0, 7200.0)? {
            options = options.with_margin(margin);
        }
        if let Some(size) = self.number("clue-size", 3.0, 72.0)? {
            options = options.with_clue_size(size);
        }
        if let Some(corner) = self.named("grid-position", CORNERS)? {
            options = options.with_grid_position(corner);
        }
        Ok(options)
    }
}
