//! Making a new puzzle.

use std::rc::Rc;

use gridpress::{
    ClueSource, Constructor, Difficulty, Draft, Editor, GridStyle, Puzzle, Result, TextField,
    WordList,
};
use gtk4::prelude::*;

use super::fill::all_squares;
use crate::app::App;
use crate::model::open_puzzle::OpenPuzzle;
use crate::widgets::parts::{Parts, fill_list};

const STYLES: [(GridStyle, &str, &str); 5] = [
    (
        GridStyle::American,
        "American",
        "Symmetric, with every letter in two words.",
    ),
    (
        GridStyle::British,
        "British",
        "A symmetric lattice, with the lengths of the words in the clues.",
    ),
    (
        GridStyle::Dense,
        "Free-form",
        "Any size, with as few black squares as can be. It takes no theme.",
    ),
    (
        GridStyle::Codeword,
        "Codeword",
        "No clues: each letter has a number, and all 26 appear. It takes no theme.",
    ),
    (
        GridStyle::Arrowword,
        "Arrowword",
        "Short clues stand in the grid, with arrows. It takes no theme.",
    ),
];
const DIFFICULTIES: [(Difficulty, &str); 3] = [
    (Difficulty::Easy, "Easy"),
    (Difficulty::Medium, "Medium"),
    (Difficulty::Hard, "Hard"),
];

/// What a new puzzle has when it opens.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Finished,
    Pattern,
    Empty,
}

const STARTS: [(Start, &str); 3] = [
    (Start::Finished, "A finished puzzle"),
    (Start::Pattern, "A ready pattern"),
    (Start::Empty, "An empty grid"),
];

/// The blocks and the locked theme of a puzzle, which are known to have a fill.
fn pattern_of(puzzle: &Puzzle) -> Result<Draft> {
    let mut editor = Editor::new(Draft::from_puzzle(puzzle)?);
    editor.clear(&all_squares(puzzle))?;
    Draft::from_puzzle(&editor.draft().to_puzzle().without_set_aside_clues())
}

fn takes_theme(style: GridStyle) -> bool {
    matches!(style, GridStyle::American | GridStyle::British)
}

/// The dialog, which is kept so that its answers are there to adjust the next time.
fn form(parent: &gtk4::Window) -> Parts {
    let parts = Parts::new(include_str!("../ui/new_puzzle.ui"));
    let dialog: gtk4::Dialog = parts.get("dialog");
    dialog.set_transient_for(Some(parent));
    dialog.set_hide_on_close(true);
    dialog.content_area().append(&parts.widget("form"));
    let (styles, shown) = (parts.get::<gtk4::DropDown>("style"), parts.clone());
    styles.connect_selected_item_notify(move |_| {
        let (style, _, note) = chosen(&shown, "style", &STYLES);
        shown.set_label("style-note", note);
        for id in ["theme-row", "built-in-theme-row"] {
            shown.widget(id).set_sensitive(takes_theme(style));
        }
    });
    fill_list(&styles, STYLES.map(|style| style.1.to_owned()));
    fill_list(
        &parts.get("start-with"),
        STARTS.map(|start| start.1.to_owned()),
    );
    let difficulties = parts.get("difficulty");
    fill_list(&difficulties, DIFFICULTIES.map(|level| level.1.to_owned()));
    let usual = (DIFFICULTIES.iter()).position(|level| level.0 == Difficulty::default());
    difficulties.set_selected(usual.unwrap_or(0) as u32);
    parts
}

fn chosen<T: Copy>(form: &Parts, id: &str, offered: &[T]) -> T {
    offered[(form.get::<gtk4::DropDown>(id).selected() as usize).min(offered.len() - 1)]
}

/// The answers to the form.
pub(super) struct Request {
    pub constructor: Constructor,
    pub rows: usize,
    pub cols: usize,
    pub count: usize,
    title: String,
    start: Start,
}

impl App {
    /// Asks for one puzzle with `start` offered first, or else for several finished ones.
    pub(super) async fn ask_for_puzzles(&self, start: Option<Start>) -> Option<Request> {
        let form = self.new_puzzle_form.get_or_init(|| form(&self.window));
        let dialog: gtk4::Dialog = form.get("dialog");
        form.get::<gtk4::DropDown>("start-with")
            .set_selected(start.unwrap_or(Start::Finished) as u32);
        for id in ["start-with-row", "title-row", "theme-row", "count-row"] {
            form.widget(id)
                .set_visible(start.is_some() != (id == "count-row"));
        }
        let response = dialog.run_future().await;
        dialog.set_visible(false);
        (response == gtk4::ResponseType::Accept).then(|| self.messages.dismiss())?;

        let [rows, cols, count] = ["rows", "columns", "count"].map(|id| form.spin_value(id));
        let [title, theme] =
            ["title", "theme"].map(|id| String::from(form.get::<gtk4::Entry>(id).text()));
        let style = chosen(form, "style", &STYLES).0;
        let is_themed =
            form.get::<gtk4::Switch>("built-in-theme").is_active() && takes_theme(style);
        let has_own_theme = start.is_some() && takes_theme(style) && !is_themed;
        let theme = theme
            .split([',', ';', '\n'])
            .map(str::trim)
            .filter(|entry| !entry.is_empty() && has_own_theme);
        let mut constructor = Constructor::new(WordList::built_in())
            .with_style(style)
            .with_difficulty(chosen(form, "difficulty", &DIFFICULTIES).0)
            .with_theme(theme)
            .with_built_in_theme(is_themed);
        // Left to itself, this style gives each word as its own clue.
        if style == GridStyle::Dense {
            constructor = constructor.with_clue_source(ClueSource::Auto);
        }
        Some(Request {
            constructor,
            rows,
            cols,
            count,
            title,
            start: chosen(form, "start-with", &STARTS).0,
        })
    }

    pub(crate) async fn new_puzzle(self: Rc<Self>, start: Start) {
        let Some(Request {
            constructor,
            rows,
            cols,
            title,
            start,
            ..
        }) = self.ask_for_puzzles(Some(start)).await
        else {
            return;
        };
        if start == Start::Empty {
            let titled = |mut draft: Draft| {
                draft
                    .set_text(TextField::Title, title.as_str().into())
                    .map(|()| draft)
            };
            return self.new_grid(Draft::new(rows, cols).and_then(titled));
        }
        let making = self.tasks.run("Making the puzzle", 1, move |task| {
            let puzzle = constructor
                .with_cancel_flag(task.cancel_flag.clone())
                .build(rows, cols)?
                .into_puzzle();
            Ok(if title.is_empty() {
                puzzle
            } else {
                puzzle.with_title(&title)
            })
        });
        match making.await {
            Some(Ok(puzzle)) if start == Start::Pattern => self.new_grid(pattern_of(&puzzle)),
            Some(Ok(puzzle)) => self.add_puzzles(vec![OpenPuzzle {
                is_unsaved: true,
                ..OpenPuzzle::without_file(puzzle)
            }]),
            Some(Err(error)) => self.messages.fail(&[error]),
            None => {}
        }
    }
}
