//! Exporting pages and puzzle files, and saving.

use std::path::PathBuf;
use std::rc::Rc;

use gridpress::{Error, ErrorKind, Format, Result};
use gtk4::glib;
use gtk4::prelude::*;

use crate::app::{App, Screen};
use crate::model::export::{FORMATS, ReadyExport};
use crate::model::names;
use crate::model::open_puzzle::OpenPuzzle;
use crate::model::page_job::{PageJob, Subject};
use crate::model::worksheet::OpenWorksheet;
use crate::widgets::dialogs;
use crate::widgets::parts::{Parts, fill_list};

/// What saving and exporting differ in.
struct Purpose {
    title: &'static str,
    button: &'static str,
    doing: &'static str,
    done: &'static str,
    cancelled: &'static str,
    usual: Format,
    offers_pages: bool,
}

const SAVE: Purpose = Purpose {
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
    /// Saves what was made or changed here. Anything else is saved by exporting it.
    pub(crate) async fn save(self: Rc<Self>) {
        match (self.screen.get(), self.selected_puzzle()) {
            (Screen::Worksheet, _) => _ = self.save_worksheet().await,
            (_, Some(open)) if open.is_unsaved || open.saved_as.is_some() => {
                self.save_puzzle(&open).await;
            }
            _ => self.export().await,
        }
    }

    /// Says whether it was saved.
    pub(super) async fn save_puzzle(&self, open: &OpenPuzzle) -> bool {
        let mut choices = self.panel.choices();
        // That is a choice about the pages, and the file must keep its names.
        choices.set_on("anonymous", false);
        let subject = Subject::Puzzles(vec![open.clone()]);
        // The file that it came from is never overwritten.
        let stem = open.stem() + open.path().map_or("", |_| " (edited)");
        let known = (open.saved_as.clone()).and_then(|path| Some((Format::of_path(&path)?, path)));
        let (format, path) = match known {
            Some(known) => known,
            None => match self.choose_export(&stem, &SAVE, true).await {
                Some((path, format)) => (format, path),
                None => return false,
            },
        };
        let (job, asks) = (PageJob { subject, choices }, open.saved_as.is_none());
        let is_saved = (self
            .write_export(job, (path.clone(), format), &SAVE, asks)
            .await)
            .is_some();
        let mut puzzles = self.puzzles.borrow_mut();
        for saved in puzzles
            .iter_mut()
            .filter(|other| is_saved && other.is(open))
        {
            saved.saved_as = Some(path.clone());
        }
        is_saved
    }

    pub(crate) async fn export(self: Rc<Self>) {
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
            (_, [only]) => only.stem(),
            _ => "Crosswords".into(),
        };
        if let Some(chosen) = self
            .choose_export(&stem, &EXPORT, !job.sources().is_empty())
            .await
        {
            self.write_export(job, chosen, &EXPORT, true).await;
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

    /// `None` if nothing came of it. If it `asks`, no file is replaced without leave.
    async fn write_export(
        &self,
        job: PageJob,
        (path, format): (PathBuf, Format),
        purpose: &Purpose,
        asks: bool,
    ) -> Option<()> {
        self.messages.dismiss();
        let doing = format!("{} {}", purpose.doing, names::quoted(&[&path]));
        let laid_out = job.clone();
        let ready = self.tasks.run(&doing, 1, move |_| {
            ReadyExport::new(&laid_out, format, &path)
        });
        let ready = self.or_report(ready.await?)?;
        let paths = ready.paths.clone();
        (!asks || dialogs::may_replace(&self.window, &paths).await).then_some(())?;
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

    fn mark_saved(&self, saved: &[OpenPuzzle], paths: &[PathBuf]) {
        for open in self
            .puzzles
            .borrow_mut()
            .iter_mut()
            .filter(|open| open.is_unsaved)
        {
            if let Some(index) = saved
                .iter()
                .position(|saved| saved.is(open) && saved.edits == open.edits)
            {
                open.is_unsaved = false;
                self.remember(|settings| settings.add_recent(&paths[index]));
            }
        }
        self.show_puzzle_list();
        self.refresh_controls();
    }

    /// A name that ends in a format's extension chooses that format. Any other gets the
    /// extension of the format that is chosen.
    async fn choose_export(
        &self,
        stem: &str,
        purpose: &Purpose,
        has_puzzles: bool,
    ) -> Option<(PathBuf, Format)> {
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
        offered.retain(|(format, _)| is_offered(format));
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
        let chosen = move |list: &gtk4::DropDown| offered[list.selected() as usize].0;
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
                    chosen(list).extension()
                ));
            }
        ));

        let path = dialogs::chosen_to_write(&chooser).await?;
        let named = Format::of_path(&path).filter(is_offered);
        Some(match (named, chosen(&list)) {
            (Some(format), _) => (path, format),
            (None, format) => (path.with_added_extension(format.extension()), format),
        })
    }
}
