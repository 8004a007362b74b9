//! What the user can do, when, and by which keys.

use std::rc::Rc;

use gtk4::prelude::*;
use gtk4::{gdk, gio, glib};

use crate::app::{App, Screen};
use crate::jobs::solve::Revealed;
use crate::widgets::dialogs::Sought;
use crate::widgets::page_list::Zoom;
use crate::widgets::panes::Panes;
use crate::widgets::parts::Parts;

/// An action's name, its keys, its title among the shortcuts, when it works, and what it does.
type Action = (
    &'static str,
    &'static str,
    &'static str,
    fn(&App) -> bool,
    fn(&Rc<App>),
);

/// A text field that has the keyboard takes these for itself.
const YIELDING: [&str; 5] = ["paste", "undo", "redo", "first-page", "last-page"];

#[rustfmt::skip]
const ACTIONS: [(&str, &[Action]); 6] = [
    ("General", &[
        ("open", "<Control>o", "Open", always, |app| app.choose_and_open(Sought::PuzzlesAndLists)),
        ("open-folder", "<Control><Shift>o", "Open a folder", always, |app| app.choose_and_open(Sought::Folder)),
        ("open-sample", "", "", always, |app| app.open_sample()),
        ("new-puzzle", "<Control>n", "New puzzle", always, |app| app.spawn(App::new_puzzle)),
        ("new-worksheet", "<Control><Shift>n", "New worksheet", always, |app| app.spawn(App::new_worksheet)),
        ("save", "<Control>s", "Save", has_work, |app| app.spawn(App::save)),
        ("export", "<Control>e <Control><Shift>s", "Export", has_work, |app| app.spawn(App::export)),
        ("print", "<Control>p", "Print", has_work, |app| app.spawn(App::print)),
        ("undo", "<Control>z", "Undo", can_undo, undo),
        ("reload", "F5 <Control>r", "Reload", has_work, |app| app.spawn(async |app| app.reload(true).await)),
        ("back", "<Alt>Home", "Back", |app| has_work(app) && app.screen.get() != Screen::Quilt, |app| app.go_back()),
        ("show-puzzles", "", "", |app| !app.puzzles.borrow().is_empty(), |app| app.show(Screen::Puzzles)),
        ("show-worksheet", "", "", |app| app.worksheet.borrow().is_some(), |app| app.show(Screen::Worksheet)),
        ("help", "F1", "Help", always, |app| app.present(&Parts::new(include_str!("ui/help.ui")).get("help"))),
        ("shortcuts", "<Control>question", "Keyboard shortcuts", always, |app| app.present(&shortcuts_window())),
        ("about", "", "", always, |app| app.present(&about_window())),
        ("close", "<Control>q <Control>w", "Quit", always, |app| app.window.close()),
    ]),
    ("Pages", &[
        ("previous-page", "Page_Up <Alt>Left", "Previous page", has_pages, |app| app.pages.turn_to(app.pages.page().saturating_sub(1))),
        ("next-page", "Page_Down <Alt>Right", "Next page", has_pages, |app| app.pages.turn_to(app.pages.page() + 1)),
        ("first-page", "<Control>Home", "First page", has_pages, |app| app.pages.turn_to(0)),
        ("last-page", "<Control>End", "Last page", has_pages, |app| app.pages.turn_to(usize::MAX)),
        ("zoom-in", "<Control>plus <Control>equal <Control>KP_Add", "Zoom in", has_pages, |app| app.pages.step_zoom(true)),
        ("zoom-out", "<Control>minus <Control>KP_Subtract", "Zoom out", has_pages, |app| app.pages.step_zoom(false)),
        ("zoom-fit", "<Control>0", "Fit the page", has_pages, |app| app.pages.set_zoom(Zoom::FitPage)),
        ("zoom-actual", "<Control>1", "Actual size", has_pages, |app| app.pages.set_zoom(Zoom::Fixed(1.0))),
        ("zoom-width", "<Control>2", "Fit the width", has_pages, |app| app.pages.set_zoom(Zoom::FitWidth)),
    ]),
    ("Page Options", &[
        ("options", "<Shift>F9", "Go to the options, or hide them", has_pages, |app| app.panes.visit(Panes::OPTIONS)),
        ("layout", "<Alt>l", "Layout", has_pages, |app| app.drop_down(if is_worksheet(app) { "worksheet-layout" } else { "layout" })),
        ("paper", "<Alt>a", "Paper", has_pages, |app| app.drop_down("paper")),
        ("landscape", "<Alt>d", "Landscape", has_pages, |app| app.panel.flip("landscape")),
        ("solution", "<Alt>s", "Solution", has_pages, |app| app.drop_down("solution")),
        ("ink-saver", "<Alt>i", "Ink saver", has_pages, |app| app.panel.flip("ink-saver")),
        ("choose-picture", "", "", has_pages, |app| app.spawn(App::choose_picture)),
        ("clear-picture", "", "", |app| app.edits().picture.is_some(), |app| app.edit(|edits| edits.picture = None)),
    ]),
    ("Sidebar", &[
        ("sidebar", "F9", "Go to the sidebar, or hide it", has_work, |app| app.panes.visit(Panes::SIDEBAR)),
        ("move-up", "<Alt>Up", "Move the puzzle up", |app| is_puzzles(app) && app.selected.get() > 0, |app| app.move_selected(-1)),
        ("move-down", "<Alt>Down", "Move the puzzle down", |app| is_puzzles(app) && app.selected.get() + 1 < app.puzzles.borrow().len(), |app| app.move_selected(1)),
        ("remove", "<Alt>Delete", "Remove the puzzle", is_puzzles, |app| app.spawn(App::remove_selected)),
    ]),
    ("Worksheet", &[
        ("paste", "<Control>v", "Paste a list", |app| !is_solving(app), |app| app.spawn(App::paste_words)),
        ("shuffle", "<Control>u", "Shuffle", is_worksheet, |app| app.shuffle()),
    ]),
    ("Solving", &[
        ("solve", "<Control>Return", "Solve on screen", |app| is_puzzles(app) || !has_work(app), |app| app.spawn(App::solve)),
        ("redo", "<Control><Shift>z <Control>y", "Redo", |app| is_solving(app) && app.solver.can_redo(), |app| app.solver.step(false)),
        ("check", "<Control>k", "Check", is_solving, |app| app.check()),
        ("reveal-letter", "<Control>l", "Reveal the letter", is_solving, |app| app.reveal(Revealed::Letter)),
        ("reveal-word", "<Control><Shift>l", "Reveal the word", is_solving, |app| app.reveal(Revealed::Word)),
        ("reveal-puzzle", "", "", is_solving, |app| app.reveal(Revealed::Puzzle)),
        ("clear-letters", "", "", is_solving, |app| app.clear_letters()),
    ]),
];

