#[derive(Debug, clap::Args)]
pub struct ConvertArgs {}
