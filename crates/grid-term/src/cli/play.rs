use std::path::PathBuf;

use super::args::PlayArgs;
use super::game_args::room;
use crate::bots::Stderr;
use crate::catalog::fresh_seed;
use crate::menu::Menu;
use crate::shell::{self, Context, Play, PlayOptions, Screen};
use crate::terminal::Loading;
use crate::{Cabinet, Failure};

/// Opens the menu or, if the command line says what to play, that game over it.
pub(super) fn run<C: Cabinet>(args: PlayArgs<C::Flags>) -> Result<(), Failure> {
    let (game, _loading) = (&args.game, Loading::start());
    game.output::<C>(args.players.record.as_deref())?;
    let mut context = Context::of_game::<C>(args.look);
    context.record.clone_from(&args.players.record);
    // The menu knows no legend, so it could not open the file again.
    let named = game.maze().filter(|_| !game.has_legend());
    let menu = Menu::<C>::new(named.map(PathBuf::as_path), game.seed, &mut context);
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(menu)];
    let autopilot = args.players.autopilot(Stderr::Kept);
    let has_flags = game.flags != C::Flags::default() || !game.settings.is_empty() || game.has_legend();
    if game.maze().is_some() || autopilot.is_some() || has_flags {
        // The same seed is to give the same game, however far the player has come.
        let is_own = game.seed.is_none() && autopilot.is_none();
        let progress = is_own.then(|| context.store.progress(C::ABOUT.ranking));
        let launch = game.launch::<C>(game.seed.unwrap_or_else(fresh_seed), room(), progress.as_ref())?;
        let options = PlayOptions { autopilot, keeps_seed: game.seed.is_some(), is_trial: false };
        screens.push(Box::new(Play::<C>::start(args.players.seat(launch)?, options, &mut context)?));
    }
    shell::run(C::ABOUT.title, screens, context)
}
