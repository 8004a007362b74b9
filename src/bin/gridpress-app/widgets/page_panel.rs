//! The side panel of page options. A control's id in `page_panel.ui` is its key in `PageChoices`.

use std::cell::RefCell;
use std::rc::Rc;

use gridpress::internal::{PageOption, ValueKind};
use gtk4::glib::{self, clone};
use gtk4::prelude::*;

use super::parts::{Listener, Parts, capitalized, fill_list, label_factory};
use crate::model::choices::{CUSTOM_PAPER, PAPERS, PageChoices};

/// These belong to one puzzle, and so are no page choices.
const TEXTS: [&str; 2] = ["title", "author"];

#[rustfmt::skip]
const LANGUAGES: [(&str, &str); 14] = [
    ("ar", "Arabic"), ("zh", "Chinese"), ("nl", "Dutch"), ("en", "English"), ("fr", "French"),
    ("de", "German"), ("he", "Hebrew"), ("it", "Italian"), ("ja", "Japanese"), ("ko", "Korean"),
    ("pl", "Polish"), ("pt", "Portuguese"), ("ru", "Russian"), ("es", "Spanish"),
];

/// A value, and what the user sees for it.
type ListItem = (String, String);

pub struct PagePanel {
    parts: Parts,
    /// Each drop-down's key, with its values.
    lists: Vec<(&'static str, RefCell<Vec<String>>)>,
    /// What it was last set to, for the choices that have no control.
    given: RefCell<PageChoices>,
    /// Hears the key of a page choice.
    pub changed: Listener<&'static str>,
    /// Hears `title` or `author`, with the new text.
    pub edited: Listener<(&'static str, String)>,
}

impl PagePanel {
    pub fn new(parts: &Parts, choices: &PageChoices) -> Rc<Self> {
        let mut lists = Vec::new();
        for (key, items) in offers(parts) {
            let (values, labels): (Vec<_>, Vec<_>) = items.into_iter().unzip();
            let list: gtk4::DropDown = parts.get(key);
            if key.ends_with("font") {
                make_searchable(&list);
            }
            fill_list(&list, labels);
            lists.push((key, RefCell::new(values)));
        }
        let panel = Rc::new(Self {
            parts: parts.clone(),
            lists,
            given: RefCell::default(),
            changed: Listener::default(),
            edited: Listener::default(),
        });
        panel.set_choices(choices);
        let watch = |key: &'static str, property| {
            parts.widget(key).connect_notify_local(
                Some(property),
                clone!(
                    #[strong]
                    panel,
                    move |_, _| panel.changed.tell(key)
                ),
            );
        };
        panel
            .lists
            .iter()
            .for_each(|list| watch(list.0, "selected"));
        switches().for_each(|key| watch(key, "active"));
        watch("custom-paper", "text");
        let contact = parts.get::<gtk4::TextView>("contact").buffer();

        contact.connect_changed(clone!(
            #[strong]
            panel,
            move |_| panel.changed.tell("contact")
        ));
        for key in TEXTS {
            parts.get::<gtk4::Entry>(key).connect_changed(clone!(
                #[strong]
                panel,
                move |entry| {
                    panel.edited.tell((key, entry.text().into()));
                }
            ));
        }
        panel
    }

    pub fn choices(&self) -> PageChoices {
        let mut choices = self.given.borrow().clone();
        for (key, values) in &self.lists {
            let values = values.borrow();
            let index = self.parts.get::<gtk4::DropDown>(key).selected() as usize;
            choices.set(key, values.get(index).unwrap_or(&values[0]));
        }
        for key in switches() {
            choices.set_on(key, self.parts.get::<gtk4::Switch>(key).is_active());
        }
        choices.set(
            "custom-paper",
            self.parts.get::<gtk4::Entry>("custom-paper").text(),
        );
        let contact = self.parts.get::<gtk4::TextView>("contact").buffer();
        choices.set("contact", contact.property::<String>("text"));
        choices
    }

    pub fn show_texts(&self, title: &str, author: &str) {
        self.edited.muted(|| {
            self.parts.set_entry("title", title);
            self.parts.set_entry("author", author);
        });
    }

    /// Hides the options that would do nothing. A worksheet has its title and word bank by its table.
    pub fn show_rows(&self, is_worksheet: bool, is_quilt: bool, is_book: bool) {
        let (choices, is_puzzle) = (self.choices(), !is_worksheet && !is_quilt);
        let is_manuscript = is_puzzle && choices.get("layout") == Some("manuscript");
        for (keys, is_shown) in [
            (
                &["layout", "title", "word-bank", "numbering", "anonymous"][..],
                is_puzzle,
            ),
            (&["worksheet-layout"], is_worksheet),
            (&["book"], is_book),
            (&["duplex", "dpi", "language"], !is_book),
            (&["progress"], is_puzzle && !is_book),
            (
                &["no-name-date"],
                is_worksheet || choices.get("layout") == Some("worksheet"),
            ),
            (&["grid-position"], !is_quilt),
            (&["contact"], is_manuscript),
            (
                &["custom-paper"],
                choices.get("paper") == Some(CUSTOM_PAPER),
            ),
        ] {
            for key in keys {
                self.parts
                    .widget(&format!("{key}-row"))
                    .set_visible(is_shown);
            }
        }
        self.parts.widget("puzzle-choices").set_visible(!is_quilt);
    }

    /// Sets every control, as something that the user has not chosen.
    pub fn set_choices(&self, choices: &PageChoices) {
        self.given.replace(choices.clone());
        self.lists
            .iter()
            .for_each(|(key, _)| self.select(key, choices.get(key).unwrap_or("")));
        self.changed.muted(|| {
            switches().for_each(|key| {
                self.parts
                    .get::<gtk4::Switch>(key)
                    .set_active(choices.is_on(key))
            });
            self.parts
                .set_entry("custom-paper", choices.get("custom-paper").unwrap_or(""));
            self.parts
                .get::<gtk4::TextView>("contact")
                .buffer()
                .set_text(choices.get("contact").unwrap_or(""));
        });
    }

    /// The same for one drop-down. A flag or a file may give a value that is not on offer.
    pub fn select(&self, key: &str, value: &str) {
        let Some((_, values)) = self.lists.iter().find(|list| list.0 == key) else {
            return;
        };
        let list: gtk4::DropDown = self.parts.get(key);
        let known = values
            .borrow()
            .iter()
            .position(|known| known == value || value.is_empty());
        let place = known.unwrap_or_else(|| {
            list.model()
                .and_downcast::<gtk4::StringList>()
                .inspect(|labels| labels.append(&label(key, value)));
            values.borrow_mut().push(value.into());
            values.borrow().len() - 1
        });
        self.changed.muted(|| list.set_selected(place as u32));
    }

    /// Flips a switch, and leaves the keyboard where it is.
    pub fn flip(&self, key: &str) {
        let switch: gtk4::Switch = self.parts.get(key);
        switch.set_active(!switch.is_active());
    }

    /// Opens a drop-down, once the panel is on the screen.
    pub fn drop_down(&self, key: &str) {
        let list = self.parts.widget(key);
        let open = |list: &gtk4::Widget| {
            let is_placed = list.is_mapped() && list.width() > 0;
            if let Some(button) = list
                .first_child()
                .and_downcast::<gtk4::ToggleButton>()
                .filter(|_| is_placed)
            {
                button.grab_focus();
                button.set_active(true);
            }
            glib::ControlFlow::from(!is_placed)
        };
        if list.is_visible() && open(&list).is_continue() {
            list.add_tick_callback(move |list, _| open(list));
        }
    }
}

fn switches() -> impl Iterator<Item = &'static str> {
    let is_switch = |option: &&PageOption| matches!(option.kind, ValueKind::Switch);
    PageOption::ALL
        .iter()
        .filter(is_switch)
        .map(|option| option.name)
}

