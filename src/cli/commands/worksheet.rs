use crate::cli::args::worksheet::WorksheetArgs;
use crate::cli::{Outcome, Status};

pub fn run(_args: &WorksheetArgs) -> Outcome {
    Ok(Status::Failed)
}
