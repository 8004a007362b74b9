//! Choosing the reader by a file's content.

use super::bundle::{Bundle, Member};
use super::publishers::TextReader;
use super::variety::{apz, rows_garden};
use super::{across_text, archive, crossfire, exolve, ipuz, jpz, publishers, puz, tree, xd, xml};
use crate::error::{Error, Remedy, Result};
use crate::files::zip::is_zip;
use crate::files::{self, Decoded, Decoding, OtherKind};
use crate::puzzle::Puzzle;

pub(super) const EXTENSIONS: [&str; 10] = [
    "xml", "jpz", "puz", "ipuz", "xd", "cfp", "exolve", "apz", "rg", "rgz",
];
const FORMATS: &str = "give a .puz, .ipuz, .jpz, .xd, .cfp, .apz or .rg file, Exolve, a publisher's JSON, Across Lite text or a puzzle archive";
const FETCH_AGAIN: &str = "download or save it again";

/// What a file turned out to hold.
pub(super) enum Sniffed<'a> {
    Puzzle(Box<Puzzle>),
    /// Text in no puzzle format.
    Text(Decoded<'a>),
    Binary,
}

pub(super) fn read(bytes: &[u8], decoding: Decoding) -> Result<Puzzle> {
    match sniff(bytes, decoding)? {
        Sniffed::Puzzle(puzzle) => Ok(*puzzle),
        Sniffed::Text(decoded) if decoded.text.trim().is_empty() => {
            Err(no_puzzle("it is empty").with_hint(FETCH_AGAIN))
        }
        Sniffed::Text(_) => Err(no_puzzle("its content matches no known format")),
        Sniffed::Binary => Err(binary()),
    }
}

/// Reads a puzzle in any format, and refuses the files that people mistake for one.
pub(super) fn sniff(bytes: &[u8], decoding: Decoding) -> Result<Sniffed<'_>> {
    if is_zip(bytes) {
        let puzzle = read_zip(&mut Bundle::from_zip(bytes)?, decoding)?;
        return Ok(Sniffed::Puzzle(Box::new(puzzle)));
    }
    match read_unzipped(bytes, decoding)? {
        puzzle @ Sniffed::Puzzle(_) => Ok(puzzle),
        other => mistake(bytes).map_or(Ok(other), Err),
    }
}

/// A ZIP is an archive, unless what it holds is one puzzle file, as a `.jpz` does.
fn read_zip(zip: &mut Bundle<'_>, decoding: Decoding) -> Result<Puzzle> {
    let Some(member) = zipped_puzzle(zip)? else {
        return archive::read(zip, decoding);
    };
    let bytes = zip.read(&member)?;
    if is_zip(&bytes) {
        let error =
            Error::input("there is no grid.txt, and an archive inside an archive is not opened");
        return Err(error.at(&member.path).with_hint("unpack the outer one"));
    }
    match read_unzipped(&bytes, decoding).map_err(|error| error.at(&member.path))? {
        Sniffed::Puzzle(puzzle) => Ok(*puzzle),
        Sniffed::Text(_) | Sniffed::Binary => archive::read(zip, decoding),
    }
}

fn zipped_puzzle(zip: &Bundle<'_>) -> Result<Option<Member>> {
    if archive::has_its_files(zip) {
        return Ok(None);
    }
    let is_named = |m: &&Member| files::has_extension(m.name().as_ref(), &EXTENSIONS);
    let named: Vec<&Member> = zip.members().iter().filter(is_named).collect();
    match (zip.members(), &named[..]) {
        ([only], _) | (_, &[only]) => Ok(Some(only.clone())),
        // Office documents are ZIPs of XML too.
        (_, [first, second, ..]) if !first.name().ends_with(".xml") => {
            let cause = format!(
                "it holds several puzzles, such as {} and {}",
                first.path, second.path
            );
            Err(Error::input(cause).with_hint("unpack it and give the files"))
        }
        _ => Ok(None),
    }
}

fn read_unzipped(bytes: &[u8], decoding: Decoding) -> Result<Sniffed<'_>> {
    if puz::is_puz(bytes) {
        let puzzle = puz::read(bytes, decoding).map_err(|error| error.at("puz"))?;
        return Ok(Sniffed::Puzzle(Box::new(puzzle)));
    }
    let decoding = xml::declared_encoding(bytes).map_or(decoding, Decoding::of);
    let Ok(decoded) = files::decode(bytes, decoding) else {
        return Ok(Sniffed::Binary);
    };
    let text = decoded.text.trim_start_matches('\u{feff}');
    let Some((format, read)) = text_reader(text) else {
        return Ok(Sniffed::Text(decoded));
    };
    let mut puzzle = read(text).map_err(|error| error.at(format))?;
    puzzle.warnings.splice(..0, decoded.warning);
    Ok(Sniffed::Puzzle(Box::new(puzzle)))
}

/// Whether a file plainly holds a puzzle. Any JSON is tried as ipuz, and notes may look like xd.
pub(super) fn is_puzzle_text(bytes: &[u8]) -> bool {
    let Ok(Decoded { text, .. }) = files::decode(bytes, Decoding::default()) else {
        return false;
    };
    text_reader(&text).is_some_and(|(format, read)| {
        !matches!(format, "ipuz" | "xd")
            || read(&text).is_ok_and(|puzzle| !puzzle.groups.is_empty())
    })
}

/// The name and reader of a text's format.
fn text_reader(text: &str) -> Option<(&'static str, TextReader)> {
    Some(match () {
        () if across_text::is_across_text(text) => ("Across Lite text", across_text::read),
        () if tree::is_json(text) => publishers::reader(text).unwrap_or(("ipuz", ipuz::read)),
        () if crossfire::is_crossfire(text) => ("CrossFire", crossfire::read),
        () if jpz::is_jpz(text) => ("jpz", jpz::read),
        () if apz::is_apz(text) => ("apz", apz::read),
        () if rows_garden::is_rows_garden(text) => ("rows garden", rows_garden::read),
        () if exolve::is_exolve(text) => ("Exolve", exolve::read),
        () if xd::is_xd(text) => ("xd", xd::read),
        () => return None,
    })
}

fn no_puzzle(why: &str) -> Error {
    Error::input(format!("this is not a puzzle file: {why}")).with_hint(FORMATS)
}

pub(super) fn binary() -> Error {
    no_puzzle("it matches no known format, and has NUL bytes").with_remedy(Remedy::Utf16)
}

/// The error for a file that is often taken for a puzzle.
fn mistake(bytes: &[u8]) -> Option<Error> {
    if memchr::memmem::find(&bytes[..bytes.len().min(512)], b"ACROSS&").is_some() {
        let error = no_puzzle("it is a .puz whose header is damaged or cut short");
        return Some(error.with_hint(FETCH_AGAIN));
    }
    let kind = OtherKind::of(bytes)?;
    let error = no_puzzle(&format!("it is {}", kind.name()));
    Some(match kind {
        OtherKind::WebPage => error.with_hint("download the file that the page links to"),
        _ => error,
    })
}
