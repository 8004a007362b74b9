#[derive(Debug, clap::Args)]
pub struct FillArgs {}
