//! Which of several puzzles is in view.

use std::ops::Range;
use std::rc::Rc;

use super::PageList;
use crate::model::renderer::Renderer;

impl PageList {
    fn pages_of(&self, puzzle: usize) -> Option<Range<usize>> {
        self.renderer.borrow().as_ref()?.pages_of(puzzle)
    }

    pub fn turn_to_puzzle(&self, puzzle: usize) {
        if let Some(pages) = self.pages_of(puzzle) {
            self.turn_to(pages.start);
        }
    }

    /// The puzzle in view. Of those that share the page, `preferred` comes first.
    pub fn puzzle_in_view(&self, preferred: usize) -> Option<usize> {
        match self.pages_of(preferred) {
            Some(pages) if pages.contains(&self.page()) => Some(preferred),
            _ => self.renderer.borrow().as_ref()?.puzzle_on(self.page()),
        }
    }

    /// Shows other pages, as far into this puzzle's as the view was before.
    pub fn show_keeping_to(self: &Rc<Self>, renderer: Renderer, puzzle: usize) {
        let before = self.pages_of(puzzle);
        let offset = before.map_or(0, |pages| self.page().saturating_sub(pages.start));
        self.show(Some(renderer), "");
        let after = self.pages_of(puzzle);
        let page = after.map(|pages| (pages.start + offset).min(pages.end - 1));
        if let Some(page) = page.filter(|&page| page != self.page()) {
            self.turn_to(page);
        }
    }
}
