//! Reading an Exolve puzzle: what is around the grid, and its colours.

use super::clues::{self, CLUE_SECTIONS};
use super::grid::{self, ExolveGrid};
use super::lights::Lights;
use super::sections::{ExolveSection, ExolveSections};
use super::{clue_line, page};
use crate::error::{Result, Warning, excerpt};
use crate::formats::budget::Budget;
use crate::formats::decoration::{PALETTE, SHADE};
use crate::formats::finish::{add_note, finish_numbered, sign_copyright};
use crate::formats::html;
use crate::limits;
use crate::puzzle::{Color, Puzzle, PuzzleBuilder, StyledText, clean_label};

/// Sections that are read with the grid or the clues, or have no bearing on the page.
const OTHER_SECTIONS: [&str; 15] = [
    "width",
    "height",
    "grid",
    "option",
    "reversals",
    "3d",
    "relabel",
    "id",
    "email",
    "submit",
    "maker",
    "cell-size",
    "host",
    "no-rebus",
    "version",
];

pub fn read(page: &str) -> Result<Puzzle> {
    let found = page::extract(page)?;
    let sections = ExolveSections::of(&found.text, found.skipped)?;
    let ExolveGrid {
        mut builder,
        unnumbered,
        hides_words,
    } = grid::read(&sections)?;
    if found.has_others {
        builder.warn("the file holds several puzzles, and only the first is read");
    }
    let lights = match hides_words {
        true => Lights::none(&builder.grid),
        false => Lights::of(&sections, &unnumbered, &mut builder),
    };
    let mut painter = SquarePainter {
        lights: &lights,
        ninas: 0,
        budget: Budget::new(),
    };
    for section in &sections.0 {
        read_section(section, &mut painter, &mut builder)
            .and_then(|()| builder.details.check())
            .map_err(|error| error.at_line(section.line))?;
    }
    let has_struck_out = clues::read(&sections, &lights, &mut builder)?;
    let may_lack_clues = has_struck_out
        || hides_words
        || !unnumbered.is_empty()
        || sections.has_option("ignore-unclued");
    finish_numbered(builder, !may_lack_clues)
}

fn read_section(
    section: &ExolveSection<'_>,
    painter: &mut SquarePainter<'_>,
    builder: &mut PuzzleBuilder,
) -> Result<()> {
    let read = |source: &str, builder: &mut PuzzleBuilder| {
        html::read(source, "the text", limits::NOTE_CHARS, builder)
    };
    let warning = |cause: String| Warning::new(cause).at_line(section.line);
    match section.name {
        "title" => builder.details.title = read(section.value, builder)?,
        "setter" => builder.details.author = read(section.value, builder)?,
        "copyright" | "credits" => {
            let mut text = read(section.value, builder)?;
            let mut earlier = std::mem::take(&mut builder.details.copyright);
            if section.name == "copyright" {
                (earlier, text) = (sign_copyright(text), earlier);
            }
            if !earlier.is_empty() && !text.is_empty() {
                earlier.append(&StyledText::from(" · "));
            }
            earlier.append(&text);
            builder.details.copyright = earlier;
        }
        // It usually leads to the setter's other pages, which is no use on paper.
        "postscript" if section.text().contains("href=") => {
            builder.details.leave_out("the postscript")
        }
        "preamble" | "prelude" | "postscript" => {
            let note = read(&section.text(), builder)?;
            add_note(builder, &note);
        }
        "question" => {
            let parts = clue_line::cut(section.value, None);
            let question = match parts.enumeration {
                "" => read(parts.text, builder)?,
                lengths => read(&format!("{}({lengths})", parts.text), builder)?,
            };
            add_note(builder, &question);
        }
        "language" => {
            builder.details.language = section
                .value
                .split_whitespace()
                .next()
                .and_then(clean_label)
        }
        "colour" | "color" | "nina" => painter.paint(section, builder)?,
        "explanations" => builder.details.leave_out("the message shown after solving"),
        "alternatives" => {
            builder.warn_once("some squares accept several answers; the solution shows the first")
        }
        name if OTHER_SECTIONS.contains(&name)
            || name.starts_with("option-")
            || CLUE_SECTIONS.iter().any(|(known, ..)| *known == name) => {}
        name => builder.add_warning(warning(format!(
            "{} can't be drawn",
            excerpt(&format!("exolve-{name}"))
        ))),
    }
    Ok(())
}

struct SquarePainter<'a> {
    lights: &'a Lights,
    /// How many hidden messages have had a colour.
    ninas: usize,
    budget: Budget,
}

impl SquarePainter<'_> {
    /// Colours the squares that a section names. A nina's show only in the solution.
    fn paint(&mut self, section: &ExolveSection<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
        let is_nina = section.name == "nina";
        let (mut squares, mut color) = (Vec::new(), None);
        for word in section.value.split_whitespace() {
            if let Some(named) = self.lights.squares(word) {
                self.budget.spend_squares(named.len())?;
                squares.extend(named);
            } else if let Ok(named) = word.parse::<Color>() {
                // Exolve lays a colour thinly over the square, so that its letter can be read.
                color = Some(if named.lightness() < 0.7 {
                    named.tinted(0.4)
                } else {
                    named
                });
            } else if !is_nina {
                let cause = format!("{} is no colour, square or word", excerpt(word));
                builder.add_warning(Warning::new(cause).at_line(section.line));
            }
        }
        self.ninas += usize::from(is_nina);
        for at in squares {
            match is_nina {
                true => {
                    builder.grid[at].solution_look_mut().color =
                        color.or(Some(PALETTE[self.ninas % PALETTE.len()]))
                }
                false => builder.grid[at].color = color.or(Some(SHADE)),
            }
        }
        Ok(())
    }
}
