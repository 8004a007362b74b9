//! Making a new puzzle.

use std::rc::Rc;

use gtk4::prelude::*;

use crate::app::App;
use crate::app::model::open_puzzle::OpenPuzzle;
use crate::app::widgets::parts::{Parts, fill_list};
use crate::{ClueSource, Constructor, GridStyle, WordList};

const STYLES: [(GridStyle, &str, &str); 3] = [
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
];

/// The dialog, which is kept so that its answers are there to adjust the next time.
fn form(parent: &gtk4::Window) -> Parts {
    let parts = Parts::new(include_str!("../ui/new_puzzle.ui"));
    let dialog: gtk4::Dialog = parts.get("dialog");
    dialog.set_transient_for(Some(parent));
    dialog.set_hide_on_close(true);
    dialog.content_area().append(&parts.widget("form"));
    let (styles, shown) = (parts.get::<gtk4::DropDown>("style"), parts.clone());
    styles.connect_selected_item_notify(move |_| {
        let (style, _, note) = chosen_style(&shown);
        shown.set_label("style-note", note);
        shown
            .widget("theme-row")
            .set_sensitive(style != GridStyle::Dense);
    });
    fill_list(&styles, STYLES.map(|style| style.1.to_owned()));
    parts
}

fn chosen_style(form: &Parts) -> (GridStyle, &'static str, &'static str) {
    STYLES[(form.get::<gtk4::DropDown>("style").selected() as usize).min(STYLES.len() - 1)]
}

impl App {
    pub(in crate::app) async fn new_puzzle(self: Rc<Self>) {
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
        let style = chosen_style(form).0;
        self.messages.dismiss();
        let making = self.tasks.run("Making the puzzle", 1, move |task| {
            let theme = theme.split([',', ';', '\n']).map(str::trim);
            let mut constructor = Constructor::new(WordList::built_in())
                .with_cancel_flag(task.cancel_flag.clone())
                .with_style(style)
                .with_theme(theme.filter(|entry| !entry.is_empty() && style != GridStyle::Dense));
            // Left to itself, this style gives each word as its own clue.
            if style == GridStyle::Dense {
                constructor = constructor.with_clue_source(ClueSource::Bank);
            }
            Ok(constructor
                .build(rows, cols)?
                .into_puzzle()
                .with_title(&title))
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
