//! What the user can do, when, and by which keys.

use std::rc::Rc;

use gridpress::Side;
use gridpress::gui::PuzzleView;
use gtk4::prelude::*;
use gtk4::{gio, glib};

use crate::app::{App, Screen};
use crate::jobs::new_puzzle::Start;
use crate::widgets::dialogs::Sought;
use crate::widgets::page_list::Zoom;
use crate::widgets::panes::Panes;
use crate::widgets::parts::{Parts, icon};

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
const ACTIONS: [(&str, &[Action]); 8] = [
    ("General", &[
        ("open", "<Control>o", "Open", always, |app| app.choose_and_open(Sought::PuzzlesAndLists)),
        ("open-folder", "<Control><Shift>o", "Open a folder", always, |app| app.choose_and_open(Sought::Folder)),
        ("open-sample", "", "", always, |app| app.open_sample()),
        ("new-puzzle", "<Control>n", "New puzzle", always, |app| app.spawn(async |app| app.new_puzzle(Start::Finished).await)),
        ("new-grid", "", "", always, |app| app.spawn(async |app| app.new_puzzle(Start::Empty).await)),
        ("new-worksheet", "<Control><Shift>n", "New worksheet", always, |app| app.spawn(App::new_worksheet)),
        ("new-book", "<Control><Shift>b", "New book", always, |app| app.spawn(App::new_book)),
        ("save", "<Control>s", "Save", has_work, |app| app.spawn(App::save)),
        ("save-as", "<Control><Shift>s", "Save as", has_work, |app| app.spawn(App::save_as)),
        ("export", "<Control>e", "Export", has_work, |app| app.spawn(App::export)),
        ("print", "<Control>p", "Print", |app| has_work(app) && !is_book(app), |app| app.spawn(App::print)),
        ("undo", "<Control>z", "Undo", can_undo, undo),
        ("redo", "<Control><Shift>z <Control>y", "Redo", |app| grid(app).is_some_and(PuzzleView::can_redo), |app| _ = grid(app).map(PuzzleView::redo)),
        ("reload", "F5 <Control>r", "Reload", has_work, |app| app.spawn(async |app| app.reload(true).await)),
        ("back", "<Alt>Home", "Back", |app| has_work(app) && app.screen.get() != Screen::Quilt, |app| app.go_back()),
        ("show-puzzles", "", "", |app| !app.puzzles.borrow().is_empty(), |app| app.show(Screen::Puzzles)),
        ("show-worksheet", "", "", |app| app.worksheet.borrow().is_some(), |app| app.show(Screen::Worksheet)),
        ("show-book", "", "", |app| app.book.borrow().is_some(), |app| app.show(Screen::Book)),
        ("preferences", "<Control>comma", "Preferences", always, |app| app.present(&app.preferences())),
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
        ("zoom-in", "<Control>plus <Control>equal <Control>KP_Add", "Zoom in", has_work, |app| zoom(app, "zoom-in", || app.pages.step_zoom(true))),
        ("zoom-out", "<Control>minus <Control>KP_Subtract", "Zoom out", has_work, |app| zoom(app, "zoom-out", || app.pages.step_zoom(false))),
        ("zoom-fit", "<Control>0", "Fit the page", has_work, |app| zoom(app, "zoom-fit", || app.pages.set_zoom(Zoom::FitPage))),
        ("zoom-actual", "<Control>1", "Actual size", has_pages, |app| app.pages.set_zoom(Zoom::Fixed(1.0))),
        ("zoom-width", "<Control>2", "Fit the width", has_pages, |app| app.pages.set_zoom(Zoom::FitWidth)),
    ]),
    ("Page Options", &[
        ("options", "<Shift>F9", "Go to the options, or hide them", |app| has_work(app) && !is_solving(app), |app| app.panes.visit(Panes::OPTIONS)),
        ("layout", "<Alt>l", "Layout", has_pages, |app| app.drop_down(if is_worksheet(app) { "worksheet-layout" } else { "layout" })),
        ("paper", "<Alt>a", "Paper", has_pages, |app| app.drop_down("paper")),
        ("landscape", "<Alt>d", "Landscape", has_pages, |app| app.panel.flip("landscape")),
        ("solution", "<Alt>s", "Solution", has_pages, |app| app.drop_down("solution")),
        ("ink-saver", "<Alt>i", "Ink saver", has_pages, |app| app.panel.flip("ink-saver")),
        ("choose-picture", "", "", has_pages, |app| app.spawn(App::choose_picture)),
        ("clear-picture", "", "", App::has_own_picture, |app| app.clear_picture()),
        ("load-style", "", "", has_pages, |app| app.spawn(async |app| _ = app.load_style().await)),
        ("save-style", "", "", has_pages, |app| app.spawn(async |app| _ = app.save_style().await)),
    ]),
    ("Sidebar", &[
        ("sidebar", "F9", "Go to the sidebar, or hide it", has_work, |app| app.panes.visit(Panes::SIDEBAR)),
        ("move-up", "<Alt>Up", "Move the puzzle up", |app| app.has_book_row() || is_puzzles(app) && app.selected.get() > 0, |app| move_row(app, -1)),
        ("move-down", "<Alt>Down", "Move the puzzle down", |app| app.has_book_row() || is_puzzles(app) && app.selected.get() + 1 < app.puzzles.borrow().len(), |app| move_row(app, 1)),
        ("remove", "<Alt>Delete", "Remove the puzzle", |app| app.has_book_row() || is_puzzles(app), |app| if is_book(app) { app.remove_book_row() } else { app.spawn(App::remove_selected) }),
    ]),
    ("Worksheet", &[
        ("paste", "<Control>v", "Paste a list", |app| grid(app).is_none() && !is_book(app), |app| app.spawn(App::paste_words)),
        ("shuffle", "<Control>u", "Shuffle", is_worksheet, |app| app.shuffle()),
    ]),
    ("Book", &[
        ("add-to-book", "<Control>i", "Add puzzles", is_book, |app| app.spawn(App::choose_book_puzzles)),
        ("generate-for-book", "<Control>g", "Generate puzzles", is_book, |app| app.spawn(async |app| _ = app.generate_for_book().await)),
        ("add-section", "<Control>t", "Start a section", is_book, |app| app.add_section()),
        ("choose-cover", "", "", is_book, |app| app.spawn(async |app| app.choose_book_picture("cover-image").await)),
    ]),
    ("Solving", &[
        ("solve", "<Control>Return", "Solve on screen", |app| is_puzzles(app) || !has_work(app), |app| app.spawn(App::solve)),
        ("check", "<Control>k", "Check the puzzle", is_solving, |app| tell_grid(app, "check-all")),
        ("check-word", "<Control><Shift>k", "Check the word", is_solving, |app| tell_grid(app, "check-word")),
        ("reveal-letter", "<Control>l", "Reveal the letter", is_solving, |app| tell_grid(app, "reveal-letter")),
        ("reveal-word", "<Control><Shift>l", "Reveal the word", is_solving, |app| tell_grid(app, "reveal-word")),
        ("pencil", "<Control>period", "Pencil", is_solving, |app| tell_grid(app, "pencil")),
        ("pause", "<Control>t", "Pause the timer", is_solving, |app| tell_grid(app, "paused")),
        ("rebus", "", "", |app| is_solving(app) || app.can_edit_grid(), |app| tell_grid(app, "rebus")),
    ]),
    ("Editing", &[
        ("edit", "F4", "Edit the puzzle, or show its page", is_puzzles, |app| app.show_editor()),
        ("show-page", "F4", "", is_editing, |app| app.show(Screen::Puzzles)),
        ("block", "", "", App::can_edit_grid, |app| app.edit_draft(|editor| editor.toggle_block().map(|()| ""))),
        ("bar-after", "", "", App::can_edit_grid, |app| app.edit_draft(|editor| editor.toggle_bar(Side::Right).map(|()| ""))),
        ("bar-under", "", "", App::can_edit_grid, |app| app.edit_draft(|editor| editor.toggle_bar(Side::Bottom).map(|()| ""))),
        ("circle", "<Control>i", "Circle", App::can_edit_grid, |app| app.edit_draft(|editor| editor.toggle_circles().map(|()| ""))),
        ("shade", "<Control>h", "Shade", App::can_edit_grid, |app| app.edit_draft(|editor| editor.toggle_shading().map(|()| ""))),
        ("lock", "<Control>l", "Lock or unlock the entry", App::can_edit_grid, |app| app.toggle_lock()),
        ("fill-grid", "<Control>f", "Fill the grid", can_fill, |app| app.spawn(App::fill_grid)),
        ("fill-selection", "<Control><Shift>f", "Fill the entry or the selection", can_fill, |app| app.spawn(App::fill_selection)),
        ("fill-again", "<Control>g", "Fill it again", |app| can_fill(app) && app.can_fill_again(), |app| app.spawn(App::fill_again)),
        ("clear-selection", "<Control>u", "Clear the entry or the selection", App::can_edit_grid, |app| app.clear_squares(false)),
        ("clear-grid", "", "", App::can_edit_grid, |app| app.clear_squares(true)),
        ("go-to-words", "<Control>m", "Go to the words for the entry", App::can_edit_grid, |app| { app.panes.reveal(Panes::SIDEBAR); app.editing.fitting.table.focus() }),
        ("use-word", "", "", |app| app.editing.fitting.chosen().is_some(), |app| app.use_word()),
        ("accept-fill", "<Control>Return", "Accept the grey letters", |app| is_editing(app) && app.has_preview(), |app| app.accept_fill()),
        ("more-words", "", "", |app| app.editing.fitting.has_more(), |app| app.list_more_words()),
        ("ban-word", "<Control>b", "Ban the word", App::can_edit_grid, |app| app.judge_word(true)),
        ("score-word", "", "", App::can_edit_grid, |app| app.judge_word(false)),
        ("go-to-clue", "<Control>k", "Write the clue", is_editing, |app| app.show_draft_page("clues")),
        ("go-to-review", "<Control>j", "Go to the remarks", is_editing, |app| app.show_draft_page("review")),
        ("go-to-details", "<Control>d", "Go to the title and size", is_editing, |app| app.show_draft_page("details")),
        ("go-to-lists", "<Control><Shift>m", "Go to the word lists", is_editing, |app| app.show_draft_page("lists")),
        ("clue-rest", "", "", |app| is_editing(app) && app.editing.words.borrow().is_some(), |app| app.spawn(App::clue_rest)),
        ("resize", "", "", App::can_edit_grid, |app| app.resize_draft()),
        ("discard-set-aside", "", "", is_editing, |app| app.discard_set_aside()),
        ("add-list", "", "", is_editing, |app| app.spawn(App::add_list)),
        ("forget-listed", "", "", is_editing, |app| app.forget_listed()),
    ]),
];

