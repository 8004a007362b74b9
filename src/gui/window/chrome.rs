//! The window itself: its header bar and its place for messages.

use gtk4::prelude::*;

use crate::error::{Error, Warning};

const STYLE: &str = "
    .page-choices { padding: 6px; }
    .page-ground { background: #8a8d91; }
    .page-messages { background: #fdf1c7; color: #3d3000; }
    .page-messages.failed { background: #fbdcdc; color: #6b0d0d; }
    .page-messages label { padding: 6px 12px; }";

/// The widgets that `window.ui` describes.
pub(super) struct Parts(gtk4::Builder);

impl Parts {
    pub fn new() -> Self {
        Self(gtk4::Builder::from_string(include_str!("window.ui")))
    }

    pub fn get<T: IsA<gtk4::glib::Object>>(&self, id: &str) -> T {
        self.0
            .object(id)
            .expect("window.ui has every id that the code asks for")
    }
}

pub(super) struct Chrome {
    pub window: gtk4::Window,
    position: gtk4::Label,
    messages: gtk4::Label,
    message_area: gtk4::ScrolledWindow,
}

impl Chrome {
    pub fn new(parts: &Parts) -> Self {
        let window: gtk4::Window = parts.get("window");
        let style = gtk4::CssProvider::new();
        style.load_from_data(STYLE);
        let priority = gtk4::STYLE_PROVIDER_PRIORITY_APPLICATION;
        gtk4::style_context_add_provider_for_display(
            &WidgetExt::display(&window),
            &style,
            priority,
        );
        Self {
            window,
            position: parts.get("position"),
            messages: parts.get("messages"),
            message_area: parts.get("message-area"),
        }
    }

    pub fn show_position(&self, page: usize, count: usize) {
        self.position.set_text(&format!("{} of {count}", page + 1));
    }

    pub fn show_messages(&self, error: Option<Error>, warnings: &[Warning]) {
        const MOST_SHOWN: usize = 100;
        let mut lines: Vec<String> = error
            .iter()
            .map(|error| format!("Error: {error}"))
            .collect();
        lines.extend(
            warnings
                .iter()
                .take(MOST_SHOWN)
                .map(|warning| format!("Warning: {warning}")),
        );
        if warnings.len() > MOST_SHOWN {
            lines.push(format!("and {} more warnings", warnings.len() - MOST_SHOWN));
        }
        self.messages.set_text(&lines.join("\n"));
        self.message_area.set_visible(!lines.is_empty());
        match error {
            Some(_) => self.message_area.add_css_class("failed"),
            None => self.message_area.remove_css_class("failed"),
        }
    }
}
