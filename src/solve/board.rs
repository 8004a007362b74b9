//! A puzzle as its solver may know it: squares, and words that run through them.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::puzzle::{
    Clue, ClueId, Direction, Phrases, Position, Puzzle, Shade, StyledText, Variety,
};

#[derive(Debug, Default)]
pub(crate) struct Board {
    /// The squares on which the cursor may stand.
    pub squares: BTreeMap<Position, BoardSquare>,
    /// Those with clues first, in the order in which they are listed.
    pub words: Vec<BoardWord>,
    /// Each set of squares that always hold the same letter.
    pub twins: Vec<Vec<Position>>,
    /// The solver places the blocks too.
    pub takes_blocks: bool,
    /// Pupils spell a word out from its first square, starter letters and all.
    pub is_typed_whole: bool,
    /// What stands in for a clue, where there are none.
    pub rule: Option<&'static str>,
}

#[derive(Debug, Default)]
pub(crate) struct BoardSquare {
    pub given: Option<String>,
    /// `#` for a block that the solver must find.
    pub answer: Option<String>,
    /// The words that run through it.
    pub words: Vec<usize>,
    pub twins: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct BoardWord {
    /// Empty for a clue whose place the solver must find.
    pub squares: Vec<Position>,
    /// The cursor keeps to words of the same list.
    pub list: usize,
    pub clue: Option<BoardClue>,
    /// Whether Tab goes to it.
    pub is_stop: bool,
}

#[derive(Debug)]
pub(crate) struct BoardClue {
    pub id: ClueId,
    pub heading: String,
    pub label: Option<String>,
    /// As in `17 Across`.
    pub name: String,
    /// With its enumeration.
    pub text: StyledText,
    /// The words that its text names.
    pub named: Vec<usize>,
}

impl Board {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (variety, takes_blocks) = (Variety::of(puzzle), puzzle.details.diagramless);
        let mut board = Self {
            takes_blocks,
            is_typed_whole: puzzle.details.is_worksheet,
            ..Self::default()
        };
        for (at, square) in puzzle
            .grid
            .iter()
            .filter(|(_, square)| square.is_light() || takes_blocks)
        {
            let given = square.given.clone().filter(|_| !takes_blocks);
            board.squares.insert(
                at,
                BoardSquare {
                    given,
                    ..BoardSquare::default()
                },
            );
        }
        for (at, answer) in puzzle.solution() {
            board
                .squares
                .entry(at)
                .and_modify(|square| square.answer = Some(answer.into()));
        }
        board.add_clues(puzzle, variety.as_ref());
        board.add_unclued_words(puzzle, variety.as_ref());
        for (index, word) in board.words.iter().enumerate() {
            for at in &word.squares {
                board
                    .squares
                    .entry(*at)
                    .and_modify(|square| square.words.push(index));
            }
        }
        if let Some(Variety::Codeword(_) | Variety::Acrostic(_)) = variety {
            board.add_twins(puzzle);
        }
        if let Some(Variety::Codeword(_)) = variety {
            board.rule = Some("Squares with the same number have the same letter");
        }
        board
    }

    fn add_clues(&mut self, puzzle: &Puzzle, variety: Option<&Variety>) {
        let phrases = puzzle
            .language()
            .and_then(Phrases::for_tag)
            .unwrap_or(Phrases::ENGLISH);
        let listed = puzzle
            .clue_ids()
            .zip(puzzle.listed_clues())
            .filter(|(_, (_, clue))| !clue.is_placeholder());
        for (id, (group, clue)) in listed {
            let shade = match variety {
                Some(Variety::RowsGarden(garden)) => garden.shade_of(group, clue),
                _ => None,
            };
            // A bloom's place is for the solver to find, as is that of a fill-in's word.
            let label = clue.label.clone().filter(|_| shade.is_none());
            let is_placed = !self.takes_blocks && (label.is_some() || clue.block.is_some());
            let heading = shade.map_or_else(|| phrases.heading(group).into(), Shade::heading);
            let name = match &label {
                None => heading.clone(),
                // Only a direction reads well after a label.
                Some(label) if group.direction.is_some() => format!("{label} {heading}"),
                Some(label) if puzzle.groups.len() == 1 || heading.is_empty() => label.clone(),
                Some(label) => format!("{heading}, {label}"),
            };
            let text = Clue {
                keys: None,
                ..clue.clone()
            }
            .printed_text();
            self.words.push(BoardWord {
                squares: clue
                    .squares()
                    .filter(|at| is_placed && self.squares.contains_key(at))
                    .collect(),
                list: shade.map_or(id.group(), |shade| puzzle.groups.len() + shade as usize),
                clue: Some(BoardClue {
                    id,
                    heading,
                    label,
                    name,
                    text,
                    named: Vec::new(),
                }),
                is_stop: true,
            });
        }
        self.words.sort_by_key(|word| word.list);
        let places: HashMap<ClueId, usize> =
            self.clues().map(|(index, clue)| (clue.id, index)).collect();
        for clue in self.words.iter_mut().flat_map(|word| &mut word.clue) {
            clue.named = puzzle
                .clues_named_by(clue.id)
                .iter()
                .filter_map(|id| places.get(id).copied())
                .collect();
        }
    }

