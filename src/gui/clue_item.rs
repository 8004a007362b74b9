//! A clue as an item of a `GListModel`.

use std::cell::{Cell, RefCell};

use gtk4::prelude::*;
use gtk4::subclass::prelude::*;
use gtk4::{gdk, glib};

use crate::puzzle::{ClueId, Puzzle};
use crate::solve::BoardClue;

pub use flags::ClueState;

#[allow(missing_docs, reason = "the macro drops them")]
mod flags {
    use gtk4::glib;

    #[glib::flags(name = "GridpressClueState")]
    pub enum ClueState {
        SELECTED = 1,
        CROSSING = 2,
        NAMED = 4,
        FINISHED = 8,
    }
}

impl Default for ClueState {
    fn default() -> Self {
        Self::empty()
    }
}

glib::wrapper! {
    /// One of a [`PuzzleView`](super::PuzzleView)'s `clues`. Its class is `GridpressClue`.
    pub struct ClueItem(ObjectSubclass<ItemState>);
}

#[derive(Default, glib::Properties)]
#[properties(wrapper_type = ClueItem)]
pub struct ItemState {
    /// Its place among all the clues of its puzzle, from 0.
    #[property(get)]
    index: Cell<u32>,
    /// That of its list, such as `Across`.
    #[property(get)]
    heading: RefCell<String>,
    /// Its number or letter. It is empty if the solver must find the clue's place.
    #[property(get)]
    label: RefCell<String>,
    /// The clue as it prints, with its enumeration, in plain text.
    #[property(get)]
    text: RefCell<String>,
    /// The same in Pango markup, with its italics and other styles.
    #[property(get)]
    markup: RefCell<String>,
    /// Its word lengths without brackets, or an empty string.
    #[property(get)]
    enumeration: RefCell<String>,
    /// The picture that is part of the clue.
    #[property(get, nullable)]
    picture: RefCell<Option<gdk::Texture>>,
    /// Whether it is the `SELECTED` clue, one `CROSSING` at the cursor, one `NAMED` by the selected clue, and `FINISHED`.
    #[property(get)]
    state: Cell<ClueState>,
    id: Cell<(usize, usize)>,
    list: Cell<usize>,
}

#[glib::object_subclass]
impl ObjectSubclass for ItemState {
    const NAME: &str = "GridpressClue";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = ClueItem;
}

#[glib::derived_properties]
impl ObjectImpl for ItemState {}

impl ClueItem {
    pub(super) fn new(puzzle: &Puzzle, clue: &BoardClue, list: usize) -> Self {
        let item: Self = glib::Object::new();
        let (state, id, own) = (item.imp(), clue.id, puzzle.clue(clue.id));
        let earlier = puzzle.clue_groups()[..id.group()]
            .iter()
            .map(|group| group.clues().len());
        state
            .index
            .set((earlier.sum::<usize>() + id.index()) as u32);
        state.id.set((id.group(), id.index()));
        state.list.set(list);
        state.heading.replace(clue.heading.clone());
        state.label.replace(clue.label.clone().unwrap_or_default());
        state.text.replace(clue.text.as_str().into());
        state.markup.replace(clue.text.to_markup());
        state
            .enumeration
            .replace(own.and_then(|own| own.enumeration()).unwrap_or("").into());
        let bytes = own
            .and_then(|own| own.picture())
            .map(|picture| glib::Bytes::from(picture.as_bytes()));
        state
            .picture
            .replace(bytes.and_then(|bytes| gdk::Texture::from_bytes(&bytes).ok()));
        item
    }

    /// Which clue of the puzzle it is.
    pub fn id(&self) -> ClueId {
        let (group, index) = self.imp().id.get();
        ClueId::new(group, index)
    }

    /// The same for all the clues under one heading.
    pub(super) fn list(&self) -> usize {
        self.imp().list.get()
    }

    pub(super) fn set_state(&self, state: ClueState) {
        if self.imp().state.replace(state) != state {
            self.notify_state();
        }
    }
}
