//! The sidebar of puzzles: adding, ordering and removing them.

use std::rc::Rc;

use gtk4::prelude::*;
use gtk4::{gdk, glib};

use crate::app::{App, Screen};
use crate::model::open_puzzle::OpenPuzzle;
use crate::widgets::parts::fill_files;

impl App {
    fn puzzle_list(&self) -> gtk4::ListBox {
        self.parts.get("puzzle-list")
    }

    pub(super) fn connect_puzzle_list(self: &Rc<Self>) {
        let (list, app) = (self.puzzle_list(), self.clone());
        list.connect_row_selected(move |_, row| {
            if let Some(index) = row
                .map(|row| row.index() as usize)
                .filter(|&index| index != app.selected.get())
            {
                app.selected.set(index);
                app.pages.turn_to_puzzle(index);
                app.refresh_controls();
            }
        });
        let app = self.clone();
        list.connect_row_activated(move |_, row| app.pages.turn_to_puzzle(row.index() as usize));
        let app = self.clone();
        self.pages
            .turned
            .connect(move |()| app.select_puzzle_in_view());

        let keys = gtk4::ShortcutController::new();
        let remove = gtk4::NamedAction::new("win.remove");
        keys.add_shortcut(gtk4::Shortcut::new(
            gtk4::ShortcutTrigger::parse_string("Delete"),
            Some(remove),
        ));
        list.add_controller(keys);

        let source = gtk4::DragSource::builder()
            .actions(gdk::DragAction::MOVE)
            .build();
        source.connect_prepare(glib::clone!(
            #[strong]
            list,
            move |source, _, y| {
                let row = list.row_at_y(y as i32)?;
                source.set_icon(Some(&gtk4::WidgetPaintable::new(Some(&row))), 0, 0);
                Some(gdk::ContentProvider::for_value(&row.index().to_value()))
            }
        ));
        list.add_controller(source);
        let (target, app) = (
            gtk4::DropTarget::new(i32::static_type(), gdk::DragAction::MOVE),
            self.clone(),
        );
        target.connect_drop(move |_, value, _, y| {
            let to = app
                .puzzle_list()
                .row_at_y(y as i32)
                .map_or(usize::MAX, |row| row.index() as usize);
            value
                .get::<i32>()
                .map(|from| app.move_puzzle(from as usize, to))
                .is_ok()
        });
        list.add_controller(target);
    }

    fn select_puzzle_in_view(&self) {
        // Until the new pages come, the old ones may be in another order than the list.
        if self.screen.get() != Screen::Puzzles || self.turns_to_selected.get() {
            return;
        }
        let (list, selected) = (self.puzzle_list(), self.selected.get());
        let in_view = self.pages.puzzle_in_view(selected);
        let other = in_view.filter(|&index| index != selected);
        let Some(row) = other.and_then(|index| list.row_at_index(index as i32)) else {
            return;
        };
        self.selected.set(row.index() as usize);
        list.select_row(Some(&row));
        if let Some((down, bounds)) = list.adjustment().zip(row.compute_bounds(&list)) {
            down.clamp_page(bounds.y().into(), (bounds.y() + bounds.height()).into());
        }
        self.refresh_controls();
    }

    pub(crate) fn selected_puzzle(&self) -> Option<OpenPuzzle> {
        self.puzzles.borrow().get(self.selected.get()).cloned()
    }

    /// Adds those that are not there already, and shows the first.
    pub(super) fn add_puzzles(self: &Rc<Self>, added: Vec<OpenPuzzle>) {
        let real = |open: &OpenPuzzle| open.path().and_then(|path| path.canonicalize().ok());
        let mut puzzles = self.puzzles.take();
        let mut paths: Vec<_> = puzzles.iter().map(real).collect();
        for (count, open) in added.into_iter().enumerate() {
            let path = real(&open);
            let index = paths
                .iter()
                .position(|other| path.is_some() && *other == path);
            if count == 0 {
                self.selected.set(index.unwrap_or(puzzles.len()));
            }
            if index.is_none() {
                paths.push(path);
                puzzles.push(open);
            }
        }
        self.puzzles.replace(puzzles);
        self.turns_to_selected.set(true);
        self.show_puzzle_list();
        self.show(Screen::Puzzles);
    }

    pub(crate) fn move_selected(self: &Rc<Self>, by: isize) {
        let from = self.selected.get();
        self.move_puzzle(from, from.saturating_add_signed(by));
    }

    fn move_puzzle(self: &Rc<Self>, from: usize, to: usize) {
        let mut puzzles = self.puzzles.take();
        if from < puzzles.len() {
            let moved = puzzles.remove(from);
            self.selected.set(to.min(puzzles.len()));
            puzzles.insert(self.selected.get(), moved);
        }
        self.puzzles.replace(puzzles);
        self.turns_to_selected.set(true);
        self.show_puzzle_list();
        self.refresh();
    }

    pub(crate) async fn remove_selected(self: Rc<Self>) {
        let Some(removed) = self.selected_puzzle() else {
            return;
        };
        if !self.may_lose_puzzle(&removed).await {
            return;
        }
        self.puzzles
            .borrow_mut()
            .retain(|open| open.id != removed.id);
        let count = self.puzzles.borrow().len();
        self.selected
            .update(|index| index.min(count.saturating_sub(1)));
        self.turns_to_selected.set(true);
        self.show_puzzle_list();
        match count {
            0 => self.show(Screen::Start),
            _ => self.refresh(),
        }
    }

    pub(crate) fn show_puzzle_list(&self) {
        let row = |open: &OpenPuzzle| {
            let size = format!("{} × {}", open.puzzle.cols(), open.puzzle.rows());
            match (open.title(), open.path()) {
                _ if open.is_unsaved => (open.name(), format!("{size}, not saved")),
                ("", _) | (_, None) => (open.name(), size),
                (title, Some(_)) => (title.replace('\n', " "), format!("{size}, {}", open.name())),
            }
        };
        let (list, files) = (
            self.puzzle_list(),
            Vec::from_iter(self.puzzles.borrow().iter().map(row)),
        );
        let (had_focus, selected) = (list.focus_child().is_some(), self.selected.get());
        // Otherwise the keyboard, and the selection with it, would go to each row that is left.
        if had_focus {
            GtkWindowExt::set_focus(&self.window, gtk4::Widget::NONE);
        }
        if let Some(row) = fill_files(&list, &files).get(selected) {
            list.select_row(Some(row));
            if had_focus {
                row.grab_focus();
            }
        }
    }
}
