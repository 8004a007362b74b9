//! The app on a display of its own, and the steps that its tests share.

use std::path::PathBuf;
use std::process::Command;

use crate::common::pages::{PdfPage, Pixels, assert_same_pages, read_pdf};
use crate::common::{Background, Scratch, repository, wait_for};
use crate::reader::FOCUSED;
use crate::screen::Screen;

/// The colours of the app's `style.css`.
const GROUND: [u8; 3] = [0x77, 0x79, 0x7D];
pub const FAILURE: [u8; 3] = [0xE0, 0x1B, 0x24];
pub const SUCCESS: [u8; 3] = [0x26, 0xA2, 0x69];
pub const WARNING: [u8; 3] = [0xE5, 0xA5, 0x0A];

pub struct Viewer {
    program: Option<Background>,
    pub window: String,
    pub screen: Screen,
    pub scratch: Scratch,
}

impl Viewer {
    /// With the sample's grid and clues in `puzzle/`, and three small puzzles in `week/`.
    pub fn new() -> Self {
        let scratch = Scratch::new();
        for name in ["grid.txt", "clues.txt"] {
            let contents = std::fs::read(repository("data/sample").join(name)).unwrap();
            scratch.write(&format!("puzzle/{name}"), contents);
        }
        for (name, title) in [
            ("day 1", "Monday"),
            ("day 2", "Tuesday"),
            ("day 10", "Friday"),
        ] {
            scratch.write(&format!("week/{name}.xd"), mini(title));
        }
        Self {
            program: None,
            window: String::new(),
            screen: Screen::start(),
            scratch,
        }
    }

    pub fn start(args: &[&str]) -> Self {
        let mut viewer = Self::new();
        viewer.launch(args, |_| {});
        viewer
    }

    /// Starts the app, with the settings and progress of any earlier run.
    pub fn launch(&mut self, args: &[&str], prepare: impl FnOnce(&mut Command)) {
        let mut command = self.scratch.command(args);
        command.env("LC_ALL", "C.UTF-8");
        command.env("XDG_CONFIG_HOME", self.scratch.path("config"));
        command.env("XDG_STATE_HOME", self.scratch.path("state"));
        prepare(&mut command);
        self.program = Some(self.screen.launch(&mut command));
        self.window = self.screen.focus("Gridpress$");
    }

    /// Opens a puzzle, and goes to the solving screen.
    #[track_caller]
    pub fn solve(&mut self, path: &str, prepare: impl FnOnce(&mut Command)) {
        let name = path.rsplit('/').next().unwrap();
        self.launch(&["view", path], prepare);
        self.expect_title(name);
        self.screen.press("ctrl+Return");
        self.expect_title(&format!("Solving {name}"));
    }

    /// The letters that are kept for each grid, row by row.
    pub fn kept_letters(&self) -> Vec<String> {
        let files = self.scratch.path("state/gridpress/progress/*.json");
        let letters = |path: PathBuf| {
            let saved = std::fs::read(path).unwrap();
            let saved: serde_json::Value = serde_json::from_slice(&saved).unwrap();
            let squares = saved["squares"].as_array().unwrap().iter();
            String::from_iter(squares.map(|square| square["letter"].as_str().unwrap()))
        };
        let files = glob::glob(files.to_str().unwrap()).unwrap();
        let mut kept: Vec<String> = files.flatten().map(letters).collect();
        kept.sort();
        kept
    }

    /// Returns the exit code.
    pub fn quit(&mut self) -> Option<i32> {
        self.screen.press("ctrl+q");
        self.finish()
    }

    pub fn kill(&mut self) {
        self.program = None;
    }

    pub fn finish(&mut self) -> Option<i32> {
        let code = self.program.take().unwrap().finish();
        let messages = self.screen.messages();
        assert!(
            !messages.contains("CRITICAL") && !messages.contains("panicked"),
            "{messages}"
        );
        code
    }

    /// Whether any of the app's threads is running, or waiting for a processor.
    pub fn is_working(&self) -> bool {
        let id = self.program.as_ref().unwrap().0.id();
        let threads = std::fs::read_dir(format!("/proc/{id}/task"))
            .unwrap()
            .flatten();
        let mut states =
            threads.flat_map(|thread| std::fs::read_to_string(thread.path().join("stat")));
        states.any(|state| state.contains(") R "))
    }

    /// The seconds for which the app has kept a processor busy.
    pub fn processor_time(&self) -> f64 {
        let id = self.program.as_ref().unwrap().0.id();
        let status = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
        let ticks = status.split(' ').skip(13).take(2);
        ticks
            .map(|ticks| ticks.parse::<f64>().unwrap())
            .sum::<f64>()
            / 100.0
    }

    #[track_caller]
    pub fn expect_title(&self, name: &str) {
        self.screen.focus(&format!("^{name} - Gridpress$"));
    }

    pub fn type_text(&self, text: &str) {
        self.screen.xdotool(&["type", "--delay", "0", text]);
    }

    /// The bounds of the view that holds the pages.
    pub fn ground(&self) -> Option<[usize; 4]> {
        self.screen
            .picture_of(&self.window)
            .bounds(|pixel| pixel == GROUND)
    }

