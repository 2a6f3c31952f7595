//! A request in, a reply out.

use std::time::Duration;

use grid_core::Rng;
use grid_core::replay::Replay;
use grid_play::draw::stage::Stage;
use grid_play::draw::{Look, Theme};
use grid_play::share::Shared;

use crate::canvas::Canvas;
use crate::context::{Context, Go, Screen};
use crate::games::{GAMES, Game};
use crate::maker::Maker;
use crate::menu::Menu;
use crate::request::{Command, Request, Verb};
use crate::view::{Button, Effect, Reply, View, css};

/// How often the page asks for more sound, while there is any.
const SOUND_PACE: Duration = Duration::from_millis(20);
const VOLUME: u8 = 60;
const LAST_GAME: &str = "game";

#[derive(Default)]
pub(crate) struct App {
    pub(crate) canvas: Canvas,
    pub(crate) samples: Vec<f32>,
    /// The last is on top of a menu.
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    shown: View,
}

impl App {
    pub(crate) fn answer(&mut self, request: Request, file: &[u8]) -> Reply {
        let Request { command, now, unix_ms, random, stored, display, sound } = request;
        let (context, theme) =
            (&mut self.context, if display.is_light { Theme::Light } else { Theme::Default });
        (context.now, context.unix_ms) = (Duration::from_secs_f64(now / 1000.0).max(context.now), unix_ms);
        context.rng = Rng::with_stream(random.into(), unix_ms);
        context.look = Look { theme, may_flash: !display.prefers_reduced_motion, ..Look::default() };
        stored.into_iter().for_each(|(key, value)| context.store.apply_change(key, value));
        if self.screens.is_empty() {
            let last: Option<String> = context.store.get(LAST_GAME);
            context.mixer.set_volume(VOLUME);
            self.show_menu(Game::named(&last.unwrap_or_default()).unwrap_or(&GAMES[0]), None);
        }
        if let Err(cause) = self.handle(&command, file) {
            self.context.effect = Some(Effect::error(cause));
        }

        let (screen, context) = (self.screens.last_mut().expect("the menu stays"), &mut self.context);
        self.canvas.begin(display, context.look);
        let mut wake = screen.draw(&mut self.canvas, context);
        match sound {
            Some((count, rate)) if !context.mixer.is_silent() => {
                self.samples.resize(count, 0.0);
                context.mixer.fill(&mut self.samples, rate);
                wake = wake.into_iter().chain([SOUND_PACE]).min();
            }
            Some(_) => {}
            None => {
                context.mixer = Default::default();
                context.mixer.set_volume(VOLUME);
            }
        }
        let spec = screen.spec();
        let tab = |game: &Game| Button {
            is_main: game.spec.name == spec.name,
            ..Button::new(game.spec.title, Verb::Game.with_id(game.spec.name))
        };
        let (tabs, accent) = (GAMES.iter().map(tab).collect(), css(spec.accent, context.look));
        let view = View {
            game: spec.title,
            accent,
            fill: css(spec.accent, Look::default()),
            tabs,
            ..screen.view(context)
        };
        Reply {
            view: (view != self.shown).then(|| {
                self.shown = view;
                self.shown.clone()
            }),
            patches: self.canvas.finish(),
            writes: std::mem::take(&mut context.store.writes),
            wake: wake.map(|wake| wake.as_micros().div_ceil(1000) as u32),
            effect: context.effect.take(),
        }
    }

    fn handle(&mut self, command: &Command, file: &[u8]) -> Result<(), String> {
        let spec = self.screens.last().expect("the menu stays").spec();
        match command.verb {
            Verb::Start if command.text.is_empty() => {}
            Verb::Start | Verb::Open => self.open(&command.text)?,
            Verb::Game if self.shown.screen == "make" => {
                let game = Game::named(&command.id)?;
                self.show_menu(game, None);
                self.push(Box::new(Maker::new(game)));
            }
            Verb::Game => self.show_menu(Game::named(&command.id)?, None),
            Verb::File if Replay::game_of(file).is_some() => self.watch(file, None)?,
            Verb::File => {
                let (game, text) = Maker::open_file(Game::named(spec.name)?, file)?;
                self.show_menu(game, None);
                self.push(Box::new(Maker::new(game)));
                self.context.effect = Some(Effect::Source { text });
            }
            _ => match self.screens.last_mut().expect("the menu stays").handle(command, &mut self.context)? {
                Go::Stay => {}
                Go::Open(screen) => self.push(screen),
                Go::Back => {
                    self.halt();
                    self.screens.pop();
                    return self.handle(&Verb::Halt.into(), file);
                }
            },
        }
        Ok(())
    }

    fn open(&mut self, code: &str) -> Result<(), String> {
        let shared = Shared::read(code).map_err(|error| error.to_string())?;
        if shared.is_replay {
            return self.watch(shared.file.as_bytes(), shared.player);
        }
        let game = Game::named(&shared.game)?;
        let menu = Menu::with_received(game, &shared, &mut self.context)?;
        self.show_menu(game, Some(menu));
        Ok(())
    }

    fn watch(&mut self, file: &[u8], player: Option<String>) -> Result<(), String> {
        // Another game's tiles and settings would look like damage.
        Replay::game_of(file).map(|name| Game::named(&name)).transpose()?;
        let replay = Replay::read(file).map_err(|error| error.to_string())?;
        let game = Game::named(replay.game())?;
        let watch = (game.watch)(game.spec, replay, player, &self.context)?;
        self.show_menu(game, None);
        self.push(watch);
        Ok(())
    }

    /// Closes all that is open.
    fn show_menu(&mut self, game: &'static Game, menu: Option<Menu>) {
        self.halt();
        if !self.screens.is_empty() {
            self.context.store.put(LAST_GAME, &game.spec.name);
        }
        self.screens = vec![Box::new(menu.unwrap_or_else(|| Menu::new(game, &mut self.context)))];
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        self.canvas.stage = Stage::default();
        self.screens.push(screen);
    }

    /// Has the top screen save what it holds.
    fn halt(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            _ = screen.handle(&Verb::Halt.into(), &mut self.context);
        }
        self.context.mixer.hush();
    }
}
