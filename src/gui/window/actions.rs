//! What the user can do, and the keys and gestures that do it.

use std::rc::Rc;
use std::time::Duration;

use gtk4::prelude::*;
use gtk4::{gdk, gio, glib};

use super::{Viewer, choosers, export};

const CHECK_FILE_EVERY: Duration = Duration::from_millis(250);

/// Each action's name, its keys, and what it does.
type Action = (&'static str, &'static str, fn(&Rc<Viewer>));

const ACTIONS: [Action; 13] = [
    ("open", "<Control>o", choosers::open),
    (
        "export",
        "<Control>e|<Control>s|<Control><Shift>s",
        export::choose,
    ),
    ("print", "<Control>p", |viewer| viewer.print()),
    ("reload", "<Control>r|F5", |viewer| viewer.reload()),
    ("close", "<Control>w|<Control>q", |viewer| {
        viewer.chrome.window.close()
    }),
    ("previous-page", "Page_Up|<Alt>Left", |viewer| {
        viewer.turn_to(viewer.page.get().saturating_sub(1))
    }),
    ("next-page", "Page_Down|<Alt>Right", |viewer| {
        viewer.turn_to(viewer.page.get() + 1)
    }),
    ("first-page", "<Control>Home", |viewer| viewer.turn_to(0)),
    ("last-page", "<Control>End", |viewer| {
        viewer.turn_to(usize::MAX)
    }),
    (
        "zoom-in",
        "<Control>plus|<Control>equal|<Control>KP_Add",
        |viewer| viewer.canvas.zoom_in(),
    ),
    (
        "zoom-out",
        "<Control>minus|<Control>KP_Subtract",
        |viewer| viewer.canvas.zoom_out(),
    ),
    ("zoom-fit", "<Control>0", |viewer| {
        viewer.canvas.set_zoom(None)
    }),
    ("zoom-actual", "<Control>1", |viewer| {
        viewer.canvas.set_zoom(Some(1.0))
    }),
];

/// The window lives as long as the process, so its callbacks hold the viewer strongly.
pub(super) fn connect(viewer: &Rc<Viewer>) {
    let window = &viewer.chrome.window;
    let shortcuts = gtk4::ShortcutController::new();
    // Ahead of the scrolled page, which would take Page Up and Page Down for itself.
    shortcuts.set_propagation_phase(gtk4::PropagationPhase::Capture);
    for (name, keys, act) in ACTIONS {
        let action = gio::SimpleAction::new(name, None);
        action.connect_activate(glib::clone!(
            #[strong]
            viewer,
            move |_, _| act(&viewer)
        ));
        viewer.actions.add_action(&action);
        for key in keys.split('|') {
            let named = gtk4::NamedAction::new(&format!("view.{name}"));
            shortcuts.add_shortcut(gtk4::Shortcut::new(
                gtk4::ShortcutTrigger::parse_string(key),
                Some(named),
            ));
        }
    }
    window.insert_action_group("view", Some(&viewer.actions));
    window.add_controller(shortcuts);

    viewer.choices.connect_changed(glib::clone!(
        #[strong]
        viewer,
        move || viewer.choices_changed()
    ));
    accept_drops(viewer);
    zoom_with_wheel(viewer);
    let viewer = viewer.clone();
    glib::timeout_add_local(CHECK_FILE_EVERY, move || {
        if viewer
            .watch
            .borrow_mut()
            .as_mut()
            .is_some_and(|watch| watch.has_changed())
        {
            viewer.reload();
        }
        glib::ControlFlow::Continue
    });
}

pub(super) fn enable(viewer: &Viewer, name: &str, enabled: bool) {
    if let Some(action) = viewer
        .actions
        .lookup_action(name)
        .and_downcast::<gio::SimpleAction>()
    {
        action.set_enabled(enabled);
    }
}

fn accept_drops(viewer: &Rc<Viewer>) {
    let target = gtk4::DropTarget::new(gio::File::static_type(), gdk::DragAction::COPY);
    let receiver = viewer.clone();
    target.connect_drop(move |_, value, _, _| {
        let path = value.get::<gio::File>().ok().and_then(|file| file.path());
        path.map(|path| receiver.open(&path)).is_some()
    });
    viewer.chrome.window.add_controller(target);
}

fn zoom_with_wheel(viewer: &Rc<Viewer>) {
    use gtk4::EventControllerScrollFlags as Flags;
    let wheel = gtk4::EventControllerScroll::new(Flags::VERTICAL | Flags::DISCRETE);
    wheel.set_propagation_phase(gtk4::PropagationPhase::Capture);
    let receiver = viewer.clone();
    wheel.connect_scroll(move |wheel, _, down| {
        if !wheel
            .current_event_state()
            .contains(gdk::ModifierType::CONTROL_MASK)
        {
            return glib::Propagation::Proceed;
        }
        if down < 0.0 {
            receiver.canvas.zoom_in();
        } else if down > 0.0 {
            receiver.canvas.zoom_out();
        }
        glib::Propagation::Stop
    });
    viewer.canvas.scroller.add_controller(wheel);
}
