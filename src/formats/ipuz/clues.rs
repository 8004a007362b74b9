//! The lists of clues, and the squares that each clue fills.

use std::borrow::Cow;

use super::LISTS;
use super::linker::{Linker, Origin};
use super::tree::Json;
use crate::error::{Error, Result, excerpt};
use crate::formats::budget::check_size;
use crate::formats::finish::{enumeration, list_arrow_clues};
use crate::formats::html;
use crate::limits;
use crate::puzzle::{Clue, ClueGroup, Direction, Grid, PuzzleBuilder};

/// A clue in any of its three forms.
pub struct IpuzClue<'a> {
    pub numbers: Vec<Cow<'a, str>>,
    text: Cow<'a, str>,
    /// Has fields only if the clue is an object.
    pub fields: &'a Json<'a>,
}

impl<'a> IpuzClue<'a> {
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
    pub fn parts(&self) -> Vec<(Cow<'a, str>, Option<Direction>)> {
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
    let fields = root.get("clues").map_or(&[][..], Json::fields);
    if root.has("clues") && fields.is_empty() {
        builder.warn("\"clues\" is not an object of named lists, so no clue is read");
    }
    let lists: Vec<_> = fields
        .iter()
        .map(|(key, clues)| (list(key), entries(key, clues, builder)))
        .collect();
    let grid = builder.grid.clone();
    let mut linker = Linker::new(&grid, lists.iter().flat_map(|(_, entries)| entries));
    let own = Some(root.items_of(LISTS)).filter(|own| own.len() == lists.len());
    let are_fake = root.has("fakeclues");
    let are_swapped = !are_fake && own.is_none() && linker.are_swapped(&lists);
    if are_swapped {
        builder.warn("the across clues fit the words that run down, and the other way round");
    }
    let hides_lengths = matches!(root.get("showenumerations"), Some(Json::Bool(false)));
    for ((mut group, entries), (key, _)) in lists.into_iter().zip(fields) {
        let turn = |way: Direction| if are_swapped { way.crossing() } else { way };
        group.direction = group.direction.filter(|_| !are_fake).map(turn);
        for (entry, number) in entries.iter().zip(1..) {
            let place = |error: Error| error.at(format_args!("{}, clue {number}", excerpt(key)));
            let mut clue = clue(entry, hides_lengths, builder).map_err(place)?;
            if !are_fake {
                clue.words = linker
                    .words(entry, key, group.direction, builder)
                    .map_err(place)?;
            }
            group.clues.push(clue);
        }
        builder.groups.push(group);
    }
    arrange(root, own, builder);
    Ok(())
}

/// Puts the lists as they print. `own` is this program's record of them.
fn arrange(root: &Json<'_>, own: Option<&[Json<'_>]>, builder: &mut PuzzleBuilder) {
    let mut clues = builder.groups.iter().flat_map(|group| &group.clues);
    let are_in_squares = root.text_of("clueplacement").as_deref() == Some("blocks");
    if let Some(own) = own {
        for (record, group) in own.iter().zip(&mut builder.groups) {
            restore(record, group, &builder.grid);
        }
    } else if are_in_squares && clues.all(|clue| clue.label.is_none()) {
        let clues = builder
            .groups
            .drain(..)
            .flat_map(|group| group.clues)
            .collect();
        list_arrow_clues(builder, clues);
    } else {
        // JSON objects have no order, and many writers show it.
        builder.groups.sort_by_key(place_in_order);
    }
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

fn entries<'a>(key: &str, list: &'a Json<'a>, builder: &mut PuzzleBuilder) -> Vec<IpuzClue<'a>> {
    let by_number = list.fields().iter().filter_map(|(number, clue)| {
        let numbers = vec![Cow::Borrowed(&**number)];
        Some(IpuzClue {
            numbers,
            ..IpuzClue::of(clue)?
        })
    });
    let entries: Vec<_> = list
        .items()
        .iter()
        .filter_map(IpuzClue::of)
        .chain(by_number)
        .collect();
    if list.text().is_some() || entries.len() < list.items().len() + list.fields().len() {
        builder.warn_once(format!("{} holds something that is no clue", excerpt(key)));
    }
    entries
}

fn clue(entry: &IpuzClue<'_>, hides_lengths: bool, builder: &mut PuzzleBuilder) -> Result<Clue> {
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
            .map(|word| Origin::USUAL.squares(word.items(), grid));
        let clue = index
            .parse()
            .ok()
            .and_then(|index: usize| group.clues.get_mut(index));
        if let (Some(clue), Some(words)) = (clue, words.collect()) {
            clue.words = words;
        }
    }
}