/// Keys that are no action's, each with its group among the shortcuts.
const WIDGET_KEYS: [(&str, &str, &str); 6] = [
    ("General", "F10", "Main menu"),
    ("General", "Escape", "Cancel slow work"),
    ("Pages", "space", "Scroll by a screenful"),
    ("Solving", "Tab", "Next clue"),
    ("Solving", "space", "Other direction"),
    ("Solving", "Insert", "Several letters in a square"),
];

fn always(_: &App) -> bool {
    true
}

fn has_work(app: &App) -> bool {
    app.screen.get() != Screen::Start
}

fn has_pages(app: &App) -> bool {
    has_work(app) && !is_solving(app)
}

fn is_puzzles(app: &App) -> bool {
    app.screen.get() == Screen::Puzzles
}

fn is_worksheet(app: &App) -> bool {
    app.screen.get() == Screen::Worksheet
}

fn is_solving(app: &App) -> bool {
    app.screen.get() == Screen::Solve
}

fn can_undo(app: &App) -> bool {
    (is_solving(app) && app.solver.can_undo()) || (is_worksheet(app) && app.can_restore_row())
}

fn undo(app: &Rc<App>) {
    match is_solving(app) {
        true => app.solver.step(true),
        false => app.restore_row(),
    }
}

fn all() -> impl Iterator<Item = Action> {
    ACTIONS.into_iter().flat_map(|group| group.1).copied()
}

