//! What the commands read: puzzles from paths or standard input, and seeds.

use std::path::{Path, PathBuf};

use super::args::shared::ListArgs;
use gridpress::ListOptions;
use gridpress::internal::{FILE_BYTES, new_seed, read_capped, read_file, subfolders_left_out};
use gridpress::{Decoding, Puzzle, Result};

use super::args::shared::{EncodingArgs, SearchArgs};
use super::{WRITER, report};

pub const USUAL_STEM: &str = "crossword";
pub const SAMPLE: &str = "data/crossword.zip";

/// Whether a path stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call an input.
pub fn name(path: &Path) -> String {
    match is_dash(path) {
        true => "standard input".into(),
        false => path.display().to_string(),
    }
}

pub fn decoding(args: &EncodingArgs) -> Result<Decoding> {
    let named = args.encoding.as_deref().map(Decoding::named);
    named.unwrap_or(Ok(Decoding::default()))
}

/// Keeps an input from being overwritten, even if it is a file that standard input comes from.
pub fn protect(path: &Path) {
    WRITER.protect(match is_dash(path) {
        true => Path::new("/dev/stdin"),
        false => path,
    });
}

/// The contents of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    protect(path);
    match is_dash(path) {
        true => read_capped(std::io::stdin(), limit).map_err(|e| e.in_file(name(path))),
        false => read_file(path, limit),
    }
}

/// Reads a file, a folder, or standard input for `-`.
pub fn read_puzzle(path: &Path, decoding: Decoding) -> Result<Puzzle> {
    if !is_dash(path) {
        protect(path);
        return Puzzle::open_with(path, decoding);
    }
    Puzzle::from_bytes_with(&read_bytes(path, FILE_BYTES)?, decoding)
        .map(|puzzle| puzzle.with_file_name(&name(path)))
        .map_err(|e| e.in_file(name(path)))
}

/// The puzzles named. With none it is the sample on disk, or nothing if only the built-in one is left.
pub fn or_sample_on_disk(named: &[PathBuf]) -> Vec<PathBuf> {
    if !named.is_empty() {
        named.to_vec()
    } else if Path::new(SAMPLE).exists() {
        report::note(format_args!("no puzzle was named, so using {SAMPLE}"));
        vec![SAMPLE.into()]
    } else {
        report::note("no puzzle was named, so using the sample embedded in the program");
        Vec::new()
    }
}

/// The paths, with the puzzles that a folder holds in its place.
pub fn with_folders_opened(paths: &[PathBuf]) -> Vec<PathBuf> {
    // A folder that can't be listed stays, and is reported when its turn to be read comes.
    let open = |path: &PathBuf| {
        (!is_dash(path) && path.is_dir())
            .then(|| Puzzle::paths_in(path).ok())
            .flatten()
            .unwrap_or_else(|| vec![path.clone()])
    };
    let taken: Vec<PathBuf> = paths.iter().flat_map(open).collect();
    let left_out = paths
        .iter()
        .flat_map(|path| subfolders_left_out(path, &taken));
    left_out.for_each(|warning| report::warning(&warning));
    taken
}

/// What an input's output is named after.
pub fn stem(path: &Path) -> String {
    let folder = path.is_dir().then(|| path.canonicalize().ok()).flatten();
    let stem = match &folder {
        Some(folder) => folder.file_name(),
        None => path.file_stem().filter(|_| !is_dash(path)),
    };
    stem.map_or(USUAL_STEM.into(), |stem| {
        stem.to_string_lossy().into_owned()
    })
}

/// The seed given, or a new one, which is printed so that the run can be repeated.
pub fn seed(args: &SearchArgs) -> u64 {
    args.seed.unwrap_or_else(|| {
        let seed = new_seed();
        report::note(format_args!("seed: {seed}"));
        seed
    })
}

pub fn list_options(args: &ListArgs) -> Result<ListOptions> {
    let options = ListOptions::new().with_decoding(decoding(&args.encoding)?);
    let options = options.with_separator(args.separator.as_deref().unwrap_or(""));
    Ok(args
        .fields
        .iter()
        .fold(options, |options, fields| options.with_fields(fields)))
}
