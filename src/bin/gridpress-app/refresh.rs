//! Bringing the window up to date with what is open.

use std::rc::Rc;
use std::time::Duration;

use gridpress::internal::counted;
use gridpress::{Error, ErrorKind, Result};
use gtk4::glib;
use gtk4::prelude::*;

use crate::app::{App, Screen};
use crate::model::names;
use crate::model::page_job::{PageJob, Subject};
use crate::model::renderer::Renderer;
use crate::widgets::panes::PaneNeed;

/// Changes that come sooner than this after one another, as in typing, are laid out together.
const PAUSE: Duration = Duration::from_millis(100);

impl App {
    pub(super) fn show(self: &Rc<Self>, screen: Screen) {
        let last = self.screen.replace(screen);
        match last {
            Screen::Solve => self.solver.report(),
            // Its searches stop, since there is no grid to edit.
            Screen::Edit => self.examine_draft(),
            _ => {}
        }
        if last != screen {
            if last == Screen::Edit {
                self.show_puzzle_list();
                self.turns_to_selected.set(true);
            }
            self.pages.show(None, "");
            self.messages.show_problems(&[], &[]);
            self.messages.dismiss();
        }
        self.exchange_choices();
        let (sidebar, center) = match screen {
            Screen::Book => ("book", "pages"),
            Screen::Worksheet => ("worksheet", "pages"),
            Screen::Solve => ("solve", "solve"),
            Screen::Edit => ("edit", "edit"),
            _ => ("puzzles", "pages"),
        };
        let body = if screen == Screen::Start {
            "start"
        } else {
            "work"
        };
        for (stack, child) in [
            ("screens", body),
            ("sidebar", sidebar),
            ("center", center),
            ("tools", center),
            (
                "options",
                if screen == Screen::Edit {
                    "edit"
                } else {
                    "pages"
                },
            ),
        ] {
            self.parts
                .get::<gtk4::Stack>(stack)
                .set_visible_child_name(child);
        }
        self.refresh();
        match screen {
            Screen::Start => self.show_start_page(),
            Screen::Worksheet => self.table.focus_row(0),
            Screen::Solve => _ = self.solver.grid.grab_focus(),
            Screen::Edit => _ = self.editing.grid.grab_focus(),
            _ => _ = self.parts.widget("page-scroller").grab_focus(),
        }
    }

    /// Updates the controls now, and the pages once they are laid out.
    pub(super) fn refresh(self: &Rc<Self>) {
        self.refresh_controls();
        let app = self.clone();
        let has_pages = !matches!(
            self.screen.get(),
            Screen::Start | Screen::Solve | Screen::Edit
        );
        if !has_pages {
            self.messages.show_problems(&self.stale_files(), &[]);
        }
        glib::spawn_future_local(self.laying_out.wait(async move {
            if has_pages {
                app.refresh_pages().await;
            }
        }));
    }

    pub(super) fn refresh_controls(&self) {
        use PaneNeed::{Absent, Essential, Spare, Useful};
        let (screen, count) = (self.screen.get(), self.puzzles.borrow().len());
        let (sidebar, options) = match screen {
            Screen::Start => (Absent, Absent),
            Screen::Puzzles if count > 1 => (Useful, Spare),
            Screen::Puzzles => (Spare, Useful),
            Screen::Worksheet => (Essential, Spare),
            Screen::Book => (Useful, Spare),
            Screen::Solve if self.solver.has_clues() => (Useful, Absent),
            Screen::Solve => (Absent, Absent),
            Screen::Edit if self.can_edit_grid() => (Useful, Spare),
            Screen::Edit | Screen::Quilt => (Absent, Useful),
        };
        self.panes.set_needs(sidebar, options);
        self.panel.show_rows(
            screen == Screen::Worksheet,
            screen == Screen::Quilt,
            screen == Screen::Book,
        );
        self.book
            .borrow()
            .as_ref()
            .inspect(|book| self.book_pane.show(book));
        self.show_edits();
        // A narrow header has room for only one of the two.
        let can_go_back = !matches!(screen, Screen::Start | Screen::Quilt);
        self.parts.widget("back").set_visible(can_go_back);
        self.parts.widget("open").set_visible(!can_go_back);
        self.parts
            .widget("print")
            .set_visible(!matches!(screen, Screen::Start | Screen::Book));
        match screen {
            Screen::Solve | Screen::Edit => self
                .parts
                .widget("print")
                .remove_css_class("suggested-action"),
            _ => self.parts.widget("print").add_css_class("suggested-action"),
        }
        for id in ["solve", "edit"] {
            self.parts.widget(id).set_visible(screen == Screen::Puzzles);
        }
        self.enable_actions();
        let title = self
            .subject_name()
            .map(|name| format!("{name} - Gridpress"));
        self.window
            .set_title(Some(title.as_deref().unwrap_or("Gridpress")));
    }

