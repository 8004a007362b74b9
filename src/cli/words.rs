//! Loading the list that `--words` names.

use std::path::Path;

use crate::cli::input;
use crate::cli::report::{self, Progress};
use crate::files::Decoding;
use crate::words::{Download, is_url};
use crate::{Result, WordList, limits};

/// Reads a file, a URL or `-`, and reports its counts in one line. `None` is the built-in list.
pub fn load(source: Option<&Path>, decoding: Decoding) -> Result<WordList> {
    let Some(source) = source else {
        return Ok(WordList::built_in());
    };
    let (name, words) = match source.to_str().filter(|text| is_url(text)) {
        Some(url) => download(url, decoding)?,
        None => {
            let name = input::name(source);
            let bytes = input::read_bytes(source, limits::WORD_LIST_BYTES)?;
            let _progress = Progress::spinner("Reading words");
            let words =
                WordList::from_bytes(bytes, decoding).map_err(|error| error.in_file(&name))?;
            (name, words)
        }
    };
    report::warnings(&name, words.guessed_encoding());
    report::note(format_args!("{name}: {}", words.summary()));
    Ok(words)
}

fn download(url: &str, decoding: Decoding) -> Result<(String, WordList)> {
    let download = {
        let _progress = Progress::spinner("Connecting");
        Download::start(url)?
    };
    let name = download.name().to_owned();
    let progress = Progress::bytes("Downloading", download.size());
    Ok((
        name,
        download.into_list(decoding, |bytes| progress.advance(bytes))?,
    ))
}
