//! Prints the size of clues and squares that a layout reaches for each puzzle.
//!
//! `cargo bench --bench legibility -- [FILE or FOLDER...]`. With none, it takes `data/`.

use std::path::{Path, PathBuf};

use gridpress::{Layout, PageOptions, Puzzle, Solution, typeset};

fn main() {
    let named = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with("--"));
    let mut roots: Vec<PathBuf> = named.map(PathBuf::from).collect();
    if roots.is_empty() {
        roots.push(Path::new(env!("CARGO_MANIFEST_DIR")).join("data"));
    }
    let options = PageOptions::new()
        .with_layout(Layout::Newspaper)
        .with_solution(Solution::None);
    println!(
        "{:<44} {:>9} {:>6} {:>8} {:>10}",
        "puzzle", "grid", "pages", "clue pt", "square pt"
    );
    for path in roots.iter().flat_map(|root| files(root)) {
        let Ok(puzzle) = Puzzle::open(&path) else {
            continue;
        };
        let name = path.file_name().unwrap_or_default().display();
        let grid = format!("{} x {}", puzzle.rows(), puzzle.cols());
        match typeset(&puzzle, &options) {
            Ok(pages) => println!(
                "{name:<44} {grid:>9} {:>6} {:>8.2} {:>10.1}",
                pages.page_count(),
                pages.clue_size().unwrap_or(0.0),
                pages.square_size().unwrap_or(0.0),
            ),
            Err(error) => println!("{name:<44} {grid:>9} {error}"),
        }
    }
}

fn files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else {
        return vec![path.to_owned()];
    };
    let mut found: Vec<_> = entries
        .flatten()
        .flat_map(|entry| files(&entry.path()))
        .collect();
    found.sort();
    found
}
