#[derive(Debug, clap::Args)]
pub struct CheckArgs {}
