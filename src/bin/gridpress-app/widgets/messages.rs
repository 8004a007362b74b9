//! What is wrong with the pages, in a bar under them, and what has just happened, in one that floats.
//! Neither moves any control.

use std::path::Path;

use gridpress::Error;
use gtk4::prelude::*;

use super::parts::{Parts, capitalized};
use crate::model::names;

const MOST_LINES: usize = 100;

pub struct MessageBars(Parts);

impl MessageBars {
    pub fn new(parts: &Parts) -> Self {
        let area = parts.widget("notice-area");
        (parts.get::<gtk4::Button>("dismiss")).connect_clicked(move |_| area.set_visible(false));
        Self(parts.clone())
    }

    /// These stay for as long as they are true.
    pub fn show_problems(&self, errors: &[Error], warnings: &[String]) {
        let warnings = warnings.iter().map(|warning| format!("Warning: {warning}"));
        let lines = errors.iter().map(worded).chain(warnings).collect();
        let kind = if errors.is_empty() {
            "warned"
        } else {
            "failed"
        };
        self.show("problem-area", "problems", lines, kind);
        self.dismiss_repeated_notice();
    }

    /// Says what was done, with any warnings about it.
    pub fn tell(&self, done: &str, warnings: &[String]) {
        let warnings = warnings.iter().map(|warning| format!("Warning: {warning}"));
        let lines = std::iter::once(done.to_owned()).chain(warnings).collect();
        self.show_notice(lines, "done");
    }

    /// Says what was done, beside an Undo button.
    pub fn offer_undo(&self, done: &str) {
        self.tell(done, &[]);
        let button = self.0.widget("undo-notice");
        button.set_visible(true);
        // A text field that kept the keyboard would take Ctrl+Z for itself.
        button.grab_focus();
    }

    /// Says something that is neither a success nor a failure.
    pub fn note(&self, text: &str) {
        self.show_notice(vec![text.into()], "warned");
    }

    /// Says what could not be done. With no errors, the last notice goes away.
    pub fn fail(&self, errors: &[Error]) {
        self.show_notice(errors.iter().map(worded).collect(), "failed");
    }

    pub fn dismiss(&self) {
        self.fail(&[]);
    }

    fn show_notice(&self, lines: Vec<String>, kind: &str) {
        self.0.widget("undo-notice").set_visible(false);
        self.show("notice-area", "notice", lines, kind);
        self.dismiss_repeated_notice();
    }

    /// Printing or exporting fails for the reason that the pages do, and once is enough to say it.
    fn dismiss_repeated_notice(&self) {
        let [problems, notice] =
            ["problems", "notice"].map(|id| self.0.get::<gtk4::Label>(id).text());
        if problems.lines().any(|problem| problem == notice) {
            self.0.widget("notice-area").set_visible(false);
        }
    }

    fn show(&self, area: &str, label: &str, mut lines: Vec<String>, kind: &str) {
        if lines.len() > MOST_LINES {
            let more = lines.split_off(MOST_LINES).len();
            lines.push(format!("and {more} more"));
        }
        self.0.set_label(label, &lines.join("\n"));
        let area = self.0.widget(area);
        area.set_visible(!lines.is_empty());
        area.set_css_classes(&["message", kind]);
    }
}

/// An error in sentences, with its file's name but not the whole path.
pub fn worded(error: &Error) -> String {
    let file = error.file().map(|file| names::quoted(&[Path::new(file)]));
    let place: Vec<&str> = file.as_deref().into_iter().chain(error.place()).collect();
    let cause = match place.is_empty() {
        true => capitalized(error.message()),
        false => format!("{}: {}", place.join(", "), error.message()),
    };
    match error.hint() {
        Some(hint) => format!("{cause}. {}.", capitalized(hint)),
        None => format!("{cause}."),
    }
}
