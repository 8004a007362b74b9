//! The lists of clues, each clue with the squares that it fills.

use std::collections::{HashMap, HashSet};

use super::clue_line::{self, ExolveClue, ExolveLabel, split_brackets};
use super::lights::{LightAxis, Lights};
use super::sections::{ExolveSection, ExolveSections};
use crate::error::{Error, Result, Warning, excerpt};
use crate::formats::budget::{Budget, check_markup_size};
use crate::formats::finish::enumeration;
use crate::formats::html;
use crate::limits;
use crate::puzzle::{Clue, ClueGroup, Corner, Direction, Position, PuzzleBuilder, clean_label};

/// Each section of clues, with the axis of its words and its usual heading.
pub const CLUE_SECTIONS: [(&str, Option<LightAxis>, &str); 6] = [
    ("across", Some(LightAxis::Row), "Across"),
    ("down", Some(LightAxis::Column), "Down"),
    ("nodir", None, "Clues"),
    ("3d-across", Some(LightAxis::Row), "Across"),
    ("3d-away", Some(LightAxis::Column), "Away"),
    ("3d-down", Some(LightAxis::Layers), "Down"),
];

/// The letters that a blank has room for when the answer's length is unknown.
const USUAL_BLANK: usize = 7;

struct ExolveList<'a> {
    heading: &'a str,
    axis: Option<LightAxis>,
    clues: Vec<(usize, ExolveClue<'a>)>,
}

/// Adds the clues, and says whether the setter struck any out.
pub fn read(
    sections: &ExolveSections<'_>,
    lights: &Lights,
    builder: &mut PuzzleBuilder,
) -> Result<bool> {
    let mut lists = lists(sections, lights)?;
    let is_struck_out = |(_, clue): &mut (usize, ExolveClue<'_>)| clue.rest == "*";
    let struck_out: usize = (lists.iter_mut())
        .map(|list| list.clues.extract_if(.., is_struck_out).count())
        .sum();
    let mut placer = CluePlacer {
        lights,
        placed: HashMap::new(),
        answered: answered(&lists),
        slot: extraction_slot(sections),
        budget: Budget::new(),
    };
    placer.label_squares(&lists, builder);
    for list in &lists {
        let heading = html::read(list.heading, "a heading", limits::CLUE_CHARS, builder)?;
        let mut group = ClueGroup::new(heading.as_str());
        let mut is_placed = false;
        for (line, source) in &list.clues {
            let place = |error: Error| error.at_line(*line);
            let words = placer.words(source, list.axis).map_err(place)?;
            is_placed |= !words.is_empty();
            let clue = placer
                .clue((*line, source), list.axis, words, builder)
                .map_err(place)?;
            group.clues.push(Clue {
                line: Some(*line),
                ..clue
            });
        }
        // The labels of a jigsaw's clues lead nowhere.
        group.direction = match list.axis.filter(|_| is_placed && !lights.is_3d) {
            Some(LightAxis::Row) => Some(Direction::Across),
            Some(LightAxis::Column) => Some(Direction::Down),
            _ => None,
        };
        builder.groups.push(group);
    }
    Ok(struck_out > 0)
}

/// The letters that `add-extraction-slots` asks for room for, or 0.
fn extraction_slot(sections: &ExolveSections<'_>) -> usize {
    let mut options = sections
        .all("option")
        .flat_map(|section| section.value.split_whitespace());
    let asked = options.find_map(|option| option.strip_prefix("add-extraction-slots"));
    asked.map_or(0, |count| {
        count.trim_start_matches(':').parse().unwrap_or(1_u8).into()
    })
}

fn lists<'a>(sections: &ExolveSections<'a>, lights: &Lights) -> Result<Vec<ExolveList<'a>>> {
    let relabels = sections.all("relabel").flat_map(|section| &section.lines);
    let headings: HashMap<&str, &str> = relabels
        .filter_map(|(_, line)| line.split_once("-label:"))
        .collect();
    let (mut lists, mut count, mut budget) = (Vec::new(), 0, Budget::new());
    for ExolveSection {
        name, value, lines, ..
    } in &sections.0
    {
        let Some(&(_, axis, usual)) = CLUE_SECTIONS.iter().find(|(known, ..)| known == name) else {
            continue;
        };
        let heading = Some(value)
            .filter(|value| !value.is_empty())
            .or(headings.get(name))
            .unwrap_or(&usual);
        let mut list = ExolveList {
            heading,
            axis,
            clues: Vec::new(),
        };
        for &(line, text) in lines {
            check_markup_size("the clue", text, limits::CLUE_CHARS)
                .map_err(|error| error.at_line(line))?;
            let starts_with = |word: &str| {
                text.get(..word.len())
                    .is_some_and(|start| start.eq_ignore_ascii_case(word))
            };
            if let Some(heading) = text
                .strip_prefix("---")
                .map(|rest| rest.trim_matches(['-', ' ']))
            {
                if !heading.is_empty() {
                    lists.push(std::mem::replace(
                        &mut list,
                        ExolveList {
                            heading,
                            axis,
                            clues: Vec::new(),
                        },
                    ));
                }
            } else if starts_with("concise:") {
                // It shortens the clue above it, for a small screen.
            } else if starts_with("hint:") {
                let above = list.clues.last_mut().into_iter();
                above.for_each(|(_, clue)| clue.hints.push(&text["hint:".len()..]));
            } else {
                count += 1;
                limits::check_clue_count(count).map_err(|error| error.at_line(line))?;
                let clue = ExolveClue::parse(text, lights);
                budget.spend(size_of_val(&clue.labels[..]) + size_of_val(&clue.squares[..]))?;
                list.clues.push((line, clue));
            }
        }
        lists.push(list);
    }
    Ok(lists)
}

