//! The lists of clues, and the squares that each clue fills.

use std::borrow::Cow;
use std::collections::HashMap;

use super::LISTS;
use super::tree::Json;
use crate::error::{Result, excerpt};
use crate::formats::budget::{Budget, check_size};
use crate::formats::finish::{enumeration, list_arrow_clues};
use crate::formats::html;
use crate::limits;
use crate::puzzle::{Clue, ClueGroup, Direction, Grid, Labels, Position, PuzzleBuilder};

/// Each diagonal direction, with its step in rows and columns.
const DIAGONALS: [(&str, (isize, isize)); 4] = [
    ("Diagonal", (1, 1)),
    ("Diagonal Up", (-1, 1)),
    ("Diagonal Down Left", (1, -1)),
    ("Diagonal Up Left", (-1, -1)),
];

/// A clue in any of its three forms.
struct Entry<'a> {
    numbers: Vec<Cow<'a, str>>,
    text: Cow<'a, str>,
    /// Has fields only if the clue is an object.
    fields: &'a Json<'a>,
}

impl<'a> Entry<'a> {
    fn of(clue: &'a Json<'a>) -> Option<Self> {
        let (number, text) = match (clue, clue.items()) {
            (Json::Object(_), _) => (clue.get("number").or(clue.get("numbers")), clue.get("clue")),
            (Json::Text(_), _) => (None, Some(clue)),
            (_, [text @ Json::Text(_)]) => (None, Some(text)),
            (_, [number, rest @ ..]) => (Some(number), rest.first()),
            _ => return None,
        };
        let numbers = number.into_iter().flat_map(|n| n.items().iter().chain([n]));
        Some(Self {
            numbers: numbers.filter_map(Json::text).collect(),
            text: text.and_then(Json::text).unwrap_or_default(),
            fields: clue,
        })
    }

    /// The number and direction of each word of the answer.
    fn parts(&self) -> Vec<(Cow<'a, str>, Option<Direction>)> {
        let continued = self.fields.items_of("continued").iter().filter_map(|part| {
            let direction = part
                .text_of("direction")
                .and_then(|key| list(&key).direction);
            Some((part.text_of("number").or(part.text())?, direction))
        });
        let own = self.numbers.iter().map(|number| (number.clone(), None));
        own.chain(continued).collect()
    }
}

pub fn read(root: &Json<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    if root.has("clues") && root.get("clues").is_some_and(|c| c.fields().is_empty()) {
        builder.warn("\"clues\" is not an object of named lists, so no clue is read");
    }
    let lists = root.get("clues").map_or(&[][..], Json::fields);
    let entries: Vec<Vec<Entry<'_>>> = (lists.iter())
        .map(|(key, list)| entries(key, list, builder))
        .collect();
    let grid = builder.grid.clone();
    let mut linker = Linker::new(&grid, entries.iter().flatten());
    let own = Some(root.items_of(LISTS)).filter(|own| own.len() == lists.len());
    let hides_lengths = matches!(root.get("showenumerations"), Some(Json::Bool(false)));
    for (index, ((key, _), entries)) in lists.iter().zip(&entries).enumerate() {
        let mut group = list(key);
        if root.has("fakeclues") {
            group.direction = None;
        } else if own.is_none() {
            linker.correct_direction(&mut group, entries, builder);
        }
        for (entry, number) in entries.iter().zip(1..) {
            let place =
                |error: crate::Error| error.at(format_args!("{}, clue {number}", excerpt(key)));
            let mut clue = clue(entry, hides_lengths, builder).map_err(place)?;
            if !root.has("fakeclues") {
                clue.words = linker
                    .words(entry, key, group.direction, builder)
                    .map_err(place)?;
            }
            group.clues.push(clue);
        }
        if let Some(own) = own {
            restore(&own[index], &mut group, &grid);
        }
        builder.groups.push(group);
    }
    let clues = || builder.groups.iter().flat_map(|group| &group.clues);
    if root.text_of("clueplacement").as_deref() == Some("blocks")
        && clues().all(|c| c.label.is_none())
    {
        let clues = builder
            .groups
            .drain(..)
            .flat_map(|group| group.clues)
            .collect();
        list_arrow_clues(builder, clues);
    } else if own.is_none() {
        // JSON objects have no order, and many writers show it.
        builder.groups.sort_by_key(place_in_order);
    }
    Ok(())
}

