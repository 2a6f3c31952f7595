//! The figures that all games share: the map's own tiles, the editor's marks, and confetti.

use std::time::Duration;

use grid_core::{Maze, Pos, Rng, Tile};

use super::viewport::Viewport;
use super::{Actor, Figure, palette};
use crate::LegendRow;

crate::sprites! {
    include_str!("marks.toml");
    portal, one_way, cursor, problem, confetti
}

/// How long confetti falls.
pub const CELEBRATION: Duration = Duration::from_millis(2400);

/// A portal or a one-way cell.
pub fn of_tile(tile: Tile) -> Option<Figure> {
    let Some(pair) = Tile::PORTALS.iter().position(|&portal| portal == tile) else {
        return Some(SPRITES.one_way.in_color(palette::GRAY).frame(tile.one_way()? as usize));
    };
    let color = [palette::ORANGE, palette::CYAN, palette::PINK, palette::GREEN][pair];
    Some(SPRITES.portal.in_color(color).letter(tile.symbol()))
}

/// A row for each [family](Tile::family) of tiles in `maze`: those of the game's `own`, and then the shared ones.
pub fn legend(
    maze: &Maze,
    marker: fn(Tile) -> Option<Figure>,
    own: &[(&str, &'static str)],
) -> Vec<LegendRow> {
    let shared = [("portal", "portal to its twin"), ("one-way", "one way only")];
    let row = |&(family, words): &(&str, &'static str)| {
        let tile = maze.kinds().find(|tile| tile.family() == family)?;
        Some((Some(marker(tile)?).into(), words))
    };
    own.iter().chain(&shared).filter_map(row).collect()
}

/// Two bursts from the lower corners of `view`, `since` they went off.
pub fn confetti(view: &Viewport, since: Duration) -> impl Iterator<Item = Actor> + use<> {
    const COLORS: [super::Color; 5] =
        [palette::YELLOW, palette::PINK, palette::CYAN, palette::GREEN, palette::ORANGE];
    let (mut rng, time) = (Rng::new(0), since.div_duration_f32(CELEBRATION));
    let (first, width, height) = (view.first, view.cells.0 as f32, view.cells.1 as f32);
    (0..if time < 1.0 { 44 } else { 0 }).map(move |index: usize| {
        let [reach, lift] = [(); 2].map(|()| rng.below(1000) as f32 / 1000.0);
        let across = 0.75 * reach * (1.0 - (1.0 - time).powi(3));
        let up = (0.45 + 0.75 * lift) * (1.0 - (1.0 - time).powi(7)) - 1.25 * time * time;
        let (x, y) =
            (width * if index.is_multiple_of(2) { across } else { 1.0 - across }, height * (1.0 - up));
        let piece = SPRITES
            .confetti
            .in_color(COLORS[index % COLORS.len()])
            .frame((index + (time * 24.0) as usize) % 4);
        piece.at(Pos::new(first.x, first.y)).moved(x - 0.5, y - 0.5)
    })
}

mod art {
    use grid_core::Dir;

    use crate::draw::{Art, Figure, Shape, lettering, palette};

    pub fn portal(art: &mut Art, figure: &Figure) {
        let ring = |radius| Shape::circle((0.0, 0.0), radius);
        art.fill_translucent(ring(0.46), art.color, 0.4, 0.22);
        art.fill(ring(0.46), art.mixed(palette::BLACK, 82));
        art.fill(ring(0.46).outline(0.07), art.color);
        if art.wants_letters {
            lettering(&figure.letter.to_string(), 0.42, 0.05)
                .for_each(|stroke| art.fill(stroke, palette::WHITE));
        } else {
            art.fill(Shape::pie(0.25, 0.3).minus(ring(0.15)).turned(-0.125), art.mixed(palette::WHITE, 55));
            art.fill(ring(0.06), palette::WHITE);
        }
    }

    pub fn one_way(art: &mut Art, figure: &Figure) {
        for x in [-0.2, 0.16] {
            let chevron = Shape::line(&[(x - 0.1, -0.26), (x + 0.14, 0.0), (x - 0.1, 0.26)], 0.065);
            art.fill(chevron.facing(Dir::ALL[figure.frame % 4]), art.color);
        }
    }

    pub fn cursor(art: &mut Art, figure: &Figure) {
        let gap = if figure.frame == 0 { 0.2 } else { 0.4 };
        let cross = Shape::rect((0.0, 0.0), (1.0, gap), 0.0).or(Shape::rect((0.0, 0.0), (gap, 1.0), 0.0));
        let corners = Shape::rect((0.0, 0.0), (0.6, 0.6), 0.18).outline(0.07).minus(cross);
        art.fill_translucent(corners.clone().grow(0.05), palette::BLACK, 0.7, 0.0);
        art.fill(corners, art.color);
    }

    pub fn problem(art: &mut Art, _: &Figure) {
        art.fill_translucent(Shape::rect((0.0, 0.0), (0.5, 0.5), 0.15), art.color, 0.35, 0.0);
        art.fill(Shape::circle((0.36, -0.36), 0.3), art.color);
        lettering("!", 0.3, 0.05).for_each(|stroke| art.fill(stroke.moved(0.36, -0.36), palette::WHITE));
    }

    pub fn confetti(art: &mut Art, figure: &Figure) {
        let flutter = [0.14, 0.09, 0.05, 0.09][figure.frame];
        art.fill(Shape::rect((0.0, 0.0), (0.22, flutter), 0.03).turned(figure.frame as f32 / 9.0), art.color);
    }
}
