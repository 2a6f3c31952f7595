//! Each figure of the arcade's level table, measured in play.

use std::collections::BTreeMap;

use super::super::level::scale;
use super::*;

struct Row<'a>(BTreeMap<&'a str, &'a str>);

impl Row<'_> {
    fn number(&self, column: &str) -> u32 {
        self.0[column].parse().unwrap()
    }

    fn play(&self, picture: &str) -> Pacman {
        playing_by(picture, self.number("level"), Settings::new())
    }

    #[track_caller]
    fn expect(&self, column: &str, measured: u32) {
        assert_eq!(measured, self.number(column), "{column} on level {}", self.number("level"));
    }
}

fn rows(table: &str) -> Vec<Row<'_>> {
    let mut lines = table.lines();
    let columns = lines.next().unwrap().split(',');
    let rows: Vec<Row> = lines.map(|line| Row(columns.clone().zip(line.split(',')).collect())).collect();
    assert_eq!(rows.len(), 21);
    rows
}

/// In 16 ticks, each 5 percent make one sub-step.
fn percent(game: &mut Pacman, spot: impl Fn(&Pacman) -> Spot) -> u32 {
    let from = fine_x(spot(game));
    run(game, None, 16);
    5 * from.abs_diff(fine_x(spot(game)))
}

fn blinky_percent(game: &mut Pacman) -> u32 {
    let heading = game.ghosts()[0].heading();
    let speed = percent(game, |game| game.ghosts()[0].spot());
    // A reversal spoils the measure.
    if game.ghosts()[0].heading() == heading { speed } else { blinky_percent(game) }
}

fn speeds(row: &Row) {
    let mut game = row.play(&runway(&".".repeat(244), 0));
    row.expect("player_pct", percent(&mut game, Pacman::spot));
    row.expect("ghost_pct", blinky_percent(&mut game));

    let mut game = row.play(&runway(".", 0).replacen("      G", "~~~~~~G", 1));
    run(&mut game, None, 10);
    row.expect("ghost_tunnel_pct", blinky_percent(&mut game));
}

fn fright(row: &Row) {
    let picture = runway(&format!("o{}{}", " ".repeat(90), ".".repeat(243)), 0);
    let mut game = row.play(&picture);
    until(&mut game, Right, |game| game.score() == 50);

    let (mut timed, mut ticks, mut flashes) = (game.clone(), 0, u32::from(game.is_flashing()));
    while timed.ghosts()[0].is_frightened() {
        let was_white = timed.is_flashing();
        timed.tick(None);
        ticks += 1;
        flashes += u32::from(timed.is_flashing() && !was_white);
    }
    assert_eq!((ticks, game.fright_ticks_left()), (row.number("fright_seconds") * 60, ticks));
    row.expect("fright_flashes", flashes);
    if ticks > 0 {
        run(&mut game, None, 4);
        row.expect("player_fright_pct", percent(&mut game, Pacman::spot));
        row.expect("ghost_fright_pct", blinky_percent(&mut game));
    }
}

fn waves(row: &Row) {
    let mut game = row.play("#P.#");
    for wave in ["scatter1", "chase1", "scatter2", "chase2", "scatter3", "chase3", "scatter4"] {
        let ticks = until(&mut game, None, |game| game.is_scatter() != wave.starts_with("scatter"));
        row.expect(&format!("{wave}_ticks"), ticks);
    }
    assert!((0..2000).all(|_| game.tick(None).is_empty() && !game.is_scatter()));
}

fn release(row: &Row) {
    let picture = runway(&".".repeat(244), 3);
    let (mut game, mut before) = (row.play(&picture), 0);
    for (ghost, column) in [(1, "pinky_dot_limit"), (2, "inky_dot_limit"), (3, "clyde_dot_limit")] {
        until(&mut game, if row.number(column) > 0 { Right } else { Left }, |game| has_left(game, ghost));
        row.expect(column, eaten(&game) - before);
        before = eaten(&game);
    }
    lose_a_life(&mut game);
    for ghost in 1..4 {
        row.expect("idle_limit_ticks", until(&mut game, None, |game| has_left(game, ghost)));
    }
}

