use crate::cli::args::book::BookArgs;
use crate::cli::{Outcome, Status};

pub fn run(_args: &BookArgs) -> Outcome {
    Ok(Status::Failed)
}
