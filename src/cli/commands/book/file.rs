//! Reading a `book.toml`. Its keys are the flags' names, and a flag that was given wins.

use std::path::Path;

use toml::de::DeTable;

use super::Checked;
use super::recipe::{Part, Recipe, Source, Text, check_solutions_per_page, cleaned};
use super::values::{Value, entries};
use crate::book::BookPhrases;
use crate::cli::args::shared::SolutionArg;
use crate::layouts::parse_length;
use crate::{Error, PageOptions, Paper, Result, files};

/// The newest format. Every earlier one stays readable, and a file that names none is the first.
const VERSION: u64 = 1;
const FILE_BYTES: u64 = 4 << 20;
const LENGTH: &str = "a length from 0 up with pt, mm, cm or in, such as \"0.5in\"";
#[rustfmt::skip]
const BOOK_KEYS: [&str; 26] = [
    "version", "title", "subtitle", "author", "image", "copyright", "introduction", "puzzles",
    "output", "paper", "landscape", "margin", "gutter", "layout", "clue-size", "clue-font",
    "grid-font", "grid-position", "ink-saver", "word-bank", "numbering", "solution",
    "solutions-per-page", "booklet", "[[section]]", "[words]",
];
const SECTION_KEYS: [&str; 3] = ["title", "introduction", "puzzles"];

/// Adds what the file says to `recipe`, or fails with everything that is wrong in it.
pub fn read(path: &Path, recipe: &mut Recipe) -> Checked<()> {
    let bytes = files::read_file(path, FILE_BYTES).map_err(|error| vec![error])?;
    let decoded = files::decode_text(&bytes);
    let (mut text, mut line_starts) = (String::new(), Vec::new());
    for (_, line) in files::lines(&decoded) {
        line_starts.push(text.len());
        text.extend([line, "\n"]);
    }
    let mut reader = Reader {
        path,
        line_starts,
        recipe,
        errors: Vec::new(),
    };
    match DeTable::parse(&text) {
        Ok(table) => reader.read_book(&entries(table.get_ref())),
        Err(error) => {
            let offset = error.span().map_or(0, |span| span.start);
            let cause = format!("this is not valid TOML: {}", error.message());
            reader.check(offset, Err(with_syntax_hint(cause, &text, offset)));
        }
    }
    match reader.errors.is_empty() {
        true => Ok(()),
        false => Err(reader.errors),
    }
}

/// Says how to mend the slips that come of pasted text and Windows paths.
fn with_syntax_hint(cause: String, text: &str, offset: usize) -> Error {
    let start = text.get(..offset).and_then(|before| before.rfind('\n'));
    let line = text[start.map_or(0, |at| at + 1)..].lines().next();
    match line.unwrap_or("") {
        line if line.contains('\\') => Error::input(cause).hint("write a path with / for \\"),
        line if line.contains(['“', '”']) => {
            Error::input(cause).hint("put text in straight quotes")
        }
        line if line.contains('\u{a0}') => Error::input(cause).hint("retype its no-break space"),
        _ => Error::input(cause),
    }
}

struct Reader<'a> {
    path: &'a Path,
    line_starts: Vec<usize>,
    recipe: &'a mut Recipe,
    errors: Vec<Error>,
}

