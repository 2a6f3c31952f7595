//! One tick of play: timers, moves, eating and collisions.

use super::board::{Board, is_in_house};
use super::clocks::Fright;
use super::ghost::{STEERED, Senses};
use super::{Chasers, Event, Ghost, GhostState, Mode, Pacman, Phase, Player};
use crate::collision::Move;
use crate::movement::{Progress, Spot};
use crate::{Dir, Pos, Tile};

const ROUNDS_A_TICK: u32 = 2;
const EXTRA_LIFE_POINTS: u32 = 10_000;

impl Pacman {
    pub(super) fn play_tick(&mut self) {
        if self.run_clock() {
            return;
        }
        self.run_timers();
        for _ in 0..ROUNDS_A_TICK {
            let from = self.player.spot.cell();
            let portal = self.move_player();
            if self.phase != Phase::Playing {
                return;
            }
            if self.move_ghosts() || from != self.player.spot.cell() || portal.is_some() {
                self.collide(from, portal);
            }
            if self.phase != Phase::Playing {
                return;
            }
        }
    }

    pub(super) fn play_turn(&mut self, key: Dir) {
        if self.run_clock() {
            return;
        }
        self.run_timers();
        self.player.heading = key;
        let next = self.board.maze.map().step(self.player.spot.cell(), key);
        if let Some(cell) = next {
            self.player.spot = Spot::centre(cell);
            self.eat(cell);
        }
        // The two sides move one after the other, so they cannot swap cells.
        let cell = self.player.spot.cell();
        if self.phase == Phase::Playing {
            self.collide(cell, next.and_then(|cell| self.portal_to(cell)));
        }
        if matches!(self.phase, Phase::Playing | Phase::GhostEaten) {
            self.skip_pauses();
            self.move_ghosts();
            self.collide(cell, None);
        }
        self.skip_pauses();
    }

    /// What goes on while an eaten ghost's points show.
    pub(super) fn move_older_eyes(&mut self) {
        for _ in 0..ROUNDS_A_TICK {
            for index in 0..self.ghosts.len() {
                if self.ghosts[index].state == GhostState::Eyes && self.ghosts[index].prize.is_none() {
                    self.move_ghost(index);
                }
            }
        }
    }

    fn run_timers(&mut self) {
        let ticks = self.board.mode.tick_worth();
        if self.fright.is_on() {
            self.fright.ticks_left = self.fright.ticks_left.saturating_sub(ticks);
            if !self.fright.is_on() {
                self.ghosts.iter_mut().for_each(|ghost| ghost.frightened = false);
            }
        } else if self.waves.advance(ticks, &self.level_rules) && self.board.mode == Mode::Arcade {
            // A player's ghost knows no waves.
            let first = if self.duel.is_some() { STEERED + 1 } else { 0 };
            self.ghosts.iter_mut().skip(first).for_each(|ghost| ghost.must_reverse = true);
        }
        if let Some((cell, left)) = self.fruit {
            self.fruit = (left > ticks).then(|| (cell, left - ticks));
        }
        self.release_ghosts(ticks);
    }

    /// The portal on which a step that ends on `cell` can meet somebody.
    #[inline]
    fn portal_to(&self, cell: Pos) -> Option<Pos> {
        self.board.maze.map().twin(cell).filter(|_| self.setup.meets_on_portals())
    }

    /// Returns the portal that he stepped onto.
    fn move_player(&mut self) -> Option<Pos> {
        let (player, map, speeds) = (&mut self.player, self.board.maze.map(), &self.level_rules.speeds);
        if player.halted_rounds > 0 {
            player.halted_rounds -= 1;
            return None;
        }
        let speed = if self.fright.is_on() { speeds.player_in_fright } else { speeds.player };
        if !player.stride.advance(speed, Mode::Arcade.full_speed()) {
            return None;
        }
        let from = player.spot.cell();
        if let Some(wanted) = player.wanted.filter(|&wanted| map.exits(from).contains(wanted)) {
            player.heading = wanted;
        }
        if player.spot.step(map, player.heading) != Progress::Crossed {
            return None;
        }
        let cell = player.spot.cell();
        if cell != from {
            self.eat(cell);
        }
        self.portal_to(cell)
    }

    fn eat(&mut self, cell: Pos) {
        let mode = self.board.mode;
        if self.fruit.take_if(|(at, _)| *at == cell).is_some() {
            let fruit = self.fruit_kind();
            self.award(Event::FruitEaten { fruit, cell, points: mode.points(fruit.points()) });
        }
        let Some(tile) = self.dots.take(&self.board.maze, cell) else { return };
        if tile == Tile::Pellet {
            self.player.halted_rounds = 3 * ROUNDS_A_TICK;
            self.award(Event::PelletEaten { cell, points: mode.points(50) });
            self.frighten();
        } else {
            self.player.halted_rounds = ROUNDS_A_TICK;
            self.award(Event::DotEaten { cell, points: mode.points(10) });
        }
        self.count_dot_for_refill(cell);
        if self.dots.left == 0 {
            self.events.push(Event::LevelCleared { level: self.level });
            return self.begin(Phase::Cleared);
        }
        self.count_dot_for_release();
        self.update_elroy();
        self.offer_fruit();
    }