impl App {
    pub(super) fn connect_actions(self: &Rc<Self>) {
        self.window.insert_action_group("win", Some(&self.actions));
        let [early, late] = [
            gtk4::PropagationPhase::Capture,
            gtk4::PropagationPhase::Bubble,
        ]
        .map(|phase| {
            let shortcuts = gtk4::ShortcutController::new();
            shortcuts.set_propagation_phase(phase);
            self.window.add_controller(shortcuts.clone());
            shortcuts
        });
        let shortcut = |key, action: gtk4::ShortcutAction| {
            gtk4::Shortcut::new(gtk4::ShortcutTrigger::parse_string(key), Some(action))
        };
        for (name, keys, _, _, act) in all() {
            let (action, app) = (gio::SimpleAction::new(name, None), self.clone());
            action.connect_activate(move |_, _| act(&app));
            self.actions.add_action(&action);
            // A menu shows the key that was added last.
            for key in keys.split_whitespace().rev() {
                let shortcuts = if YIELDING.contains(&name) {
                    &late
                } else {
                    &early
                };
                shortcuts.add_shortcut(shortcut(
                    key,
                    gtk4::NamedAction::new(&format!("win.{name}")).upcast(),
                ));
            }
        }
        let app = self.clone();
        let escape = gtk4::CallbackAction::new(move |_, _| {
            if !app.tasks.cancel() {
                app.messages.dismiss();
            }
            glib::Propagation::Stop
        });
        late.add_shortcut(shortcut("Escape", escape.upcast()));
    }

    pub(super) fn enable_actions(&self) {
        for (name, _, _, is_enabled, _) in all() {
            if let Some(action) = self
                .actions
                .lookup_action(name)
                .and_downcast::<gio::SimpleAction>()
            {
                action.set_enabled(is_enabled(self));
            }
        }
    }

    fn drop_down(&self, key: &str) {
        self.panes.reveal(Panes::OPTIONS);
        self.panel.drop_down(key);
    }

    fn present(&self, window: &gtk4::Window) {
        window.set_transient_for(Some(&self.window));
        window.present();
    }
}

/// Made from the table of actions, so that the two can't differ. GTK's own window for shortcuts
/// is too wide for a narrow screen.
fn shortcuts_window() -> gtk4::Window {
    let parts = Parts::new(include_str!("ui/shortcuts.ui"));
    let column: gtk4::Box = parts.get("groups");
    for (heading, actions) in ACTIONS {
        let label = |text| {
            gtk4::Label::builder()
                .label(text)
                .xalign(0.0)
                .hexpand(true)
                .wrap(true)
        };
        column.append(&label(heading).css_classes(["heading"]).build());
        let own = actions
            .iter()
            .filter_map(|action| Some((action.1.split_whitespace().next()?, action.2)));
        let others = WIDGET_KEYS
            .iter()
            .filter(|key| key.0 == heading)
            .map(|key| (key.1, key.2));
        for (keys, title) in own.chain(others) {
            let row = gtk4::Box::default();
            row.append(&label(title).build());
            row.append(&gtk4::ShortcutLabel::new(keys));
            column.append(&row);
        }
    }
    parts.get("shortcuts")
}

fn about_window() -> gtk4::Window {
    let about: gtk4::AboutDialog = Parts::new(include_str!("ui/about.ui")).get("about");
    about.set_version(Some(env!("CARGO_PKG_VERSION")));
    // The icon is built in, since `cargo install` puts none in the theme.
    let icon = glib::Bytes::from_static(include_bytes!("../../../data/desktop/gridpress.svg"));
    about.set_logo(gdk::Texture::from_bytes(&icon).ok().as_ref());
    about.upcast()
}
