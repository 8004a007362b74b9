//! Reading an acrostic's `.apz`: XML whose elements hold the quotation, and lines of answers,
//! clues and square numbers.

use unicode_segmentation::UnicodeSegmentation;

use super::{letter_label, letters};
use crate::error::{Error, Result, counted, excerpt};
use crate::formats::budget::{check_size, cut_short};
use crate::formats::html;
use crate::limits;
use crate::puzzle::{Clue, Corner, Grid, Position, Puzzle, PuzzleBuilder, Square, StyledText};

/// The width of the quotation's grid, where the file suggests none.
const USUAL_WIDTH: usize = 27;
/// Twenty times the usual number. Labels grow longer with each alphabet.
const MOST_ANSWERS: usize = 520;

pub fn is_apz(text: &str) -> bool {
    let holds = |mark| text.contains(mark);
    text.trim_start().starts_with('<')
        && holds("<puzzle")
        && (holds("<apzversion") || holds("<gridkey") || holds("<answers>"))
}

/// The markup inside an element. The format is flat, and its clues are not always well formed.
fn field(text: &str, name: &str) -> Result<String> {
    let Some((_, rest)) = text.split_once(&format!("<{name}>")) else {
        return Ok(String::new());
    };
    let inside = rest.split_once(&format!("</{name}>"));
    let (content, _) = inside.ok_or_else(|| cut_short(&format!("<{name}>")))?;
    Ok(content.replace("<![CDATA[", "").replace("]]>", ""))
}

fn lines(text: &str, name: &str) -> Result<Vec<String>> {
    let content = field(text, name)?;
    let lines = crate::files::lines(&content).map(|(_, line)| line.trim());
    let lines = lines.filter(|line| !line.is_empty()).take(MOST_ANSWERS + 1);
    let lines: Vec<String> = lines.map(str::to_owned).collect();
    match lines.len() {
        0..=MOST_ANSWERS => Ok(lines),
        _ => Err(Error::input(format!(
            "<{name}> has more lines than the limit of {MOST_ANSWERS}"
        ))),
    }
}

fn without_comments(text: &str) -> String {
    let mut parts = text.split("<!--");
    let first = parts.next();
    let after = parts.map(|part| part.split_once("-->").map_or("", |(_, after)| after));
    first.into_iter().chain(after).collect()
}

pub fn read(text: &str) -> Result<Puzzle> {
    let text = &without_comments(text);
    if !text.contains("</puzzle") {
        return Err(cut_short("<puzzle>"));
    }
    let mut builder = PuzzleBuilder::from_grid(grid(text)?);
    let squares = builder
        .grid
        .iter()
        .filter(|(_, square)| square.label.is_some());
    let squares: Vec<Position> = squares.map(|(at, _)| at).collect();
    let (answers, clues) = (lines(text, "answers")?, lines(text, "clues")?);
    let keys = keys(text, &answers, &builder.grid, &squares)?;
    if clues.len() != keys.len() {
        let (clues, answers) = (counted(clues.len(), "clue"), counted(keys.len(), "answer"));
        return Err(Error::input(format!("it has {clues} for {answers}"))
            .with_hint("give each on a line of its own"));
    }
    for (index, (key, clue)) in keys.into_iter().zip(&clues).enumerate() {
        let label = letter_label(index);
        let answer = answers
            .get(index)
            .map(|answer| letters(&html::unescape(answer)).concat());
        let spelt = builder.grid.spell(&key).unwrap_or_default();
        if let Some(answer) = answer.filter(|answer| *answer != spelt) {
            let (answer, spelt) = (excerpt(&answer), excerpt(&spelt));
            builder.warn_once(format!(
                "answer {label} is {answer}, but its squares spell {spelt}"
            ));
        }
        key.iter()
            .for_each(|&at| builder.grid[at].marks = vec![(Corner::TopRight, label.clone())]);
        let mut clue = Clue::styled(
            &label,
            html::read(clue, "the clue", limits::CLUE_CHARS, &mut builder)?,
        );
        clue.words.push(key);
        builder.group("Clues").clues.push(clue);
    }
    read_details(text, &mut builder)?;
    builder.build_as_given()
}

