//! An arrowword's clues in their blocks, each with an arrow to its word.

use std::collections::BTreeMap;
use std::sync::Arc;

use hypher::Lang;

use super::block_text;
use crate::document::{Figure, Frame, Image, Ink, Item, Point, Rect, Region, Role, SquareLattice};
use crate::error::Result;
use crate::puzzle::{Clue, ClueId, Color, Position, Puzzle, SquareKind, exit_order};
use crate::typeset::shaped::ShapedLine;
use crate::typeset::{Pen, Shaped, Typesetter};

const GROUND: Color = Color::gray(232);
const LEADING: f64 = 1.02;
const TYPE_STEP: f64 = 0.25;
/// Between the text and each side of its part of a block, in squares.
const PADDING: f64 = 0.035;
/// Hyphens are avoided if that costs no more than this much type, in points.
const HYPHEN_COST: f64 = 1.25;

/// The puzzle with pale blocks for its clues, and no numbers where an arrow leads.
pub(super) fn without_numbers(puzzle: &Puzzle) -> Puzzle {
    let mut plain = puzzle.clone();
    let (placed, listed): (Vec<&Clue>, Vec<&Clue>) = puzzle
        .clues()
        .partition(|clue| clue.has_arrow(&puzzle.grid));
    for (clue, block) in placed
        .into_iter()
        .filter_map(|clue| Some((clue, clue.block?)))
    {
        let own = puzzle.grid[block]
            .color
            .filter(|color| color.lightness() > 0.6 && *color != Color::WHITE);
        plain.grid[block].kind = SquareKind::Block;
        plain.grid[block].color = Some(own.unwrap_or(GROUND));
        clue.squares()
            .take(1)
            .for_each(|start| plain.grid[start].label = None);
    }
    for start in listed.into_iter().filter_map(|clue| clue.squares().next()) {
        plain.grid[start]
            .label
            .clone_from(&puzzle.grid[start].label);
    }
    plain
}

struct BlockClue {
    id: ClueId,
    text: Shaped,
    picture: Option<Arc<Image>>,
    /// What stands in the block if the clue goes to the list.
    label: Shaped,
    /// The first square of its word, and the next.
    start: (Position, Option<Position>),
}

/// A clue, or else its label, in lines of one size.
struct FittedClue<'a> {
    clue: &'a BlockClue,
    is_listed: bool,
    size: f64,
    lines: Vec<ShapedLine>,
}

impl FittedClue<'_> {
    fn text_height(&self) -> f64 {
        self.lines.len() as f64 * LEADING * self.size
    }

    /// A picture needs as much as two lines, and takes what is left.
    fn height(&self) -> f64 {
        self.text_height()
            + if self.clue.picture.is_some() && !self.is_listed {
                2.0 * self.size
            } else {
                0.0
            }
    }
}

pub(crate) struct BlockClues<'a> {
    puzzle: &'a Puzzle,
    /// Each block's clues, from top to bottom.
    blocks: BTreeMap<Position, Vec<BlockClue>>,
    least_size: f64,
    wanted_size: Option<f64>,
}

impl<'a> BlockClues<'a> {
    /// Clues are never under `least_size`, nor over `wanted_size` if there is one.
    pub fn new(
        setter: &mut Typesetter,
        puzzle: &'a Puzzle,
        family: &str,
        least_size: f64,
        wanted_size: Option<f64>,
    ) -> Result<Self> {
        let (shaper, bold) = (setter.shaper(family, false)?, setter.shaper(family, true)?);
        // These clues are often too short to show their language.
        let is_ascii = puzzle.details.language.is_none()
            && puzzle.clues().all(|clue| {
                !clue
                    .text()
                    .contains(|c: char| c.is_alphabetic() && !c.is_ascii())
            });
        let language = setter.hyphenation.or(is_ascii.then_some(Lang::English));
        let mut blocks: BTreeMap<Position, Vec<BlockClue>> = BTreeMap::new();
        for (id, clue) in puzzle
            .clue_ids()
            .zip(puzzle.clues())
            .filter(|(_, clue)| clue.has_arrow(&puzzle.grid))
        {
            let mut squares = clue.squares();
            let (Some(block), Some(first)) = (clue.block, squares.next()) else {
                continue;
            };
            // The squares show the length of one word, so only a phrase keeps its enumeration.
            let is_one_word = clue
                .enumeration()
                .is_none_or(|lengths| lengths.parse::<usize>().is_ok());
            let mut text = shaper.prose(&if is_one_word {
                clue.text.clone()
            } else {
                clue.printed_text()
            });
            block_text::allow_hyphens(&mut text, &shaper, language);
            blocks.entry(block).or_default().push(BlockClue {
                id,
                text,
                picture: clue
                    .picture
                    .as_ref()
                    .and_then(|picture| setter.image(picture).ok()),
                label: bold.paragraph(&clue.label().unwrap_or("*").into()),
                start: (first, squares.next()),
            });
        }
        for (&block, clues) in &mut blocks {
            clues.sort_by_key(|clue| exit_order(block, clue.start.0));
        }
        Ok(Self {
            puzzle,
            blocks,
            least_size,
            wanted_size,
        })
    }

