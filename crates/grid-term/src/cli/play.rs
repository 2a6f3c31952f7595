use ratatui::layout::Size;

use super::args::PlayArgs;
use crate::bots::Stderr;
use crate::catalog::fresh_seed;
use crate::draw::stage;
use crate::menu::Menu;
use crate::shell::{self, Context, Play, PlayOptions, Screen};
use crate::terminal::{Loading, Terminal};
use crate::{Cabinet, Failure};

/// Opens the menu or, if the command line says what to play, that game over it.
pub(super) fn run<C: Cabinet>(args: PlayArgs<C::Flags>) -> Result<(), Failure> {
    let (game, _loading) = (&args.game, Loading::start());
    game.check_record_file()?;
    let mut context = Context::of_game::<C>(args.look);
    context.record.clone_from(&game.record);
    let name = game.maze().map(|maze| maze.to_string_lossy());
    let mut menu = Menu::<C>::new(name.as_deref(), game.seed);
    menu.recall(name.is_none(), &mut context);
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(menu)];
    let autopilot = game.autopilot(Stderr::Kept);
    if game.maze().is_some() || autopilot.is_some() || game.flags != C::Flags::default() {
        let launch = game.launch::<C>(game.seed.unwrap_or_else(fresh_seed), room())?;
        let options = PlayOptions { autopilot, keeps_seed: game.seed.is_some(), is_trial: false };
        screens.push(Box::new(Play::<C>::start(launch, options, &mut context)?));
    }
    shell::run(C::ABOUT.title, screens, context)
}

/// The most cells that fit in the window. With no window, in the usual one.
pub(super) fn room() -> (i32, i32) {
    let window = Terminal::refusal().is_none().then(Terminal::window);
    stage::room_for_cells(window.unwrap_or(Size::new(80, 24)))
}
