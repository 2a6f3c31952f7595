//! `remove`: a maze or pack out of the user's folder. Nothing is deleted.

use std::path::{Path, PathBuf};
use std::{fs, io};

use grid_core::format::Legend;
use grid_core::text;

use crate::catalog::{CatalogItem, UserFolder};
use crate::message::{command, shown_path};
use crate::store::{NO_HOME, Places};
use crate::{Failure, Spec};

pub(super) fn run(spec: Spec, name: &str) -> Result<(), Failure> {
    let places = Places::find().ok_or_else(|| Failure::Input(NO_HOME.to_owned()))?;
    let (folder, shown) = (UserFolder::read(Some(&places), spec.name), text::plain(name, 80));
    let Some(path) = folder.find(name).filter(|_| spec.entry(name).is_none()) else {
        let cause = if spec.entry(name).is_some() { "is built in" } else { "is not in your maze folder" };
        let list = command(spec.name, &["list"]);
        return Err(Failure::Input(format!("`{shown}` {cause}\n  help: `{list}` shows the names of yours")));
    };
    let player = match CatalogItem::File(path.to_owned()).playlist(spec, 0, &Legend::new()) {
        Ok(playlist) => playlist.faults().next().is_none().then_some(spec.name),
        Err(error) => error.game(),
    };
    let failure = |error| Failure::Input(format!("cannot remove {}: {error}", shown_path(path)));
    let kept = free_place(path, &places).map_err(failure)?;
    fs::rename(path, &kept).map_err(failure)?;
    // This game may have had a version of its own.
    let shared = places.mazes().join(path.file_name().unwrap_or_default());
    if shared.exists() {
        free_place(&shared, &places).and_then(|place| fs::rename(&shared, place)).map_err(failure)?;
    }
    let way_back = match player.filter(|_| kept.extension().is_some_and(|ending| ending == "toml")) {
        Some(game) => format!("`{}` brings it back", command(game, &["add", &shown_path(&kept)])),
        None => format!("To get it back, move {} to {}", shown_path(&kept), shown_path(&places.mazes())),
    };
    super::print(|out| {
        Ok(writeln!(out, "{shown} is out of the menu. Its wins and scores are kept.\n{way_back}.")?)
    })
}

/// Where `file` can be kept under its own name.
pub(super) fn free_place(file: &Path, places: &Places) -> io::Result<PathBuf> {
    let (name, mut folder) = (file.file_name().unwrap_or_default(), places.removed());
    for number in 2_u32.. {
        if folder.join(name).symlink_metadata().is_err() {
            break;
        }
        folder = places.removed().join(number.to_string());
    }
    fs::create_dir_all(&folder).map(|()| folder.join(name))
}