    /// The page in the middle of the view.
    pub fn page(&self) -> Option<Pixels> {
        let window = self.screen.picture_of(&self.window);
        let [left, top, right, bottom] = window.bounds(|pixel| pixel == GROUND)?;
        let (middle, is_paper) = ((top + bottom) / 2, |x, y| window.at(x, y) != GROUND);
        let first = (left..right).find(|&x| is_paper(x, middle))?;
        let last = (first..right).take_while(|&x| is_paper(x, middle)).last()?;
        let top = (top..=middle)
            .rev()
            .take_while(|&y| is_paper(first, y))
            .last()?;
        let bottom = (middle..bottom)
            .take_while(|&y| is_paper(first, y))
            .last()?;
        (last - first > 100).then(|| window.cropped([first, top, last + 1, bottom + 1]))
    }

    /// Waits for the window to show the first page of what a command renders.
    #[track_caller]
    pub fn expect(&self, command: &str) -> Pixels {
        let args: Vec<&str> = command
            .split(' ')
            .chain(["--dpi", "72", "-o", "page.png"])
            .collect();
        self.scratch.run(&args).succeeds();
        let file = self.scratch.path("page.png");
        let _ = std::fs::rename(self.scratch.path("page-1.png"), &file);
        let wanted = Pixels::of_picture(&file);
        self.expect_page(&wanted);
        wanted
    }

    #[track_caller]
    pub fn expect_page(&self, wanted: &Pixels) {
        wait_for("the page", || {
            self.page().filter(|page| page.difference(wanted) < 30.0)
        });
    }

    /// Waits for a message of this colour, and returns where its mark is.
    #[track_caller]
    pub fn expect_mark(&self, color: [u8; 3]) -> [usize; 4] {
        wait_for("a message", || {
            self.screen
                .picture_of(&self.window)
                .bounds(|pixel| pixel == color)
        })
    }

    /// Opens a file dialog with `keys`, and waits for it to show its folder.
    #[track_caller]
    pub fn open_chooser(&self, keys: &str, title: &str) {
        self.screen.press(keys);
        self.screen.focus(title);
        let folder = self.scratch.root().file_name().unwrap();
        self.screen
            .reader
            .expect("the folder", |c| *c.name() == *folder);
    }

    /// Answers the file dialog that `keys` open.
    #[track_caller]
    pub fn choose_file(&self, keys: &str, title: &str, name: &str) {
        self.open_chooser(keys, title);
        self.screen.press("ctrl+l");
        let reader = &self.screen.reader;
        reader.expect("the field for the name", |c| {
            c.is(FOCUSED) && c.role() == "text box"
        });
        self.screen.press("ctrl+a");
        self.type_text(self.scratch.path(name).to_str().unwrap());
        if title.contains("Load") {
            // With no file selected, GTK ignores the answer until it has looked at the name.
            reader.press_until("Open", || self.screen.find(title).is_none());
        } else {
            self.answer(title, "Return");
        }
        self.screen.focus("Gridpress$");
    }

    /// Saves the worksheet with `keys`, under the name that is offered.
    #[track_caller]
    pub fn save_worksheet(&self, keys: &str) {
        self.open_chooser(keys, "^Save the worksheet$");
        self.answer("^Save the worksheet$", "Return");
    }

    /// Answers a question, or a form, with `keys`.
    #[track_caller]
    pub fn answer(&self, title: &str, keys: &str) {
        self.screen.focus(title);
        self.screen.press(keys);
        self.screen.expect_closed(title);
    }

    /// The file is there a moment before the app is done with it, so this waits for the message.
    #[track_caller]
    pub fn expect_exported(&self, path: &str) -> PathBuf {
        let name = path.rsplit('/').next().unwrap();
        self.screen.reader.read(&format!("Exported “{name}”"));
        self.scratch.path(path)
    }

    #[track_caller]
    pub fn export(&self, name: &str) -> PathBuf {
        self.choose_file("ctrl+e", "^Export as", name);
        self.expect_exported(name)
    }

    /// Checks a PDF against what `render` makes with `args`.
    #[track_caller]
    pub fn assert_rendered(&self, pdf: &std::path::Path, args: &[&str]) -> Vec<PdfPage> {
        self.scratch
            .run(&[&["render", "-o", "wanted.pdf"], args].concat())
            .succeeds();
        assert_same_pages(pdf, &self.scratch.path("wanted.pdf"));
        read_pdf(pdf)
    }

    /// Prints on the default printer.
    #[track_caller]
    pub fn print(&self) {
        self.screen.press("ctrl+p");
        self.screen.expect_print_dialog("Main");
        self.screen.press_print();
        self.screen.reader.read("Sent to the printer.");
        self.screen.focus("Gridpress$");
    }
}

/// A 3 x 3 puzzle in the xd format.
pub fn mini(title: &str) -> String {
    format!(
        "Title: {title}\n\n\nCAT\nARE\nBEN\n\n\n\
         A1. It purrs ~ CAT\nA4. Exist ~ ARE\nA5. Big bell ~ BEN\n\n\
         D1. Taxi ~ CAB\nD2. Metric area ~ ARE\nD3. Five and five ~ TEN\n"
    )
}
