//! The rules of a dense grid, checked on its letters alone and with none of the library's code.

use std::collections::HashSet;

use gridpress::Puzzle;

/// A grid of letters, with `#` for a block.
pub struct Letters(pub Vec<Vec<char>>);

impl Letters {
    pub fn of(puzzle: &Puzzle) -> Self {
        let letter = |row, col| {
            let answer = puzzle.square(row, col).unwrap().answer();
            answer.unwrap_or("#").parse().unwrap()
        };
        let row = |row| (0..puzzle.cols()).map(|col| letter(row, col)).collect();
        Self((0..puzzle.rows()).map(row).collect())
    }

    /// Every run of two or more letters: those across, and then those down.
    pub fn runs(&self) -> Vec<String> {
        let across = self.0.iter().map(|row| row.iter().collect::<String>());
        let down = (0..self.0[0].len()).map(|col| self.0.iter().map(|row| row[col]).collect());
        let lines = across.chain(down).collect::<Vec<_>>().join("#");
        let runs = lines.split('#').filter(|run| run.chars().count() > 1);
        runs.map(String::from).collect()
    }

    pub fn blocked_percent(&self) -> f64 {
        let blocks = self.0.iter().flatten().filter(|&&c| c == '#').count();
        100.0 * blocks as f64 / (self.0.len() * self.0[0].len()) as f64
    }

    /// Panics unless every run is a word of the list, none repeats and all letters connect.
    pub fn check_words(&self, list: &[String]) {
        let list: HashSet<String> = list.iter().map(|word| word.to_uppercase()).collect();
        let mut seen = HashSet::new();
        for run in self.runs() {
            assert!(list.contains(&run), "{run} is not in the list");
            assert!(seen.insert(run.clone()), "{run} appears twice");
        }
        assert!(!seen.is_empty(), "there is no word");
        assert_eq!(self.pieces(), 1, "the letters don't connect");
    }

    /// Panics unless `word` is a whole run with its middle letter in the centre square.
    pub fn check_center(&self, word: &str) {
        let line: Vec<char> = match self.0[0].len() {
            1 => self.0.iter().map(|row| row[0]).collect(),
            _ => self.0[self.0.len() / 2].clone(),
        };
        let length = word.chars().count();
        let start = line.len() / 2 - length / 2;
        assert_eq!(String::from_iter(&line[start..start + length]), word);
        for beside in [start.wrapping_sub(1), start + length] {
            assert!(line.get(beside).is_none_or(|&c| c == '#'), "{word} runs on");
        }
    }

    fn pieces(&self) -> usize {
        let mut unseen: HashSet<(i32, i32)> = HashSet::new();
        for (r, row) in (0..).zip(&self.0) {
            unseen.extend(
                (0..)
                    .zip(row)
                    .filter(|(_, c)| **c != '#')
                    .map(|(c, _)| (r, c)),
            );
        }
        let mut pieces = 0;
        while let Some(&first) = unseen.iter().next() {
            pieces += 1;
            let mut pending = vec![first];
            while let Some((r, c)) = pending.pop() {
                if unseen.remove(&(r, c)) {
                    pending.extend([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]);
                }
            }
        }
        pieces
    }
}

/// The plain lower-case words of these SCOWL sizes.
pub fn scowl(sizes: &[u32]) -> Vec<String> {
    let words_of = |size| {
        let path = format!("/usr/share/dict/scowl/english-words.{size}");
        let bytes = std::fs::read(path).expect("Debian's scowl package is needed");
        let is_plain = |word: &&str| word.len() > 1 && word.bytes().all(|b| b.is_ascii_lowercase());
        let text = String::from_utf8_lossy(&bytes);
        Vec::from_iter(text.lines().filter(is_plain).map(String::from))
    };
    sizes.iter().flat_map(words_of).collect()
}
