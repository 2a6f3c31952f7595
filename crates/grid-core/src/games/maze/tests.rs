use super::*;
use crate::Dir::{Down, Left, Right, Up};
use crate::bots::{Bot, Random};
use crate::chase::Kind;
use crate::games::Course;
use crate::generate::MazeOptions;
use crate::{Rng, Settings, Tile};

fn game(picture: &str) -> Escape {
    game_with(picture, Settings::new())
}

fn game_with(picture: &str, rules: Settings) -> Escape {
    Escape::new(&Maze::from_picture(picture).unwrap().with_settings(&rules), 1).unwrap()
}

fn rule(key: &str, value: impl Into<crate::settings::Value>) -> Settings {
    Settings::new().with(key, value).unwrap()
}

fn play(game: &mut Escape, moves: &str) {
    for letter in moves.chars() {
        game.tick(Dir::ALL.into_iter().find(|dir| dir.letter() == letter));
    }
}

fn letters(dirs: Vec<Dir>) -> String {
    dirs.into_iter().map(Dir::letter).collect()
}

fn ghost_cells(game: &Escape) -> Vec<(i32, i32)> {
    game.ghosts().iter().map(|ghost| ghost.cell().into()).collect()
}

/// `?` is unknown, `:` remembered, and what is in sight is `#` or `.`.
fn view(game: &Escape) -> Vec<String> {
    let symbol = |pos| match game.sight(pos) {
        Sight::Unknown => '?',
        Sight::Remembered => ':',
        Sight::Visible if game.maze().map().is_open(pos) => '.',
        Sight::Visible => '#',
    };
    let row = |y| (0..game.maze().width()).map(|x| symbol(Pos::new(x, y))).collect();
    (0..game.maze().height()).map(row).collect()
}

#[test]
fn a_key_moves_one_cell_and_any_goal_wins() {
    let mut game = game("E  P E");
    assert_eq!(game.par(), Some(2));
    assert_eq!(game.tick(Left), [Event::Stepped { cell: Pos::new(2, 0) }]);
    game.tick(Left);
    assert_eq!((game.score(), game.stars()), (0, None));
    assert_eq!(game.tick(Left), [Event::Stepped { cell: Pos::new(0, 0) }, Event::Escaped]);
    assert_eq!((game.outcome(), game.steps(), game.score()), (Outcome::Won, 3, 666));

    let finished = game.checksum();
    assert_eq!(game.tick(Right), []);
    assert_eq!((game.checksum(), game.hint(5), game.run(Right)), (finished, vec![], vec![]));
}

#[test]
fn a_bump_or_no_key_is_no_step_and_moves_no_ghost() {
    let mut game = game_with("G   P E", rule("maze.ghost_speed", 100));
    assert_eq!(game.tick(Up), [Event::Bumped { dir: Up }]);
    assert_eq!(game.tick(None), []);
    assert_eq!((game.steps(), game.ticks(), ghost_cells(&game)), (0, 2, vec![(0, 0)]));
}

