//! A teacher's list as it is edited.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gridpress::internal::{has_extension, in_plain_letters};
use gridpress::{CrissCross, Error, GivenLetters, Picture, Puzzle, Result, Warning};

use super::list_source::ListSource;
use super::names;
use super::watch::Watch;
use crate::model::edits::PuzzleEdits;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct WordRow {
    pub word: String,
    pub clue: String,
    /// Part of the clue, or all of it.
    pub picture: Option<Picture>,
    /// What was doubtful when it was read from a file. Editing the row settles that.
    pub doubt: Option<String>,
}

impl WordRow {
    pub fn is_blank(&self) -> bool {
        self.word.trim().is_empty() && self.clue.trim().is_empty()
    }
}

/// All that decides the puzzle.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct SheetWords {
    pub title: String,
    pub notes: String,
    pub rows: Vec<WordRow>,
    pub seed: u32,
    pub starter_letters: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Worksheet {
    pub words: SheetWords,
    pub word_bank: bool,
    /// These two are `None` until they are chosen for this worksheet, or it is saved.
    pub sheets: Option<usize>,
    pub solution: Option<String>,
    pub edits: PuzzleEdits,
    /// What was doubtful in its file, apart from any one row.
    pub doubts: Vec<String>,
    pub source: Option<ListSource>,
}

/// What came of weaving a list.
pub struct WovenSheet {
    pub words: SheetWords,
    pub is_landscape: bool,
    pub puzzle: Result<Arc<Puzzle>>,
    /// Each with its row, counted from 0.
    pub warnings: Vec<(usize, String)>,
}

pub struct OpenWorksheet {
    pub sheet: Worksheet,
    /// As it was last opened or saved.
    pub saved: Worksheet,
    pub watch: Option<Watch>,
    /// Why the file on disk is not the one shown.
    pub stale: Option<Error>,
    pub woven: Option<Arc<WovenSheet>>,
    /// The rows that can be put back, each with its place. The latest is last.
    pub removed: Vec<(usize, WordRow)>,
}

impl OpenWorksheet {
    pub fn new(sheet: Worksheet, watch: Option<Watch>) -> Self {
        Self {
            saved: sheet.clone(),
            sheet,
            watch,
            stale: None,
            woven: None,
            removed: Vec::new(),
        }
    }

    /// Applies choices that were made before it was opened, and so are no unsaved work.
    pub fn start_with(&mut self, edits: &PuzzleEdits, word_bank: bool) {
        let sheet = &mut self.sheet;
        sheet.words.title = edits.title.clone().unwrap_or(sheet.words.title.clone());
        sheet.edits.author = edits.author.clone().or(sheet.edits.author.take());
        sheet.edits.picture = edits.picture.clone().or(sheet.edits.picture.take());
        sheet.word_bank |= word_bank;
        self.saved = sheet.clone();
    }

    /// Takes what its file now holds, unless that would lose edits. A plain list has only words,
    /// so the other choices stay.
    pub fn take_reloaded(&mut self, new: Worksheet) -> bool {
        let new = self
            .sheet
            .source
            .iter()
            .fold(new, |new, source| source.read_alike(new));
        let (before, rows) = (&self.saved.words, &self.sheet.words.rows);
        if self.own_file().is_some() {
            if self.is_unsaved() {
                return new == self.saved;
            }
            (self.sheet, self.saved) = (new.clone(), new);
        } else if *rows != before.rows {
            return new.words.rows == before.rows;
        } else {
            self.take_rows(&new);
        }
        true
    }

    /// Takes the rows of its list, which was read again. That is no unsaved work, unless the list
    /// was pasted.
    pub fn take_rows(&mut self, new: &Worksheet) {
        let saved = (self.saved.words.rows == self.sheet.words.rows && self.own_file().is_none())
            .then_some(&mut self.saved);
        for sheet in saved.into_iter().chain([&mut self.sheet]) {
            sheet.words.rows.clone_from(&new.words.rows);
            sheet.doubts.clone_from(&new.doubts);
            sheet.source.clone_from(&new.source);
        }
    }

    /// Gives up the edits that stand in the way of [`take_reloaded`](Self::take_reloaded).
    pub fn discard_edits(&mut self) {
        match self.own_file() {
            Some(_) => self.sheet = self.saved.clone(),
            None => self.sheet.words.rows.clone_from(&self.saved.words.rows),
        }
        self.removed.clear();
    }

