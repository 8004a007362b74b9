#[derive(Debug, clap::Args)]
pub struct BookArgs {}
