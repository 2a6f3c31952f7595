//! Pellets, eaten ghosts and their eyes.

use super::*;

fn prizes(events: &[Event]) -> Vec<u32> {
    events
        .iter()
        .filter(|event| matches!(event, Event::GhostEaten { .. }))
        .map(|event| event.points())
        .collect()
}

fn is_eyes(game: &Pacman) -> bool {
    game.ghosts()[0].state() == GhostState::Eyes
}

#[test]
fn the_chain_doubles_up_to_1600() {
    let mut game = playing("#.Po  GGGGGG#");
    let events = run(&mut game, Right, 600);
    assert_eq!(prizes(&events)[..6], [200, 400, 800, 1600, 1600, 1600]);
}

#[test]
fn another_pellet_restarts_the_timer_and_the_chain() {
    let mut game = playing("#.Po G      o      G#");
    until(&mut game, Right, is_eyes);
    until(&mut game, Right, |game| game.dots_left() == 1);
    assert_eq!(game.fright_ticks_left(), 360);
    until(&mut game, Right, |game| game.phase() == Phase::GhostEaten);
    assert_eq!(prizes(game.events()), [200]);
}

#[test]
fn a_pellet_frightens_the_house_too_and_stops_the_waves() {
    let mut game = playing(&runway(&format!("o{}{}", " ".repeat(90), ".".repeat(243)), 3));
    let before = until(&mut game, Right, |game| game.score() > 0);
    assert!(game.ghosts().iter().all(Ghost::is_frightened));
    assert_eq!(game.ghost_target(0), None);
    assert_eq!(before + until(&mut game, None, |game| !game.is_scatter()), 420 + 360);
}

#[test]
fn with_no_fright_time_ghosts_only_reverse() {
    let mut game = playing_by(&runway("o  .", 0), 17, Settings::new());
    until(&mut game, Right, |game| game.score() > 0);
    assert!(until(&mut game, None, |game| game.ghosts()[0].heading() == Right) <= 8);
    assert!(!game.ghosts()[0].is_frightened());
}

#[test]
fn an_eaten_ghost_freezes_all_but_older_eyes_for_sixty_ticks() {
    let mut game = playing("#.Po  G     G                            G#");
    until(&mut game, Right, |game| game.ghosts()[1].prize().is_some());
    game.ghosts[0].enter(GhostState::Eyes);
    game.ghosts[0].spot = Spot::centre(Pos::new(1, 0));
    let still = |game: &Pacman| {
        (game.spot(), game.ghosts()[1].spot(), game.ghosts()[2].spot(), game.fright_ticks_left())
    };
    let before = still(&game);
    assert_eq!(wait_for(&mut game, Phase::Playing), 60);
    assert_eq!((still(&game), game.ghosts()[1].prize()), (before, None));
    assert_eq!(game.ghosts()[0].spot(), Spot::centre(game.board.seats[0].cell), "these eyes went home");
    assert!(is_eyes(&game), "but nobody revives in a freeze");
}

#[test]
fn ghosts_eaten_together_freeze_play_one_after_the_other() {
    let mut game = playing("#.Po     GG#");
    game.ghosts[1] = game.ghosts[0].clone();
    until(&mut game, Right, is_eyes);
    assert_eq!(prizes(game.events()), [200, 400]);
    assert_eq!(wait_for(&mut game, Phase::Playing), 120);
}

#[test]
fn with_no_house_a_ghost_revives_at_its_start_once_the_player_is_away() {
    let mut game = playing("#.   Po G#");
    until(&mut game, Right, is_eyes);
    run(&mut game, Right, 600);
    assert_eq!((game.player(), game.ghosts()[0].cell()), (Pos::new(8, 0), Pos::new(8, 0)));
    assert!(is_eyes(&game) && game.lives() == 3);
    until(&mut game, Left, |game| !is_eyes(game));
    assert_eq!((game.player().x, game.ghosts()[0].state()), (5, GhostState::Hunting));
}

const HOUSED: &str = "\
###############
#.Po    G     #
######## ### ##
          #   
####-##########
###GG##########
###############";

#[test]
fn eyes_take_the_shortest_way_to_the_first_seat_and_blinky_leaves_at_once() {
    let mut game = playing(HOUSED);
    until(&mut game, Right, |game| game.score() > 0);
    game.player.spot = Spot::centre(Pos::new(12, 2));
    (game.ghosts[0].spot, game.ghosts[0].heading) = (Spot::centre(Pos::new(12, 3)), Up);
    game.ghosts[0].enter(GhostState::Eyes);
    game.ghosts[0].frightened = false;
    let way = [(13, 3), (14, 3), (0, 3), (1, 3), (2, 3), (3, 3), (4, 3), (4, 4), (4, 5)];
    assert_eq!(game.ghost_route(0, 20), way.map(Pos::from), "through the tunnel");
    assert_eq!(game.ghost_target(0), Some(Pos::new(4, 3)));

    let ticks = until(&mut game, None, |game| !is_eyes(game));
    assert_eq!(ticks, 9 * 4 + 1, "two sub-steps a tick, in the tunnel too");
    assert_eq!(game.events(), [Event::GhostRevived { ghost: 0 }, Event::GhostReleased { ghost: 0 }]);
    assert!(!game.ghosts()[0].is_frightened() && game.ghosts()[1].is_frightened());
}

#[test]
fn the_fright_ends_early_once_every_ghost_has_revived() {
    let mut game = playing("#.Po G          #");
    until(&mut game, Right, is_eyes);
    until(&mut game, Left, |game| !is_eyes(game) || game.fright_ticks_left() < 200);
    assert_eq!(game.fright_ticks_left(), 0);
}

#[test]
fn the_seed_decides_how_ghosts_flee() {
    let room = maze(&format!("#########\n#.Po    #\n{}#      G#\n#########", "#       #\n".repeat(8)));
    let flight = |seed: u64| {
        let mut game = Pacman::new(&room, seed).unwrap();
        until(&mut game, Right, |game| game.score() > 0);
        game.ghost_route(0, 20)
    };
    assert_eq!(flight(1), flight(1));
    assert_ne!(flight(1), flight(2));
}
