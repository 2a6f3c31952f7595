use grid_core::format::to_picture;
use grid_core::{Grid, Rng};

use super::*;
use crate::editor::file::blank;

const TOOLS: [Tool; 5] = [Tool::Pen, Tool::Line, Tool::Rectangle, Tool::Block, Tool::Fill];
const MIRRORS: [Mirror; 4] = [Mirror::Off, Mirror::LeftRight, Mirror::TopBottom, Mirror::Both];

fn model(rows: &[&str]) -> Model {
    Model::new(OpenMaze::new(Maze::from_picture(&rows.join("\n")).unwrap()))
}

fn dotted(width: i32, height: i32) -> Model {
    Model::new(OpenMaze::new(Maze::new(Grid::new(width, height, Tile::Dot), Settings::new()).unwrap()))
}

fn rows(maze: &Maze) -> Vec<String> {
    to_picture(maze).lines().map(str::to_owned).collect()
}

const fn brush(tile: Tile, tool: Tool) -> Brush {
    Brush { tile, tool, mirror: Mirror::Off, palette: Tile::ALL, players: 1 }
}

fn stroke(model: &mut Model, brush: Brush, path: &[(i32, i32)]) -> Vec<String> {
    model.press(brush, path[0].into());
    path.iter().for_each(|&cell| model.drag(cell.into()));
    model.release().unwrap();
    rows(model.maze())
}

/// Any one edit. It may be refused, or change nothing.
pub(in crate::editor) fn edit_at_random(model: &mut Model, rng: &mut Rng) {
    let cell = |rng: &mut Rng| Pos::new(rng.below(34) as i32 - 2, rng.below(26) as i32 - 2);
    let _ = match rng.below(12) {
        0 => model.resize(rng.below(30) as i32, rng.below(22) as i32),
        1 => model.fill_with_dots().map(drop),
        2 => model
            .set_settings(model.maze().settings().clone().with("snake.length", rng.below(9) + 1).unwrap()),
        3 => model.set_settings(Settings::new().with("wrap", rng.chance(50)).unwrap()),
        _ => {
            let (tile, tool) = (*rng.pick(Tile::ALL).unwrap(), *rng.pick(&TOOLS).unwrap());
            let (mirror, players) = (*rng.pick(&MIRRORS).unwrap(), 1 + rng.below(2) as usize);
            model.press(Brush { mirror, players, ..brush(tile, tool) }, cell(rng));
            (0..rng.below(3)).for_each(|_| model.drag(cell(rng)));
            model.release()
        }
    };
}

#[test]
fn each_tool_paints_its_shape() {
    let path = [(3, 2), (3, 0), (0, 0)];
    let drawn = |tool| stroke(&mut dotted(5, 3), brush(Tile::Wall, tool), &path);
    assert_eq!(drawn(Tool::Pen), ["####.", "...#.", "...#."]);
    assert_eq!(drawn(Tool::Line), ["##...", ".##..", "..##."]);
    assert_eq!(drawn(Tool::Rectangle), ["####.", "#..#.", "####."]);
    assert_eq!(drawn(Tool::Block), ["####.", "####.", "####."]);
    assert_eq!(drawn(Tool::Fill), ["#####"; 3]);
}

#[test]
fn a_line_of_floor_can_be_walked_from_end_to_end() {
    for to in (0..9).flat_map(|x| (0..9).map(move |y| (x, y))) {
        let mut model = model(&["#########"; 9]);
        stroke(&mut model, brush(Tile::Floor, Tool::Line), &[(4, 4), to]);
        let map = model.maze().map().with_wrap(false);
        let steps = Pos::new(4, 4).manhattan(to.into());
        assert_eq!(grid_core::path::Distances::to(&map, [to.into()]).get(Pos::new(4, 4)), Some(steps));
        assert_eq!(model.maze().count(Tile::Floor), steps as usize + 1);
    }
}

#[test]
fn a_fill_stops_at_what_looks_different() {
    let picture = ["#. #.", "#P.#."];
    assert_eq!(stroke(&mut model(&picture), brush(Tile::Wall, Tool::Fill), &[(1, 0)]), ["## #.", "#P.#."]);
    let without_dots =
        Brush { palette: &[Tile::Wall, Tile::Floor, Tile::Player], ..brush(Tile::Wall, Tool::Fill) };
    assert_eq!(stroke(&mut model(&picture), without_dots, &[(1, 0)]), ["####.", "#P##."]);
}

