//! Filling and clearing a draft's squares, and taking its missing clues from the bank.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use gridpress::internal::counted;
use gridpress::{Clue, Editor, Filler, Puzzle, WordList};

use crate::app::App;
use crate::widgets::messages::worded;

const LONGEST_SEARCH: Duration = Duration::from_secs(30);

type Squares = Vec<(usize, usize)>;

/// What Again needs to give another result.
#[derive(Clone)]
pub struct LastFill {
    before: Puzzle,
    after: Puzzle,
    squares: Squares,
    /// A word from each earlier result, which the next must do without.
    avoided: Vec<String>,
}

pub fn all_squares(puzzle: &Puzzle) -> Squares {
    (0..puzzle.rows())
        .flat_map(|row| (0..puzzle.cols()).map(move |col| (row, col)))
        .collect()
}

/// The selected area, or else the selected entry.
fn selection(editor: &Editor) -> Squares {
    Some(editor.selection())
        .filter(|area| area.len() > 1)
        .unwrap_or_else(|| editor.entry())
}

/// The finished, unlocked entry that has most of its letters in these squares.
fn main_word(puzzle: &Puzzle, squares: impl Iterator<Item = (usize, usize)>) -> Option<String> {
    let squares: HashSet<_> = squares.collect();
    let clues = puzzle
        .clue_groups()
        .iter()
        .flat_map(|group| group.clues())
        .filter(|clue| !clue.is_locked());
    let share = |clue: &Clue| clue.squares().filter(|at| squares.contains(at)).count();
    clues
        .filter_map(|clue| Some((share(clue), puzzle.answer(clue)?)))
        .max()
        .filter(|&(share, _)| share > 0)
        .map(|(_, word)| word)
}

impl App {
    pub(crate) async fn fill_grid(self: Rc<Self>) {
        let Some(puzzle) = self.editing.grid.puzzle() else {
            return;
        };
        match puzzle.empty_squares() {
            none if none.is_empty() => {
                self.say("The grid is full. Select an entry or an area to fill it anew.")
            }
            squares => {
                self.fill(LastFill {
                    before: puzzle.clone(),
                    after: puzzle,
                    squares,
                    avoided: Vec::new(),
                })
                .await
            }
        }
    }

    pub(crate) async fn fill_selection(self: Rc<Self>) {
        let Some((puzzle, squares)) = self
            .editing
            .grid
            .puzzle()
            .zip(self.editing.grid.read_editor(selection))
        else {
            return;
        };
        let is_full = !puzzle.empty_squares().iter().any(|at| squares.contains(at));
        let avoided =
            Vec::from_iter(main_word(&puzzle, squares.iter().copied()).filter(|_| is_full));
        self.fill(LastFill {
            before: puzzle.clone(),
            after: puzzle,
            squares,
            avoided,
        })
        .await;
    }

    /// The last fill, if nothing has been changed since.
    pub(crate) fn can_fill_again(&self) -> bool {
        let last = self.editing.last_fill.borrow();
        last.as_ref().and_then(|last| {
            self.editing
                .grid
                .read_editor(|editor| *editor.puzzle() == last.after)
        }) == Some(true)
    }

    pub(crate) async fn fill_again(self: Rc<Self>) {
        let last = self.editing.last_fill.borrow().clone();
        if let Some(last) = last {
            self.fill(last).await;
        }
    }

    /// Fills `before`, and puts the result in place of `after`, which is what the grid now shows.
    async fn fill(&self, mut request: LastFill) {
        let Some(words) = self.loaded_words() else {
            return;
        };
        let LastFill {
            before,
            squares,
            avoided,
            ..
        } = request.clone();
        let filling = self.tasks.read("Filling", 1, move |task| {
            let filler = WordList::from_words(avoided)
                .into_iter()
                .fold(words.filler, Filler::with_excluded);
            filler
                .with_cancel_flag(task.cancel_flag.clone())
                .with_timeout(LONGEST_SEARCH)
                .fill_squares(&before, &squares)
        });
        let letters = match filling.await {
            Some(Ok(letters)) => letters,
            Some(Err(error)) => return self.say(&worded(&error)),
            None => return self.say("The fill was cancelled."),
        };
        self.edit_draft(|editor| {
            if *editor.puzzle() != request.after {
                return Ok("The grid has changed, so the fill is not used.".into());
            }
            editor.change(|draft| {
                let _ = request.before != request.after && draft.undo();
                draft.set_letters(&letters)
            })?;
            request.after = editor.puzzle().clone();
            request
                .avoided
                .extend(main_word(&request.after, letters.iter().map(|&(at, _)| at)));
            self.editing.last_fill.replace(Some(request));
            Ok(format!(
                "Filled {}. Ctrl+G gives another fill.",
                counted(letters.len(), "square")
            ))
        });
    }

    pub(crate) fn clear_squares(&self, takes_all: bool) {
        self.edit_draft(|editor| {
            let squares = if takes_all {
                all_squares(editor.puzzle())
            } else {
                selection(editor)
            };
            let before = editor.puzzle().clone();
            editor.clear(&squares)?;
            Ok(match *editor.puzzle() == before {
                true => "There is no letter to clear outside a locked entry.",
                false => "Cleared. Ctrl+Z puts the letters back.",
            })
        });
    }

    pub(crate) async fn clue_rest(self: Rc<Self>) {
        let Some((puzzle, words)) = self.editing.grid.puzzle().zip(self.loaded_words()) else {
            return;
        };
        let before = puzzle.clone();
        let writing = self.tasks.read("Choosing clues", 1, move |_| {
            words.filler.with_missing_clues(&puzzle)
        });
        let Some(clued) = writing.await else { return };
        self.edit_draft(|editor| {
            if *editor.puzzle() != before {
                return Ok("The puzzle has changed, so the clues are not used.".into());
            }
            let clued = clued?;
            let added = clued
                .clue_ids()
                .filter(|&id| clued.clue(id) != before.clue(id))
                .count();
            editor.change(|draft| draft.replace(&clued));
            Ok(format!("Took {} from the bank.", counted(added, "clue")))
        });
    }
}
