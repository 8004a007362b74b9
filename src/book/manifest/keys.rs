//! What each key of a `book.toml` sets, and the values that it takes.

use std::path::Path;

use super::values::KeyValue;
use super::{Manifest, Text};
use crate::book::{BookPhrases, PaperColor, check_solutions_per_page, cleaned};
use crate::error::Result;
use crate::files::Decoding;
use crate::layouts::{GridPosition, Layout, PageOptions, Paper, Solution, parse_length};
use crate::puzzle::{Numbering, clean_label};

const LENGTH: &str = "a length from 0 up with pt, mm, cm or in, such as \"0.5in\"";
#[rustfmt::skip]
pub(super) const BOOK_KEYS: [&str; 36] = [
    "version", "title", "subtitle", "author", "image", "copyright", "introduction", "puzzles",
    "output", "paper", "landscape", "margin", "gutter", "layout", "clue-size", "clue-font",
    "grid-font", "grid-position", "ink-saver", "word-bank", "numbering", "solution",
    "solutions-per-page", "per-page", "one-page", "contact", "anonymous", "booklet", "for-print",
    "cover", "cover-color", "paper-color", "back-text", "encoding", "[[section]]", "[words]",
];

const CORNERS: [(&str, GridPosition); 4] = [
    ("top-left", GridPosition::TopLeft),
    ("top-right", GridPosition::TopRight),
    ("bottom-left", GridPosition::BottomLeft),
    ("bottom-right", GridPosition::BottomRight),
];
const NUMBERINGS: [(&str, Option<Numbering>); 3] = [
    ("auto", None),
    ("edge", Some(Numbering::Edge)),
    ("standard", Some(Numbering::Standard)),
];
const SOLUTIONS: [(&str, Solution); 5] = [
    ("page", Solution::Page),
    ("none", Solution::None),
    ("end", Solution::End),
    ("corner", Solution::Corner),
    ("previous", Solution::Previous),
];
const PAPER_COLORS: [(&str, PaperColor); 2] =
    [("white", PaperColor::White), ("cream", PaperColor::Cream)];

/// `folder` is where paths start.
pub(super) fn read_choice(value: KeyValue<'_>, folder: &Path, book: &mut Manifest) -> Result<()> {
    let pages = &mut book.options;
    let layouts: Vec<_> = Layout::ALL.iter().map(|&l| (l.name(), l)).collect();
    match value.key {
        "title" => book.title = value.short_text()?,
        "subtitle" => book.subtitle = value.short_text()?,
        "author" => book.author = value.short_text()?,
        "image" => book.picture = Some(folder.join(value.text()?)),
        "copyright" => book.copyright = Some(Text::new(value.text()?, folder)),
        "introduction" => book.introduction = Some(Text::new(value.text()?, folder)),
        "output" => book.output = Some(folder.join(value.text()?)),
        "encoding" => {
            book.decoding = value.parsed("a name such as \"windows-1251\"", Decoding::named)?
        }
        "paper" => book.paper = Some(paper(value)?),
        "landscape" => book.landscape = value.flag()?,
        "margin" => pages.margin = Some(value.parsed(LENGTH, parse_length)?),
        "gutter" => book.gutter = Some(value.parsed(LENGTH, parse_length)?),
        "layout" => pages.layout = Some(value.choice(&layouts)?),
        "clue-size" => pages.clue_size = Some(clue_size(value)?),
        "clue-font" => pages.clue_font = clean_label(&value.short_text()?),
        "grid-font" => pages.grid_font = clean_label(&value.short_text()?),
        "grid-position" => pages.grid_position = Some(value.choice(&CORNERS)?),
        "ink-saver" => pages.ink_saver = value.flag()?,
        "word-bank" => pages.word_bank = value.flag()?,
        "numbering" => book.numbering = value.choice(&NUMBERINGS)?,
        "solution" => pages.solution = value.choice(&SOLUTIONS)?,
        "solutions-per-page" => book.solutions_per_page = Some(per_page(value)?),
        "per-page" => pages.per_page = Some(puzzles_per_page(value)?),
        "one-page" => pages.one_page = value.flag()?,
        "contact" => pages.contact = cleaned(&value.short_text()?),
        "anonymous" => pages.anonymous = value.flag()?,
        "for-print" => pages.is_for_print = value.flag()?,
        "cover" => book.cover = Some(folder.join(value.text()?)),
        "cover-color" => {
            book.cover_color =
                Some(value.parsed("a colour such as \"teal\" or \"#17375e\"", str::parse)?)
        }
        "paper-color" => book.paper_color = value.choice(&PAPER_COLORS)?,
        "back-text" => book.back_text = Some(Text::new(value.text()?, folder)),
        "booklet" => book.booklet = value.flag()?,
        _ => return Err(value.unknown("of a book", &BOOK_KEYS)),
    }
    Ok(())
}

fn paper(value: KeyValue<'_>) -> Result<Paper> {
    let allowed = "\"letter\", \"legal\", \"tabloid\", \"a3\", \"a4\", \"a5\", \
                   or a size such as \"6x9in\" or \"170x240mm\" with sides from 1 to 200 inches";
    value.parsed(allowed, str::parse)
}

fn clue_size(value: KeyValue<'_>) -> Result<f64> {
    value.parsed("a size from 3 to 72", |text| {
        let size = parse_length(text)?;
        PageOptions::new()
            .with_clue_size(size)
            .check()
            .map(|()| size)
    })
}

fn per_page(value: KeyValue<'_>) -> Result<usize> {
    let count = value.as_typed().and_then(|text| text.parse().ok());
    let count = count.and_then(|count| check_solutions_per_page(count).ok());
    count.ok_or_else(|| value.wrong("1, 2, 4, 6 or 9"))
}

fn puzzles_per_page(value: KeyValue<'_>) -> Result<usize> {
    let count = value.as_typed().and_then(|text| text.parse().ok());
    let count = count.filter(|&count| PageOptions::new().with_per_page(count).check().is_ok());
    count.ok_or_else(|| value.wrong("1, 2, 4 or 6"))
}

pub(super) fn read_word(value: KeyValue<'_>, words: &mut BookPhrases) -> Result<()> {
    let mut slots = [
        ("contents", &mut words.contents),
        ("introduction", &mut words.introduction),
        ("puzzles", &mut words.puzzles),
        ("solutions", &mut words.solutions),
        ("puzzle", &mut words.puzzle),
        ("solution-on-page", &mut words.solution_on_page),
        ("page", &mut words.page),
        ("notes", &mut words.notes),
        ("large-print", &mut words.large_print),
    ];
    let keys = slots.each_ref().map(|(key, _)| *key);
    let slot = slots.iter_mut().find(|(key, _)| *key == value.key);
    let (_, phrase) = slot.ok_or_else(|| value.unknown("under [words]", &keys))?;
    let text = cleaned(&value.short_text()?);
    match phrase.contains("{}") {
        true if !text.contains("{}") => return Err(value.wrong("a phrase with {} for the number")),
        false if text.is_empty() => return Err(value.wrong("a word or phrase")),
        _ => **phrase = text,
    }
    Ok(())
}
