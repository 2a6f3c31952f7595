//! A maze file as it is typed, with its board and its problems.

use std::time::Duration;

use grid_core::format::{self, Format, Legend, Pack};
use grid_core::{Maze, Problem, Problems, Tile, text};
use grid_play::draw::{marks, palette};
use grid_play::share::Shared;
use grid_play::{Entry, GameSpec, PlayRequest, Playlist};

use crate::canvas::Canvas;
use crate::context::{Context, Go, Screen};
use crate::games::Game;
use crate::play::Purpose;
use crate::request::{Command, Verb};
use crate::view::{Button, Choice, Effect, Field, List, Row, View, first_line};

const MOST_PROBLEMS: usize = 30;

pub(crate) struct Maker {
    game: &'static Game,
    /// What the box holds, with any legend in it.
    source: String,
    /// With the markers that the game needs. It is none while the file cannot be read at all.
    pack: Option<Pack>,
    problems: Vec<Problem>,
    notes: Vec<String>,
    /// The level on show, from 0, and the last maze that could be read of it.
    level: usize,
    maze: Option<Maze>,
    summary: String,
}

impl Maker {
    /// The page then sends what its box holds.
    pub(crate) fn new(game: &'static Game) -> Self {
        let (source, pack, problems, notes, level, maze, summary) = Default::default();
        Self { game, source, pack, problems, notes, level, maze, summary }
    }

    /// A file as text for the box, and the game that it is for: `game`, unless that cannot play it and another can.
    pub(crate) fn open_file(game: &'static Game, bytes: &[u8]) -> Result<(&'static Game, String), String> {
        let pack = Pack::read(bytes);
        let first = pack.as_ref().ok().and_then(|pack| pack.levels()[0].document().ok());
        let maze = first.map(|document| game.spec.with_markers(document).0.maze().clone());
        let is_foreign = |maze: &&Maze| maze.count(Tile::Exit) > 0 || (game.spec.check)(maze).has_errors();
        let other =
            maze.as_ref().filter(is_foreign).and_then(|maze| (game.spec.other_game)(maze, game.spec.name));
        let game = other.map_or(Ok(game), Game::named)?;
        let text = match format::decode(bytes) {
            Ok(text) => text.replace("\r\n", "\n"),
            Err(_) => pack.and_then(|pack| Shared::of_pack(game.spec, &pack)).map_err(first_line)?.file,
        };
        Ok((game, text))
    }

    /// The smallest built-in maze, to start from.
    fn example(&self) -> String {
        let is_of_one = |entry| if let Entry::Maze { text, .. } = entry { Some(text) } else { None };
        let smallest =
            (self.game.spec.catalog)().into_iter().filter_map(is_of_one).min_by_key(|text| text.len());
        let maze: Option<Maze> = smallest.and_then(|text| text.parse().ok());
        let mine = maze.and_then(|maze| {
            let mut settings = maze.settings().clone().with("name", "My maze").ok()?;
            ["author", "description"].into_iter().for_each(|key| settings.unset(key));
            Maze::new(maze.tiles().clone(), settings).ok()
        });
        mine.map(|maze| format::to_toml(&maze)).unwrap_or_default()
    }

    fn read(&mut self, source: &str, legend: &str) {
        let spec = self.game.spec;
        self.source = source.to_owned();
        let read = legend.parse::<Legend>().map_err(Problems::from).and_then(|legend| {
            self.source = format::embed_legend(source, &legend);
            Pack::read_with(source.as_bytes(), &spec.legend(&legend))
        });
        (self.pack, self.problems, self.notes) = match read.map(|pack| spec.pack_with_markers(&pack)) {
            Ok((pack, notes)) => {
                let of_levels = pack
                    .levels()
                    .iter()
                    .map(|level| level.document().map_or_else(Clone::clone, |it| it.check(spec.check)));
                let mut problems: Vec<Problem> = pack.warnings().iter().cloned().collect();
                of_levels.for_each(|found| problems.extend(found.iter().cloned()));
                problems.sort_by_key(|problem| !problem.is_error());
                problems.truncate(MOST_PROBLEMS);
                (Some(pack), problems, notes)
            }
            Err(problems) => (None, problems.iter().take(MOST_PROBLEMS).cloned().collect(), Vec::new()),
        };
        self.show(self.level);
    }

    fn show(&mut self, level: usize) {
        let (Some(pack), spec) = (&self.pack, self.game.spec) else { return };
        self.level = level.min(pack.levels().len() - 1);
        let Ok(document) = pack.levels()[self.level].document() else { return };
        let maze = self.maze.insert(document.maze().clone());
        let is_sound = !self.problems.iter().any(Problem::is_error);
        let way = is_sound.then(|| (spec.way_out)(maze).ok()).flatten().map(|way| way.summary);
        let notes = if is_sound { (spec.notes)(maze) } else { Vec::new() };
        let facts = [format!("{} x {}", maze.width(), maze.height())].into_iter().chain(way).chain(notes);
        self.summary = Vec::from_iter(facts).join(". ");
    }

