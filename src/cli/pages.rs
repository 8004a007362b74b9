//! The page options of a command, checked and ready to apply to each puzzle.

use super::args::shared::{GridPositionArg, LayoutArg, NumberingArg, PageArgs, SolutionArg};
use super::{input, report};
use crate::document::USUAL_DPI;
use crate::layouts::parse_length;
use crate::{Document, GridPosition, Layout, PageOptions, Picture, Puzzle, Result, Solution};
use crate::{limits, typeset};

#[derive(Debug, Clone)]
pub(super) struct PageSettings {
    pub options: PageOptions,
    pub dpi: f64,
    pub title: Option<String>,
    pub author: Option<String>,
    pub picture: Option<Picture>,
    pub numbering: Option<NumberingArg>,
}

impl PageSettings {
    pub fn new(args: &PageArgs) -> Result<Self> {
        let length = |text: &Option<String>, flag| {
            text.as_deref()
                .map(parse_length)
                .transpose()
                .map_err(|error| error.at(flag))
        };
        let paper: Option<crate::Paper> = args.paper.as_deref().map(str::parse).transpose()?;
        let paper = paper.unwrap_or_default();
        let mut options = PageOptions {
            layout: args.layout.map(|arg| Layout::ALL[arg as usize]),
            paper: if args.landscape {
                paper.landscape()
            } else {
                paper
            },
            margin: length(&args.margin, "--margin")?,
            solution: args.solution.map(solution).unwrap_or_default(),
            clue_size: length(&args.clue_size, "--clue-size")?,
            grid_position: args.grid_position.map(grid_position),
            ink_saver: args.ink_saver,
            duplex: args.duplex,
            word_bank: args.word_bank,
            ..PageOptions::new()
        };
        options = options.with_clue_font(args.clue_font.as_deref().unwrap_or(""));
        options = options.with_grid_font(args.grid_font.as_deref().unwrap_or(""));
        options.check_clue_size()?;
        options.area(0.0)?;
        for (flag, text) in [("--title", &args.title), ("--author", &args.author)] {
            limits::check_length(flag, text.as_deref().unwrap_or(""), limits::NOTE_CHARS)?;
        }
        let picture = args.image.as_deref().map(|path| {
            let bytes = input::read_bytes(path, limits::FILE_BYTES)?;
            Picture::from_bytes(&bytes).map_err(|error| error.in_file(input::name(path)))
        });
        Ok(Self {
            options,
            dpi: args.dpi.map_or(USUAL_DPI, f64::from),
            title: args.title.clone(),
            author: args.author.clone(),
            picture: picture.transpose()?,
            numbering: args.numbering,
        })
    }

    /// Applies the options that change the puzzle itself.
    pub fn adjust(&self, puzzle: Puzzle) -> Puzzle {
        let mut puzzle = input::renumbered(puzzle, self.numbering);
        if let Some(title) = &self.title {
            puzzle = puzzle.with_title(title);
        }
        if let Some(author) = &self.author {
            puzzle = puzzle.with_author(author);
        }
        if let Some(picture) = &self.picture {
            puzzle = puzzle.with_picture(picture.clone());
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

fn solution(arg: SolutionArg) -> Solution {
    match arg {
        SolutionArg::Page => Solution::Page,
        SolutionArg::None => Solution::None,
        SolutionArg::Only => Solution::Only,
    }
}

pub(super) fn grid_position(arg: GridPositionArg) -> GridPosition {
    match arg {
        GridPositionArg::TopLeft => GridPosition::TopLeft,
        GridPositionArg::TopRight => GridPosition::TopRight,
        GridPositionArg::BottomLeft => GridPosition::BottomLeft,
        GridPositionArg::BottomRight => GridPosition::BottomRight,
    }
}
