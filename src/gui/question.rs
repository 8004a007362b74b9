//! A question that must be answered before something is lost.

use gtk4::ResponseType;
use gtk4::prelude::*;

use super::accessible::describe;

/// Asks a question, and returns the place of the answer among `answers`, or `None` for Cancel.
/// The first answer loses something. A second is the safe one, and the default.
pub async fn ask(
    parent: Option<&gtk4::Window>,
    title: &str,
    question: &str,
    detail: &str,
    answers: &[&str],
) -> Option<u16> {
    let dialog = gtk4::Dialog::builder()
        .title(title)
        .modal(true)
        .resizable(false)
        .default_width(360)
        .build();
    dialog.set_transient_for(parent);
    // The question is the heading, and a title bar would only repeat it.
    dialog.set_titlebar(Some(&gtk4::Box::builder().visible(false).build()));
    let column = gtk4::Box::builder()
        .orientation(gtk4::Orientation::Vertical)
        .spacing(12);
    let column = column
        .margin_top(24)
        .margin_bottom(18)
        .margin_start(18)
        .margin_end(18)
        .build();
    for (text, classes) in [(question, &["title-3"][..]), (detail, &[])] {
        let label = gtk4::Label::builder()
            .label(text)
            .css_classes(classes)
            .justify(gtk4::Justification::Center);
        column.append(
            &label
                .wrap(true)
                .wrap_mode(gtk4::pango::WrapMode::WordChar)
                .max_width_chars(36)
                .build(),
        );
    }
    let buttons = gtk4::Box::builder()
        .spacing(8)
        .homogeneous(true)
        .margin_top(8)
        .build();
    column.append(&buttons);
    dialog.content_area().append(&column);

    let others = (0..)
        .zip(answers)
        .map(|(index, answer)| (*answer, ResponseType::Other(index)));
    for (label, response) in [("_Cancel", ResponseType::Cancel)]
        .into_iter()
        .chain(others)
    {
        let (button, answered) = (gtk4::Button::with_mnemonic(label), dialog.downgrade());
        button.connect_clicked(move |_| {
            answered
                .upgrade()
                .iter()
                .for_each(|dialog| dialog.response(response))
        });
        // GTK would add this name to the button's text.
        describe(&button, "", "");
        buttons.append(&button);
        match response {
            ResponseType::Other(0) => button.add_css_class("destructive-action"),
            _ => GtkWindowExt::set_focus(&dialog, Some(&button)),
        }
        if let ResponseType::Other(1..) = response {
            button.add_css_class("suggested-action");
        }
    }
    let response = dialog.run_future().await;
    dialog.destroy();
    match response {
        ResponseType::Other(index) => Some(index),
        _ => None,
    }
}
