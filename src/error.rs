//! Errors and warnings, each with its place and cause.

use std::fmt;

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
}

/// A failure. It displays as the file, the place in it, the cause and what to do.
#[derive(Debug, Clone)]
pub struct Error(Box<Report>);

#[derive(Debug, Clone)]
struct Report {
    kind: ErrorKind,
    file: Option<String>,
    place: Option<String>,
    cause: String,
    hint: Option<String>,
}

impl Error {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Report {
            kind,
            file: None,
            place: None,
            cause: cause.into(),
            hint: None,
        }))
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

    /// Names the file, unless a deeper caller already has.
    pub(crate) fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.0.file.get_or_insert_with(|| file.to_string());
        self
    }

    /// Adds a place around any already named: `line 3` becomes `clues.txt, line 3`.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.0.place = Some(match self.0.place.take() {
            Some(inner) => format!("{place}, {inner}"),
            None => place.to_string(),
        });
        self
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        self.at(format_args!("line {line}"))
    }

    /// Says what to do about it.
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for part in [&self.0.file, &self.0.place].into_iter().flatten() {
            write!(f, "{}: ", Printable(part))?;
        }
        write!(f, "{}", Printable(&self.0.cause))?;
        match &self.0.hint {
            Some(hint) => write!(f, "; {}", Printable(hint)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

/// Something a person should know about a result that is still usable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning(String);

impl Warning {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printable(&self.0).fmt(f)
    }
}

/// Text with its control characters escaped, so that a file can't drive a terminal.
pub(crate) struct Printable<'a>(pub &'a str);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c.is_control() {
            true => c.escape_default().fmt(f),
            false => fmt::Write::write_char(f, c),
        })
    }
}

/// The start of a user's text in quotes, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// A count with its noun: `1 word`, `2 words`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The system's words for an I/O error, without the error number.
pub(crate) fn io_cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or(&text);
    let mut letters = words.chars();
    letters.next().map_or_else(String::new, |first| {
        first.to_lowercase().chain(letters).collect()
    })
}