/// The quotation in rows, with a block for each space and its punctuation filled in.
fn grid(text: &str) -> Result<Grid> {
    let solution = field(text, "solution")?;
    check_size("<solution>", solution.len(), limits::NOTE_CHARS)?;
    let solution = html::unescape(&solution)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let mut numbers = 1..;
    let square = |letter: &str| match letter {
        " " => Square::block(),
        _ if letters(letter).is_empty() => Square::light(letter).with_given(letter),
        _ => Square::light(letter).with_label(&numbers.next().unwrap_or(0_usize).to_string()),
    };
    let mut squares: Vec<Square> = solution.graphemes(true).map(square).collect();
    if squares.is_empty() {
        return Err(Error::input("there is no quotation in <solution>"));
    }
    let suggested = field(text, "suggestedwidth")?.trim().parse().ok();
    let width = suggested
        .filter(|&width| width > 0)
        .unwrap_or(USUAL_WIDTH)
        .min(squares.len());
    squares.resize(squares.len().next_multiple_of(width), Square::void());
    Grid::from_rows(squares.chunks(width).map(<[Square]>::to_vec).collect())
}

/// The squares of each answer. No square may be used twice.
fn keys(
    text: &str,
    answers: &[String],
    grid: &Grid,
    squares: &[Position],
) -> Result<Vec<Vec<Position>>> {
    let lines = lines(text, "gridkey")?;
    if lines.is_empty() {
        return dealt(answers, grid, squares);
    }
    let mut free: Vec<Option<Position>> = squares.iter().copied().map(Some).collect();
    let mut take = |number: &str| {
        let index = number.parse::<usize>().ok().and_then(|n| n.checked_sub(1));
        index
            .and_then(|index| free.get_mut(index)?.take())
            .ok_or_else(|| {
                Error::input(format!(
                    "<gridkey> has {}, which is used twice or is not from 1 to {}",
                    excerpt(number),
                    squares.len()
                ))
            })
    };
    let numbers = |line: &String| {
        line.replace(',', " ")
            .split_whitespace()
            .map(&mut take)
            .collect()
    };
    lines.iter().map(numbers).collect()
}

/// For a file with no key, deals each letter of the answers a square that holds it.
fn dealt(answers: &[String], grid: &Grid, squares: &[Position]) -> Result<Vec<Vec<Position>>> {
    let mut free = squares.to_vec();
    // Each search starts far from the last, so that an answer is spread over the quotation.
    let mut from = 0;
    let mut take = |letter: String| {
        from = (from + free.len() * 5 / 8 + 1) % free.len().max(1);
        let found = (from..free.len())
            .chain(0..from)
            .find(|&index| grid[free[index]].answer() == Some(&letter));
        found.map(|index| free.remove(index)).ok_or_else(|| {
            Error::input(format!(
                "the answers use the letter {letter} more often than the quotation does"
            ))
        })
    };
    let key = |answer: &String| {
        check_size("an answer", answer.len(), limits::CLUE_CHARS)?;
        letters(&html::unescape(answer))
            .into_iter()
            .map(&mut take)
            .collect()
    };
    answers.iter().map(key).collect()
}

fn read_details(text: &str, builder: &mut PuzzleBuilder) -> Result<()> {
    let read = |name: &str, builder: &mut PuzzleBuilder| -> Result<StyledText> {
        html::read(
            &field(text, name)?,
            &format!("<{name}>"),
            limits::NOTE_CHARS,
            builder,
        )
    };
    builder.details.title = read("title", builder)?;
    builder.details.author = read("creator", builder)?;
    builder.details.copyright = read("copyright", builder)?;
    builder.details.notes = read("description", builder)?;
    let (mut quotation, source) = (read("quote", builder)?, read("source", builder)?);
    if !source.is_empty() {
        quotation.append(&"\n— ".into());
        quotation.append(&source);
    }
    builder.details.quotation = quotation.trimmed();
    Ok(())
}
