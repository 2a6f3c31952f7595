//! What practice mode shows of the ghosts' minds.

use grid_core::games::pacman::{Ghost, GhostState, Pacman};
use grid_core::{Game, Pos};
use grid_play::draw::{Actor, Stat};

use crate::ghosts::{color_and_letter, name};
use crate::sprites::SPRITES;

const ROUTE_CELLS: usize = 14;
/// More would crowd the keys out of the panel.
const MOST_LISTED: usize = 6;

/// Each ghost's next cells, and its target, which is drawn at the edge when it lies off the maze.
pub fn marks(game: &Pacman) -> Vec<Actor> {
    let maze = game.maze();
    let within = |at: Pos| Pos::new(at.x.clamp(0, maze.width() - 1), at.y.clamp(0, maze.height() - 1));
    let (mut routes, mut targets) = (Vec::new(), Vec::new());
    for (index, ghost) in game.ghosts().iter().enumerate() {
        let (color, letter) = color_and_letter(ghost.kind());
        let step = SPRITES.route.in_color(color).letter(letter.to_ascii_lowercase());
        routes.extend(game.ghost_route(index, ROUTE_CELLS).into_iter().map(|cell| step.at(cell)));
        let target = SPRITES.target.in_color(color).letter(letter);
        targets.extend(game.ghost_target(index).map(|cell| target.at(within(cell))));
    }
    [routes, targets].concat()
}

pub fn modes(game: &Pacman) -> impl Iterator<Item = Stat> {
    let line = |ghost: &Ghost| format!("{:7}{}", name(ghost.kind()), mode(ghost, game));
    (game.ghosts().iter().take(MOST_LISTED))
        .map(move |ghost| Stat::new("", line(ghost)).in_color(color_and_letter(ghost.kind()).0))
}

fn mode(ghost: &Ghost, game: &Pacman) -> &'static str {
    match ghost.state() {
        GhostState::Eyes => "eyes",
        _ if ghost.is_frightened() => "frightened",
        GhostState::Waiting => "waiting",
        GhostState::Leaving => "leaving",
        _ if ghost.elroy() > 0 => "Elroy",
        _ if game.is_scatter() => "scatter",
        _ => "chase",
    }
}