fn elroy(row: &Row) {
    let mut game = row.play(&runway(&".".repeat(244), 0));
    for stage in [1, 2] {
        until(&mut game, Right, |game| game.ghosts()[0].elroy() == stage);
        row.expect(&format!("elroy{stage}_dots_left"), game.dots_left());
        row.expect(&format!("elroy{stage}_pct"), blinky_percent(&mut game));
    }
}

fn fruit(row: &Row) {
    let mut game = row.play("#P.F.#");
    until(&mut game, Right, |game| game.player().x == 3);
    let [Event::FruitEaten { fruit, points, .. }] = *game.events() else { panic!("{:?}", game.events()) };
    assert_eq!(fruit.name(), row.0["fruit"]);
    row.expect("fruit_points", points);
}

fn measure(table: &str) {
    for row in rows(table) {
        [speeds, fright, waves, release, elroy, fruit].iter().for_each(|measure| measure(&row));
    }
}

#[test]
fn every_figure_of_the_table_holds() {
    measure(include_str!("levels.csv"));
}

#[test]
#[ignore = "reads ../shared"]
fn every_figure_of_the_specification_holds() {
    measure(&shared_spec("arcade-levels.csv"));
}

#[test]
fn the_last_row_serves_all_later_levels() {
    let mut row = rows(include_str!("levels.csv")).pop().unwrap();
    row.0.insert("level", "256");
    [speeds, fright, release, elroy, fruit].iter().for_each(|measure| measure(&row));
}

#[test]
fn counts_scale_with_the_dots() {
    let counts = [70, 170, 20, 10, 30, 60, 7, 17, 32];
    assert_eq!(counts.map(|count| scale(count, 300)), [86, 209, 25, 12, 37, 74, 9, 21, 39]);
    assert_eq!(counts.map(|count| scale(count, 244)), counts);
    assert_eq!([scale(0, 300), scale(7, 1), scale(244, 1 << 24)], [0, 1, 1 << 24]);
}

#[test]
fn difficulty_scales_ghost_speed_and_fright_time() {
    for (name, ghost_percent, fright_ticks) in [("easy", 60, 540), ("arcade", 75, 360), ("hard", 82, 180)] {
        let mut game =
            playing_by(&runway(&format!("o{}", ".".repeat(243)), 0), 1, rules("pacman.difficulty", name));
        let from = fine_x(game.ghosts()[0].spot());
        run(&mut game, None, 80);
        assert_eq!(from - fine_x(game.ghosts()[0].spot()), ghost_percent, "{name}");
        until(&mut game, Right, |game| game.score() > 0);
        assert_eq!(game.fright_ticks_left(), fright_ticks, "{name}");
    }
}

#[test]
fn fruit_comes_twice_and_stays_nine_to_ten_seconds() {
    let picture = runway(&".".repeat(244), 0).replace('G', " ");
    let mut stays = Vec::new();
    for seed in 0..100 {
        let mut game = Pacman::new(&maze(&picture), seed).unwrap();
        for dots in [70, 170] {
            until(&mut game, Right, |game| game.fruit().is_some());
            assert_eq!((eaten(&game), game.fruit()), (dots, Some((Fruit::Cherry, game.board.start))));
            stays.push(until(&mut game, Right, |game| game.fruit().is_none()));
        }
    }
    let (least, most) = (*stays.iter().min().unwrap(), *stays.iter().max().unwrap());
    assert!((540..545).contains(&least) && (596..=600).contains(&most), "{least} to {most}");
}

#[test]
fn fruit_is_lost_with_a_life_and_a_new_one_replaces_the_old() {
    let mut game = playing(&runway("...F......F.", 0));
    until(&mut game, Right, |game| game.fruit().is_some());
    assert_eq!(game.fruit().unwrap().1, game.board.start.ahead(Right, 4));
    game.player.spot = Spot::centre(game.board.start.ahead(Right, 4));
    until(&mut game, Right, |game| eaten(game) == 7);
    assert_eq!(game.fruit().unwrap().1, game.board.start.ahead(Right, 11));
    lose_a_life(&mut game);
    assert_eq!(game.fruit(), None);
}
