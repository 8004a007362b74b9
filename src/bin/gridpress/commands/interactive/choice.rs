//! The menu, and what a line typed at it means.

use std::path::PathBuf;

use gridpress::Result;
use gridpress::internal::excerpt;

use crate::common::usage_error;

pub const MENU: &str = "\
Gridpress menu
  ROWS COLUMNS  build and show a puzzle, such as 10 15
  w [SRC]       load a word list: a file, a URL, or else the built-in one
  s [FILE]      save the last puzzle, as .pdf, .zip, .puz, .ipuz and so on
  p [PRINTER]   print the last puzzle
  q or 0 0      quit";

#[derive(Debug, PartialEq, Eq)]
pub enum Choice {
    Build { rows: usize, cols: usize },
    Words(Option<PathBuf>),
    Save(Option<PathBuf>),
    Print(Option<String>),
    Menu,
    Quit,
}

impl Choice {
    pub fn parse(line: &str) -> Result<Self> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = unquoted(rest.trim());
        let argument = (!rest.is_empty()).then_some(rest);
        Ok(match (first.to_lowercase().as_str(), argument) {
            ("q" | "quit" | "exit", None) => Self::Quit,
            ("h" | "help" | "?", None) => Self::Menu,
            ("w" | "words" | "l" | "load", source) => Self::Words(source.map(path)),
            ("s" | "save", file) => Self::Save(file.map(path)),
            ("p" | "print", printer) => Self::Print(printer.map(String::from)),
            _ => Self::size(line)?,
        })
    }

    fn size(line: &str) -> Result<Self> {
        let numbers: Option<Vec<i64>> = line.split_whitespace().map(|n| n.parse().ok()).collect();
        let cause = match numbers.as_deref() {
            Some([0, 0]) => return Ok(Self::Quit),
            Some(&[rows @ 1..=i64::MAX, cols @ 1..=i64::MAX]) => {
                let side = |number| usize::try_from(number).unwrap_or(usize::MAX);
                return Ok(Self::Build {
                    rows: side(rows),
                    cols: side(cols),
                });
            }
            Some([]) => "nothing was typed".into(),
            Some([_, _]) => "both numbers must be above zero".into(),
            Some(_) => "a size takes exactly two numbers".into(),
            None => format!("{} is not a size or a choice of the menu", excerpt(line)),
        };
        Err(usage_error(cause).with_hint("type the rows and then the columns, such as 10 15"))
    }
}

/// A terminal puts quotes around the name of a file that is dropped on it.
fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

/// No shell has seen the line, so `~/` is still there.
fn path(text: &str) -> PathBuf {
    let in_home = || Some(std::env::home_dir()?.join(text.strip_prefix("~/")?));
    in_home().unwrap_or_else(|| text.into())
}
