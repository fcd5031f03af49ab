//! Undo and redo.

use std::collections::VecDeque;

const MOST_STEPS: usize = 100;

/// A value, with what it was and what it was before it was undone.
#[derive(Clone, Debug)]
pub struct History<T> {
    past: VecDeque<T>,
    pub present: T,
    future: Vec<T>,
    /// What the last step typed into.
    typing: Option<String>,
}

impl<T> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new(), typing: None }
    }

    /// Steps that type into the same box, one after the other, are undone as one.
    pub fn push(&mut self, next: T, typing: Option<String>) {
        let last = std::mem::replace(&mut self.present, next);
        if typing.is_none() || typing != self.typing {
            self.past.push_back(last);
        }
        if self.past.len() > MOST_STEPS {
            self.past.pop_front();
        }
        self.future.clear();
        self.typing = typing;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(last) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, last));
            self.typing = None;
        }
    }

    pub fn redo(&mut self) {
        if let Some(next) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, next));
            self.typing = None;
        }
    }
}
