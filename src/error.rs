//! Errors and warnings, each with its place and cause.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// The result of anything in Gridpress that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// What kind of thing went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file, download or puzzle that can't be read or is past a limit.
    Input,
    /// A file or print job that could not be written.
    Output,
    /// An option or argument outside its allowed values.
    Usage,
    /// No puzzle or fill exists under the given rules.
    Impossible,
    /// No puzzle or fill was found in the time allowed.
    TimedOut,
    /// The caller stopped the work.
    Cancelled,
    /// A puzzle that doesn't fit the page, or the part of one, that it must keep to.
    TooLarge,
}

/// What would mend a fault, for a program that words hints in terms of its own flags or controls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Name the encoding, which was guessed.
    Encoding,
    /// Say that a file with NUL bytes is UTF-16.
    Utf16,
    /// Say what stands between a word and its clue.
    Separator,
    /// Give a clue for one word.
    OwnClue,
    /// Give clues, or let words be their own.
    OtherClues,
    /// Install WordNet.
    NoWordNet,
    /// Replace the excluded entries of a draft.
    Refill,
    /// Name a printer that exists.
    Printer,
    /// Open as a puzzle what was given as a list.
    Render,
}

/// The file that something was read from. Things are equal wherever they came from.
#[derive(Debug, Clone, Default, Eq)]
pub(crate) struct Origin(Option<Arc<str>>);

impl Origin {
    pub fn of(path: &Path) -> Self {
        Self(Some(path.to_string_lossy().into()))
    }

    /// What messages call the puzzle at this place in a list, counted from 1.
    pub fn name_or(&self, number: usize) -> String {
        self.0
            .as_deref()
            .map_or_else(|| format!("puzzle {number}"), String::from)
    }
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// What an error or a warning says.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Message {
    file: Option<String>,
    /// The file, where the caller gave it and so has no need to read it in the text.
    origin: Origin,
    place: Option<String>,
    line: Option<usize>,
    cause: String,
    hint: Option<String>,
    remedy: Option<Remedy>,
    squares: Vec<(usize, usize)>,
}

impl Message {
    fn new(cause: String) -> Box<Self> {
        Box::new(Self {
            cause,
            ..Self::default()
        })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for part in [&self.file, &self.place].into_iter().flatten() {
            write!(f, "{}: ", Printable(part))?;
        }
        write!(f, "{}", Printable(&self.cause))?;
        match &self.hint {
            Some(hint) => write!(f, "; {}", Printable(hint)),
            None => Ok(()),
        }
    }
}

/// What errors and warnings have in common, for a type with a `message` field.
macro_rules! message_methods {
    ($type:ty) => {
        impl $type {
            /// The file that it is about, if that is known.
            pub fn file(&self) -> Option<&str> {
                (self.message.file.as_deref()).or(self.message.origin.0.as_deref())
            }

            /// Where in the file, in words, such as `clues.txt, line 3`.
            pub fn place(&self) -> Option<&str> {
                self.message.place.as_deref()
            }

            /// The line that it is about, counted from 1.
            pub fn line(&self) -> Option<usize> {
                self.message.line
            }

            /// The row and column of each square that it is about, counted from 0, where that is known.
            pub fn squares(&self) -> &[(usize, usize)] {
                &self.message.squares
            }

            #[allow(dead_code, reason = "only a search has errors with squares")]
            pub(crate) fn about_squares(
                mut self,
                squares: impl IntoIterator<Item = (usize, usize)>,
            ) -> Self {
                self.message.squares = squares.into_iter().collect();
                self
            }

            /// What is wrong, without the file, place or hint.
            pub fn message(&self) -> &str {
                &self.message.cause
            }

            /// What to do about it.
            pub fn hint(&self) -> Option<&str> {
                self.message.hint.as_deref()
            }

            /// Names the file, unless a deeper caller already has.
            #[must_use]
            pub fn in_file(mut self, file: impl fmt::Display) -> Self {
                self.message.file.get_or_insert_with(|| file.to_string());
                self
            }

            /// Adds a place around any already named: `line 3` becomes `clues.txt, line 3`.
            pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
                self.message.place = Some(match self.message.place.take() {
                    Some(inner) => format!("{place}, {inner}"),
                    None => place.to_string(),
                });
                self
            }

            pub(crate) fn at_line(mut self, line: usize) -> Self {
                self.message.line.get_or_insert(line);
                self.at(format_args!("line {line}"))
            }

            /// Says what to do about it.
            #[must_use]
            pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
                self.message.hint = Some(hint.into());
                self
            }

            pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
                self.message.remedy = Some(remedy);
                self
            }

            /// What would mend it, if the hint speaks of a setting.
            pub fn remedy(&self) -> Option<Remedy> {
                self.message.remedy
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.message.fmt(f)
            }
        }
    };
}

