//! The next steps of a way out, as they are shown.

use grid_core::games::maze::Escape;
use grid_core::{Dir, Game, Pos, Tile};
use grid_play::draw::{Label, Scene, Stat, palette};

use crate::sprites::SPRITES;

const HINTED_STEPS: usize = 9;
/// More than this would not fit the panel.
const LISTED_STEPS: usize = 7;

#[derive(Debug, Default)]
pub struct Hint(Vec<Step>);

#[derive(Debug)]
struct Step {
    dir: Dir,
    /// Both ends included.
    path: Vec<Pos>,
}

impl Step {
    fn end(&self) -> Option<Pos> {
        self.path.last().copied()
    }
}

impl Hint {
    pub fn of(game: &Escape) -> Self {
        let (dirs, mut ahead) = (game.way_to_win().unwrap_or_else(|| game.hint(HINTED_STEPS)), game.clone());
        let step = |dir| {
            ahead.tick(dir);
            Some(Step { dir, path: ahead.last_path().to_vec() }).filter(|step| step.path.len() > 1)
        };
        Self(dirs.into_iter().take(HINTED_STEPS).map_while(step).collect())
    }

    /// Drops what the player has now done.
    pub fn follow(&mut self, game: &Escape) {
        let has_moved = !game.last_path().is_empty();
        if let Some(reached) = self.0.iter().position(|step| has_moved && step.end() == Some(game.player())) {
            self.0.drain(..=reached);
        }
    }

    /// Whether a step goes further than one cell, so that arrows alone would not show their order.
    fn has_slides(&self) -> bool {
        self.0.iter().any(|step| step.path.len() > 2)
    }

    /// An arrow wherever a step starts. With slides, those have numbers, and the first slide has arrows all along.
    pub fn draw(&self, player: Pos, scene: &mut Scene) {
        let arrow = |cell, dir: Dir| SPRITES.step.in_color(palette::GREEN).frame(dir as usize).at(cell);
        let starts = self
            .0
            .iter()
            .map(|step| (step.path[0], step.dir))
            .zip(1..)
            .filter(|((cell, _), _)| *cell != player);
        if !self.has_slides() {
            return scene.actors.extend(starts.map(|((cell, dir), _)| arrow(cell, dir)));
        }
        let first = &self.0[0];
        scene.actors.extend(first.path[1..first.path.len() - 1].iter().map(|&cell| arrow(cell, first.dir)));
        for ((at, dir), number) in starts.take(LISTED_STEPS - 1) {
            let tile = scene.maze.tile(at);
            // It must not hide what there is to pick up.
            if tile.key().is_none() && tile != Tile::Gem && scene.labels.iter().all(|label| label.at != at) {
                scene.labels.push(Label {
                    at,
                    text: format!("{number}{}", symbol(dir)),
                    color: palette::GREEN,
                });
            }
        }
    }

    /// The keys to press, while the player is where they start.
    pub fn stat(&self, player: Pos) -> Option<Stat> {
        let keys: Vec<&str> = self.0.iter().take(LISTED_STEPS).map(|step| symbol(step.dir)).collect();
        (self.has_slides() && self.0[0].path[0] == player)
            .then(|| Stat::new("HINT", keys.join(" ")).in_color(palette::GREEN))
    }
}

const fn symbol(dir: Dir) -> &'static str {
    ["↑", "←", "↓", "→"][dir as usize]
}
