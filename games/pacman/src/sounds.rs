//! What is heard of the game.

use grid_core::Game;
use grid_core::games::pacman::{Event, Ghost, GhostState, Mode, Pacman, Phase};
use grid_play::Cue;

grid_play::sounds! {
    include_str!("../sounds.toml");
    opening, ready, chomp_shut, chomp_open, pellet, siren, fright, fright_ending, eyes, ghost_eaten,
    fruit_appeared, fruit, extra_life, caught, death, game_over, win, record, refilled, faster, time_up,
    roll_call, intermission
}

/// How often the siren rises in a level, by a whole tone each time.
const SIREN_STEPS: u64 = 5;
/// The last two seconds of a fright are a warning.
const FRIGHT_ENDING_TICKS: u32 = 120;

pub fn of_tick(game: &Pacman) -> Vec<Cue> {
    game.events().iter().filter_map(|&event| of_event(event, game)).chain(of_phase(game)).collect()
}

fn of_event(event: Event, game: &Pacman) -> Option<Cue> {
    Some(match event {
        Event::DotEaten { .. } if game.dots_left().is_multiple_of(2) => SOUNDS.chomp_open,
        Event::DotEaten { .. } => SOUNDS.chomp_shut,
        Event::PelletEaten { .. } => SOUNDS.pellet,
        // Each ghost of one fright is worth twice the last, and sounds a step higher.
        Event::GhostEaten { points, .. } => SOUNDS.ghost_eaten.up_the_scale((points / 200).max(1).ilog2()),
        Event::FruitAppeared { .. } => SOUNDS.fruit_appeared,
        Event::FruitEaten { .. } => SOUNDS.fruit,
        Event::Caught { .. } => SOUNDS.caught,
        Event::ExtraLife { .. } => SOUNDS.extra_life,
        Event::HalfRefilled { .. } => SOUNDS.refilled,
        Event::PaceRose { .. } => SOUNDS.faster,
        Event::TimeUp { .. } => SOUNDS.time_up,
        Event::LevelCleared { .. } => SOUNDS.win,
        _ => return None,
    })
}

fn of_phase(game: &Pacman) -> Option<Cue> {
    match (game.phase(), game.phase_ticks()) {
        (Phase::Ready, 1) if game.ticks() == 1 => Some(SOUNDS.opening),
        (Phase::Ready, 1) => Some(SOUNDS.ready),
        (Phase::Dying, 0) => Some(SOUNDS.death),
        (Phase::Over, _) if game.lives() == 0 => Some(SOUNDS.game_over),
        _ => None,
    }
}

/// A game in turns has none, since it may stand still for minutes.
pub fn background(game: &Pacman) -> Option<Cue> {
    if game.phase() != Phase::Playing || game.mode() == Mode::Turns {
        return None;
    }
    let ghosts = game.ghosts();
    if ghosts.iter().any(|ghost| ghost.state() == GhostState::Eyes) {
        Some(SOUNDS.eyes)
    } else if ghosts.iter().any(Ghost::is_frightened) {
        Some(if game.fright_ticks_left() > FRIGHT_ENDING_TICKS {
            SOUNDS.fright
        } else {
            SOUNDS.fright_ending
        })
    } else {
        let eaten = u64::from(game.dots_at_start().saturating_sub(game.dots_left()));
        let step = eaten * SIREN_STEPS / u64::from(game.dots_at_start().max(1));
        Some(SOUNDS.siren.raised(2 * step as i8))
    }
}

#[cfg(test)]
mod tests {
    use grid_core::{Dir, Maze};

    use super::*;

    /// The sounds, fruit apart, of a game in which the player holds right, and its backgrounds in turn.
    fn heard(map: &str, is_done: fn(&Pacman) -> bool) -> (Vec<&'static str>, Vec<(&'static str, i8)>) {
        let mut game = Pacman::new(&map.parse::<Maze>().unwrap(), 1).unwrap();
        let (mut cues, mut backgrounds) = (Vec::new(), Vec::new());
        while !is_done(&game) {
            game.tick(Dir::Right);
            cues.extend(of_tick(&game).iter().map(|cue| cue.sound.name));
            backgrounds.extend(background(&game).map(|cue| (cue.sound.name, cue.semitones)));
        }
        cues.retain(|&name| name != "fruit_appeared");
        backgrounds.dedup();
        (cues, backgrounds)
    }

    #[test]
    fn the_jaw_takes_turns_and_the_siren_rises_as_the_dots_go() {
        let (cues, backgrounds) = heard("########\n#P.....#\n########", |game| game.dots_left() == 0);
        let [open, shut] = ["chomp_open", "chomp_shut"];
        assert_eq!(cues, ["opening", open, shut, open, shut, open, "win"]);
        assert_eq!(backgrounds, [0, 2, 4, 6, 8].map(|semitones| ("siren", semitones)));
    }

    #[test]
    fn each_life_ends_with_a_catch_and_a_fall_and_the_last_with_a_tune() {
        let (cues, _) = heard("########\n#.P   G#\n########", Pacman::is_over);
        let life = |start| [start, "caught", "death"];
        assert_eq!(cues, [&life("opening")[..], &life("ready"), &life("ready"), &["game_over"]].concat());
    }

    #[test]
    fn a_pellet_brings_the_fright_and_an_eaten_ghost_the_eyes() {
        let map = "################\n#.Po          G#\n################";
        let (cues, backgrounds) =
            heard(map, |game| background(game).is_some_and(|it| it.sound.name == "eyes"));
        assert_eq!(cues, ["opening", "pellet", "ghost_eaten"]);
        assert_eq!(backgrounds[..2], [("siren", 0), ("fright", 0)]);
    }
}
