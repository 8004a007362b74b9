//! Lists that don't have one word and its clue to a line, as flashcard programs export them.

use super::separator::{Separator, marks};
use super::{ListRow, mostly};
use crate::error::{Warning, excerpt};
use crate::files::{self, offset_in};
use crate::limits;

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

/// The separator that follows a few words, as in an entry.
fn mark_of_entry(text: &str) -> Option<Separator<'static>> {
    let (place, mark) = marks(text).next()?;
    (1..=LONGEST_TERM)
        .contains(&words(&text[..place.start]))
        .then_some(mark)
}

/// The line's number and its entries, if the text is one line such as `cat,Pet;dog,Barker;`.
pub(super) fn entries_on_one_line<'a>(
    text: &'a str,
    given: Option<Separator<'_>>,
) -> Option<(usize, Vec<&'a str>)> {
    let mut lines = files::lines(text).filter(|(_, line)| !line.trim().is_empty());
    let (number, line) = lines.next().filter(|_| lines.next().is_none())?;
    let inner = given
        .or(mark_of_entry(line))
        .filter(|&mark| mark != Separator::Delimiter(';'))?;
    let is_entry = |piece: &&str| match given {
        Some(given) => given.is_in(piece),
        None => mark_of_entry(piece) == Some(inner),
    };
    // A piece that is no entry is the rest of a clue that has a semicolon.
    let starts = line
        .split(';')
        .filter(is_entry)
        .map(|piece| offset_in(line, piece));
    let bounds: Vec<usize> = starts.take(limits::CLUES + 1).chain([line.len()]).collect();
    let entries: Vec<&str> = bounds
        .windows(2)
        .map(|two| line[two[0]..two[1]].trim().trim_end_matches(';'))
        .collect();
    let fewest = if line.trim_end().ends_with(';') { 2 } else { 3 };
    (bounds[0] == 0 && entries.len() >= fewest).then_some((number, entries))
}

/// How a list is laid out in which each clue is under its word.
#[derive(Clone, Copy)]
pub(super) struct Stacking {
    /// Whether an empty line ends each entry. If not, each is two lines.
    has_gaps: bool,
    has_title: bool,
}

impl Stacking {
    /// `None` unless these first lines of a list are laid out so.
    pub fn of(lines: &[ListLine<'_>]) -> Option<Self> {
        let paragraphs = Vec::from_iter(lines.chunk_by(|_, next| !next.follows_blank));
        let has_gaps = paragraphs.len() > 2 || paragraphs.len() == 2 && paragraphs[0].len() > 1;
        let has_title = if has_gaps {
            paragraphs[0].len() == 1
        } else {
            lines.len() % 2 == 1
        };
        let entries = match has_gaps {
            true => paragraphs[usize::from(has_title)..].to_vec(),
            false => lines[usize::from(has_title)..].chunks(2).collect(),
        };
        let is_term = |entry: &&[ListLine<'_>]| {
            let text = entry[0].text.trim_end_matches(':');
            words(text) <= LONGEST_TERM && marks(text).next().is_none()
        };
        let clue_words = |entry: &[ListLine<'_>]| {
            entry
                .get(1)
                .filter(|clue| !clue.text.contains('\t'))
                .map_or(0, |clue| words(clue.text))
        };
        let are_longer = mostly(&entries, |entry| clue_words(entry) > words(entry[0].text));
        let is_stacked = match has_gaps {
            true => {
                mostly(&entries, is_term)
                    && (are_longer
                        || entries.len() > 2
                            && mostly(&entries, |entry| entry.len() == 2 && clue_words(entry) > 0))
            }
            // It takes more to tell this from a list of words and phrases with no clues.
            false => {
                entries.len() > 2
                    && are_longer
                    && entries
                        .iter()
                        .all(|entry| is_term(entry) && clue_words(entry) > 1)
                    && mostly(&entries, |entry| clue_words(entry) > 2)
            }
        };
        is_stacked.then_some(Self {
            has_gaps,
            has_title,
        })
    }

    pub fn rows<'a, L: Iterator<Item = ListLine<'a>>>(
        self,
        lines: L,
        warnings: &mut Vec<Warning>,
    ) -> impl Iterator<Item = ListRow<'a>> + use<'a, L> {
        if !self.has_gaps {
            warnings.push(Warning::new(
                "every second line is read as the clue to the word above it",
            ));
        }
        let mut lines = lines.peekable();
        (0..).map_while(move |index| {
            let word = lines.next()?;
            let most = match self.has_gaps {
                _ if self.has_title && index == 0 => 0,
                true => usize::MAX,
                false => 1,
            };
            let below =
                std::iter::from_fn(|| lines.next_if(|line| !self.has_gaps || !line.follows_blank));
            let clue = Vec::from_iter(below.take(most).map(|line| line.text)).join(" ");
            let row = ListRow::new(word.number, vec![word.text.into(), clue.into()])?;
            Some(ListRow {
                follows_blank: self.has_title && index == 1,
                ..row
            })
        })
    }
}

/// Adds `line`, which lacks the separator, to the clue of the row above if it reads as more of that.
pub(super) fn continue_clue(
    above: &mut ListRow<'_>,
    line: &ListLine<'_>,
    is_list_item: bool,
) -> bool {
    let [word, .., clue] = &mut above.cells[..] else {
        return false;
    };
    let is_lower = |text: &str| text.trim_start().starts_with(char::is_lowercase);
    let is_prose = words(line.text) > LONGEST_TERM
        || words(line.text) > 1 && is_lower(line.text) && !is_lower(word);
    let is_more = !above.is_irregular
        && !line.follows_blank
        && clue.len() <= 4 * limits::CLUE_CHARS
        && super::column::number(clue).is_none()
        && (is_list_item
            || clue.trim_end().ends_with([':', ','])
            || is_prose && mark_of_entry(line.text).is_none());
    if is_more {
        clue.to_mut().extend([" ", line.text]);
        let doubt = format!(
            "{} is read as more of the clue above it",
            excerpt(line.text)
        );
        above.doubts.push(Warning::new(doubt).at_line(line.number));
    }
    is_more
}
