//! A display of a test's own, with a screen reader on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::common::pages::Pixels;
use crate::common::{Background, Run, Scratch, wait_for, wait_until};
use crate::reader::{Reader, SELECTED, SENSITIVE};

pub struct Screen {
    _registry: Option<Background>,
    pub reader: Reader,
    _server: Background,
    display: String,
    home: Scratch,
}

impl Screen {
    pub fn start() -> Self {
        let mut command = Command::new("Xvfb");
        // With -r, a key that a busy machine is slow to release does not repeat.
        command.args("-displayfd 1 -screen 0 1800x2000x24 -nolisten tcp -noreset -r".split(' '));
        let mut server = Background::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        let home = Scratch::new();
        let mut screen = Self {
            _registry: None,
            reader: Reader::start(&home),
            _server: server,
            display: format!(":{}", number.trim()),
            home,
        };
        let mut registry = Command::new("/usr/libexec/at-spi2-registryd");
        screen._registry = Some(screen.launch(registry.stdout(Stdio::null())));
        wait_until("the registry", || {
            !screen.reader.desktop().role().is_empty()
        });
        screen
    }

    /// Starts a program on this display, cut off from the user's desktop and settings.
    pub fn launch(&self, command: &mut Command) -> Background {
        let no_bus = format!("unix:path={}", self.home.path("no-bus").display());
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.root());
        // With no session bus, a `GtkApplication` of GTK 4.8 can't speak to a screen reader.
        command
            .env("DBUS_SESSION_BUS_ADDRESS", &self.reader.address)
            .env("DBUS_SYSTEM_BUS_ADDRESS", &no_bus);
        let settings = [
            ("GDK_BACKEND", "x11"),
            ("GSK_RENDERER", "cairo"),
            ("GTK_A11Y", "atspi"),
            ("AT_SPI_BUS_ADDRESS", &self.reader.address),
            ("GSETTINGS_BACKEND", "memory"),
        ];
        let messages = std::fs::File::create(self.home.path("messages")).unwrap();
        std::fs::create_dir_all(self.home.path("tmp")).unwrap();
        command.env("TMPDIR", self.home.path("tmp"));
        Background::start(command.envs(settings).stderr(messages))
    }

    /// What the last program has printed on standard error.
    pub fn messages(&self) -> String {
        String::from_utf8(self.home.read("messages")).unwrap()
    }

    pub fn temporary_files(&self) -> Vec<String> {
        self.home.list("tmp")
    }

    fn client(&self, program: &str, args: &[&str]) -> Run {
        Run::of(
            Command::new(program)
                .args(args)
                .env("DISPLAY", &self.display),
            b"",
        )
    }

    pub fn xdotool(&self, args: &[&str]) {
        self.client("xdotool", args).succeeds();
    }

    pub fn find(&self, title: &str) -> Option<String> {
        let found = self
            .client("xdotool", &["search", "--onlyvisible", "--name", title])
            .stdout;
        found.lines().next().map(str::to_owned)
    }

    /// How many windows and menus are open.
    fn window_count(&self) -> usize {
        let found = self.client("xdotool", &["search", "--onlyvisible", "--name", ""]);
        found.stdout.lines().count()
    }

    /// Waits for a window whose title matches, and gives it the keyboard.
    #[track_caller]
    pub fn focus(&self, title: &str) -> String {
        let window = wait_for(title, || self.find(title));
        self.xdotool(&["windowfocus", "--sync", &window]);
        window
    }

    /// The keys come with no pause, so a test must wait for anything that a later one depends on.
    pub fn press(&self, keys: &str) {
        self.xdotool(
            &["key", "--delay", "0"]
                .into_iter()
                .chain(keys.split(' '))
                .collect::<Vec<_>>(),
        );
    }

    pub fn picture_of(&self, window: &str) -> Pixels {
        Pixels::of_ppm(
            &self
                .client(
                    "import",
                    &["-silent", "-window", window, "-depth", "8", "ppm:-"],
                )
                .succeeds()
                .bytes,
        )
    }

    /// Waits for a window to go.
    #[track_caller]
    pub fn expect_closed(&self, title: &str) {
        wait_until(&format!("{title} to close"), || self.find(title).is_none());
    }

    /// Opens a menu or a drop-down with `keys`, does `then`, and waits for the list to close.
    #[track_caller]
    pub fn use_list(&self, keys: &str, then: impl FnOnce()) {
        let closed = self.window_count();
        self.press(keys);
        wait_until("the list to open", || self.window_count() > closed);
        then();
        wait_until("the list to close", || self.window_count() == closed);
    }

    /// Opens a drop-down with `keys`, and chooses the item that is so many from the first.
    #[track_caller]
    pub fn pick(&self, keys: &str, item: usize) {
        self.use_list(keys, || {
            self.press(&format!("Home {}Return", "Down ".repeat(item)))
        });
    }

    /// Waits for the print dialog to have this printer selected, and gives it the keyboard.
    #[track_caller]
    pub fn expect_print_dialog(&self, printer: &str) {
        self.focus("^Print$");
        self.reader.expect(printer, |control| {
            control.is(SELECTED) && control.all().any(|cell| cell.name() == printer)
        });
        // The button does nothing until the printer's details have arrived.
        self.reader.expect_state("_Print", SENSITIVE);
    }

    #[track_caller]
    pub fn press_print(&self) {
        self.press("alt+p");
        self.expect_closed("^Print$");
    }

    /// Waits until a window shows the page in a PNG file.
    #[track_caller]
    pub fn expect_page(&self, window: &str, file: &Path) {
        let wanted = Pixels::of_picture(file);
        wait_for(&format!("the window to show {file:?}"), || {
            let page = paper_in(&self.picture_of(window))?;
            (page.difference(&wanted) < 30.0).then_some(())
        });
    }
}

/// The sheet of paper in a window: the rows and columns in which much of the window is pure white.
pub fn paper_in(window: &Pixels) -> Option<Pixels> {
    // With no window manager, GTK draws a white frame of its own.
    let frame = window.width / 140 + 1;
    let window = &window.cropped([frame, 0, window.width - frame, window.height - frame]);
    let is_white = |x, y| window.at(x, y) == [255; 3];
    let is_margin =
        |&x: &usize| 2 * (0..window.height).filter(|&y| is_white(x, y)).count() > window.height;
    let (left, right) = (
        (0..window.width).find(is_margin)?,
        (0..window.width).rfind(is_margin)?,
    );
    let middle = window.height / 2;
    let top = (0..middle)
        .rev()
        .take_while(|&y| is_white(left + 2, y))
        .last()?;
    let bottom = (middle..window.height)
        .take_while(|&y| is_white(left + 2, y))
        .last()?;
    (right - left > 100).then(|| window.cropped([left, top, right + 1, bottom + 1]))
}
