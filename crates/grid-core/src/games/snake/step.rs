//! One step: every snake turns, then all crash or move at once, then they eat.

use super::hazards::POISON_CELLS;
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
        let eats = targets.map(|target| self.is_food(target));
        // All tails go first, so that a head may follow either of them.
        for (snake, eats) in self.snakes.iter_mut().zip(eats) {
            snake.owed += usize::from(eats) * self.rules.growth();
            snake.pull_tail(&mut self.field);
        }
        for (snake, &target) in self.snakes.iter_mut().zip(targets.iter().flatten()) {
            snake.push_head(target, &mut self.field);
        }
        self.age_bonus(&targets);
        if !self.poison.is_empty() {
            self.swallow_poison();
        }
        if eats.contains(&true) {
            self.eat();
        }
    }

    /// Ends the game if any snake crashes. Nothing moves then, so the last position stays to be seen.
    fn crash(&mut self, targets: &Targets) -> bool {
        for player in 0..self.snakes.len() {
            if let Some((cause, cell)) = self.death(player, targets) {
                self.snakes[player].death = Some(cause);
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

    /// How a snake crashes in this step, and on which cell.
    fn death(&self, player: usize, targets: &Targets) -> Option<(Death, Pos)> {
        let snake = &self.snakes[player];
        let Some(target) = targets[player] else {
            return Some((Death::Wall, snake.head().ahead(snake.heading, 1)));
        };
        let portal = |target| self.maze.map().twin(target).filter(|_| self.setup.meets_on_portals());
        let step = |player: usize, target| Move::new(self.snakes[player].head(), target);
        if let [Some(first), Some(second)] = *targets
            && let Some(cells) = step(0, first).meeting(portal(first), step(1, second), portal(second))
        {
            return Some((Death::HeadOn, if player == 0 { cells.0 } else { cells.1 }));
        }
        let crash_on = |cell| Some((self.death_on(cell, player, targets)?, cell));
        portal(target).and_then(crash_on).or_else(|| crash_on(target))
    }

    /// What lies on `cell` that is fatal to the snake of `player`.
    #[inline]
    fn death_on(&self, cell: Pos, player: usize, targets: &Targets) -> Option<Death> {
        if self.poison.contains(&cell) {
            return (self.snakes[player].length() <= POISON_CELLS).then_some(Death::Poison);
        }
        let hit = self.segment_at(cell)?;
        let owner = hit.player();
        let grows = self.snakes[owner].owed > 0 || self.is_food(targets[owner]);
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

    /// After a step on which at least one head came to food.
    fn eat(&mut self) {
        let before = self.eaten;
        for (player, snake) in self.snakes.iter_mut().enumerate() {
            if let Some(index) = self.foods.iter().position(|&food| food == snake.head()) {
                snake.score += 1;
                self.eaten = self.eaten.saturating_add(1);
                self.events.push(Event::FoodEaten { player, cell: self.foods.remove(index) });
            }
        }
        let is_bonus_due = self.rules.bonus_every.is_some_and(|every| self.eaten / every > before / every);
        // A bonus makes way for the next one, and like poison for food that has nowhere else to go.
        let is_full = self.field.free_cells() == 0 && self.foods.is_empty();
        if is_bonus_due || is_full {
            self.remove_bonus();
        }
        if is_full {
            self.poison.drain(..).for_each(|cell| self.field.release(cell));
        }
        if self.goal().is_some_and(|goal| self.eaten >= goal) {
            self.foods.clear();
        } else {
            self.restock();
        }
        if self.foods.is_empty() {
            return self.finish_board();
        }
        if is_bonus_due && let Some(cell) = self.field.reserve(&mut self.rng) {
            let steps = self.rules.bonus_steps;
            self.bonus = Some(Bonus { cell, steps_left: steps, steps });
            self.events.push(Event::BonusAppeared { cell });
        }
        if self.rules.walls {
            (before..self.eaten).for_each(|_| self.raise_wall());
        }
    }

    /// Lays out food until the board has its number, or no free cell.
    pub(super) fn restock(&mut self) {
        while self.foods.len() < self.rules.foods
            && let Some(cell) = self.field.reserve(&mut self.rng)
        {
            self.foods.push(cell);
            self.scatter_poison(cell);
        }
    }

    fn is_food(&self, target: Option<Pos>) -> bool {
        target.is_some_and(|cell| self.foods.contains(&cell))
    }
}

fn player_on(cell: Pos, targets: &Targets) -> Option<usize> {
    targets.iter().position(|&target| target == Some(cell))
}
