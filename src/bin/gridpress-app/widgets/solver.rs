//! Solving on screen: the grid, the lists of clues that follow its cursor, and undo.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;

use gridpress::gui::PuzzleView;
use gridpress::{Clue, ClueGroup, ClueId, Marks, Puzzle};
use gtk4::glib::clone;
use gtk4::prelude::*;

use super::parts::{Listener, Parts, label_factory};
use super::screen_reader::{name_rows, set_name};
use crate::model::progress::{self, LetterChange};

const MOST_UNDONE: usize = 1000;

#[derive(Default)]
struct History {
    past: Vec<Marks>,
    present: Marks,
    future: Vec<Marks>,
}

pub struct SolvingView {
    parts: Parts,
    pub grid: PuzzleView,
    clue_pane: gtk4::Box,
    /// The grid gives only a copy of its own, which is too slow for each key.
    puzzle: RefCell<Option<Arc<Puzzle>>>,
    lists: RefCell<Vec<(gtk4::ListView, gtk4::SingleSelection)>>,
    history: RefCell<History>,
    pub changed: Listener<LetterChange>,
}

impl SolvingView {
    pub fn new(parts: &Parts) -> Rc<Self> {
        let grid: PuzzleView = parts.get("grid");
        grid.bind_property("clue-text", &parts.widget("current-clue"), "label")
            .build();
        parts
            .widget("pencil")
            .bind_property("active", &grid, "pencil")
            .bidirectional()
            .build();
        let view = Rc::new(Self {
            parts: parts.clone(),
            grid,
            clue_pane: parts.get("clue-pane"),
            puzzle: RefCell::default(),
            lists: RefCell::default(),
            history: RefCell::default(),
            changed: Listener::default(),
        });
        view.grid.connect_changed(clone!(
            #[strong]
            view,
            move |_| view.record()
        ));
        view.grid.connect_cursor_moved(clone!(
            #[strong]
            view,
            move |_| {
                view.record();
                view.follow_cursor();
            }
        ));
        view
    }

    fn puzzle(&self) -> Option<Arc<Puzzle>> {
        self.puzzle.borrow().clone()
    }

    /// Shows a puzzle with the letters that were kept for it. Until its grid has been laid out,
    /// or if the future is dropped, the last puzzle stays. Another version of the same grid keeps
    /// the cursor and what can be undone, unless another window has changed its letters.
    pub async fn load(&self, puzzle: Puzzle) {
        // The grid reports the new puzzle's letters, which must not be kept as the last one's.
        let mut loading = pin!(self.grid.load_puzzle(puzzle.clone()));
        poll_fn(|context| self.unrecorded(|| loading.as_mut().poll(context))).await;
        let puzzle = Arc::new(puzzle);
        let last = self.puzzle.replace(Some(puzzle.clone()));
        self.show_texts(&puzzle);
        while let Some(list) = self.clue_pane.first_child() {
            self.clue_pane.remove(&list);
        }
        let groups = puzzle.clue_groups().iter().enumerate();
        self.lists.replace(
            groups
                .map(|(index, group)| self.add_list(index, group))
                .collect(),
        );
        let (kept, present) = (
            progress::load(&puzzle),
            self.history.borrow().present.clone(),
        );
        if last.is_some_and(|last| progress::is_shared(&last, &puzzle))
            && kept == present.clone().letters_only()
        {
            self.unrecorded(|| self.grid.set_marks(present));
        } else {
            self.unrecorded(|| {
                self.grid.set_marks(kept);
                (puzzle.clue_ids().next()).inspect(|&first| self.grid.select_clue(first));
            });
            self.history.replace(History {
                present: self.grid.marks(),
                ..History::default()
            });
        }
        self.follow_cursor();
    }

    /// Changes the grid in a way that is neither saved nor a step to undo.
    fn unrecorded<T>(&self, change: impl FnOnce() -> T) -> T {
        let history = self.history.take();
        let outcome = self.changed.muted(change);
        self.history.replace(history);
        outcome
    }

    fn show_texts(&self, puzzle: &Puzzle) {
        let texts = [
            ("puzzle-title", puzzle.title()),
            ("puzzle-author", puzzle.author()),
            ("puzzle-notes", puzzle.notes()),
        ];
        for (id, text) in texts {
            self.parts.set_label(id, text);
            self.parts.widget(id).set_visible(!text.is_empty());
        }
        let has_text = texts.iter().any(|(_, text)| !text.is_empty());
        self.parts.widget("about-puzzle").set_visible(has_text);
    }

    pub fn has_clues(&self) -> bool {
        self.puzzle()
            .is_some_and(|puzzle| puzzle.clue_ids().next().is_some())
    }

    pub fn can_undo(&self) -> bool {
        !self.history.borrow().past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.borrow().future.is_empty()
    }

