use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use grid_core::settings::Value;
use grid_core::{Dir, Grid, Maze, Pos, Rng, Settings, Tile};
use grid_play::draw::Frame;
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use super::game::{OUTLINED, Plain, SOLID};
use crate::draw::{Form, Look, Theme, widgets};
use crate::editor::{Editor, OpenMaze};
use crate::shell::{Context, Go, Launcher, Press, Screen};
use crate::store::Places;
use crate::{Key, Spec};

const LEFT: MouseButton = MouseButton::Left;

/// An editor in a window, which is drawn after every event.
struct Desk {
    editor: Editor,
    context: Context,
    frame: Frame,
    _home: TempDir,
}

impl Desk {
    fn new(spec: Spec, maze: Maze, (width, height): (u16, u16), theme: Theme) -> Self {
        let (home, mut context) = (TempDir::new().unwrap(), Context::new(spec));
        context.preferences.look = Look { theme, ..Look::default() };
        let places = Places { data: home.path().into(), config: home.path().into() };
        let editor = Editor::new(
            Launcher::of::<Plain<true>>(),
            Some(crate::editor::Opening::Maze(Box::new(OpenMaze::new(maze)))),
            Some(places),
            &mut context,
        );
        let mut desk =
            Self { editor, context, frame: Frame::new(Rect::new(0, 0, width, height)), _home: home };
        desk.draw();
        desk
    }

    fn draw(&mut self) {
        self.context.window = self.frame.area.as_size();
        widgets::blank(self.frame.area, &mut self.frame);
        self.editor.workspace.canvas.problems(Duration::MAX);
        self.editor.draw(self.frame.area, &mut self.frame, &self.context);
    }

    fn key(&mut self, key: Key) -> Go {
        let go = self.editor.press(Press::text(key), &mut self.context);
        self.draw();
        go
    }

    fn keys(&mut self, typed: &str) {
        for typed in typed.chars() {
            let arrow =
                "↑←↓→".chars().position(|arrow| arrow == typed).map(|index| Key::Arrow(Dir::ALL[index]));
            self.key(arrow.unwrap_or(if typed == '\n' { Key::Enter } else { Key::Char(typed) }));
        }
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) -> Go {
        let event = MouseEvent { kind, column: at.x, row: at.y, modifiers: KeyModifiers::NONE };
        let go = self.editor.mouse(event, &mut self.context);
        self.draw();
        go
    }

    fn place_of(&self, cell: Pos) -> Position {
        self.editor.workspace.canvas.view.unwrap().locate(cell).unwrap()
    }

    fn shows(&self, text: &str) -> bool {
        self.frame.content.iter().map(Cell::symbol).collect::<String>().contains(text)
    }
}

fn floor(width: i32, height: i32) -> Maze {
    Maze::new(Grid::new(width, height, Tile::Floor), Settings::new()).unwrap()
}

#[test]
fn a_click_paints_the_cell_under_it_in_each_form() {
    fn test(spec: Spec, large: Form) {
        for (window, form) in [((32, 12), Form::Text), ((40, 16), large), ((80, 24), large)] {
            let mut desk = Desk::new(spec, floor(8, 6), window, Theme::Default);
            assert_eq!(desk.editor.workspace.canvas.view.unwrap().scale.form, form);
            for (count, cell) in (1..).zip(floor(8, 6).tiles().positions()) {
                desk.mouse(MouseEventKind::Down(LEFT), desk.place_of(cell));
                desk.mouse(MouseEventKind::Up(LEFT), desk.place_of(cell));
                let maze = desk.editor.workspace.canvas.model.maze();
                assert_eq!((maze.tile(cell), maze.count(Tile::Wall)), (Tile::Wall, count), "{form:?} {cell}");
            }
        }
    }
    test(&SOLID, Form::Quadrants);
    test(&OUTLINED, Form::Text);
}

