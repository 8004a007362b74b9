//! A screen reader: it reads the window and presses its buttons, on a bus of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use gridpress::gtk4::gio::{self, DBusConnectionFlags};
use gridpress::gtk4::glib::Variant;
use gridpress::gtk4::prelude::*;

use crate::common::{Background, wait_for};
use crate::viewer::Viewer;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const REGISTRY: (&str, &str) = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
/// The bit of AT-SPI's state that says that the keyboard can reach a control.
const FOCUSABLE: u32 = 1 << 11;

#[derive(Debug)]
struct Control {
    role: String,
    name: String,
    description: String,
    is_focusable: bool,
    object: (String, String),
}

pub struct Reader {
    _registry: Background,
    _bus: Background,
    address: String,
    connection: gio::DBusConnection,
}

impl Reader {
    pub fn start(viewer: &Viewer) -> Self {
        let mut command = Command::new("dbus-daemon");
        command.args(["--session", "--nofork", "--print-address"]);
        command.arg(format!(
            "--address=unix:path={}",
            viewer.scratch.path("bus").display()
        ));
        let mut bus = Background::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut lines = BufReader::new(bus.0.stdout.as_mut().unwrap()).lines();
        let address = lines.next().unwrap().unwrap();
        let flags = DBusConnectionFlags::AUTHENTICATION_CLIENT
            | DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        let connection =
            gio::DBusConnection::for_address_sync(&address, flags, None, gio::Cancellable::NONE);
        let mut registry = Command::new("/usr/libexec/at-spi2-registryd");
        registry
            .env("AT_SPI_BUS_ADDRESS", &address)
            .stdout(Stdio::null());
        let reader = Self {
            _registry: viewer.screen.launch(&mut registry),
            _bus: bus,
            address,
            connection: connection.unwrap(),
        };
        wait_for("the registry", || reader.controls(REGISTRY));
        reader
    }

    /// Has a program speak to this reader.
    pub fn listen_to(&self, command: &mut Command) {
        command.env("AT_SPI_BUS_ADDRESS", &self.address);
    }

    /// Waits for a button of this name, and presses it. A hidden screen may have one too, so it
    /// takes the last.
    #[track_caller]
    pub fn press(&self, name: &str) {
        wait_for(name, || {
            let mut controls = self.controls(REGISTRY)?.into_iter();
            let (owner, path) = controls
                .rfind(|c| c.role.ends_with("button") && c.name == name)?
                .object;
            self.call(
                (&owner, &path),
                "org.a11y.atspi.Action",
                "DoAction",
                (0,).to_variant(),
            )
        });
    }

    /// Calls a method of an object, given by its owner and path, and returns its first result.
    fn call(
        &self,
        (owner, path): (&str, &str),
        interface: &str,
        method: &str,
        args: Variant,
    ) -> Option<Variant> {
        let (flags, none) = (gio::DBusCallFlags::NO_AUTO_START, gio::Cancellable::NONE);
        let reply = self.connection.call_sync(
            Some(owner),
            path,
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

    /// The widgets at and under an object. `None` if one went away meanwhile.
    fn controls(&self, object: (&str, &str)) -> Option<Vec<Control>> {
        let ask = |method| self.call(object, ACCESSIBLE, method, ().to_variant());
        let text = |name: &str| {
            let args = (ACCESSIBLE, name).to_variant();
            let value = self.call(object, "org.freedesktop.DBus.Properties", "Get", args)?;
            Some(value.as_variant()?.str()?.trim().to_owned())
        };
        let mut controls = vec![Control {
            role: ask("GetRoleName")?.get()?,
            name: text("Name")?,
            description: text("Description")?,
            is_focusable: ask("GetState")?.get::<Vec<u32>>()?[0] & FOCUSABLE != 0,
            object: (object.0.into(), object.1.into()),
        }];
        for child in ask("GetChildren")?.iter() {
            let (owner, path) = (child.child_value(0), child.child_value(1));
            controls.extend(self.controls((owner.str()?, path.str()?))?);
        }
        Some(controls)
    }

    /// Waits for a label or a message that has this text in it.
    #[track_caller]
    pub fn read(&self, text: &str) {
        wait_for(text, || {
            let mut controls = self.controls(REGISTRY)?.into_iter();
            controls.find(|c| !c.is_focusable && c.name.contains(text))
        });
    }

    /// Waits for a control of this name, checks that every control is well named, and returns
    /// that one's description.
    #[track_caller]
    pub fn hear(&self, name: &str) -> String {
        let (controls, description) = wait_for(name, || {
            let controls = self.controls(REGISTRY)?;
            let description = controls
                .iter()
                .find(|c| c.is_focusable && c.name == name)?
                .description
                .clone();
            Some((controls, description))
        });
        let is_ill_named = |control: &&Control| {
            let words: Vec<&str> = control.name.split(' ').collect();
            let (first, second) = words.split_at(words.len() / 2);
            // With no name of its own, a control goes by its class.
            let is_unnamed = control.name.is_empty() || control.name.starts_with("Gtk");
            is_unnamed || control.name.contains('_') || first == second
        };
        let ill_named = controls
            .iter()
            .filter(|c| c.is_focusable)
            .filter(is_ill_named);
        let ill_named: Vec<_> = ill_named
            .map(|c| format!("{} {:?}", c.role, c.name))
            .collect();
        assert_eq!(ill_named, [""; 0]);
        description
    }
}
