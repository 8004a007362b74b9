//! A page and its marks as pictures, kept so that a keystroke paints only the squares it changes.

use gtk4::gsk;
use gtk4::prelude::*;
use rustc_hash::FxHashMap;

use super::viewport::Viewport;
use crate::document::{Marks, Page, SquareMarks};
use crate::error::Result;
use crate::puzzle::{ClueId, Position};

pub(super) struct Scene {
    pub viewport: Viewport,
    page: gsk::RenderNode,
    squares: FxHashMap<Position, (SquareMarks, gsk::RenderNode)>,
    clues: FxHashMap<ClueId, gsk::RenderNode>,
}

impl Scene {
    pub fn new(page: &Page, viewport: Viewport) -> Result<Self> {
        Ok(Self {
            viewport,
            page: viewport.paint_page(page)?.into_node()?,
            squares: FxHashMap::default(),
            clues: FxHashMap::default(),
        })
    }

    /// GTK pairs these nodes with the last ones in order, and repaints the screen where a pair
    /// differs. So each of `squares` has a container, even if there is nothing in it.
    pub fn append_to(
        &mut self,
        snapshot: &gtk4::Snapshot,
        page: &Page,
        squares: impl Iterator<Item = Position>,
        marks: &Marks,
    ) -> Result<()> {
        snapshot.append_node(&self.page);
        let container = |nodes: &[gsk::RenderNode]| gsk::ContainerNode::new(nodes).upcast();
        let empty = container(&[]);
        for at in squares {
            let Some(wanted) = marks.square(at) else {
                snapshot.append_node(&empty);
                continue;
            };
            if self.squares.get(&at).is_none_or(|(kept, _)| kept != wanted) {
                let patch = self.viewport.paint_marks(&page.square_marks(at, wanted))?;
                self.squares
                    .insert(at, (wanted.clone(), container(&[patch.into_node()?])));
            }
            snapshot.append_node(&self.squares[&at].1);
        }
        let mut kept = std::mem::take(&mut self.clues);
        for clue in marks.highlighted_clues() {
            let paint = || (self.viewport.paint_marks(&page.clue_highlight(clue))?).into_node();
            let node = kept.remove(&clue).map_or_else(paint, Ok)?;
            snapshot.append_node(&node);
            self.clues.insert(clue, node);
        }
        Ok(())
    }
}
