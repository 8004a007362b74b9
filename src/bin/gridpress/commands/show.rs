use gridpress::Numbering;
use gridpress::internal::summary_json;

use crate::common::args::show::ShowArgs;
use crate::common::{Outcome, Status, input, report};

pub fn run(args: &ShowArgs) -> Outcome {
    let puzzle = input::read_puzzle(&args.puzzle, input::decoding(&args.encoding)?)?;
    let puzzle = match args.numbering {
        None | Some(Numbering::Auto) => puzzle,
        Some(rule) => puzzle.with_numbering(rule),
    };
    report::warnings(&input::name(&args.puzzle), &puzzle.warnings());
    match (args.json, args.blank) {
        (true, blank) => report::result(summary_json(&puzzle, blank))?,
        (false, true) => report::result(puzzle.display_blank())?,
        (false, false) => report::result(&puzzle)?,
    }
    Ok(Status::Done)
}
