use std::path::PathBuf;

use super::args::PlayArgs;
use crate::bots::Stderr;
use crate::catalog::fresh_seed;
use crate::menu::Menu;
use crate::shell::{self, Launcher, PlayOptions, Screen};
use crate::{Failure, Spec};

/// Opens the menu or, if the command line says what to play, that game over it.
pub(super) fn run(
    spec: Spec,
    launcher: Launcher,
    PlayArgs { game, players, look }: &PlayArgs,
) -> Result<(), Failure> {
    game.output(spec, players.record.as_deref())?;
    shell::run(spec, look, |context| {
        context.store.record_in(players.record.clone());
        // The menu knows no legend, so it could not open the file again.
        let named = game.maze().filter(|_| !game.has_legend());
        let menu = Menu::new(launcher, named.map(PathBuf::as_path), game.seed, context);
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(menu)];
        let autopilot = players.autopilot(Stderr::Kept);
        if game.are_given() || autopilot.is_some() {
            // The same seed is to give the same game, however far the player has come.
            let is_own = game.seed.is_none() && autopilot.is_none();
            let progress = is_own.then(|| context.store.progress());
            let launch = game.launch(spec, game.seed.unwrap_or_else(fresh_seed), progress.as_ref())?;
            let (keeps_seed, legend) = (game.seed.is_some(), game.symbols.legend().clone());
            let options = PlayOptions { autopilot, keeps_seed, legend, ..PlayOptions::default() };
            screens.push((launcher.start)(players.set_player_count(launch)?, options, context)?);
        }
        Ok(screens)
    })
}