    /// Undoes a change, or redoes one.
    pub fn step(&self, is_back: bool) {
        let (before, after) = {
            let History {
                past,
                present,
                future,
            } = &mut *self.history.borrow_mut();
            let (from, to) = if is_back {
                (past, future)
            } else {
                (future, past)
            };
            let Some(marks) = from.pop() else { return };
            let before = std::mem::replace(present, marks.clone());
            to.push(before.clone());
            (before, marks)
        };
        self.grid.set_marks(after.clone());
        self.follow_cursor();
        self.report(before, after);
    }

    fn report(&self, before: Marks, after: Marks) {
        if let Some(puzzle) = self.puzzle() {
            self.changed.tell(LetterChange {
                puzzle,
                before,
                after,
            });
        }
    }

    /// Changes the letters in one step that can be undone.
    pub fn change<T>(&self, change: impl FnOnce(&mut Marks, &Puzzle) -> T) -> Option<T> {
        let mut marks = self.grid.marks();
        let outcome = change(&mut marks, self.puzzle.borrow().as_ref()?);
        self.grid.set_marks(marks);
        self.record();
        self.grid.grab_focus();
        Some(outcome)
    }

    /// Moving the cursor is no step of its own, but undo goes back to where the cursor last was.
    fn record(&self) {
        let marks = self.grid.marks();
        let mut history = self.history.borrow_mut();
        let before = std::mem::replace(&mut history.present, marks.clone());
        if before.clone().letters_only() != marks.clone().letters_only() {
            if history.past.len() == MOST_UNDONE {
                history.past.remove(0);
            }
            history.past.push(before.clone());
            history.future.clear();
            drop(history);
            self.report(before, marks);
        }
    }

    /// Selects the cursor's clue, and scrolls the other lists to the clues that cross it.
    fn follow_cursor(&self) {
        let (clue, cursor) = (self.grid.clue(), self.grid.marks().cursor());
        let here = (self.puzzle.borrow().as_ref().zip(cursor))
            .map(|(puzzle, (row, col))| puzzle.clues_at(row, col));
        let here: Vec<ClueId> = clue.into_iter().chain(here.unwrap_or_default()).collect();
        for (group, (list, selection)) in self.lists.borrow().iter().enumerate() {
            let own = clue.filter(|clue| clue.group() == group);
            selection
                .set_selected(own.map_or(gtk4::INVALID_LIST_POSITION, |clue| clue.index() as u32));
            if let Some(shown) = here.iter().find(|clue| clue.group() == group) {
                let position = (shown.index() as u32).to_variant();
                let _ = list.activate_action("list.scroll-to-item", Some(&position));
            }
        }
    }

    fn add_list(&self, index: usize, group: &ClueGroup) -> (gtk4::ListView, gtk4::SingleSelection) {
        let parts = Parts::new(include_str!("../ui/clue_list.ui"));
        parts.set_label("heading", group.heading());
        let (list, selection): (gtk4::ListView, gtk4::SingleSelection) =
            (parts.get("list"), parts.get("selection"));
        selection.set_model(Some(
            &group.clues().iter().map(line).collect::<gtk4::StringList>(),
        ));
        let factory = label_factory(|| {
            let label = gtk4::Label::builder()
                .xalign(0.0)
                .max_width_chars(20)
                .css_classes(["clue"]);
            label
                .wrap(true)
                .wrap_mode(gtk4::pango::WrapMode::WordChar)
                .build()
        });
        name_rows(&factory);
        list.set_factory(Some(&factory));
        set_name(&list, &format!("{} clues", group.heading()));
        let grid = self.grid.clone();
        selection.connect_selected_notify(move |selection| {
            let clue = ClueId::new(index, selection.selected() as usize);
            if selection.selected_item().is_some() && grid.clue() != Some(clue) {
                grid.select_clue(clue);
            }
        });
        // After a click or Enter, typing goes into the grid.
        let (grid, click) = (self.grid.clone(), gtk4::GestureClick::new());
        list.connect_activate(clone!(
            #[strong]
            grid,
            move |_, _| _ = grid.grab_focus()
        ));
        click.set_propagation_phase(gtk4::PropagationPhase::Capture);
        click.connect_released(move |_, _, _, _| {
            let grid = grid.clone();
            gtk4::glib::idle_add_local_once(move || _ = grid.grab_focus());
        });
        list.add_controller(click);
        self.clue_pane.append(&parts.widget("group"));
        (list, selection)
    }
}

fn line(clue: &Clue) -> String {
    let label = clue
        .label()
        .map_or(String::new(), |label| format!("{label}  "));
    match clue.enumeration().map(|lengths| format!("({lengths})")) {
        Some(lengths) if !clue.text().ends_with(&lengths) => {
            format!("{label}{} {lengths}", clue.text())
        }
        _ => format!("{label}{}", clue.text()),
    }
}
