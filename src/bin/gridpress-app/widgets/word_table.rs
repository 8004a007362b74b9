//! The table in which a worksheet's words and clues are edited. Its last row is always blank.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gridpress::ListReading;
use gtk4::glib::{self, clone};
use gtk4::prelude::*;

use super::parts::{Listener, Parts, capitalized, fill_list};
use super::screen_reader::{describe, set_name};
use crate::model::worksheet::{WordRow, Worksheet};

/// A long list is shown this many rows at a time, since each has several widgets.
const ROWS_AT_ONCE: usize = 100;

const COLUMN_LISTS: [&str; 2] = ["word-column", "clue-column"];

pub enum TableChange {
    Title(String),
    Notes(String),
    WordBank(bool),
    StarterLetters(bool),
    /// A row with its new word and clue. It may be the one after the last.
    Row(usize, String, String),
    Remove(usize),
    /// The list's columns of words and of clues.
    Columns(usize, Option<usize>),
    /// Several lines or cells were pasted into one cell.
    Paste,
    Sheets,
    /// Only how much is shown.
    View,
}

pub struct WordTable {
    parts: Parts,
    rows: RefCell<Vec<Parts>>,
    most_rows: Cell<usize>,
    column_labels: RefCell<Vec<String>>,
    pub changed: Listener<TableChange>,
}

impl WordTable {
    pub fn new(parts: &Parts) -> Rc<Self> {
        let table = Rc::new(Self {
            parts: parts.clone(),
            rows: RefCell::default(),
            most_rows: Cell::new(ROWS_AT_ONCE),
            column_labels: RefCell::default(),
            changed: Listener::default(),
        });
        let tell = clone!(
            #[strong]
            table,
            move |change| table.changed.tell(change)
        );
        for (id, change) in [
            ("sheet-title", TableChange::Title as fn(_) -> _),
            ("sheet-notes", TableChange::Notes),
        ] {
            let tell = tell.clone();
            parts
                .get::<gtk4::Entry>(id)
                .connect_changed(move |entry| tell(change(entry.text().into())));
        }
        for (id, change) in [
            ("sheet-word-bank", TableChange::WordBank as fn(_) -> _),
            ("starter-letters", TableChange::StarterLetters),
        ] {
            let tell = tell.clone();
            parts
                .get::<gtk4::Switch>(id)
                .connect_active_notify(move |switch| tell(change(switch.is_active())));
        }
        for id in COLUMN_LISTS {
            let (tell, parts) = (tell.clone(), parts.clone());
            parts
                .get::<gtk4::DropDown>(id)
                .connect_selected_notify(move |_| {
                    let [words, clues] =
                        COLUMN_LISTS.map(|id| parts.get::<gtk4::DropDown>(id).selected() as usize);
                    tell(TableChange::Columns(words, clues.checked_sub(1)));
                });
        }
        // Not `value-changed`, which waits for a typed number to be confirmed.
        parts
            .get::<gtk4::SpinButton>("sheets")
            .connect_changed(move |_| tell(TableChange::Sheets));
        parts
            .get::<gtk4::Button>("more-words")
            .connect_clicked(clone!(
                #[strong]
                table,
                move |_| {
                    table.most_rows.update(|most| most + ROWS_AT_ONCE);
                    table.changed.tell(TableChange::View);
                }
            ));
        table
    }

    /// How many copies of the sheet are wanted.
    pub fn sheets(&self) -> usize {
        let spin: gtk4::SpinButton = self.parts.get("sheets");
        spin.text()
            .parse()
            .unwrap_or(1)
            .clamp(1, spin.range().1 as usize)
    }

    pub fn set_sheets(&self, count: usize) {
        self.changed.muted(|| {
            self.parts
                .get::<gtk4::SpinButton>("sheets")
                .set_value(count as f64)
        });
    }

    pub fn show(self: &Rc<Self>, sheet: &Worksheet) {
        let (words, blank) = (&sheet.words, WordRow::default());
        let count = (words.rows.len() + 1).min(self.most_rows.get());
        let column: gtk4::Box = self.parts.get("word-rows");
        self.changed.muted(|| {
            self.show_columns(sheet.unedited_source().map(|source| &source.reading));
            self.parts.set_entry("sheet-title", &words.title);
            self.parts.set_entry("sheet-notes", &words.notes);
            self.parts
                .get::<gtk4::Switch>("sheet-word-bank")
                .set_active(sheet.word_bank);
            self.parts
                .get::<gtk4::Switch>("starter-letters")
                .set_active(words.starter_letters);
            self.parts
                .widget("more-words")
                .set_visible(count <= words.rows.len());
            let mut rows = self.rows.take();
            // A row that has been emptied stays while it is being typed in.
            let has_focus = |row: &Parts| row.widget("row").focus_child().is_some();
            while let Some(row) = rows.pop_if(|row| !has_focus(row)) {
                if rows.len() < count {
                    rows.push(row);
                    break;
                }
                column.remove(&row.widget("row"));
            }
            for index in rows.len()..count {
                rows.push(self.new_row(index));
                column.append(&rows[index].widget("row"));
            }
            for (index, parts) in rows.iter().enumerate() {
                let row = words.rows.get(index).unwrap_or(&blank);
                parts.set_entry("word", &row.word);
                parts.set_entry("clue", &row.clue);
                show_picture(parts, index, row.picture.is_some());
                parts
                    .widget("remove")
                    .set_sensitive(index < words.rows.len());
            }
            self.rows.replace(rows);
        });
    }

