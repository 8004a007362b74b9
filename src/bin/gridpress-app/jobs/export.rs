//! Exporting pages and puzzle files.

use std::path::PathBuf;
use std::rc::Rc;

use gridpress::{Error, ErrorKind, Format, Result};
use gtk4::glib;
use gtk4::prelude::*;

use crate::app::{App, Screen};
use crate::model::export::{FORMATS, ReadyExport, SOLVABLE};
use crate::model::names;
use crate::model::open_puzzle::OpenPuzzle;
use crate::model::page_job::{PageJob, Subject};
use crate::model::worksheet::OpenWorksheet;
use crate::widgets::dialogs;
use crate::widgets::parts::{Parts, fill_list};

/// What saving and exporting differ in.
pub(super) struct Purpose {
    title: &'static str,
    button: &'static str,
    doing: &'static str,
    done: &'static str,
    cancelled: &'static str,
    usual: Format,
    offers_pages: bool,
}

pub(super) const SAVE: Purpose = Purpose {
    title: "Save the puzzle",
    button: "_Save",
    doing: "Saving",
    done: "Saved",
    cancelled: "Saving was cancelled.",
    usual: Format::Ipuz,
    // A page can't be opened again, so the puzzle would still be lost.
    offers_pages: false,
};

const EXPORT: Purpose = Purpose {
    title: "Export as",
    button: "_Export",
    doing: "Exporting",
    done: "Exported",
    cancelled: "The export was cancelled.",
    usual: Format::Pdf,
    offers_pages: true,
};

impl App {
    pub(crate) async fn export(self: Rc<Self>) {
        match self.screen.get() {
            Screen::Book => _ = self.export_book().await,
            _ => self.export_as(&EXPORT).await,
        }
    }

    pub(super) async fn export_as(&self, purpose: &Purpose) {
        let Some(job) = self.ready_job().await else {
            return;
        };
        let stem = match (&job.subject, job.sources()) {
            (Subject::ClassSet(..), _) => self
                .worksheet
                .borrow()
                .as_ref()
                .map(OpenWorksheet::stem)
                .unwrap_or_default(),
            (Subject::Quilt(_), _) => "Quilt".into(),
            (_, [only]) if !purpose.offers_pages => only.stem() + " (under way)",
            (_, [only]) => only.stem(),
            _ => "Crosswords".into(),
        };
        if let Some(chosen) = self
            .choose_export(&stem, purpose, !job.sources().is_empty())
            .await
        {
            self.write_export(job, chosen, purpose).await;
        }
    }

    /// What is on screen, to print or export. If there is nothing, it says why.
    pub(super) async fn ready_job(&self) -> Option<PageJob> {
        let job = self.tasks.wait("Weaving the grid", self.page_job()).await?;
        let empty = || {
            Err(Error::new(
                ErrorKind::Usage,
                "the worksheet has no words yet",
            ))
        };
        self.or_report(job.unwrap_or_else(empty))
    }

    pub(super) fn or_report<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.messages.fail(&[error])).ok()
    }

    /// `None` if nothing came of it. No file is replaced without leave.
    async fn write_export(
        &self,
        job: PageJob,
        (path, format, is_solvable): (PathBuf, Format, bool),
        purpose: &Purpose,
    ) -> Option<()> {
        self.messages.dismiss();
        let doing = format!("{} {}", purpose.doing, names::quoted(&[&path]));
        let laid_out = job.clone();
        let ready = self.tasks.run(&doing, 1, move |_| {
            ReadyExport::new(&laid_out, format, is_solvable, &path)
        });
        let Some(ready) = ready.await else {
            self.messages.note(purpose.cancelled);
            return None;
        };
        let ready = self.or_report(ready)?;
        let paths = ready.paths.clone();
        dialogs::may_replace(&self.window, &paths)
            .await
            .then_some(())?;
        let done = format!("{} {}.", purpose.done, names::quoted_in_folder(&paths));
        let writing = self.tasks.run(&doing, paths.len(), move |task| {
            ready.write(&|done| task.go_on(done))
        });
        let Some(losses) = writing.await else {
            let kept = if paths.len() > 1 {
                " The files that were finished are kept."
            } else {
                ""
            };
            self.messages.note(&format!("{}{kept}", purpose.cancelled));
            return None;
        };
        self.messages.tell(&done, &self.or_report(losses)?);
        if !format.holds_pages() && !job.choices.is_on("anonymous") {
            self.mark_saved(job.sources(), &paths);
        }
        Some(())
    }

    /// An export leaves out what only the editor needs, so it never counts as saving a draft.
    fn mark_saved(&self, saved: &[OpenPuzzle], paths: &[PathBuf]) {
        for open in self
            .puzzles
            .borrow_mut()
            .iter_mut()
            .filter(|open| open.is_unsaved && open.on_disk.is_none())
        {
            if let Some(index) = saved.iter().position(|saved| saved.is_same_version(open)) {
                open.is_unsaved = false;
                self.remember(|settings| settings.add_recent(&paths[index]));
            }
        }
        self.show_puzzle_list();
        self.refresh_controls();
    }

    /// A name that ends in a format's extension chooses that format. Any other gets the
    /// extension of the format that is chosen. It also says whether a web page is to be solved.
    pub(super) async fn choose_export(
        &self,
        stem: &str,
        purpose: &Purpose,
        has_puzzles: bool,
    ) -> Option<(PathBuf, Format, bool)> {
        let name = format!("{stem}.{}", purpose.usual.extension());
        let chooser = dialogs::write_chooser(
            &self.window,
            purpose.title,
            purpose.button,
            &self.folder(),
            &name,
        );
        let mut offered = FORMATS.to_vec();
        let is_offered = |format: &Format| match format.holds_pages() {
            true => purpose.offers_pages,
            false => has_puzzles,
        };
        offered.retain(|(format, name)| is_offered(format) && (has_puzzles || *name != SOLVABLE));
        let parts = Parts::new(include_str!("../ui/format_choice.ui"));
        let list: gtk4::DropDown = parts.get("format");
        fill_list(&list, offered.iter().map(|offer| offer.1.to_owned()));
        list.set_selected(
            offered
                .iter()
                .position(|offer| offer.0 == purpose.usual)
                .unwrap_or(0) as u32,
        );
        chooser.content_area().append(&parts.widget("bar"));
        let chosen = move |list: &gtk4::DropDown| offered[list.selected() as usize];
        list.connect_selected_notify(glib::clone!(
            #[weak]
            chooser,
            #[strong]
            chosen,
            move |list| {
                let mut name = PathBuf::from(chooser.current_name().unwrap_or_default());
                if Format::of_path(&name).is_some() {
                    name.set_extension("");
                }
                chooser.set_current_name(&format!(
                    "{}.{}",
                    name.display(),
                    chosen(list).0.extension()
                ));
            }
        ));

        let path = dialogs::chosen_to_write(&chooser).await?;
        let named = Format::of_path(&path).filter(is_offered);
        let (listed, name) = chosen(&list);
        let (path, format) = match named {
            Some(format) => (path, format),
            None => (path.with_added_extension(listed.extension()), listed),
        };
        Some((path, format, format == listed && name == SOLVABLE))
    }
}
