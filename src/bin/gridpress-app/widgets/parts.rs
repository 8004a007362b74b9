//! The widgets that the `.ui` files describe, and small helps in using them.

use std::cell::{Cell, OnceCell};

use gridpress::gui::{ClueListView, PuzzleView};
pub use gridpress::internal::capitalized;
use gtk4::prelude::*;
use gtk4::{gdk, glib};

use super::screen_reader::{name_buttons_once, name_choices, name_popovers, set_name};

/// The window comes last, since it holds the others.
const WINDOW: [&str; 9] = [
    include_str!("../ui/start.ui"),
    include_str!("../ui/puzzle_list.ui"),
    include_str!("../ui/word_table.ui"),
    include_str!("../ui/page_panel.ui"),
    include_str!("../ui/pages.ui"),
    include_str!("../ui/solver.ui"),
    include_str!("../ui/editor.ui"),
    include_str!("../ui/book.ui"),
    include_str!("../ui/window.ui"),
];

#[derive(Clone)]
pub struct Parts(gtk4::Builder);

impl Parts {
    pub fn new(ui: &str) -> Self {
        Self::of(gtk4::Builder::from_string(ui))
    }

    fn of(builder: gtk4::Builder) -> Self {
        let objects = builder.objects();
        let widgets = objects
            .iter()
            .filter_map(Cast::downcast_ref::<gtk4::Widget>);
        for outermost in widgets.filter(|widget| widget.parent().is_none()) {
            name_buttons_once(outermost);
            name_popovers(outermost);
        }
        Self(builder)
    }

    pub fn of_window() -> Self {
        PuzzleView::ensure_type();
        ClueListView::ensure_type();
        let (builder, style) = (gtk4::Builder::new(), gtk4::CssProvider::new());
        for ui in WINDOW {
            builder
                .add_from_string(ui)
                .expect("the tests load these files");
        }
        style.load_from_data(include_str!("../ui/style.css"));
        if let Some(display) = gdk::Display::default() {
            let priority = gtk4::STYLE_PROVIDER_PRIORITY_APPLICATION;
            gtk4::style_context_add_provider_for_display(&display, &style, priority);
        }
        Self::of(builder)
    }

    pub fn get<T: IsA<glib::Object>>(&self, id: &str) -> T {
        (self.0.object(id)).unwrap_or_else(|| panic!("the .ui files have no {id} of that type"))
    }

    pub fn widget(&self, id: &str) -> gtk4::Widget {
        self.get(id)
    }

    pub fn set_label(&self, id: &str, text: &str) {
        self.get::<gtk4::Label>(id)
            .set_text(&text.replace('\0', ""));
    }

    /// The number in a spin button, even if it is still being typed.
    pub fn spin_value(&self, id: &str) -> usize {
        let spin: gtk4::SpinButton = self.get(id);
        spin.update();
        spin.value() as usize
    }

    /// Changes an entry only if it differs, which leaves the cursor of a user who is typing.
    pub fn set_entry(&self, id: &str, text: &str) {
        let (entry, text) = (self.get::<gtk4::Entry>(id), text.replace('\0', ""));
        if entry.text() != text {
            entry.set_text(&text);
        }
    }
}

/// Tells the app what the user changed, but not what the app itself has just set.
pub struct Listener<T> {
    hear: OnceCell<Box<dyn Fn(T)>>,
    is_muted: Cell<bool>,
}

impl<T> Default for Listener<T> {
    fn default() -> Self {
        Self {
            hear: OnceCell::new(),
            is_muted: Cell::new(false),
        }
    }
}

impl<T> Listener<T> {
    pub fn connect(&self, hear: impl Fn(T) + 'static) {
        self.hear.get_or_init(|| Box::new(hear));
    }

    pub fn tell(&self, change: T) {
        if let Some(hear) = self.hear.get().filter(|_| !self.is_muted.get()) {
            hear(change);
        }
    }

    pub fn is_muted(&self) -> bool {
        self.is_muted.get()
    }

    pub fn muted<R>(&self, set: impl FnOnce() -> R) -> R {
        let was_muted = self.is_muted.replace(true);
        let outcome = set();
        self.is_muted.set(was_muted);
        outcome
    }
}

/// Gives a drop-down its items, and points its label at its button: the drop-down itself ignores
/// a mnemonic before GTK 4.10.
pub fn fill_list(list: &gtk4::DropDown, items: impl IntoIterator<Item = String>) {
    name_choices(list);
    list.set_model(Some(&items.into_iter().collect::<gtk4::StringList>()));
    if let Some(label) = list.prev_sibling().and_downcast::<gtk4::Label>() {
        label.set_mnemonic_widget(list.first_child().as_ref());
    }
}

/// Makes rows that each show a string in the label that `label` makes.
pub fn label_factory(label: fn() -> gtk4::Label) -> gtk4::SignalListItemFactory {
    let factory = gtk4::SignalListItemFactory::new();
    factory.connect_setup(move |_, item| {
        if let Some(item) = item.downcast_ref::<gtk4::ListItem>() {
            let label = label();
            let text = item
                .property_expression("item")
                .chain_property::<gtk4::StringObject>("string");
            text.bind(&label, "label", gtk4::Widget::NONE);
            item.set_child(Some(&label));
        }
    });
    factory
}

/// Replaces a list's rows with ones that each have a name over a detail.
pub fn fill_files(list: &gtk4::ListBox, files: &[(String, String)]) -> Vec<gtk4::ListBoxRow> {
    while let Some(row) = list.row_at_index(0) {
        list.remove(&row);
    }
    let row = |(name, detail): &(String, String)| {
        let parts = Parts::new(include_str!("../ui/file_row.ui"));
        parts.set_label("name", name);
        parts.set_label("detail", detail);
        let row = gtk4::ListBoxRow::builder()
            .child(&parts.widget("row"))
            .build();
        set_name(&row, &format!("{name}, {detail}"));
        list.append(&row);
        row
    };
    files.iter().map(row).collect()
}

/// It is built in, since `cargo install` puts none in the theme.
pub fn icon() -> Option<gdk::Texture> {
    gdk::Texture::from_bytes(&glib::Bytes::from_static(include_bytes!(
        "../../../../data/desktop/gridpress.svg"
    )))
    .ok()
}

#[cfg(test)]
mod tests {
    /// A builder lets a later file's object take the place of an earlier one's, and says nothing.
    #[test]
    fn no_two_objects_of_the_window_have_one_id() {
        let mut seen = std::collections::HashSet::new();
        for rest in super::WINDOW.iter().flat_map(|ui| ui.split(" id=").skip(1)) {
            let id = rest.split('"').nth(1);
            assert!(seen.insert(id), "{id:?}");
        }
    }
}
