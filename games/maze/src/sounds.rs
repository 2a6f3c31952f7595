//! What is heard of the game.

use grid_core::Game;
use grid_core::games::maze::{Escape, Event};
use grid_play::Cue;

grid_play::sounds! {
    include_str!("../sounds.toml");
    step, slide, bump, portal, key, gem, exit_opened, caught, win, record
}

pub fn of_event(event: Event, game: &Escape) -> Option<Cue> {
    Some(match event {
        Event::Stepped { .. } if has_slid(game) => SOUNDS.slide,
        Event::Stepped { .. } => SOUNDS.step.raised(if game.ticks().is_multiple_of(2) { 2 } else { 0 }),
        Event::Bumped { .. } => SOUNDS.bump,
        Event::Teleported { .. } => SOUNDS.portal,
        Event::KeyTaken { .. } => SOUNDS.key,
        Event::GemTaken { left: 0, .. } => SOUNDS.exit_opened,
        // The last few climb the scale.
        Event::GemTaken { left, .. } => SOUNDS.gem.up_the_scale(6usize.saturating_sub(left) as u32),
        Event::Escaped { .. } => SOUNDS.win,
        Event::Caught { .. } => SOUNDS.caught,
        _ => return None,
    })
}

/// A plain step has two cells in its path, and a portal adds one.
fn has_slid(game: &Escape) -> bool {
    let portals = game.events().iter().filter(|event| matches!(event, Event::Teleported { .. })).count();
    game.last_path().len() > 2 + portals
}

#[cfg(test)]
mod tests {
    use grid_core::{Dir, Maze};

    use super::*;

    #[test]
    fn each_kind_of_tile_has_its_sound() {
        let maze: Maze =
            "map = '''\n##############\n#Pr**:: 1#1 E#\n#R############\n##############'''".parse().unwrap();
        let mut game = Escape::new(&maze, 1).unwrap();
        let mut heard = Vec::new();
        for dir in [Dir::Up].into_iter().chain([Dir::Right; 7]) {
            game.tick(dir);
            heard
                .extend(game.events().iter().filter_map(|&it| of_event(it, &game)).map(|cue| cue.sound.name));
        }
        heard.retain(|&name| name != "step");
        assert_eq!(heard, ["bump", "key", "gem", "exit_opened", "slide", "portal", "win"]);
    }
}