    /// What is shown, after a dot if it is unsaved.
    fn subject_name(&self) -> Option<String> {
        let (puzzles, worksheet) = (self.puzzles.borrow(), self.worksheet.borrow());
        let is_unsaved = puzzles.iter().any(|open| open.is_unsaved);
        let (name, is_unsaved) = match (self.screen.get(), &puzzles[..]) {
            (Screen::Start, _) => return None,
            (Screen::Quilt, _) => ("Quilt".into(), false),
            (Screen::Book, _) => self
                .book
                .borrow()
                .as_ref()
                .map(|book| (book.name(), book.is_unsaved()))?,
            (Screen::Worksheet, _) => {
                let open = worksheet.as_ref()?;
                (
                    open.path().map_or(open.stem(), names::file_name),
                    open.is_unsaved(),
                )
            }
            (Screen::Solve, _) => (format!("Solving {}", self.selected_puzzle()?.name()), false),
            (Screen::Edit, _) => self
                .selected_puzzle()
                .map(|open| (format!("Editing {}", open.name()), open.is_unsaved))?,
            (Screen::Puzzles, [only]) => (only.name(), is_unsaved),
            (Screen::Puzzles, all) => (counted(all.len(), "puzzle"), is_unsaved),
        };
        Some(if is_unsaved {
            format!("• {name}")
        } else {
            name
        })
    }

    /// What is on screen, ready to lay out. `None` if there is nothing yet.
    pub(super) async fn page_job(&self) -> Option<Result<PageJob>> {
        let mut choices = self.panel.choices();
        let subject = match self.screen.get() {
            Screen::Start | Screen::Book => return None,
            Screen::Worksheet => return self.worksheet_job(choices).await,
            Screen::Quilt => Subject::Quilt(self.quilt.clone()?),
            Screen::Puzzles => Subject::Puzzles(self.puzzles.borrow().clone()),
            Screen::Edit => Subject::Puzzles(vec![self.selected_puzzle()?]),
            Screen::Solve => {
                self.solver.report();
                choices.set_on("progress", true);
                choices.set("solution", "none");
                choices.set("per-page", "1");
                Subject::Puzzles(vec![self.selected_puzzle()?])
            }
        };
        Some(Ok(PageJob { subject, choices }))
    }

    async fn refresh_pages(&self) {
        glib::timeout_future(PAUSE).await;
        let book = self.shown_book();
        if book.as_ref().is_some_and(|book| book.items().is_empty()) {
            self.messages.show_problems(&[], &[]);
            return self.pages.show(
                None,
                "Add or generate some puzzles, and the book appears here",
            );
        }
        let lay_out = async {
            if let Some(book) = book {
                return Some(Renderer::of_book(book).await);
            }
            Some(match self.page_job().await? {
                Ok(job) => Renderer::start(job).await,
                Err(error) => Err(error),
            })
        };
        let Some(outcome) = self.tasks.wait("Laying out the pages", lay_out).await else {
            return self
                .pages
                .show(None, "The pages were cancelled. F5 lays them out again.");
        };
        let (mut errors, mut warnings) = (self.stale_files(), self.show_worksheet_warnings());
        match outcome {
            None => self
                .pages
                .show(None, "Type or paste some words, and the sheet appears here"),
            Some(Ok(mut renderer)) => {
                warnings.append(&mut renderer.warnings);
                match self.screen.get() {
                    Screen::Puzzles => self.pages.show_keeping_to(renderer, self.selected.get()),
                    _ => self.pages.show(Some(renderer), ""),
                }
                if self.turns_to_selected.take() {
                    self.pages.turn_to_puzzle(self.selected.get());
                }
            }
            Some(Err(error)) => {
                // The last good pages stay while an option is half typed.
                if error.kind() != ErrorKind::Usage && self.screen.get() != Screen::Book
                    || !self.pages.has_pages()
                {
                    self.pages.show(None, "There are no pages to show");
                }
                errors.push(error);
            }
        }
        self.messages.show_problems(&errors, &warnings);
    }

    /// Why files on disk differ from what is shown.
    fn stale_files(&self) -> Vec<Error> {
        match self.screen.get() {
            Screen::Start | Screen::Book | Screen::Quilt => Vec::new(),
            Screen::Worksheet => self
                .worksheet
                .borrow()
                .iter()
                .filter_map(|open| open.stale.clone())
                .collect(),
            _ => self
                .puzzles
                .borrow()
                .iter()
                .filter_map(|open| open.stale.clone())
                .collect(),
        }
    }
}
