//! The first screen: what to play, and how.

use std::collections::BTreeMap;
use std::time::Duration;

use grid_core::{Maze, text};
use grid_play::draw::{minutes_and_seconds, with_commas};
use grid_play::share::Shared;
use grid_play::{
    Entry, GameSpec, Launch, LevelProgress, MenuOption, PlayRequest, Playlist, PlaylistKind, Progress,
};

use crate::canvas::Canvas;
use crate::context::{Context, Go, Screen};
use crate::games::Game;
use crate::levels::{playlist_of, read_pack};
use crate::maker::Maker;
use crate::play::Purpose;
use crate::request::{Command, Verb};
use crate::store::{Received, Save, Store, key_by_content};
use crate::view::{Button, Choice, Field, List, Row, View, first_line, paragraphs};

const MAZE: &str = "maze";
/// An endless course lists only so many levels before the one in hand.
const LEVELS_LISTED: u32 = 200;

pub(crate) struct Menu {
    game: &'static Game,
    /// A built-in name, or the key of a maze that was received.
    id: String,
    playlist: Playlist,
    picked: Option<u32>,
    options: Vec<MenuOption>,
    seed: u64,
    progress: Progress,
    levels: LevelProgress,
    /// The game that Play starts, with its first maze, or why there is none.
    launch: Result<(Launch, Maze), String>,
    /// That maze before the options change it.
    maze: Option<Maze>,
    /// The name and the title of each built-in maze.
    built_in: Vec<(&'static str, String)>,
}

impl Menu {
    /// With the last choices.
    pub(crate) fn new(game: &'static Game, context: &mut Context) -> Self {
        let (spec, seed) = (game.spec, context.fresh_seed());
        let chosen: BTreeMap<String, String> =
            context.store.get(&format!("{}/menu", spec.name)).unwrap_or_default();
        let entry = chosen.get(MAZE).and_then(|name| spec.entry(name)).unwrap_or((spec.catalog)()[0]);
        let playlist = Playlist::built_in(spec, entry, seed).expect("it is built in");
        let mut menu = Self::of(game, entry.name().to_owned(), playlist, seed);
        menu.options
            .iter_mut()
            .for_each(|option| option.choose(chosen.get(option.row.id).map_or("", String::as_str)));
        menu.refresh(context);
        menu
    }

    /// With a maze that has come in a link, by its own rules. It stays in the list.
    pub(crate) fn with_received(
        game: &'static Game,
        shared: &Shared,
        context: &mut Context,
    ) -> Result<Self, String> {
        let code = shared.to_code().map_err(first_line)?;
        let known =
            context.store.all::<Received>(game.spec, MAZE).into_iter().find(|(_, known)| known.code == code);
        let id = known.map_or_else(|| key_by_content(game.spec, MAZE, &code), |(key, _)| key);
        let playlist = read_pack(game.spec, shared, &id)?;
        context.store.put(&id, &Received { title: playlist.title.clone(), code });
        let mut menu = Self::of(game, id, playlist, context.fresh_seed());
        menu.refresh(context);
        Ok(menu)
    }

    fn of(game: &'static Game, id: String, playlist: Playlist, seed: u64) -> Self {
        let titled = |entry: Entry| (entry.name(), entry.title());
        let (options, built_in) =
            (game.spec.menu_options(), (game.spec.catalog)().into_iter().map(titled).collect());
        let (picked, progress, maze) = Default::default();
        Self {
            levels: LevelProgress::of(&playlist, &progress),
            game,
            id,
            playlist,
            picked,
            options,
            seed,
            progress,
            launch: Err(String::new()),
            maze,
            built_in,
        }
    }

    fn has_levels(&self) -> bool {
        self.playlist.kind != PlaylistKind::Maze
    }

    fn level(&self) -> u32 {
        self.picked.unwrap_or(self.levels.start)
    }

    fn refresh(&mut self, context: &Context) {
        self.progress = context.store.progress(self.game.spec);
        self.levels = LevelProgress::of(&self.playlist, &self.progress);
        self.maze = self.playlist.maze(self.level()).ok();
        let request = PlayRequest {
            playlist: Some(self.playlist.clone()),
            ..context.request(self.game.spec, self.seed)
        };
        let request =
            request.with_menu(&self.options, self.maze.as_ref(), self.has_levels().then(|| self.level()));
        self.launch = request.resolve().map_err(first_line).and_then(|launch| {
            let maze =
                if launch.is_maze_from_options { launch.playlist.maze(1).ok() } else { self.maze.clone() };
            let maze = maze.ok_or("this level cannot be played")?.with_settings(launch.setup.rules());
            Ok((launch, maze))
        });
    }

