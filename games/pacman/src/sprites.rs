//! The figure of each thing in the game.

use grid_core::Dir;
use grid_core::chase::Kind;
use grid_core::games::pacman::Fruit;
use grid_play::draw::{Color, Figure, palette};

use crate::art::{self, RIPPLES};
use crate::ghosts::color_and_letter;

grid_play::sprites! {
    include_str!("../sprites.toml");
    player, dying, ghost, frightened, flashing, eyes, dot, pellet, fruit, route, target, pointer, slow, no_up
}

/// Light enough to be seen against blue walls.
const FRIGHT_BLUE: Color = Color::Rgb(120, 150, 255);

// `steps` is how far a figure has come, in eighths of a cell: what stands still does not flutter.

pub fn player(heading: Dir, steps: usize) -> Figure {
    let (frame, mouth) = ([0, 1, 2, 1][steps / 2 % 4], [26, 25, 19, 10, 0, 3, 11, 20][steps % 8]);
    SPRITES.player.in_color(palette::YELLOW).frame(4 * frame + heading as usize).detail([mouth, 0, 0, 0])
}

pub fn ghost(kind: Kind, heading: Dir, steps: usize) -> Figure {
    let (color, letter) = color_and_letter(kind);
    rippling(
        SPRITES.ghost.in_color(color).letter(letter).frame(4 * (steps / 8 % 2) + heading as usize),
        steps,
    )
}

pub fn frightened(is_warning: bool, steps: usize) -> Figure {
    let figure = if is_warning {
        SPRITES.flashing.in_color(palette::WHITE)
    } else {
        SPRITES.frightened.in_color(FRIGHT_BLUE)
    };
    rippling(figure.frame(steps / 8 % 2), steps)
}

fn rippling(figure: Figure, steps: usize) -> Figure {
    figure.detail([(steps / 2 % RIPPLES) as u8, 0, 0, 0])
}

pub fn eyes(heading: Dir) -> Figure {
    SPRITES.eyes.in_color(palette::WHITE).frame(heading as usize)
}

pub fn fruit(fruit: Fruit) -> Figure {
    use palette::{CYAN, GREEN, ORANGE, PURPLE, RED, YELLOW};
    let frame = Fruit::ALL.iter().position(|&kind| kind == fruit).unwrap_or(0);
    let colors = [RED, RED, ORANGE, GREEN, PURPLE, CYAN, YELLOW, CYAN];
    SPRITES.fruit.in_color(colors[frame % colors.len()]).frame(frame)
}
