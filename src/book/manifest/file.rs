//! Reading a `book.toml`.

use std::path::Path;

use toml::de::DeTable;

use super::keys::{is_book_key, read_choice, read_word};
use super::values::{KeyValue, entries};
use super::{Manifest, Part, Source, Text};
use crate::book::{cleaned, first_of};
use crate::error::{Checked, Error, Result};
use crate::files::{self, Decoding};

/// The newest format. Every earlier one stays readable, and a file that names none is the first.
const VERSION: u64 = 1;
const FILE_BYTES: u64 = 4 << 20;
const SECTION_KEYS: [&str; 3] = ["title", "introduction", "puzzles"];

impl Manifest {
    /// Reads a `book.toml`, or fails with everything that is wrong in it.
    pub fn read(path: &Path, decoding: Decoding) -> Checked<Self> {
        Self::default().with_file(path, decoding)
    }

    /// Takes the choices of a file with the same keys, which need name no puzzles. Any that it does
    /// name are passed over, with its `output` and `cover`.
    pub fn with_style(self, path: &Path) -> Result<Self> {
        let mut style = Self {
            parts_are_optional: true,
            ..self.clone()
        }
        .with_file(path, Decoding::default())
        .map_err(first_of)?;
        // A book's title, author and picture are no part of the style of a single puzzle.
        if self.parts.is_empty() && style.parts.iter().any(|part| !part.sources.is_empty()) {
            (style.options.title, style.options.author, style.picture) = (None, None, None);
            style
                .given
                .retain(|(name, _)| !["title", "author"].contains(name));
        }
        Ok(Self {
            parts: self.parts,
            output: self.output,
            cover: self.cover,
            parts_are_optional: false,
            ..style
        })
    }

    fn with_file(mut self, path: &Path, decoding: Decoding) -> Checked<Self> {
        let failed = |error: Error| vec![error.in_file(path.display())];
        let bytes = files::read_file(path, FILE_BYTES).map_err(failed)?;
        let decoded = files::decode(&bytes, decoding).map_err(failed)?;
        self.warnings
            .extend(decoded.warning.map(|w| w.in_file(path.display())));
        self.with_text(&decoded.text, path)
    }

    /// Takes the keys of a `book.toml` that is, or is to be, at `path`.
    pub fn with_text(self, source: &str, path: &Path) -> Checked<Self> {
        let (mut text, mut line_starts) = (String::new(), Vec::new());
        for (_, line) in files::lines(source) {
            line_starts.push(text.len());
            text.extend([line, "\n"]);
        }
        let mut reader = ManifestReader {
            path,
            line_starts,
            manifest: self,
            errors: Vec::new(),
        };
        match DeTable::parse(&text) {
            Ok(table) => reader.read_book(&entries(table.get_ref())),
            Err(error) => {
                let offset = error.span().map_or(0, |span| span.start);
                let cause = format!("this is not valid TOML: {}", error.message());
                reader.check(
                    offset,
                    Err(with_syntax_hint(cause, &text, offset).with_source(error)),
                );
            }
        }
        match reader.errors.is_empty() {
            true => Ok(reader.manifest),
            false => Err(reader.errors),
        }
    }
}

/// Says how to mend the slips that come of pasted text and Windows paths.
fn with_syntax_hint(cause: String, text: &str, offset: usize) -> Error {
    let start = text.get(..offset).and_then(|before| before.rfind('\n'));
    let line = text[start.map_or(0, |at| at + 1)..].lines().next();
    match line.unwrap_or("") {
        line if line.contains('\\') => Error::input(cause).with_hint("write a path with / for \\"),
        line if line.contains(['“', '”']) => {
            Error::input(cause).with_hint("put text in straight quotes")
        }
        line if line.contains('\u{a0}') => {
            Error::input(cause).with_hint("retype its no-break space")
        }
        _ => Error::input(cause),
    }
}

struct ManifestReader<'a> {
    path: &'a Path,
    line_starts: Vec<usize>,
    manifest: Manifest,
    errors: Vec<Error>,
}

impl<'a> ManifestReader<'a> {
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

    fn read_book(&mut self, entries: &[KeyValue<'_>]) {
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
                    self.manifest
                        .parts
                        .extend((!sources.is_empty()).then(|| Part {
                            sources,
                            ..Part::default()
                        }));
                }
                "section" => (entry.items().into_iter()).for_each(|item| self.read_section(item)),
                "words" => self.read_words(entry),
                _ => {
                    let result = read_choice(entry, self.folder(), &mut self.manifest);
                    self.check(entry.offset, result);
                }
            }
        }
        if self.manifest.parts.is_empty()
            && !self.manifest.parts_are_optional
            && self.errors.is_empty()
        {
            let error = Error::input("it names no puzzles")
                .with_hint("add a line such as puzzles = [\"*.puz\"], or a [[section]] with one");
            self.errors.push(error.in_file(self.path.display()));
        }
    }

    fn sources(&mut self, list: KeyValue<'_>) -> Vec<Source> {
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

    fn read_section(&mut self, section: KeyValue<'_>) {
        let entries = match section.table("[[section]]") {
            Ok(entries) => entries,
            Err(error) => return self.check(section.offset, Err(error)),
        };
        let (mut part, errors_before) = (Part::default(), self.errors.len());
        for entry in entries {
            let result = match entry.key {
                "title" => entry.short_text().map(|title| part.title = cleaned(&title)),
                "introduction" => (entry.text())
                    .and_then(|text| Text::new(text, self.folder()))
                    .map(|text| part.introduction = Some(text)),
                "puzzles" => {
                    part.sources = self.sources(entry);
                    Ok(())
                }
                key if is_book_key(key) => Err(Error::input(format!(
                    "{key} is a key of the whole book, not of a section"
                ))
                .with_hint("move it above the first [[section]]")),
                _ => Err(entry.unknown("of a section", &SECTION_KEYS)),
            };
            self.check(entry.offset, result);
        }
        if (part.title.is_empty() || part.sources.is_empty())
            && self.errors.len() == errors_before
            && !self.manifest.parts_are_optional
        {
            let error = Error::input("a section needs a title and at least one puzzle")
                .with_hint("give it title = \"…\" and puzzles = [\"…\"]");
            self.check(section.offset, Err(error));
        }
        self.manifest.parts.push(part);
    }

    fn read_words(&mut self, table: KeyValue<'_>) {
        match table.table("[words]") {
            Ok(entries) => entries.into_iter().for_each(|entry| {
                let result = read_word(entry, &mut self.manifest);
                self.check(entry.offset, result);
            }),
            Err(error) => self.check(table.offset, Err(error)),
        }
    }
}

fn check_version(value: KeyValue<'_>) -> Result<()> {
    match value.as_typed().and_then(|text| text.parse::<u64>().ok()) {
        Some(1..=VERSION) => Ok(()),
        Some(newer @ 1..) => Err(Error::input(format!(
            "the file is of version {newer}, and this Gridpress reads up to version {VERSION}"
        ))
        .with_hint("use a newer Gridpress")),
        _ => Err(value.wrong(&VERSION.to_string())),
    }
}
