//! What there is to say about a finished book.

use std::collections::{HashMap, HashSet};

use super::booklet::sheet_for;
use super::margins::inches;
use super::plan::BookPlan;
use super::trim::page_range;
use crate::error::{Warning, counted};

impl BookPlan<'_> {
    /// The figures that a cover and a printer's form ask for.
    pub fn summary(&self) -> Vec<String> {
        let book = self.book;
        let (pages, paper) = (self.page_count(), book.options.paper());
        let puzzles = counted(book.entries.len(), "puzzle");
        let clues = self.clue_size().map(|size| format!("{size} pt clues and "));
        let (clues, gutter) = (clues.unwrap_or_default(), inches(self.gutter()));
        let mut lines = vec![format!(
            "{puzzles} on {pages} pages of {paper}, with {clues}a gutter of {gutter}"
        )];
        let bound = page_range(paper, book.paper_color);
        if book.booklet {
            let (sheets, sheet) = (counted(pages / 4, "sheet"), sheet_for(paper).portrait());
            lines.push(format!(
            "print at actual size on both sides of {sheets} of {sheet}, flipping on the short edge"
        ));
        } else if !bound.contains(&pages) {
            let (least, most) = bound.into_inner();
            lines.push(format!(
                "print-on-demand services usually bind from {least} to {most} pages"
            ));
        }
        lines
    }
}

/// Each warning once, with the files that it is about.
pub(super) fn merged(warnings: Vec<Warning>) -> Vec<Warning> {
    const MOST_NAMED: usize = 3;
    let (mut order, mut seen) = (Vec::new(), HashSet::new());
    let mut files: HashMap<String, Vec<String>> = HashMap::new();
    for mut warning in warnings {
        let (file, text) = (warning.take_file(), warning.to_string());
        let names = files.entry(text.clone()).or_insert_with(|| {
            order.push(warning);
            Vec::new()
        });
        names.extend(file.filter(|file| seen.insert((file.clone(), text))));
    }
    let named = |warning: Warning| match &files[&warning.to_string()][..] {
        [] => warning,
        names if names.len() <= MOST_NAMED + 1 => warning.in_file(names.join(", ")),
        names => {
            let (named, others) = names.split_at(MOST_NAMED);
            warning.in_file(format_args!(
                "{} and {} more",
                named.join(", "),
                others.len()
            ))
        }
    };
    order.into_iter().map(named).collect()
}
