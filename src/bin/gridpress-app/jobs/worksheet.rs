//! Making a worksheet.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use gridpress::internal::{counted, has_extension};
use gridpress::{Error, ErrorKind, ListOptions, Result};
use gtk4::prelude::*;

use crate::app::{App, Screen};
use crate::model::background;
use crate::model::choices::PageChoices;
use crate::model::names::{self, WORKSHEET_EXTENSION};
use crate::model::open_puzzle::OpenPuzzle;
use crate::model::page_job::{PageJob, Subject};
use crate::model::watch::Watch;
use crate::model::worksheet::{OpenWorksheet, WordRow, Worksheet};
use crate::widgets::dialogs;
use crate::widgets::word_table::TableChange;

impl App {
    pub(super) fn connect_word_table(self: &Rc<Self>) {
        let app = self.clone();
        self.table.changed.connect(move |change| {
            match change {
                TableChange::Remove(index) => return app.remove_row(index),
                TableChange::Columns(words, clues) => return app.choose_columns(words, clues),
                TableChange::Sheets => return app.keep_sheet_choices(),
                _ => {}
            }
            app.change_worksheet(|sheet| {
                let rows = &mut sheet.words.rows;
                match change {
                    TableChange::Title(title) => sheet.words.title = title,
                    TableChange::Notes(notes) => sheet.words.notes = notes,
                    TableChange::WordBank(is_on) => sheet.word_bank = is_on,
                    TableChange::StarterLetters(is_on) => sheet.words.starter_letters = is_on,
                    TableChange::Row(index, word, clue) => {
                        rows.resize(rows.len().max(index + 1), WordRow::default());
                        let row = &mut rows[index];
                        (row.word, row.clue, row.doubt) = (word, clue, None);
                    }
                    TableChange::Paste => app.spawn(Self::paste_words),
                    TableChange::Remove(_)
                    | TableChange::Columns(..)
                    | TableChange::Sheets
                    | TableChange::View => {}
                }
            });
        });
    }

    /// Remembers the number of sheets. A worksheet that has a file of its own keeps it too, with the solution's place.
    pub(super) fn keep_sheet_choices(self: &Rc<Self>) {
        self.remember(|settings| settings.sheets = Some(self.table.sheets()));
        if let Some(open) = self
            .worksheet
            .borrow_mut()
            .as_mut()
            .filter(|open| open.own_file().is_some())
        {
            self.note_sheet_choices(&mut open.sheet);
        }
        self.refresh();
    }

    fn note_sheet_choices(&self, sheet: &mut Worksheet) {
        (sheet.sheets, sheet.solution) = (
            Some(self.table.sheets()),
            self.panel.choices().get("solution").map(Into::into),
        );
    }

    fn choose_columns(self: &Rc<Self>, words: usize, clues: Option<usize>) {
        if let Some(open) = self.worksheet.borrow_mut().as_mut()
            && let Some(source) = open.sheet.unedited_source()
        {
            // Choosing the column that the other has swaps them.
            let before = &source.reading;
            let (words, clues) = match clues == Some(words) {
                true if before.words == Some(words) => {
                    (before.clues.unwrap_or(usize::from(words == 0)), clues)
                }
                true => (words, before.words),
                false => (words, clues),
            };
            match source.with_columns(words, clues) {
                Ok(new) => open.take_rows(&new),
                Err(error) => self.messages.fail(&[error]),
            }
        }
        self.show_word_table();
        self.refresh();
    }

    pub(super) fn change_worksheet(self: &Rc<Self>, change: impl FnOnce(&mut Worksheet)) {
        if let Some(open) = self.worksheet.borrow_mut().as_mut() {
            change(&mut open.sheet);
            while open
                .sheet
                .words
                .rows
                .pop_if(|row| *row == WordRow::default())
                .is_some()
            {}
        }
        self.show_word_table();
        self.refresh();
    }

    pub(super) fn show_word_table(&self) {
        if let Some(open) = self.worksheet.borrow().as_ref() {
            self.table.show(&open.sheet);
        }
    }

    pub(crate) async fn new_worksheet(self: Rc<Self>) {
        self.replace_worksheet(OpenWorksheet::new(Worksheet::default(), None))
            .await;
    }

    pub(super) async fn replace_worksheet(self: &Rc<Self>, open: OpenWorksheet) {
        if self.may_lose_worksheet().await {
            self.table.set_sheets(
                open.sheet
                    .sheets
                    .or(self.settings.borrow().sheets)
                    .unwrap_or(1),
            );
            open.sheet
                .solution
                .iter()
                .for_each(|solution| self.panel.select("solution", solution));
            self.worksheet.replace(Some(open));
            self.messages.dismiss();
            self.show_word_table();
            self.pages.show(None, "");
            self.show(Screen::Worksheet);
        }
    }

    pub(crate) fn shuffle(self: &Rc<Self>) {
        self.change_worksheet(|sheet| sheet.words.seed = sheet.words.seed.wrapping_add(1));
    }

