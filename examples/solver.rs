//! A small solver: open a file, type, check and print.
//!
//! `cargo run --example solver -- [PUZZLE]`

use std::error::Error;

use gridpress::gtk4::{self as gtk, glib, prelude::*};
use gridpress::gui::{PuzzleView, print_document};
use gridpress::{PageOptions, Puzzle, typeset};

fn main() -> glib::ExitCode {
    let opened = std::env::args_os().nth(1).map(Puzzle::open);
    let puzzle = match opened.unwrap_or_else(|| Ok(Puzzle::sample())) {
        Ok(puzzle) => puzzle,
        Err(error) => {
            eprintln!("error: {error}");
            return glib::ExitCode::FAILURE;
        }
    };
    let app = gtk::Application::builder().build();
    app.connect_activate(move |app| show(app, puzzle.clone()));
    app.run_with_args::<&str>(&[])
}

fn show(app: &gtk::Application, puzzle: Puzzle) {
    let view = PuzzleView::new();
    view.set_puzzle(Some(&puzzle));
    view.set_editable(true);
    view.set_vexpand(true);

    let clue = gtk::Label::builder().wrap(true).build();
    view.bind_property("clue-text", &clue, "label")
        .sync_create()
        .build();
    let content = gtk::Box::new(gtk::Orientation::Vertical, 12);
    content.append(&view);
    content.append(&clue);

    let [check, print] = ["_Check", "_Print"].map(|name| {
        let button = gtk::Button::builder().label(name).use_underline(true);
        button.focusable(false).build()
    });
    let header = gtk::HeaderBar::new();
    header.pack_start(&check);
    header.pack_end(&print);
    let window = gtk::ApplicationWindow::builder()
        .application(app)
        .title("Solver")
        .titlebar(&header)
        .child(&content)
        .build();
    window.present();

    check.connect_clicked(glib::clone!(
        #[weak]
        view,
        #[weak]
        window,
        move |_| {
            window.set_title(Some(&match view.solved() {
                true => "Solver: solved".into(),
                false => format!("Solver: {} wrong", view.check()),
            }));
        }
    ));
    print.connect_clicked(glib::clone!(
        #[weak]
        view,
        #[weak]
        window,
        move |_| {
            if let Err(error) = print_progress(&window, &view, &puzzle) {
                eprintln!("error: {error}");
            }
        }
    ));
}

/// Prints the whole page, with the letters entered so far.
fn print_progress(
    window: &gtk::ApplicationWindow,
    view: &PuzzleView,
    puzzle: &Puzzle,
) -> Result<(), Box<dyn Error>> {
    let options = PageOptions::new().with_solution(gridpress::Solution::None);
    let mut document = typeset(puzzle, &options)?;
    document.set_marks(view.marks().letters_only());
    print_document(&document)?.run(gtk::PrintOperationAction::PrintDialog, Some(window))?;
    Ok(())
}
