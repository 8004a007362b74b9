//! Rows from text, whether a spreadsheet saved it or a person typed it.

use super::anki::AnkiSettings;
use super::column::number;
use super::separator::{Separator, TAB, end_of_capitals, marks};
use super::shapes::{self, ListLine};
use super::splitter::Splitter;
use super::{ListOptions, ListRow, ListRows, Purpose, mostly};
use crate::error::{Error, Remedy, Result, Warning};
use crate::files::{self, cells};

/// A list is judged by this many lines from its top, and as many spread over the rest.
const SAMPLE_LINES: usize = 100;
/// As much of a line as is judged.
const SAMPLE_BYTES: usize = 2000;

pub(super) fn rows<'a>(
    text: &'a str,
    options: &'a ListOptions,
    purpose: Purpose,
    warnings: &mut Vec<Warning>,
) -> Result<ListRows<'a>> {
    let anki = AnkiSettings::of(text);
    // Excel's own way of naming the separator.
    let first = files::lines(text)
        .next()
        .map_or("", |(_, line)| line.trim_matches('"'));
    let declared = first
        .strip_prefix("sep=")
        .filter(|mark| !mark.is_empty())
        .map(Separator::named);
    let given = options
        .separator
        .as_deref()
        .map(Separator::named)
        .or(declared)
        .or(anki.separator);

    let entries = shapes::entries_on_one_line(text, given);
    let is_one_line = entries.is_some();
    let numbered: Box<dyn Iterator<Item = (usize, &str)>> = match entries {
        Some((line, entries)) => Box::new(entries.into_iter().map(move |entry| (line, entry))),
        None => Box::new(cells::rows(text, starts_row).skip(usize::from(declared.is_some()))),
    };
    let mut lines = filled_lines(numbered);
    let mut head = Vec::from_iter(lines.by_ref().take(SAMPLE_LINES));
    let mut sample = sample(text, &head, is_one_line);
    let has_markers = mostly(&sample, |line| after_marker(line).is_some());
    let bare = move |text| after_marker(text).filter(|_| has_markers).unwrap_or(text);
    (sample
        .iter_mut()
        .chain(head.iter_mut().map(|line| &mut line.text)))
    .for_each(|text| *text = bare(text));
    let stacked = shapes::Stacking::of(&head).filter(|_| given.is_none());
    let lines = head.into_iter().chain(lines.map(move |line| ListLine {
        text: bare(line.text),
        ..line
    }));
    if let Some(stacking) = stacked {
        return Ok(ListRows::new(stacking.rows(lines, warnings)));
    }

    let mut doubts = Vec::new();
    let guessed = Separator::of_lines(&sample, &mut doubts);
    let has_spaced_words = match given {
        Some(given) => given == Separator::Space && options.wants_every_cell(),
        None => {
            (purpose == Purpose::Words && options.fields.is_none() || options.wants_every_cell())
                && are_spaced_words(guessed, &sample)
        }
    };
    let separator = match given {
        _ if has_spaced_words => Separator::Whole,
        Some(given) => checked(given, guessed, &sample)?,
        None => {
            warnings.extend(doubts);
            guessed
        }
    };
    let mut splitter = Splitter::new(
        separator,
        options.separator.is_none() && !has_spaced_words,
        &sample,
    );
    if options.wants_every_cell() {
        splitter = splitter.with_columns();
    }
    let names = anki.columns.and_then(|line| splitter.row(1, line));
    let has_clues = sample.iter().filter(|line| separator.is_in(line)).count() > 1;
    Ok(ListRows {
        separator: Some(separator),
        splitter: (!has_markers && !anki.is_export && !is_one_line).then(|| splitter.clone()),
        names: names.map_or(Vec::new(), |row| {
            row.cells.iter().map(|name| name.trim().into()).collect()
        }),
        has_spaced_words,
        ..ListRows::new(split(lines, splitter, anki, has_clues))
    })
}

fn split<'a>(
    lines: impl Iterator<Item = ListLine<'a>>,
    mut splitter: Splitter<'a>,
    anki: AnkiSettings<'a>,
    has_clues: bool,
) -> impl Iterator<Item = ListRow<'a>> {
    let mut lines = lines.peekable();
    std::iter::from_fn(move || {
        loop {
            let line = lines.next()?;
            let Some(mut row) = splitter.row(line.number, line.text) else {
                continue;
            };
            row.follows_blank = line.follows_blank;
            let mut continues = |next: &ListLine<'_>| {
                !splitter.separator.is_in(next.text)
                    && shapes::continue_clue(&mut row, next, after_marker(next.text).is_some())
            };
            while has_clues && lines.next_if(&mut continues).is_some() {}
            if anki.is_export {
                anki.clean(&mut row.cells);
            }
            return Some(row);
        }
    })
}

/// The separator that was asked for, unless the list plainly has another.
fn checked<'a>(
    given: Separator<'a>,
    guessed: Separator<'a>,
    sample: &[&str],
) -> Result<Separator<'a>> {
    let (name, other) = (given.name(), guessed.name());
    if name == other {
        // The list may have it in the form of another script.
        return Ok(guessed);
    }
    let is_absent = given != Separator::Whole && !sample.iter().any(|line| given.is_in(line));
    if is_absent && mostly(sample, |line| marks(line).any(|mark| mark.1 == guessed)) {
        let error = Error::input(format!(
            "the separator is not the {name}, which no line has"
        ));
        return Err(error
            .with_hint(format!("it seems to be the {other}"))
            .with_remedy(Remedy::Separator));
    }
    Ok(given)
}

