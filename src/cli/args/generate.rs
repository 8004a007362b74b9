#[derive(Debug, clap::Args)]
pub struct GenerateArgs {}
