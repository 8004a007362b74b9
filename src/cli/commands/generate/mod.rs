pub(super) mod words;

use crate::cli::args::generate::GenerateArgs;
use crate::cli::{Outcome, Status};

pub fn run(_args: &GenerateArgs) -> Outcome {
    Ok(Status::Failed)
}
