//! The fields that Gridpress has no use for, which are carried from one ipuz file to the next.

use serde_json::{Map, Value};

use crate::formats::tree::Json;
use crate::puzzle::{Details, OtherFields};

/// The specification's fields that don't bear on solving, each with what another format loses.
const UNUSED: [(&str, &str); 12] = [
    ("answer", "the final answer"),
    ("answers", "the final answer"),
    ("misses", "the hints for wrong answers"),
    ("explanation", "the message shown after solving"),
    ("annotation", "the annotation"),
    ("publication", "the name of the publication"),
    ("difficulty", "the difficulty"),
    ("url", "the web address"),
    ("uniqueid", ""),
    ("origin", ""),
    ("charset", ""),
    ("clueplacement", ""),
];

pub fn read(root: &Json<'_>, details: &mut Details) {
    // A program marks as volatile those of its own fields that an edit would make wrong.
    let is_volatile = |key: &str| {
        root.get("volatile")
            .and_then(|all| all.text_of(key))
            .is_some_and(|by| !by.is_empty())
    };
    let mut fields = Map::new();
    for (key, value) in root.fields() {
        let name = UNUSED
            .iter()
            .find(|(known, _)| known == key)
            .map(|(_, name)| *name);
        let is_extension = key.contains(':') && !key.starts_with("gridpress:") && !is_volatile(key);
        if name.is_some() || is_extension {
            fields.insert(key.to_string(), to_value(value));
        }
    }
    for (_, name) in UNUSED
        .iter()
        .filter(|(key, name)| root.has(key) && !name.is_empty())
    {
        details.leave_out(name);
    }
    details.other_fields = OtherFields(fields.into());
}

pub fn write(details: &Details, root: &mut Map<String, Value>) {
    for (key, value) in details.other_fields.0.iter() {
        root.entry(key).or_insert_with(|| value.clone());
    }
}

/// Whether ipuz keeps what another format would leave out under this name.
pub fn keeps(details: &Details, left_out: &str) -> bool {
    UNUSED
        .iter()
        .any(|(key, name)| *name == left_out && details.other_fields.0.contains_key(*key))
}

fn to_value(json: &Json<'_>) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(is_true) => (*is_true).into(),
        &Json::Number(number) if number == (number as i64) as f64 => (number as i64).into(),
        Json::Number(number) => (*number).into(),
        Json::Text(text) => text.as_ref().into(),
        Json::List(items) => items.iter().map(to_value).collect(),
        Json::Object(fields) => fields
            .iter()
            .map(|(key, value)| (key.to_string(), to_value(value)))
            .collect(),
    }
}
