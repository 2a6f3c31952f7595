//! What is sent is decoded as a terminal would, and compared with what was drawn.

mod screen;

use std::rc::Rc;

use grid_core::Rng;
use grid_play::draw::frame::{Bounds, Frame, Image, Picture, Stamp};
use ratatui::layout::{Rect, Size};

use super::palette::distance;
use super::{Pictures, Protocol, kitty, sixel};
use crate::terminal::painter::Painter;
use crate::terminal::{Depth, Glyphs, Ink};
use screen::{Screen, in_percent};

/// Its height is no multiple of a sixel band's.
const CELL: Size = Size::new(5, 7);
const WINDOW: Rect = Rect::new(0, 0, 22, 11);

/// A game's end of the line, and a terminal's.
struct Line {
    painter: Painter,
    pictures: Pictures,
    screen: Screen,
    window: Rect,
}

impl Line {
    fn new(protocol: Protocol, window: Rect) -> Self {
        let mut pictures = Pictures::default();
        pictures.switch(Some((protocol, CELL)), &mut Vec::new());
        Self { painter: Painter::default(), pictures, screen: Screen::new(window, CELL), window }
    }

    /// Shows `picture` in all cells but those of `dialog`, and gives the bytes that it took.
    fn show(&mut self, picture: &Picture, dialog: Rect) -> usize {
        let mut frame = Frame { cell_size: Some(CELL), picture: picture.clone(), ..Frame::new(self.window) };
        frame.open_picture(self.window);
        for at in dialog.intersection(self.window).positions() {
            // A block makes the painter wipe the next cell too, once it has gone.
            frame.cells[at].set_char(if picture.actors.len().is_multiple_of(2) { '▄' } else { 'x' });
        }
        let (images, mut out) = (self.pictures.paint(&frame, false).unwrap(), Vec::new());
        let ink = Ink { depth: Depth::True, glyphs: Glyphs::Unicode, theme: crate::draw::Theme::Default };
        self.painter.paint(&mut frame, &images, ink, &mut out).unwrap();
        self.screen.take_in(&out);
        out.len()
    }

    fn clear(&mut self) {
        let mut out = Vec::new();
        self.pictures.clear(&mut out);
        self.painter.forget();
        self.screen.take_in(&out);
    }

    /// The pixels of `picture`, with none under `dialog` or on the last row.
    fn drawn(&self, picture: &Picture, dialog: Rect) -> Vec<Option<[u8; 3]>> {
        let all = Bounds::of_cells(self.window, CELL);
        let seen = |(index, pixel): (i32, [u8; 3])| {
            let (x, y) =
                ((index % all.width()) as u16 / CELL.width, (index / all.width()) as u16 / CELL.height);
            (y + 1 < self.window.height && !dialog.contains((x, y).into())).then_some(pixel)
        };
        (0..).zip(picture.render(all, true)).map(seen).collect()
    }
}

fn stamp(image: &Rc<Image>, x: i32, y: i32) -> Stamp {
    let bounds = Bounds { left: x, top: y, right: x + image.width, bottom: y + image.height };
    Stamp { image: image.clone(), x, y, bounds }
}

fn image(id: u64, width: i32, height: i32, pixel: impl FnMut(i32) -> [u8; 4]) -> Rc<Image> {
    Rc::new(Image { id, width, height, pixels: (0..width * height).map(pixel).collect() })
}

/// A disc in one of 27 colours, with a soft edge or a hard one.
fn disc(id: u64, is_soft: bool) -> Rc<Image> {
    let (side, [r, g, b]) = (4 + id as i32 % 17, [1, 3, 9].map(|step| [0, 130, 255][id as usize / step % 3]));
    image(id, side, side, |index| {
        let (x, y) = (2 * (index % side) - side, 2 * (index / side) - side);
        let inside = (side * side - x * x - y * y).max(0);
        [r, g, b, if is_soft { (inside * 3).min(255) as u8 } else { 255 * u8::from(inside > 0) }]
    })
}

/// Frames in which the ground changes, actors come, go and leave the window, and dialogs open over them.
fn film(is_soft: bool) -> impl Iterator<Item = (Picture, Rect)> {
    let mut rng = Rng::new(13);
    let (mut picture, mut dialog) = (Picture::default(), Rect::ZERO);
    (0..300).map(move |_| {
        let mut below = |end: usize| rng.below(end as _) as usize;
        let mut new = stamp(&disc(below(60) as u64, is_soft), below(130) as i32 - 15, below(95) as i32 - 15);
        new.bounds.left += below(2) as i32 * 2;
        match below(12) {
            0..=3 => picture.ground.push(new),
            4 if !picture.ground.is_empty() => drop(picture.ground.remove(below(picture.ground.len()))),
            5 | 6 if picture.actors.len() < 6 => picture.actors.insert(below(picture.actors.len() + 1), new),
            7 => drop(picture.actors.pop()),
            8 => dialog = Rect::new(below(20) as u16, below(10) as u16, below(9) as u16, below(5) as u16),
            9 if below(8) == 0 => picture.background[2] ^= 130,
            _ => {}
        }
        for actor in picture.actors.iter_mut().skip(1) {
            let image = if below(4) == 0 { disc(below(60) as u64, is_soft) } else { actor.image.clone() };
            *actor = stamp(&image, actor.x + below(5) as i32 - 2, actor.y + below(5) as i32 - 2);
        }
        (picture.clone(), dialog)
    })
}

#[test]
fn kitty_shows_exactly_each_frame_that_was_drawn() {
    let mut line = Line::new(Protocol::Kitty, WINDOW);
    for (number, (picture, dialog)) in film(true).enumerate() {
        line.show(&picture, dialog);
        assert!(line.screen.pixels() == line.drawn(&picture, dialog), "frame {number}");
    }
    line.clear();
    assert_eq!(line.screen.images_held(), 0);
}