    /// The clues that must be listed if the squares have this side: first those that don't fit
    /// their blocks, then those that have none.
    pub fn listed(&self, square: f64) -> (Vec<ClueId>, Vec<ClueId>) {
        let fitted = self
            .blocks
            .values()
            .flat_map(|clues| self.fit(clues, square));
        let all = self.puzzle.clue_ids().zip(self.puzzle.clues());
        (
            fitted
                .filter(|fit| fit.is_listed)
                .map(|fit| fit.clue.id)
                .collect(),
            all.filter(|(_, clue)| !clue.has_arrow(&self.puzzle.grid))
                .map(|(id, _)| id)
                .collect(),
        )
    }

    fn largest_size(&self, square: f64) -> f64 {
        let usual = (0.19 * square).min(12.0);
        self.wanted_size
            .map_or(usual, |size| size.min(0.24 * square))
            .max(self.least_size)
    }

    /// The clues of one block at the largest size that they can share. If there is none, the
    /// longest gives way to its label.
    fn fit<'c>(&self, clues: &'c [BlockClue], square: f64) -> Vec<FittedClue<'c>> {
        let width = (1.0 - 2.0 * PADDING) * square - 1.0;
        let height = (1.0 - PADDING * (clues.len() + 1) as f64) * square - 0.5;
        let steps = ((self.largest_size(square) - self.least_size) / TYPE_STEP) as u32;
        let sizes = || {
            (0..=steps)
                .rev()
                .map(|step| self.least_size + f64::from(step) * TYPE_STEP)
        };
        let label = |clue: &'c BlockClue, size| FittedClue {
            clue,
            is_listed: true,
            size,
            lines: vec![clue.label.whole()],
        };
        let mut is_listed = vec![false; clues.len()];
        loop {
            let attempt = |size: f64, may_divide: bool, fills: bool| {
                let fit = |(clue, &is_listed): (&'c BlockClue, &bool)| match is_listed {
                    true => Some(label(clue, size)),
                    false => Some(FittedClue {
                        clue,
                        is_listed,
                        size,
                        lines: block_text::lines(&clue.text, width / size, fills)?,
                    }),
                };
                let fitted: Vec<FittedClue<'c>> = clues
                    .iter()
                    .zip(&is_listed)
                    .map(fit)
                    .collect::<Option<_>>()?;
                let has_hyphen = fitted
                    .iter()
                    .flat_map(|fit| &fit.lines)
                    .any(|line| line.is_hyphenated);
                let fits = fitted.iter().map(FittedClue::height).sum::<f64>() <= height;
                (fits && (may_divide || !has_hyphen)).then_some(fitted)
            };
            let divided = sizes()
                .find_map(|size| attempt(size, true, false).or_else(|| attempt(size, true, true)));
            if let Some(divided) = divided {
                let mut near =
                    sizes().filter(|size| (0.0..=HYPHEN_COST).contains(&(divided[0].size - size)));
                return near
                    .find_map(|size| attempt(size, false, false))
                    .unwrap_or(divided);
            }
            let need = |&index: &usize| {
                block_text::lines(&clues[index].text, width / self.least_size, true)
                    .map_or(usize::MAX, |lines| lines.len())
            };
            match (0..clues.len())
                .filter(|&index| !is_listed[index])
                .max_by_key(need)
            {
                Some(longest) => is_listed[longest] = true,
                None => {
                    return clues
                        .iter()
                        .map(|clue| label(clue, self.least_size.min(height / clues.len() as f64)))
                        .collect();
                }
            }
        }
    }

    /// The clues and arrows, over a grid whose top left is the origin.
    pub fn frame(&self, square: f64, line: f64) -> Frame {
        let lattice = SquareLattice::of(self.puzzle, square);
        let (mut frame, mut lines, mut heads) = (Frame::default(), Vec::new(), Vec::new());
        for (&at, clues) in &self.blocks {
            let (block, fitted) = (lattice.bounds(at), self.fit(clues, square));
            let spare =
                (square - fitted.iter().map(FittedClue::height).sum::<f64>()) / fitted.len() as f64;
            // A block is halved if both clues allow it.
            let share = square / fitted.len() as f64;
            let is_even = fitted
                .iter()
                .all(|fit| fit.height() + 2.0 * PADDING * square <= share);
            let mut top = block.y;
            for fit in &fitted {
                let part = Rect {
                    y: top,
                    height: if is_even { share } else { fit.height() + spare },
                    ..block
                };
                lines.extend((top > block.y).then_some(Figure::Line {
                    from: (part.x + line, top),
                    to: (part.right() - line, top),
                }));
                frame.tagged(Role::Paragraph, |frame| write(frame, fit, part));
                let (shaft, head) = arrow(&lattice, at, part, fit.clue.start);
                lines.push(shaft);
                heads.push(head);
                top = part.bottom();
            }
        }
        frame.stroke(Ink::Text, line, lines);
        frame.fill(Ink::Text, heads);
        frame
    }
}