    fn choose(&mut self, row: &str, value: &str, context: &mut Context) -> Result<(), String> {
        let has_levels = self.has_levels();
        match self.options.iter_mut().find(|option| option.row.id == row && option.is_shown(has_levels)) {
            Some(option) => option.choose(value),
            None if row == MAZE => {
                self.playlist = playlist_of(self.game.spec, value, self.seed, &context.store)
                    .ok_or("that maze is gone")?;
                (self.id, self.picked) = (value.to_owned(), None);
            }
            None => self.picked = value.parse().ok(),
        }
        let chosen =
            self.options.iter().map(|option| (option.row.id, option.id())).chain([(MAZE, self.id.clone())]);
        context.store.put(&format!("{}/menu", self.game.spec.name), &BTreeMap::from_iter(chosen));
        Ok(())
    }

    fn demo(&self, context: &mut Context) -> Result<Launch, String> {
        let spec = self.game.spec;
        match spec.demo_maze.filter(|_| !self.levels.wins.contains_key(&self.level())) {
            Some(demo_maze) => {
                let seed = context.fresh_seed();
                PlayRequest::of_maze(spec, "Demo", demo_maze(seed), seed).resolve().map_err(first_line)
            }
            None => Ok(self.launch.clone()?.0),
        }
    }

    fn fields(&self, store: &Store) -> Vec<Field> {
        let field = |id: &str, label: &str, choices| Field {
            label: label.into(),
            command: Verb::Choose.with_id(id),
            choices,
            ..Field::default()
        };
        let received = store.all::<Received>(self.game.spec, MAZE).into_iter();
        let mazes = received.map(|(key, maze)| (key, format!("{} (yours)", text::plain(&maze.title, 40))));
        let mazes =
            mazes.chain(self.built_in.iter().map(|(name, title)| ((*name).to_owned(), title.clone())));
        let mazes = mazes.map(|(id, title)| Choice::new(&id, title, id == self.id)).collect();
        let mut fields = vec![field(MAZE, self.game.spec.maze_noun, mazes)];
        fields.extend(self.has_levels().then(|| field(MenuOption::LEVEL, "Level", self.level_choices())));

        let (maze, has_levels) = (self.maze.as_ref(), self.has_levels());
        for option in self.options.iter().filter(|it| it.is_shown(has_levels) && it.applies(maze, has_levels))
        {
            let usual = Choice::new("", option.usual_label(maze), option.count_chosen() == 0);
            let values = option
                .values
                .iter()
                .enumerate()
                .map(|(index, it)| Choice::new(&it.id, &it.label, option.is_on(index)));
            let choices = (!option.row.can_mix).then_some(usual).into_iter().chain(values).collect();
            let (about, can_mix) = (option.row.about, option.row.can_mix);
            fields.push(Field { about, can_mix, ..field(option.row.id, option.row.label, choices) });
        }
        fields
    }

    fn level_choices(&self) -> Vec<Choice> {
        let (levels, chosen) = (&self.levels, self.level());
        let choice = |level| {
            let mark = levels.wins.get(&level).map(|win| match (win.stars, win.best) {
                (Some(stars), _) => {
                    " ".to_owned()
                        + &"★".repeat(stars.min(3).into())
                        + if win.is_perfect { " par" } else { "" }
                }
                (None, best) => best.map_or(" (won)".to_owned(), |best| format!(" ({})", with_commas(best))),
            });
            let label = format!("{level}. {}{}", self.playlist.title_of(level), mark.unwrap_or_default());
            Choice { is_locked: level > levels.open_to, ..Choice::new(level, label, level == chosen) }
        };
        let first = self.playlist.first_level.max(chosen.saturating_sub(LEVELS_LISTED));
        (first..=levels.last.min(chosen + LEVELS_LISTED)).map(choice).collect()
    }

    fn lines(&self) -> Vec<String> {
        let (playlist, spec) = (&self.playlist, self.game.spec);
        let of_course = match spec.entry(&self.id) {
            Some(Entry::Course { about, .. }) => Some(about.replace("{seed}", &self.seed.to_string())),
            _ => None,
        };
        let of_maze = self.maze.as_ref().and_then(Maze::description).filter(|_| !self.has_levels());
        let words = of_course.as_deref().or(playlist.description.as_deref()).or(of_maze);
        let author = playlist.author.as_deref().filter(|_| spec.entry(&self.id).is_none());
        let author = author.map(|author| format!("By {}", text::plain(author, 60)));
        author
            .into_iter()
            .chain(paragraphs(words.unwrap_or(spec.goal)))
            .chain(self.launch.iter().flat_map(|(launch, _)| launch.notes.iter().take(3).cloned()))
            .chain(self.launch.clone().err())
            .collect()
    }