#[test]
fn a_lone_dot_is_the_exit_and_tunnels_count() {
    let mut game = game("P  #. ");
    assert_eq!((game.par(), letters(game.hint(9))), (Some(2), "LL".into()));
    play(&mut game, "LL");
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn a_win_is_rated_against_par() {
    for (detours, stars, score) in [(0, 3, 1000), (1, 3, 833), (2, 2, 714), (5, 2, 500), (6, 1, 454)] {
        let mut game = game("P         E");
        play(&mut game, &("RL".repeat(detours) + &"R".repeat(10)));
        assert_eq!((game.stars(), game.score()), (Some(stars), score), "{detours} detours");
    }
}

#[test]
fn a_maze_can_raise_its_par_but_not_ask_the_impossible() {
    assert_eq!(game_with("P  E", rule("maze.par", 7)).par(), Some(7));
    assert_eq!(game_with("P  E", rule("maze.par", 1)).par(), Some(3));
}

#[test]
fn the_trail_holds_the_cells_stood_on() {
    let mut game = game(&format!("{}P  E", " ".repeat(63)));
    play(&mut game, "RLL");
    let trail: Vec<i32> = (-70..140).filter(|&x| game.has_visited(Pos::new(x, 0))).collect();
    assert_eq!(trail, [62, 63, 64]);
    assert!(!game.has_visited(Pos::new(63, 1)));
}

#[test]
fn a_hint_starts_where_the_player_is() {
    let mut game = game(" P#E\n#   ");
    game.tick(Left);
    assert_eq!((letters(game.hint(2)), letters(game.hint(99))), ("RD".into(), "RDRRU".into()));
}

#[test]
fn a_run_follows_corners_to_a_junction_a_dead_end_or_a_goal() {
    let mut game = game("P # #\n# # #\n#   #\n### #\n E  #");
    assert_eq!(letters(game.run(Down)), "");
    assert_eq!(letters(game.run(Right)), "RDDRR");
    play(&mut game, "RDDRR");
    assert_eq!((letters(game.run(Up)), letters(game.run(Down))), ("UU".into(), "DDLL".into()));
}

#[test]
fn a_run_in_a_room_goes_straight_to_a_wall_or_an_opening() {
    let mut game = game("###E###\nP      \n       \n       ");
    assert_eq!((letters(game.run(Right)), letters(game.run(Down))), ("RRR".into(), "DD".into()));
    play(&mut game, "D");
    assert_eq!(letters(game.run(Right)), "RRRRRR");
}

#[test]
fn a_run_round_a_ring_ends_where_it_began() {
    assert_eq!(letters(game("EP  \n# # \n#   ").run(Right)), "RRDDLLUU");
    assert_eq!(letters(game_with("P   \nE###\n####", rule("wrap", true)).run(Right)), "RRRR");
}

#[test]
fn a_run_stops_short_of_a_ghost() {
    let game = game_with("EP          G", rule("maze.ghost_speed", 100));
    assert_eq!(letters(game.run(Right)), "RRRR");
}

#[test]
fn fog_shows_a_corridor_with_its_walls_and_openings() {
    let picture = "#######\n#P    #\n### # #\n#E  # #\n#######";
    let mut game = game_with(picture, rule("maze.fog", true));
    assert_eq!(view(&game), ["#######", "#.....#", "###.#.#", "???????", "???????"]);
    play(&mut game, "RRDD");
    assert_eq!(view(&game), ["::###::", "::...::", "###.#::", "#...#??", "#####??"]);
    assert_eq!(self::game(picture).sight(Pos::new(1, 3)), Sight::Visible);
}

#[test]
fn sight_has_a_radius_passes_tunnels_and_slips_through_no_crack() {
    let fog = rule("maze.fog", true);
    assert_eq!(view(&game_with("P          E", fog.clone())), [".........???"]);
    assert_eq!(view(&game_with("P# #E ", fog.clone().with("wrap", true).unwrap())), [".#?#.."]);
    assert_eq!(view(&game_with("EP# \n##  ", fog)), ["..#?", "##??"]);
}

#[test]
fn ghosts_keep_their_speed() {
    for (speed, x) in [(100, 8), (75, 6), (50, 4), (10, 0)] {
        let mut game = game_with("G         P         E", rule("maze.ghost_speed", speed));
        play(&mut game, "RRRRRRRR");
        assert_eq!(ghost_cells(&game), [(x, 0)], "speed {speed}");
    }
}

#[test]
fn a_ghost_is_met_head_on_whether_the_gap_is_odd_or_even() {
    for picture in ["P   G E", "P    G E"] {
        let mut game = game_with(picture, rule("maze.ghost_speed", 100));
        while !game.is_over() {
            game.tick(Right);
        }
        assert_eq!(game.events().last(), Some(&Event::Caught { ghost: 0 }));
        assert_eq!((game.outcome(), game.score(), game.stars()), (Outcome::Lost, 0, None));
        assert_eq!(game.ghosts()[0].cell(), game.player());
    }
}

#[test]
fn the_exit_wins_before_the_ghosts_move_unless_one_stands_on_it() {
    for (picture, outcome) in [("PEG", Outcome::Won), ("P EG", Outcome::Lost)] {
        let mut game = game_with(picture, rule("maze.ghost_speed", 100));
        play(&mut game, "RR");
        assert_eq!(game.outcome(), outcome, "{picture}");
    }
}

#[test]
fn ghosts_are_dealt_as_in_pac_man_and_leave_by_the_door() {
    let rules = rule("maze.ghost_speed", 100).with("maze.ghosts", ["blinky", "astar"]).unwrap();
    let mut game = game_with("#G#########\n#-#########\nG      P  E", rules);
    assert_eq!(game.ghosts().iter().map(Ghost::kind).collect::<Vec<_>>(), [Kind::Blinky, Kind::AStar]);
    play(&mut game, "RLR");
    assert_eq!(ghost_cells(&game), [(3, 2), (2, 2)]);
}

#[test]
fn the_check_names_what_is_missing() {
    let messages = |picture: &str| -> Vec<String> {
        let problems = Escape::check(&Maze::from_picture(picture).unwrap());
        problems.iter().map(|problem| problem.message().to_owned()).collect()
    };
    assert_eq!(messages(".."), ["the maze has no start", "the maze has no exit"]);
    assert_eq!(messages("EP#E"), ["this exit is unreachable: the player has no way to it"]);
    assert_eq!(messages("PE#-G"), ["this ghost's house has no way out"]);
    assert!(messages("PE#..").is_empty(), "dots are floor here");
    assert!(Escape::start(&Setup::new(Maze::from_picture("PE").unwrap(), 0).with_players(2)).is_err());
}

#[test]
fn the_setup_picks_the_level() {
    let mazes = ["PE", "P E"].map(|picture| Maze::from_picture(picture).unwrap()).to_vec();
    let second = Escape::start(&Setup::new(mazes, 0).with_level(2)).unwrap();
    assert_eq!((second.level(), second.par()), (2, Some(2)));
}

#[test]
fn endless_levels_grow_up_to_a_cap() {
    let at = |level| Escape::start(&Setup::new(Course::Generated(5), 0).with_level(level)).unwrap();
    let size = |level| (at(level).maze().width(), at(level).maze().height());
    assert_eq!([4, 5, 33, Setup::MAX_LEVEL].map(size), [(27, 21), (33, 25), (201, 137), (201, 137)]);
    for level in [0, 1, 4, 9, 40, u32::MAX] {
        assert!(Escape::check(&Escape::generate(5, level)).is_empty());
    }
    assert_ne!(at(40).maze().tiles(), at(45).maze().tiles());
    assert_ne!(at(4).maze().settings().get("color"), at(5).maze().settings().get("color"));
    assert_ne!(Escape::generate(5, 4), Escape::generate(6, 4));
}

#[test]
fn random_hunts_keep_the_invariants_and_repeat() {
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let mut tiles =
            generate::maze(15, 11, seed, &MazeOptions::default().with_braid(80)).unwrap().tiles().clone();
        let floor: Vec<Pos> = tiles.positions().filter(|&pos| tiles[pos] == Tile::Floor).collect();
        (0..2).for_each(|_| tiles[*rng.pick(&floor).unwrap()] = Tile::Ghost);
        let kinds = [0, 1].map(|_| rng.pick(Kind::ALL).unwrap().name());
        let maze = Maze::new(tiles, rule("maze.ghosts", kinds).with("maze.fog", true).unwrap()).unwrap();

        let (mut game, mut twin) = (Escape::new(&maze, seed).unwrap(), Escape::new(&maze, seed).unwrap());
        let mut bot = Random::new(seed);
        while !game.is_over() && game.ticks() < 200 {
            let (before, key) = (game.clone(), bot.steer(&game));
            assert_eq!(game.tick(key), twin.tick(key));
            assert_eq!(game.checksum(), twin.checksum());
            for (old, new) in before.ghosts().iter().zip(game.ghosts()) {
                assert!(old.cell().manhattan(new.cell()) <= 1 && maze.map().is_open(new.cell()));
                assert!(old.cell() != game.player() || game.outcome() == Outcome::Lost, "slipped through");
            }
            assert!(maze.map().neighbours(game.player()).all(|(_, next)| game.sight(next) == Sight::Visible));
            let is_forgotten = |pos| before.sight(pos) != Sight::Unknown && game.sight(pos) == Sight::Unknown;
            assert!(!maze.map().positions().any(is_forgotten));
        }
    }
}

#[test]
fn inky_goes_by_blinky_or_else_by_his_own_cell() {
    // Two cells ahead of the player is column 7: from column 0 the line ends at 14, and from column 9 at 5.
    for (first, column) in [("blinky", 10), ("pinky", 8)] {
        let rules = rule("maze.ghosts", [first, "inky"]).with("maze.ghost_speed", 100).unwrap();
        let mut game = game_with("G   P    G   E", rules);
        play(&mut game, "R");
        assert_eq!(ghost_cells(&game)[1], (column, 0), "{first}");
    }
}