/// Across, then down, then the rest.
pub fn place_in_order(group: &ClueGroup) -> u8 {
    group.direction.map_or(2, |direction| direction as u8)
}

/// The empty list for a key such as `Across` or `Across:Orizzontali`.
pub fn list(key: &str) -> ClueGroup {
    let (name, heading) = key.split_once(':').unwrap_or((key, ""));
    let direction = ClueGroup::new(name).direction;
    let name = direction.map_or(name, |direction| direction.name());
    let heading = if heading.trim().is_empty() {
        name
    } else {
        heading
    };
    ClueGroup {
        direction,
        ..ClueGroup::new(heading)
    }
}

fn entries<'a>(key: &str, list: &'a Json<'a>, builder: &mut PuzzleBuilder) -> Vec<Entry<'a>> {
    let by_number = list.fields().iter().filter_map(|(number, clue)| {
        let numbers = vec![Cow::Borrowed(&**number)];
        Some(Entry {
            numbers,
            ..Entry::of(clue)?
        })
    });
    let entries: Vec<_> = list
        .items()
        .iter()
        .filter_map(Entry::of)
        .chain(by_number)
        .collect();
    if list.text().is_some() || entries.len() < list.items().len() + list.fields().len() {
        builder.warn_once(format!("{} holds something that is no clue", excerpt(key)));
    }
    entries
}

fn clue(entry: &Entry<'_>, hides_lengths: bool, builder: &mut PuzzleBuilder) -> Result<Clue> {
    let fields = entry.fields;
    let numbers: Vec<_> = entry
        .parts()
        .into_iter()
        .map(|(number, _)| number)
        .collect();
    let label = fields.text_of("label").filter(|label| !label.is_empty());
    let label = label.unwrap_or_else(|| numbers.join(", ").into());
    let lengths = fields.text_of("enumeration").unwrap_or_default();
    check_size(
        "a label",
        label.len().max(lengths.len()),
        limits::CLUE_CHARS,
    )?;
    let mut clue = Clue::styled(
        &label,
        html::read(&entry.text, "the clue", limits::CLUE_CHARS, builder)?,
    );
    clue.enumeration = enumeration(&lengths);
    if hides_lengths && clue.enumeration.take().is_some() {
        builder.details.leave_out("the hidden enumerations");
    }
    if fields.has("image") {
        builder.warn_once(html::PICTURE_IN_TEXT);
    }
    if fields.has("hints") || fields.has("explanation") {
        builder
            .details
            .leave_out("the clues' hints and explanations");
    }
    Ok(clue)
}

/// Applies this program's own record of a list.
fn restore(own: &Json<'_>, group: &mut ClueGroup, grid: &Grid) {
    if let Some(heading) = own.text_of("heading") {
        group.heading = ClueGroup::new(&heading).heading;
    }
    for (index, words) in own.get("cells").map_or(&[][..], Json::fields) {
        let words = words
            .items()
            .iter()
            .map(|word| Origin::ALL[0].squares(word.items(), grid));
        let clue = index
            .parse()
            .ok()
            .and_then(|index: usize| group.clues.get_mut(index));
        if let (Some(clue), Some(words)) = (clue, words.collect()) {
            clue.words = words;
        }
    }
}

/// A way to read a pair of coordinates. The specification has been read in all of them.
#[derive(Clone, Copy)]
struct Origin {
    first: usize,
    row_first: bool,
}

impl Origin {
    /// The likeliest first.
    const ALL: [Self; 4] = [
        Self {
            first: 1,
            row_first: false,
        },
        Self {
            first: 0,
            row_first: false,
        },
        Self {
            first: 1,
            row_first: true,
        },
        Self {
            first: 0,
            row_first: true,
        },
    ];

    /// The squares that `cells` names, if all are in the grid.
    fn squares(self, cells: &[Json<'_>], grid: &Grid) -> Option<Vec<Position>> {
        let square = |cell: &Json<'_>| {
            let coordinate = |at: usize| cell.items().get(at)?.index()?.checked_sub(self.first);
            let (x, y) = (coordinate(0)?, coordinate(1)?);
            let at = if self.row_first { (x, y) } else { (y, x) };
            grid.get(at).map(|_| at)
        };
        cells.iter().map(square).collect()
    }

