//! Rows from JSON: an array of words, rows or records, or an object of words.

use serde_json::Value;

use super::{Contents, ListRow, SavedWorksheet};
use crate::error::Result;

/// Parsed JSON takes up to 36 times its text.
const MOST_BYTES: usize = 12 << 20;
const MOST_COLUMNS: usize = 64;

/// `None` if the text is not JSON.
pub(super) fn read(text: &str) -> Result<Option<Contents>> {
    if SavedWorksheet::is_one(text.as_bytes()) {
        let saved = SavedWorksheet::read(text.as_bytes())?;
        let cells = saved
            .words
            .iter()
            .map(|row| vec![row.word.clone(), row.clue.clone()]);
        let contents = contents(cells, vec!["word".into(), "clue".into()]);
        return Ok(Some(Contents {
            saved: Some(saved),
            ..contents
        }));
    }
    let may_be_json = text.trim_start().starts_with(['[', '{']) && text.len() <= MOST_BYTES;
    Ok(may_be_json
        .then(|| serde_json::from_str(text).ok())
        .flatten()
        .map(|value| table(&value)))
}

fn table(value: &Value) -> Contents {
    let items: Vec<(Option<&String>, &Value)> = match value {
        Value::Object(members) => {
            // The list may be one member among a few that describe it.
            let mut lists = members.values().filter(|member| member.is_array());
            if let (Some(list), None) = (lists.next(), lists.next()) {
                return table(list);
            }
            members
                .iter()
                .map(|(key, item)| (Some(key), item))
                .collect()
        }
        _ => value
            .as_array()
            .into_iter()
            .flatten()
            .map(|item| (None, item))
            .collect(),
    };
    let first = items.first().and_then(|(_, item)| item.as_object());
    let keys = Vec::from_iter(
        first
            .into_iter()
            .flat_map(|record| record.keys())
            .take(MOST_COLUMNS),
    );
    let cells = |&(key, item): &(Option<&String>, &Value)| {
        let others: Vec<String> = match item {
            Value::Object(_) => keys.iter().map(|key| cell(&item[key])).collect(),
            Value::Array(cells) => cells.iter().map(cell).collect(),
            _ => vec![cell(item)],
        };
        key.cloned().into_iter().chain(others).collect()
    };
    let key_name = (value.is_object() && first.is_some()).then(String::new);
    let names = key_name.into_iter().chain(keys.iter().copied().cloned());
    contents(items.iter().map(cells), names.collect())
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(values) => values.first().map(cell).unwrap_or_default(),
        _ => String::new(),
    }
}

fn contents(rows: impl Iterator<Item = Vec<String>>, names: Vec<String>) -> Contents {
    let row = |(line, cells): (usize, Vec<String>)| {
        ListRow::new(line, cells.into_iter().map(Into::into).collect())
    };
    Contents {
        rows: (1..).zip(rows).filter_map(row).collect(),
        names,
        ..Contents::default()
    }
}
