use std::path::{Path, PathBuf};

use crate::cli::args::view::ViewArgs;
use crate::cli::pages::PageSettings;
use crate::cli::window::{self, WindowContent};
use crate::cli::{Outcome, input};

pub fn run(args: &ViewArgs) -> Outcome {
    let settings = PageSettings::new(&args.pages)?;
    let paths: Vec<PathBuf> = match args.puzzles.is_empty() && !Path::new(input::SAMPLE).exists() {
        true => Vec::new(),
        false => input::or_sample_on_disk(&args.puzzles),
    };
    let content = WindowContent::Files(paths, input::decoding(&args.encoding)?);
    window::show(&args.pages, &settings, content)
}