#[test]
fn the_camera_follows_the_keys_and_the_wheel_but_holds_still_for_a_drag() {
    let mut desk = Desk::new(&SOLID, floor(200, 200), (80, 24), Theme::Default);
    let view = desk.editor.workspace.canvas.view.unwrap();
    assert_eq!(view.scale.form, Form::Text);
    desk.mouse(MouseEventKind::Down(LEFT), desk.place_of(Pos::new(0, 0)));
    desk.mouse(MouseEventKind::Drag(LEFT), Position::new(79, 23));
    desk.mouse(MouseEventKind::Up(LEFT), Position::new(79, 23));
    assert_eq!(desk.editor.workspace.canvas.view, Some(view));
    assert_eq!(
        desk.editor.workspace.canvas.model.maze().count(Tile::Wall) as i32,
        view.cells.0 + view.cells.1 - 1
    );

    desk.mouse(MouseEventKind::ScrollDown, Position::new(40, 10));
    assert_eq!(desk.editor.workspace.canvas.view.unwrap().first, Pos::new(0, 3));
    (0..12).for_each(|_| _ = desk.key(Key::End));
    assert_eq!(desk.editor.workspace.canvas.cursor, Pos::new(199, 24));
    assert!(desk.editor.workspace.canvas.view.unwrap().locate(desk.editor.workspace.canvas.cursor).is_some());
}

#[test]
fn without_colour_the_cursor_and_a_problem_still_show() {
    fn test(spec: Spec) {
        let maze = Maze::from_picture("#######\n#P.  .#\n#######").unwrap();
        let mut desk = Desk::new(spec, maze, (80, 24), Theme::Monochrome);
        desk.keys("↑");
        assert!(desk.shows("Ready to play") && !desk.shows("!"));
        assert!(desk.shows("[.]") || desk.shows("[. ]"));
        desk.keys("→l ");
        assert!(
            desk.shows("this dot is unreachable") && desk.shows(".!"),
            "it shows while the line is drawn"
        );
        desk.keys(" e");
        assert_eq!(desk.editor.workspace.canvas.cursor, Pos::new(5, 1));
        assert!(desk.shows("open a wall on the way"));
    }
    test(&SOLID);
    test(&OUTLINED);
}

#[test]
fn the_pen_draws_while_it_is_down_and_that_is_one_step() {
    let mut desk = Desk::new(&SOLID, floor(9, 9), (80, 24), Theme::Default);
    desk.keys("\n→→↓\n→→");
    assert_eq!(desk.editor.workspace.canvas.model.maze().count(Tile::Wall), 4);
    desk.keys("u");
    assert_eq!(desk.editor.workspace.canvas.model.maze().count(Tile::Wall), 0);
}

#[test]
fn the_form_sets_only_what_was_changed_and_refuses_what_is_out_of_range() {
    let theirs = Settings::new().with("snake.length", 9).unwrap().with("author", "a\u{1b}b").unwrap();
    let mut desk = Desk::new(&SOLID, floor(9, 9).with_settings(&theirs), (80, 24), Theme::Default);
    desk.keys("tQuiz?↓↓↓↓→↓#102030↓↓↓100\n");
    assert!(desk.shows("The lives must be from 1 to 99") && desk.shows("a?b"));
    desk.key(Key::Backspace);
    desk.keys("↓astar, inky\n");
    let changes = [
        ("name", Value::from("Quiz?")),
        ("wrap", true.into()),
        ("color", "#102030".into()),
        ("pacman.lives", 10.into()),
        ("pacman.ghosts", ["astar", "inky"].into()),
    ];
    let wanted =
        changes.into_iter().fold(theirs.clone(), |settings, (key, value)| settings.with(key, value).unwrap());
    assert_eq!(desk.editor.workspace.canvas.model.maze().settings(), &wanted);
    desk.keys("u");
    assert_eq!(desk.editor.workspace.canvas.model.maze().settings(), &theirs);
}

fn any_event(desk: &mut Desk, rng: &mut Rng) -> Go {
    use MouseEventKind::{Down, Drag, Moved, ScrollDown, ScrollRight, ScrollUp, Up};
    // With no `/`, every save stays in the test's own folder.
    let letters: Vec<char> = "    1234567890.!abdefiklmnoprstuuyz漢é".chars().collect();
    let others = [
        Key::Enter,
        Key::Enter,
        Key::Esc,
        Key::Esc,
        Key::Tab,
        Key::Backspace,
        Key::Delete,
        Key::End,
        Key::PageDown,
    ];
    let button = *rng.pick(&[LEFT, LEFT, MouseButton::Right, MouseButton::Middle]).unwrap();
    let kinds = [
        Down(button),
        Down(button),
        Drag(button),
        Drag(button),
        Up(button),
        Moved,
        ScrollUp,
        ScrollDown,
        ScrollRight,
    ];
    let (area, dir) = (desk.frame.area, *rng.pick(&Dir::ALL).unwrap());
    let at = Position::new(
        rng.below(u32::from(area.width) + 3) as u16,
        rng.below(u32::from(area.height) + 3) as u16,
    );
    match rng.below(10) {
        0..3 => desk.key(Key::Char(*rng.pick(&letters).unwrap())),
        3..5 => desk.key(*rng.pick(&others).unwrap()),
        5 => desk.key(Key::Arrow(dir)),
        6 => desk.key(Key::ShiftArrow(dir)),
        _ => desk.mouse(*rng.pick(&kinds).unwrap(), at),
    }
}

