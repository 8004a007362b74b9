//! The puzzle archive: `grid.txt`, `clues.txt` and a picture, in a ZIP or a folder.

mod clues;
mod columns;
mod grid;
mod write;

pub(super) use write::write;

use std::path::Path;

use super::bundle::{Bundle, Member};
use crate::choices::Numbering;
use crate::error::{Error, Result, Warning};
use crate::files::{self, Decoding, FileWriter};
use crate::puzzle::{Picture, Puzzle, PuzzleBuilder};

/// Includes kinds that can't be printed, so that such a picture gets an error, not silence.
const PICTURE_EXTENSIONS: [&str; 12] = [
    "jpg", "jpeg", "jpe", "jfif", "png", "gif", "bmp", "tif", "tiff", "webp", "heic", "avif",
];

/// A first line of `clues.txt`, for when the clues alone would leave the `edge` rule in force.
const STANDARD_NUMBERING: &str = "Numbering: standard";

/// Whether the bundle is meant as an archive, complete or not.
pub(super) fn has_its_files(bundle: &Bundle<'_>) -> bool {
    ["grid", "clues"]
        .iter()
        .any(|stem| !named(bundle, stem).is_empty())
}

pub(super) fn read(bundle: &mut Bundle<'_>, decoding: Decoding) -> Result<Puzzle> {
    let grid_file = only("grids", named(bundle, "grid"))?.ok_or_else(|| missing("grid.txt"))?;
    let clue_files = prefer(named(bundle, "clues"), |m| m.folder() == grid_file.folder());
    let clue_file = only("clue files", clue_files)?.ok_or_else(|| missing("clues.txt"))?;

    let mut guesses = Vec::new();
    let mut text_of = |file: &Member| {
        let bytes = bundle.read(file)?;
        let decoded = files::decode(&bytes, decoding).map_err(|error| error.at(&file.path))?;
        guesses.extend(decoded.warning.map(|warning| warning.at(&file.path)));
        Ok::<_, Error>(decoded.text.into_owned())
    };
    let (grid, doubts) =
        grid::read(&text_of(&grid_file)?).map_err(|error| error.at(&grid_file.path))?;
    let text = text_of(&clue_file)?;
    let mut builder = PuzzleBuilder::from_grid(grid).with_numbering(Numbering::Auto);
    builder.details.is_from_archive = true;
    builder.warnings = guesses;
    builder
        .warnings
        .extend(doubts.map(|doubt| doubt.at(&grid_file.path)));
    let after_rule = text.strip_prefix(STANDARD_NUMBERING);
    if after_rule.is_some() {
        builder.numbering = Some(Numbering::Standard);
    }
    let warn = |doubt: Warning| builder.add_warning(doubt.at(&clue_file.path));
    let groups = clues::read(after_rule.unwrap_or(&text), warn);
    builder.groups = groups.map_err(|error| error.at(&clue_file.path))?;
    if let Some(file) = find_picture(bundle, &grid_file)? {
        let picture = Picture::from_bytes(&bundle.read(&file)?);
        builder.details.picture = Some(picture.map_err(|error| error.at(&file.path))?);
    }
    builder.build_as_given()
}

/// The text files called `stem`. Windows, which hides extensions, makes people add a second.
fn named(bundle: &Bundle<'_>, stem: &str) -> Vec<Member> {
    let matches =
        |member: &&Member| matches!(member.name().strip_prefix(stem), Some(".txt" | ".txt.txt"));
    bundle.members().iter().filter(matches).cloned().collect()
}

/// Keeps the files of the folder at `path` from being overwritten, or outdone by new ones.
pub(super) fn protect(path: &Path, folder: &Bundle<'_>, writer: &FileWriter) {
    fn is_fixed(name: &str) -> bool {
        name.starts_with("grid.txt") || name.starts_with("clues.txt") || is_spirit(name)
    }
    fn is_spirit(name: &str) -> bool {
        name.starts_with("spirit.") && is_picture(name)
    }
    match folder
        .members()
        .iter()
        .any(|member| is_spirit(&member.name()))
    {
        true => writer.inputs().add_folder(path, is_fixed),
        false => writer
            .inputs()
            .add_folder(path, |name| is_fixed(name) || is_picture(name)),
    }
    // A member may be a link to a file elsewhere.
    let members = folder
        .members()
        .iter()
        .filter(|member| is_fixed(&member.name()));
    members.for_each(|member| writer.inputs().add_file(&path.join(&member.path)));
}

fn is_picture(name: &str) -> bool {
    files::has_extension(Path::new(name), &PICTURE_EXTENSIONS)
}

fn find_picture(bundle: &Bundle<'_>, grid_file: &Member) -> Result<Option<Member>> {
    let pictures = bundle
        .members()
        .iter()
        .filter(|member| is_picture(&member.name()))
        .cloned()
        .collect();
    let pictures = prefer(pictures, |m| m.name() == "spirit.jpg");
    let pictures = prefer(pictures, |m| m.name().starts_with("spirit."));
    let pictures = prefer(pictures, |m| m.folder() == grid_file.folder());
    only("pictures", pictures).map_err(|error| error.with_hint("keep one, or name one spirit.jpg"))
}

/// The members that are `better`, if there are any; otherwise all of them.
fn prefer(mut members: Vec<Member>, better: impl Fn(&Member) -> bool) -> Vec<Member> {
    if members.iter().any(&better) {
        members.retain(better);
    }
    members
}

fn only(what: &str, mut members: Vec<Member>) -> Result<Option<Member>> {
    if let [first, second, ..] = &members[..] {
        return Err(Error::input(format!(
            "it is ambiguous: there are two {what}, {} and {}",
            first.path, second.path
        ))
        .with_hint("keep only one"));
    }
    Ok(members.pop())
}

fn missing(name: &str) -> Error {
    Error::input(format!("there is no {name} in it"))
        .with_hint("a puzzle archive holds data/grid.txt, data/clues.txt and data/spirit.jpg")
}