/// Keys that are no action's, each with its group among the shortcuts.
const WIDGET_KEYS: [(&str, &str, &str); 11] = [
    ("General", "F10", "Main menu"),
    ("General", "Escape", "Cancel slow work"),
    ("Pages", "space", "Scroll by a screenful"),
    ("Solving", "Tab", "Next clue"),
    ("Solving", "space", "Other direction"),
    ("Solving", "Insert", "Several letters in a square"),
    ("Editing", "period", "Block"),
    ("Editing", "bar", "Bar after the square"),
    ("Editing", "underscore", "Bar under the square"),
    ("Editing", "<Shift>Right", "Select an area"),
    ("Editing", "Escape", "Back to the grid"),
];

fn always(_: &App) -> bool {
    true
}

fn has_work(app: &App) -> bool {
    app.screen.get() != Screen::Start
}

fn has_pages(app: &App) -> bool {
    has_work(app) && grid(app).is_none()
}

fn is_puzzles(app: &App) -> bool {
    app.screen.get() == Screen::Puzzles
}

fn is_worksheet(app: &App) -> bool {
    app.screen.get() == Screen::Worksheet
}

fn is_book(app: &App) -> bool {
    app.screen.get() == Screen::Book
}

fn move_row(app: &Rc<App>, by: isize) {
    if is_book(app) {
        app.move_book_row(by)
    } else {
        app.move_selected(by)
    }
}

