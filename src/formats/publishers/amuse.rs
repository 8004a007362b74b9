//! Amuse Labs: a `box` of columns, `cellInfos` for their looks, and `placedWords`.

use std::collections::HashSet;

use super::fields;
use crate::error::{Error, Result, excerpt};
use crate::formats::budget::Budget;
use crate::formats::finish::{add_note, finish};
use crate::formats::tree::Json;
use crate::formats::{decoration, html};
use crate::limits;
use crate::puzzle::{
    Clue, Direction, Grid, Position, Puzzle, PuzzleBuilder, Side, Square, TextField, clean_label,
};

const TEXTS: [(&str, TextField); 4] = [
    ("title", TextField::Title),
    ("author", TextField::Author),
    ("copyright", TextField::Copyright),
    ("description", TextField::Notes),
];
const WALLS: [(&str, Side); 4] = [
    ("topWall", Side::Top),
    ("rightWall", Side::Right),
    ("bottomWall", Side::Bottom),
    ("leftWall", Side::Left),
];
const OTHER_KINDS: [&str; 4] = ["SUDOKU", "SEARCH", "WORDROW", "QUIZ"];

pub fn read(root: &Json<'_>) -> Result<Puzzle> {
    let root = fields::holder(root, "placedWords")?;
    let kind = root.text_of("puzzleType").unwrap_or_default();
    if OTHER_KINDS.iter().any(|other| kind.contains(other)) {
        return Err(Error::input(format!(
            "a puzzle of the kind {} is not a crossword",
            excerpt(&kind)
        )));
    }
    check_placed(root)?;
    let mut builder = read_grid(root)?;
    read_looks(root, &mut builder);
    fields::read_texts(root, &TEXTS, &mut builder)?;
    if builder.details.notes.is_empty() {
        let help = fields::text(root, "help", &mut builder)?;
        add_note(&mut builder, &help);
    }
    fields::set_day(root.get("publishTime"), &mut builder);
    if root.has("endMessage") {
        builder.details.leave_out("the message shown after solving");
    }
    read_clues(root, &mut builder)?;
    hide_squares(root, &mut builder);
    finish(builder)
}

/// Refuses the kinds whose answers wind through the grid by rules that the file doesn't state.
fn check_placed(root: &Json<'_>) -> Result<()> {
    for word in root
        .items_of("placedWords")
        .iter()
        .filter(|word| word.items_of("boxesForWord").is_empty())
    {
        let section = word
            .text_of("clueSection")
            .unwrap_or_default()
            .to_lowercase();
        let kind = match () {
            () if section.contains("bloom") => "a rows garden",
            () if section.starts_with("band") => "a marching bands puzzle",
            () => continue,
        };
        return Err(Error::input(format!(
            "this is {kind}, and its file doesn't say where the answers go"
        ))
        .with_hint("export it as .jpz or .ipuz"));
    }
    let words = root.items_of("placedWords");
    match !words.is_empty()
        && words
            .iter()
            .all(|word| word.get("x").is_none() && word.items_of("boxesForWord").is_empty())
    {
        true => Err(Error::input(
            "this is a variety puzzle whose file doesn't say where the answers go",
        )),
        false => Ok(()),
    }
}

/// Makes a block of each square that shows its letter only once the puzzle is solved. No word has it.
fn hide_squares(root: &Json<'_>, builder: &mut PuzzleBuilder) {
    let clues = builder.groups.iter().flat_map(|group| &group.clues);
    let clued: HashSet<Position> = clues.flat_map(Clue::squares).collect();
    let words = root.items_of("boxToPlacedWordsIdxs");
    let is_invisible = |info: &&Json<'_>| {
        info.has("bgColor") && info.text_of("bgColor") == info.text_of("fgColor")
    };
    let invisible = root.items_of("cellInfos").iter().filter(is_invisible);
    let invisible: HashSet<Position> = invisible
        .filter_map(|info| position(info.get("x"), info.get("y"), &builder.grid))
        .collect();
    for at in builder.grid.positions() {
        let is_hidden = !words.is_empty() && matches!(item(words, at), None | Some(Json::Null))
            || invisible.contains(&at);
        if is_hidden
            && builder.grid.is_light(at)
            && builder.grid[at].given.is_none()
            && !clued.contains(&at)
        {
            builder.grid[at] = Square::block();
            builder
                .details
                .leave_out("the letters that appear after solving");
        }
    }
}

/// A square's item in one of the lists of columns.
fn item<'j, 'a>(columns: &'j [Json<'a>], (row, col): Position) -> Option<&'j Json<'a>> {
    columns.get(col)?.items().get(row)
}

fn position(x: Option<&Json<'_>>, y: Option<&Json<'_>>, grid: &Grid) -> Option<Position> {
    let at = (y?.index()?, x?.index()?);
    grid.get(at).map(|_| at)
}

fn read_grid(root: &Json<'_>) -> Result<PuzzleBuilder> {
    let [answers, numbers, givens] =
        ["box", "clueNums", "preRevealIdxs"].map(|key| root.items_of(key));
    let heights = || answers.iter().map(|column| column.items().len());
    let mut builder = PuzzleBuilder::new(heights().max().unwrap_or(0), answers.len())?;
    if heights().min() != heights().max() {
        builder.warn("some columns are short of squares, and end in blocks");
    }
    for at in builder.grid.positions() {
        let Some(answer) = item(answers, at)
            .and_then(Json::text)
            .filter(|answer| answer != "\0")
        else {
            builder.grid[at] = Square::block();
            continue;
        };
        let mut square = fields::light(&answer)?;
        let number = item(numbers, at)
            .and_then(Json::text)
            .filter(|number| number != "0");
        square.label = number.and_then(|number| clean_label(&number));
        if matches!(item(givens, at), Some(Json::Bool(true))) {
            // An asterisk stands for a square that is shown empty.
            square.answer.take_if(|answer| answer == "*");
            square.given.clone_from(&square.answer);
        }
        builder.grid[at] = square;
    }
    Ok(builder)
}

