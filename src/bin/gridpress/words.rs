//! Loading the lists of words and clues that the options name.

use std::path::{Path, PathBuf};

use crate::lists::{ListReader, report_reading};
use gridpress::internal::{Download, FILE_BYTES, WORD_LIST_BYTES, counted};
use gridpress::{ClueList, Decoding, Error, ErrorKind, Filler, Puzzle, Result, Warning, WordList};

use crate::common::args::words::{PatternArgs, RelatedWordsArg, WordArgs};
use crate::common::report::{self, Progress};
use crate::common::{input, usage_error};

/// What `--words` calls the list that is built in.
const BUILT_IN: &str = "built-in";

impl WordArgs {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> + Clone {
        self.words
            .iter()
            .filter(|source| source.as_os_str() != BUILT_IN)
            .chain(&self.exclude)
    }

    /// The words of the list that score enough.
    pub fn scoring_words(&self, lists: &ListReader) -> Result<WordList> {
        let mut all = load(self.words.first().map(PathBuf::as_path), lists)?;
        for later in self.words.iter().skip(1) {
            all = all.with_words_of(&load(Some(later), lists)?)?;
        }
        let Some(min_score) = self.min_score else {
            return Ok(all);
        };
        let words = all.with_min_score(min_score);
        if words.is_empty() {
            let all = counted(all.len(), "word");
            let cause =
                format!("no fill exists: of the list's {all}, none scores {min_score} or more");
            return Err(Error::new(ErrorKind::Impossible, cause).with_hint("lower --min-score"));
        }
        Ok(words)
    }

    pub fn excluded_lists(&self, words: &WordList, lists: &ListReader) -> Result<Vec<WordList>> {
        let read = |path: &PathBuf| {
            let name = input::name(path);
            let bytes = input::read_bytes(path, WORD_LIST_BYTES)?;
            let list = lists.read(&name, bytes, |bytes, options| {
                words.read_exclusions(bytes, options)
            })?;
            report::warnings(&name, &list.warnings());
            Ok(list)
        };
        self.exclude.iter().map(read).collect()
    }
}

impl PatternArgs {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> + Clone {
        std::iter::once(&self.pattern).chain(self.list.paths())
    }

    pub fn filler(&self, words: WordList, lists: &ListReader) -> Result<Filler> {
        let excluded = self.list.excluded_lists(&words, lists)?.into_iter();
        let filler = excluded.fold(Filler::new(words), Filler::with_excluded);
        Ok(match self.related_words {
            Some(rule) => filler.with_distinct_roots(rule == RelatedWordsArg::Forbid),
            None if self
                .list
                .words
                .iter()
                .any(|source| source.as_os_str() == BUILT_IN) =>
            {
                filler.with_distinct_roots(true)
            }
            None => filler,
        })
    }
}

/// A grid to fill, as text or in any puzzle file.
pub fn read_pattern(path: &Path, decoding: Decoding) -> Result<Puzzle> {
    let name = input::name(path);
    let pattern = match path.is_dir() {
        true => input::read_puzzle(path, decoding),
        false => input::read_bytes(path, FILE_BYTES)
            .and_then(|bytes| Puzzle::from_pattern(&bytes, decoding)),
    };
    let pattern = pattern.map_err(|error| error.in_file(&name))?;
    report::doubts(&name, &pattern, |_| true);
    Ok(pattern)
}

/// The puzzle to write. Pages on which most clues would be blank are no use, so they get a fill-in.
pub fn fit_to_write(puzzle: Puzzle, is_for_pages: bool) -> Result<Puzzle> {
    let clues = Vec::from_iter(puzzle.clue_groups().iter().flat_map(|group| group.clues()));
    let blank = clues
        .iter()
        .filter(|clue| clue.text().is_empty() && clue.picture().is_none());
    if !is_for_pages || 2 * blank.count() <= clues.len() {
        return Ok(puzzle);
    }
    let warning = Warning::new("most of the words have no clue, so the page is a fill-in puzzle");
    report::warning(&warning.with_hint("give clues with --clue-file"));
    puzzle.to_fill_in()
}

pub fn check_one_standard_input<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    match paths.filter(|path| input::is_dash(path)).count() {
        ..2 => Ok(()),
        _ => Err(usage_error("only one input can be standard input")
            .with_hint("give the others as files")),
    }
}

/// Reads a clue file, with a warning if it has none of `words` and none of the `given` entries.
pub fn load_clues(
    path: &Path,
    words: &WordList,
    given: &[String],
    lists: &ListReader,
) -> Result<ClueList> {
    let name = input::name(path);
    let bytes = input::read_bytes(path, WORD_LIST_BYTES)?;
    let clues = lists.read(&name, bytes, ClueList::from_bytes)?;
    report::warnings(&name, &clues.warnings());
    report_reading(&name, &clues.summary(), clues.reading());
    let has_given_entry = given.iter().any(|entry| !clues.get(entry).is_empty());
    if !has_given_entry && !clues.answers().any(|answer| words.contains(answer)) {
        let warning = Warning::new("none of its words is in the list");
        report::warnings(
            &name,
            &[warning.with_hint("choose the column of words with --fields")],
        );
    }
    Ok(clues)
}

/// Reads a file, a URL or `-`, and reports its counts in one line. `None` is the built-in list.
pub fn load(source: Option<&Path>, lists: &ListReader) -> Result<WordList> {
    let Some(source) = source.filter(|source| source.as_os_str() != BUILT_IN) else {
        return Ok(WordList::built_in());
    };
    let (name, bytes) = match source.to_str().filter(|text| Download::is_url(text)) {
        Some(url) => download(url)?,
        None => (
            input::name(source),
            input::read_bytes(source, WORD_LIST_BYTES)?,
        ),
    };
    let progress = Progress::spinner("Reading words");
    let words = lists.read(&name, bytes, WordList::from_bytes)?;
    drop(progress);
    report::warnings(&name, words.doubts());
    report_reading(&name, &words.summary(), words.reading());
    Ok(words)
}

fn download(url: &str) -> Result<(String, Vec<u8>)> {
    let download = {
        let _progress = Progress::spinner("Connecting");
        Download::start(url)?
    };
    let name = download.name().to_owned();
    let progress = Progress::bytes("Downloading", download.size());
    Ok((name, download.into_bytes(|bytes| progress.advance(bytes))?))
}
