use crate::cli::args::interactive::InteractiveArgs;
use crate::cli::{Outcome, Status};

pub fn run(_args: &InteractiveArgs) -> Outcome {
    Ok(Status::Failed)
}
