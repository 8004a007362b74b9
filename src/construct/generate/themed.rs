//! Finding a built-in theme that a grid can be filled around.

use super::memory::SeriesMemory;
use super::symmetric::{self, SymmetricRequest};
use crate::clues::BuiltInTheme;
use crate::construct::fill::WordTables;
use crate::construct::search::random::Random;
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::Grid;

pub(super) fn entries(theme: &BuiltInTheme) -> Vec<String> {
    theme
        .entries
        .iter()
        .map(|&(entry, _)| entry.into())
        .collect()
}

/// Tries the themes that a series has not used, in an order that the seed decides.
pub(super) fn build(
    tables: &WordTables,
    request: &SymmetricRequest,
    memory: &SeriesMemory,
) -> Result<(Grid, &'static BuiltInTheme)> {
    let mut themes = Vec::from_iter(
        BuiltInTheme::all()
            .iter()
            .filter(|theme| !memory.has_used(theme)),
    );
    let mut failure = Error::new(
        ErrorKind::Impossible,
        "the series has used every built-in theme",
    )
    .with_hint("start another series");
    Random::stream(request.seed, u64::MAX - 3).shuffle(&mut themes);
    for theme in themes {
        let own = SymmetricRequest {
            theme: &entries(theme),
            is_one_of_many: true,
            ..request.clone()
        };
        match symmetric::build(tables, &own) {
            Ok(grid) => return Ok((grid, theme)),
            Err(error) if request.deadline.has_come() || error.kind() == ErrorKind::Usage => {
                return Err(error);
            }
            Err(_) => {
                let cause = format!(
                    "no unused built-in theme suits this {} x {} grid and these words",
                    request.rows, request.cols
                );
                failure = Error::new(ErrorKind::Impossible, cause)
                    .with_hint("the themes are made for 15 x 15");
            }
        }
    }
    Err(failure)
}
