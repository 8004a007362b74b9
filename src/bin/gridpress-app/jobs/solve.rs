//! Solving on screen.

use std::path::PathBuf;
use std::rc::Rc;

use gridpress::Numbering;
use gridpress::internal::Named;
use gtk4::prelude::*;

use crate::app::{App, Screen};
use crate::model::{background, progress};
use crate::widgets::dialogs::Sought;
use crate::widgets::parts::Parts;

/// Each switch in `preferences.ui`, with the widget and the property that it stands for.
const PREFERENCES: [(&str, &str, &str); 5] = [
    ("skip-filled", "grid", "skip-filled"),
    ("go-to-next-clue", "grid", "go-to-next-clue"),
    ("skip-finished", "grid", "skip-finished"),
    ("check-as-you-type", "grid", "check-as-you-type"),
    ("timer", "timer", "visible"),
];

impl App {
    pub(super) fn connect_solver(self: &Rc<Self>) {
        let app = self.clone();
        self.solver.changed.connect(move |change| {
            progress::queue(change);
            app.spawn(async |app| app.save_progress().await);
            app.enable_actions();
        });
        for (key, id, property) in PREFERENCES {
            let (widget, app) = (self.parts.widget(id), self.clone());
            self.settings
                .borrow()
                .solving
                .get(key)
                .inspect(|&&is_on| widget.set_property(property, is_on));
            widget.connect_notify_local(Some(property), move |widget, _| {
                app.remember(|settings| {
                    _ = settings
                        .solving
                        .insert(key.into(), widget.property(property))
                });
            });
        }
    }

    pub(crate) fn preferences(&self) -> gtk4::Window {
        let form = Parts::new(include_str!("../ui/preferences.ui"));
        for (key, id, property) in PREFERENCES {
            self.parts
                .widget(id)
                .bind_property(property, &form.widget(key), "active")
                .bidirectional()
                .sync_create()
                .build();
        }
        form.get("preferences")
    }

    pub(super) async fn save_progress(&self) {
        if let Err(error) = background::run(|_| progress::save_queued()).await {
            self.messages
                .fail(&[error.with_hint("your letters are not being kept")]);
        }
    }

    /// Solves the selected puzzle. From the start page, it asks for one first.
    pub(crate) async fn solve(self: Rc<Self>) {
        let paths = match self.screen.get() {
            Screen::Start => self.choose(Sought::PuzzlesAndLists).await,
            _ => Vec::new(),
        };
        self.open_and_solve(paths).await;
    }

    pub(super) async fn open_and_solve(self: Rc<Self>, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.open(paths).await;
        }
        if self.screen.get() == Screen::Puzzles {
            self.show_solver().await;
        }
    }

    /// Shows the selected puzzle's grid once it is laid out, unless the user has moved on by then.
    pub(super) async fn show_solver(self: &Rc<Self>) {
        let (Some(open), screen) = (self.selected_puzzle(), self.screen.get()) else {
            return;
        };
        let mut puzzle = open.edited();
        if let Some(rule) = self
            .panel
            .choices()
            .get("numbering")
            .and_then(Numbering::named)
        {
            puzzle = puzzle.with_numbering(rule);
        }
        let loading = self.tasks.wait(
            "Laying out the grid",
            self.solver.load(puzzle, open.path().map(Into::into)),
        );
        let loaded = self.loading_grid.wait(loading).await;
        let is_selected = self
            .selected_puzzle()
            .is_some_and(|now| now.is_same_version(&open));
        match loaded.filter(|_| is_selected && self.screen.get() == screen) {
            Some(Some(())) => self.show(Screen::Solve),
            // It was cancelled, so any grid that shows is outdated.
            Some(None) => self.show(Screen::Puzzles),
            None => {}
        }
    }
}