#[test]
fn sixel_shows_exactly_each_frame_of_flat_colours() {
    let mut line = Line::new(Protocol::Sixel, WINDOW);
    for (number, (picture, dialog)) in film(false).enumerate() {
        line.show(&picture, dialog);
        let drawn: Vec<_> = line.drawn(&picture, dialog).into_iter().map(|it| it.map(in_percent)).collect();
        assert!(line.screen.pixels() == drawn, "frame {number}");
    }
}

#[test]
fn soft_edges_in_sixel_stay_close_and_updates_leave_no_seams() {
    let mut line = Line::new(Protocol::Sixel, WINDOW);
    for (number, (picture, dialog)) in film(true).enumerate() {
        line.show(&picture, dialog);
        if number % 100 < 99 {
            continue;
        }
        let in_parts = line.screen.pixels();
        for (shown, drawn) in in_parts.iter().zip(line.drawn(&picture, dialog)) {
            assert_eq!(shown.is_some(), drawn.is_some());
            let error = shown.zip(drawn).map_or(0, |(shown, drawn)| distance(shown, drawn));
            assert!(error <= sixel::TOLERANCE + 2, "{shown:?} for {drawn:?}");
        }
        line.clear();
        line.show(&picture, dialog);
        assert!(line.screen.pixels() == in_parts, "frame {number}");
    }
}

#[test]
fn a_figure_keeps_its_colour_though_it_is_thin_and_near_another() {
    let (yellow, orange) = ([255, 225, 0], [255, 170, 51]);
    let bar = |id, height, [r, g, b]: [u8; 3]| image(id, 9, height, |_| [r, g, b, 255]);
    let ground = vec![stamp(&bar(1, 9, yellow), 0, 0), stamp(&bar(2, 1, orange), 0, 12)];
    let picture = Picture { ground, ..Picture::default() };
    let mut frame = Frame { cell_size: Some(CELL), picture, ..Frame::new(WINDOW) };
    frame.images.colors.extend([yellow, orange]);
    frame.open_picture(WINDOW);
    let mut line = Line::new(Protocol::Sixel, WINDOW);
    line.screen.take_in(&line.pictures.paint(&frame, false).unwrap());
    assert!(line.screen.pixels().contains(&Some(in_percent(orange))));
}

#[test]
fn a_frame_that_is_the_same_costs_nothing() {
    let (picture, dialog) = film(true).last().unwrap();
    for protocol in [Protocol::Kitty, Protocol::Sixel] {
        let mut line = Line::new(protocol, WINDOW);
        assert!(line.show(&picture, dialog) > 1000);
        assert_eq!(line.show(&picture, dialog), 0);
    }
}

#[test]
fn kitty_is_sent_each_state_of_a_blinking_tile_only_once() {
    let mut line = Line::new(Protocol::Kitty, WINDOW);
    let [on, off] =
        [16, 15].map(|id| Picture { ground: vec![stamp(&disc(id, true), 0, -6)], ..Picture::default() });
    let costs = [&on, &off, &on].map(|picture| line.show(picture, Rect::ZERO));
    assert!(costs[1] > 200 && costs[2] < 100, "{costs:?}");
    assert_eq!(line.screen.pixels(), line.drawn(&on, Rect::ZERO));
}

/// The screen refuses an image that is too wide, has too many colours, or comes in too long a chunk.
#[test]
fn a_wide_picture_of_many_colours_is_sent_in_parts_that_terminals_take() {
    let mut rng = Rng::new(1);
    let noise = image(1, 120, 40, |_| [0, 0, 0, 3].map(|least: u8| 85 * least.max(rng.below(4) as u8)));
    let shades =
        |index: i32| [index % 7 * 42, index / 7 % 7 * 42, index / 49 % 7 * 42, 255].map(|it| it as u8);
    let ground = vec![stamp(&image(2, 343, 9, shades), 0, 0)];
    let picture = Picture { ground, actors: vec![stamp(&noise, 950, 3)], ..Picture::default() };
    let large = Picture {
        actors: vec![stamp(&image(3, 200, 200, |_| [rng.below(2) as u8 * 252, 0, 0, 255]), 0, 9)],
        ..picture.clone()
    };
    for (protocol, tolerance) in [(Protocol::Kitty, 0), (Protocol::Sixel, sixel::TOLERANCE + 2)] {
        let mut line = Line::new(protocol, Rect::new(0, 0, 220, 4));
        for picture in [&picture, &large] {
            line.show(picture, Rect::ZERO);
            for (shown, drawn) in line.screen.pixels().into_iter().zip(line.drawn(picture, Rect::ZERO)) {
                assert_eq!(shown.zip(drawn).map(|(a, b)| distance(a, b) <= tolerance), drawn.map(|_| true));
            }
        }
    }
}

#[test]
fn kitty_holds_a_bounded_number_of_images_and_keeps_those_in_use() {
    let mut line = Line::new(Protocol::Kitty, Rect::new(0, 0, 4, 3));
    let hero = stamp(&disc(1, true), 1, 1);
    let with =
        |id| Picture { actors: vec![hero.clone(), stamp(&disc(id, true), 5, 2)], ..Picture::default() };
    let last = 2 * kitty::MOST_SPARE_IMAGES as u64;
    // The terminal must still have a recent one, and be sent an old one again.
    for id in (2..last).chain([last - 9, 2]) {
        line.show(&with(id), Rect::ZERO);
        assert!(line.screen.images_held() <= kitty::MOST_SPARE_IMAGES + 4);
    }
    assert_eq!(line.screen.pixels(), line.drawn(&with(2), Rect::ZERO));
    line.clear();
    assert_eq!(line.screen.images_held(), 0);
}
