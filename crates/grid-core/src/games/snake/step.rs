//! One step: every snake turns, then all crash or move at once, then they eat.

use super::{Bonus, Death, Event, Snake, outcome_of};
use crate::Pos;
use crate::collision::Move;
use crate::games::{Input, Outcome};

/// The cell that each head goes for, or `None` where a wall is in the way.
type Targets = [Option<Pos>; Input::MAX_PLAYERS];

impl Snake {
    pub(super) fn step(&mut self, input: Input) {
        let mut targets = Targets::default();
        for (player, snake) in self.snakes.iter_mut().enumerate() {
            if let Some(dir) = input.get(player).filter(|&dir| dir != snake.heading.opposite()) {
                snake.heading = dir;
            }
            targets[player] = self.maze.map().step(snake.head(), snake.heading);
        }
        if self.crash(&targets) {
            return;
        }
        let eater = self.food.and_then(|food| player_on(food, &targets));
        if let Some(player) = eater {
            self.snakes[player].owed += self.rules.growth();
        }
        // All tails go first, so that a head may follow either of them.
        for snake in &mut self.snakes {
            snake.pull_tail(&mut self.field);
        }
        for (snake, &target) in self.snakes.iter_mut().zip(targets.iter().flatten()) {
            snake.push_head(target, &mut self.field);
        }
        self.age_bonus(&targets);
        if let Some(player) = eater {
            self.eat(player);
        }
    }

    /// Ends the game if any snake crashes. Nothing moves then, so the last position stays to be seen.
    fn crash(&mut self, targets: &Targets) -> bool {
        for player in 0..self.snakes.len() {
            if let Some(cause) = self.death(player, targets) {
                let snake = &mut self.snakes[player];
                snake.death = Some(cause);
                let cell = targets[player].unwrap_or(snake.head().ahead(snake.heading, 1));
                self.events.push(Event::Died { player, cell, cause });
            }
        }
        if self.snakes.iter().all(|snake| snake.death.is_none()) {
            return false;
        }
        self.outcome = match &self.snakes[..] {
            [first, second] => outcome_of(first.death.is_none().cmp(&second.death.is_none())),
            _ => Outcome::Lost,
        };
        true
    }

    fn death(&self, player: usize, targets: &Targets) -> Option<Death> {
        let Some(target) = targets[player] else { return Some(Death::Wall) };
        if let [Some(first), Some(second)] = *targets
            && Move::new(self.snakes[0].head(), first).meets(Move::new(self.snakes[1].head(), second))
        {
            return Some(Death::HeadOn);
        }
        let hit = self.segment_at(target)?;
        let owner = hit.player();
        let grows = self.snakes[owner].owed > 0 || targets[owner] == self.food;
        if hit.toward_tail().is_none() && !grows && !self.rules.tail_is_solid() {
            None
        } else if owner == player {
            self.rules.self_collision().then_some(Death::Itself)
        } else {
            Some(Death::OtherSnake)
        }
    }

    fn age_bonus(&mut self, targets: &Targets) {
        let Some(bonus) = &mut self.bonus else { return };
        bonus.steps_left -= 1;
        if let Some(player) = player_on(bonus.cell, targets) {
            let points = self.rules.bonus_points;
            self.snakes[player].score += u64::from(points);
            self.events.push(Event::BonusEaten { player, cell: bonus.cell, points });
            self.bonus = None;
        } else if bonus.steps_left == 0 {
            self.remove_bonus();
        }
    }

    fn remove_bonus(&mut self) {
        if let Some(bonus) = self.bonus.take() {
            self.field.release(bonus.cell);
            self.events.push(Event::BonusGone { cell: bonus.cell });
        }
    }

    fn eat(&mut self, player: usize) {
        self.snakes[player].score += 1;
        self.eaten = self.eaten.saturating_add(1);
        self.events.push(Event::FoodEaten { player, cell: self.snakes[player].head() });
        let is_bonus_due = self.rules.bonus_every.is_some_and(|every| self.eaten.is_multiple_of(every));
        // A bonus makes way for the next one, and for food that has nowhere else to go.
        if is_bonus_due || self.field.free_cells() == 0 {
            self.remove_bonus();
        }
        self.food = if self.goal() == Some(self.eaten) { None } else { self.field.reserve(&mut self.rng) };
        if self.food.is_none() {
            self.finish_board();
        } else if is_bonus_due && let Some(cell) = self.field.reserve(&mut self.rng) {
            let steps = self.rules.bonus_steps;
            self.bonus = Some(Bonus { cell, steps_left: steps, steps });
            self.events.push(Event::BonusAppeared { cell });
        }
    }
}

fn player_on(cell: Pos, targets: &Targets) -> Option<usize> {
    targets.iter().position(|&target| target == Some(cell))
}
