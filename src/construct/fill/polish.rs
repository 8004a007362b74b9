//! Raises the scores of a finished fill, by large neighbourhood search.
//!
//! A poor word is the target. The squares around it are cleared, and a short branch-and-bound
//! search refills them. The target must get a better grade, no other word may fall below both its
//! own grade and the target's old one, and the total penalty must drop. Each time this fails for a
//! word, the next try clears more squares, up to a limit.

use super::choose::ValueOrdering;
use super::entry_grid::EntryGrid;
use super::problem::Problem;
use super::search::{Aim, Attempt, Branch, Fill, Searcher, Stop};
use super::tables::{WordKeys, penalty};
use crate::construct::search::random::Random;
use crate::words::Letter;
use crate::words::packed::GRADES;

/// The word in an entry.
#[derive(Clone, Copy)]
struct EntryWord {
    keys: WordKeys,
    grade: usize,
    /// How often it has been the target.
    tries: usize,
}

struct Polisher<'b, 'a> {
    entry_grid: &'b mut EntryGrid<'a>,
    placed: Vec<EntryWord>,
    /// The entries through each place.
    through: Vec<Vec<usize>>,
    random: Random,
    steps: u64,
}

impl EntryGrid<'_> {
    /// Improves a filled grid, spending about this many steps for each entry.
    pub fn polish(&mut self, steps_per_entry: u64, seed: u64, stop: Stop) {
        if !self.tables.is_graded() {
            return;
        }
        let budget = steps_per_entry * self.entries.len() as u64;
        let mut polisher = Polisher::new(self, seed);
        while polisher.steps < budget
            && !stop()
            && let Some(target) = polisher.choose_target()
        {
            polisher.improve(target, stop);
        }
    }

    fn placed(&self, entry: usize) -> EntryWord {
        let places = self.entries[entry].iter();
        let letters: Vec<Letter> = places.filter_map(|&place| self.letters[place]).collect();
        let table = self.tables.table(letters.len());
        let id = self.tables.id_of_letters(&letters);
        EntryWord {
            keys: self.tables.keys(letters.len(), id),
            grade: table.grades[id].into(),
            tries: 0,
        }
    }
}

impl<'b, 'a> Polisher<'b, 'a> {
    fn new(entry_grid: &'b mut EntryGrid<'a>, seed: u64) -> Self {
        let placed: Vec<EntryWord> = (0..entry_grid.entries.len())
            .map(|e| entry_grid.placed(e))
            .collect();
        entry_grid
            .taken
            .extend(placed.iter().flat_map(|word| word.keys.iter()));
        let mut through = vec![Vec::new(); entry_grid.letters.len()];
        for (entry, places) in entry_grid.entries.iter().enumerate() {
            places.iter().for_each(|&place| through[place].push(entry));
        }
        Self {
            entry_grid,
            placed,
            through,
            random: Random::new(seed),
            steps: 0,
        }
    }

    /// Picks the entry that promises most for the work: its penalty, discounted by its length and
    /// its tries. A word of four letters gives way about three times as often as one of eight, and
    /// a first try gains more than twice what a second does.
    fn choose_target(&mut self) -> Option<usize> {
        const MOST_TRIES: usize = 24;
        self.steps += 2 * self.placed.len() as u64;
        let priority = |(entry, word): &(usize, &EntryWord)| {
            let length = self.entry_grid.entries[*entry].len().max(4);
            10_000 * penalty(word.grade) as usize / ((1 + 2 * word.tries) * length * length)
        };
        (self.placed.iter().enumerate())
            .filter(|(_, word)| word.tries < MOST_TRIES && penalty(word.grade) > 0)
            .max_by_key(priority)
            .map(|(entry, _)| entry)
    }

