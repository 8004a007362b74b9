//! What a screen reader is told of the controls, where GTK 4.8 would say too little or too much.

use gridpress::internal;
use gtk4::prelude::*;

/// Sets what a widget is called.
pub fn set_name(widget: &impl IsA<gtk4::Widget>, name: &str) {
    describe(widget, name, "");
}

/// Sets what a widget is called, and what is said of it after that.
pub fn describe(widget: &impl IsA<gtk4::Widget>, name: &str, description: &str) {
    internal::describe(
        widget,
        &name.replace('\0', ""),
        &description.replace('\0', ""),
    );
}

/// GTK names a button both by its label as written and by the text that it shows, as in
/// "Sol_ve Solve". This clears the first, for each button in `widget`.
pub fn name_buttons_once(widget: &impl IsA<gtk4::Widget>) {
    for button in inside::<gtk4::Button, _>(widget).filter(|button| button.label().is_some()) {
        describe(&button, "", &button.tooltip_text().unwrap_or_default());
    }
}

/// Names the buttons that choose a stack's pages by their text.
pub fn name_tabs(widget: &impl IsA<gtk4::Widget>) {
    for tab in inside::<gtk4::StackSwitcher, _>(widget)
        .flat_map(|tabs| inside::<gtk4::ToggleButton, _>(&tabs))
    {
        inside::<gtk4::Label, _>(&tab).for_each(|label| set_name(&tab, &label.text()));
    }
}

/// Names the parts of the menus and drop-downs in `widget`, which would go by their classes.
pub fn name_popovers(widget: &impl IsA<gtk4::Widget>) {
    for popover in inside::<gtk4::Popover, _>(widget) {
        set_name(&popover, "Menu");
        inside::<gtk4::ListView, _>(&popover).for_each(|items| set_name(&items, "Choices"));
        inside::<gtk4::SearchEntry, _>(&popover).for_each(|entry| set_name(&entry, "Search"));
        inside::<gtk4::ScrolledWindow, _>(&popover).for_each(|frame| frame.set_focusable(false));
    }
}

/// Names each row of a list of strings by its string, and not by its class.
fn name_rows(factory: &gtk4::SignalListItemFactory) {
    factory.connect_bind(|_, item| {
        let item = item.downcast_ref::<gtk4::ListItem>();
        let row = item.and_then(|item| item.child()?.parent());
        let text = item.and_then(|item| item.item().and_downcast::<gtk4::StringObject>());
        if let Some((row, text)) = row.zip(text) {
            set_name(&row, &text.string());
        }
    });
}

/// Names a drop-down's items, and has its button, where the keyboard is, tell which is chosen.
pub fn name_choices(list: &gtk4::DropDown) {
    let factories = [list.factory(), list.list_factory()].into_iter().flatten();
    (factories.filter_map(|factory| factory.downcast().ok()))
        .for_each(|factory| name_rows(&factory));
    list.connect_selected_item_notify(|list| {
        let item = list.selected_item().and_downcast::<gtk4::StringObject>();
        if let Some((button, item)) = list.first_child().zip(item) {
            describe(&button, "", &item.string());
        }
    });
}

/// The widgets of one type in `widget`, at any depth.
fn inside<T: IsA<gtk4::Widget>, W: IsA<gtk4::Widget>>(
    widget: &W,
) -> impl Iterator<Item = T> + use<T, W> {
    let mut pending = vec![widget.clone().upcast::<gtk4::Widget>()];
    let all = std::iter::from_fn(move || {
        let widget = pending.pop()?;
        pending.extend(std::iter::successors(
            widget.first_child(),
            WidgetExt::next_sibling,
        ));
        Some(widget)
    });
    all.filter_map(|widget| widget.downcast().ok())
}
