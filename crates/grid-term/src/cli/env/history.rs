//! The inputs of a game so far. A snapshot shares them, so that it costs the same however long the game is.

use std::rc::Rc;

use grid_core::games::Input;

#[derive(Clone, Default)]
pub(super) struct History {
    earlier: Option<Rc<Self>>,
    latest: Vec<Input>,
}

impl History {
    pub(super) fn push(&mut self, input: Input) {
        self.latest.push(input);
    }

    pub(super) fn share(&mut self) -> Self {
        if !self.latest.is_empty() {
            self.earlier = Some(Rc::new(std::mem::take(self)));
        }
        self.clone()
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = Input> {
        let parts: Vec<&Self> = std::iter::successors(Some(self), |part| part.earlier.as_deref()).collect();
        parts.into_iter().rev().flat_map(|part| part.latest.iter().copied())
    }
}

/// Part by part, since a long chain would overflow the stack.
impl Drop for History {
    fn drop(&mut self) {
        while let Some(mut earlier) = self.earlier.take().and_then(Rc::into_inner) {
            self.earlier = earlier.earlier.take();
        }
    }
}
