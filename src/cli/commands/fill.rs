use crate::cli::args::fill::FillArgs;
use crate::cli::{Outcome, Status};

pub fn run(_args: &FillArgs) -> Outcome {
    Ok(Status::Failed)
}
