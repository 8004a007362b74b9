use crate::cli::args::show::ShowArgs;
use crate::cli::{Outcome, Status, input, report};
use crate::formats::summary_json;

pub fn run(args: &ShowArgs) -> Outcome {
    let puzzle = input::read_puzzle(&args.puzzle, input::decoding(&args.encoding)?)?;
    let puzzle = input::renumbered(puzzle, args.numbering);
    report::warnings(&input::name(&args.puzzle), &puzzle.warnings());
    match (args.json, args.blank) {
        (true, blank) => report::result(summary_json(&puzzle, blank))?,
        (false, true) => report::result(puzzle.display_blank())?,
        (false, false) => report::result(&puzzle)?,
    }
    Ok(Status::Done)
}