    fn show_columns(&self, reading: Option<&ListReading>) {
        self.parts
            .widget("list-columns")
            .set_visible(reading.is_some());
        let Some(reading) = reading else { return };
        let label =
            |(number, (name, example)): (usize, (&String, &String))| match (&**name, &**example) {
                ("", "") => format!("Column {number}"),
                ("", example) => format!("Column {number}: {example}"),
                (name, _) => name.chars().take(40).collect(),
            };
        let labels = Vec::from_iter(
            (1..)
                .zip(reading.names.iter().zip(&reading.examples))
                .map(label),
        );
        let [words, clues] = COLUMN_LISTS.map(|id| self.parts.get::<gtk4::DropDown>(id));
        // A list can't be given new items while it tells of a choice.
        if self.column_labels.replace(labels.clone()) != labels {
            fill_list(&words, labels.clone());
            fill_list(&clues, ["No clues".to_owned()].into_iter().chain(labels));
        }
        words.set_selected(reading.words.unwrap_or(0) as u32);
        clues.set_selected(reading.clues.map_or(0, |column| column as u32 + 1));
    }

    /// Puts each warning under its row, and returns those whose rows are not shown.
    pub fn show_warnings(&self, warnings: &[(usize, String)]) -> Vec<String> {
        let rows = self.rows.borrow();
        for (index, parts) in rows.iter().enumerate() {
            let own = warnings.iter().filter(|warning| warning.0 == index);
            let text = own
                .map(|warning| capitalized(&warning.1))
                .collect::<Vec<_>>()
                .join("\n");
            parts.set_label("warning", &text);
            parts.widget("warning").set_visible(!text.is_empty());
            let name = format!("Word {}", index + 1);
            describe(&parts.widget("word"), &name, &text);
        }
        let hidden = warnings.iter().filter(|warning| warning.0 >= rows.len());
        hidden
            .map(|(row, text)| format!("row {}: {text}", row + 1))
            .collect()
    }

    pub fn focus_row(&self, index: usize) {
        let word = self.rows.borrow().get(index).map(|row| row.widget("word"));
        word.inspect(|word| _ = word.grab_focus());
    }

    fn new_row(self: &Rc<Self>, index: usize) -> Parts {
        let parts = Parts::new(include_str!("../ui/word_row.ui"));
        parts.set_label("number", &(index + 1).to_string());
        let [word, clue] = ["word", "clue"].map(|id| parts.get::<gtk4::Entry>(id));
        set_name(&word, &format!("Word {}", index + 1));
        for entry in [&word, &clue] {
            let table = self.clone();
            entry.connect_changed(clone!(
                #[weak]
                word,
                #[weak]
                clue,
                move |_| {
                    let (word, clue) = (word.text().into(), clue.text().into());
                    table.changed.tell(TableChange::Row(index, word, clue));
                }
            ));
            self.catch_pasted_lists(entry);
        }
        word.connect_activate(clone!(
            #[weak]
            clue,
            move |_| _ = clue.grab_focus()
        ));
        let table = self.clone();
        clue.connect_activate(move |_| table.focus_row(index + 1));
        let (remove, table) = (parts.get::<gtk4::Button>("remove"), self.clone());
        set_name(&remove, &format!("Remove word {}", index + 1));
        // Tab goes from a clue to the next word. A row is emptied by keyboard instead.
        remove.set_focusable(false);
        remove.connect_clicked(move |_| table.changed.tell(TableChange::Remove(index)));
        parts
    }

    fn catch_pasted_lists(self: &Rc<Self>, entry: &gtk4::Entry) {
        let (Some(text), table) = (entry.delegate(), self.clone()) else {
            return;
        };
        text.connect_insert_text(move |editable, inserted, _| {
            if editable.has_focus() && inserted.trim().contains(['\n', '\r', '\t']) {
                editable.stop_signal_emission_by_name("insert-text");
                table.changed.tell(TableChange::Paste);
            }
        });
    }
}

/// Marks the clue of a row that has a picture. The sheet beside the table shows the picture itself.
fn show_picture(row: &Parts, index: usize, has_picture: bool) {
    let (clue, mark) = (row.get::<gtk4::Entry>("clue"), row.widget("picture"));
    mark.set_visible(has_picture);
    clue.set_placeholder_text(Some(if has_picture { "Picture" } else { "Clue" }));
    let note = mark.tooltip_text().filter(|_| has_picture);
    describe(
        &clue,
        &format!("Clue {}", index + 1),
        &note.unwrap_or_default(),
    );
}
