//! The settings that the editor XWordGiver writes among the notes. Some give letters away.

use crate::puzzle::{Corner, Grid, Position};

/// The lines that are a note. `MARK2. (1, 3): W` puts a letter of the solution word in the grid.
pub fn take_settings<'a>(mut lines: Vec<&'a str>, grid: &mut Grid) -> Vec<&'a str> {
    lines.retain(|line| {
        let marked = mark(line);
        if let Some((number, at)) = marked.filter(|&(_, at)| {
            grid.get(at)
                .is_some_and(|square| square.is_light() && square.marks.is_empty())
        }) {
            grid[at].circled = true;
            grid[at]
                .marks
                .push((Corner::BottomRight, number.to_string()));
        }
        let is_setting = |(key, value): (&str, &str)| match key.strip_prefix("NUMCRO-") {
            Some(number) => number.parse::<u32>().is_ok(),
            None => ["ViewMode", "Policy"].contains(&key) && value.trim().parse::<i64>().is_ok(),
        };
        marked.is_none() && !line.split_once(':').is_some_and(is_setting)
    });
    lines
}

/// A mark's number and square. The file has the column first, and counts from 1.
fn mark(line: &str) -> Option<(usize, Position)> {
    let (number, rest) = line.strip_prefix("MARK")?.split_once(". (")?;
    let (col, row) = rest.split_once(')')?.0.split_once(',')?;
    let index = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1);
    Some((number.parse().ok()?, (index(row)?, index(col)?)))
}
