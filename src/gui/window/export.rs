//! Exporting, with one question about the files that it would replace.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use gtk4::prelude::*;
use gtk4::{ResponseType, gio};

use super::Viewer;
use super::choosers::{filter, start_beside};
use crate::document::PageFormat;
use crate::files;

/// To any usual response GTK would ask about the name as typed, which may not be what is written.
const EXPORT: ResponseType = ResponseType::Other(1);

pub(super) fn choose(viewer: &Rc<Viewer>) {
    let chooser = gtk4::FileChooserDialog::new(
        Some("Export as PDF, SVG, PNG or HTML"),
        Some(&viewer.chrome.window),
        gtk4::FileChooserAction::Save,
        &[("_Cancel", ResponseType::Cancel), ("_Export", EXPORT)],
    );
    chooser.set_modal(true);
    chooser.set_default_response(EXPORT);
    chooser.add_filter(&filter(
        "PDF, SVG, PNG or HTML",
        &["pdf", "svg", "png", "html"],
    ));
    start_beside(&chooser, viewer);
    let stem = viewer
        .path()
        .and_then(|path| Some(path.file_stem()?.to_string_lossy().into_owned()));
    let stem = stem.unwrap_or_else(|| viewer.shown.borrow().document.title().replace('/', "-"));
    chooser.set_current_name(&format!("{stem}.pdf"));
    let viewer = viewer.clone();
    chooser.connect_response(move |chooser, response| {
        match chooser.file().and_then(|file| file.path()) {
            _ if response != EXPORT => chooser.destroy(),
            Some(folder) if folder.is_dir() => {
                let _ = chooser.set_current_folder(Some(&gio::File::for_path(folder)));
                chooser.set_current_name(&format!("{stem}.pdf"));
            }
            Some(path) => {
                chooser.destroy();
                export(&viewer, path);
            }
            None => {}
        }
    });
    chooser.show();
}

fn export(viewer: &Rc<Viewer>, mut path: PathBuf) {
    let format = PageFormat::of_path(&path).unwrap_or_else(|_| {
        path.add_extension("pdf");
        PageFormat::Pdf
    });
    // The file may reload while the question is open, and other pages would take other names.
    let document = viewer.shown.borrow().document.clone();
    let paths = document.paths(&path, format);
    if let Err(error) = paths
        .iter()
        .try_for_each(|path| files::check_writable(path))
    {
        return viewer.refresh(Some(error));
    }
    let existing = paths.iter().filter(|path| path.is_file());
    let existing: Vec<String> = existing.map(|path| name(path)).collect();
    let receiver = viewer.clone();
    let write = move || receiver.refresh(document.save_as(&paths, format).err());
    match existing.is_empty() {
        true => write(),
        false => ask_to_replace(&viewer.chrome.window, &existing, write),
    }
}

fn name(path: &Path) -> String {
    format!("“{}”", path.file_name().unwrap_or_default().display())
}

fn ask_to_replace(parent: &gtk4::Window, names: &[String], replace: impl Fn() + 'static) {
    const MOST_NAMED: usize = 6;
    let (question, detail) = match names {
        [only] => (
            format!("Replace {only}?"),
            "A file of that name already exists.".into(),
        ),
        _ => {
            let more = if names.len() > MOST_NAMED {
                " and others"
            } else {
                ""
            };
            let named = names[..names.len().min(MOST_NAMED)].join(", ");
            (
                format!("Replace {} files?", names.len()),
                format!("{named}{more} already exist."),
            )
        }
    };
    let dialog = gtk4::MessageDialog::builder()
        .title("Replace")
        .transient_for(parent)
        .modal(true)
        .message_type(gtk4::MessageType::Question)
        .text(question)
        .secondary_text(detail)
        .build();
    dialog.add_button("_Cancel", ResponseType::Cancel);
    dialog
        .add_button("_Replace", ResponseType::Accept)
        .add_css_class("destructive-action");
    dialog.set_default_response(ResponseType::Cancel);
    dialog.connect_response(move |dialog, response| {
        dialog.destroy();
        if response == ResponseType::Accept {
            replace();
        }
    });
    dialog.show();
}
