//! Any change can be written into any maze file, and the comment at its top survives.
#![no_main]

use grid_core::format::{self, Format};
use grid_core::settings::Setting;
use grid_core::{Grid, Maze, Rng, Tile};

const COMMENT: &str = "# still here";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let file = format!("{COMMENT}\n{text}");
    let Ok(document) = format::read(file.as_bytes()) else { return };
    let old = document.maze();
    if document.format() != Format::Toml || old.width() * old.height() > 10_000 {
        return;
    }
    assert_eq!(format::rewrite(&file, old), file);
    let Some(new) = changed(old, &mut Rng::new(text.bytes().map(u64::from).sum())) else { return };
    let saved = format::rewrite(&file, &new);
    assert_eq!(saved.parse::<Maze>().as_ref(), Ok(&new), "{saved}");
    assert!(saved.contains(COMMENT), "{saved}");
});

fn changed(old: &Maze, rng: &mut Rng) -> Option<Maze> {
    let mut resized = |side: i32| side + [-1, 0, 0, 1][rng.below(4) as usize];
    let (width, height) = (resized(old.width()), resized(old.height()));
    let tiles = Grid::from_fn(width, height, |cell| match rng.chance(15) {
        true => Tile::ALL[rng.below(Tile::ALL.len() as u32) as usize],
        false => old.tile(cell),
    });
    let mut settings = old.settings().clone();
    for setting in Setting::ALL {
        match (rng.below(6), setting.kind().default_value()) {
            (0, _) => settings.unset(setting.key()),
            (1, value) => drop(settings.set(setting.key(), value.unwrap_or("text".into()))),
            _ => {}
        }
    }
    Maze::new(tiles, settings).ok()
}
