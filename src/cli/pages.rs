//! The page options of a command, checked and ready to apply to each puzzle.

use std::borrow::Cow;

use super::args::shared::{GridPositionArg, NumberingArg, PageArgs, SolutionArg};
use super::{input, report};
use crate::document::USUAL_DPI;
use crate::layouts::{anonymized, parse_length};
use crate::puzzle::{PuzzleEdits, clean_label};
use crate::{
    Document, GridPosition, Layout, PageOptions, Paper, Picture, Puzzle, Result, Solution,
};
use crate::{limits, typeset};

#[derive(Debug, Clone)]
pub(super) struct PageSettings {
    pub options: PageOptions,
    pub dpi: f64,
    pub edits: PuzzleEdits,
    pub numbering: Option<NumberingArg>,
}

impl PageSettings {
    pub fn new(args: &PageArgs) -> Result<Self> {
        let paper = paper(args)?.unwrap_or_default();
        let mut options = PageOptions::new().with_paper(match args.landscape {
            true => paper.landscape(),
            false => paper,
        });
        apply(args, &mut options)?;
        options.check()?;
        for (flag, text) in [("--title", &args.title), ("--author", &args.author)] {
            limits::check_length(flag, text.as_deref().unwrap_or(""), limits::NOTE_CHARS)?;
        }
        Ok(Self {
            options,
            dpi: args.dpi.map_or(USUAL_DPI, f64::from),
            edits: PuzzleEdits {
                title: args.title.clone(),
                author: args.author.clone(),
                picture: picture(args)?.map(|(_, picture)| picture),
            },
            numbering: args.numbering,
        })
    }

    /// Applies the options that change the puzzle itself.
    pub fn adjust(&self, puzzle: Puzzle) -> Puzzle {
        let mut puzzle = self
            .edits
            .applied_to(input::renumbered(puzzle, self.numbering));
        // Here as well as on the pages, since the output may be a puzzle file.
        if let (Cow::Owned(anonymous), is_named) = anonymized(&puzzle, &self.options) {
            puzzle = anonymous;
            puzzle.warnings.extend(is_named);
        }
        puzzle
    }

    /// Typesets a puzzle, and prints the layout's warnings under `name`.
    pub fn typeset(&self, name: &str, puzzle: &Puzzle) -> Result<Document> {
        let document = typeset(puzzle, &self.options).map_err(|error| error.in_file(name))?;
        report::warnings(name, &document.warnings());
        Ok(document)
    }
}

/// Sets each option whose flag was given, except the paper.
pub(super) fn apply(args: &PageArgs, options: &mut PageOptions) -> Result<()> {
    let font = |given: &Option<String>, before: &mut Option<String>| {
        *before = given.as_deref().map_or(before.take(), clean_label);
    };
    options.layout = (args.layout.map(|arg| Layout::ALL[arg as usize])).or(options.layout);
    options.margin = length(&args.margin, "--margin")?.or(options.margin);
    options.solution = args.solution.map_or(options.solution, solution);
    options.clue_size = length(&args.clue_size, "--clue-size")?.or(options.clue_size);
    font(&args.clue_font, &mut options.clue_font);
    font(&args.grid_font, &mut options.grid_font);
    options.grid_position = (args.grid_position.map(grid_position)).or(options.grid_position);
    options.ink_saver |= args.ink_saver;
    options.duplex |= args.duplex;
    options.progress |= args.progress;
    options.word_bank |= args.word_bank;
    options.per_page = args.per_page.or(options.per_page);
    options.one_page |= args.one_page;
    options.anonymous |= args.anonymous;
    if !args.contact.is_empty() {
        let contact = args.contact.join("\n");
        limits::check_length("--contact", &contact, limits::NOTE_CHARS)?;
        *options = options.clone().with_contact(&contact);
    }
    Ok(())
}

pub(super) fn paper(args: &PageArgs) -> Result<Option<Paper>> {
    args.paper.as_deref().map(str::parse).transpose()
}

pub(super) fn length(text: &Option<String>, flag: &str) -> Result<Option<f64>> {
    let length = text.as_deref().map(parse_length).transpose();
    length.map_err(|error| error.at(flag))
}

/// The picture that `--image` names, with what messages call it.
pub(super) fn picture(args: &PageArgs) -> Result<Option<(String, Picture)>> {
    let Some(path) = &args.image else {
        return Ok(None);
    };
    let picture = Picture::from_bytes(&input::read_bytes(path, limits::FILE_BYTES)?);
    let name = input::name(path);
    Ok(Some((name.clone(), picture.map_err(|e| e.in_file(name))?)))
}

fn solution(arg: SolutionArg) -> Solution {
    match arg {
        SolutionArg::Page => Solution::Page,
        SolutionArg::None => Solution::None,
        SolutionArg::Only => Solution::Only,
        SolutionArg::End => Solution::End,
        SolutionArg::Corner => Solution::Corner,
        SolutionArg::Previous => Solution::Previous,
    }
}

fn grid_position(arg: GridPositionArg) -> GridPosition {
    match arg {
        GridPositionArg::TopLeft => GridPosition::TopLeft,
        GridPositionArg::TopRight => GridPosition::TopRight,
        GridPositionArg::BottomLeft => GridPosition::BottomLeft,
        GridPositionArg::BottomRight => GridPosition::BottomRight,
    }
}
