//! The lists under `clues`, as the file has them.

use std::borrow::Cow;

use crate::error::excerpt;
use crate::formats::tree::Json;
use crate::puzzle::{ClueGroup, Direction, PuzzleBuilder, label_parts};

/// A clue in any of its three forms.
pub struct IpuzClue<'a> {
    pub numbers: Vec<Cow<'a, str>>,
    pub text: Cow<'a, str>,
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
        let mut parts: Vec<_> = own.chain(continued).collect();
        // A label such as `3, 1d` may be all that says which way a part runs.
        let label = self.fields.text_of("label").unwrap_or_default();
        for ((number, direction), (labelled, stated)) in parts.iter_mut().zip(label_parts(&label)) {
            *direction = direction.or(stated.filter(|_| number == labelled));
        }
        parts
    }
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

pub fn entries<'a>(
    key: &str,
    list: &'a Json<'a>,
    builder: &mut PuzzleBuilder,
) -> Vec<IpuzClue<'a>> {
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
