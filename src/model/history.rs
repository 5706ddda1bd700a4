//! Undo and redo, for any kind of step.

use serde::{Deserialize, Serialize};

/// The steps taken, followed by those that were undone and can be redone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History<T> {
    done: Vec<T>,
    undone: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { done: Vec::new(), undone: Vec::new() }
    }
}

impl<T> History<T> {
    /// The steps that stand, oldest first.
    pub fn done(&self) -> &[T] {
        &self.done
    }

    /// Takes a new step, which ends any chance to redo.
    pub fn push(&mut self, step: T) {
        self.undone.clear();
        self.done.push(step);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The step to take back.
    pub fn undo(&mut self) -> Option<&T> {
        self.undone.push(self.done.pop()?);
        self.undone.last()
    }

    /// The step to take again.
    pub fn redo(&mut self) -> Option<&T> {
        self.done.push(self.undone.pop()?);
        self.done.last()
    }
}
