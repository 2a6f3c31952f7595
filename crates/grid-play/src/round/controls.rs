use std::collections::VecDeque;

use grid_core::Dir;
use grid_core::games::Input;
use grid_core::movement::TurnQueue;

/// The steering that waits for the coming ticks.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Controls {
    pub(super) queues: [TurnQueue; 2],
    /// The last key of each player, where turns are not queued.
    pub(super) pressed: Input,
    /// The steps that are left of a run.
    pub(super) run: VecDeque<Dir>,
}

impl Controls {
    pub(super) fn take(&mut self) -> Input {
        let mut input = std::mem::take(&mut self.pressed);
        for (player, queue) in self.queues.iter_mut().enumerate() {
            input = input.with(player, queue.pop().or(input.get(player)));
        }
        input.with(0, self.run.pop_front().or(input.get(0)))
    }
}