#[test]
fn random_keys_clicks_and_windows_break_nothing() {
    fn test(spec: Spec) {
        for seed in 0..4 {
            let mut rng = Rng::new(seed);
            let maze =
                [floor(1, 1), grid_core::generate::pacman(seed), floor(6, 4)][seed as usize % 3].clone();
            let theme = if seed % 2 == 0 { Theme::Default } else { Theme::Monochrome };
            let mut desk = Desk::new(spec, maze.clone(), (32, 12), theme);
            for event in 1..300 {
                if event % 100 == 0 {
                    desk.frame.resize(Rect::new(0, 0, 32 + rng.below(50) as u16, 12 + rng.below(14) as u16));
                }
                any_event(&mut desk, &mut rng);
                assert!(
                    desk.editor
                        .workspace
                        .canvas
                        .model
                        .maze()
                        .tiles()
                        .contains(desk.editor.workspace.canvas.cursor),
                    "seed {seed}"
                );
            }
            while desk.editor.workspace.canvas.model.undo() {}
            assert_eq!(desk.editor.workspace.canvas.model.maze(), &maze, "seed {seed}");
        }
    }
    test(&SOLID);
    test(&OUTLINED);
}

fn rows_of(desk: &Desk) -> Vec<String> {
    grid_core::format::to_picture(desk.editor.workspace.canvas.model.maze())
        .lines()
        .map(String::from)
        .collect()
}

/// With the cursor at the top left.
fn desk_with(picture: &str) -> Desk {
    let mut desk = Desk::new(&SOLID, Maze::from_picture(picture).unwrap(), (80, 24), Theme::Default);
    desk.keys("↑↑←←");
    desk
}

#[test]
fn a_selection_is_moved_copied_and_erased_each_in_one_step_to_undo() {
    let mut desk = desk_with("P#.   \n      ");
    desk.keys("v →→ x↓→ ");
    assert_eq!(rows_of(&desk), ["      ", " P#.  "]);
    desk.keys("c↑→→→→ ");
    assert_eq!(rows_of(&desk), ["    #.", " P#.  "], "a copy has no start, and stops at the edge");
    desk.keys("←←←");
    assert!(matches!(desk.key(Key::Esc), Go::Stay));
    desk.keys(" ↓→→");
    desk.key(Key::Delete);
    assert_eq!(rows_of(&desk), ["     .", " P    "]);
    desk.keys("uuu");
    assert_eq!(rows_of(&desk), ["P#.   ", "      "]);
}

#[test]
fn the_mouse_selects_a_part_and_drags_it() {
    let mut desk = desk_with("P#.   \n      ");
    desk.keys("v");
    for (from, to) in [((1, 0), (2, 0)), ((1, 0), (3, 1))] {
        desk.mouse(MouseEventKind::Down(LEFT), desk.place_of(from.into()));
        desk.mouse(MouseEventKind::Drag(LEFT), desk.place_of(to.into()));
        desk.mouse(MouseEventKind::Up(LEFT), desk.place_of(to.into()));
    }
    assert_eq!(rows_of(&desk), ["P     ", "   #. "]);
}

#[test]
fn a_stamped_house_has_a_way_out_and_is_no_change_until_it_is_put_down() {
    let mut desk = desk_with(&format!("P{}", "...........\n".repeat(7)));
    desk.keys("h↓↓↓→→→→→");
    assert!(!desk.editor.has_unsaved_work() && desk.shows("put down"));
    desk.keys(" ");
    let canvas = &mut desk.editor.workspace.canvas;
    assert_eq!((canvas.model.maze().count(Tile::Ghost), canvas.model.maze().count(Tile::Door)), (4, 1));
    assert!(canvas.problems(Duration::MAX).unwrap().is_empty());
}

#[test]
fn a_second_press_takes_the_next_of_a_family_and_the_mirror_turns_arrows() {
    let mut desk = desk_with("P     \n      ");
    desk.keys("m→ww ↓oo ");
    assert_eq!(rows_of(&desk), ["P<  > ", " 2  2 "]);
}
