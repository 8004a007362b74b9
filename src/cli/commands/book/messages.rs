//! What the command says about a finished book.

use std::collections::{HashMap, HashSet};

use crate::book::{Book, BookPlan, PAGES_BOUND, Remark, inches, sheet_for};
use crate::error::counted;

/// The figures that a cover and a printer's form ask for.
pub fn summary(book: &Book, plan: &BookPlan<'_>) -> Vec<String> {
    let (pages, paper) = (plan.page_count(), book.options.paper);
    let puzzles = counted(book.entries.len(), "puzzle");
    let clues = plan.clue_size().map(|size| format!("{size} pt clues and "));
    let (clues, gutter) = (clues.unwrap_or_default(), inches(plan.gutter()));
    let mut lines = vec![format!(
        "{puzzles} on {pages} pages of {paper}, with {clues}a gutter of {gutter}"
    )];
    if book.booklet {
        let (sheets, sheet) = (counted(pages / 4, "sheet"), sheet_for(paper).portrait());
        lines.push(format!(
            "print at actual size on both sides of {sheets} of {sheet}, flipping on the short edge"
        ));
    } else if !PAGES_BOUND.contains(&pages) {
        let (least, most) = PAGES_BOUND.into_inner();
        lines.push(format!(
            "print-on-demand services usually bind from {least} to {most} pages"
        ));
    }
    lines
}

/// Each warning once, with the files that it is about.
pub fn warnings(remarks: &[Remark]) -> Vec<String> {
    const MOST_NAMED: usize = 3;
    let (mut order, mut seen) = (Vec::new(), HashSet::new());
    let mut files: HashMap<String, Vec<&str>> = HashMap::new();
    for (file, warning) in remarks {
        let text = warning.to_string();
        let names = files.entry(text.clone()).or_insert_with(|| {
            order.push(text.clone());
            Vec::new()
        });
        names.extend(file.as_deref().filter(|&file| seen.insert((file, text))));
    }
    let line = |text: String| match &files[&text][..] {
        [] => text,
        names if names.len() <= MOST_NAMED + 1 => format!("{}: {text}", names.join(", ")),
        names => {
            let (named, others) = names.split_at(MOST_NAMED);
            format!("{} and {} more: {text}", named.join(", "), others.len())
        }
    };
    order.into_iter().map(line).collect()
}
