//! The `gridpress` command. It links no GTK, and hands whatever needs a window to `gridpress-app`.

mod app;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod lists;
mod output;
mod words;

use clap::Parser;

fn main() -> std::process::ExitCode {
    let cli = common::args::Cli::parse();
    gridpress::internal::skip_system_font_setup();
    common::run(|| commands::run(&cli.command))
}
