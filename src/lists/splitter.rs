//! Dividing a line into cells in the way that its whole list is divided.

use std::borrow::Cow;
use std::ops::Range;

use super::column::number;
use super::separator::{Separator, TAB, marks};
use super::{ListRow, commonest, mostly};
use crate::error::Warning;
use crate::files::cells::{CellReader, unquoted};

/// The last of this many cells holds the rest of its line.
const MOST_CELLS: usize = 256;

#[derive(Clone)]
pub(super) struct Splitter<'a> {
    pub separator: Separator<'a>,
    /// Whether a line that lacks the separator may be divided at another.
    is_guessed: bool,
    /// Whether a space follows the separator, so that the colon in `10:30` is none.
    is_spaced: bool,
    /// Whether there may be more than a word and its clue.
    has_columns: bool,
    /// Whether several tabs stand for one, as when a typist lines the clues up.
    is_aligned: bool,
    /// Whether a clue in quotes is a quotation, and not a spreadsheet's cell.
    has_quotations: bool,
    reader: Option<CellReader>,
}

impl<'a> Splitter<'a> {
    pub fn new(separator: Separator<'a>, is_guessed: bool, sample: &[&str]) -> Self {
        let marked = Vec::from_iter(sample.iter().copied().filter(|line| separator.is_in(line)));
        let is_spaced = mostly(&marked, |line| {
            separator
                .places(line)
                .any(|place| is_before_space(line, &place))
        });
        let counts = marked.iter().map(|line| {
            separator
                .places(line)
                .filter(|place| !is_spaced || is_before_space(line, place))
                .count()
        });
        let is_regular = commonest(counts)
            .is_some_and(|(marks, lines)| marks > 1 && lines > 2 && lines == marked.len());
        let cells = || {
            marked.iter().map(|line| {
                line.split('\t')
                    .map(str::trim)
                    .filter(|cell| !cell.is_empty())
            })
        };
        let quoted = || {
            cells()
                .flat_map(Iterator::enumerate)
                .filter(|(_, cell)| cell.starts_with('"'))
        };
        let is_needed = |(column, cell): (usize, &str)| {
            column == 0 || unquoted(cell).is_some_and(|text| text.contains(['"', '\n', '\r']))
        };
        let has_quotations = separator == TAB
            && !quoted().any(is_needed)
            && quoted().any(|(_, cell)| !cell.contains([',', ';']) && unquoted(cell).is_some());
        Self {
            separator,
            is_guessed,
            is_spaced,
            has_columns: match separator {
                Separator::Delimiter(_) | Separator::Text(_) => true,
                Separator::Space => mostly(&marked, |line| {
                    line.split(' ').any(|part| number(part).is_some())
                }),
                Separator::Hyphen => false,
                _ => is_regular,
            },
            is_aligned: separator == TAB
                && cells().all(|cells| cells.count() <= 2)
                && marked.iter().all(|line| !line.starts_with('\t')),
            has_quotations,
            reader: match separator {
                Separator::Delimiter(c) if !has_quotations && c.is_ascii() => {
                    Some(CellReader::new(c))
                }
                _ => None,
            },
        }
    }

    /// Makes it divide a line at every separator.
    pub fn with_columns(self) -> Self {
        Self {
            has_columns: true,
            ..self
        }
    }

    pub fn row(&mut self, line: usize, text: &'a str) -> Option<ListRow<'a>> {
        let read = self
            .reader
            .as_mut()
            .filter(|_| text.contains('"'))
            .and_then(|reader| reader.cells(text));
        let mut cells = match read {
            Some(cells) if cells.len() <= MOST_CELLS => cells.into_iter().map(Cow::Owned).collect(),
            _ => self.cells(text, self.places(text)),
        };
        let other = (self.is_guessed && cells.len() == 1)
            .then(|| other_mark(text))
            .flatten();
        if let Some((place, _)) = &other {
            cells = self.cells(text, vec![place.clone()]);
        }
        if self.is_aligned {
            let mut column = 0..;
            cells.retain(|cell| column.next() == Some(0) || !cell.trim().is_empty());
        }
        let mut row = ListRow {
            text,
            ..ListRow::new(line, cells)?
        };
        let is_unusual = |(_, other): &(_, Separator<'_>)| {
            self.separator != Separator::Whole && other.name() != self.separator.name()
        };
        if let Some((_, other)) = other.filter(|other| row.cells.len() > 1 && is_unusual(other)) {
            let (usual, found) = (self.separator.name(), other.name());
            let doubt = format!(
                "the separator is not the usual {usual}, so the word is taken to end at the {found}"
            );
            row.doubts.push(Warning::new(doubt).at_line(line));
            row.is_irregular = true;
        }
        Some(row)
    }

    fn places(&self, text: &'a str) -> Vec<Range<usize>> {
        if self.separator == Separator::Whole {
            return Vec::new();
        }
        let mut places = Vec::from_iter(self.separator.places(text).take(MOST_CELLS - 1));
        let is_usual = |place: &Range<usize>| is_before_space(text, place);
        if self.is_spaced
            && matches!(
                self.separator,
                Separator::Colon | Separator::Dash | Separator::Equals
            )
            && places.iter().any(is_usual)
        {
            places.retain(is_usual);
        }
        if !self.has_columns {
            places.truncate(1);
        }
        places
    }

    /// A stray quote is only a character. What follows the word stays whole if it is in quotes.
    fn cells(&self, text: &'a str, mut places: Vec<Range<usize>>) -> Vec<Cow<'a, str>> {
        let inside = |cell: &'a str| unquoted(cell.trim()).filter(|_| !self.has_quotations);
        if places
            .first()
            .is_some_and(|first| inside(&text[first.end..]).is_some())
        {
            places.truncate(1);
        }
        let starts = [0].into_iter().chain(places.iter().map(|place| place.end));
        let ends = places.iter().map(|place| place.start).chain([text.len()]);
        let cells = starts.zip(ends).map(|(start, end)| &text[start..end]);
        cells
            .map(|cell| inside(cell).unwrap_or(cell.into()))
            .collect()
    }
}

fn is_before_space(line: &str, place: &Range<usize>) -> bool {
    line[place.end..].starts_with(char::is_whitespace)
}

/// The first mark that is not inside a word such as `cost–benefit` or `10:30`.
fn other_mark(text: &str) -> Option<(Range<usize>, Separator<'static>)> {
    marks(text).find(|(place, mark)| match mark {
        Separator::Dash => is_before_space(text, place) || !text[place.clone()].starts_with('–'),
        Separator::Colon => !text[place.end..].starts_with(|c: char| c.is_ascii_digit()),
        other => *other != Separator::Gap,
    })
}
