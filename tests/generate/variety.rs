//! Codewords and arrowwords.

use std::collections::{BTreeMap, BTreeSet};

use gridpress::{
    ClueList, ClueSource, Constructor, ErrorKind, GridStyle, Puzzle, Square, WordList,
};

fn squares(puzzle: &Puzzle) -> impl Iterator<Item = ((usize, usize), &Square)> {
    let all = (0..puzzle.rows()).flat_map(|row| (0..puzzle.cols()).map(move |col| (row, col)));
    all.map(|at| (at, puzzle.square(at.0, at.1).unwrap()))
}

/// The runs of two or more letters, across and then down.
fn words(puzzle: &Puzzle) -> Vec<String> {
    let letter = |row, col| puzzle.square(row, col).unwrap().answer().unwrap_or(" ");
    let rows = (0..puzzle.rows()).map(|row| {
        (0..puzzle.cols())
            .map(|col| letter(row, col))
            .collect::<String>()
    });
    let cols = (0..puzzle.cols()).map(|col| {
        (0..puzzle.rows())
            .map(|row| letter(row, col))
            .collect::<String>()
    });
    let lines = rows.chain(cols).collect::<Vec<_>>().join(" ");
    lines
        .split(' ')
        .filter(|word| word.len() > 1)
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_codeword_has_every_letter_and_no_two_can_be_swapped() {
    let list = WordList::built_in();
    let constructor = Constructor::new(list.clone()).with_style(GridStyle::Codeword);
    let puzzle = constructor
        .with_seed(1)
        .build(13, 13)
        .unwrap()
        .into_puzzle();
    let lights = || {
        squares(&puzzle)
            .map(|(_, square)| square)
            .filter(|square| square.is_light())
    };
    let codes: BTreeSet<_> = lights()
        .map(|square| (square.answer(), square.label()))
        .collect();
    assert_eq!(
        (codes.len(), puzzle.check(), puzzle.clue_ids().count()),
        (26, vec![], 0)
    );

    let words = words(&puzzle);
    assert!(words.iter().all(|word| list.contains(word)));
    let given: String = lights().filter_map(Square::given).collect();
    let hidden: Vec<char> = ('A'..='Z')
        .filter(|&letter| !given.contains(letter))
        .collect();
    assert!((18..=23).contains(&hidden.len()));
    for (a, b) in hidden
        .iter()
        .flat_map(|&a| hidden.iter().map(move |&b| (a, b)))
        .filter(|(a, b)| a < b)
    {
        let swap = |c| {
            if c == a {
                b
            } else if c == b {
                a
            } else {
                c
            }
        };
        let still_a_word =
            |word: &String| list.contains(&word.chars().map(swap).collect::<String>());
        assert!(!words.iter().all(still_a_word), "{a} and {b}");
    }
}

#[test]
fn a_small_codeword_is_built_from_any_seed() {
    let constructor = Constructor::new(WordList::built_in()).with_style(GridStyle::Codeword);
    for seed in 1..=3 {
        let built = constructor.clone().with_seed(seed).build(11, 11).unwrap();
        let letters = squares(built.puzzle()).filter_map(|(_, square)| square.answer());
        assert_eq!(letters.collect::<BTreeSet<_>>().len(), 26);
    }
}

#[test]
fn a_list_without_some_letter_makes_no_codeword() {
    let list = WordList::from_words([
        "quick", "brown", "fox", "jumps", "over", "the", "lay", "dog",
    ])
    .unwrap();
    let error = Constructor::new(list)
        .with_style(GridStyle::Codeword)
        .build(13, 13)
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Impossible);
    assert!(
        error.to_string().contains("no word that fits has Z"),
        "{error}"
    );
}

#[test]
fn an_arrowword_has_a_block_for_each_word_and_its_shortest_clue() {
    let constructor = Constructor::new(WordList::built_in())
        .with_style(GridStyle::Arrowword)
        .with_clue_source(ClueSource::Words)
        .with_seed(1);
    let puzzle = constructor.build(6, 7).unwrap().into_puzzle();
    let mut blocks = BTreeMap::new();
    for id in puzzle.clue_ids() {
        *blocks
            .entry(puzzle.clue(id).unwrap().block().unwrap())
            .or_insert(0) += 1;
    }
    assert!(
        blocks.keys().copied().eq(squares(&puzzle)
            .filter(|(_, square)| square.is_block())
            .map(|(at, _)| at))
    );
    assert!(blocks.values().all(|&clues| clues <= 2));
    assert_eq!(
        (puzzle.clue_ids().count(), puzzle.check()),
        (puzzle.word_count(), vec![])
    );

    let first = &words(&puzzle)[0];
    let own = format!("{first}\tA rather longer one\n{first}\tBrief\n{first}\tOf middle size\n");
    let constructor = constructor.with_clue_list(ClueList::from_reader(own.as_bytes()).unwrap());
    let puzzle = constructor.build(6, 7).unwrap().into_puzzle();
    assert_eq!(puzzle.clue_groups()[0].clues()[0].text(), "Brief");
}
