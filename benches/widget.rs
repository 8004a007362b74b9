//! Times a keystroke in the widget against typesetting and drawing the puzzle anew.
//!
//! `xvfb-run -s '-screen 0 1200x1200x24' env GSK_RENDERER=cairo cargo bench --bench widget`

#[path = "common/frames.rs"]
mod frames;

use std::time::Duration;

use gridpress::gtk4::{self as gtk, prelude::*};
use gridpress::gui::PuzzleView;
use gridpress::{Clue, Layout, Marks, PageOptions, Puzzle, PuzzleBuilder};

const SIDE: usize = 21;

fn main() {
    gtk::init().expect("a display");
    let (puzzle, view) = (puzzle(), PuzzleView::new());
    let options = PageOptions::new().with_layout(Layout::Newspaper);
    view.set_options(&options);
    view.set_puzzle(Some(&puzzle));
    view.set_editable(true);
    let window = gtk::Window::builder().child(&view).default_width(900);
    window.default_height(900).build().present();
    let timed = frames::frame_timer(&view);

    for (name, shows_page) in [("page", true), ("grid", false)] {
        timed(&|| view.set_shows_page(shows_page));
        let mut half_solved = Marks::new();
        half_solved.reveal(
            &puzzle,
            (SIDE * SIDE / 2..SIDE * SIDE).map(|at| (at / SIDE, at % SIDE)),
        );
        timed(&|| view.set_marks(half_solved.clone()));
        let (mut anew, mut keys) = (Vec::new(), Vec::new());
        for id in puzzle.clue_ids().take(20) {
            anew.push(timed(&|| view.set_options(&options)));
            keys.push(timed(&|| view.select_clue(id)));
            let squares = puzzle.clue(id).into_iter().flat_map(Clue::squares);
            keys.extend(squares.map(|_| timed(&|| view.type_text("e"))));
        }
        let mean = |times: &[Duration]| {
            times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len() as f64
        };
        let (anew, key) = (mean(&anew), mean(&keys));
        println!(
            "{name}: a keystroke {key:.2} ms, anew {anew:.1} ms: {:.3} x (target 0.1)",
            key / anew
        );
    }
}

/// Words of six letters, each with a clue.
fn puzzle() -> Puzzle {
    let square = |row, col| if (row + 2 * col) % 7 == 3 { '#' } else { 'E' };
    let rows = (0..SIDE).map(|row| (0..SIDE).map(|col| square(row, col)).collect::<String>());
    let mut builder = PuzzleBuilder::from_rows(rows).expect("a grid");
    let blank = builder.clone().build().expect("a puzzle");
    let is_light = |row, col| {
        blank
            .square(row, col)
            .is_some_and(|square| square.is_light())
    };
    for (row, col) in (0..SIDE * SIDE).map(|at| (at / SIDE, at % SIDE)) {
        let label = blank.square(row, col).and_then(|square| square.label());
        for (list, down, across) in [("Across", 0, 1), ("Down", 1, 0)] {
            let starts = !is_light(row.wrapping_sub(down), col.wrapping_sub(across));
            if let Some(label) = label.filter(|_| starts && is_light(row + down, col + across)) {
                builder = builder.with_clue(list, Clue::new(label, "Machine that rang a bell"));
            }
        }
    }
    builder.build().expect("a puzzle")
}
