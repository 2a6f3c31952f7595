//! A game of your own, from the library's parts: a thief makes for the exit, and guards patrol until they spot the thief.
//!
//! `cargo run --example guards`

use grid_core::chase::{AStar, Chaser, View};
use grid_core::collision::Move;
use grid_core::movement::Stride;
use grid_core::path::Distances;
use grid_core::{Dir, Map, Maze, Pos, Problems, Rng, Tile};

const VAULT: &str = "\
#############
#P#...G...#E#
#.#.#####.#.#
#...........#
#.#.#####.#.#
#....G....#.#
#############";

struct Guard {
    cell: Pos,
    heading: Dir,
    stride: Stride,
    is_alert: bool,
}

impl Guard {
    fn act(&mut self, map: &Map, thief: Pos, rng: &mut Rng) -> Move {
        let from = self.cell;
        self.is_alert |= map.ray(from, self.heading).any(|seen| seen == thief);
        // Two steps for the thief's three.
        if self.stride.advance(2, 3) {
            let view = View::new(map, from, thief).with_heading(self.heading);
            let turn = if self.is_alert { AStar.choose(&view, rng) } else { rng.pick_dir(view.onward()) };
            self.heading = turn.unwrap_or(self.heading);
            self.cell = map.step_or_stay(from, turn);
        }
        Move::new(from, self.cell)
    }
}

fn main() -> Result<(), Problems> {
    let vault = Maze::from_picture(VAULT)?;
    let (map, mut rng) = (vault.map(), Rng::new(6));
    let way_out = Distances::to(map, vault.goals());
    let mut thief = vault.start().expect("the picture has a P");
    let guard = |cell| Guard { cell, heading: Dir::Up, stride: Stride::default(), is_alert: false };
    let mut guards: Vec<Guard> = vault.find(Tile::Ghost).map(guard).collect();

    while let Some(dir) = way_out.downhill(thief) {
        let sneak = Move::new(thief, map.step_or_stay(thief, dir));
        thief = sneak.to;
        if guards.iter_mut().any(|guard| guard.act(map, thief, &mut rng).meets(sneak)) {
            println!("Caught at {thief}.");
            return Ok(());
        }
        println!(
            "The thief is at {thief}. Guards in pursuit: {}",
            guards.iter().filter(|guard| guard.is_alert).count()
        );
    }
    println!("Escaped.");
    Ok(())
}
