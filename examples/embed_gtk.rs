//! A GTK app that shows a puzzle and prints it.
//!
//! `cargo run --example embed_gtk -- [PUZZLE]`

use gridpress::gtk4::{self as gtk, glib, prelude::*};
use gridpress::{PageOptions, Puzzle, gui, typeset};

fn main() -> gridpress::Result<glib::ExitCode> {
    let puzzle = match std::env::args_os().nth(1) {
        Some(path) => Puzzle::open(path)?,
        None => Puzzle::sample(),
    };
    let app = gtk::Application::builder().build();
    app.connect_activate(move |app| {
        if let Err(error) = show(app, puzzle.clone()) {
            eprintln!("error: {error}");
        }
    });
    Ok(app.run_with_args::<&str>(&[]))
}

fn show(app: &gtk::Application, puzzle: Puzzle) -> gridpress::Result<()> {
    let options = PageOptions::new();
    let page = gui::paintable(&typeset(&puzzle, &options)?, 0)?;
    let button = gtk::Button::with_mnemonic("_Print");
    let header = gtk::HeaderBar::new();
    header.pack_end(&button);
    let picture = gtk::Picture::builder()
        .paintable(&page)
        .margin_top(12)
        .margin_bottom(12)
        .margin_start(12)
        .margin_end(12)
        .build();
    let window = gtk::ApplicationWindow::builder()
        .application(app)
        .title("Embedded crossword")
        .titlebar(&header)
        .child(&picture)
        .build();
    window.present();

    button.connect_clicked(move |_| {
        if let Err(error) = print(&window, &puzzle, &options) {
            eprintln!("error: {error}");
        }
    });
    Ok(())
}

fn print(
    window: &gtk::ApplicationWindow,
    puzzle: &Puzzle,
    options: &PageOptions,
) -> Result<(), Box<dyn std::error::Error>> {
    gui::print_operation(puzzle, options)?
        .run(gtk::PrintOperationAction::PrintDialog, Some(window))?;
    Ok(())
}
