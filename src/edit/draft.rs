//! A puzzle being edited.

use std::sync::Arc;

use super::following::{Change, Entries, LooseClue, blank_clue, put_in_order};
use super::step::{Contents, Step};
use crate::choices::{Numbering, Symmetry};
use crate::error::{Error, Result, excerpt};
use crate::history::History;
use crate::limits;
use crate::puzzle::{
    Clue, ClueGroup, ClueId, Color, Direction, Grid, Position, Puzzle, PuzzleBuilder,
};
use crate::puzzle::{Side, Square, StyledText, TextField, Variety, Word, clean_label, number};

/// A puzzle being edited, in which every clue follows its word and every edit can be undone.
///
/// After a change to the grid it is numbered again, and so are references such as "See 17-Across".
/// A clue whose word has changed, or that names an entry which is gone, is
/// [set aside](Puzzle::set_aside_clues) until the word comes back. An entry without a clue gets a
/// blank one.
///
/// ```
/// use gridpress::{Clue, Draft, PuzzleBuilder, Symmetry};
///
/// let rows = PuzzleBuilder::from_rows(["###", "CAT"])?;
/// let mut draft = Draft::from_puzzle(&rows.with_clue("Across", Clue::new("1", "Mouser")).build()?)?;
/// draft.set_symmetry(Symmetry::None);
/// draft.set_block(0, 2, false)?;
/// assert_eq!(draft.puzzle().clue_groups()[0].clues()[0].label(), Some("2"));
/// draft.set_letter(1, 1, "o")?;
/// assert_eq!(draft.puzzle().set_aside_clues()[0].text(), "Mouser");
/// assert!(draft.undo());
/// # Ok::<(), gridpress::Error>(())
/// ```
///
/// Rows and columns count from 0. An edit that fails changes nothing, with
/// [`ErrorKind::Usage`](crate::ErrorKind::Usage) for a square or a clue that isn't there, a change to a
/// locked entry, or any change to a grid that [can't be edited](Self::check_grid_is_editable).
#[derive(Debug, Clone)]
pub struct Draft {
    contents: Contents,
    history: History<Step>,
    symmetry: Symmetry,
    /// Every list that it has had, so that one which is emptied comes back under its own heading.
    lists: Vec<ClueGroup>,
    /// `None` for a puzzle whose clues and squares have no numbers.
    numbering: Option<Numbering>,
}

impl Draft {
    /// An empty grid, with rotational symmetry.
    ///
    /// # Errors
    /// If either side is 0 or over 200.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Ok(Self::from_puzzle(&PuzzleBuilder::new(rows, cols)?.build()?)?.with_blank_clues())
    }

    /// A draft that holds all of a puzzle, with the symmetry that its pattern has.
    ///
    /// # Errors
    /// If the puzzle is past a limit.
    pub fn from_puzzle(puzzle: &Puzzle) -> Result<Self> {
        puzzle.details.check()?;
        let mut draft = Self {
            contents: contents_of(puzzle),
            history: History::default(),
            symmetry: puzzle.grid.symmetry(),
            lists: Vec::new(),
            numbering: None,
        };
        draft.note_conventions();
        Ok(draft)
    }

    /// Gives every entry a blank clue if none has one, as in a bare pattern.
    #[must_use]
    pub fn with_blank_clues(mut self) -> Self {
        if self.puzzle().groups.is_empty() && self.check_grid_is_editable().is_ok() {
            let mut grid = self.puzzle().grid.clone();
            if grid.labels().all(|label| label.is_none()) {
                number(&mut grid, &[], Numbering::Standard);
            }
            self.contents = Change {
                before: &self.contents,
                lists: &self.lists,
                is_typed: false,
            }
            .apply(grid);
        }
        self
    }

    fn note_conventions(&mut self) {
        let Puzzle { grid, groups, .. } = &self.contents.puzzle;
        for group in groups {
            if !self.lists.iter().any(|list| list.is_same_list(group)) {
                self.lists
                    .push(ClueGroup::new(&group.heading).with_direction(group.direction));
            }
        }
        for (place, way) in Direction::BOTH.into_iter().enumerate() {
            if self.lists.iter().all(|list| list.direction != Some(way)) {
                self.lists.insert(place, ClueGroup::new(way.name()));
            }
        }
        let follows = |rule: &Numbering| {
            let mut numbered = grid.clone();
            number(&mut numbered, &[], *rule);
            numbered.labels().eq(grid.labels())
        };
        let has_numbers = groups.is_empty() || grid.labels().any(|label| label.is_some());
        let rule = [Numbering::Standard, Numbering::Edge]
            .into_iter()
            .find(follows);
        self.numbering = has_numbers.then(|| rule.unwrap_or(Numbering::Standard));
    }

    /// The puzzle as it now stands.
    pub fn puzzle(&self) -> &Puzzle {
        &self.contents.puzzle
    }

    /// A copy of the puzzle as it now stands, to print or save. An ipuz file holds all of it, finished or not.
    pub fn to_puzzle(&self) -> Puzzle {
        self.puzzle().clone()
    }

    /// How blocks and bars are matched.
    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// Sets how blocks and bars are matched from now on. Those that are there stay as they are.
    pub fn set_symmetry(&mut self, symmetry: Symmetry) {
        self.symmetry = symmetry;
    }

    /// Takes back the last edit, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history
            .undo()
            .map(|step| step.swap(&mut self.contents))
            .is_some()
    }

    /// Makes the edit that was last taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.history
            .redo()
            .map(|step| step.swap(&mut self.contents))
            .is_some()
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is an edit to make again.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Puts another puzzle in its place, as one edit.
    pub fn replace(&mut self, puzzle: &Puzzle) {
        self.commit(contents_of(puzzle));
        self.note_conventions();
    }

    /// An edit that changes nothing is no step to undo.
    fn commit(&mut self, mut contents: Contents) {
        if contents.puzzle != self.contents.puzzle {
            std::mem::swap(&mut contents, &mut self.contents);
            self.history.record(Step::back_to(contents, &self.contents));
        }
    }
}

