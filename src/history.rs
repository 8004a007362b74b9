//! Undo and redo, for editing and for solving.

/// Each step holds the other version of what it changed. Taking it either way swaps the two.
#[derive(Debug, Clone)]
pub(crate) struct History<Step> {
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl<Step> Default for History<Step> {
    fn default() -> Self {
        Self {
            done: Vec::new(),
            undone: Vec::new(),
        }
    }
}

impl<Step> History<Step> {
    pub fn record(&mut self, step: Step) {
        self.done.push(step);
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
        Some(self.undone.push_mut(self.done.pop()?))
    }

    /// The step to swap with the present.
    pub fn redo(&mut self) -> Option<&mut Step> {
        Some(self.done.push_mut(self.undone.pop()?))
    }
}
