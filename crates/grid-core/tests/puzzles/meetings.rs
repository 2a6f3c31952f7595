//! Whoever steps onto a portal meets who stands on it, except by the first rules.

use grid_core::bots::{self, Bot};
use grid_core::games::maze::{Event, Solution};
use grid_core::games::pacman::{self, Pacman};
use grid_core::games::snake::{Death, Snake};
use grid_core::games::{Input, Outcome, Setup};
use grid_core::replay::Recorder;
use grid_core::settings::Value;
use grid_core::{Pos, Settings};

use super::*;

fn setup(picture: &str, rules: &[(&str, Value)]) -> Setup {
    let rules = rules.iter().try_fold(Settings::new(), |rules, (key, value)| rules.with(key, value.clone()));
    Setup::new(maze(picture), 0).with_rules(rules.unwrap())
}

/// The game after `moves`, by rules 1 and 2.
fn by_both<G: Game>(setup: &Setup, moves: &str) -> [G; 2] {
    [setup.clone().with_rules_version(1), setup.clone()].map(|setup| {
        let mut game = G::start(&setup).unwrap();
        dirs(moves).for_each(|dir| _ = game.tick(dir));
        game
    })
}

fn columns(cells: &[Pos]) -> Vec<i32> {
    cells.iter().map(|cell| cell.x).collect()
}

#[test]
fn a_ghost_that_steps_onto_the_players_portal_catches() {
    let setup = setup("#E 1G#\n######\n#P1###", &[("maze.ghost_speed", 100.into())]);
    let [old, new] = by_both::<Escape>(&setup, "RLL");
    assert_eq!((old.outcome(), new.outcome(), new.steps()), (Outcome::Won, Outcome::Lost, 1));
    assert_eq!([new.player(), new.ghosts()[0].cell()], [Pos::new(3, 0); 2]);
    assert!(Solution::past_ghosts(new.maze(), 0).unwrap_err().is_error());
}

#[test]
fn a_player_who_walks_or_slides_onto_a_ghosts_portal_is_caught_there() {
    // The ghost comes through the pair toward the player, who has first stepped left.
    for (picture, path) in [("# P1#G1E", &[2, 3][..]), ("# P::1#G1E", &[2, 3, 4, 5])] {
        let rules = [("maze.ghost_speed", 50.into()), ("maze.ghosts", "astar".into())];
        let [old, new] = by_both::<Escape>(&setup(picture, &rules), "LRR");
        assert_eq!((old.outcome(), new.outcome()), (Outcome::Playing, Outcome::Lost), "{picture}");
        assert_eq!(columns(new.last_path()), path);
        assert!(matches!(new.events(), [Event::Stepped { .. }, Event::Caught { .. }]), "{:?}", new.events());
    }
}

#[test]
fn in_a_corridor_pacman_never_gets_past_a_ghost_at_a_portal() {
    let mut old_passes = [0, 0];
    for (kind, mode) in ["arcade", "turns"].into_iter().enumerate() {
        for (near, far) in (0..7).flat_map(|near| (0..7).map(move |far| (near, far))) {
            let picture = format!("#P{}1#1{}G   .#", " ".repeat(near), " ".repeat(far));
            let rules =
                [("pacman.mode", mode.into()), ("pacman.lives", 1.into()), ("pacman.ghosts", "astar".into())];
            let [old, new] = by_both::<Pacman>(&setup(&picture, &rules), &"R".repeat(700));
            assert_eq!((new.lives(), new.score()), (0, 0), "{mode}: {picture}");
            assert!(new.player().manhattan(new.ghosts()[0].cell()) <= 1, "{mode}: {picture}");
            old_passes[kind] += old.score().min(1);
        }
    }
    assert!(!old_passes.contains(&0), "{old_passes:?}");
}

#[test]
fn pacman_eats_a_blue_ghost_that_stands_on_the_portal() {
    let setup = setup("#Po1#1G.#", &[("pacman.mode", "turns".into())]);
    let eats = |game: &Pacman| game.events().iter().any(|it| matches!(it, pacman::Event::GhostEaten { .. }));
    assert_eq!(by_both::<Pacman>(&setup, "RR").each_ref().map(eats), [false, true]);
}

#[test]
fn a_snake_crashes_into_a_body_on_the_portal_unless_that_is_a_leaving_tail() {
    // It comes out of the right portal, and goes round a square back onto it.
    let board = "############\n#     P1#1 #\n#      ##  #\n############";
    let after = |length: u32| {
        let setup = setup(board, &[("snake.length", length.into()), ("snake.heading", "right".into())]);
        by_both::<Snake>(&setup, "RRDLU").map(|game| (game.snake().death(), game.player().x))
    };
    assert_eq!(after(4), [(None, 7); 2]);
    assert_eq!(after(5), [(None, 7), (Some(Death::Itself), 9)]);
}

#[test]
fn two_heads_that_enter_the_two_ends_meet() {
    let setup = setup("#  P1#1P  #", &[("snake.length", 1.into())]).with_players(2);
    let deaths = by_both::<Snake>(&setup, "").map(|mut game| {
        game.tick(Input::from(Dir::Right).with(1, Some(Dir::Left)));
        game.snakes()[1].death()
    });
    assert_eq!(deaths, [None, Some(Death::HeadOn)]);
}

#[test]
fn the_snake_bot_steps_onto_no_covered_portal_while_it_has_a_way_on() {
    let mut passages = 0;
    for seed in 0..20 {
        let board = "#############\n#     #     #\n#  1  #  1  #\n#     #     #\n#  P  #     #\n#     #     #\n#############";
        let setup = setup(board, &[("snake.goal", 8.into())]).with_seed(seed);
        let (mut game, mut bot) = (Snake::start(&setup).unwrap(), bots::snake::Best::new(0));
        while !game.is_over() {
            game.tick(bot.steer(&game));
            passages += u32::from(game.maze().map().twin(game.player()).is_some());
        }
        assert_eq!(game.outcome(), Outcome::Won, "seed {seed}");
    }
    assert!(passages > 40, "{passages}");
}

#[test]
fn a_resumed_game_goes_on_by_its_own_rules_under_the_same_fingerprint() {
    let new = setup("#E 1G#\n######\n#P1###", &[("maze.ghost_speed", 100.into())]);
    let old = new.clone().with_rules_version(1);
    assert_eq!(old.fingerprint(), new.fingerprint());
    let mut resumed = Recorder::<Escape>::resume(&Recorder::<Escape>::start(&old).unwrap().replay()).unwrap();
    dirs("RLL").for_each(|dir| _ = resumed.tick(dir));
    assert_eq!(resumed.replay().verify::<Escape>().unwrap().outcome(), Outcome::Won);
}