/// The grid.
impl Draft {
    /// Fails for a variety puzzle or a fill-in, of which only the clues and the texts can be edited.
    ///
    /// # Errors
    /// With the reason.
    pub fn check_grid_is_editable(&self) -> Result<()> {
        let puzzle = self.puzzle();
        let has_own_lists = !puzzle.groups.is_empty()
            && puzzle.groups.iter().all(|group| group.direction.is_none());
        let cause = match Variety::of(puzzle) {
            Some(kind) => format!("the grid of this {} can't be edited", kind.name()),
            None if has_own_lists => {
                "this grid can't be edited, since its clues are not Across and Down".into()
            }
            None => return Ok(()),
        };
        Err(Error::usage(cause).with_hint("its clues, title and notes can"))
    }

    /// Makes a square and its partner under the symmetry a block, or a light.
    pub fn set_block(&mut self, row: usize, col: usize, is_block: bool) -> Result<()> {
        let (symmetry, own) = (self.symmetry, (row, col));
        self.change_grid(&[own], false, |grid| {
            place_block(grid, own, symmetry, is_block);
            Ok(())
        })
    }

    /// Makes a square a light if it is none, and sets its answer, as one edit.
    pub(super) fn type_letter(&mut self, at: Position, text: &str) -> Result<()> {
        let symmetry = self.symmetry;
        self.change_grid(&[at], true, |grid| {
            if !grid.is_light(at) {
                place_block(grid, at, symmetry, false);
            }
            place_letter(grid, at, text)
        })
    }

    /// Puts a bar on one side of a square and on its partner under the symmetry, or takes them away.
    pub fn set_bar(&mut self, row: usize, col: usize, side: Side, has_bar: bool) -> Result<()> {
        let (symmetry, own) = (self.symmetry, (row, col));
        let partner_side = match (symmetry, side) {
            (Symmetry::None, _) | (Symmetry::Mirror, Side::Top | Side::Bottom) => side,
            (_, Side::Top) => Side::Bottom,
            (_, Side::Bottom) => Side::Top,
            (_, Side::Left) => Side::Right,
            (_, Side::Right) => Side::Left,
        };
        self.change_grid(&[own], false, |grid| {
            grid.set_bar(own, side, has_bar);
            grid.set_bar(grid.partner(own, symmetry), partner_side, has_bar);
            Ok(())
        })
    }

    /// Sets the answer of a light: one letter, several for a rebus, or `""` to empty it.
    pub fn set_letter(&mut self, row: usize, col: usize, letter: &str) -> Result<()> {
        self.write_letters(&[((row, col), letter)], true)
    }

    /// Sets the answers of several lights as one edit, as a fill does. Unlike with
    /// [`set_letter`](Self::set_letter), a clue that was written for an unfinished entry is set aside.
    pub fn set_letters(&mut self, letters: &[((usize, usize), impl AsRef<str>)]) -> Result<()> {
        self.write_letters(letters, false)
    }