/// The names that an option takes. An empty one is automatic.
fn names(key: &str) -> Vec<&'static str> {
    let choices = PageOption::ALL.iter().flat_map(|option| match option.kind {
        ValueKind::Name(_, choices) if option.name == key => choices(),
        _ => Vec::new(),
    });
    let names = choices
        .map(|choice| choice.name)
        .filter(|&name| name != "auto");
    [""].into_iter().chain(names).collect()
}

fn offers(parts: &Parts) -> Vec<(&'static str, Vec<ListItem>)> {
    let plain = |key: &'static str, values: &[&str]| {
        (
            key,
            values
                .iter()
                .map(|&value| (value.to_owned(), label(key, value)))
                .collect(),
        )
    };
    let families = parts.widget("window").pango_context().list_families();
    let mut fonts: Vec<String> = families.iter().map(|family| family.name().into()).collect();
    fonts.sort_by_key(|name| name.to_lowercase());
    let fonts: Vec<&str> = [""]
        .into_iter()
        .chain(fonts.iter().map(String::as_str))
        .collect();
    vec![
        plain("layout", &names("layout")),
        plain("worksheet-layout", &names("layout")),
        plain("paper", &[&PAPERS[..], &[CUSTOM_PAPER]].concat()),
        plain(
            "margin",
            &["", "0", "18", "27", "36", "54", "72", "90", "108"],
        ),
        plain("per-page", &["1", "2", "4", "6"]),
        plain(
            "clue-size",
            &[
                "", "7", "8", "9", "10", "11", "12", "13", "14", "16", "18", "20", "24", "28", "36",
            ],
        ),
        plain("clue-font", &fonts),
        plain("heading-font", &fonts),
        plain("grid-font", &fonts),
        plain(
            "square-size",
            &["", "14", "16", "18", "20", "22", "24", "28", "32", "36"],
        ),
        plain("columns", &["", "1", "2", "3", "4", "5", "6"]),
        plain(
            "language",
            &[&[""][..], &LANGUAGES.map(|(tag, _)| tag)].concat(),
        ),
        plain("dpi", &["150", "72", "300", "600"]),
        plain("solution", &names("solution")[1..]),
        plain("grid-position", &names("grid-position")),
        plain("numbering", &names("numbering")),
    ]
}

