//! The menu loop around `generate`.

mod choice;
mod prompt;

use std::path::{Path, PathBuf};

use gridpress::{Constructor, Format, PageOptions, Puzzle, Result, WordList};

use crate::common::args::interactive::InteractiveArgs;
use crate::common::args::shared::{OutputArgs, PrinterArgs};
use crate::common::job::Job;
use crate::common::printing::Printout;
use crate::common::report::{self, Progress};
use crate::common::{Outcome, Status, input, usage_error};
use crate::output::Destination;
use crate::{app, words};
use choice::{Choice, MENU};
use prompt::Prompt;

pub fn run(args: &InteractiveArgs) -> Outcome {
    let mut session = Session {
        args,
        options: args.pages.options()?,
        words: load(args.words.as_deref(), args)?,
        built: 0,
        last: None,
    };
    let mut prompt = Prompt::new();
    loop {
        report::result(MENU)?;
        let Some(line) = prompt.read()? else {
            return Ok(Status::Done);
        };
        let done = match Choice::parse(&line) {
            Ok(Choice::Quit) => return Ok(Status::Done),
            Ok(Choice::Menu) => Ok(()),
            Ok(Choice::Build { rows, cols }) => session.build(rows, cols),
            Ok(Choice::Words(source)) => session.load(source),
            Ok(Choice::Save(path)) => session.save(path),
            Ok(Choice::Print(printer)) => session.print(printer, prompt.is_terminal()),
            Err(error) => Err(error),
        };
        if let Err(error) = done {
            report::error(&error);
        }
        report::result("")?;
    }
}

struct Session<'a> {
    args: &'a InteractiveArgs,
    options: PageOptions,
    words: WordList,
    built: u64,
    last: Option<Puzzle>,
}

impl Session<'_> {
    fn build(&mut self, rows: usize, cols: usize) -> Result<()> {
        let constructor = Constructor::new(self.words.clone());
        constructor.check(rows, cols)?;
        let seed = match self.args.search.seed {
            Some(first) => first.wrapping_add(self.built),
            None => input::seed(&self.args.search),
        };
        let puzzle = {
            let _progress = Progress::spinner("Building");
            let constructor = constructor.with_seed(seed);
            let constructor = constructor.with_timeout(self.args.search.timeout);
            constructor.build(rows, cols)?.into_puzzle()
        };
        self.built += 1;
        report::result(self.options.applied_to(&puzzle))?;
        puzzle.warnings().iter().for_each(report::warning);
        self.last = Some(puzzle);
        Ok(())
    }

    fn load(&mut self, source: Option<PathBuf>) -> Result<()> {
        self.words = load(source.as_deref(), self.args)?;
        if source.is_none() {
            report::note(format_args!("the built-in list: {}", self.words.summary()));
        }
        Ok(())
    }

    fn last(&self) -> Result<&Puzzle> {
        let none_yet =
            || usage_error("there is no puzzle yet").with_hint("build one first, as with 10 15");
        self.last.as_ref().ok_or_else(none_yet)
    }

    fn save(&self, path: Option<PathBuf>) -> Result<()> {
        let puzzle = self.last()?;
        let mut path = path.unwrap_or_else(|| unused_name(Path::new("")));
        if path.is_dir() {
            path = unused_name(&path);
        } else if path.extension().is_none()
            && !input::is_dash(&path)
            && !path.to_string_lossy().ends_with('/')
        {
            path.set_extension("pdf");
        }
        let output = OutputArgs {
            output: Some(path.clone()),
            format: None,
        };
        let usual = if input::is_dash(&path) {
            Format::Ipuz
        } else {
            Format::Pdf
        };
        let destination = Destination::new(&output, usual, self.options.clone(), [])?;
        destination.save(&[Job::ready("crossword", "crossword", puzzle)], 1)?;
        report::note(format_args!("saved {}", path.display()));
        Ok(())
    }

    fn print(&self, printer: Option<String>, is_attended: bool) -> Result<()> {
        let puzzle = self.options.applied_to(self.last()?);
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let has_screen =
            cfg!(target_os = "macos") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
        if printer.is_none() && has_screen && is_attended && app::is_installed() {
            return app::print(&puzzle, &self.args.pages);
        }
        let args = PrinterArgs {
            printer,
            ..PrinterArgs::default()
        };
        let puzzles = vec![puzzle.with_file_name("crossword")];
        super::print::send(&args, Printout::of_puzzles(puzzles, &self.options)?)
    }
}

fn load(source: Option<&Path>, args: &InteractiveArgs) -> Result<WordList> {
    if source.is_some_and(input::is_dash) {
        return Err(usage_error(
            "the menu reads standard input, so the words can't come from there",
        )
        .with_hint("give a file or a URL"));
    }
    words::load(source, input::decoding(&args.encoding)?)
}

/// `crossword.pdf`, or else `crossword-2.pdf` and so on.
fn unused_name(folder: &Path) -> PathBuf {
    let mut path = folder.join("crossword.pdf");
    let mut number = 1;
    while path.exists() {
        number += 1;
        path.set_file_name(format!("crossword-{number}.pdf"));
    }
    path
}
