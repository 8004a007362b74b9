//! The solver, and its progress in files.

use std::time::Duration;

use gridpress::{ClueId, Format, Key, Puzzle, PuzzleFlag, Scope, Solver, SolverOption, Standing};
use gridpress::{Layout, PageOptions, Solution, typeset};

use crate::common::Scratch;
use crate::common::keys::{self, press};
use crate::common::pages::read_pdf;

fn grid(solver: &Solver) -> String {
    let puzzle = solver.puzzle();
    let square = |row, col| match puzzle.square(row, col).unwrap().is_block()
        && !puzzle.has_flag(PuzzleFlag::Diagramless)
    {
        true => "#".into(),
        false => keys::square(solver, row, col),
    };
    Vec::from_iter(
        (0..puzzle.rows())
            .map(|row| String::from_iter((0..puzzle.cols()).map(|col| square(row, col)))),
    )
    .join(" ")
}

fn after(keys: &str) -> Solver {
    let mut solver = Solver::new(keys::puzzle("mini"));
    press(&mut solver, keys, |_| ());
    solver
}

#[test]
fn each_sequence_of_keys_leaves_its_grid() {
    let (mut found, wanted) = (keys::table(), keys::table());
    for [name, keys, left] in &mut found {
        let mut solver = Solver::new(keys::puzzle(name));
        press(&mut solver, keys, |_| ());
        *left = grid(&solver);
    }
    assert_eq!(
        Vec::from_iter(found.iter().filter(|row| !wanted.contains(row))),
        [&wanted[0]; 0]
    );
}

#[test]
fn each_habit_can_be_switched() {
    for (option, is_on, keys, wanted) in [
        (
            SolverOption::SkipFilled,
            false,
            "Right a Home c",
            "C[A]. .#. ...",
        ),
        (SolverOption::GoToNextClue, false, "c a t", "CA[T] .#. ..."),
        (
            SolverOption::SkipFinished,
            false,
            "c a t Previous",
            "[C]AT .#. ...",
        ),
        (SolverOption::CheckAsYouType, true, "c x", "CX![.] .#. ..."),
    ] {
        let mut solver = Solver::new(keys::puzzle("mini"));
        solver.set_option(option, is_on);
        press(&mut solver, keys, |_| ());
        assert_eq!(grid(&solver), wanted, "{option:?}");
    }
}

#[test]
fn a_full_grid_says_how_it_stands() {
    assert_eq!(after("c a t b o w a").standing(), Standing::Unfinished);
    assert_eq!(after("c a t b o w a x").standing(), Standing::Mistaken);
    assert_eq!(after("c a t b o w a o").standing(), Standing::Solved);
    assert_eq!(
        after("c a t b o w a x reveal:all").standing_text().unwrap(),
        "Finished, with 1 square revealed."
    );
}

#[test]
fn the_crossing_clue_and_a_named_one_are_given() {
    let mut solver = after("End Turn");
    assert_eq!(
        (solver.named_clues(), solver.crossing_clue()),
        (vec![ClueId::new(0, 1)], Some(ClueId::new(0, 0)))
    );
    solver.press(Key::Down);
    assert_eq!(solver.related_text().unwrap(), "3 Across: Front of a ship");
}

#[test]
fn progress_is_saved_in_each_format_that_holds_it() {
    let mut solver = after("c pencil x pencil reveal:letter");
    solver.restore(solver.marks().clone(), Duration::from_secs(125));
    for format in [Format::Puz, Format::Ipuz, Format::Jpz] {
        let (bytes, _) = solver.to_puzzle().to_bytes(format).unwrap();
        let opened = Solver::new(Puzzle::from_bytes(&bytes).unwrap());
        assert_eq!(
            (grid(&opened), opened.elapsed().as_secs()),
            ("CX?T+ .#. [.]..".into(), 125),
            "{format:?}"
        );
    }
}

#[test]
fn every_kind_can_be_typed_to_its_end() {
    for name in [
        "acrostic.apz",
        "arrowword.ipuz",
        "codeword.ipuz",
        "garden.rg",
        "spiral.ipuz",
    ] {
        let puzzle = keys::puzzle(&format!("tests/variety/inputs/{name}"));
        let mut solver = Solver::new(puzzle.clone());
        for _ in 0..2 * solver.progress().1 {
            let (row, col) = solver.marks().cursor().unwrap();
            solver.enter(puzzle.square(row, col).unwrap().answer().unwrap());
        }
        assert_eq!(
            (solver.check(Scope::All), solver.standing()),
            (0, Standing::Solved),
            "{name}"
        );
    }
}

#[test]
fn a_codeword_s_key_fills_as_its_grid_does() {
    let mut solver = Solver::new(keys::puzzle("codeword"));
    press(&mut solver, "q", |_| ());
    let options = PageOptions::new()
        .with_layout(Layout::Grid)
        .with_solution(Solution::None);
    let mut document = typeset(solver.puzzle(), &options).unwrap();
    document.set_marks(solver.marks().clone());
    let scratch = Scratch::new();
    document.save(scratch.path("grid.pdf")).unwrap();
    // Twice in the grid, once in the alphabet and once in the key.
    assert_eq!(
        read_pdf(&scratch.path("grid.pdf"))[0]
            .text()
            .matches('Q')
            .count(),
        4
    );
}
