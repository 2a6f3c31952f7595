use super::*;
#[cfg(feature = "formats")]
use crate::games::pacman::{Event, Phase};
use crate::games::{Outcome, Setup};
use crate::{Maze, Settings};

const RING: &str = "\
###########
#o...G...o#
#.###.###.#
#....P....#
###########";

/// A game of one level.
fn start(maze: &Maze, mode: &str, ghost: &str) -> Pacman {
    let mut rules = Settings::new().with("pacman.levels", 1).unwrap();
    rules.set("pacman.mode", mode).unwrap();
    rules.set("pacman.ghosts", ghost).unwrap();
    Pacman::start(&Setup::new(maze.clone(), 1).with_rules(rules)).unwrap()
}

fn on_picture(picture: &str, mode: &str, ghost: &str) -> Pacman {
    start(&Maze::from_picture(picture).unwrap(), mode, ghost)
}

/// Plays to the end, and returns each tick's key.
#[track_caller]
fn finish(game: &mut Pacman, bot: &mut Best) -> Vec<Option<Dir>> {
    let mut keys = Vec::new();
    while !game.is_over() {
        assert!(keys.len() < 30_000, "the game does not end");
        keys.push(bot.steer(game));
        game.tick(keys[keys.len() - 1]);
    }
    keys
}

#[cfg(feature = "formats")]
fn built_in(name: &str) -> Maze {
    use grid_arcade_mazes::pacman::{ARCADE, TURNS};
    ARCADE.iter().chain(TURNS).find(|file| file.name == name).unwrap().text.parse().unwrap()
}

#[test]
#[cfg(feature = "formats")]
fn it_clears_classic_unhurt_and_steadily_with_ghosts_and_fruit() {
    let (mut game, mut bot) = (Pacman::new(&built_in("classic"), 1).unwrap(), Best::new());
    let (mut events, mut reversals) = (Vec::new(), 0);
    while game.phase() != Phase::Cleared && game.lives() >= 3 {
        let (key, heading) = (bot.steer(&game), game.heading());
        assert!(key.is_none() || key != game.wanted(), "a key that is already held");
        events.extend_from_slice(game.tick(key));
        reversals += u32::from(game.heading() == heading.opposite());
    }
    let count = |is_wanted: fn(&Event) -> bool| events.iter().filter(|event| is_wanted(event)).count();
    assert_eq!(count(|event| matches!(event, Event::Caught { .. })), 0);
    assert!(count(|event| matches!(event, Event::GhostEaten { .. })) >= 8);
    assert!(count(|event| matches!(event, Event::FruitEaten { .. })) >= 1);
    assert!(reversals < 20, "{reversals} reversals");
}

#[test]
#[cfg(feature = "formats")]
fn it_wins_the_tutorial_against_either_hunter() {
    for ghost in ["greedy", "astar"] {
        let mut game = start(&built_in("tutorial"), "turns", ghost);
        finish(&mut game, &mut Best::new());
        assert_eq!((game.outcome(), game.score()), (Outcome::Won, 167), "{ghost}");
    }
}

#[test]
fn it_walks_straight_to_a_dot_beyond_its_sight() {
    let mut game = on_picture(&format!("#{0}P{0}.#", " ".repeat(200)), "turns", "greedy");
    assert_eq!(finish(&mut game, &mut Best::new()), [Some(Dir::Right); 201]);
}

#[test]
fn it_takes_a_tunnel() {
    let mut game = on_picture(&format!(" P{}.", " ".repeat(30)), "turns", "greedy");
    assert_eq!(finish(&mut game, &mut Best::new()), [Some(Dir::Left); 2]);
}

#[test]
fn it_does_not_hoard_pellets_that_stand_in_its_way() {
    let mut game = on_picture("#Poo..oo#G#", "turns", "greedy");
    assert_eq!(finish(&mut game, &mut Best::new()).len(), 6);
}

#[test]
fn it_gives_up_its_lives_for_a_dot_that_is_guarded_for_good() {
    // The ghost is stuck against the wall while the player stays below, and blocks the only way to the dot.
    let mut game = on_picture("#######\n#.G   #\n##### #\n# P   #\n#######", "turns", "greedy");
    finish(&mut game, &mut Best::new());
    assert_eq!(game.outcome(), Outcome::Lost);
}

#[test]
fn it_plays_the_same_game_twice_and_after_another() {
    let (game, mut bot) = (on_picture(RING, "arcade", "blinky"), Best::new());
    let keys = finish(&mut game.clone(), &mut bot);
    assert_eq!(finish(&mut game.clone(), &mut bot), keys);
    assert_eq!(finish(&mut game.clone(), &mut Best::default()), keys);
}

#[test]
fn it_recovers_from_a_rewind_and_from_keys_that_it_did_not_press() {
    let (mut game, mut bot) = (on_picture(RING, "arcade", "blinky"), Best::new());
    let mut earlier = game.clone();
    for tick in 0..160 {
        let key = bot.steer(&game);
        game.tick(if tick % 9 == 0 { Some(game.heading().opposite()) } else { key });
        if tick == 140 {
            earlier = game.clone();
        }
    }
    for mut game in [game, earlier] {
        finish(&mut game, &mut bot);
        assert_eq!((game.outcome(), game.lives()), (Outcome::Won, 3));
    }
}