    /// Picks about `size` places to clear, an entry at a time from the target. Given letters are
    /// left out. An entry that loses only a letter or two can seldom change, so the next to be
    /// cleared is one that is mostly clear already, with some regard to a poor grade and to chance.
    fn neighbourhood(&mut self, target: usize, size: usize) -> Vec<usize> {
        let EntryGrid {
            entries, blanks, ..
        } = &*self.entry_grid;
        let mut places = Vec::new();
        // The entries that cross the cleared ones, each with the number of places that it has lost.
        let mut border = vec![(target, 0)];
        while places.len() < size && !border.is_empty() {
            let rank = |&at: &usize| {
                let (entry, lost) = border[at];
                let shortfall = GRADES - 1 - self.placed[entry].grade;
                100 * lost / entries[entry].len() + 2 * shortfall + self.random.below(50)
            };
            let next = (0..border.len()).max_by_key(rank).unwrap_or(0);
            let (entry, _) = border.swap_remove(next);
            for &place in &entries[entry] {
                if blanks[place].is_none() || places.contains(&place) {
                    continue;
                }
                places.push(place);
                for &crossing in self.through[place].iter().filter(|&&e| e != entry) {
                    match border.iter_mut().find(|(other, _)| *other == crossing) {
                        Some((_, lost)) => *lost += 1,
                        None => border.push((crossing, 1)),
                    }
                }
            }
        }
        places
    }

    fn improve(&mut self, target: usize, stop: Stop) {
        let size = 25 + 8 * self.placed[target].tries.min(8);
        self.placed[target].tries += 1;
        let places = self.neighbourhood(target, size);
        let mut entries: Vec<usize> = places
            .iter()
            .flat_map(|&at| &self.through[at])
            .copied()
            .collect();
        entries.sort_unstable();
        entries.dedup();
        let cleared: Vec<Option<Letter>> = places
            .iter()
            .map(|&at| self.entry_grid.letters[at].take())
            .collect();
        for &entry in &entries {
            self.placed[entry]
                .keys
                .iter()
                .for_each(|key| _ = self.entry_grid.taken.remove(&key));
        }
        let fill = self.refill(target, &entries, stop);
        for (&place, letter) in places.iter().zip(cleared) {
            self.entry_grid.letters[place] = letter;
        }
        if let Some(fill) = fill {
            for (place, letter) in fill {
                self.entry_grid.letters[place] = Some(letter);
            }
            for &entry in &entries {
                let word = self.entry_grid.placed(entry);
                if word.keys != self.placed[entry].keys || word.grade != self.placed[entry].grade {
                    self.placed[entry] = word;
                }
            }
        }
        (self.entry_grid.taken).extend(
            entries
                .iter()
                .flat_map(|&entry| self.placed[entry].keys.iter()),
        );
    }

    fn refill(&mut self, target: usize, entries: &[usize], stop: Stop) -> Option<Fill> {
        let entry_grid = &*self.entry_grid;
        let places = entries
            .iter()
            .map(|&entry| entry_grid.entries[entry].as_slice());
        let mut problem = Problem::new(
            entry_grid.tables,
            places,
            &entry_grid.letters,
            &entry_grid.taken,
        );
        let poorest = self.placed[target].grade;
        for (slot, &entry) in problem.slots.iter_mut().zip(entries) {
            slot.min_grade = match entry == target {
                // A smaller gain is seldom worth the search.
                true => poorest + (GRADES - 1 - poorest).div_ceil(4),
                false => self.placed[entry].grade.min(poorest),
            };
        }
        self.steps += 2000 * entries.len() as u64;
        let mut searcher = Searcher::new(&problem, entry_grid.instruction_set).ok()?;
        let cells = problem.allowed.len();
        let mut attempt = Attempt {
            aim: Aim::Improve(entries.iter().map(|&e| penalty(self.placed[e].grade)).sum()),
            ordering: ValueOrdering::new(1.4, 0.3, true),
            random: Random::new(self.random.next_u64()),
            open: vec![Branch::whole()],
            stall_limit: 12_000 * entries.len() as u64,
            steps: searcher.steps(),
            conflict_weights: vec![0.0; cells],
            hints: vec![0; cells],
        };
        let fill = searcher.run(&mut attempt, stop);
        self.steps += attempt.steps;
        fill
    }
}