    /// A point for lying on lights, and one for starting at the clue's own number.
    fn score(self, entry: &Entry<'_>, grid: &Grid) -> usize {
        let squares = self
            .squares(entry.fields.items_of("cells"), grid)
            .unwrap_or_default();
        let Some(&start) = squares.first() else {
            return 0;
        };
        let number = entry.numbers.first().map(|number| &**number);
        let is_numbered = number.is_some() && grid[start].label() == number;
        usize::from(squares.iter().all(|&at| grid.is_light(at))) + usize::from(is_numbered)
    }
}

struct Linker<'g> {
    grid: &'g Grid,
    labels: Labels<'g>,
    /// The first square with each label, whether or not a word starts there.
    squares: HashMap<&'g str, Position>,
    origin: Origin,
    budget: Budget,
}

impl<'g> Linker<'g> {
    fn new<'a>(grid: &'g Grid, entries: impl Iterator<Item = &'a Entry<'a>> + Clone) -> Self {
        let score =
            |origin: &Origin| -> usize { entries.clone().map(|e| origin.score(e, grid)).sum() };
        let mut squares = HashMap::new();
        for (at, label) in grid.iter().filter_map(|(at, s)| Some((at, s.label()?))) {
            squares.entry(label).or_insert(at);
        }
        Self {
            grid,
            labels: Labels::of(grid),
            squares,
            origin: Origin::ALL
                .into_iter()
                .rev()
                .max_by_key(score)
                .unwrap_or(Origin::ALL[0]),
            budget: Budget::new(),
        }
    }

    /// Turns a list whose numbers all start words the other way, and not its own.
    fn correct_direction(
        &self,
        group: &mut ClueGroup,
        entries: &[Entry<'_>],
        builder: &mut PuzzleBuilder,
    ) {
        let Some(direction) = group.direction else {
            return;
        };
        let landings = |way| {
            let numbers = entries.iter().filter_map(|entry| entry.numbers.first());
            numbers
                .filter(|number| self.labels.start(number, way).is_some())
                .count()
        };
        let other = direction.crossing();
        if landings(other) == entries.len()
            && landings(direction) < entries.len()
            && entries.len() > 1
        {
            group.direction = Some(other);
            let (heading, way) = (excerpt(&group.heading), other.name().to_lowercase());
            builder.warn_once(format!(
                "the clues under {heading} fit the words that run {way}"
            ));
        }
    }

    fn words(
        &mut self,
        entry: &Entry<'_>,
        key: &str,
        direction: Option<Direction>,
        builder: &mut PuzzleBuilder,
    ) -> Result<Vec<Vec<Position>>> {
        let cells = entry.fields.items_of("cells");
        match self.origin.squares(cells, self.grid) {
            Some(squares) if !squares.is_empty() => return Ok(vec![squares]),
            Some(_) => {}
            None => builder.warn_once("a clue lists squares that are not in the grid"),
        }
        let name = key.split(':').next().unwrap_or(key);
        let diagonal = DIAGONALS.iter().find(|(known, _)| *known == name);
        let mut words = Vec::new();
        for (number, stated) in entry.parts() {
            let word = match (stated.or(direction), diagonal) {
                (Some(way), _) if stated.is_none() && !words.is_empty() => {
                    self.labels.either_way(&number, way)
                }
                (Some(way), _) => self.labels.word(&number, way),
                (None, Some(&(_, step))) => self.diagonal(&number, step),
                (None, None) => None,
            };
            let Some(word) = word else {
                return Ok(Vec::new());
            };
            self.budget.spend_squares(word.len())?;
            words.push(word);
        }
        Ok(words)
    }

    fn diagonal(&self, label: &str, (down, right): (isize, isize)) -> Option<Vec<Position>> {
        let next = |&(row, col): &Position| {
            let at = (
                row.checked_add_signed(down)?,
                col.checked_add_signed(right)?,
            );
            self.grid.is_light(at).then_some(at)
        };
        Some(std::iter::successors(Some(*self.squares.get(label)?), next).collect())
    }
}
