//! A case is one page of the built command's output, or of the library's.

use std::collections::BTreeMap;
use std::sync::Mutex;

use gridpress::Document;

use crate::common::pages::Pixels;
use crate::common::{Run, Scratch, repository};
use crate::png;

/// What each case drew, or why it drew nothing, by its name.
pub type Drawn = BTreeMap<&'static str, Result<Pixels, String>>;

pub struct Case {
    pub name: &'static str,
    command: String,
    input: String,
    /// In place of a command, for what only the library can draw.
    document: Option<fn() -> Document>,
    page: usize,
    dpi: u32,
    crop: Option<[usize; 4]>,
    is_cover: bool,
}

impl Case {
    /// The first page of `gridpress COMMAND`, run in the repository's root, at 48 dpi.
    ///
    /// Options come last. A value runs to the next ` --`, so it needs no quotes.
    pub fn new(name: &'static str, command: &str) -> Self {
        Self {
            name,
            command: command.into(),
            input: String::new(),
            document: None,
            page: 1,
            dpi: 48,
            crop: None,
            is_cover: false,
        }
    }

    /// The first page of a puzzle that is given as ipuz.
    pub fn render(name: &'static str, puzzle: serde_json::Value) -> Self {
        Self {
            input: puzzle.to_string(),
            ..Self::new(name, "render -")
        }
    }

    pub fn typeset(name: &'static str, document: fn() -> Document) -> Self {
        Self {
            document: Some(document),
            ..Self::new(name, "")
        }
        .dpi(72)
    }

    pub fn options(mut self, options: &str) -> Self {
        self.command = format!("{} {options}", self.command);
        self
    }

    /// Pages count from 1.
    pub fn page(self, page: usize) -> Self {
        Self { page, ..self }
    }

    /// A book's cover in place of its pages.
    pub fn cover(self) -> Self {
        Self {
            is_cover: true,
            ..self
        }
    }

    pub fn dpi(self, dpi: u32) -> Self {
        Self { dpi, ..self }
    }

    /// Keeps what is within a left, top, right and bottom, in points.
    pub fn crop(self, edges: [usize; 4]) -> Self {
        let crop = Some(edges);
        Self { crop, ..self }
    }

    pub fn draw(&self) -> Result<Pixels, String> {
        let scratch = Scratch::new();
        let page = if let Some(document) = self.document {
            let mut bytes = Vec::new();
            document()
                .write_png(self.page - 1, self.dpi.into(), &mut bytes)
                .unwrap();
            png::read(&scratch.write("out.png", bytes)).map_err(|error| error.to_string())?
        } else if self.is_cover {
            let cover = scratch.path("cover.pdf");
            self.run(&scratch, "out.pdf", &["--cover", cover.to_str().unwrap()])?;
            Pixels::of_pdf(&cover, 1, self.dpi)
        } else if self.command.starts_with("book ") {
            // A book can only be a PDF. PNG is taken elsewhere, since Poppler has no part in it.
            self.run(&scratch, "out.pdf", &[])?;
            Pixels::of_pdf(&scratch.path("out.pdf"), self.page, self.dpi)
        } else {
            self.run(&scratch, "out.png", &["--dpi", &self.dpi.to_string()])?;
            let name = match (self.page, scratch.list("").len()) {
                (1, 1) => "out.png".into(),
                (page, _) => format!("out-{page}.png"),
            };
            png::read(&scratch.path(&name)).map_err(|error| format!("{name}: {error}"))?
        };
        let Some(edges) = self.crop else {
            return Ok(page);
        };
        let edges @ [_, _, right, bottom] = edges.map(|points| points * self.dpi as usize / 72);
        if right > page.width || bottom > page.height {
            return Err("the crop goes past the edge of the page".into());
        }
        Ok(page.cropped(edges))
    }

    fn run(&self, scratch: &Scratch, output: &str, more: &[&str]) -> Result<(), String> {
        let mut parts = self.command.split(" --");
        let words: Vec<&str> = parts.next().unwrap().split_whitespace().collect();
        let mut command = scratch.command(&words);
        command
            .args(parts.map(|option| format!("--{}", option.replacen(' ', "=", 1))))
            .args(more)
            .arg("--output")
            .arg(scratch.path(output))
            .current_dir(repository(""));
        // The user's language would choose among the Chinese, Japanese and Korean fonts.
        command
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env_remove("PANGO_LANGUAGE");
        let run = Run::of(&mut command, self.input.as_bytes());
        match run.code {
            Some(0) => Ok(()),
            _ => Err(run.stderr.trim().into()),
        }
    }
}

/// Draws the cases on all cores.
pub fn draw_all(cases: &[Case]) -> Drawn {
    let (waiting, drawn) = (Mutex::new(cases.iter()), Mutex::new(Drawn::new()));
    let next = || waiting.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(case) = next() {
                    let pixels = case.draw();
                    let earlier = drawn.lock().unwrap().insert(case.name, pixels);
                    assert!(earlier.is_none(), "two cases are named {}", case.name);
                }
            });
        }
    });
    drawn.into_inner().unwrap()
}
