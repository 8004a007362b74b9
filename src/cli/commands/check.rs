use crate::cli::args::check::CheckArgs;
use crate::cli::{Outcome, Status};

pub fn run(_args: &CheckArgs) -> Outcome {
    Ok(Status::Failed)
}
