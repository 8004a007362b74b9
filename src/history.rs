//! Undo and redo, for editing and for solving.

use std::sync::Arc;

/// Each step holds the other version of what it changed. Taking it either way swaps the two.
/// Copies share their steps, so the widget can afford one before every key.
#[derive(Debug, Clone)]
pub(crate) struct History<Step> {
    done: Vec<Arc<Step>>,
    undone: Vec<Arc<Step>>,
}

impl<Step> Default for History<Step> {
    fn default() -> Self {
        Self {
            done: Vec::new(),
            undone: Vec::new(),
        }
    }
}

impl<Step: Clone> History<Step> {
    pub fn record(&mut self, step: Step) {
        self.done.push(step.into());
        self.undone.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The step to swap with the present.
    pub fn undo(&mut self) -> Option<&mut Step> {
        Some(Arc::make_mut(self.undone.push_mut(self.done.pop()?)))
    }

    /// The step to swap with the present.
    pub fn redo(&mut self) -> Option<&mut Step> {
        Some(Arc::make_mut(self.done.push_mut(self.undone.pop()?)))
    }
}
