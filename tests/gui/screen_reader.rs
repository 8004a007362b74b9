//! What a screen reader is told, read over AT-SPI on a bus of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use gridpress::gtk4::gio::{self, DBusConnectionFlags};
use gridpress::gtk4::glib::Variant;
use gridpress::gtk4::prelude::*;

use crate::common::{Background, wait_for};
use crate::viewer::{FAILURE, Viewer, mini};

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
}

struct Reader {
    _registry: Background,
    _bus: Background,
    address: String,
    connection: gio::DBusConnection,
}

impl Reader {
    fn start(viewer: &Viewer) -> Self {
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

    /// The controls and labels at and under an object. `None` if one went away meanwhile.
    fn controls(&self, object: (&str, &str)) -> Option<Vec<Control>> {
        let ask = |method| self.call(object, ACCESSIBLE, method, ().to_variant());
        let text = |name: &str| {
            let args = (ACCESSIBLE, name).to_variant();
            let value = self.call(object, "org.freedesktop.DBus.Properties", "Get", args)?;
            Some(value.as_variant()?.str()?.trim().to_owned())
        };
        let mut controls = Vec::new();
        let is_focusable = ask("GetState")?.get::<Vec<u32>>()?[0] & FOCUSABLE != 0;
        let role: String = ask("GetRoleName")?.get()?;
        if is_focusable || role == "label" {
            controls.push(Control {
                role,
                is_focusable,
                name: text("Name")?,
                description: text("Description")?,
            });
        }
        for child in ask("GetChildren")?.iter() {
            let (owner, path) = (child.child_value(0), child.child_value(1));
            controls.extend(self.controls((owner.str()?, path.str()?))?);
        }
        Some(controls)
    }

    /// Waits for a label that has this text in it.
    #[track_caller]
    fn read(&self, text: &str) {
        wait_for(text, || {
            let mut controls = self.controls(REGISTRY)?.into_iter();
            controls.find(|c| c.role == "label" && c.name.contains(text))
        });
    }

    /// Waits for a control of this name, checks that every control is well named, and returns
    /// that one's description.
    #[track_caller]
    fn hear(&self, name: &str) -> String {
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

#[test]
fn every_control_is_named_once_on_every_screen() {
    let mut viewer = Viewer::new();
    let reader = Reader::start(&viewer);
    viewer
        .scratch
        .write("pets.txt", "cat: It purrs\nrat: It gnaws\nCat: Again\n");
    let args = [
        "view",
        "week",
        "pets.txt",
        "missing.puz",
        "--layout=manuscript",
    ];
    viewer.launch(&args, |command| {
        _ = command.env("AT_SPI_BUS_ADDRESS", &reader.address)
    });
    viewer.expect_title("3 puzzles");
    assert_eq!(reader.hear("Paper"), "Letter");
    for (key, item) in [("alt+a", "Legal"), ("F10", "Reload")] {
        let closed = viewer.open_list(key);
        reader.hear(item);
        viewer.screen.press("Escape");
        wait_for("it to close", || {
            (viewer.screen.window_count() == closed).then_some(())
        });
    }

    viewer.screen.press("ctrl+Return");
    reader.hear("1  It purrs");
    viewer.screen.press("alt+Home alt+Home alt+y");
    viewer.expect_title("pets.txt");
    wait_for("the warning", || {
        reader.hear("Word 3").contains("repeats").then_some(())
    });
    viewer.screen.press("x ctrl+q");
    reader.hear("Discard");
    viewer.answer("^Save Changes$", "Escape");
    viewer.screen.focus("Gridpress$");
    viewer.screen.press("ctrl+n");
    assert_eq!(reader.hear("Difficulty"), "Medium");
}

#[test]
fn the_solving_screen_gives_the_title_author_and_notes() {
    let mut viewer = Viewer::new();
    let reader = Reader::start(&viewer);
    let file = mini("Pets\nAuthor: Ann Setter") + "\n\nRead the circles last.\n";
    viewer.scratch.write("noted.xd", file);
    viewer.solve("noted.xd", |command| {
        _ = command.env("AT_SPI_BUS_ADDRESS", &reader.address)
    });
    reader.hear("About the puzzle");
    for text in ["Pets", "Ann Setter", "Read the circles last."] {
        reader.read(text);
    }
}

#[test]
fn a_puzzle_that_is_too_large_to_share_a_page_is_named_once() {
    let mut viewer = Viewer::new();
    let reader = Reader::start(&viewer);
    let grid = format!("{}\n", "ABCDEFGHI ".repeat(4)).repeat(40);
    viewer.scratch.write("large/grid.txt", grid);
    viewer.scratch.write("large/clues.txt", "1A\tThe first\n");
    viewer.launch(&["view", "week", "large"], |command| {
        _ = command.env("AT_SPI_BUS_ADDRESS", &reader.address)
    });
    wait_for("the pages", || viewer.page());
    viewer.pick("alt+g", 1);
    reader.read("There are no pages to show");
    let mark = viewer.expect_mark(FAILURE);
    viewer.screen.press("ctrl+p");
    reader.read("“large” is too large to print 2 to a page. Choose fewer under Per page");
    viewer.screen.settle(&viewer.window);
    assert_eq!(viewer.expect_mark(FAILURE), mark);
}

#[test]
fn saving_names_the_file_and_its_folder() {
    let mut viewer = Viewer::new();
    let reader = Reader::start(&viewer);
    viewer
        .scratch
        .write("x.worksheet", r#"{"version": 1, "words": []}"#);
    viewer.launch(&["view", "./x.worksheet"], |command| {
        _ = command.env("AT_SPI_BUS_ADDRESS", &reader.address)
    });
    viewer.expect_title("x.worksheet");
    let folder = viewer.scratch.root().canonicalize().unwrap();
    viewer.screen.press("ctrl+s");
    reader.read(&format!("Saved “x.worksheet” in {}.", folder.display()));

    viewer.screen.press("ctrl+n");
    viewer.answer("^New Puzzle$", "alt+r 5 alt+o 5 alt+t Q Return");
    viewer.expect_title("• Q");
    viewer.choose_file("ctrl+s", "^Save the puzzle", "mine");
    reader.read(&format!("Saved “mine.ipuz” in {}.", folder.display()));
}