impl<'a> Reader<'a> {
    fn folder(&self) -> &'a Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    fn line(&self, offset: usize) -> usize {
        (self.line_starts.partition_point(|&start| start <= offset)).max(1)
    }

    fn check(&mut self, offset: usize, result: Result<()>) {
        if let Err(error) = result {
            let error = error.at_line(self.line(offset));
            self.errors.push(error.in_file(self.path.display()));
        }
    }

    fn read_book(&mut self, entries: &[Value<'_>]) {
        // A later format may have other keys, which are then no news.
        if let Some(&version) = entries.iter().find(|entry| entry.key == "version") {
            self.check(version.offset, check_version(version));
            if !self.errors.is_empty() {
                return;
            }
        }
        for &entry in entries {
            match entry.key {
                "version" => {}
                "puzzles" => {
                    let sources = self.sources(entry);
                    self.recipe
                        .parts
                        .extend((!sources.is_empty()).then(|| Part {
                            sources,
                            ..Part::default()
                        }));
                }
                "section" => (entry.items().into_iter()).for_each(|item| self.read_section(item)),
                "words" => self.read_words(entry),
                _ => {
                    let result = self.read_choice(entry);
                    self.check(entry.offset, result);
                }
            }
        }
        if self.recipe.parts.is_empty() && self.errors.is_empty() {
            let error = Error::input("it names no puzzles")
                .hint("add a line such as puzzles = [\"*.puz\"], or a [[section]] with one");
            self.errors.push(error.in_file(self.path.display()));
        }
    }

    fn read_choice(&mut self, value: Value<'_>) -> Result<()> {
        let folder = self.folder();
        let recipe = &mut *self.recipe;
        let (args, length) = (&mut recipe.args, |text: &str| parse_length(text).is_ok());
        let pages = &mut args.pages;
        match value.key {
            "title" => fill(&mut pages.title, value.short_text()?),
            "subtitle" => fill(&mut args.subtitle, value.short_text()?),
            "author" => fill(&mut pages.author, value.short_text()?),
            "image" => fill(&mut pages.image, folder.join(value.text()?)),
            "copyright" => fill(&mut recipe.copyright, Text::new(value.text()?, folder)),
            "introduction" => fill(&mut recipe.introduction, Text::new(value.text()?, folder)),
            "output" => fill(&mut args.output.output, folder.join(value.text()?)),
            "paper" => fill(&mut pages.paper, paper(value)?),
            "landscape" => pages.landscape |= value.flag()?,
            "margin" => fill(&mut pages.margin, value.checked(LENGTH, length)?),
            "gutter" => fill(&mut args.gutter, value.checked(LENGTH, length)?),
            "layout" => fill(&mut pages.layout, value.choice(&[])?),
            "clue-size" => fill(&mut pages.clue_size, clue_size(value)?),
            "clue-font" => fill(&mut pages.clue_font, value.short_text()?),
            "grid-font" => fill(&mut pages.grid_font, value.short_text()?),
            "grid-position" => fill(&mut pages.grid_position, value.choice(&[])?),
            "ink-saver" => pages.ink_saver |= value.flag()?,
            "word-bank" => pages.word_bank |= value.flag()?,
            "numbering" => fill(&mut pages.numbering, value.choice(&[])?),
            "solution" => fill(&mut pages.solution, value.choice(&[SolutionArg::Only])?),
            "solutions-per-page" => fill(&mut args.solutions_per_page, per_page(value)?),
            "booklet" => args.booklet |= value.flag()?,
            _ => return Err(value.unknown("of a book", &BOOK_KEYS)),
        }
        Ok(())
    }

    fn sources(&mut self, list: Value<'_>) -> Vec<Source> {
        let mut sources = Vec::new();
        for item in list.items() {
            let name = item.text().ok().filter(|name| !name.trim().is_empty());
            let named_at = Some((self.path.display().to_string(), self.line(item.offset)));
            let added = name.map(|name| {
                let (base, path) = (self.folder().into(), name.into());
                sources.push(Source {
                    base,
                    path,
                    named_at,
                });
            });
            let allowed = "names of files or folders in quotes, such as [\"easy/*.puz\"]";
            self.check(item.offset, added.ok_or_else(|| item.wrong(allowed)));
        }
        sources
    }

    fn read_section(&mut self, section: Value<'_>) {
        let entries = match section.table("[[section]]") {
            Ok(entries) => entries,
            Err(error) => return self.check(section.offset, Err(error)),
        };
        let (mut part, errors_before) = (Part::default(), self.errors.len());
        for entry in entries {
            let result = match entry.key {
                "title" => entry.short_text().map(|title| part.title = cleaned(&title)),
                "introduction" => (entry.text())
                    .map(|text| part.introduction = Some(Text::new(text, self.folder()))),
                "puzzles" => {
                    part.sources = self.sources(entry);
                    Ok(())
                }
                key if BOOK_KEYS.contains(&key) => Err(Error::input(format!(
                    "{key} is a key of the whole book, not of a section"
                ))
                .hint("move it above the first [[section]]")),
                _ => Err(entry.unknown("of a section", &SECTION_KEYS)),
            };
            self.check(entry.offset, result);
        }
        if (part.title.is_empty() || part.sources.is_empty()) && self.errors.len() == errors_before
        {
            let error = Error::input("a section needs a title and at least one puzzle")
                .hint("give it title = \"…\" and puzzles = [\"…\"]");
            self.check(section.offset, Err(error));
        }
        self.recipe.parts.push(part);
    }

    fn read_words(&mut self, table: Value<'_>) {
        match table.table("[words]") {
            Ok(entries) => entries.into_iter().for_each(|entry| {
                let result = read_word(entry, &mut self.recipe.phrases);
                self.check(entry.offset, result);
            }),
            Err(error) => self.check(table.offset, Err(error)),
        }
    }
}

fn fill<T>(flag: &mut Option<T>, value: T) {
    flag.get_or_insert(value);
}

fn check_version(value: Value<'_>) -> Result<()> {
    match value.as_typed().and_then(|text| text.parse::<u64>().ok()) {
        Some(1..=VERSION) => Ok(()),
        Some(newer @ 1..) => Err(Error::input(format!(
            "the file is of version {newer}, and this Gridpress reads up to version {VERSION}"
        ))
        .hint("use a newer Gridpress")),
        _ => Err(value.wrong(&VERSION.to_string())),
    }
}

fn paper(value: Value<'_>) -> Result<String> {
    let allowed = "\"letter\", \"legal\", \"tabloid\", \"a3\", \"a4\", \"a5\", \
                   or a size such as \"6x9in\" or \"170x240mm\" with sides from 1 to 200 inches";
    value.checked(allowed, |text| text.parse::<Paper>().is_ok())
}

fn clue_size(value: Value<'_>) -> Result<String> {
    let check = |size| PageOptions::new().with_clue_size(size).check_clue_size();
    value.checked("a size from 3 to 72", |text| {
        parse_length(text).and_then(check).is_ok()
    })
}

fn per_page(value: Value<'_>) -> Result<usize> {
    let count = value.as_typed().and_then(|text| text.parse().ok());
    let count = count.and_then(|count| check_solutions_per_page(count).ok());
    count.ok_or_else(|| value.wrong("1, 2, 4, 6 or 9"))
}

fn read_word(value: Value<'_>, words: &mut BookPhrases) -> Result<()> {
    let mut slots = [
        ("contents", &mut words.contents),
        ("introduction", &mut words.introduction),
        ("puzzles", &mut words.puzzles),
        ("solutions", &mut words.solutions),
        ("puzzle", &mut words.puzzle),
        ("solution-on-page", &mut words.solution_on_page),
        ("page", &mut words.page),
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
