//! The menu loop around `generate`.

mod choice;
mod prompt;

use std::path::{Path, PathBuf};

use crate::lists::ListReader;
use gridpress::{ClueSource, Constructor, Format, PageOptions, Puzzle, Result, WordList};

use crate::common::args::interactive::InteractiveArgs;
use crate::common::args::shared::{OutputArgs, PrinterArgs};
use crate::common::job::Job;
use crate::common::printing::Printout;
use crate::common::report::{self, Progress};
use crate::common::{Outcome, Status, input, usage_error};
use crate::output::{Destination, is_folder};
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
        let built = {
            let _progress = Progress::spinner("Building");
            let constructor = constructor
                .with_seed(seed)
                .with_clue_source(ClueSource::Auto);
            constructor
                .with_timeout(self.args.search.timeout)
                .build(rows, cols)?
        };
        self.built += 1;
        let shown = built.with_words_as_clues();
        report::result(self.options.applied_to(&shown))?;
        shown.warnings().iter().for_each(report::warning);
        self.last = Some(built.into_puzzle());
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
        let (puzzle, mut output) = (self.last()?, OutputArgs::default());
        let is_piped = path.as_deref().is_some_and(input::is_dash);
        output.output = path.map(|path| match path.extension() {
            None if !is_piped && !is_folder(&path) => path.with_extension("pdf"),
            _ => path,
        });
        let usual = if is_piped { Format::Ipuz } else { Format::Pdf };
        let destination =
            Destination::new(&output, usual, self.options.clone(), [])?.for_random_results(None);
        let puzzle = words::fit_to_write(puzzle.clone(), destination.holds_pages())?;
        let path = destination.save_one(&Job::ready("crossword", "crossword", &puzzle))?;
        report::note(format_args!(
            "saved {}",
            path.unwrap_or("-".into()).display()
        ));
        Ok(())
    }

    fn print(&self, printer: Option<String>, is_attended: bool) -> Result<()> {
        let puzzle = self
            .options
            .applied_to(&words::fit_to_write(self.last()?.clone(), true)?);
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
    words::load(
        source,
        &ListReader::new(&args.lists, 1)?
            .with_plain_letters(args.pages.options_without_picture()?.has_plain_letters()),
    )
}
