//! What a game against the clock, or one for two, adds to the board and the panel.

use grid_core::Game;
use grid_core::games::Outcome;
use grid_core::games::pacman::{Mode, Pacman, Phase};
use grid_play::Ending;
use grid_play::draw::{Actor, Stat, palette, with_commas};

use crate::ghosts::color_and_letter;
use crate::sprites::SPRITES;

/// The pointer over the ghost that a player steers, which would be lost among blue ghosts.
pub fn pointer(game: &Pacman) -> Option<Actor> {
    let is_shown =
        game.players() > 1 && !matches!(game.phase(), Phase::Dying | Phase::Flashing | Phase::Over);
    let ghost = game.ghosts().first().filter(|_| is_shown)?;
    Some(SPRITES.pointer.in_color(palette::WHITE).on(ghost.spot()).moved(0.0, -1.0))
}

pub fn clock(game: &Pacman) -> impl Iterator<Item = Stat> {
    let pace = game.pace().map(|pace| Stat::new("PACE", pace));
    game.time_left().map(Stat::time_left).into_iter().chain(pace)
}

/// Each player's points, in the colour of the part that they play.
pub fn scores_of_two(game: &Pacman) -> Vec<Stat> {
    let ghost_color = game.ghosts().first().map_or(palette::RED, |ghost| color_and_letter(ghost.kind()).0);
    let score = |player: usize| {
        let color = if player == game.runner() { palette::YELLOW } else { ghost_color };
        Stat::of_player(player, game.score_of(player)).in_color(color)
    };
    let ghost = Stat::new("GHOST", format!("player {}", 2 - game.runner())).in_color(ghost_color);
    [score(0), score(1)].into_iter().chain(clock(game)).chain((!game.is_over()).then_some(ghost)).collect()
}

pub fn special_rules(game: &Pacman) -> Vec<String> {
    let difficulty = game.maze().settings().get("pacman.difficulty").map(ToString::to_string);
    let special_rules = [
        (game.mode() == Mode::Turns, "Turn by turn: nothing moves until you do."),
        (game.time_left().is_some(), "Against the clock: a cleared half of the maze refills,"),
        (game.time_left().is_some(), "and the pace rises with your score."),
        (difficulty.as_deref() == Some("easy"), "Easy: ghosts are slower, and stay blue for longer."),
        (difficulty.as_deref() == Some("hard"), "Hard: ghosts are faster, and are blue half as long."),
    ];
    special_rules.into_iter().filter(|rule| rule.0).map(|rule| rule.1.to_owned()).collect()
}

pub fn ending_of_two(game: &Pacman) -> Ending {
    let [first, second] = [0, 1].map(|player| with_commas(game.score_of(player)));
    let title = match game.outcome() {
        Outcome::Won => "PLAYER 1 WINS",
        Outcome::Lost => "PLAYER 2 WINS",
        _ => "DRAW",
    };
    Ending::new(title, vec![format!("Score {first} to {second}")])
}