    pub(super) fn write_letters(
        &mut self,
        letters: &[(Position, impl AsRef<str>)],
        is_typed: bool,
    ) -> Result<()> {
        let squares = Vec::from_iter(letters.iter().map(|(at, _)| *at));
        self.change_grid(&squares, is_typed, |grid| {
            (letters.iter()).try_for_each(|(at, text)| place_letter(grid, *at, text.as_ref()))
        })
    }

    /// Puts a circle in each of these lights, or takes it away.
    pub fn set_circles(&mut self, squares: &[(usize, usize)], is_circled: bool) -> Result<()> {
        self.change_lights(squares, |square| square.circled = is_circled)
    }

    /// Shades these lights, or takes their shading away.
    pub fn set_shading(&mut self, squares: &[(usize, usize)], color: Option<Color>) -> Result<()> {
        self.change_lights(squares, |square| square.color = color)
    }

    fn change_lights(&mut self, squares: &[Position], change: impl Fn(&mut Square)) -> Result<()> {
        self.change_grid(squares, false, |grid| {
            for &at in squares {
                Some(&mut grid[at])
                    .filter(|square| square.is_light())
                    .map(&change);
            }
            Ok(())
        })
    }

    /// Adds or cuts off rows at the bottom and columns at the end.
    ///
    /// # Errors
    /// Also if either side is 0 or over 200.
    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<()> {
        self.change_grid(&[], false, |grid| {
            grid.resized(rows, cols).map(|resized| *grid = resized)
        })
    }

    fn change_grid(
        &mut self,
        squares: &[Position],
        is_typed: bool,
        change: impl FnOnce(&mut Grid) -> Result<()>,
    ) -> Result<()> {
        self.check_grid_is_editable()?;
        squares
            .iter()
            .try_for_each(|&at| self.puzzle().grid.check_has(at))?;
        let without_placeholders = self.puzzle().details.dummy_answers.then(|| {
            let mut contents = self.contents.clone();
            contents.puzzle = self.puzzle().without_dummy_answers().into_owned();
            contents.puzzle.details.dummy_answers = false;
            contents
        });
        let before = without_placeholders.as_ref().unwrap_or(&self.contents);
        let (old, mut grid) = (&before.puzzle.grid, before.puzzle.grid.clone());
        change(&mut grid)?;
        if grid == *old {
            return Ok(());
        }
        let lights = |grid: &Grid| Vec::from_iter(grid.positions().filter(|&at| grid.is_light(at)));
        if let Some(rule) = self
            .numbering
            .filter(|_| lights(old) != lights(&grid) || !old.words().eq(grid.words()))
        {
            number(&mut grid, &[], rule);
        }
        check_locks(&before.puzzle, &grid)?;
        let after = Change {
            before,
            lists: &self.lists,
            is_typed,
        }
        .apply(grid);
        limits::check_clue_count(after.puzzle.clues().count())?;
        self.commit(after);
        Ok(())
    }
}

/// The clues and the texts.
impl Draft {
    /// Sets the text of a clue. An empty one leaves it blank.
    pub fn set_clue(&mut self, clue: ClueId, text: StyledText) -> Result<()> {
        limits::check_length("a clue", text.as_str(), limits::CLUE_CHARS)?;
        self.change_clue(clue, |clue| clue.text = text.trimmed())
    }

    /// Sets a clue's word lengths, without brackets: `6, 4`. `""` takes them away.
    pub fn set_enumeration(&mut self, clue: ClueId, enumeration: &str) -> Result<()> {
        limits::check_length("an enumeration", enumeration, limits::CLUE_CHARS)?;
        self.change_clue(clue, |clue| clue.enumeration = clean_label(enumeration))
    }

    /// Locks a clue's finished entry against every edit and refill, or unlocks it.
    pub fn set_locked(&mut self, clue: ClueId, is_locked: bool) -> Result<()> {
        let puzzle = self.puzzle();
        if is_locked
            && puzzle
                .clue(clue)
                .is_some_and(|clue| puzzle.answer(clue).is_none())
        {
            return Err(Error::usage(
                "only an entry with all its letters can be locked",
            ));
        }
        self.change_clue(clue, |clue| clue.is_locked = is_locked)
    }

