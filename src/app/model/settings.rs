//! What the app remembers from one run to the next.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::choices::PageChoices;
use super::versioned;
use crate::Result;

/// The page choices that belong to a person or a printer, and not to one job.
const REMEMBERED: [&str; 14] = [
    "layout",
    "worksheet-layout",
    "paper",
    "custom-paper",
    "landscape",
    "margin",
    "grid-position",
    "ink-saver",
    "duplex",
    "clue-size",
    "clue-font",
    "grid-font",
    "contact",
    "dpi",
];
const MOST_RECENT: usize = 8;

pub struct AppSettings {
    pub choices: PageChoices,
    pub printer: Option<String>,
    pub size: (i32, i32),
    pub is_maximized: bool,
    /// The latest first.
    pub recent: Vec<PathBuf>,
}

fn path() -> PathBuf {
    versioned::config_folder().join("settings.json")
}

impl AppSettings {
    /// Anything that is missing or makes no sense takes its default.
    pub fn load() -> Self {
        let saved = versioned::read_or_set_aside(&path());
        let mut choices = PageChoices::default();
        for key in REMEMBERED {
            if let Some(value) = saved["page"][key].as_str() {
                choices.set_if_valid(key, value);
            }
        }
        let side = |key: &str, usual| {
            let side = saved[key]
                .as_i64()
                .filter(|side| (200..=8000).contains(side));
            side.map_or(usual, |side| side as i32)
        };
        let recent = versioned::items(&saved["recent"]).filter_map(Value::as_str);
        let printer = saved["printer"]
            .as_str()
            .filter(|name| !name.contains('\0'));
        Self {
            choices,
            printer: printer.map(Into::into),
            size: (side("width", 1200), side("height", 860)),
            is_maximized: saved["maximized"] == true,
            recent: recent.take(MOST_RECENT).map(Into::into).collect(),
        }
    }

    pub fn save(&self) -> Result<()> {
        let chosen = |key: &str| Some((key.to_owned(), self.choices.get(key)?.into()));
        let saved = json!({
            "page": REMEMBERED.into_iter().filter_map(chosen).collect::<Map<_, _>>(),
            "printer": self.printer,
            "width": self.size.0,
            "height": self.size.1,
            "maximized": self.is_maximized,
            "recent": self.recent.iter().filter_map(|path| path.to_str()).collect::<Vec<_>>(),
        });
        versioned::write(&path(), saved)
    }

    pub fn add_recent(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        self.recent.retain(|other| *other != path);
        self.recent.insert(0, path);
        self.recent.truncate(MOST_RECENT);
    }
}
