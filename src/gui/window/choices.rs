//! The bar of page options.

use std::rc::Rc;

use gtk4::prelude::*;

use super::chrome::Parts;
use crate::layouts::{Layout, PageOptions, Paper, Solution};

const SOLUTIONS: [(Solution, &str); 3] = [
    (Solution::Page, "After puzzle"),
    (Solution::None, "None"),
    (Solution::Only, "Only"),
];

pub(super) struct OptionBar {
    layout: gtk4::DropDown,
    paper: gtk4::DropDown,
    papers: Vec<Paper>,
    landscape: gtk4::CheckButton,
    solution: gtk4::DropDown,
    ink_saver: gtk4::CheckButton,
}

impl OptionBar {
    pub fn new(parts: &Parts, options: &PageOptions) -> Self {
        let names = Layout::ALL
            .iter()
            .map(|layout| layout.name().replace('-', " "));
        let chosen = Layout::ALL
            .iter()
            .position(|&layout| Some(layout) == options.layout);
        let layouts = std::iter::once("automatic".to_owned()).chain(names);
        let layout = list(parts, "layout", layouts, chosen.map(|index| index + 1));

        let upright = options.paper.portrait();
        let mut papers: Vec<Paper> = Paper::NAMED.iter().map(|&(_, paper)| paper).collect();
        if !papers.contains(&upright) {
            papers.push(upright);
        }
        let chosen = papers.iter().position(|&paper| paper == upright);
        let paper = list(parts, "paper", papers.iter().map(Paper::to_string), chosen);
        let landscape = check(parts, "landscape", options.paper != upright);

        let chosen = SOLUTIONS
            .iter()
            .position(|&(solution, _)| solution == options.solution);
        let solution = list(
            parts,
            "solution",
            SOLUTIONS.iter().map(|(_, name)| name.to_string()),
            chosen,
        );
        let ink_saver = check(parts, "ink-saver", options.ink_saver);
        Self {
            layout,
            paper,
            papers,
            landscape,
            solution,
            ink_saver,
        }
    }

    pub fn connect_changed(&self, changed: impl Fn() + 'static) {
        let changed = Rc::new(changed);
        for list in [&self.layout, &self.paper, &self.solution] {
            let changed = changed.clone();
            list.connect_selected_notify(move |_| changed());
        }
        for check in [&self.landscape, &self.ink_saver] {
            let changed = changed.clone();
            check.connect_toggled(move |_| changed());
        }
    }

    pub fn applied_to(&self, options: PageOptions) -> PageOptions {
        let chosen = |list: &gtk4::DropDown| list.selected() as usize;
        let paper = self
            .papers
            .get(chosen(&self.paper))
            .copied()
            .unwrap_or_default();
        PageOptions {
            layout: chosen(&self.layout)
                .checked_sub(1)
                .and_then(|index| Layout::ALL.get(index).copied()),
            paper: if self.landscape.is_active() {
                paper.landscape()
            } else {
                paper
            },
            solution: SOLUTIONS
                .get(chosen(&self.solution))
                .map_or(Solution::Page, |choice| choice.0),
            ink_saver: self.ink_saver.is_active(),
            ..options
        }
    }

    /// A quilt has only paper to choose.
    pub fn show_puzzle_choices(&self, shown: bool) {
        self.layout.set_sensitive(shown);
        self.solution.set_sensitive(shown);
        self.ink_saver.set_sensitive(shown);
    }
}

fn list(
    parts: &Parts,
    id: &str,
    names: impl Iterator<Item = String>,
    chosen: Option<usize>,
) -> gtk4::DropDown {
    let list: gtk4::DropDown = parts.get(id);
    let capitalized = names.map(|name| name[..1].to_uppercase() + &name[1..]);
    list.set_model(Some(&capitalized.collect::<gtk4::StringList>()));
    list.set_selected(chosen.unwrap_or(0) as u32);
    // The list's button, since the list itself ignores a mnemonic before GTK 4.10.
    let caption: gtk4::Label = parts.get(&format!("{id}-label"));
    caption.set_mnemonic_widget(list.first_child().as_ref());
    list
}

fn check(parts: &Parts, id: &str, active: bool) -> gtk4::CheckButton {
    let check: gtk4::CheckButton = parts.get(id);
    check.set_active(active);
    check
}
