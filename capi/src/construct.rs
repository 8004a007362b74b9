//! Generating, filling and weaving.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glib::translate::from_glib_none;
use gridpress::{ClueSource, Constructor, CrissCross, Decoding, Filler, WordList};
use gtk4::gio::{self, ffi::GCancellable, prelude::*};

use crate::boundary::{ErrorOut, Result, Text, fallible, required};
use crate::puzzle::{Puzzle, opened};

/// Runs a search with its seed, and with a flag that the `GCancellable` sets.
fn search(
    seed: i64,
    cancellable: *mut GCancellable,
    error: ErrorOut<'_>,
    work: impl FnOnce(u64, Arc<AtomicBool>) -> Result<gridpress::Puzzle>,
) -> Option<Box<Puzzle>> {
    // SAFETY: the caller passed a GCancellable or null.
    let cancellable: Option<gio::Cancellable> = unsafe { from_glib_none(cancellable) };
    let (cancellable, flag) = (
        cancellable.unwrap_or_default(),
        Arc::new(AtomicBool::new(false)),
    );
    let shared = flag.clone();
    let handler = cancellable.connect_cancelled(move |_| shared.store(true, Ordering::Relaxed));
    let seed = seed
        .try_into()
        .unwrap_or_else(|_| glib::random_int().into());
    let puzzle = fallible(error, || opened(work(seed, flag)));
    handler
        .into_iter()
        .for_each(|handler| cancellable.disconnect_cancelled(handler));
    puzzle
}

fn word_list(path: Text) -> Result<WordList> {
    path.optional_path()
        .map_or_else(|| Ok(WordList::built_in()), WordList::open)
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_new_generated(
    rows: u32,
    columns: u32,
    style: Text,
    words: Text,
    seed: i64,
    cancellable: *mut GCancellable,
    error: ErrorOut<'_>,
) -> Option<Box<Puzzle>> {
    search(seed, cancellable, error, |seed, flag| {
        let constructor = Constructor::new(word_list(words)?)
            .with_style(style.choice()?)
            .with_clue_source(ClueSource::Auto);
        Ok(constructor
            .with_seed(seed)
            .with_cancel_flag(flag)
            .build(rows as usize, columns as usize)?
            .into_puzzle())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_new_from_pattern(
    pattern: Text,
    error: ErrorOut<'_>,
) -> Option<Box<Puzzle>> {
    fallible(error, || {
        opened(gridpress::Puzzle::from_pattern(
            pattern.required()?.as_bytes(),
            Decoding::default(),
        ))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_fill(
    puzzle: Option<&Puzzle>,
    words: Text,
    seed: i64,
    cancellable: *mut GCancellable,
    error: ErrorOut<'_>,
) -> Option<Box<Puzzle>> {
    search(seed, cancellable, error, |seed, flag| {
        Filler::new(word_list(words)?)
            .with_seed(seed)
            .with_cancel_flag(flag)
            .fill(&required(puzzle)?.0)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_new_woven(
    list: Text,
    seed: i64,
    cancellable: *mut GCancellable,
    error: ErrorOut<'_>,
) -> Option<Box<Puzzle>> {
    search(seed, cancellable, error, |seed, flag| {
        CrissCross::from_bytes(list.required()?.as_bytes())?
            .with_seed(seed)
            .with_cancel_flag(flag)
            .weave()
    })
}
