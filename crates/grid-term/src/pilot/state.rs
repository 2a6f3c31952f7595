//! What a program is told. `docs/bots.md` describes the fields.

use grid_core::{Dir, Dirs, Game, Grid, Map, Pos};
use serde_json::{Value, json};

use crate::Cabinet;

type Fields = serde_json::Map<String, Value>;

/// What one player sees, beyond the game's [`report`](Cabinet::report).
pub struct Percept<'a> {
    /// The player's cell.
    pub cell: Pos,
    /// The way that the player faces.
    pub heading: Dir,
    /// The ways that the player can go.
    pub legal: Dirs,
    /// What lies in a cell, in the default legend. Within a level, it changes only near the player.
    pub symbol: Box<dyn Fn(Pos) -> char + 'a>,
    /// The game's own fields, as an object. They replace those of the report with the same name.
    pub fields: Value,
}

impl Percept<'_> {
    /// How far from the player a symbol can change: the reach of sight in fog, and a step.
    const NEAR: i32 = 9;
}

impl std::fmt::Debug for Percept<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Percept").field("cell", &self.cell).finish_non_exhaustive()
    }
}

/// How a game stands: the fields of `sim --json`.
pub(crate) fn result<C: Cabinet>(game: &C::Game, seed: u64) -> Fields {
    let common = json!({
        "seed": seed,
        "outcome": game.outcome(),
        "score": game.score(),
        "ticks": game.ticks(),
        "player": game.player(),
    });
    fields_of(common).chain(fields_of(C::report(game))).collect()
}

fn fields_of(object: Value) -> impl Iterator<Item = (String, Value)> {
    match object {
        Value::Object(fields) => fields.into_iter(),
        _ => Fields::new().into_iter(),
    }
}

/// Writes the lines for one player, and remembers what they have said of the maze.
pub(super) struct Narrator {
    player: usize,
    seed: u64,
    /// The level whose rows were sent, and those rows with all the changes since.
    known: Option<(u32, Grid<char>)>,
    /// The player's cell in the last line. A lost life takes the player far from the last dot.
    last_cell: Pos,
}

impl Narrator {
    pub(super) const fn new(player: usize, seed: u64) -> Self {
        Self { player, seed, known: None, last_cell: Pos::new(0, 0) }
    }

    pub(super) fn line<C: Cabinet>(&mut self, game: &C::Game) -> String {
        let percept = C::percept(game, self.player);
        let mut fields = result::<C>(game, self.seed);
        fields.extend(fields_of(json!({
            "game": C::Game::NAME,
            "level": game.level(),
            "player": percept.cell,
            "heading": percept.heading,
            "legal": percept.legal.iter().collect::<Vec<_>>(),
        })));
        let news = self.news(game.level(), game.maze().map(), &percept);
        fields.extend(fields_of(percept.fields).chain(fields_of(news)));
        format!("{}\n", Value::Object(fields))
    }

    /// The whole maze once for each level, and after that the cells that have changed.
    fn news(&mut self, level: u32, map: &Map, percept: &Percept) -> Value {
        let last_cell = std::mem::replace(&mut self.last_cell, percept.cell);
        if let Some((_, known)) = self.known.as_mut().filter(|(known, _)| *known == level) {
            let change = |cell: Pos| {
                let symbol = (percept.symbol)(cell);
                (std::mem::replace(&mut known[cell], symbol) != symbol).then_some((cell.x, cell.y, symbol))
            };
            let cells = near(last_cell, map).chain(near(percept.cell, map));
            return json!({"changes": cells.filter_map(change).collect::<Vec<_>>()});
        }
        let symbols = Grid::from_fn(map.width(), map.height(), &percept.symbol);
        let rows: Vec<String> = symbols.rows().map(String::from_iter).collect();
        self.known = Some((level, symbols));
        let maze = json!({"width": map.width(), "height": map.height(), "wrap": map.wraps(), "rows": rows});
        json!({"maze": maze, "changes": []})
    }
}

/// The cells round `centre`, across the edges too.
fn near(centre: Pos, map: &Map) -> impl Iterator<Item = Pos> {
    let span = |at: i32, side: i32| {
        (at - Percept::NEAR..=at + Percept::NEAR).take(side as usize).map(move |at| at.rem_euclid(side))
    };
    span(centre.y, map.height()).flat_map(move |y| span(centre.x, map.width()).map(move |x| Pos::new(x, y)))
}