/// Errors can be caught across a panic, which an arbitrary source would forbid.
type Source = std::panic::AssertUnwindSafe<Box<dyn std::error::Error + Send + Sync>>;

/// A failure. It displays as the file, the place in it, the cause and what to do.
#[derive(Debug, Clone)]
pub struct Error {
    kind: ErrorKind,
    message: Box<Message>,
    source: Option<Arc<Source>>,
}

message_methods!(Error);

impl Error {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// An error of the caller's own, as a closure that Gridpress calls may need to return. The
    /// cause starts with a small letter, and has no full stop.
    pub fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        let message = Message::new(cause.into());
        Self {
            kind,
            message,
            source: None,
        }
    }

    /// Keeps the error of the system or of another library that caused it, for `source()`.
    #[must_use]
    pub fn with_source(mut self, source: impl std::error::Error + Send + Sync + 'static) -> Self {
        self.source = Some(Arc::new(std::panic::AssertUnwindSafe(Box::new(source))));
        self
    }

    /// An error for a failed call to the system: `can't be read: no such file or directory`.
    pub fn of_io(kind: ErrorKind, failure: &str, error: std::io::Error) -> Self {
        Self::new(kind, format!("{failure}: {}", io_cause(&error))).with_source(error)
    }

    pub(crate) fn input(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, cause)
    }

    pub(crate) fn output(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Output, cause)
    }

    pub(crate) fn usage(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Usage, cause)
    }

    /// Gives the file as a value if the fault is in the input, without adding it to the text.
    pub(crate) fn about_file(mut self, origin: &Origin) -> Self {
        if matches!(self.kind, ErrorKind::Input | ErrorKind::TooLarge) {
            self.message.origin = origin.clone();
        }
        self
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.source.as_deref()?.0.as_ref())
    }
}

/// A result that may have several things wrong with it, all to be reported in one run.
pub type Checked<T> = std::result::Result<T, Vec<Error>>;

/// Something a person should know about a result that is still usable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    message: Box<Message>,
}

message_methods!(Warning);

impl Warning {
    /// A warning of the caller's own, worded as for [`Error::new`].
    pub fn new(cause: impl Into<String>) -> Self {
        let message = Message::new(cause.into());
        Self { message }
    }

    /// Gives the line as a value, where the cause already names it in words.
    pub(crate) fn about_line(mut self, line: Option<usize>) -> Self {
        self.message.line = line;
        self
    }

    /// Gives the file as a value, without adding it to the text.
    pub(crate) fn about_file(mut self, origin: &Origin) -> Self {
        self.message.origin = origin.clone();
        self
    }

    /// Takes out the name of its file, so that the same warning about several can be joined.
    pub(crate) fn take_file(&mut self) -> Option<String> {
        self.message.file.take()
    }
}

/// Text with its control characters escaped, so that a file can't drive a terminal.
pub struct Printable<'a>(pub &'a str);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c.is_control() {
            true => c.escape_default().fmt(f),
            false => fmt::Write::write_char(f, c),
        })
    }
}

/// The start of a user's text in quotes, short enough for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// The text with a capital for its first letter.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// A count with its noun: `1 word`, `2 words`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The system's words for an I/O error, without the error number.
fn io_cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or(&text);
    let mut letters = words.chars();
    letters.next().map_or_else(String::new, |first| {
        first.to_lowercase().chain(letters).collect()
    })
}

/// `a, b or c`.
pub(crate) fn one_of(names: &[impl AsRef<str>]) -> String {
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// The first few of some names, with the count of the rest.
pub(crate) fn listed(names: &[String]) -> String {
    const MOST: usize = 10;
    match names.split_at(names.len().min(MOST)) {
        (first, []) => first.join(", "),
        (first, rest) => format!("{} and {} more", first.join(", "), rest.len()),
    }
}
