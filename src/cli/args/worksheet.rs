#[derive(Debug, clap::Args)]
pub struct WorksheetArgs {}
