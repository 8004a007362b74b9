//! The editor's list of words for the selected entry.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gridpress::internal::counted;
use gridpress::{Outlook, Suggestion};
use gtk4::prelude::*;

use super::parts::Parts;
use super::text_table::{Column, TextRow, TextTable};

/// Each row has widgets, which are laid out again at every key.
const WORDS_AT_ONCE: usize = 60;

pub struct FittingWords {
    parts: Parts,
    pub table: Rc<TextTable>,
    words: RefCell<Vec<(Suggestion, Outlook)>>,
    /// How many are listed, and tried.
    most: Cell<usize>,
}

impl FittingWords {
    pub fn new(parts: &Parts) -> Self {
        Self {
            parts: parts.clone(),
            table: TextTable::new(
                parts,
                "fitting-words",
                &[Column::Rest, Column::Characters(3), Column::Characters(6)],
            ),
            words: RefCell::default(),
            most: Cell::new(WORDS_AT_ONCE),
        }
    }

    pub fn most(&self) -> usize {
        self.most.get()
    }

    pub fn has_more(&self) -> bool {
        self.words.borrow().len() > self.most()
    }

    pub fn list_more(&self) {
        self.most.update(|most| 2 * most);
    }

    /// The words that show are for another grid, and can no longer be chosen.
    pub fn outdate(&self) {
        self.words.take();
        self.most.set(WORDS_AT_ONCE);
        self.table.select(None);
    }

    pub fn set_words(&self, words: Vec<Suggestion>) {
        self.parts.set_label(
            "fitting-count",
            &format!("{} for this entry", counted(words.len(), "word")),
        );
        self.words.replace(
            words
                .into_iter()
                .map(|word| {
                    let outlook = word.outlook();
                    (word, outlook)
                })
                .collect(),
        );
    }

    pub fn set_outlook(&self, index: usize, outlook: Outlook) {
        self.words
            .borrow_mut()
            .get_mut(index)
            .into_iter()
            .for_each(|word| word.1 = outlook);
    }

    /// Shows what has been set.
    pub fn show(&self) {
        let row = |(word, outlook): &(Suggestion, Outlook)| {
            let (verdict, look) = match outlook {
                Outlook::Fills => ("fills", "good"),
                Outlook::NoFill => ("no fill", "bad"),
                _ => ("", ""),
            };
            TextRow {
                cells: vec![word.word().into(), word.score().to_string(), verdict.into()],
                look,
            }
        };
        let rows = self
            .words
            .borrow()
            .iter()
            .take(self.most())
            .map(row)
            .collect();
        self.table.show(rows);
    }

    /// The selected word.
    pub fn chosen(&self) -> Option<(Suggestion, Outlook)> {
        self.words.borrow().get(self.table.selected_row()?).cloned()
    }

    pub fn set_outlook_of_grid(&self, text: &str) {
        self.parts.set_label("grid-outlook", text);
        self.parts
            .widget("grid-outlook")
            .set_tooltip_text(Some(text));
    }

    /// The word and the score in the fields under the list.
    pub fn own_word(&self) -> (String, i32) {
        (
            self.parts
                .get::<gtk4::Entry>("own-word")
                .text()
                .trim()
                .into(),
            self.parts.spin_value("own-score") as i32,
        )
    }

    pub fn set_own_word(&self, word: &str, score: Option<i32>) {
        self.parts.set_entry("own-word", word);
        self.parts
            .get::<gtk4::SpinButton>("own-score")
            .set_value(score.unwrap_or(50).into());
    }
}
