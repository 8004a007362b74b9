//! The widget that shows a puzzle and lets it be solved.

mod actions;
mod changes;
mod input;
mod large_scene;
mod model;
mod painting;
mod scene;
mod state;
mod viewport;
mod zoom;

use gtk4::gio;
use gtk4::glib::{self, SignalHandlerId, closure_local};
use gtk4::prelude::*;
use gtk4::subclass::prelude::*;

use super::accessible::AccessibleInterface;
use crate::document::{Document, Marks, Palette, Rect};
use crate::edit::Editor;
use crate::layouts::typeset;
use crate::options::PageOptions;
use crate::puzzle::{ClueId, Puzzle};
use crate::solve::{Scope, Solver};
use model::{Input, Model};

glib::wrapper! {
    /// A puzzle's grid, or a whole page of it, to look at, to solve or to edit.
    ///
    /// It scales to the room that it is given, and follows the theme and the scale factor. In a
    /// `.ui` file its class is `GridpressView`, once [`StaticTypeExt::ensure_type`] has been called.
    ///
    /// When it is `editable` it takes clicks and these keys. Ctrl+Tab leaves it.
    ///
    /// | Key | Does |
    /// |---|---|
    /// | Letters, through the input method | Enter one each, in a codeword or an acrostic in every square of that number. In a diagramless grid, `.` is a block |
    /// | Arrows | Turn to the clue that runs that way, or else move |
    /// | Space | Turns to the square's other clue |
    /// | Tab or Enter, with Shift to go back | Go to the next clue, or the next word if there are no clues |
    /// | Home, End | Go to an end of the word |
    /// | Backspace, Delete | Clear a square |
    /// | Insert or F2 | Ask for a rebus |
    /// | Ctrl+Z, Ctrl+Shift+Z | Undo, redo |
    ///
    /// ```no_run
    /// use gridpress::{Puzzle, gui::PuzzleView};
    ///
    /// let view = PuzzleView::new();
    /// view.set_puzzle(Some(&Puzzle::sample()));
    /// view.set_editable(true);
    /// view.connect_solved_notify(|view| println!("solved: {}", view.solved()));
    /// ```
    pub struct PuzzleView(ObjectSubclass<state::ViewState>)
        @extends gtk4::Widget,
        @implements AccessibleInterface, gtk4::Buildable, gtk4::ConstraintTarget;
}

impl Default for PuzzleView {
    fn default() -> Self {
        Self::new()
    }
}

impl PuzzleView {
    /// An empty, read-only view of the grid alone.
    pub fn new() -> Self {
        glib::Object::new()
    }

