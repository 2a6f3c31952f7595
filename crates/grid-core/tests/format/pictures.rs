//! Mazes as PNG pictures.
#![cfg(feature = "png")]

use grid_core::format::{self, to_png};
use grid_core::path::Distances;
use grid_core::{Grid, Maze, Pos, Rng, Tile};

use crate::habits::solved;
use crate::{any_maze, open, refusal};

type Drawing<'a> = &'a dyn Fn(i32, i32) -> bool;

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];

fn walls(maze: &Maze) -> String {
    format::to_picture(maze).replace(|c| c != '#' && c != '\n', " ")
}

fn png(width: i32, height: i32, mut color: impl FnMut(i32, i32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::NoCompression);
    let pixels = Grid::from_fn(width, height, |pixel| color(pixel.x, pixel.y));
    encoder
        .write_header()
        .unwrap()
        .write_image_data(pixels.rows().collect::<Vec<_>>().concat().as_flattened())
        .unwrap();
    file
}

/// A perfect maze of rooms, each open to the north or to the west, with a gap at the top and at the bottom.
fn rooms(rng: &mut Rng, columns: i32, rows: i32) -> Maze {
    let mut tiles = Grid::new(columns * 2 + 1, rows * 2 + 1, Tile::Wall);
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x * 2 + 1, y * 2 + 1))) {
        let is_north = x == 1 || y > 1 && rng.chance(50);
        tiles[Pos::new(x, y)] = Tile::Floor;
        tiles[if is_north { Pos::new(x, y - 1) } else { Pos::new(x - 1, y) }] = Tile::Floor;
    }
    tiles[Pos::new(columns * 2 - 1, rows * 2)] = Tile::Floor;
    Maze::new(tiles, grid_core::Settings::new()).unwrap()
}

/// With walls and corridors of these widths, in tenths of a pixel.
fn drawn(maze: &Maze, wall: i32, corridor: i32, margin: i32, [ink, ground]: [[u8; 4]; 2]) -> Vec<u8> {
    let length = |blocks: i32| (blocks / 2 * (wall + corridor) + wall + 4) / 10 + 2 * margin;
    let block = |pixel: i32| {
        let at = (pixel - margin) * 10 + 5;
        at.div_euclid(wall + corridor) * 2 + i32::from(at.rem_euclid(wall + corridor) >= wall)
    };
    png(length(maze.width()), length(maze.height()), |x, y| {
        if maze.tiles().get(Pos::new(block(x), block(y))) == Some(&Tile::Wall) { ink } else { ground }
    })
}

#[test]
fn one_pixel_a_cell_with_two_gaps() {
    let (result, said) = solved(&open(include_bytes!("inputs/gaps.png")));
    assert_eq!(result, "9 x 7, 3,0 to 3,6: 10");
    assert!(said.contains("a gap in the outer wall"));
}

#[test]
fn any_maze_that_we_write_reads_back_with_the_same_walls() {
    let mut rng = Rng::new(18);
    for round in 0..60 {
        let maze = if round % 10 == 0 { rooms(&mut rng, 1 + round / 2, 3) } else { any_maze(&mut rng) };
        let open_cells: Vec<Pos> = maze.map().positions().filter(|&cell| maze.map().is_open(cell)).collect();
        let field = Distances::to(maze.map(), open_cells.first().copied());
        let route = open_cells.last().and_then(|&cell| field.route_from(cell));
        let back = open(to_png(&maze, route.as_deref()));
        assert_eq!(walls(back.maze()), walls(&maze));
        if maze.count(Tile::Player) == 1 {
            assert_eq!(back.maze().start(), maze.start());
        }
    }
}

#[test]
fn walls_may_be_thick_or_thin_at_any_scale_in_any_margin() {
    let mut rng = Rng::new(4);
    let sizes = [
        (10, 10),
        (20, 20),
        (30, 30),
        (100, 100),
        (45, 45),
        (73, 73),
        (10, 20),
        (10, 90),
        (20, 140),
        (40, 60),
        (25, 117),
        (120, 40),
        (30, 10),
        (90, 50),
        (113, 47),
        (60, 40),
    ];
    let inks = [[BLACK, WHITE], [BLACK, [0; 4]], [[20, 30, 160, 255], [250, 240, 200, 255]]];
    for (round, &(wall, corridor)) in sizes.iter().cycle().take(48).enumerate() {
        let (columns, rows) = (4 + rng.below(6) as i32, 4 + rng.below(6) as i32);
        let maze = rooms(&mut rng, columns, rows);
        let file = drawn(&maze, wall, corridor, [0, 1, 13][round % 3], inks[round / 16]);
        let back = format::read(&file).unwrap_or_else(|problems| panic!("{wall}, {corridor}: {problems}"));
        assert_eq!(walls(back.maze()), walls(&maze), "{wall}, {corridor}");
    }
}

