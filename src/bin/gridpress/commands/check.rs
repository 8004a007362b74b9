use std::fmt::Write;

use gridpress::internal::{Facts, Printable, counted, summary_json};
use gridpress::{Puzzle, Warning};
use serde_json::Value;

use crate::common::args::check::CheckArgs;
use crate::common::{Outcome, Status, input, report};

pub fn run(args: &CheckArgs) -> Outcome {
    let decoding = input::decoding(&args.encoding)?;
    let mut status = Status::Done;
    for path in &input::with_folders_opened(&args.puzzles) {
        let Ok(puzzle) = input::read_puzzle(path, decoding).inspect_err(report::error) else {
            status = Status::Failed;
            continue;
        };
        let (name, faults) = (input::name(path), puzzle.check());
        report::doubts(&name, &puzzle, |_| true);
        match args.json {
            true => report::result(json(&name, &puzzle, &faults))?,
            false => report::result(text(&name, &puzzle, &faults))?,
        }
        if !faults.is_empty() {
            status = Status::Failed;
        }
    }
    Ok(status)
}

fn text(name: &str, puzzle: &Puzzle, faults: &[Warning]) -> String {
    let verdict = match faults.len() {
        0 => "no faults".into(),
        count => counted(count, "fault"),
    };
    let mut text = format!("{}: {verdict}\n  {}", Printable(name), Facts::of(puzzle));
    for fault in faults {
        let _ = write!(text, "\n  - {fault}");
    }
    for remark in puzzle.remarks() {
        let _ = write!(text, "\n  remark: {remark}");
    }
    text
}

fn json(name: &str, puzzle: &Puzzle, faults: &[Warning]) -> Value {
    let facts = Facts::of(puzzle);
    let mut fields = summary_json(puzzle, false);
    fields["file"] = name.into();
    fields["symmetry"] = facts.symmetries.into();
    fields["unchecked"] = facts.unchecked.into();
    fields["faults"] = faults.iter().map(Warning::to_string).collect();
    fields["remarks"] = puzzle.remarks().iter().map(Warning::to_string).collect();
    fields
}
