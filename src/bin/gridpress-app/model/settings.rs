//! What the app remembers from one run to the next.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gridpress::Result;
use gridpress::internal::PageOption;
use serde::{Deserialize, Serialize};

use super::choices::{OWN_KEYS, PageChoices};
use super::versioned::{self, or_default};

const MOST_RECENT: usize = 8;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AppSettings {
    #[serde(deserialize_with = "or_default")]
    page: BTreeMap<String, serde_json::Value>,
    #[serde(deserialize_with = "or_default")]
    pub printer: Option<String>,
    #[serde(deserialize_with = "or_default")]
    pub width: i32,
    #[serde(deserialize_with = "or_default")]
    pub height: i32,
    #[serde(rename = "maximized", deserialize_with = "or_default")]
    pub is_maximized: bool,
    /// The preferences that were changed, by name.
    #[serde(deserialize_with = "or_default")]
    pub solving: BTreeMap<String, bool>,
    /// How many copies of a worksheet were last wanted.
    #[serde(deserialize_with = "or_default")]
    pub sheets: Option<usize>,
    /// The latest first.
    #[serde(deserialize_with = "or_default")]
    pub recent: Vec<PathBuf>,
}

fn path() -> PathBuf {
    versioned::config_folder().join("settings.json")
}

/// The page choices that belong to a person or a printer, and not to one job.
fn remembered_keys() -> impl Iterator<Item = &'static str> {
    let options = PageOption::ALL.iter().filter(|option| option.is_remembered);
    options.map(|option| option.name).chain(OWN_KEYS)
}

impl AppSettings {
    /// Anything that is missing or makes no sense takes its default.
    pub fn load() -> Self {
        let mut saved: Self = versioned::read_or_set_aside(&path()).unwrap_or_default();
        for (side, usual) in [(&mut saved.width, 1200), (&mut saved.height, 860)] {
            if !(200..=8000).contains(side) {
                *side = usual;
            }
        }
        saved.printer.take_if(|name| name.contains('\0'));
        saved.recent.truncate(MOST_RECENT);
        saved
    }

    pub fn save(&self) -> Result<()> {
        versioned::write(&path(), self)
    }

    /// The page choices that were saved and make sense.
    pub fn choices(&self) -> PageChoices {
        let mut choices = PageChoices::default();
        for key in remembered_keys() {
            if let Some(value) = self.page.get(key).and_then(|value| value.as_str()) {
                choices.set_if_valid(key, value);
            }
        }
        choices
    }

    /// Keeps a page choice, if it is one that is remembered.
    pub fn choose(&mut self, key: &str, value: &str) {
        if remembered_keys().any(|known| known == key) {
            self.page.insert(key.into(), value.into());
        }
    }

    pub fn add_recent(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        // JSON can hold no other name.
        if path.to_str().is_none() {
            return;
        }
        self.recent.retain(|other| *other != path);
        self.recent.insert(0, path);
        self.recent.truncate(MOST_RECENT);
    }
}