    /// Adds the clipboard's list to the worksheet, or starts one with it.
    pub(crate) async fn paste_words(self: Rc<Self>) {
        let text = self
            .window
            .clipboard()
            .read_text_future()
            .await
            .ok()
            .flatten();
        let Some(text) = text.map(String::from) else {
            return self.messages.fail(&[Error::new(
                ErrorKind::Input,
                "there is no text to paste",
            )
            .with_hint("copy a list of words first")]);
        };
        let reading = self.tasks.read("Pasting", 1, move |_| {
            Worksheet::read(text.as_bytes().into(), ListOptions::new())
        });
        let pasted = match reading.await {
            Some(Ok(pasted)) => pasted,
            Some(Err(error)) => return self.messages.fail(&[error]),
            None => return,
        };
        self.worksheet
            .borrow_mut()
            .get_or_insert_with(|| OpenWorksheet::new(Worksheet::default(), None));
        let (count, mut doubts) = (pasted.words.rows.len(), pasted.doubts);
        self.change_worksheet(|sheet| {
            sheet.source = pasted.source;
            let words = &mut sheet.words;
            words.rows.extend(pasted.words.rows);
            for (own, new) in [
                (&mut words.title, pasted.words.title),
                (&mut words.notes, pasted.words.notes),
            ] {
                if own.is_empty() {
                    *own = new;
                } else if !new.is_empty() && *own != new {
                    doubts.push(format!("the heading “{new}” is left out"));
                }
            }
        });
        if self.screen.get() != Screen::Worksheet {
            self.show(Screen::Worksheet);
        }
        self.messages
            .tell(&format!("Pasted {}.", counted(count, "word")), &doubts);
    }

    /// Weaves the list, unless the last weave still holds. `None` if it has no words.
    pub(crate) async fn worksheet_job(&self, mut choices: PageChoices) -> Option<Result<PageJob>> {
        let (mut sheet, last) = self
            .worksheet
            .borrow()
            .as_ref()
            .map(|open| (open.sheet.clone(), open.woven.clone()))?;
        if choices.is_on("plain-letters") {
            sheet.words = sheet.words.with_plain_letters();
        }
        let is_landscape = choices.is_on("landscape");
        let woven = match last.filter(|last| last.is_landscape == is_landscape) {
            Some(last) if last.words == sheet.words => last,
            last => {
                let weave = move |cancel_flag| {
                    let reworded = last.and_then(|last| last.reworded(&sheet.words));
                    Ok(reworded.unwrap_or_else(|| sheet.words.weave(is_landscape, cancel_flag)))
                };
                match background::run(weave).await {
                    Ok(woven) => Arc::new(woven),
                    Err(error) => return Some(Err(error)),
                }
            }
        };
        self.worksheet.borrow_mut().as_mut()?.woven = Some(woven.clone());
        // The first letter that is typed is no fault.
        if woven
            .words
            .rows
            .iter()
            .all(|row| row.word.trim().chars().count() < 2)
        {
            return None;
        }
        choices.set(
            "layout",
            choices.get("worksheet-layout").unwrap_or("").to_owned(),
        );
        choices.set_on("word-bank", sheet.word_bank);
        choices.set_on("progress", false);
        choices.set("numbering", "");
        Some(woven.puzzle.clone().map(|puzzle| {
            let open = OpenPuzzle {
                edits: sheet.edits,
                ..OpenPuzzle::without_file(puzzle)
            };
            PageJob {
                subject: Subject::ClassSet(Box::new(open), self.table.sheets()),
                choices,
            }
        }))
    }

    /// Puts the warnings on their rows, and returns those that have none.
    pub(crate) fn show_worksheet_warnings(&self) -> Vec<String> {
        let worksheet = self.worksheet.borrow();
        let Some(open) = worksheet
            .as_ref()
            .filter(|_| self.screen.get() == Screen::Worksheet)
        else {
            return Vec::new();
        };
        let on_rows = open.woven.as_ref().map_or(&[][..], |woven| &woven.warnings);
        [open.sheet.doubts.clone(), self.table.show_warnings(on_rows)].concat()
    }

    /// Says whether it was saved.
    pub(super) async fn save_worksheet(self: &Rc<Self>) -> bool {
        let known = self
            .worksheet
            .borrow()
            .as_ref()
            .map(|open| (open.own_file().map(PathBuf::from), open.stem()));
        let path = match known {
            Some((None, stem)) => self.choose_worksheet_file(&stem).await,
            known => known.and_then(|known| known.0),
        };
        let Some(path) = path else { return false };
        if let Some(open) = self.worksheet.borrow_mut().as_mut() {
            self.note_sheet_choices(&mut open.sheet);
            if let Err(error) = open.sheet.save(&path) {
                self.messages.fail(&[error]);
                return false;
            }
            (open.saved, open.watch, open.stale) =
                (open.sheet.clone(), Some(Watch::new(path.clone())), None);
        }
        self.remember(|settings| settings.add_recent(&path));
        self.refresh();
        self.messages
            .tell(&format!("Saved {}.", names::quoted_in_folder(&[path])), &[]);
        true
    }

    async fn choose_worksheet_file(&self, stem: &str) -> Option<PathBuf> {
        let name = format!("{stem}.{WORKSHEET_EXTENSION}");
        let chooser = dialogs::write_chooser(
            &self.window,
            "Save the worksheet",
            "_Save",
            &self.folder(),
            &name,
        );
        let mut path = dialogs::chosen_to_write(&chooser).await?;
        if !has_extension(&path, &[WORKSHEET_EXTENSION]) {
            path.add_extension(WORKSHEET_EXTENSION);
        }
        dialogs::may_replace(&self.window, std::slice::from_ref(&path))
            .await
            .then_some(path)
    }
}