fn read_looks(root: &Json<'_>, builder: &mut PuzzleBuilder) {
    for pair in root
        .items_of("backgroundShapeBoxes")
        .iter()
        .map(Json::items)
    {
        if let Some(at) = position(pair.first(), pair.get(1), &builder.grid) {
            builder.grid[at].circled = builder.grid.is_light(at);
        }
    }
    for info in root.items_of("cellInfos") {
        let Some(at) = position(info.get("x"), info.get("y"), &builder.grid) else {
            builder.warn_once("a style is given for a square that is not in the grid");
            continue;
        };
        let [color, text_color] =
            ["bgColor", "fgColor"].map(|key| decoration::color(&info.text_of(key)?, builder));
        let square = &mut builder.grid[at];
        if info.has("isVoid") {
            *square = Square::void();
        } else {
            square.circled |= info.has("isCircled") && square.is_light();
            (square.color, square.text_color) = (color, text_color.filter(|_| text_color != color));
        }
        for (_, side) in WALLS.into_iter().filter(|(key, _)| info.has(key)) {
            builder.grid.add_bar(at, side);
        }
    }
    for image in root.items_of("imagesInGrid") {
        let [start, end] = [["startX", "startY"], ["endX", "endY"]]
            .map(|[x, y]| position(image.get(x), image.get(y), &builder.grid));
        match start.filter(|_| start == end) {
            Some(at) => {
                builder.grid[at].picture = decoration::picture_from_base64(
                    &image.text_of("image").unwrap_or_default(),
                    builder,
                )
            }
            None => builder.warn_once("a picture that covers several squares can't be drawn"),
        }
    }
}

fn read_clues(root: &Json<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    let words = root.items_of("placedWords");
    limits::check_clue_count(words.len())?;
    let has_numbers = builder.grid.labels().any(|label| label.is_some());
    let shows_lengths = root.has("wordLengthsEnabled");
    let mut budget = Budget::new();
    for direction in Direction::BOTH {
        builder.group(direction.name());
    }
    for word in words {
        let direction = if word.has("acrossNotDown") {
            Direction::Across
        } else {
            Direction::Down
        };
        let mut clue = clue(word, shows_lengths, builder)?;
        // The file lists a word that has no clue too.
        if clue.label.is_none() && clue.text.is_empty() {
            continue;
        }
        let squares = squares(word, direction, &builder.grid);
        if squares.is_none() {
            builder.warn_once("a clue lists squares that are not in the grid");
        }
        clue = clue.with_word(squares.unwrap_or_default());
        budget.spend_squares(clue.squares().count())?;
        if let Some(start) = clue.squares().next().filter(|_| !has_numbers) {
            builder.grid[start].label.clone_from(&clue.label);
        }
        let section = word
            .text_of("clueSection")
            .filter(|name| !name.is_empty() && Direction::from_word(name).is_none());
        builder
            .group(section.as_deref().unwrap_or(direction.name()))
            .clues
            .push(clue);
    }
    // With lists of its own, such as Rows and Bands, the grid's other words are no entries.
    if builder.groups.len() > Direction::BOTH.len() {
        builder.groups.retain(|group| !group.clues.is_empty());
    }
    for group in builder
        .groups
        .iter_mut()
        .filter(|group| group.direction.is_some())
    {
        group.clues.sort_by_key(|clue| {
            clue.label()
                .and_then(|label| label.parse::<usize>().ok())
                .unwrap_or(usize::MAX)
        });
    }
    Ok(())
}

fn clue(word: &Json<'_>, shows_lengths: bool, builder: &mut PuzzleBuilder) -> Result<Clue> {
    let source = word.get("clue").unwrap_or(&Json::Null);
    let text = |key| source.text_of(key).unwrap_or_default();
    let label = word.text_of("clueNum").filter(|number| number != "0");
    let mut clue = fields::clue(&label.unwrap_or_default(), &text("clue"), builder)?;
    clue.explanation = html::read_unprinted(&text("refText"))?;
    if shows_lengths {
        let lengths: Vec<_> = word
            .items_of("wordLens")
            .iter()
            .filter_map(Json::text)
            .collect();
        clue.enumeration = clean_label(&lengths.join(","));
    }
    if source.has("mediaUrls") || source.has("imageUrl") {
        builder.warn_once(html::PICTURE_IN_TEXT);
    }
    Ok(clue)
}

fn squares(word: &Json<'_>, direction: Direction, grid: &Grid) -> Option<Vec<Position>> {
    let place = |object: &Json<'_>| position(object.get("x"), object.get("y"), grid);
    let mut squares = match word.items_of("boxesForWord") {
        [] => grid.line(
            place(word)?,
            direction,
            word.get("nBoxes").and_then(Json::index).unwrap_or(0),
        )?,
        listed => listed.iter().map(place).collect::<Option<_>>()?,
    };
    squares.retain(|&at| grid.is_light(at));
    Some(squares)
}
