//! Making a new puzzle.

use std::rc::Rc;

use gridpress::{ClueSource, Constructor, Difficulty, GridStyle, WordList};
use gtk4::prelude::*;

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
    let difficulties = parts.get("difficulty");
    fill_list(&difficulties, DIFFICULTIES.map(|level| level.1.to_owned()));
    let usual = (DIFFICULTIES.iter()).position(|level| level.0 == Difficulty::default());
    difficulties.set_selected(usual.unwrap_or(0) as u32);
    parts
}

fn chosen<T: Copy>(form: &Parts, id: &str, offered: &[T]) -> T {
    offered[(form.get::<gtk4::DropDown>(id).selected() as usize).min(offered.len() - 1)]
}

impl App {
    pub(crate) async fn new_puzzle(self: Rc<Self>) {
        let form = self.new_puzzle_form.get_or_init(|| form(&self.window));
        let dialog: gtk4::Dialog = form.get("dialog");
        let response = dialog.run_future().await;
        dialog.set_visible(false);
        if response != gtk4::ResponseType::Accept {
            return;
        }
        let [rows, cols] = ["rows", "columns"].map(|id| {
            let spin: gtk4::SpinButton = form.get(id);
            spin.update();
            spin.value() as usize
        });
        let [title, theme] =
            ["title", "theme"].map(|id| String::from(form.get::<gtk4::Entry>(id).text()));
        let style = chosen(form, "style", &STYLES).0;
        let difficulty = chosen(form, "difficulty", &DIFFICULTIES).0;
        let is_themed =
            form.get::<gtk4::Switch>("built-in-theme").is_active() && takes_theme(style);
        self.messages.dismiss();
        let making = self.tasks.run("Making the puzzle", 1, move |task| {
            let theme = theme.split([',', ';', '\n']).map(str::trim);
            let mut constructor = Constructor::new(WordList::built_in())
                .with_cancel_flag(task.cancel_flag.clone())
                .with_style(style)
                .with_difficulty(difficulty)
                .with_theme(
                    theme.filter(|entry| !entry.is_empty() && takes_theme(style) && !is_themed),
                )
                .with_built_in_theme(is_themed);
            // Left to itself, this style gives each word as its own clue.
            if style == GridStyle::Dense {
                constructor = constructor.with_clue_source(ClueSource::Auto);
            }
            let puzzle = constructor.build(rows, cols)?.into_puzzle();
            Ok(if title.is_empty() {
                puzzle
            } else {
                puzzle.with_title(&title)
            })
        });
        match making.await {
            Some(Ok(puzzle)) => self.add_puzzles(vec![OpenPuzzle {
                is_unsaved: true,
                ..OpenPuzzle::without_file(puzzle)
            }]),
            Some(Err(error)) => self.messages.fail(&[error]),
            None => {}
        }
    }
}