    /// The file to save it in. The list that it was read from is never overwritten.
    pub fn own_file(&self) -> Option<&Path> {
        self.path()
            .filter(|path| has_extension(path, &[names::WORKSHEET_EXTENSION]))
    }

    pub fn path(&self) -> Option<&Path> {
        self.watch.as_ref().map(Watch::path)
    }

    pub fn is_unsaved(&self) -> bool {
        self.sheet != self.saved
    }

    pub fn stem(&self) -> String {
        match (self.path(), self.sheet.words.title.trim()) {
            (Some(path), _) => names::stem(path),
            (None, "") => "Worksheet".into(),
            (None, title) => names::stem_of_title(title),
        }
    }
}

impl SheetWords {
    /// Blank rows stay in, so that a warning's line is its row.
    fn list(&self) -> Result<CrissCross> {
        let picture = |row: &WordRow| row.picture.clone().filter(|_| !row.is_blank());
        let rows = self.rows.iter();
        CrissCross::from_pictured_words(rows.map(|row| (&row.word, &row.clue, picture(row))))
    }

    pub fn with_plain_letters(mut self) -> Self {
        self.rows
            .iter_mut()
            .for_each(|row| row.word = in_plain_letters(&row.word));
        self
    }

    pub fn weave(self, is_landscape: bool, cancel_flag: Arc<AtomicBool>) -> WovenSheet {
        let list = self.list();
        let about_row = |warning: &Warning| Some((warning.line()? - 1, warning.message().into()));
        let mut warnings: Vec<(usize, String)> = match &list {
            Ok(list) => list.warnings().iter().filter_map(about_row).collect(),
            Err(error) => {
                Vec::from_iter(error.line().map(|line| (line - 1, error.message().into())))
            }
        };
        warnings.retain(|&(row, _)| self.rows.get(row).is_some_and(|row| !row.is_blank()));
        let doubts = self.rows.iter().enumerate();
        warnings.extend(doubts.filter_map(|(index, row)| Some((index, row.doubt.clone()?))));
        let puzzle = list.and_then(|list| {
            let list = list
                .with_title(&self.title)
                .with_notes(&self.notes)
                .with_given(match self.starter_letters {
                    true => GivenLetters::First,
                    false => GivenLetters::Count(0),
                })
                .with_landscape(is_landscape)
                .with_cancel_flag(cancel_flag)
                .with_seed(self.seed.into());
            let (puzzle, unconnected) = list.weave_with_unconnected()?;
            let apart = |line| (line - 1, "it crosses no word of the main grid".to_owned());
            warnings.extend(unconnected.into_iter().map(apart));
            Ok(Arc::new(puzzle))
        });
        WovenSheet {
            words: self,
            is_landscape,
            puzzle,
            warnings,
        }
    }
}

impl Worksheet {
    pub(super) fn of_list(list: &CrissCross) -> Self {
        let pictures: HashMap<usize, &Picture> = list.pictures().collect();
        let row = |(line, word, clue): (usize, &str, &str)| WordRow {
            word: word.trim().into(),
            clue: clue.split_whitespace().collect::<Vec<_>>().join(" "),
            picture: pictures.get(&line).copied().cloned(),
            doubt: None,
        };
        let mut words = SheetWords {
            title: list.title().into(),
            notes: list.notes().replace('\n', " "),
            rows: list.words().map(row).collect(),
            ..SheetWords::default()
        };
        // What is wrong with the words themselves is found again at each weave.
        let found_again = words.list().map(|list| list.warnings()).unwrap_or_default();
        let lines: Vec<usize> = list.words().map(|(line, ..)| line).collect();
        let mut doubts = Vec::new();
        for warning in list.warnings() {
            match warning
                .line()
                .and_then(|line| lines.iter().position(|&own| own == line))
            {
                Some(row) if found_again.iter().any(|w| w.line() == Some(row + 1)) => {}
                Some(row) => words.rows[row].doubt = Some(warning.message().into()),
                None => doubts.push(warning.to_string()),
            }
        }
        Self {
            words,
            doubts,
            ..Self::default()
        }
    }
}