    fn playable(&self) -> Option<&Pack> {
        self.pack.as_ref().filter(|_| !self.problems.iter().any(Problem::is_error))
    }

    /// What a download is called, without its ending.
    fn stem(pack: &Pack) -> String {
        let stem = grid_play::file_stem(pack.name().unwrap_or_default(), 6);
        if stem.is_empty() { "maze".to_owned() } else { stem }
    }
}

impl Screen for Maker {
    fn spec(&self) -> &'static GameSpec {
        self.game.spec
    }

    fn handle(&mut self, command: &Command, context: &mut Context) -> Result<Go, String> {
        let spec = self.game.spec;
        let pack = || self.playable().ok_or("mend the errors first");
        let shared = || Shared::of_pack(spec, pack()?).map_err(first_line);
        let code = || shared()?.to_code().map_err(first_line);
        context.effect = Some(match command.verb {
            Verb::Back => return Ok(Go::Back),
            Verb::Play => {
                let playlist = Playlist::of_pack(spec, pack()?, None, "Your maze").map_err(first_line)?;
                let (level, seed) = (Some(self.level as u32 + 1), context.fresh_seed());
                let request = PlayRequest { playlist: Some(playlist), level, ..context.request(spec, seed) };
                return (self.game.start)(request.resolve().map_err(first_line)?, Purpose::Trial, context)
                    .map(Go::Open);
            }
            Verb::Make => Effect::Source { text: self.example() },
            Verb::Share => Effect::Share { text: code()?, is_result: false },
            Verb::SavePage => Effect::SavePage { name: Self::stem(pack()?) + ".html", text: code()? },
            Verb::Download => {
                let first = self.pack.as_ref().and_then(|pack| pack.levels()[0].document().ok());
                let is_import = first.is_some_and(|document| document.format() != Format::Toml);
                let text = if is_import { shared()?.file } else { self.source.clone() };
                Effect::Download {
                    name: self.pack.as_ref().map_or("maze".to_owned(), Self::stem) + ".toml",
                    text,
                }
            }
            verb => {
                match verb {
                    Verb::Edit => self.read(&command.text, &command.id),
                    Verb::Choose => self.show(command.text.parse().unwrap_or(0)),
                    _ => {}
                }
                return Ok(Go::Stay);
            }
        });
        Ok(Go::Stay)
    }

    fn view(&self, _: &Context) -> View {
        let row = |problem: &Problem| Row {
            text: problem.level().map(|level| format!("Level {level}: ")).unwrap_or_default()
                + problem.message(),
            note: problem.help().unwrap_or_default().to_owned(),
            place: problem.place(),
            is_error: problem.is_error(),
            ..Row::default()
        };
        let rows: Vec<Row> = self.problems.iter().map(row).collect();
        let levels = self.pack.iter().filter(|pack| !pack.is_one_maze()).map(|pack| {
            let choice = |(index, level): (usize, &format::Level)| {
                Choice::new(
                    index,
                    format!("{}. {}", index + 1, text::plain(&level.title(), 40)),
                    index == self.level,
                )
            };
            let choices = pack.levels().iter().enumerate().map(choice).collect();
            Field { label: "Level".to_owned(), command: Verb::Choose.into(), choices, ..Field::default() }
        });
        let download = Button::new("Download", Verb::Download);
        let (heading, lines, buttons) = match self.playable() {
            Some(_) => {
                let share = [
                    Button::new("Share", Verb::Share),
                    download,
                    Button::new("Save as a page", Verb::SavePage),
                ];
                let lines = [&self.summary].into_iter().chain(self.notes.iter().take(3)).cloned().collect();
                (
                    "Ready to play",
                    lines,
                    [Button::main("Play", Verb::Play)].into_iter().chain(share).collect(),
                )
            }
            None => ("Not playable yet", Vec::new(), vec![download]),
        };
        View {
            screen: "make",
            board: "A picture of your maze".to_owned(),
            heading: heading.to_owned(),
            lines,
            buttons,
            fields: levels.collect(),
            lists: Vec::from_iter((!rows.is_empty()).then_some(List { heading: "Problems", rows })),
            ..View::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) -> Option<Duration> {
        let mut scene = (self.game.spec.still)(self.maze.as_ref()?);
        // An earlier maze stays on show while this one cannot be read, and has other cells.
        let is_current = self.pack.as_ref().is_some_and(|pack| pack.levels()[self.level].document().is_ok());
        let is_here =
            |problem: &&Problem| is_current && problem.level().is_none_or(|level| level == self.level + 1);
        scene.actors.extend(self.problems.iter().filter(is_here).filter_map(|problem| {
            let color = if problem.is_error() { palette::RED } else { palette::ORANGE };
            Some(marks::SPRITES.problem.in_color(color).at(problem.cell()?))
        }));
        canvas.draw_whole(&scene, context.look);
        None
    }
}
