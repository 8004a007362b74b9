//! Choosing the reader by a file's content.

use super::bundle::{Bundle, Member};
use super::{across_text, archive, ipuz, jpz, puz, xd};
use crate::error::{Error, Result};
use crate::files::decode_text;
use crate::puzzle::Puzzle;

const EXTENSIONS: [&str; 5] = [".xml", ".jpz", ".puz", ".ipuz", ".xd"];

pub(super) fn read(bytes: &[u8]) -> Result<Puzzle> {
    match Bundle::is_zip(bytes) {
        true => read_zip(&mut Bundle::from_zip(bytes)?),
        false => read_unzipped(bytes).unwrap_or_else(|| Err(no_puzzle(bytes))),
    }
}

/// A ZIP is an archive, unless what it holds is one puzzle file, as a `.jpz` does.
fn read_zip(zip: &mut Bundle<'_>) -> Result<Puzzle> {
    let Some(member) = zipped_puzzle(zip)? else {
        return archive::read(zip);
    };
    let bytes = zip.read(&member)?;
    if Bundle::is_zip(&bytes) {
        let error =
            Error::input("there is no grid.txt, and an archive inside an archive is not opened");
        return Err(error.at(&member.path).hint("unpack the outer one"));
    }
    match read_unzipped(&bytes) {
        Some(puzzle) => puzzle.map_err(|error| error.at(&member.path)),
        None => archive::read(zip),
    }
}

fn zipped_puzzle(zip: &Bundle<'_>) -> Result<Option<Member>> {
    if archive::has_its_files(zip) {
        return Ok(None);
    }
    let is_named = |m: &&Member| EXTENSIONS.iter().any(|end| m.name().ends_with(end));
    let named: Vec<&Member> = zip.members().iter().filter(is_named).collect();
    match (zip.members(), &named[..]) {
        ([only], _) | (_, &[only]) => Ok(Some(only.clone())),
        // Office documents are ZIPs of XML too.
        (_, [first, second, ..]) if !first.name().ends_with(".xml") => {
            let cause = format!(
                "it holds several puzzles, such as {} and {}",
                first.path, second.path
            );
            Err(Error::input(cause).hint("unpack it and give the files"))
        }
        _ => Ok(None),
    }
}

fn read_unzipped(bytes: &[u8]) -> Option<Result<Puzzle>> {
    if puz::is_puz(bytes) {
        return Some(puz::read(bytes).map_err(|error| error.at("puz")));
    }
    let text = jpz::decode_as_declared(bytes).unwrap_or_else(|| decode_text(bytes));
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let (format, puzzle) = if across_text::is_across_text(text) {
        ("Across Lite text", across_text::read(text))
    } else if ipuz::is_json(text) {
        ("ipuz", ipuz::read(text))
    } else if jpz::is_jpz(text) {
        ("jpz", jpz::read(text))
    } else if xd::is_xd(text) {
        ("xd", xd::read(text))
    } else {
        return None;
    };
    Some(puzzle.map_err(|error| error.at(format)))
}

fn no_puzzle(bytes: &[u8]) -> Error {
    const FORMATS: &str =
        "give a .puz, .ipuz, .jpz or .xd file, Across Lite text or a puzzle archive";
    let start = bytes[..bytes.len().min(512)]
        .trim_ascii()
        .to_ascii_lowercase();
    let holds = |mark: &[u8]| memchr::memmem::find(&start, mark).is_some();
    let (what, hint) = match () {
        () if bytes.trim_ascii().is_empty() => ("it is empty", "download or save it again"),
        () if holds(b"<html") || holds(b"<!doctype html") => (
            "it is a web page",
            "download the file that the page links to",
        ),
        () if holds(b"%pdf-") => ("it is a PDF", FORMATS),
        () if holds(b"across&") => (
            "it is a .puz whose header is damaged or cut short",
            "download or save it again",
        ),
        () => ("its content matches no known format", FORMATS),
    };
    Error::input(format!("this is not a puzzle file: {what}")).hint(hint)
}