fn write(frame: &mut Frame, fit: &FittedClue<'_>, part: Rect) {
    let pen = Pen {
        ink: Ink::Fixed(Color::BLACK),
        ..Pen::new(fit.size)
    };
    let mut top = part.y + (part.height - fit.text_height()) / 2.0;
    if !fit.is_listed {
        frame.push(Item::Region(Region::Clue(fit.clue.id, part)));
    }
    if let Some(image) = fit.clue.picture.as_ref().filter(|_| !fit.is_listed) {
        let inside = part.outset(-PADDING * part.width);
        top = inside.bottom() - fit.text_height();
        let room = inside.above(top);
        frame.push(Item::Image(
            image.size().fitted_in(room.size()).centered_in(room),
            image.clone(),
        ));
    }
    let text = if fit.is_listed {
        &fit.clue.label
    } else {
        &fit.clue.text
    };
    for line in &fit.lines {
        pen.write_line(
            frame,
            text,
            line,
            part.x + (part.width - line.width * pen.size) / 2.0,
            top + pen.baseline(LEADING),
        );
        top += LEADING * pen.size;
    }
}

/// The shaft and the head of an arrow from a clue's `part` of its block. It keeps to the edge of
/// the word's first square, to leave room for the letter.
fn arrow(
    lattice: &SquareLattice,
    block: Position,
    part: Rect,
    (first, next): (Position, Option<Position>),
) -> (Figure, Figure) {
    let side = lattice.side;
    let step = |from: Position, to: Position| -> Point {
        let (from, to) = (lattice.bounds(from), lattice.bounds(to));
        (
            ((to.x - from.x) / side).clamp(-1.0, 1.0).round(),
            ((to.y - from.y) / side).clamp(-1.0, 1.0).round(),
        )
    };
    let moved = |(x, y): Point, way: Point, squares: f64| {
        (x + way.0 * squares * side, y + way.1 * squares * side)
    };
    let exit = step(block, first);
    let way = next.map_or(exit, |next| step(first, next));
    let square = lattice.bounds(first);
    let mut entry = moved((square.x + side / 2.0, square.y + side / 2.0), exit, -0.5);
    let is_straight = exit == way;
    if !is_straight && exit.0 * exit.1 == 0.0 {
        entry = moved(entry, way, -0.36);
    }
    if exit.1 == 0.0 {
        let inset = (0.14 * side).min(part.height / 2.0);
        entry.1 = if is_straight {
            part.y + part.height / 2.0
        } else {
            entry.1.max(part.y + inset).min(part.bottom() - inset)
        };
    }
    let bend = moved(entry, exit, if is_straight { 0.04 } else { 0.13 });
    let neck = moved(bend, way, if is_straight { 0.01 } else { 0.11 });
    let across = (way.1, -way.0);
    let head = [
        moved(neck, across, 0.07),
        moved(neck, way, 0.12),
        moved(neck, across, -0.07),
    ];
    (
        Figure::Path {
            points: [entry, bend, neck].into(),
            is_closed: false,
        },
        Figure::polygon(&head),
    )
}