    fn frighten(&mut self) {
        self.fright = Fright { ticks_left: self.level_rules.fright_ticks, ghosts_eaten: 0 };
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.state != GhostState::Eyes) {
            (ghost.frightened, ghost.must_reverse) = (self.fright.is_on(), true);
        }
    }

    fn offer_fruit(&mut self) {
        let eaten = self.board.dots - self.dots.left;
        let due = self.level_rules.fruit_dots.iter().position(|&dots| dots == eaten);
        if let Some(nth) = due.filter(|_| self.race.is_none()) {
            self.show_fruit(nth);
        }
    }

    /// Shows fruit in its first or its second place.
    pub(super) fn show_fruit(&mut self, nth: usize) {
        if let Some(cell) = self.board.fruit_cells.map(|cells| cells[nth]) {
            self.fruit = Some((cell, 540 + self.fruit_rng.below(61)));
            self.events.push(Event::FruitAppeared { fruit: self.fruit_kind(), cell });
        }
    }

    fn award(&mut self, event: Event) {
        self.events.push(event);
        self.eaten.count(event);
        self.score += u64::from(event.points());
        if !self.has_had_extra_life && self.score >= self.board.mode.points(EXTRA_LIFE_POINTS).into() {
            self.has_had_extra_life = true;
            self.lives += 1;
            self.events.push(Event::ExtraLife);
        }
    }

    /// Returns whether any of them is in a new cell, or came through a portal.
    fn move_ghosts(&mut self) -> bool {
        let mut has_changed = false;
        for index in 0..self.ghosts.len() {
            if self.ghosts[index].is_home() {
                self.revive(index);
            }
            has_changed |= self.move_ghost(index);
        }
        has_changed
    }

    // Four calls a round, of a few instructions each, are most of a tick.
    #[inline(always)]
    fn move_ghost(&mut self, index: usize) -> bool {
        let (board, ghost) = (&*self.board, &mut self.ghosts[index]);
        (ghost.came_from, ghost.portal) = (ghost.cell(), None);
        if ghost.state == GhostState::Waiting {
            return false;
        }
        let speed = ghost.speed(board, &self.level_rules.speeds);
        if !ghost.stride.advance(speed, board.mode.full_speed()) {
            return false;
        }
        if ghost.spot.is_centre() && !self.turn_ghost(index) {
            return false;
        }
        if !self.ghosts[index].advance(&self.board, index) {
            return false;
        }
        let portal = self.portal_to(self.ghosts[index].cell());
        let ghost = &mut self.ghosts[index];
        ghost.portal = portal;
        ghost.cell() != ghost.came_from || portal.is_some()
    }

    #[inline(never)]
    fn turn_ghost(&mut self, index: usize) -> bool {
        let senses = senses(&self.board, &self.chasers, &self.player, &self.ghosts, self.is_scatter(), index);
        self.ghosts[index].turn(&senses.steered_in(self.duel), &mut self.ghost_rng)
    }

    #[cold]
    fn revive(&mut self, index: usize) {
        let home = self.board.home(index);
        if !is_in_house(home) && self.is_player_near(home.cell) {
            return;
        }
        let ghost = &mut self.ghosts[index];
        ghost.enter(if is_in_house(home) { GhostState::Waiting } else { GhostState::Hunting });
        ghost.spot = Spot::centre(home.cell);
        (ghost.heading, ghost.must_reverse) = (Ghost::new(home).heading, false);
        self.events.push(Event::GhostRevived { ghost: index });
        self.release_if_free(index);
        if self.ghosts.iter().all(|ghost| !ghost.frightened && ghost.state != GhostState::Eyes) {
            self.fright.ticks_left = 0;
        }
    }

    /// Within two steps, where a ghost that revived would leave no time to get away.
    fn is_player_near(&self, cell: Pos) -> bool {
        let (map, player) = (self.board.maze.map(), self.player.spot.cell());
        cell == player
            || map.neighbours(cell).any(|(_, next)| next == player || map.direction(next, player).is_some())
    }

    /// Settles every meeting of the round in which the player left `from`, perhaps by stepping onto `portal`.
    fn collide(&mut self, from: Pos, portal: Option<Pos>) {
        let player = Move::new(from, self.player.spot.cell());
        let mut catcher = None;
        for index in 0..self.ghosts.len() {
            let ghost = &self.ghosts[index];
            let meeting = player.meeting(portal, Move::new(ghost.came_from, ghost.cell()), ghost.portal);
            let Some(cells) = meeting.filter(|_| ghost.state != GhostState::Eyes) else { continue };
            if ghost.frightened {
                self.eat_ghost(index);
            } else {
                catcher = catcher.or(Some((index, cells)));
            }
        }
        if let Some((ghost, (cell, ghosts_cell))) = catcher {
            // Nobody goes on through a portal on which they met.
            self.player.spot = self.player.spot.in_cell(cell);
            self.ghosts[ghost].spot = self.ghosts[ghost].spot.in_cell(ghosts_cell);
            self.ghosts.iter_mut().for_each(|ghost| ghost.prize = None);
            self.lives -= 1;
            self.catcher = Some(ghost);
            self.events.push(Event::Caught { ghost, cell });
            self.begin(Phase::Caught);
        }
    }

    fn eat_ghost(&mut self, index: usize) {
        let points = self.board.mode.points(self.fright.next_prize());
        self.fright.ghosts_eaten += 1;
        let ghost = &mut self.ghosts[index];
        ghost.enter(GhostState::Eyes);
        (ghost.frightened, ghost.prize) = (false, Some(points));
        let cell = ghost.cell();
        self.award(Event::GhostEaten { ghost: index, cell, points });
        self.begin(Phase::GhostEaten);
    }
}

/// Takes the game in parts, so that the ghost and the generator can change while the result is held.
pub(super) fn senses<'a>(
    board: &'a Board,
    chasers: &'a Chasers,
    player: &Player,
    ghosts: &[Ghost],
    scatter: bool,
    index: usize,
) -> Senses<'a> {
    Senses {
        board,
        index,
        chaser: chasers.get(&index).map_or(ghosts[index].kind().chaser(), |own| &**own),
        player: player.spot.cell(),
        player_heading: player.heading,
        leader: board.leader.map(|leader| ghosts[leader].cell()),
        scatter,
        steering: None,
    }
}