#[test]
fn the_mirror_repeats_a_stroke() {
    let drawn =
        |mirror| stroke(&mut dotted(4, 3), Brush { mirror, ..brush(Tile::Wall, Tool::Pen) }, &[(0, 0)]);
    assert_eq!(drawn(Mirror::LeftRight), ["#..#", "....", "...."]);
    assert_eq!(drawn(Mirror::TopBottom), ["#...", "....", "#..."]);
    assert_eq!(drawn(Mirror::Both), ["#..#", "....", "#..#"]);
}

#[test]
fn the_start_is_carried_and_mirrored_only_for_two_players() {
    let mirrored = Brush { mirror: Mirror::LeftRight, ..brush(Tile::Player, Tool::Block) };
    let mut model = model(&["#.P....#"]);
    assert_eq!(stroke(&mut model, mirrored, &[(5, 0), (1, 0)]), ["#P ....#"]);
    assert_eq!(stroke(&mut model, Brush { players: 2, ..mirrored }, &[(2, 0)]), ["# P..P.#"]);
    assert_eq!(stroke(&mut model, Brush { players: 2, ..mirrored }, &[(1, 0)]), ["#P .. P#"]);
    assert_eq!(stroke(&mut model, brush(Tile::Player, Tool::Pen), &[(4, 0)]), ["#P .P  #"]);
}

#[test]
fn a_stroke_shows_before_it_ends_and_can_be_dropped() {
    let mut model = dotted(3, 1);
    model.press(brush(Tile::Wall, Tool::Line), Pos::new(0, 0));
    model.drag(Pos::new(9, 9));
    assert_eq!(rows(model.shown()), ["###"]);
    model.drag(Pos::new(1, 0));
    assert_eq!(rows(model.shown()), ["##."]);
    model.cancel();
    assert_eq!(rows(model.shown()), ["..."]);
    assert!(!model.undo());
}

#[test]
fn too_many_ghosts_are_refused_whole() {
    let mut model = dotted(13, 5);
    model.press(brush(Tile::Ghost, Tool::Fill), Pos::new(0, 0));
    assert!(model.release().unwrap_err().to_string().contains("too many ghosts: 65"));
    assert!(!model.file().is_changed());
}

#[test]
fn resizing_moves_the_outer_wall_with_its_tunnel() {
    let mut walled = model(&["####", "~P.~", "####"]);
    walled.resize(6, 4).unwrap();
    assert_eq!(rows(walled.maze()), ["######", "~P.  ~", "#    #", "######"]);
    walled.resize(3, 3).unwrap();
    assert_eq!(rows(walled.maze()), ["###", "~P~", "###"]);

    let mut hall = model(&["######", "#P   #", "#    #", "#   E#", "######"]);
    hall.resize(4, 4).unwrap();
    assert_eq!(rows(hall.maze()), ["####", "#P #", "# E#", "####"]);

    let mut open = model(&["P.", ".o"]);
    open.resize(3, 2).unwrap();
    assert_eq!(rows(open.maze()), ["P. ", ".o "]);
}

#[test]
fn dots_go_only_where_the_player_can() {
    let mut model = model(&["#P ~ o- G# #"]);
    assert_eq!(model.fill_with_dots(), Ok(2));
    assert_eq!(rows(model.maze()), ["#P.~.o- G# #"]);
}

#[test]
fn undoing_any_edits_retraces_them_to_the_first_maze_and_redoing_to_the_last() {
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let mut model = Model::new(OpenMaze::new(grid_core::generate::pacman(seed)));
        let mut mazes = vec![model.maze().clone()];
        for _ in 0..25 {
            match rng.below(16) {
                0 => {
                    model.replace(OpenMaze::new(blank(Tile::ALL, grid_core::Schema::NONE)));
                    mazes.push(model.maze().clone());
                }
                1 | 2 if model.undo() => _ = mazes.pop(),
                _ => {
                    edit_at_random(&mut model, &mut rng);
                    mazes.extend((mazes.last() != Some(model.maze())).then(|| model.maze().clone()));
                }
            }
        }
        for maze in mazes.iter().rev().skip(1) {
            assert!(model.undo());
            assert_eq!(model.maze(), maze, "seed {seed}");
        }
        assert!(!model.undo() && !model.file().is_changed(), "seed {seed}");
        for maze in &mazes[1..] {
            assert!(model.redo());
            assert_eq!(model.maze(), maze, "seed {seed}");
        }
    }
}
