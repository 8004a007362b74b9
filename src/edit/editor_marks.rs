//! How the editor's state is shown and spoken.

use super::Editor;
use crate::document::Marks;
use crate::error::counted;
use crate::puzzle::{Color, Position, Side};

const LOCKED: Color = Color::from_rgb(0x26, 0xa2, 0x69);
const IMPOSSIBLE: Color = Color::from_rgb(0xe0, 0x1b, 0x24);
/// The tint of an empty square in which at most so many letters fit.
const HEAT: [(usize, Color); 3] = [
    (1, Color::from_rgb(0xe6, 0x3c, 0x00)),
    (3, Color::from_rgb(0xff, 0x8c, 0x1e)),
    (7, Color::from_rgb(0xff, 0xd2, 0x8c)),
];

/// What a filler has found out about the grid. Any change to the grid outdates it.
#[derive(Debug, Clone, Default)]
pub(super) struct FillHints {
    /// Letters that are offered, and not yet in the draft.
    pub preview: Vec<(Position, String)>,
    letter_counts: Vec<(Position, usize)>,
    impossible: Vec<Position>,
}

impl Editor {
    /// Shows letters in grey, until the cursor moves or the grid changes.
    pub fn show_preview(&mut self, letters: Vec<((usize, usize), String)>) {
        self.hints.preview = letters;
    }

    /// Shows a word in grey in the selected entry, if it fits, and returns its letters.
    pub fn preview_word(&mut self, word: &str) -> &[((usize, usize), String)] {
        self.hints.preview = self.letters_of(word).unwrap_or_default();
        &self.hints.preview
    }

    /// The letters that show in grey.
    pub fn preview(&self) -> &[((usize, usize), String)] {
        &self.hints.preview
    }

    /// Tints the squares in which few letters fit, until the grid changes.
    pub fn show_letter_counts(&mut self, counts: Vec<((usize, usize), usize)>) {
        self.hints.letter_counts = counts;
    }

    /// Marks the entry that leaves the grid without a fill, until the grid changes.
    pub fn show_impossible(&mut self, entry: Vec<(usize, usize)>) {
        self.hints.impossible = entry;
    }

    /// Its letters, cursor, selection, locks and hints, to paint over the empty grid.
    pub fn marks(&self) -> Marks {
        let (puzzle, mut marks) = (self.puzzle(), Marks::new());
        for ((row, col), square) in puzzle.grid.iter().filter(|_| !puzzle.details.dummy_answers) {
            marks.set_letter(
                row,
                col,
                square.answer().filter(|_| square.is_light()).unwrap_or(""),
            );
        }
        let heat = |&(at, count): &(Position, usize)| {
            Some((at, HEAT.iter().find(|level| count <= level.0)?.1))
        };
        let tints = self.hints.letter_counts.iter().filter_map(heat);
        let tints = tints.chain(puzzle.locked_squares().map(|at| (at, LOCKED)));
        for ((row, col), tint) in
            tints.chain(self.hints.impossible.iter().map(|&at| (at, IMPOSSIBLE)))
        {
            marks.set_tint(row, col, Some(tint));
        }
        for &((row, col), ref letter) in &self.hints.preview {
            if marks.letter(row, col) != Some(letter) {
                marks.set_letter(row, col, letter);
                marks.set_pencilled(row, col, true);
            }
        }
        marks.set_highlighted_squares(if self.anchor.is_some() {
            self.selection()
        } else {
            self.entry()
        });
        marks.set_highlighted_clues(self.clue());
        marks.set_cursor(Some(self.cursor));
        marks
    }

    /// What its marks go over. It changes only when the grid must be drawn anew.
    #[cfg(feature = "gui")]
    pub(crate) fn empty_grid(&self) -> crate::puzzle::Puzzle {
        let mut puzzle = self.draft.to_puzzle();
        if self.draft.check_grid_is_editable().is_ok() {
            puzzle
                .grid
                .squares_mut()
                .iter_mut()
                .for_each(|square| square.answer = None);
            puzzle.details = crate::puzzle::Details {
                right_to_left: puzzle.details.right_to_left,
                ..Default::default()
            };
            (puzzle.groups, puzzle.warnings) = Default::default();
        }
        puzzle
    }

    /// The selected entry in words, as in `17 Across: C.T`, with its clue if it has one.
    pub fn entry_text(&self) -> Option<String> {
        let (puzzle, entry) = (self.puzzle(), self.entry());
        let clue = self
            .clue()
            .and_then(|id| Some((&puzzle.groups[id.group()], puzzle.clue(id)?)));
        let name = match clue {
            Some((group, clue)) => group.name_of(clue),
            None => format!(
                "{} {}",
                puzzle.grid[*entry.first()?].label().unwrap_or("Unnumbered"),
                self.direction.name()
            ),
        };
        let letters = puzzle.grid.pattern(&entry);
        Some(
            match clue
                .map(|(_, clue)| clue.text())
                .filter(|text| !text.is_empty())
            {
                Some(text) => format!("{name}: {letters}, {text}"),
                None => format!("{name}: {letters}"),
            },
        )
    }

    /// The cursor's square in words, for a screen reader.
    pub fn square_text(&self) -> String {
        let (puzzle, at @ (row, col)) = (self.puzzle(), self.cursor);
        let square = &puzzle.grid[at];
        let count = self
            .hints
            .letter_counts
            .iter()
            .find(|(other, _)| *other == at);
        let states = [
            square.circled.then(|| "circled".into()),
            square
                .color
                .filter(|&color| square.is_light() && color != Color::WHITE)
                .map(|_| "shaded".into()),
            puzzle
                .has_bar(row, col, Side::Right)
                .then(|| "bar after".into()),
            puzzle
                .has_bar(row, col, Side::Bottom)
                .then(|| "bar under".into()),
            puzzle
                .locked_squares()
                .any(|other| other == at)
                .then(|| "locked".into()),
            count.map(|&(_, count)| format!("takes {}", counted(count, "letter"))),
            self.anchor
                .map(|_| format!("{} selected", counted(self.selection().len(), "square"))),
        ];
        let contents = match square.answer() {
            _ if square.is_block() => "Block",
            _ if square.is_void() => "No square",
            answer => answer.unwrap_or("Blank"),
        };
        let states = String::from_iter(
            states
                .into_iter()
                .flatten()
                .map(|state: String| format!(", {state}")),
        );
        format!("{contents}{states}, row {}, column {}", row + 1, col + 1)
    }
}
