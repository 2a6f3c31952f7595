use grid_arcade_tests::{Home, key};

use crate::{Panel, figure, furnished_home};

#[test]
fn a_game_that_was_played_can_be_watched() {
    let home = furnished_home();
    home.start("maze room.toml --record game.replay").send(key::arrows("RRDD")).wait_for("YOU WIN").quit();
    home.start("maze replay game.replay").wait_for("THE END").wait_for_figure("STEPS", 4).quit();
}

#[test]
fn a_replay_is_wound_and_stepped_both_ways() {
    let home = Home::new();
    home.run("pacman sim --maze tutorial --moves U4RDRR --record game.replay").succeeds();
    let mut viewer = home.start("pacman replay game.replay");
    viewer.send(key::END).wait_for("THE END").wait_for_figure("SCORE", 7);
    viewer.send(key::HOME).wait_for_figure("SCORE", 0).wait_for("PAUSED");
    viewer.send("...").wait_for_figure("SCORE", 3);
    viewer.send(",").wait_for_figure("SCORE", 2);
    viewer.send(key::RIGHT).wait_for_figure("SCORE", 7);
    viewer.send(key::LEFT).wait_for_figure("SCORE", 0);
    viewer.send(" ").wait_for("THE END");
    viewer.send(key::ESC).ends_with(0);
}

#[test]
fn a_replay_changes_speed_and_pauses() {
    let home = Home::new();
    home.run("snake sim --size 10x10 --bot cycle --record game.replay").succeeds();
    let mut viewer = home.start("snake replay game.replay");
    viewer.wait_for("x1").send(key::UP).wait_for("x2").send(key::arrows("DD")).wait_for("x1/2");
    viewer.send(" ").wait_for("PAUSED").send(key::END).wait_for_figure("LENGTH", 100);
    viewer.quit();
}

#[test]
fn both_searches_find_the_way_and_a_star_explores_less() {
    let home = furnished_home();
    let [astar, bfs] = ["astar", "bfs"].map(|search| {
        let mut viewer = home.start(&format!("maze solve room.toml --watch --search {search}"));
        let explored = figure(viewer.wait_for("THE END").wait_for_figure("ROUTE", 4).screen(), "EXPLORED");
        viewer.quit();
        explored.unwrap()
    });
    assert!((5..bfs).contains(&astar), "A* explored {astar} cells, and breadth first {bfs}");
}
