//! Lists that don't have one word and its clue to a line, as flashcard programs export them.

use super::{LineWarnings, ListRow, mostly};
use crate::choices::Separator;
use crate::error::excerpt;
use crate::files::{self, offset_in};

/// No word or phrase of a list is believed to have more words than this.
const LONGEST_TERM: usize = 3;

#[derive(Debug, Clone, Copy)]
pub(super) struct ListLine<'a> {
    pub number: usize,
    pub text: &'a str,
    pub follows_blank: bool,
}

fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether a separator follows a few words, as in an entry.
fn starts_entry(text: &str) -> bool {
    Separator::first_in(text)
        .is_some_and(|(at, _)| (1..=LONGEST_TERM).contains(&words(&text[..at])))
}

/// The line's number and its entries, if the text is one line such as `cat,Pet;dog,Barker;`.
pub(super) fn entries_on_one_line(text: &str) -> Option<(usize, Vec<&str>)> {
    let mut lines = files::lines(text).filter(|(_, line)| !line.trim().is_empty());
    let (number, line) = lines.next().filter(|_| lines.next().is_none())?;
    let (_, inner) = Separator::first_in(line).filter(|&(_, mark)| mark != Separator::Semicolon)?;
    let is_entry = |piece: &&str| {
        starts_entry(piece) && Separator::first_in(piece).is_some_and(|(_, mark)| mark == inner)
    };
    // A piece that is no entry is the rest of a clue that has a semicolon.
    let starts = line
        .split(';')
        .filter(is_entry)
        .map(|piece| offset_in(line, piece));
    let bounds: Vec<usize> = starts
        .take(crate::limits::CLUES + 1)
        .chain([line.len()])
        .collect();
    let entries: Vec<&str> = bounds
        .windows(2)
        .map(|two| line[two[0]..two[1]].trim().trim_end_matches(';'))
        .collect();
    let fewest = if line.trim_end().ends_with(';') { 2 } else { 3 };
    (bounds[0] == 0 && entries.len() >= fewest).then_some((number, entries))
}

/// The rows of a list in which each clue is under its word, if it is one.
pub(super) fn stacked_rows(
    lines: &[ListLine<'_>],
    warnings: &mut LineWarnings,
) -> Option<Vec<ListRow>> {
    let paragraphs: Vec<&[ListLine<'_>]> = lines.chunk_by(|_, next| !next.follows_blank).collect();
    let has_gaps = paragraphs.len() > 2 || paragraphs.len() == 2 && paragraphs[0].len() > 1;
    let titles = if has_gaps {
        usize::from(paragraphs[0].len() == 1)
    } else {
        lines.len() % 2
    };
    let entries: Vec<&[ListLine<'_>]> = match has_gaps {
        true => paragraphs[titles..].to_vec(),
        false => lines[titles..].chunks(2).collect(),
    };
    let is_term = |text: &str| {
        words(text) <= LONGEST_TERM && Separator::first_in(text.trim_end_matches(':')).is_none()
    };
    let is_longer = |entry: &&[ListLine<'_>]| {
        entry.get(1).is_some_and(|clue| {
            words(clue.text) > words(entry[0].text) && !clue.text.contains('\t')
        })
    };
    // Without gaps it takes more to tell this from a list of words and phrases with no clues.
    let is_sure = has_gaps
        || entries.len() > 2
            && entries.iter().all(|entry| words(entry[1].text) > 1)
            && mostly(&entries, |entry| words(entry[1].text) > 2);
    if !is_sure
        || !entries.iter().all(|entry| is_term(entry[0].text))
        || !mostly(&entries, is_longer)
    {
        return None;
    }
    if !has_gaps {
        warnings.add("every second line is read as the clue to the word above it");
    }
    let row = |(index, entry): (usize, &[ListLine<'_>])| {
        let clue: Vec<&str> = entry[1..].iter().map(|line| line.text).collect();
        ListRow::new(
            entry[0].number,
            vec![entry[0].text.into(), clue.join(" ")],
            None,
            titles > 0 && index == 1,
        )
    };
    Some(
        lines[..titles]
            .chunks(1)
            .chain(entries)
            .enumerate()
            .filter_map(row)
            .collect(),
    )
}

/// Adds `line` to the clue of the row above, if it reads as more of that and not as a word.
pub(super) fn continue_clue(
    above: &mut ListRow,
    line: &ListLine<'_>,
    usual: Separator,
    is_list_item: bool,
    warnings: &mut LineWarnings,
) -> bool {
    let [word, .., clue] = &mut above.cells[..] else {
        return false;
    };
    let is_lower = |text: &str| text.trim_start().starts_with(char::is_lowercase);
    let is_prose = words(line.text) > LONGEST_TERM
        || words(line.text) > 1 && is_lower(line.text) && !is_lower(word);
    let is_more = above.separator == Some(usual)
        && !line.follows_blank
        && usual.find(line.text).is_none()
        && (is_list_item
            || clue.trim_end().ends_with([':', ','])
            || is_prose && !starts_entry(line.text));
    if is_more {
        *clue = format!("{clue} {}", line.text);
        warnings.add_at(
            line.number,
            format!(
                "{} is read as more of the clue above it",
                excerpt(line.text)
            ),
        );
    }
    is_more
}
