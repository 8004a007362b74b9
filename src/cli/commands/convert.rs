use crate::cli::args::convert::ConvertArgs;
use crate::cli::{Outcome, Status};

pub fn run(_args: &ConvertArgs) -> Outcome {
    Ok(Status::Failed)
}
