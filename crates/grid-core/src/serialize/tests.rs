use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde_json::json;

use super::*;
use crate::collision::Move;
use crate::games::{maze, pacman, snake};
use crate::generate::{Algorithm, MazeOptions};
use crate::movement::Stride;
use crate::{Rng, Tile, chase};

#[track_caller]
fn assert_form<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, form: serde_json::Value) {
    assert_eq!(serde_json::to_value(&value).unwrap(), form);
    assert_eq!(serde_json::from_value::<T>(form).unwrap(), value);
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(form: serde_json::Value, cause: &str) {
    let error = serde_json::from_value::<T>(form).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn small_values_keep_their_forms() {
    assert_form(Move::new(Pos::new(1, -2), Pos::new(3, 4)), json!({"from": [1, -2], "to": [3, 4]}));
    assert_form(Dirs::NONE.with(Dir::Right).with(Dir::Up), json!(["up", "right"]));
    assert_form("R3.2U".parse::<Moves>().unwrap(), json!("R3.2U"));
    assert_form(Input::default(), json!([]));
    assert_form(Input::from(Dir::Up), json!(["up"]));
    assert_form(Input::default().with(1, Some(Dir::Left)), json!([null, "left"]));
    let options = MazeOptions::default().with_algorithm(Algorithm::Prim).with_braid(30);
    assert_form(options, json!({"algorithm": "prim", "braid": 30}));

    let (mut spot, mut stride) = (Spot::centre(Pos::new(1, 0)), Stride::default());
    spot.advance(&Map::from_fn(2, 1, |_| Terrain::Floor), Dir::Left);
    stride.advance(3, 4);
    assert_form((spot, stride), json!([{"cell": [1, 0], "offset": [-1, 0]}, 3]));
}

#[test]
fn names_are_those_of_the_maze_file() {
    Tile::ALL.iter().for_each(|&tile| assert_form(tile, json!(tile.name())));
    chase::Kind::ALL.iter().for_each(|&kind| assert_form(kind, json!(kind.name())));
    Algorithm::ALL.iter().for_each(|&algorithm| assert_form(algorithm, json!(algorithm.name())));
    Dir::ALL.into_iter().for_each(|dir| assert_form(dir, json!(dir.name())));
}

#[test]
fn a_generator_goes_on_where_it_was() {
    // PCG starts from (seed + increment) * multiplier + increment, and stream 0 has the increment 1.
    assert_form(Rng::new(0), json!({"state": 6_364_136_223_846_793_006_u64, "increment": 1}));
    assert_refused::<Rng>(json!({"state": 0, "increment": 0}), "odd");
}

#[test]
fn maps_mazes_and_setups_keep_their_forms() {
    assert_form(
        Grid::from_fn(2, 2, |at| at.x + 10 * at.y),
        json!({"width": 2, "height": 2, "cells": [0, 1, 10, 11]}),
    );
    assert_form(
        Maze::from_picture(" #-").unwrap().map().clone(),
        json!({"wrap": true, "terrain": {"width": 3, "height": 1, "cells": ["floor", "wall", "door"]}}),
    );
    let settings = Settings::new().with("wrap", false).unwrap().with("pacman.ghosts", ["astar"]).unwrap();
    let maze = Maze::from_picture("P.\n  ").unwrap().with_settings(&settings);
    let rules = Settings::new().with("pacman.lives", 5).unwrap();
    assert_form(
        Setup::new(maze, 7).with_level(2).with_rules(rules),
        json!({
            "course": {"mazes": [{"rows": ["P.", "  "], "settings": {"wrap": false, "pacman.ghosts": ["astar"]}}]},
            "rules": {"pacman.lives": 5}, "seed": 7, "level": 2, "players": 1, "rules_version": 2,
        }),
    );
    assert_form(Course::Generated(9), json!({"generated": {"seed": 9, "version": 1}}));
}

#[test]
fn the_events_of_all_games_are_alike() {
    let cell = Pos::new(1, 2);
    assert_form(
        pacman::Event::DotEaten { cell, points: 10 },
        json!({"event": "dot-eaten", "cell": [1, 2], "points": 10}),
    );
    assert_form(
        snake::Event::Died { player: 0, cell, cause: snake::Death::HeadOn },
        json!({"event": "died", "player": 0, "cell": [1, 2], "cause": "head-on"}),
    );
    assert_form(maze::Event::Stepped { cell }, json!({"event": "stepped", "cell": [1, 2]}));
    assert_form(maze::Event::Escaped, json!({"event": "escaped"}));
}

#[test]
fn what_no_constructor_would_make_is_refused() {
    assert_refused::<Grid<u8>>(json!({"width": 2, "height": 2, "cells": [1]}), "1 cells do not make");
    assert_refused::<Grid<u8>>(json!({"width": -1, "height": -1, "cells": [1]}), "-1 x -1");
    assert_refused::<Grid<u8>>(json!({"width": 65536, "height": 65536, "cells": []}), "0 cells");
    assert_refused::<Spot>(json!({"cell": [0, 0], "offset": [4, 0]}), "outside the cell");
    assert_refused::<Input>(json!([null, null, "up"]), "3 players");
    assert_refused::<Moves>(json!("RX"), "X");
    assert_refused::<Settings>(json!({"pacman.lives": 0}), "out of range");
    assert_refused::<Settings>(json!({"pacman.live": 1}), "unknown key");
    assert_refused::<Maze>(json!({"rows": ["P?"]}), "unknown tile");
    assert_refused::<Maze>(json!({"rows": ["P.", ""]}), "row 2 has 0 cells, but the first has 2");
    assert_refused::<Maze>(json!({"rows": ["P.\n\n."]}), "unknown tile");
    assert_refused::<Maze>(json!({"rows": []}), "empty");
    assert_refused::<Course>(json!({"generated": {"seed": 9, "version": 99}}), "no generator 99");
    let setup = json!({"course": {"mazes": []}, "rules": {}, "seed": 0, "level": 0, "players": 1});
    assert_refused::<Setup>(setup, "no level 0");
}

#[test]
fn a_map_keeps_its_portals_and_one_way_cells() {
    let map = Maze::from_picture("1>#1").unwrap().map().clone();
    let text = serde_json::to_string(&map).unwrap();
    assert!(text.contains(r#"{"one-way":"right"}"#), "{text}");
    assert_eq!(serde_json::from_str::<Map>(&text).unwrap(), map);
}

#[test]
fn a_stored_setup_keeps_the_rules_that_it_was_played_by() {
    let mut setup = json!({"course": {"mazes": []}, "rules": {}, "seed": 0, "level": 1, "players": 1});
    assert_eq!(serde_json::from_value::<Setup>(setup.clone()).unwrap().rules_version(), 1);
    setup["rules_version"] = json!(99);
    assert_refused::<Setup>(setup, "no rules version 99");
}
