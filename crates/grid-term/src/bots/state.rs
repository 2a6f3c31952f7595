//! What a program is told. `docs/reference/bots.md` describes the fields.

use grid_core::{Dir, Dirs, Game, Grid, Map, Pos};
use serde_json::{Value, json};

use crate::TerminalGame;

type Fields = serde_json::Map<String, Value>;

/// What one player sees, beyond the game's [`report`](TerminalGame::report).
pub struct Observation<'a> {
    pub cell: Pos,
    pub heading: Dir,
    /// The ways that the player can go.
    pub legal: Dirs,
    /// What lies in a cell, in the default legend.
    pub symbol: Box<dyn Fn(Pos) -> char + 'a>,
    /// How far from the player a symbol can change in one move.
    pub reach: i32,
    /// Other cells round which a symbol may have changed in the last move.
    pub elsewhere: Vec<Pos>,
    /// The game's own fields, as an object. They replace those of the report with the same name.
    pub fields: Value,
}

/// The game at a decision.
#[derive(Clone, Copy)]
pub(crate) struct Decision {
    pub(super) ticks: u64,
    level: u32,
    cell: Pos,
}

impl Decision {
    /// The most ticks between two decisions, in a game where a cell takes several ticks.
    const LONGEST_UNASKED: u64 = 8;

    pub(crate) fn of(game: &impl Game) -> Self {
        Self { ticks: game.ticks(), level: game.level(), cell: game.player() }
    }

    /// Whether `game` has gone on so far that another decision is due.
    pub(crate) fn needs_decision(self, game: &impl Game) -> bool {
        let most_ticks = if game.tick_length().is_some() { Self::LONGEST_UNASKED } else { 1 };
        (game.level(), game.player()) != (self.level, self.cell) || game.ticks() >= self.ticks + most_ticks
    }
}

/// How a game stands: the fields of `sim --json`.
pub(crate) fn result<P: TerminalGame>(game: &P::Game, seed: u64) -> Fields {
    let common = json!({
        "seed": seed,
        "outcome": game.outcome(),
        "score": game.score(),
        "ticks": game.ticks(),
        "player": game.player(),
    });
    fields_of(common).chain(fields_of(P::report(game))).collect()
}

fn fields_of(object: Value) -> impl Iterator<Item = (String, Value)> {
    match object {
        Value::Object(fields) => fields.into_iter(),
        _ => Fields::new().into_iter(),
    }
}

/// Writes the lines for one player, and remembers what they have said of the maze.
pub(crate) struct StateWriter {
    player: usize,
    seed: u64,
    /// The level whose rows were sent, and those rows with all the changes since.
    known: Option<(u32, Grid<char>)>,
    /// The player's cell in the last line. A lost life takes the player far from the last dot.
    last_cell: Pos,
}

impl StateWriter {
    pub(crate) const fn new(player: usize, seed: u64) -> Self {
        Self { player, seed, known: None, last_cell: Pos::new(0, 0) }
    }

    pub(super) fn line<P: TerminalGame>(&mut self, game: &P::Game) -> String {
        format!("{}\n", self.state::<P>(game))
    }

    pub(crate) fn state<P: TerminalGame>(&mut self, game: &P::Game) -> Value {
        let observation = P::observation(game, self.player);
        let mut fields = result::<P>(game, self.seed);
        fields.extend(fields_of(json!({
            "game": P::Game::NAME,
            "level": game.level(),
            "player": observation.cell,
            "heading": observation.heading,
            "legal": observation.legal.iter().collect::<Vec<_>>(),
        })));
        let maze_fields = self.maze_fields(game.level(), game.maze().map(), &observation);
        fields.extend(fields_of(observation.fields).chain(fields_of(maze_fields)));
        Value::Object(fields)
    }

    /// The whole maze once for each level, and after that the cells that have changed.
    fn maze_fields(&mut self, level: u32, map: &Map, observation: &Observation) -> Value {
        let last_cell = std::mem::replace(&mut self.last_cell, observation.cell);
        if let Some((_, known)) = self.known.as_mut().filter(|(known, _)| *known == level) {
            let change = |cell: Pos| {
                let symbol = (observation.symbol)(cell);
                (std::mem::replace(&mut known[cell], symbol) != symbol).then_some((cell.x, cell.y, symbol))
            };
            let cells = [last_cell, observation.cell]
                .into_iter()
                .chain(observation.elsewhere.iter().copied())
                .flat_map(|centre| near(centre, observation.reach, map));
            return json!({"changes": cells.filter_map(change).collect::<Vec<_>>()});
        }
        let symbols = Grid::from_fn(map.width(), map.height(), &observation.symbol);
        let rows: Vec<String> = symbols.rows().map(String::from_iter).collect();
        self.known = Some((level, symbols));
        let maze = json!({"width": map.width(), "height": map.height(), "wrap": map.wraps(), "rows": rows});
        json!({"maze": maze, "changes": []})
    }
}

/// The cells round `centre`, across the edges too.
fn near(centre: Pos, reach: i32, map: &Map) -> impl Iterator<Item = Pos> {
    let span = move |at: i32, side: i32| {
        (at - reach..=at + reach).take(side as usize).map(move |at| at.rem_euclid(side))
    };
    span(centre.y, map.height()).flat_map(move |y| span(centre.x, map.width()).map(move |x| Pos::new(x, y)))
}