    /// The puzzle that it shows.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(self.imp().model.borrow().as_ref()?.puzzle().clone())
    }

    /// Shows a puzzle with the letters that were saved in its file, or shows nothing.
    pub fn set_puzzle(&self, puzzle: Option<&Puzzle>) {
        self.imp().forget_file();
        self.imp()
            .show(puzzle.map(|puzzle| Model::Solver(Solver::new(puzzle.clone()))));
    }

    /// As [`set_puzzle`](Self::set_puzzle), but the puzzle is laid out on another thread, so that
    /// a large one doesn't stall the window. If the future is dropped, or the view is given another
    /// puzzle in the meantime, nothing comes of it.
    pub fn load_puzzle(&self, puzzle: Puzzle) -> impl Future<Output = ()> {
        self.load_puzzle_with(puzzle, |_, _| ())
    }

    /// The same, with a function that prepares the new solver just before it takes the place of the last.
    pub fn load_puzzle_with(
        &self,
        mut puzzle: Puzzle,
        prepare: impl FnOnce(&mut Solver, Option<&Solver>),
    ) -> impl Future<Output = ()> {
        let state = self.imp();
        state.requests.update(|count| count + 1);
        let request = state.requests.get();
        async move {
            while state.requests.get() == request {
                let options = state.layout_options();
                let laid_out =
                    gio::spawn_blocking(move || (typeset(&puzzle, &options), puzzle, options));
                let (document, returned, options) = laid_out
                    .await
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                // They may have been changed in the meantime.
                if options == state.layout_options() && state.requests.get() == request {
                    let mut solver = Solver::new(returned);
                    prepare(
                        &mut solver,
                        state.model.borrow().as_ref().and_then(Model::solver),
                    );
                    state.forget_file();
                    return state.show_typeset(Some(Model::Solver(solver)), Some(document));
                }
                puzzle = returned;
            }
        }
    }

    /// Shows a draft to edit in place of a puzzle to solve. An editable view then gives it
    /// [its own keys](Editor::type_text), and Shift with an arrow, or a drag, selects an area.
    pub fn set_editor(&self, editor: Editor) {
        self.imp().forget_file();
        self.imp().show(Some(Model::Editor(editor)));
    }

    /// Reads its editor, if it has one. `read` must not change the view.
    pub fn read_editor<T>(&self, read: impl FnOnce(&Editor) -> T) -> Option<T> {
        match self.imp().model.borrow().as_ref()? {
            Model::Editor(editor) => Some(read(editor)),
            Model::Solver(_) => None,
        }
    }

    /// Changes its editor, if it has one, and shows the result. `change` must not use the view.
    pub fn with_editor<T>(&self, change: impl FnOnce(&mut Editor) -> T) -> Option<T> {
        self.imp().change(|model| match model {
            Model::Editor(editor) => Some(change(editor)),
            Model::Solver(_) => None,
        })?
    }

    /// Reads its solver, if it has a puzzle to solve. `read` must not change the view.
    pub fn read_solver<T>(&self, read: impl FnOnce(&Solver) -> T) -> Option<T> {
        self.imp().read_solver(read)
    }

    /// Changes its solver, and shows the result. `change` must not use the view. The solver's options,
    /// pencil and pause follow the view's properties.
    pub fn with_solver<T>(&self, change: impl FnOnce(&mut Solver) -> T) -> Option<T> {
        self.imp().change(|model| match model {
            Model::Solver(solver) => Some(change(solver)),
            Model::Editor(_) => None,
        })?
    }

    /// Takes back the last change, and says whether there was one.
    pub fn undo(&self) -> bool {
        self.imp().change(|model| model.step(true)) == Some(true)
    }

    /// Makes that change again.
    pub fn redo(&self) -> bool {
        self.imp().change(|model| model.step(false)) == Some(true)
    }

    /// Sets how the page or the grid is laid out. The letters stay.
    pub fn set_options(&self, options: &PageOptions) {
        self.imp().options.replace(options.clone());
        self.imp().typeset();
    }

    /// Sets the colours, or with `None` goes back to following the theme.
    pub fn set_palette(&self, palette: Option<Palette>) {
        self.imp().palette.set(palette);
        self.queue_draw();
    }

    /// The letters, cursor and highlights that it shows.
    pub fn marks(&self) -> Marks {
        self.imp().marks.borrow().clone()
    }

    /// Replaces a solver's marks. If it is editable, it keeps a cursor and highlights that word itself.
    pub fn set_marks(&self, marks: Marks) {
        self.with_solver(|solver| solver.set_marks(marks));
    }

    /// Marks the wrong letters, and counts them.
    pub fn check(&self) -> usize {
        self.with_solver(|solver| solver.check(Scope::All))
            .unwrap_or(0)
    }

    /// The selected clue.
    pub fn clue(&self) -> Option<ClueId> {
        self.imp().model.borrow().as_ref()?.clue()
    }

    /// Selects a clue, with the cursor on its first empty square.
    pub fn select_clue(&self, clue: ClueId) {
        self.imp().take(Input::Clue(clue));
    }

    /// Moves the cursor to a square, unless that is a block.
    pub fn select_square(&self, row: usize, col: usize) {
        self.imp().take(Input::Square((row, col)));
    }

    /// Enters letters at the cursor as if they were typed, for an app's own keyboard.
    pub fn type_text(&self, text: &str) {
        if self.editable() {
            self.imp().take(Input::Text(text));
        }
    }

    /// Opens a box at the cursor in which to type several letters for one square.
    pub fn ask_for_rebus(&self) {
        if self.editable() {
            self.imp().open_rebus();
        }
    }

    /// The row and column of the square at a point of the widget.
    pub fn square_at(&self, x: f64, y: f64) -> Option<(usize, usize)> {
        let state = self.imp();
        state.with_page(|document, page| {
            let (x, y) = state.to_page(page, x, y);
            document.square_at(state.page_index(), x, y)
        })?
    }

    /// The x, y, width and height of a square in the widget.
    pub fn square_bounds(&self, row: usize, col: usize) -> Option<(f64, f64, f64, f64)> {
        let state = self.imp();
        let boxes = state.boxes.borrow();
        let &(_, rect) = boxes.iter().find(|(at, _)| *at == (row, col))?;
        let Rect {
            x,
            y,
            width,
            height,
        } = state.with_page(|_, page| state.viewport(page).to_widget(rect))?;
        let scrolled = state.scrolled.get();
        Some((x - scrolled.0, y - scrolled.1, width, height))
    }

    /// The pages that it shows, with the letters entered so far, to print or save.
    pub fn document(&self) -> Option<Document> {
        let mut document = Document::clone(self.imp().document.borrow().as_ref()?.as_ref().ok()?);
        document.set_marks(self.marks().letters_only());
        Some(document)
    }

    /// Calls `handler` when letters have been entered, cleared, checked or revealed, or a draft has been edited.
    pub fn connect_changed(&self, handler: impl Fn(&Self) + 'static) -> SignalHandlerId {
        self.connect_closure(
            "changed",
            false,
            closure_local!(move |view: Self| handler(&view)),
        )
    }

    /// Calls `handler` when the cursor has moved or turned to another clue.
    pub fn connect_cursor_moved(&self, handler: impl Fn(&Self) + 'static) -> SignalHandlerId {
        self.connect_closure(
            "cursor-moved",
            false,
            closure_local!(move |view: Self| handler(&view)),
        )
    }

    /// Calls `handler` with the row and column of each click on a square, even if it is read-only.
    pub fn connect_square_clicked(
        &self,
        handler: impl Fn(&Self, usize, usize) + 'static,
    ) -> SignalHandlerId {
        let closure = closure_local!(move |view: Self, row: u32, col: u32| {
            handler(&view, row as usize, col as usize);
        });
        self.connect_closure("square-clicked", false, closure)
    }
}
