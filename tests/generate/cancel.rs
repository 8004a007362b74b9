//! Stopping a search with a flag.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use gridpress::{Constructor, ErrorKind, GridStyle, WordList};

fn endless(flag: &Arc<AtomicBool>) -> Constructor {
    Constructor::new(WordList::built_in())
        .with_seed(1)
        .with_timeout(Duration::MAX)
        .with_cancel_flag(flag.clone())
}

#[test]
fn a_raised_flag_stops_every_style() {
    let flag = Arc::new(AtomicBool::new(true));
    for (style, side) in [
        (GridStyle::Dense, 200),
        (GridStyle::American, 25),
        (GridStyle::British, 25),
        (GridStyle::Codeword, 25),
        (GridStyle::Arrowword, 40),
    ] {
        let built = endless(&flag).with_style(style).build(side, side);
        assert_eq!(built.unwrap_err().kind(), ErrorKind::Cancelled, "{style:?}");
    }
}

#[test]
fn a_series_ends_with_the_puzzle_during_which_it_is_cancelled() {
    let (flag, mut taken) = (Arc::default(), 0);
    let outcome = endless(&flag).build_series(3, 3, 1000, |_| {
        taken += 1;
        flag.store(taken == 2, Relaxed);
        Ok(())
    });
    assert_eq!(
        (outcome.unwrap_err().kind(), taken),
        (ErrorKind::Cancelled, 2)
    );
}