#[test]
fn a_caption_a_frame_and_letters_in_rooms_are_no_walls() {
    let maze = rooms(&mut Rng::new(7), 8, 6);
    // An `E` of 7 x 11 pixels.
    let is_letter = |x: i32, y: i32| (0..7).contains(&x) && (0..11).contains(&y) && (x < 2 || y % 5 == 0);
    for (wall, corridor) in [(2, 18), (10, 10)] {
        let block =
            |at: i32| at.div_euclid(wall + corridor) * 2 + i32::from(at.rem_euclid(wall + corridor) >= wall);
        let is_wall = |x, y| maze.tiles().get(Pos::new(block(x), block(y))) == Some(&Tile::Wall);
        let (width, height) = (8 * 20 + wall, 6 * 20 + wall);
        let is_outside = |x, y, by: i32| !(-by..width + by).contains(&x) || !(-by..height + by).contains(&y);
        let extras: [(&str, Drawing); 4] = [
            ("caption", &|x, y| (30..120).contains(&x) && is_letter(x % 9, y + 22)),
            ("frame", &|x, y| is_outside(x, y, 13) && !is_outside(x, y, 16)),
            ("dark surround", &|x, y| is_outside(x, y, 7)),
            ("letters", &|x, y| wall == 2 && (is_letter(x - 10, y - 6) || is_letter(x - 147, y - 106))),
        ];
        for (name, is_extra) in extras {
            let is_dark = |x, y| is_wall(x, y) || is_extra(x, y);
            let file =
                png(width + 60, height + 60, |x, y| if is_dark(x - 30, y - 30) { BLACK } else { WHITE });
            let back = format::read(&file).unwrap_or_else(|problems| panic!("{name}, {wall}: {problems}"));
            assert_eq!(walls(back.maze()), walls(&maze), "{name}, {wall}");
            assert!(back.guesses().is_empty(), "{name}, {wall}");
        }
    }
}

#[test]
fn thick_walls_that_are_not_evenly_spaced_are_refused() {
    let maze = rooms(&mut Rng::new(2), 10, 7);
    let block = |pixel: i32| pixel / 16 * 2 + i32::from(pixel % 16 >= 12);
    // The first wall is thinner than the others.
    let is_wall = |x, y| maze.tile(Pos::new(block(x + 8), block(y))) == Tile::Wall;
    let file = png(164, 124, |x, y| if is_wall(x, y) { BLACK } else { WHITE });
    assert!(refusal(file).to_string().contains("not evenly spaced"));
}

#[test]
fn blocks_need_not_be_rooms_and_posts_nor_square() {
    let maze =
        Maze::from_picture("##########\n#    #   #\n# ## #   #\n# ##   # #\n#    ### #\n##########").unwrap();
    for (width, height) in [(70, 42), (25, 15), (64, 120)] {
        let is_wall =
            |x, y| maze.tile(Pos::new((2 * x + 1) * 5 / width, (2 * y + 1) * 3 / height)) == Tile::Wall;
        let file = png(width, height, |x, y| if is_wall(x, y) { BLACK } else { WHITE });
        assert_eq!(walls(open(file).maze()), walls(&maze), "{width}");
    }
}

#[test]
fn a_picture_that_is_no_maze_is_refused_as_such() {
    let mut rng = Rng::new(1);
    let ink = |is_dark| if is_dark { BLACK } else { WHITE };
    let is_frame = |x, y| x % 59 == 0 || y % 59 == 0;
    let radius = |x: i32, y: i32| ((x - 30).pow(2) + (y - 30).pow(2)).isqrt();
    let thin_light_walls = drawn(&rooms(&mut rng, 6, 6), 20, 140, 9, [WHITE, BLACK]);
    let files = [
        png(60, 60, |_, _| WHITE),
        png(60, 60, |_, _| BLACK),
        png(60, 60, |x, y| [(x * 4) as u8, (y * 4) as u8, 90, 255]),
        png(60, 60, |x, y| ink(radius(x, y) < 25)),
        png(60, 60, |x, y| ink(is_frame(x, y) || radius(x, y) == 20)),
        png(60, 60, |x, y| ink(is_frame(x, y))),
        png(60, 60, |x, y| ink((x / 6 + y / 6) % 2 == 0)),
        png(61, 61, |x, y| ink(x % 10 == 0 || y % 10 == 0)),
        png(60, 60, |x, y| ink(is_frame(x, y) || rng.chance(50))),
        thin_light_walls,
    ];
    for (index, file) in files.iter().enumerate() {
        let refusal =
            format::read(file).map(|document| walls(document.maze())).map_err(|all| all.to_string());
        assert!(
            refusal.as_ref().is_err_and(|told| told.starts_with("this picture is not a maze: ")),
            "{index}: {refusal:?}"
        );
    }
}

#[test]
fn a_huge_or_damaged_picture_is_refused() {
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 100_000, 100_000).write_header().unwrap());
    assert!(refusal(header).to_string().contains("too large: 100000 x 100000 pixels"));
    let whole = include_bytes!("inputs/gaps.png");
    assert!(refusal(&whole[..50]).to_string().contains("damaged"));
}

#[test]
fn a_legend_for_pictures_alone_is_refused() {
    let (picture, legend) = (&include_bytes!("inputs/gaps.png")[..], "X=wall".parse().unwrap());
    assert!(format::read_with(picture, &legend).unwrap_err().to_string().contains("no symbols"));
    let first_is_read = |files: &[(&str, &[u8])]| {
        format::Pack::from_files_with(files.iter().copied(), &legend).unwrap().levels()[0].document().is_ok()
    };
    assert!(!first_is_read(&[("1.png", picture)]));
    assert!(first_is_read(&[("1.png", picture), ("2.txt", b"#PXE#")]));
}