    /// The clue of the entry that runs through a square. One that has none gets a blank one.
    pub fn add_clue(&mut self, row: usize, col: usize, direction: Direction) -> Result<ClueId> {
        self.check_grid_is_editable()?;
        let (at, grid) = ((row, col), &self.puzzle().grid);
        grid.check_has(at)?;
        let word = grid.word_through(at, direction).ok_or_else(|| {
            Error::usage(format!(
                "no entry runs {} through that square",
                direction.name().to_lowercase()
            ))
        })?;
        if self.clue_of(&word).is_none() {
            let mut contents = self.contents.clone();
            let groups = &mut contents.puzzle.groups;
            let known = groups
                .iter()
                .position(|group| group.direction == Some(direction));
            let list = known.unwrap_or_else(|| {
                groups.push(ClueGroup::new(direction.name()));
                groups.len() - 1
            });
            groups[list].clues.push(blank_clue(grid, &word));
            put_in_order(&mut groups[list]);
            self.commit(contents);
        }
        self.clue_of(&word)
            .ok_or_else(|| Error::usage("the entry takes no clue"))
    }

    /// The clue that starts with an entry, or else one that runs on into it.
    pub(super) fn clue_of(&self, word: &Word) -> Option<ClueId> {
        let puzzle = self.puzzle();
        let place = |clue: &Clue| {
            clue.words
                .concat()
                .windows(2)
                .position(|two| two == &word.squares[..2])
        };
        let places = puzzle
            .clue_ids()
            .zip(puzzle.clues())
            .filter_map(|(id, clue)| Some((place(clue)?, id)));
        places.min().map(|(_, id)| id)
    }

    fn change_clue(&mut self, id: ClueId, change: impl FnOnce(&mut Clue)) -> Result<()> {
        let mut contents = self.contents.clone();
        let clue = contents
            .puzzle
            .groups
            .get_mut(id.group())
            .and_then(|group| group.clues.get_mut(id.index()));
        change(clue.ok_or_else(|| Error::usage("the puzzle has no such clue"))?);
        self.commit(contents);
        Ok(())
    }

    /// Sets the title, the byline, the note or another text around the puzzle.
    pub fn set_text(&mut self, field: TextField, text: StyledText) -> Result<()> {
        let mut contents = self.contents.clone();
        *contents.puzzle.details.text_mut(field) = text.trimmed();
        contents.puzzle.details.check()?;
        self.commit(contents);
        Ok(())
    }

    /// Gives up the clues that are set aside, as before a file is sent to others.
    pub fn discard_set_aside_clues(&mut self) {
        let puzzle = self.to_puzzle().without_set_aside_clues();
        self.commit(Contents {
            puzzle,
            set_aside: Vec::new(),
        });
    }
}

fn place_block(grid: &mut Grid, own: Position, symmetry: Symmetry, is_block: bool) {
    for at in [own, grid.partner(own, symmetry)] {
        let square = &mut grid[at];
        if square.is_void() && at == own || !square.is_void() && square.is_block() != is_block {
            *square = if is_block {
                Square::block()
            } else {
                Square::default()
            };
        }
    }
}

fn place_letter(grid: &mut Grid, at @ (row, col): Position, text: &str) -> Result<()> {
    limits::check_length("an answer", text, limits::CLUE_CHARS)?;
    let (square, answer) = (&mut grid[at], Square::light(text).answer);
    if !square.is_light() && answer.is_some() {
        return Err(Error::usage(format!(
            "row {row}, column {col} (counted from 0) takes no letter"
        )));
    }
    if square.is_light() && square.answer != answer {
        square.given = answer.clone().filter(|_| square.given.is_some());
        square.answer = answer;
    }
    Ok(())
}

fn contents_of(puzzle: &Puzzle) -> Contents {
    let entries = Entries::of(&puzzle.grid);
    let loose = |clue| Arc::new(LooseClue::of_saved(clue, &entries));
    Contents {
        puzzle: puzzle.clone(),
        set_aside: puzzle.set_aside_clues().iter().map(loose).collect(),
    }
}

fn check_locks(before: &Puzzle, grid: &Grid) -> Result<()> {
    let mut locked = before
        .listed_clues()
        .filter(|(_, clue)| clue.is_locked && before.answer(clue).is_some())
        .peekable();
    if locked.peek().is_none() {
        return Ok(());
    }
    let (old, new) = (Entries::of(&before.grid), Entries::of(grid));
    match locked.find(|(_, clue)| {
        !clue
            .words
            .iter()
            .all(|word| new.has_in_place(&old.remember(word)))
    }) {
        Some((group, clue)) => {
            let answer = excerpt(&before.answer(clue).unwrap_or_default());
            Err(
                Error::usage(format!("{answer} at {} is locked", group.name_of(clue)))
                    .with_hint("unlock it first"),
            )
        }
        None => Ok(()),
    }
}
