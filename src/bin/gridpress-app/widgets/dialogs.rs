//! Questions, and the dialogs that ask for a file.

use std::path::{Path, PathBuf};

use gtk4::prelude::*;
use gtk4::{FileChooserAction, ResponseType, gio};

use crate::model::names;

/// To any usual response GTK would ask about the name as typed, which may not be what is written.
const WRITE: ResponseType = ResponseType::Other(1);

/// Asks a question, and returns the place of the answer among `answers`, or `None` for Cancel.
/// The first answer loses something. A second is the safe one, and the default.
pub async fn ask(
    parent: &gtk4::Window,
    title: &str,
    question: &str,
    detail: &str,
    answers: &[&str],
) -> Option<u16> {
    gridpress::internal::ask(Some(parent), title, question, detail, answers).await
}

/// Whether these may be written. It asks once about all that exist.
pub async fn may_replace(parent: &gtk4::Window, paths: &[PathBuf]) -> bool {
    let existing: Vec<&PathBuf> = paths.iter().filter(|path| path.is_file()).collect();
    let named = names::quoted(&existing);
    let (question, detail) = match existing.len() {
        0 => return true,
        1 => (
            format!("Replace {named}?"),
            "A file of that name already exists.".into(),
        ),
        count => (
            format!("Replace {count} files?"),
            format!("{named} already exist."),
        ),
    };
    ask(parent, "Replace", &question, &detail, &["_Replace"])
        .await
        .is_some()
}

/// What an Open dialog looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sought {
    PuzzlesAndLists,
    Folder,
    Picture,
    WordList,
    Style,
}

pub async fn choose_to_open(parent: &gtk4::Window, sought: Sought, folder: &Path) -> Vec<PathBuf> {
    let (title, action) = match sought {
        Sought::PuzzlesAndLists => ("Open a puzzle", FileChooserAction::Open),
        Sought::Folder => ("Open a folder", FileChooserAction::SelectFolder),
        Sought::WordList => ("Add a word list", FileChooserAction::Open),
        Sought::Style => ("Load a style", FileChooserAction::Open),
        Sought::Picture => ("Choose a picture", FileChooserAction::Open),
    };
    let chooser =
        gtk4::FileChooserNative::new(Some(title), Some(parent), action, Some("_Open"), None);
    chooser.set_modal(true);
    chooser.set_select_multiple(sought == Sought::PuzzlesAndLists);
    start_in(&chooser, folder);
    match sought {
        Sought::PuzzlesAndLists => add_filters(
            &chooser,
            "Puzzles, word lists and books",
            &names::known_extensions(),
        ),
        Sought::Picture => add_filters(&chooser, "Pictures", &["jpg", "jpeg", "png", "gif"]),
        Sought::Style => add_filters(&chooser, "Styles", &["toml"]),
        Sought::Folder | Sought::WordList => {}
    }
    let is_chosen = chooser.run_future().await == ResponseType::Accept;
    let files = chooser.files();
    let paths = files
        .iter::<gio::File>()
        .filter_map(|file| file.ok()?.path());
    let paths = paths.filter(|_| is_chosen).collect();
    chooser.destroy();
    paths
}

/// A dialog that asks where to write. [`chosen_to_write`] shows it.
pub fn write_chooser(
    parent: &gtk4::Window,
    title: &str,
    accept: &str,
    folder: &Path,
    name: &str,
) -> gtk4::FileChooserDialog {
    let buttons = [("_Cancel", ResponseType::Cancel), (accept, WRITE)];
    let chooser =
        gtk4::FileChooserDialog::new(Some(title), Some(parent), FileChooserAction::Save, &buttons);
    chooser.set_modal(true);
    chooser.set_default_response(WRITE);
    start_in(&chooser, folder);
    chooser.set_current_name(name);
    chooser
}

pub async fn chosen_to_write(chooser: &gtk4::FileChooserDialog) -> Option<PathBuf> {
    let name = chooser.current_name().unwrap_or_default();
    let path = loop {
        if chooser.run_future().await != WRITE {
            break None;
        }
        match chooser.file().and_then(|file| file.path()) {
            Some(folder) if folder.is_dir() => {
                start_in(chooser, &folder);
                chooser.set_current_name(&name);
            }
            None => {}
            path => break path,
        }
    };
    chooser.destroy();
    path
}

fn start_in(chooser: &impl IsA<gtk4::FileChooser>, folder: &Path) {
    // The chooser then starts in its usual place.
    let _ = chooser.set_current_folder(Some(&gio::File::for_path(folder)));
}

fn add_filters(chooser: &gtk4::FileChooserNative, name: &str, extensions: &[&str]) {
    let [known, all] = [name, "All files"].map(|name| {
        let filter = gtk4::FileFilter::new();
        filter.set_name(Some(name));
        filter
    });
    extensions
        .iter()
        .for_each(|extension| known.add_suffix(extension));
    all.add_pattern("*");
    chooser.add_filter(&known);
    chooser.add_filter(&all);
}
