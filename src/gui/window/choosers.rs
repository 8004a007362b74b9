//! The dialogs that ask for a file.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

use gtk4::prelude::*;
use gtk4::{FileChooserAction, FileChooserNative, gio};

use super::Viewer;

pub(super) fn open(viewer: &Rc<Viewer>) {
    let chooser = chooser(viewer, "Open a puzzle", FileChooserAction::Open, "_Open");
    chooser.add_filter(&filter(
        "Puzzles",
        &["zip", "puz", "ipuz", "jpz", "xd", "xml", "txt"],
    ));
    let everything = filter("All files", &[]);
    everything.add_pattern("*");
    chooser.add_filter(&everything);
    ask(viewer, &chooser, Viewer::open);
}

fn chooser(
    viewer: &Viewer,
    title: &str,
    action: FileChooserAction,
    accept: &str,
) -> FileChooserNative {
    let chooser = FileChooserNative::new(
        Some(title),
        Some(&viewer.chrome.window),
        action,
        Some(accept),
        None,
    );
    chooser.set_modal(true);
    start_beside(&chooser, viewer);
    chooser
}

/// Opens a chooser in the folder of the puzzle that is shown.
pub(super) fn start_beside(chooser: &impl IsA<gtk4::FileChooser>, viewer: &Viewer) {
    let beside = viewer
        .path()
        .and_then(|path| Some(path.canonicalize().ok()?.parent()?.to_owned()));
    if let Some(folder) = beside.or_else(|| std::env::current_dir().ok()) {
        // The chooser then starts in its usual place.
        let _ = chooser.set_current_folder(Some(&gio::File::for_path(folder)));
    }
}

pub(super) fn filter(name: &str, extensions: &[&str]) -> gtk4::FileFilter {
    let filter = gtk4::FileFilter::new();
    filter.set_name(Some(name));
    extensions
        .iter()
        .for_each(|extension| filter.add_suffix(extension));
    filter
}

fn ask(viewer: &Rc<Viewer>, chooser: &FileChooserNative, act: fn(&Viewer, &Path)) {
    // GTK doesn't keep a native dialog alive, so its callback does, until the answer comes.
    let (viewer, alive) = (viewer.clone(), Cell::new(Some(chooser.clone())));
    chooser.connect_response(move |chooser, response| {
        let _until_the_end = alive.take();
        if response == gtk4::ResponseType::Accept
            && let Some(path) = chooser.file().and_then(|file| file.path())
        {
            act(&viewer, &path);
        }
    });
    chooser.show();
}
