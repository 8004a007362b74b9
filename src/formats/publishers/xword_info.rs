//! XWord Info: a flat `grid`, and clues such as `"17. Text"`.

use super::fields;
use crate::choices::Numbering;
use crate::error::Result;
use crate::formats::decoration::SHADE;
use crate::formats::finish::{finish, set_date, sign_copyright};
use crate::formats::tree::Json;
use crate::limits;
use crate::puzzle::{Direction, Labels, Puzzle, PuzzleBuilder, Side, Square, TextField, number};

const TEXTS: [(&str, TextField); 6] = [
    ("title", TextField::Title),
    ("author", TextField::Author),
    ("editor", TextField::Editor),
    ("publisher", TextField::Publisher),
    ("copyright", TextField::Copyright),
    ("notepad", TextField::Notes),
];

pub fn read(root: &Json<'_>) -> Result<Puzzle> {
    let root = fields::holder(root, "grid")?;
    let mut builder = read_grid(root)?;
    fields::read_texts(root, &TEXTS, &mut builder)?;
    builder.details.copyright = sign_copyright(builder.details.copyright);
    set_date(&mut builder, &root.text_of("date").unwrap_or_default());
    builder.details.diagramless = root
        .text_of("type")
        .is_some_and(|kind| kind.eq_ignore_ascii_case("diagramless"));
    if root.has("jnotes") {
        builder.details.leave_out("the message shown after solving");
    }
    read_clues(root, &mut builder)?;
    finish(builder)
}

fn read_grid(root: &Json<'_>) -> Result<PuzzleBuilder> {
    let mut builder = fields::sized(root.get("size"), ["rows", "cols"])?;
    let answers = root.items_of("grid");
    fields::check_fills(answers, &builder)?;
    let lists = ["gridnums", "circles", "rbars", "bbars"].map(|key| root.items_of(key));
    let shades_circles = root.has("shadecircles");
    for (index, (at, answer)) in builder.grid.positions().zip(answers).enumerate() {
        let [number, circle, right, bottom] =
            lists.map(|list| list.get(index).and_then(Json::index).unwrap_or(0));
        let mut square = match &*answer.text().unwrap_or_default() {
            "." => Square::block(),
            answer => fields::light(answer)?,
        };
        if square.is_light() {
            square.label = (number > 0).then(|| number.to_string());
            square.circled = circle == 1 && !shades_circles;
            square.color = (circle > 0 && !square.circled).then_some(SHADE);
        }
        builder.grid[at] = square;
        for (_, side) in [(right, Side::Right), (bottom, Side::Bottom)]
            .into_iter()
            .filter(|(bar, _)| *bar > 0)
        {
            builder.grid.add_bar(at, side);
        }
    }
    if lists
        .iter()
        .any(|list| !list.is_empty() && list.len() != answers.len())
    {
        builder
            .warn("the numbers, circles or bars are not listed for every square, and may be wrong");
    }
    if builder.grid.labels().all(|label| label.is_none()) {
        number(&mut builder.grid, &[], Numbering::Standard);
    }
    Ok(builder)
}

fn read_clues(root: &Json<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    let lists = ["across", "down"].map(|key| {
        root.get("clues")
            .map_or(&[][..], |clues| clues.items_of(key))
    });
    limits::check_clue_count(lists.iter().map(|list| list.len()).sum())?;
    // In a "uniclue" puzzle one clue serves both words of a number.
    let is_one_list = root.has("uniclue") && lists.iter().any(|list| list.is_empty());
    let grid = builder.grid.clone();
    let labels = Labels::of(&grid);
    for (direction, list) in Direction::BOTH.into_iter().zip(lists) {
        for line in list.iter().filter_map(Json::text) {
            let numbered = line
                .split_once('.')
                .filter(|(number, _)| number.trim().parse::<usize>().is_ok());
            let (number, text) = numbered.unwrap_or(("", &line));
            let mut clue = fields::clue(number, text, builder)?;
            if is_one_list {
                clue.words = Direction::BOTH
                    .iter()
                    .filter_map(|&way| labels.word(number.trim(), way))
                    .collect();
            }
            builder
                .group(if is_one_list {
                    "Clues"
                } else {
                    direction.name()
                })
                .clues
                .push(clue);
        }
    }
    if lists.iter().all(|list| list.is_empty()) {
        builder.warn("there are no clues");
    }
    Ok(())
}
