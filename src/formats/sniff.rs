//! Choosing the reader by a file's content.

use super::bundle::{Bundle, Member};
use super::{across_text, archive, ipuz, jpz, puz, xd};
use crate::error::{Error, Result};
use crate::files::decode_text;
use crate::puzzle::Puzzle;

const EXTENSIONS: [&str; 5] = [".xml", ".jpz", ".puz", ".ipuz", ".xd"];
const FORMATS: &str = "give a .puz, .ipuz, .jpz or .xd file, Across Lite text or a puzzle archive";
const FETCH_AGAIN: &str = "download or save it again";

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

/// Whether it is empty, or neither a puzzle nor a file that people mistake for one.
pub(crate) fn is_unknown(bytes: &[u8]) -> bool {
    !Bundle::is_zip(bytes)
        && !puz::is_puz(bytes)
        && with_text(bytes, text_reader).is_none()
        && mistake(bytes).is_none()
}

fn read_unzipped(bytes: &[u8]) -> Option<Result<Puzzle>> {
    if puz::is_puz(bytes) {
        return Some(puz::read(bytes).map_err(|error| error.at("puz")));
    }
    with_text(bytes, |text| {
        let (format, read) = text_reader(text)?;
        Some(read(text).map_err(|error| error.at(format)))
    })
}

fn with_text<T>(bytes: &[u8], then: impl FnOnce(&str) -> T) -> T {
    let text = jpz::decode_as_declared(bytes).unwrap_or_else(|| decode_text(bytes));
    then((text.trim_start_matches('\u{feff}')).trim_end_matches(['\0', '\u{1a}']))
}

type TextReader = fn(&str) -> Result<Puzzle>;

/// The name and reader of a text's format.
fn text_reader(text: &str) -> Option<(&'static str, TextReader)> {
    Some(match () {
        () if across_text::is_across_text(text) => ("Across Lite text", across_text::read),
        () if ipuz::is_json(text) => ("ipuz", ipuz::read),
        () if jpz::is_jpz(text) => ("jpz", jpz::read),
        () if xd::is_xd(text) => ("xd", xd::read),
        () => return None,
    })
}

fn no_puzzle(bytes: &[u8]) -> Error {
    let (what, hint) = match bytes.trim_ascii().is_empty() {
        true => ("it is empty", FETCH_AGAIN),
        false => mistake(bytes).unwrap_or(("its content matches no known format", FORMATS)),
    };
    Error::input(format!("this is not a puzzle file: {what}")).hint(hint)
}

/// What a file that is often taken for a puzzle really is, and what to do.
fn mistake(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    let start = bytes[..bytes.len().min(512)].to_ascii_lowercase();
    let holds = |mark: &[u8]| memchr::memmem::find(&start, mark).is_some();
    Some(match () {
        () if holds(b"<html") || holds(b"<!doctype html") => (
            "it is a web page",
            "download the file that the page links to",
        ),
        () if holds(b"%pdf-") => ("it is a PDF", FORMATS),
        () if holds(b"across&") => (
            "it is a .puz whose header is damaged or cut short",
            FETCH_AGAIN,
        ),
        () => return None,
    })
}
