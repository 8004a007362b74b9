//! What a constructor or editor should hear about before a puzzle is published.

mod enumerations;
mod facts;
mod references;

use std::collections::{HashMap, HashSet};

pub use facts::Facts;
pub(crate) use references::references_in;

use super::labels::label_parts;
use super::mismatch::{clue_name, stray_clues, unclued_words};
use super::{Clue, ClueGroup, Direction, Grid, Position, Puzzle, Variety, mismatches, number};
use crate::choices::Numbering;
use crate::error::{Warning, counted, excerpt, listed};

impl Puzzle {
    /// Everything that is wrong with the puzzle; nothing, if it is fit to publish.
    ///
    /// It looks for words with no clue, clues with no word, an unfinished grid, duplicate answers,
    /// numbers that don't match the grid, wrong or missing enumerations, cross-references to no clue, and a grid in
    /// pieces.
    ///
    /// ```
    /// use gridpress::{Clue, PuzzleBuilder};
    ///
    /// let puzzle = PuzzleBuilder::from_rows(["KID", "#S#"])?
    ///     .with_clue("Across", Clue::new("1", "Young goat"))
    ///     .build()?;
    /// let faults = puzzle.check();
    /// assert_eq!(faults[0].to_string(), "the word 2 Down (row 1, column 2) has no clue");
    /// # Ok::<(), gridpress::Error>(())
    /// ```
    pub fn check(&self) -> Vec<Warning> {
        self.faults(true)
    }

    /// Leaves out the missing clues and letters, of which a draft is bound to have many.
    pub(crate) fn faults_of_draft(&self) -> Vec<Warning> {
        self.faults(false)
    }

    fn faults(&self, is_finished: bool) -> Vec<Warning> {
        let variety = Variety::of(self);
        let style = RuleSet::of(self, variety.as_ref());
        let mut found = match style {
            RuleSet::Crossword if is_finished => mismatches(self),
            RuleSet::Crossword => stray_clues(self),
            RuleSet::FillIn | RuleSet::Variety => Vec::new(),
        };
        if is_finished {
            found.extend(blank_clues(self));
            found.extend(missing_letters(self).filter(|_| style != RuleSet::Variety));
        }
        found.extend(duplicate_answers(self, style));
        if style == RuleSet::Crossword && variety.is_none() {
            found.extend(misnumbered_squares(&self.grid));
            found.extend(misnumbered_clues(self));
        }
        found.extend(
            variety
                .iter()
                .flat_map(|kind| kind.faults(self))
                .map(Warning::new),
        );
        found.extend(enumerations::wrong(self));
        found.extend(enumerations::missing(self));
        found.extend(references::dangling(self));
        if style != RuleSet::Variety {
            found.extend(pieces(&self.grid));
        }
        found
    }

    /// Whether its answers are the runs across and down of its grid.
    pub(crate) fn has_entries(&self) -> bool {
        RuleSet::of(self, Variety::of(self).as_ref()) != RuleSet::Variety
    }

    /// Says which words a solver has no clue for. An archive's own warnings name those already.
    pub(crate) fn missing_clues(&self) -> Option<String> {
        let is_blank = |(_, clue): &(_, &Clue)| clue.is_blank() && !clue.is_placeholder();
        let blank = self.listed_clues().filter(is_blank);
        let name = |(group, clue): (&ClueGroup, &Clue)| {
            format!("{} {}", clue.label().unwrap_or("a word of"), group.heading)
        };
        let mut names: Vec<String> = blank.map(name).collect();
        if RuleSet::of(self, Variety::of(self).as_ref()) == RuleSet::Crossword {
            names.extend(unclued_words(self).map(|word| self.grid.name(&word)));
        }
        let verb = if names.len() == 1 { "has" } else { "have" };
        (!names.is_empty() && !self.details.is_from_archive)
            .then(|| format!("{} {verb} no clue", listed(&names)))
    }
}

/// Which rules a puzzle can be held to.
#[derive(Clone, Copy, PartialEq)]
enum RuleSet {
    Crossword,
    /// The answers are the grid's words, but no numbers lead to them: a fill-in or a codeword.
    FillIn,
    /// The answers are not the grid's words, as in a spiral or an acrostic.
    Variety,
}

impl RuleSet {
    fn of(puzzle: &Puzzle, variety: Option<&Variety>) -> Self {
        match () {
            () if matches!(variety, Some(Variety::Codeword(_))) => Self::FillIn,
            () if variety.is_some_and(|kind| !matches!(kind, Variety::Arrowword)) => Self::Variety,
            () if puzzle.groups.iter().any(|group| group.direction.is_some()) => Self::Crossword,
            () if puzzle.groups.is_empty() && !puzzle.grid.is_coded() => Self::Crossword,
            () if puzzle.clues().all(|clue| clue.label.is_none()) => Self::FillIn,
            () => Self::Variety,
        }
    }
}

/// A fault at a clue's squares.
fn at_clue(clue: &Clue, cause: String) -> Warning {
    Warning::new(cause).about_squares(clue.squares())
}