    /// The other runs of squares that letters are typed along.
    fn add_unclued_words(&mut self, puzzle: &Puzzle, variety: Option<&Variety>) {
        let grid = &puzzle.grid;
        let steps = self.words.iter().flat_map(|word| word.squares.windows(2));
        let clued: HashSet<(Position, Position)> = steps.map(|two| (two[0], two[1])).collect();
        let mut runs: Vec<(Direction, Vec<Position>)> = match variety {
            _ if self.takes_blocks => {
                let rows = (0..grid.rows()).map(|row| (Direction::Across, (row, 0), grid.cols()));
                let cols = (0..grid.cols()).map(|col| (Direction::Down, (0, col), grid.rows()));
                rows.chain(cols)
                    .filter_map(|(way, start, length)| Some((way, grid.line(start, way, length)?)))
                    .collect()
            }
            Some(Variety::Acrostic(acrostic)) => {
                let letters = acrostic
                    .squares
                    .iter()
                    .filter(|&&at| grid.is_light(at) && grid[at].label.is_some());
                vec![(Direction::Across, letters.copied().collect())]
            }
            Some(Variety::RowsGarden(_) | Variety::Spiral(_)) => Vec::new(),
            _ => {
                let unclued = grid
                    .words()
                    .filter(|word| !clued.contains(&(word.squares[0], word.squares[1])));
                unclued.map(|word| (word.direction, word.squares)).collect()
            }
        };
        runs.sort_by_key(|&(way, _)| way == Direction::Down);
        let are_stops = clued.is_empty()
            && !self.takes_blocks
            && self.words.iter().all(|word| word.squares.is_empty());
        self.words
            .iter_mut()
            .for_each(|word| word.is_stop = !are_stops);
        for (way, squares) in runs {
            let own = puzzle
                .groups
                .iter()
                .position(|group| group.direction == Some(way));
            let list = own.unwrap_or(puzzle.groups.len() + Shade::ALL.len() + way as usize);
            self.words.push(BoardWord {
                squares,
                list,
                clue: None,
                is_stop: are_stops,
            });
        }
    }

    fn add_twins(&mut self, puzzle: &Puzzle) {
        let mut sets = HashMap::new();
        for (&at, square) in &mut self.squares {
            if let Some(number) = puzzle.grid[at].label() {
                let set = *sets.entry(number).or_insert(self.twins.len());
                self.twins.resize(sets.len(), Vec::new());
                self.twins[set].push(at);
                square.twins = Some(set);
            }
        }
    }

    /// Each clue with the place of its word.
    pub fn clues(&self) -> impl Iterator<Item = (usize, &BoardClue)> {
        self.words
            .iter()
            .enumerate()
            .map_while(|(index, word)| Some((index, word.clue.as_ref()?)))
    }

    pub fn word_of(&self, id: ClueId) -> Option<usize> {
        self.clues()
            .find(|(_, clue)| clue.id == id)
            .map(|(index, _)| index)
    }

    pub fn words_at(&self, at: Position) -> &[usize] {
        self.squares.get(&at).map_or(&[], |square| &square.words)
    }

    /// A square, with any others that hold the same letter.
    pub fn with_twins(&self, at: Position) -> Vec<Position> {
        let set = self.squares.get(&at).and_then(|square| square.twins);
        set.map_or_else(|| vec![at], |set| self.twins[set].clone())
    }
}
