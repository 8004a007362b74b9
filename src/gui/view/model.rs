//! What the widget drives: a solver or an editor.

use std::borrow::Cow;

use crate::document::Marks;
use crate::edit::Editor;
use crate::error::Result;
use crate::gui::panics::caught;
use crate::puzzle::{ClueId, Position, Puzzle};
use crate::solve::{Key, Solver};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a view has only one")]
pub(super) enum Model {
    Solver(Solver),
    Editor(Editor),
}

/// What a person does to either.
pub(super) enum Input<'a> {
    Key(Key),
    /// An arrow with Shift.
    Selecting(Key),
    Text(&'a str),
    Rebus(&'a str),
    Click(Position),
    /// A drag, or a click with Shift.
    Extend(Position),
    Square(Position),
    Clue(ClueId),
}

impl Model {
    /// Makes a change, and returns the model as it was too. A change that panics is taken back, so that
    /// a bug costs one key and no work.
    pub fn try_change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> Result<(T, Self)> {
        let before = self.clone();
        match caught(|| Ok(change(self))) {
            Ok(outcome) => Ok((outcome, before)),
            Err(error) => {
                *self = before;
                Err(error)
            }
        }
    }

    pub fn solver(&self) -> Option<&Solver> {
        match self {
            Self::Solver(solver) => Some(solver),
            Self::Editor(_) => None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Solver(solver) => solver.puzzle(),
            Self::Editor(editor) => editor.puzzle(),
        }
    }

    /// What is typeset, for the marks to go over.
    pub fn printed(&self) -> Cow<'_, Puzzle> {
        match self {
            Self::Solver(solver) => Cow::Borrowed(solver.puzzle()),
            Self::Editor(editor) => Cow::Owned(editor.empty_grid()),
        }
    }

    pub fn marks(&self) -> Marks {
        match self {
            Self::Solver(solver) => solver.marks().clone(),
            Self::Editor(editor) => editor.marks(),
        }
    }

    pub fn clue(&self) -> Option<ClueId> {
        match self {
            Self::Solver(solver) => solver.clue(),
            Self::Editor(editor) => editor.clue(),
        }
    }

    /// The selected clue and the cursor's square, in words.
    pub fn texts(&self) -> [Option<String>; 2] {
        match self {
            Self::Solver(solver) => [solver.clue_text(), solver.square_text()],
            Self::Editor(editor) => [editor.entry_text(), Some(editor.square_text())],
        }
    }

    /// Whether it can undo, and whether it can redo.
    pub fn steps(&self) -> [bool; 2] {
        match self {
            Self::Solver(solver) => [solver.can_undo(), solver.can_redo()],
            Self::Editor(editor) => [editor.draft().can_undo(), editor.draft().can_redo()],
        }
    }

    pub fn step(&mut self, is_back: bool) -> bool {
        match (self, is_back) {
            (Self::Solver(solver), true) => solver.undo(),
            (Self::Solver(solver), false) => solver.redo(),
            (Self::Editor(editor), true) => editor.undo(),
            (Self::Editor(editor), false) => editor.redo(),
        }
    }

    /// Only an editor refuses anything.
    pub fn take(&mut self, input: Input<'_>) -> Result<()> {
        match self {
            Self::Solver(solver) => match input {
                Input::Key(key) | Input::Selecting(key) => solver.press(key),
                Input::Text(text) => solver.type_text(text),
                Input::Rebus(text) => solver.enter(text),
                Input::Click((row, col)) => solver.click(row, col),
                Input::Square((row, col)) | Input::Extend((row, col)) => {
                    solver.select_square(row, col)
                }
                Input::Clue(id) => solver.select_clue(id),
            },
            Self::Editor(editor) => match input {
                Input::Key(key) => editor.press(key)?,
                Input::Selecting(key) => editor.press_selecting(key),
                Input::Text(text) => editor.type_text(text)?,
                Input::Rebus(text) => editor.enter(text)?,
                Input::Click((row, col)) => editor.click(row, col),
                Input::Extend((row, col)) => editor.extend_selection(row, col),
                Input::Square((row, col)) => editor.select_square(row, col),
                Input::Clue(id) => editor.select_clue(id),
            },
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edit::Draft;

    #[test]
    fn a_change_that_panics_is_undone_and_the_next_one_works() {
        let editor = Editor::new(Draft::new(3, 3).unwrap());
        for mut model in [
            Model::Solver(Solver::new(Puzzle::sample())),
            Model::Editor(editor),
        ] {
            model.take(Input::Text("a")).unwrap();
            let before = model.marks();
            let failed = model.try_change(|model| {
                model.step(true);
                model.take(Input::Text("xy")).unwrap();
                panic!("a bug");
            });
            assert!(failed.is_err() && model.marks() == before);

            assert!(model.try_change(|model| model.step(true)).is_ok());
            assert_eq!(
                (model.marks().letters().count(), model.steps()),
                (0, [false, true])
            );
        }
    }
}
