//! Cairo's SVG in fewer bytes. Its glyphs are most of a page to solve.

use std::fmt::Write;

use crate::document::{Document, inline_svg};
use crate::error::Result;

const NEEDLESS: [(&str, &str); 6] = [
    (" -", "-"),
    (" 0.", " ."),
    ("-0.", "-."),
    ("xlink:href", "href"),
    ("-glyph", "-"),
    (" style=\"stroke:none;\"", ""),
];

/// A page's SVG with its lengths to a hundredth of a point, and no needless characters.
pub(super) fn short_svg(document: &Document, page: usize, prefix: &str) -> Result<String> {
    let mut short = String::new();
    for line in inline_svg(document, page, prefix, "")?
        .lines()
        .map(str::trim)
    {
        let path = line
            .split_once(" d=\"")
            .and_then(|(before, rest)| Some((before, rest.split_once('"')?)));
        short += &match path {
            // A scale needs all its digits, and so does what it enlarges.
            _ if line.contains("matrix(") && !line.contains("matrix(1,0,0,1,") => line.into(),
            Some((before, (path, after))) => {
                format!("{} d=\"{}\"{}", cut(before), relative(path), cut(after))
            }
            None => cut(line),
        };
    }
    Ok((NEEDLESS.iter()).fold(short, |svg, (long, short)| svg.replace(long, short)))
}

/// Cuts every number to two decimal places.
fn cut(text: &str) -> String {
    let mut parts = text.split('.');
    let mut short = String::from_iter(parts.next());
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        short.extend([".", &part[..2.min(part.len() - rest.len())], rest]);
    }
    short
}

/// Steps are smaller than places and repeat more, so they pack better. Places are rounded first, so no
/// error builds up.
fn relative(path: &str) -> String {
    let (mut short, mut at, mut start) = (String::new(), [0.0; 2], [0.0; 2]);
    let mut words = path.split_whitespace().peekable();
    while let Some(command) = words.next() {
        let numbers = std::iter::from_fn(|| words.next_if(|word| word.parse::<f64>().is_ok()));
        let places = Vec::from_iter(
            numbers
                .flat_map(str::parse)
                .map(|n: f64| (100.0 * n).round()),
        );
        // Cairo follows each closed path with a move, which draws nothing at the end.
        if command == "M" && words.peek().is_none() {
            break;
        }
        short += &command.to_lowercase();
        for (index, place) in places.iter().enumerate() {
            let gap = if index > 0 { " " } else { "" };
            let _ = write!(short, "{gap}{}", (place - at[index % 2]) / 100.0);
        }
        at = places.last_chunk().copied().unwrap_or(start);
        if command == "M" {
            start = at;
        }
    }
    short
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_goes_on_from_the_start_of_the_part_that_it_closed() {
        let path = "M 1.004 2 L 3.5 2 C 4 2 4 3 3.5 3.126 Z M 10 10 L 10 12 Z M 10 10 ";
        assert_eq!(relative(path), "m1 2l2.5 0c0.5 0 0.5 1 0 1.13zm9 8l0 2z");
    }
}
