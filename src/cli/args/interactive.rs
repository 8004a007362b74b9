#[derive(Debug, clap::Args)]
pub struct InteractiveArgs {}
