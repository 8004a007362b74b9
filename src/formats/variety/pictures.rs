//! A picture in a clue's markup.

use std::borrow::Cow;

use crate::formats::decoration::{data_address, picture_at};
use crate::puzzle::{Clue, Picture, PuzzleBuilder};

/// Takes out the first `<img>` that holds its own picture, before the limits on text apply.
pub fn take_picture<'a>(
    markup: &'a str,
    builder: &mut PuzzleBuilder,
) -> (Cow<'a, str>, Option<Picture>) {
    let lower = markup.to_ascii_lowercase();
    let found = lower.match_indices("<img").take(16).find_map(|(start, _)| {
        let end = start + lower[start..].find('>')? + 1;
        let address = start + lower[start..end].find("data:")?;
        let length = lower[address..end].find(['"', '\'', '>'])?;
        Some((start..end, &markup[address..address + length]))
    });
    match found {
        Some((tag, address)) => (
            [&markup[..tag.start], &markup[tag.end..]].concat().into(),
            picture_at(address, builder),
        ),
        None => (markup.into(), None),
    }
}

/// The tag for a clue's picture, or nothing.
pub fn picture_tag(clue: &Clue) -> String {
    let tag = |picture| format!("<img src=\"{}\"/>", data_address(picture));
    clue.picture.as_ref().map(tag).unwrap_or_default()
}
