//! A list of rows of text, which can be rewritten without losing the selection or the keyboard.

use std::cell::RefCell;
use std::rc::Rc;

use gtk4::glib::clone;
use gtk4::pango::{EllipsizeMode, WrapMode};
use gtk4::prelude::*;

use super::parts::{Listener, Parts};
use super::screen_reader::set_name;

/// How wide a column is.
#[derive(Clone, Copy)]
pub enum Column {
    Characters(i32),
    /// It takes the room that is left, and cuts its text short.
    Rest,
    /// The same, but it wraps.
    Wrapped,
}

#[derive(Clone, Default, PartialEq)]
pub struct TextRow {
    pub cells: Vec<String>,
    /// A class of `style.css`, or none.
    pub look: &'static str,
}

pub struct TextTable {
    list: gtk4::ListView,
    /// It only gives the list its length.
    model: gtk4::StringList,
    selection: gtk4::SingleSelection,
    rows: RefCell<Vec<TextRow>>,
    /// The rows that have widgets.
    bound: RefCell<Vec<gtk4::ListItem>>,
    pub selected: Listener<usize>,
    /// Hears Enter, or a double click.
    pub activated: Listener<usize>,
}

impl TextTable {
    pub fn new(parts: &Parts, id: &str, columns: &'static [Column]) -> Rc<Self> {
        let model = gtk4::StringList::default();
        let table = Rc::new(Self {
            list: parts.get(id),
            selection: gtk4::SingleSelection::builder()
                .autoselect(false)
                .can_unselect(true)
                .model(&model)
                .build(),
            model,
            rows: RefCell::default(),
            bound: RefCell::default(),
            selected: Listener::default(),
            activated: Listener::default(),
        });
        let factory = gtk4::SignalListItemFactory::new();
        factory.connect_setup(move |_, item| {
            _ = item
                .downcast_ref::<gtk4::ListItem>()
                .inspect(|item| item.set_child(Some(&cells(columns))))
        });
        factory.connect_bind(clone!(
            #[strong]
            table,
            move |_, item| {
                table.bound.borrow_mut().extend(
                    item.downcast_ref()
                        .inspect(|item| table.write(item))
                        .cloned(),
                );
            }
        ));
        factory.connect_unbind(clone!(
            #[strong]
            table,
            move |_, item| table.bound.borrow_mut().retain(|other| other != item)
        ));
        table.list.set_factory(Some(&factory));
        table.list.set_model(Some(&table.selection));
        table.list.connect_activate(clone!(
            #[strong]
            table,
            move |_, row| table.activated.tell(row as usize)
        ));
        table.selection.connect_selected_notify(clone!(
            #[strong]
            table,
            move |_| {
                table
                    .selected_row()
                    .into_iter()
                    .for_each(|row| table.selected.tell(row));
            }
        ));
        table
    }

    /// For rows that lead somewhere, and do nothing by being selected.
    pub fn activates_by_one_click(&self) {
        self.list.set_single_click_activate(true);
    }

    pub fn show(&self, rows: Vec<TextRow>) {
        let (count, before) = (rows.len(), self.rows.replace(rows));
        let kept = count.min(before.len());
        self.selected.muted(|| {
            self.model.splice(
                kept as u32,
                (before.len() - kept) as u32,
                &vec![""; count - kept],
            )
        });
        let is_new = |row: usize| before.get(row) != self.rows.borrow().get(row);
        let bound = self.bound.borrow().clone();
        bound
            .iter()
            .filter(|item| is_new(item.position() as usize))
            .for_each(|item| self.write(item));
    }

    fn write(&self, item: &gtk4::ListItem) {
        let (rows, widget) = (self.rows.borrow(), item.child());
        let Some((row, widget)) = rows.get(item.position() as usize).zip(widget) else {
            return;
        };
        let labels = std::iter::successors(widget.first_child(), WidgetExt::next_sibling);
        for (label, text) in labels
            .flat_map(Cast::downcast::<gtk4::Label>)
            .zip(&row.cells)
        {
            label.set_text(&text.replace('\n', " "));
        }
        widget.set_css_classes(&["table-row", row.look][..1 + usize::from(!row.look.is_empty())]);
        let spoken =
            Vec::from_iter(row.cells.iter().filter(|text| !text.is_empty()).cloned()).join(", ");
        widget.parent().inspect(|row| set_name(row, &spoken));
    }

    pub fn selected_row(&self) -> Option<usize> {
        self.selection
            .selected_item()
            .map(|_| self.selection.selected() as usize)
    }

    /// Selects a row or none, and scrolls to it or to the top.
    pub fn select(&self, row: Option<usize>) {
        self.selected.muted(|| {
            self.selection
                .set_selected(row.map_or(gtk4::INVALID_LIST_POSITION, |row| row as u32))
        });
        if self.model.n_items() > 0 {
            let _ = self.list.activate_action(
                "list.scroll-to-item",
                Some(&(row.unwrap_or(0) as u32).to_variant()),
            );
        }
    }

    /// Takes the keyboard to the selected row, or selects the first.
    pub fn focus(&self) {
        let row = self.selected_row().unwrap_or(0);
        self.selection.set_selected(row as u32);
        let widget = self
            .bound
            .borrow()
            .iter()
            .find(|item| item.position() as usize == row)
            .and_then(|item| item.child()?.parent());
        widget
            .unwrap_or_else(|| self.list.clone().upcast())
            .grab_focus();
    }
}

fn cells(columns: &[Column]) -> gtk4::Box {
    let row = gtk4::Box::new(gtk4::Orientation::Horizontal, 8);
    for column in columns {
        let label = gtk4::Label::builder().xalign(0.0);
        row.append(
            &match *column {
                Column::Characters(width) => label
                    .width_chars(width)
                    .max_width_chars(width)
                    .ellipsize(EllipsizeMode::End),
                Column::Rest => label
                    .hexpand(true)
                    .max_width_chars(1)
                    .ellipsize(EllipsizeMode::End),
                Column::Wrapped => label
                    .hexpand(true)
                    .max_width_chars(20)
                    .wrap(true)
                    .wrap_mode(WrapMode::WordChar),
            }
            .build(),
        );
    }
    row
}
