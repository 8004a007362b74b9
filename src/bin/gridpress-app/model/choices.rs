//! The page options as text, which is how flags, the settings file and the panel all give them.

use std::collections::BTreeMap;

use gridpress::internal::{INSTRUCTIONS, PageOption, ValueKind, parse_length};
use gridpress::{PageOptions, Paper, Result};

pub const PAPERS: [&str; 6] = ["letter", "legal", "tabloid", "a3", "a4", "a5"];
/// Stands for the size under the key `custom-paper`.
pub const CUSTOM_PAPER: &str = "custom";
/// The choices that the app has beside the page options.
pub const OWN_KEYS: [&str; 2] = ["worksheet-layout", "custom-paper"];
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

    /// The flags that the panel has controls for, and `paper`, which is what they came to.
    pub fn of_flags(given: &[(&'static str, String)], paper: Paper) -> Self {
        let mut choices = Self::default();
        for &(key, ref text) in given {
            match key {
                "title" | "author" => {}
                "paper" => choices.set_paper(paper),
                "numbering" if text == "auto" => choices.set(key, ""),
                "margin" | "clue-size" | "square-size" => choices.set(
                    key,
                    (parse_length(text).unwrap_or_default() * 1000.0).round() / 1000.0,
                ),
                _ if text == "false" && is_switch(key) => choices.set(key, ""),
                _ => choices.set(key, text),
            }
        }
        if let Some(layout) = choices.get("layout").map(String::from) {
            choices.set("worksheet-layout", layout);
        }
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
        if changed.options().is_ok() && !value.contains('\0') {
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

    pub fn options(&self) -> Result<PageOptions> {
        // It is used only for worksheets, but a bad value is as bad now as then.
        if let Some(layout) = self.text("worksheet-layout") {
            PageOptions::new().set("layout", layout)?;
        }
        let mut options = PageOptions::new();
        self.all_typed()
            .try_for_each(|(key, text)| options.set(key, text))
            .map(|()| options)
    }

    /// An option's value as it would be typed after its flag, unless it is automatic or off.
    pub fn typed(&self, key: &str) -> Option<&str> {
        match self.text(key) {
            Some(CUSTOM_PAPER) if key == "paper" => self.text("custom-paper"),
            // Empty instructions are not the usual ones.
            text => text.or(self.get(key).filter(|_| INSTRUCTIONS.contains(&key))),
        }
    }

    pub fn all_typed(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let keys = PageOption::ALL
            .iter()
            .map(|option| option.name)
            .chain(INSTRUCTIONS);
        keys.filter_map(|key| Some((key, self.typed(key)?)))
    }
}

pub fn is_switch(key: &str) -> bool {
    PageOption::ALL
        .iter()
        .any(|option| option.name == key && matches!(option.kind, ValueKind::Switch))
}
