//! Times the editor on half-filled grids: a keystroke against a frame, the list of words, and its first verdicts.
//!
//! `xvfb-run -s '-screen 0 1200x1200x24' env GSK_RENDERER=cairo cargo bench --bench editor`

#[path = "common/frames.rs"]
mod frames;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use gridpress::gtk4::{self as gtk, prelude::*};
use gridpress::gui::PuzzleView;
use gridpress::{Constructor, Draft, Editor, Filler, Finding, GridStyle, Puzzle, Result, WordList};

const VERDICTS: usize = 10;

fn main() -> Result<()> {
    gtk::init().expect("a display");
    let view = PuzzleView::new();
    view.set_editable(true);
    gtk::Window::builder()
        .child(&view)
        .default_width(800)
        .default_height(800)
        .build()
        .present();
    let (timed, filler) = (
        frames::frame_timer(&view),
        Filler::new(WordList::built_in()).with_seed(0),
    );
    for side in [15, 21] {
        let (mut keys, mut blocks, mut lists, mut verdicts) = Default::default();
        let add = |times: &mut Vec<Duration>, time| times.push(time);
        for seed in 1..=3 {
            let puzzle = half_filled(side, seed)?;
            timed(&|| view.set_editor(Editor::new(Draft::from_puzzle(&puzzle).expect("a draft"))));
            let open = puzzle.clue_ids().filter(|&id| {
                puzzle
                    .clue(id)
                    .is_some_and(|clue| puzzle.answer(clue).is_none())
            });
            for id in open.step_by(3) {
                timed(&|| view.select_clue(id));
                let entry = view.read_editor(Editor::entry).unwrap_or_default();
                let (list, verdict) = examine(&filler, &puzzle, &entry)?;
                add(&mut lists, list);
                add(&mut verdicts, verdict);
                for (text, times) in [("q", &mut keys), (".", &mut blocks)] {
                    add(times, timed(&|| view.type_text(text)));
                    timed(&|| _ = view.undo());
                }
            }
        }
        let [key, block, list, verdict] = [keys, blocks, lists, verdicts].map(|mut times| {
            times.sort();
            times[times.len() / 2].as_secs_f64() * 1e3
        });
        println!(
            "{side} x {side}, medians: a letter {key:.1} ms and a block {block:.1} ms (a frame is 16.7), the words {list:.1} ms (target 30), {VERDICTS} verdicts {verdict:.1} ms (target 100)"
        );
    }
    Ok(())
}

/// A generated puzzle with the letters of its lower half taken out.
fn half_filled(side: usize, seed: u64) -> Result<Puzzle> {
    let built = Constructor::new(WordList::built_in())
        .with_style(GridStyle::American)
        .with_seed(seed)
        .build(side, side)?;
    let mut draft = Draft::from_puzzle(built.puzzle())?;
    draft.set_letters(&Vec::from_iter(
        (side * side / 2..side * side).map(|at| ((at / side, at % side), "")),
    ))?;
    Ok(draft.to_puzzle())
}

/// The time to the list of words, and to the verdicts on its first ten. A verdict that never comes takes the whole search.
fn examine(
    filler: &Filler,
    puzzle: &Puzzle,
    entry: &[(usize, usize)],
) -> Result<(Duration, Duration)> {
    let (start, stop) = (Instant::now(), Arc::new(AtomicBool::new(false)));
    let state = Mutex::new((Duration::ZERO, 0, None));
    filler
        .clone()
        .with_cancel_flag(stop.clone())
        .examine(puzzle, entry, 60, |finding| {
            let (listed, awaited, judged) = &mut *state.lock().expect("no panic");
            match finding {
                Finding::Words(words) => {
                    (*listed, *awaited) = (
                        start.elapsed(),
                        words
                            .iter()
                            .take(VERDICTS)
                            .filter(|word| word.outlook() == gridpress::Outlook::Unknown)
                            .count(),
                    )
                }
                Finding::Verdict(0..VERDICTS, _) => *awaited = awaited.saturating_sub(1),
                _ => {}
            }
            if *awaited == 0 {
                judged.get_or_insert(start.elapsed());
                stop.store(true, Ordering::Relaxed);
            }
        })?;
    let (listed, _, judged) = *state.lock().expect("no panic");
    Ok((listed, judged.unwrap_or(start.elapsed())))
}