    fn scores(&self, store: &Store) -> Vec<Row> {
        let spec = self.game.spec;
        let scores = self.launch.iter().flat_map(|(launch, _)| store.scores(spec, &launch.setup));
        let row = |(_, score): (_, crate::store::Score)| Row {
            text: format!("{} {}", with_commas(score.result), spec.ranking.unit()),
            note: format!(
                "{}, {}",
                minutes_and_seconds(Duration::from_millis(score.played_ms)),
                text::plain(&score.date, 10)
            ),
            ..Row::default()
        };
        scores.map(row).collect()
    }
}

impl Screen for Menu {
    fn spec(&self) -> &'static GameSpec {
        self.game.spec
    }

    fn handle(&mut self, command: &Command, context: &mut Context) -> Result<Go, String> {
        let (game, spec) = (self.game, self.game.spec);
        let screen = match command.verb {
            Verb::Play => {
                let launch = self.launch.clone()?.0;
                self.picked.take_if(|_| self.levels.start_advances);
                (game.start)(launch, Purpose::Score, context)?
            }
            Verb::Daily => {
                let request = PlayRequest { daily: Some(context.today()), ..context.request(spec, 0) };
                (game.start)(request.resolve().map_err(first_line)?, Purpose::Score, context)?
            }
            Verb::Demo => (game.start)(self.demo(context)?, Purpose::Demo, context)?,
            Verb::Continue => (game.resume)(spec, &command.id, context)?,
            Verb::Make => Box::new(Maker::new(game)),
            verb => {
                match verb {
                    Verb::Choose => self.choose(&command.id, &command.text, context)?,
                    Verb::Forget if command.id == self.id => {
                        context.store.remove(&command.id);
                        *self = Self::new(game, context);
                    }
                    Verb::Forget => context.store.remove(&command.id),
                    // A game has ended, or the tab was left: the next has another seed.
                    Verb::Halt => {
                        self.seed = context.fresh_seed();
                        if let Some(entry @ Entry::Course { .. }) = spec.entry(&self.id) {
                            self.playlist = Playlist::built_in(spec, entry, self.seed).map_err(first_line)?;
                        }
                    }
                    _ => return Ok(Go::Stay),
                }
                self.refresh(context);
                return Ok(Go::Stay);
            }
        };
        Ok(Go::Open(screen))
    }

    fn view(&self, context: &Context) -> View {
        let (spec, store) = (self.game.spec, &context.store);
        let mut saves = store.all::<Save>(spec, "save");
        saves.reverse();
        let own_save = saves
            .iter()
            .find(|(_, save)| self.launch.as_ref().is_ok_and(|(it, _)| it.slot() == save.game.slot()));
        let mut buttons = Vec::from_iter(own_save.map(|(key, save)| {
            Button::main("Continue", Verb::Continue.with_id(key))
                .with_note(text::plain(&save.game.progress, 40))
        }));
        buttons.extend([
            Button { is_main: own_save.is_none(), ..Button::new("Play", Verb::Play) },
            Button::new("Daily", Verb::Daily).with_note(self.progress.daily_summary(context.today())),
            Button::new("Watch a demo", Verb::Demo),
            Button::new("Make a maze", Verb::Make),
        ]);
        let save_row = |(key, save): &(String, Save)| Row {
            text: text::plain(&save.game.title, 60),
            note: text::plain(&save.game.progress, 60),
            buttons: vec![
                Button::new("Continue", Verb::Continue.with_id(key)),
                Button::new("Give up", Verb::Forget.with_id(key)),
            ],
            ..Row::default()
        };
        let received = spec.entry(&self.id).is_none().then(|| Row {
            text: "It is kept in this browser.".to_owned(),
            buttons: vec![Button::new("Remove", Verb::Forget.with_id(&self.id))],
            ..Row::default()
        });
        let lists = [
            List { heading: "Saved games", rows: saves.iter().map(save_row).collect() },
            List { heading: "Best games", rows: self.scores(store) },
            List { heading: "This maze", rows: Vec::from_iter(received) },
        ];
        View {
            screen: "menu",
            board: format!("A picture of {}", self.playlist.title),
            heading: self.playlist.title.clone(),
            lines: self.lines(),
            buttons,
            fields: self.fields(store),
            lists: lists.into_iter().filter(|list| !list.rows.is_empty()).collect(),
            ..View::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) -> Option<Duration> {
        let (maze, look) = (&self.launch.as_ref().ok()?.1, context.look);
        (self.game.spec.preview)(maze, look, &mut |scene| canvas.draw_whole(scene, look));
        None
    }
}
