//! Reading lines: with editing and history in a terminal, and plainly from a pipe.

use std::io::{self, BufRead, IsTerminal, Read};

use gridpress::{Error, ErrorKind, Result};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::common::report;

const PROMPT: &str = "> ";
/// Longer than any path or URL. The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 1 << 16;

pub struct Prompt {
    editor: Option<DefaultEditor>,
}

impl Prompt {
    pub fn new() -> Self {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let editor = is_terminal
            .then(DefaultEditor::new)
            .and_then(|editor| editor.ok());
        Self { editor }
    }

    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    /// The next line, or `None` at the end of the input.
    pub fn read(&mut self) -> Result<Option<String>> {
        let Some(editor) = &mut self.editor else {
            return read_plainly();
        };
        loop {
            match editor.readline(PROMPT) {
                Ok(line) => {
                    // The history is in memory, and only a convenience.
                    let _ = editor.add_history_entry(&line);
                    return Ok(Some(line));
                }
                // As in a shell, Ctrl-C drops the line and Ctrl-D leaves.
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    return Ok(Some(char::REPLACEMENT_CHARACTER.into()));
                }
                Err(error) => return Err(unreadable(io::Error::other(error))),
            }
        }
    }
}

fn read_plainly() -> Result<Option<String>> {
    report::bytes(PROMPT.as_bytes())?;
    let mut stdin = io::stdin().lock();
    let mut line = Vec::new();
    let mut read = || {
        let count = stdin
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)?;
        if count as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            stdin.skip_until(b'\n')?;
        }
        Ok(count)
    };
    let count = read().map_err(unreadable)?;
    // Nothing echoed the line's end, and a grid must start in the first column.
    report::result("")?;
    Ok((count > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

fn unreadable(error: io::Error) -> Error {
    Error::of_io(ErrorKind::Input, "can't be read", error).in_file("standard input")
}