fn answered<'a>(lists: &[ExolveList<'a>]) -> HashSet<(&'a str, Option<LightAxis>)> {
    let clues = lists
        .iter()
        .flat_map(|list| list.clues.iter().map(|(_, clue)| (clue, list.axis)));
    let enumerated =
        clues.filter(|(clue, _)| !clue_line::cut(clue.rest, None).enumeration.is_empty());
    enumerated
        .filter_map(|(clue, axis)| Some((clue.labels.first()?.name, axis)))
        .collect()
}

struct CluePlacer<'a> {
    lights: &'a Lights,
    /// The words of the clues that name their own squares, by their labels.
    placed: HashMap<(&'a str, Option<LightAxis>), &'a [Position]>,
    /// The labels of the clues that have an answer of their own, and so are no part of another's.
    answered: HashSet<(&'a str, Option<LightAxis>)>,
    /// The letters that the space before each clue has room for.
    slot: usize,
    budget: Budget,
}

impl<'a> CluePlacer<'a> {
    /// The word that a clue's own squares give: all of them, or the one that starts at the first.
    fn stated_word(
        &self,
        clue: &'a ExolveClue<'a>,
        axis: Option<LightAxis>,
    ) -> Option<&'a [Position]> {
        match clue.squares[..] {
            [] => None,
            [_] if axis.is_none() && clue.rest.contains("(1)") => Some(&clue.squares),
            [start] => self.lights.starting(start, axis?),
            _ => Some(&clue.squares),
        }
    }

    /// Puts the label of each clue that names its squares in the first of them.
    fn label_squares(&mut self, lists: &'a [ExolveList<'a>], builder: &mut PuzzleBuilder) {
        let clues = || {
            lists
                .iter()
                .flat_map(|list| list.clues.iter().map(|(_, clue)| (clue, list.axis)))
        };
        let by_number = clues().filter(|(clue, _)| clue.squares.is_empty());
        let numbers = by_number
            .flat_map(|(clue, _)| &clue.labels)
            .filter(|label| label.is_number);
        let mut in_use: HashSet<&str> = numbers.map(|label| label.name).collect();
        for (clue, axis) in clues() {
            let (Some(label), Some(&start)) = (clue.labels.first(), clue.squares.first()) else {
                continue;
            };
            if let Some(word) = self.stated_word(clue, axis) {
                self.placed.insert((label.name, axis), word);
            }
            let square = &mut builder.grid[start];
            match square.label() {
                Some(other) if other != label.name && in_use.contains(other) => {
                    *square = square
                        .clone()
                        .with_corner_mark(Corner::TopRight, &html::unescape(label.name));
                }
                _ => square.label = clean_label(&html::unescape(label.name)),
            }
            in_use.insert(label.name);
        }
    }

    fn named_word(
        &self,
        label: ExolveLabel<'a>,
        axis: Option<LightAxis>,
    ) -> Option<&'a [Position]> {
        let axis = label.axis.or(axis);
        let numbered = || {
            self.lights
                .numbered(label.name, axis.filter(|_| label.is_number)?)
        };
        self.placed
            .get(&(label.name, axis))
            .copied()
            .or_else(numbered)
    }

    fn words(
        &mut self,
        clue: &'a ExolveClue<'a>,
        axis: Option<LightAxis>,
    ) -> Result<Vec<Vec<Position>>> {
        let first = self
            .stated_word(clue, axis)
            .or_else(|| self.named_word(*clue.labels.first()?, axis));
        let linked = clue.labels.iter().skip(1).map(|&label| {
            // Setters leave the direction out where only one word can be meant.
            let axes = [axis, Some(LightAxis::Row), Some(LightAxis::Column), None];
            let free = axes
                .into_iter()
                .filter(|&axis| !self.answered.contains(&(label.name, axis)));
            free.chain(axes)
                .find_map(|axis| self.named_word(label, axis))
        });
        let parts: Option<Vec<&[Position]>> = [first].into_iter().chain(linked).collect();
        let mut words: Vec<Vec<Position>> = Vec::new();
        for part in parts.unwrap_or_default() {
            self.budget.spend_squares(part.len())?;
            // A square in which one word ends and the next starts counts once.
            let is_shared = words.last().is_some_and(|word| word.last() == part.first());
            words.push(part[usize::from(is_shared)..].to_vec());
        }
        if let [first, .., last] = &mut words[..]
            && last.len() > 1
            && first.first() == last.last()
        {
            last.pop();
        }
        Ok(words)
    }

    fn clue(
        &mut self,
        (line, source): (usize, &ExolveClue<'_>),
        axis: Option<LightAxis>,
        mut words: Vec<Vec<Position>>,
        builder: &mut PuzzleBuilder,
    ) -> Result<Clue> {
        let text = clue_line::without_definition_marks(source.rest);
        let length = Some(words.iter().map(Vec::len).sum()).filter(|&length| length > 0);
        let mut parts = clue_line::cut(&text, length);
        // With no enumeration, the answer in brackets is where the explanation starts.
        let answer = builder
            .grid
            .spell(&words.concat())
            .filter(|answer| !answer.is_empty());
        if let Some(start) = answer
            .and_then(|answer| parts.text.find(&format!("[{answer}]")))
            .filter(|_| parts.text.len() == text.len())
        {
            (parts.text, parts.after) = text.split_at(start);
        }
        if parts.is_doubtful {
            let (lengths, after) = (parts.enumeration, excerpt(parts.after));
            builder.add_warning(Warning::new(format!("({lengths}) is not the answer's length, but is taken to end the clue, so {after} is left off")).at_line(line));
        }
        // Underscores ask for a blank to write in, and brackets after them say what it shows.
        let mut after = parts.after.trim_start_matches(['_', ' ']);
        let has_blank = parts.after.starts_with('_');
        if has_blank {
            after = split_brackets(after).map_or(after, |(_, rest)| rest);
        }
        // A jigsaw's clue may say where its answer goes, for when it is revealed.
        if let Some((names, rest)) = split_brackets(after) {
            let mut revealed = Vec::new();
            for squares in names
                .split_whitespace()
                .map(|name| self.lights.squares(name))
            {
                self.budget
                    .spend_squares(squares.as_ref().map_or(1, Vec::len))?;
                revealed.push(squares);
            }
            if let Some(revealed) = revealed.into_iter().collect::<Option<Vec<_>>>() {
                after = rest.strip_prefix("[]").unwrap_or(rest);
                if words.is_empty() {
                    words = revealed;
                }
            }
        }
        // The first label's list says its direction already.
        let names = source
            .labels
            .iter()
            .enumerate()
            .map(|(index, label)| match label.way {
                way if index == 0
                    && label.axis == axis
                    && !["b", "u", "ba", "up", "to"].contains(&way) =>
                {
                    label.name.into()
                }
                way if way.len() > 2 => format!("{} {way}", label.name),
                way => [label.name, way].concat(),
            });
        let label = names.collect::<Vec<_>>().join(", ");
        let blank = if has_blank {
            length.unwrap_or(USUAL_BLANK)
        } else {
            0
        };
        if self.slot + blank > 0 {
            builder
                .details
                .leave_out("the spaces to write in beside the clues");
        }
        let text = html::read(parts.text, "the clue", limits::CLUE_CHARS, builder)?;
        Ok(Clue {
            words,
            enumeration: enumeration(parts.enumeration),
            explanation: html::read_unprinted(after)?,
            hints: (source
                .hints
                .iter()
                .map(|hint| html::read_unprinted(hint.trim())))
            .collect::<Result<_>>()?,
            ..Clue::styled(&html::unescape(&label), text).with_blanks(self.slot, blank)
        })
    }
}
