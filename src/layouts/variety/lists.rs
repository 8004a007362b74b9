//! The lists of clues that each kind prints, each with the narrowest column that it wants, in ems.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::LEGIBLE_TYPE;
use crate::document::Marks;
use crate::error::Result;
use crate::layouts::masthead::Masthead;
use crate::layouts::printed_clues;
use crate::layouts::sheet::{LEAST_LINE, LEAST_TYPE, Sheet};
use crate::puzzle::{Clue, ClueGroup, ClueId, RowsGarden, Shade, Variety};
use crate::typeset::{AnswerDashes, ClueColumns, LEAST_ACROSTIC_TYPE, ListStyle};

const LIST: ListStyle = ListStyle {
    leading: 1.2,
    clue_gap: 0.0,
    heading_gap: 1.0,
    refined: true,
};
const MEASURE: f64 = 12.5;
/// Room for a label such as `100-106`.
const RANGE_WIDTH: f64 = 4.5;
/// The dashes in a row: as many as leave room for the clues.
const DASHES: [usize; 3] = [13, 10, 7];
/// The least room for an acrostic's clue beside its dashes.
const BESIDE_DASHES: f64 = 11.0;
/// The narrowest column with its dashes under the clues.
const OVER_DASHES: f64 = 15.0;

/// The ways to set the clues, best first.
pub(super) fn for_kind(
    sheet: &Sheet<'_>,
    masthead: &Masthead,
    kind: &Variety,
) -> Result<Vec<(ClueColumns, f64)>> {
    let mut list = masthead.overflow_list(sheet, LIST)?;
    match kind {
        Variety::Acrostic(_) => return with_dashes(sheet, list),
        Variety::RowsGarden(garden) => add_by_shade(&mut list, sheet, garden),
        Variety::Spiral(_) => {
            list.hang_labels_up_to(RANGE_WIDTH);
            add_groups(&mut list, sheet, |_, clue| Some(clue.clone()));
        }
        Variety::Arrowword | Variety::Codeword(_) => {}
    }
    Ok(vec![(list, MEASURE)])
}

/// Only these clues.
pub(super) fn chosen(
    sheet: &Sheet<'_>,
    masthead: &Masthead,
    ids: &[ClueId],
) -> Result<(ClueColumns, f64)> {
    let mut list = masthead.overflow_list(sheet, LIST)?;
    let ids: BTreeSet<_> = ids.iter().collect();
    add_groups(&mut list, sheet, |id, clue| {
        ids.contains(&id).then(|| clue.clone())
    });
    Ok((list, 1.5 * MEASURE))
}

/// Each clue as it is `printed`, if it is, under its own heading. An acrostic's clues lose the
/// numbers that would repeat their dashes, and no other kind has those.
fn add_groups(
    list: &mut ClueColumns,
    sheet: &Sheet<'_>,
    printed: impl Fn(ClueId, &Clue) -> Option<Clue>,
) {
    printed_clues::add(list, sheet.puzzle, |id, clue| {
        Some(Clue {
            keys: None,
            ..printed(id, clue)?
        })
    });
}

fn with_dashes(sheet: &Sheet<'_>, mut list: ClueColumns) -> Result<Vec<(ClueColumns, f64)>> {
    let (puzzle, options) = (sheet.puzzle, sheet.options);
    add_groups(&mut list, sheet, |_, clue| Some(clue.clone()));
    let shaper = sheet.setter.shaper(&sheet.grid_family, false)?;
    let marks = Rc::new(if options.progress && !options.is_for_print {
        Marks::saved(puzzle)
    } else {
        Marks::new()
    });
    let least = if options.is_for_print {
        (LEAST_TYPE, LEAST_LINE)
    } else {
        (LEAST_ACROSTIC_TYPE, 0.55)
    };
    list.add_dashes(|id| {
        let squares = puzzle.clue(id).into_iter().flat_map(Clue::squares);
        AnswerDashes::new(shaper.clone(), puzzle, squares, marks.clone(), least)
    });
    let mut ways = Vec::from(DASHES.map(|per_row| {
        let beside = list.with_dashes_beside(per_row);
        let measure = beside.gutter() + BESIDE_DASHES;
        (beside, measure)
    }));
    // Solvers expect dashes beside the clues, so only a page of one column has them underneath.
    let narrowest = ways[DASHES.len() - 1].1 * options.clue_size.unwrap_or(LEGIBLE_TYPE);
    if sheet.size.width < 2.0 * narrowest {
        ways.push((list, OVER_DASHES));
    }
    Ok(ways)
}

/// The rows, then the blooms of each shade. Where a bloom lies is for the solver to find, so it
/// has no label.
fn add_by_shade(list: &mut ClueColumns, sheet: &Sheet<'_>, garden: &RowsGarden) {
    let puzzle = sheet.puzzle;
    let shade_of = |id: ClueId, clue: &Clue| garden.shade_of(&puzzle.groups[id.group()], clue);
    add_groups(list, sheet, |id, clue| {
        shade_of(id, clue).is_none().then(|| clue.clone())
    });
    for shade in Shade::ALL {
        let clues = puzzle
            .clue_ids()
            .zip(puzzle.clues())
            .filter(|&(id, clue)| shade_of(id, clue) == Some(shade));
        let bulleted = clues.map(|(id, clue)| {
            (
                id,
                Clue {
                    label: Some("•".into()),
                    keys: None,
                    ..clue.clone()
                },
            )
        });
        list.add_chosen(&ClueGroup::new(&shade.heading()), bulleted.collect());
    }
}