fn label(key: &str, value: &str) -> String {
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    match (key, value.parse::<f64>()) {
        _ if value.is_empty() => "Automatic".into(),
        ("margin", Ok(points)) => format!(
            "{} in, {:.0} mm",
            rounded(points / 72.0),
            points / 72.0 * 25.4
        ),
        ("clue-size" | "square-size", Ok(points)) => format!("{} pt", rounded(points)),
        ("dpi", _) => format!("{value} dpi"),
        ("solution", _) if value == "page" => "After puzzle".into(),
        ("solution", _) if value == "end" => "At the end".into(),
        ("solution", _) if value == "corner" => "In a corner".into(),
        ("solution", _) if value == "previous" => "With the next".into(),
        ("numbering", _) if value == "standard" => "Starts of words".into(),
        ("numbering", _) if value == "edge" => "Every edge".into(),
        ("clue-font" | "heading-font" | "grid-font", _) => value.into(),
        ("language", _) => LANGUAGES
            .iter()
            .find(|(tag, _)| *tag == value)
            .map_or(value, |(_, name)| name)
            .into(),
        _ => capitalized(&value.replace('-', " ")),
    }
}

/// Also keeps a long name from widening the panel.
fn make_searchable(list: &gtk4::DropDown) {
    let text = gtk4::PropertyExpression::new(
        gtk4::StringObject::static_type(),
        gtk4::Expression::NONE,
        "string",
    );
    list.set_expression(Some(text));
    list.set_enable_search(true);
    list.set_list_factory(Some(&label_factory(|| {
        gtk4::Label::builder().xalign(0.0).build()
    })));
    list.set_factory(Some(&label_factory(|| {
        let label = gtk4::Label::builder().xalign(0.0).max_width_chars(10);
        label.ellipsize(gtk4::pango::EllipsizeMode::End).build()
    })));
}
