//! A screen reader: it reads the windows and presses their buttons, on a bus of the test's own.

use std::io::{BufRead, BufReader};

use std::process::{Command, Stdio};

use gridpress::gtk4::gio::{self, DBusConnectionFlags};
use gridpress::gtk4::glib::Variant;
use gridpress::gtk4::prelude::*;

use crate::common::{Background, Scratch, wait_for};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// Bits of AT-SPI's state.
pub const CHECKED: u32 = 1 << 4;
const FOCUSABLE: u32 = 1 << 11;
pub const FOCUSED: u32 = 1 << 12;
pub const SELECTED: u32 = 1 << 23;
pub const SENSITIVE: u32 = 1 << 24;

pub struct Reader {
    _bus: Background,
    pub address: String,
    connection: gio::DBusConnection,
}

impl Reader {
    pub fn start(home: &Scratch) -> Self {
        // Unlike the usual session bus, this one starts none of the desktop's services.
        let settings = format!(
            "<busconfig><listen>unix:path={}</listen><policy context='default'><allow own='*'/>\
             <allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>",
            home.path("bus").display()
        );
        let mut command = Command::new("dbus-daemon");
        command.args(["--nofork", "--print-address", "--config-file"]);
        command.arg(home.write("bus.conf", settings));
        let mut bus = Background::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut lines = BufReader::new(bus.0.stdout.as_mut().unwrap()).lines();
        let address = lines.next().unwrap().unwrap();
        let flags = DBusConnectionFlags::AUTHENTICATION_CLIENT
            | DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        let connection =
            gio::DBusConnection::for_address_sync(&address, flags, None, gio::Cancellable::NONE);
        Self {
            _bus: bus,
            address,
            connection: connection.unwrap(),
        }
    }

    /// The registry, under which are the programs, and under them their windows.
    pub fn desktop(&self) -> Control {
        Control {
            connection: self.connection.clone(),
            owner: "org.a11y.atspi.Registry".into(),
            path: "/org/a11y/atspi/accessible/root".into(),
        }
    }

    /// Waits for a control that passes `test`. It looks in the newest window first.
    #[track_caller]
    pub fn expect(&self, what: &str, test: impl Fn(&Control) -> bool) -> Control {
        wait_for(what, || self.desktop().all().find(&test))
    }

    /// Waits for a control that has this text in its name, and is in this state.
    #[track_caller]
    pub fn expect_state(&self, text: &str, state: u32) {
        self.expect(text, |c| c.is(state) && c.name().contains(text));
    }

    /// Waits for a button of this name, and presses it. A hidden screen may have one too, so it
    /// takes the last.
    #[track_caller]
    pub fn press(&self, name: &str) {
        let button = self.expect(name, |c| c.name() == name && c.role().ends_with("button"));
        let done = button.call("org.a11y.atspi.Action", "DoAction", (0,).to_variant());
        assert_eq!(done.and_then(|done| done.get()), Some(true));
    }

    /// Presses the button whose name ends so, until it has had its effect.
    #[track_caller]
    pub fn press_until(&self, name: &str, is_done: impl Fn() -> bool) {
        let button = self.expect(name, |c| {
            c.name().ends_with(name) && c.role().ends_with("button")
        });
        wait_for(name, || {
            button.call("org.a11y.atspi.Action", "DoAction", (0,).to_variant());
            std::thread::sleep(std::time::Duration::from_millis(300));
            is_done().then_some(())
        });
    }

    /// Waits for a label or a message that has this text in it.
    #[track_caller]
    pub fn read(&self, text: &str) {
        self.expect(text, |c| c.name().contains(text) && !c.is(FOCUSABLE));
    }

    /// Waits for a control of this name, checks that every control is well named, and returns
    /// that one's description.
    #[track_caller]
    pub fn hear(&self, name: &str) -> String {
        let control = self.expect(name, |c| c.name() == name && c.is(FOCUSABLE));
        let is_ill_named = |control: &Control| {
            let name = control.name();
            let words: Vec<&str> = name.split(' ').collect();
            let (first, second) = words.split_at(words.len() / 2);
            // With no name of its own, a control goes by its class.
            let is_unnamed = name.is_empty() || name.starts_with("Gtk");
            // One that has just gone away has no name either.
            (is_unnamed || name.contains('_') || first == second) && control.is(FOCUSABLE)
        };
        let focusable = self.desktop().all().filter(|c| c.is(FOCUSABLE));
        let ill_named = focusable.filter(is_ill_named);
        let ill_named = Vec::from_iter(ill_named.map(|c| format!("{} {:?}", c.role(), c.name())));
        assert_eq!(ill_named, [""; 0]);
        control.text("Description")
    }
}

/// A widget. One that has gone away has no name, role, state or children.
#[derive(Clone)]
pub struct Control {
    connection: gio::DBusConnection,
    owner: String,
    path: String,
}

impl Control {
    pub fn name(&self) -> String {
        self.text("Name")
    }

    pub fn role(&self) -> String {
        let role = self.call(ACCESSIBLE, "GetRoleName", ().to_variant());
        role.and_then(|role| role.get()).unwrap_or_default()
    }

    pub fn is(&self, state: u32) -> bool {
        let bits = self.call(ACCESSIBLE, "GetState", ().to_variant());
        bits.is_some_and(|bits| bits.get::<Vec<u32>>().unwrap()[0] & state == state)
    }

    /// Itself and all that is in it, from the last child to the first.
    pub fn all(&self) -> impl Iterator<Item = Self> + use<> {
        let mut pending = vec![self.clone()];
        std::iter::from_fn(move || {
            let control = pending.pop()?;
            let children = control.call(ACCESSIBLE, "GetChildren", ().to_variant());
            pending.extend(children.iter().flat_map(Variant::iter).map(|child| Self {
                connection: control.connection.clone(),
                owner: child.child_value(0).str().unwrap().into(),
                path: child.child_value(1).str().unwrap().into(),
            }));
            Some(control)
        })
    }

    fn text(&self, property: &str) -> String {
        let args = (ACCESSIBLE, property).to_variant();
        let value = self.call("org.freedesktop.DBus.Properties", "Get", args);
        let text = value.and_then(|value| Some(value.as_variant()?.str()?.trim().to_owned()));
        text.unwrap_or_default()
    }

    /// Calls one of its methods, and returns the first result.
    fn call(&self, interface: &str, method: &str, args: Variant) -> Option<Variant> {
        let (flags, none) = (gio::DBusCallFlags::NO_AUTO_START, gio::Cancellable::NONE);
        let reply = self.connection.call_sync(
            Some(&self.owner),
            &self.path,
            interface,
            method,
            Some(&args),
            None,
            flags,
            -1,
            none,
        );
        Some(reply.ok()?.child_value(0))
    }
}