fn blank_clues(puzzle: &Puzzle) -> Vec<Warning> {
    let blank = puzzle.listed_clues().filter(|(_, clue)| clue.is_blank());
    let fault = |(group, clue)| {
        at_clue(
            clue,
            format!(
                "the word {} has no clue: its text is blank",
                clue_name(group, clue)
            ),
        )
    };
    blank.map(fault).collect()
}

/// A puzzle may be published with no answers at all, but not with some.
fn missing_letters(puzzle: &Puzzle) -> Option<Warning> {
    let (grid, mut empty) = (&puzzle.grid, puzzle.empty_squares());
    empty.retain(|&at| puzzle.has_solution() && grid[at].given.is_none() && !grid.is_alone(at));
    let &first @ (row, col) = empty.first()?;
    let cause = format!(
        "the grid is unfinished: it has {}, the first at row {}, column {}",
        counted(empty.len(), "empty square"),
        row + 1,
        col + 1
    );
    Some(Warning::new(cause).about_squares([first]))
}

fn duplicate_answers(puzzle: &Puzzle, style: RuleSet) -> Vec<Warning> {
    let grid = &puzzle.grid;
    let answers: Vec<(String, Vec<Position>)> = match style {
        _ if !puzzle.has_solution() => Vec::new(),
        RuleSet::Variety => puzzle
            .listed_clues()
            .map(|(group, clue)| (clue_name(group, clue), clue.squares().collect()))
            .collect(),
        _ => grid
            .words()
            .map(|word| (grid.name(&word), word.squares))
            .collect(),
    };
    let mut first_places: HashMap<String, String> = HashMap::new();
    let mut found = Vec::new();
    for (place, squares) in answers {
        let Some(answer) = grid.spell(&squares).filter(|answer| !answer.is_empty()) else {
            continue;
        };
        match first_places.get(&answer) {
            Some(first) => {
                let cause = format!(
                    "duplicate answer: {} is both {first} and {place}",
                    excerpt(&answer)
                );
                found.push(Warning::new(cause).about_squares(squares));
            }
            None => _ = first_places.insert(answer, place),
        }
    }
    found
}

/// One wrong number shifts all after it, so only the first is named.
fn misnumbered_squares(grid: &Grid) -> Option<Warning> {
    let [mut standard, edge] = [Numbering::Standard, Numbering::Edge].map(|rule| {
        let mut numbered = grid.clone();
        number(&mut numbered, &[], rule);
        numbered
    });
    // A square that is an answer by itself takes its turn among the numbers.
    let mut numbers = 1_usize..;
    for at in grid.positions() {
        if standard[at].label.is_some() || grid[at].label.is_some() && grid.is_alone(at) {
            standard[at].label = numbers.next().map(|number| number.to_string());
        }
    }
    if grid.labels().all(|label| label.is_none()) || grid.labels().eq(edge.labels()) {
        return None;
    }
    let mut wrong = grid
        .positions()
        .filter(|&at| grid[at].label != standard[at].label);
    let first @ (row, col) = wrong.next()?;
    let [has, wants] = [grid, &standard].map(|grid| grid[first].label().unwrap_or("no number"));
    let more = match wrong.count() {
        0 => String::new(),
        count => format!(", and so on for {}", counted(count, "more square")),
    };
    let cause = format!(
        "the numbering doesn't match the grid: row {}, column {} has {has} and should have {wants}{more}",
        row + 1,
        col + 1
    );
    Some(Warning::new(cause).about_squares([first]))
}

/// Clues that a file ties to squares where their number doesn't stand.
fn misnumbered_clues(puzzle: &Puzzle) -> Vec<Warning> {
    let fault = |(group, clue): (&ClueGroup, &Clue)| {
        group.direction?;
        let (number, _) = label_parts(clue.label()?).next()?;
        let printed = puzzle.grid[clue.squares().next()?]
            .label()
            .unwrap_or("no number");
        (number.parse::<usize>().is_ok() && number != printed).then(|| {
            let name = clue_name(group, clue);
            at_clue(clue, format!("the numbering doesn't match the grid: the clue {name} starts in a square with {printed}"))
        })
    };
    puzzle.listed_clues().filter_map(fault).collect()
}

fn pieces(grid: &Grid) -> Option<Warning> {
    let mut seen: HashSet<Position> = HashSet::new();
    let mut pieces: Vec<(usize, Position)> = Vec::new();
    for start in grid.positions().filter(|&at| grid.is_light(at)) {
        let (before, mut pending) = (seen.len(), vec![start]);
        while let Some(at) = pending.pop() {
            if seen.insert(at) {
                let neighbours =
                    Direction::BOTH.map(|way| [grid.next(at, way), grid.previous(at, way)]);
                pending.extend(neighbours.into_iter().flatten().flatten());
            }
        }
        pieces.extend((seen.len() > before).then_some((seen.len() - before, start)));
    }
    let &(size, (row, col)) = pieces.iter().min().filter(|_| pieces.len() > 1)?;
    let cause = format!(
        "the grid is disconnected: it is in {} pieces, and the smallest has {} from row {}, column {}",
        pieces.len(),
        counted(size, "square"),
        row + 1,
        col + 1
    );
    Some(Warning::new(cause).about_squares([(row, col)]))
}