/// Whether the lines are words with spaces between them, as in wrapped text, and not phrases.
fn are_spaced_words(guessed: Separator<'_>, sample: &[&str]) -> bool {
    let count = |text: &str| text.split_whitespace().take(12).count();
    let has_word_first = |line: &&str| {
        end_of_capitals(line).is_some_and(|end| end > 1)
            || line.split(' ').any(|part| number(part).is_some())
    };
    match guessed {
        Separator::Whole | Separator::Space => {}
        Separator::Delimiter(',') => return is_prose(sample),
        _ => return false,
    }
    let counts = Vec::from_iter(sample.iter().map(|line| count(line)));
    // The last line of wrapped text may be short.
    let full = &counts[..counts.len().saturating_sub(1)];
    let is_wrapped =
        full.iter().all(|&count| count > 1) && 2 * full.iter().sum::<usize>() >= 5 * full.len();
    let is_long = is_wrapped || counts.iter().sum::<usize>() >= 5 * counts.len();
    is_long && counts.iter().any(|&count| count > 1) && !mostly(sample, has_word_first)
}

/// Whether the commas of these lines fall anywhere, as in running text.
fn is_prose(sample: &[&str]) -> bool {
    let count = |text: Option<&str>| text.map_or(0, |text| text.split_whitespace().count());
    let has_long_parts = |line: &&str| {
        line.split(", ").all(|part| !part.contains(','))
            && count(line.split(", ").next()) > 4
            && count(line.rsplit(", ").next()) > 2
    };
    let unbroken = sample
        .iter()
        .filter(|line| count(Some(line)) > 5 && !line.contains(','));
    mostly(sample, has_long_parts) || 4 * unbroken.count() > sample.len()
}

/// The lines by which the list is judged.
fn sample<'a>(text: &'a str, head: &[ListLine<'a>], is_one_line: bool) -> Vec<&'a str> {
    let mut lines = Vec::from_iter(head.iter().map(|line| line.text));
    if let Some(last) = head.get(SAMPLE_LINES - 1).filter(|_| !is_one_line) {
        let rest = &text[files::offset_in(text, last.text)..];
        let line_after = |step: usize| {
            let part = &rest[rest.floor_char_boundary(rest.len() / SAMPLE_LINES * step)..];
            let part = &part[..part.floor_char_boundary(2 * SAMPLE_BYTES)];
            filled(files::lines(part).nth(1)?.1)
        };
        let mut spread = Vec::from_iter((0..SAMPLE_LINES).filter_map(line_after));
        spread.dedup_by_key(|line| line.as_ptr());
        lines.extend(spread);
    }
    lines
        .into_iter()
        .map(|line| &line[..line.floor_char_boundary(SAMPLE_BYTES)])
        .collect()
}

/// Whether `line` has its cells as `first` has, and so is no part of a quoted cell.
fn starts_row(first: &str, line: &str) -> bool {
    let Some((_, separator)) = marks(first).next() else {
        return false;
    };
    // Prose has commas too, but a space follows them. Those after a closing quote end the row.
    let open = line.split('"').next().unwrap_or(line);
    let is_tight = |place: std::ops::Range<usize>| {
        let after = &line[place.end..];
        separator == TAB || after.starts_with(|c: char| c != ' ' && !c.is_ascii_digit())
    };
    separator.places(open).next().is_some_and(is_tight)
}

fn filled_lines<'a>(
    numbered: impl Iterator<Item = (usize, &'a str)>,
) -> impl Iterator<Item = ListLine<'a>> {
    let (mut has_started, mut follows_blank) = (false, false);
    numbered.filter_map(move |(number, text)| {
        let Some(text) = filled(text) else {
            follows_blank |= has_started && !is_comment(text);
            return None;
        };
        has_started = true;
        Some(ListLine {
            number,
            text,
            follows_blank: std::mem::take(&mut follows_blank),
        })
    })
}

/// A line without the spaces around it, if it is no comment and has more than separators.
pub(super) fn filled(line: &str) -> Option<&str> {
    let line = line.trim_start_matches('\u{feff}').trim_matches(' ');
    let is_blank = line
        .chars()
        .all(|c| c.is_whitespace() || ",;|:-=_\"".contains(c));
    (!is_blank && !is_comment(line)).then_some(line)
}

/// A header may start with `#` too, as the name of a column of numbers.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("//")
        || line
            .strip_prefix('#')
            .is_some_and(|rest| !rest.starts_with([',', ';', '\t']))
}

/// What follows `1.`, `12)` or a bullet.
fn after_marker(line: &str) -> Option<&str> {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match after_digits.len() < line.len() {
        true => after_digits.strip_prefix(['.', ')'])?,
        false => line
            .trim_start()
            .strip_prefix(['-', '*', '•', '–', '·', '◦', '▪', '\u{f0b7}'])?,
    };
    let is_word = |c: char| !c.is_ascii_digit() && !",;".contains(c);
    rest.starts_with(is_word).then(|| rest.trim_start())
}
