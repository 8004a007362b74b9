//! The view's commands as actions, for the buttons and menus of a `.ui` file.

use gtk4::prelude::*;
use gtk4::subclass::prelude::*;
use gtk4::{gio, glib};

use super::PuzzleView;
use super::zoom::ZOOM_STEP;
use crate::error::counted;
use crate::gui::question::ask;
use crate::solve::{Scope, Solver};

type Command = (&'static str, fn(&PuzzleView));

const COMMANDS: [Command; 13] = [
    ("undo", |view| _ = view.undo()),
    ("redo", |view| _ = view.redo()),
    ("check-letter", |view| check(view, Scope::Letter)),
    ("check-word", |view| check(view, Scope::Word)),
    ("check-all", |view| check(view, Scope::All)),
    ("reveal-letter", |view| reveal(view, Scope::Letter)),
    ("reveal-word", |view| reveal(view, Scope::Word)),
    ("reveal-all", |view| reveal(view, Scope::All)),
    ("clear", |view| {
        after_asking(
            view,
            [
                "Clear",
                "Clear all letters?",
                "The grid will be empty again.",
                "C_lear",
            ],
            Solver::clear,
        )
    }),
    ("rebus", PuzzleView::ask_for_rebus),
    ("zoom-in", |view| view.imp().zoom_by(ZOOM_STEP)),
    ("zoom-out", |view| view.imp().zoom_by(1.0 / ZOOM_STEP)),
    ("zoom-fit", |view| view.set_zoom(1.0)),
];

const SWITCHES: [&str; 6] = [
    "pencil",
    "paused",
    "skip-filled",
    "go-to-next-clue",
    "skip-finished",
    "check-as-you-type",
];

/// A new group, since one that the view kept would keep the view alive in turn.
pub(super) fn group(view: &PuzzleView) -> gio::ActionGroup {
    let group = gio::SimpleActionGroup::new();
    for (name, command) in COMMANDS {
        let action = gio::SimpleAction::new(name, None);
        action.connect_activate(glib::clone!(
            #[weak]
            view,
            move |_, _| {
                view.grab_focus();
                command(&view);
            }
        ));
        if let "undo" | "redo" = name {
            view.bind_property(&format!("can-{name}"), &action, "enabled")
                .sync_create()
                .build();
        }
        group.add_action(&action);
    }
    for name in SWITCHES {
        group.add_action(&gio::PropertyAction::new(name, view, name));
    }
    group.upcast()
}

/// Whether the puzzle has answers. If not, it says so.
fn has_answers(view: &PuzzleView) -> bool {
    let has_answers = view
        .imp()
        .read_solver(|solver| solver.puzzle().has_solution());
    if has_answers == Some(false) {
        view.imp().set_status(Some(
            "This puzzle has no answers to check or reveal.".into(),
        ));
    }
    has_answers == Some(true)
}

fn check(view: &PuzzleView, scope: Scope) {
    if has_answers(view)
        && let Some(wrong) = view.with_solver(|solver| solver.check(scope))
        && !view.solved()
    {
        view.imp().set_status(Some(match (wrong, scope) {
            (0, Scope::All) => "No mistakes so far.".into(),
            (0, _) => "No mistake here.".into(),
            _ => format!("Found {}.", counted(wrong, "wrong letter")),
        }));
    }
}

fn reveal(view: &PuzzleView, scope: Scope) {
    match scope {
        _ if !has_answers(view) => {}
        Scope::All => {
            let words = [
                "Reveal",
                "Reveal the whole puzzle?",
                "Every answer will be filled in.",
                "_Reveal",
            ];
            after_asking(view, words, |solver| solver.reveal(Scope::All));
        }
        _ => _ = view.with_solver(|solver| solver.reveal(scope)),
    }
}

fn after_asking(
    view: &PuzzleView,
    [title, question, detail, button]: [&'static str; 4],
    change: fn(&mut Solver),
) {
    let (view, window) = (view.clone(), view.root().and_downcast::<gtk4::Window>());
    glib::spawn_future_local(async move {
        if ask(window.as_ref(), title, question, detail, &[button])
            .await
            .is_some()
        {
            view.with_solver(change);
        }
    });
}