fn is_solving(app: &App) -> bool {
    app.screen.get() == Screen::Solve
}

fn is_editing(app: &App) -> bool {
    app.screen.get() == Screen::Edit
}

fn can_fill(app: &App) -> bool {
    app.can_edit_grid() && app.editing.words.borrow().is_some()
}

/// The grid that is being solved or edited.
fn grid(app: &App) -> Option<&PuzzleView> {
    match app.screen.get() {
        Screen::Solve => Some(&app.solver.grid),
        Screen::Edit => Some(&app.editing.grid),
        _ => None,
    }
}

fn tell_grid(app: &App, action: &str) {
    grid(app).inspect(|grid| grid.actions().activate_action(action, None));
}

fn zoom(app: &App, action: &str, zoom_pages: impl FnOnce()) {
    grid(app).map_or_else(zoom_pages, |_| tell_grid(app, action));
}

fn can_undo(app: &App) -> bool {
    grid(app).is_some_and(PuzzleView::can_undo)
        || (is_worksheet(app) && app.can_restore_row())
        || (is_book(app) && app.can_restore_book_row())
}

fn undo(app: &Rc<App>) {
    match grid(app) {
        Some(grid) => _ = grid.undo(),
        None if is_book(app) => app.restore_book_row(),
        None => app.restore_row(),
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
                grid(&app).map(WidgetExt::grab_focus);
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

    fn show_draft_page(&self, name: &str) {
        self.panes.reveal(Panes::OPTIONS);
        self.editing.pane.show_page(name);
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
        for (keys, title) in own.chain(others).filter(|(_, title)| !title.is_empty()) {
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
    about.set_logo(icon().as_ref());
    about.upcast()
}
