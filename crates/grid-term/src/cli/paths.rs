use grid_core::Game;

use crate::message::shown_path;
use crate::store::{NO_HOME, Places, Store};
use crate::{Cabinet, Failure};

pub(super) fn run<C: Cabinet>() -> Result<(), Failure> {
    let store = Store::at(Places::find()).of_game(C::Game::NAME, C::ABOUT.ranking);
    let paths = store.paths().ok_or_else(|| Failure::Input(NO_HOME.to_owned()))?;
    super::print(|out| {
        Ok(paths.iter().try_for_each(|(name, path)| writeln!(out, "{name:8} {}", shown_path(path)))?)
    })
}
