use std::sync::Arc;

use crate::settings::{keys, rgb};
use crate::{Grid, Map, Pos, Problem, Problems, Schema, Settings, Tile, grid};

/// A map with its markers and settings, within the limits. Clones share their cells.
///
/// Whether a game can play it is that game's [`check`](crate::Game::check).
///
/// ```
/// use grid_core::{Maze, Pos, Tile};
///
/// let maze = Maze::from_picture("#####\n#P.E#\n#####")?;
/// assert_eq!(maze.start(), Some(Pos::new(1, 1)));
/// assert_eq!(maze.count(Tile::Dot), 1);
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    tiles: Arc<Grid<Tile>>,
    counts: [u32; Tile::ALL.len()],
    /// A game's own tiles, each with its count.
    own_counts: Vec<(Tile, u32)>,
    map: Map,
    settings: Arc<Settings>,
}

impl Maze {
    /// The most cells that a side may have.
    pub const MAX_SIDE: i32 = grid::MAX_SIDE;
    /// The most ghosts that a maze may have.
    pub const MAX_GHOSTS: usize = 64;

    /// A maze of these tiles.
    ///
    /// # Errors
    /// If it has no cell, is past a limit, or has a tile that the [schema](Settings::schema) of `settings` replaces.
    pub fn new(tiles: Grid<Tile>, settings: Settings) -> Result<Self, Problems> {
        grid::check_size(tiles.width().into(), tiles.height().into())?;
        let (mut counts, mut own_counts) = ([0; Tile::ALL.len()], Vec::<(Tile, u32)>::new());
        for &tile in tiles.cells() {
            match tile.index() {
                Some(index) => counts[index] += 1,
                None => match own_counts.iter_mut().find(|own| own.0 == tile) {
                    Some(own) => own.1 += 1,
                    None => own_counts.push((tile, 1)),
                },
            }
        }
        let count = |tile: Tile| tile.index().map_or(0, |index| counts[index]);
        if let Some((cell, _)) = tiles.iter().filter(|(_, tile)| **tile == Tile::Ghost).nth(Self::MAX_GHOSTS)
        {
            let problem = Problem::error(format!("too many ghosts: {}", count(Tile::Ghost)));
            return Err(problem
                .with_help(format!("the limit is {}", Self::MAX_GHOSTS))
                .with_cell(cell)
                .into());
        }
        let wrap = settings.read(keys::WRAP).unwrap_or(count(Tile::Exit) == 0);
        let map = Map::build(tiles.width(), tiles.height(), wrap, |pos| tiles[pos].terrain());
        let mut maze = Self { tiles: Arc::new(tiles), counts, own_counts, map, settings: Arc::new(settings) };
        if !maze.settings.schema().is_empty() {
            maze.check_schema(maze.settings.schema())?;
        }
        maze.lay_passages();
        Ok(maze)
    }

    /// Gives the map its one-way cells and portals. A portal that is not one of exactly two is floor.
    fn lay_passages(&mut self) {
        if self.has(|tile| tile.one_way().is_some()) {
            self.map = self.map.with_one_ways(|pos| self.tiles[pos].one_way());
        }
        let paired = Tile::PORTALS.iter().filter(|&&portal| self.count(portal) == 2);
        let ends: Vec<Pos> = paired.flat_map(|&portal| self.find(portal)).collect();
        if !ends.is_empty() {
            self.map = self.map.with_portals(ends.chunks(2).map(|pair| (pair[0], pair[1])));
        }
    }

    /// A maze drawn in the default legend, one row a line, with nothing set. A short row is padded with floor.
    ///
    /// As in a maze file, its open edges wrap unless it has an exit. [`Map::with_wrap`] gives a map that does not.
    ///
    /// # Errors
    /// If a character is not in the legend, or as for [`Maze::new`].
    pub fn from_picture(picture: &str) -> Result<Self, Problems> {
        Self::from_picture_with(picture, Schema::NONE)
    }

    /// As [`from_picture`](Self::from_picture), with a game's own tiles.
    ///
    /// # Errors
    /// As for [`from_picture`](Self::from_picture).
    pub fn from_picture_with(picture: &str, schema: Schema) -> Result<Self, Problems> {
        Self::new(
            Grid::from_picture(picture, |symbol| schema.tile(symbol))?,
            Settings::new().with_schema(schema),
        )
    }

    /// Rows as a program stores them. None is padded, so a small file cannot ask for a great deal of memory.
    #[cfg(feature = "serde")]
    pub(crate) fn from_rows(rows: &[String], schema: Schema) -> Result<Self, Problems> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        let mut lengths = (1..).zip(rows.iter().map(|row| row.chars().count()));
        if let Some((number, length)) = lengths.find(|&(_, length)| length != width) {
            return Err(Problem::error(format!(
                "row {number} has {length} cells, but the first has {width}"
            ))
            .into());
        }
        let tiles = Grid::from_lines(rows.iter().map(String::as_str), |symbol| schema.tile(symbol))?;
        Self::new(tiles, Settings::new().with_schema(schema))
    }

    /// Refuses a tile that a file, read with `schema`, would take for another.
    pub(crate) fn check_schema(&self, schema: Schema) -> Result<(), Problem> {
        let Some(tile) = self.kinds().find(|&tile| schema.tile(tile.symbol()) != Some(tile)) else {
            return Ok(());
        };
        let cause = match schema.tile(tile.symbol()) {
            Some(other) => format!(
                "`{}` is {} in this game, and so cannot be another tile",
                tile.symbol(),
                schema.name(other)
            ),
            None => format!("the game's schema has no tile `{}`", tile.symbol()),
        };
        Err(self.find(tile).take(1).fold(Problem::error(cause), Problem::with_cell))
    }

    /// The same maze, with whatever `overrides` sets in place of its own settings.
    #[must_use]
    pub fn with_settings(&self, overrides: &Settings) -> Self {
        let settings = self.settings.overridden(overrides);
        let wrap = settings.read(keys::WRAP).unwrap_or(self.count(Tile::Exit) == 0);
        let map = if wrap == self.map.wraps() { self.map.clone() } else { self.map.with_wrap(wrap) };
        Self { map, settings: Arc::new(settings), ..self.clone() }
    }

    /// Its terrain, for moving and path finding.
    #[must_use]
    pub const fn map(&self) -> &Map {
        &self.map
    }

    /// What its author put in each cell.
    #[must_use]
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// What its file sets.
    #[must_use]
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Its title as the file gives it, control codes and all.
    #[must_use]
    pub fn name(&self) -> Option<&str> {
        self.settings.text(&keys::NAME.setting)
    }

    /// Who made it, as the file gives it.
    #[must_use]
    pub fn author(&self) -> Option<&str> {
        self.settings.text(&keys::AUTHOR.setting)
    }

    /// Its author's words about it, as the file gives them.
    #[must_use]
    pub fn description(&self) -> Option<&str> {
        self.settings.text(&keys::DESCRIPTION.setting)
    }

    /// Its author's words for whoever wins it, as the file gives them.
    #[must_use]
    pub fn ending(&self) -> Option<&str> {
        self.settings.text(&keys::ENDING.setting)
    }

    /// The red, green and blue of its walls, if its `color` is given as `#rrggbb`.
    #[must_use]
    pub fn wall_rgb(&self) -> Option<[u8; 3]> {
        self.settings.text(&keys::COLOR.setting).and_then(rgb)
    }

    /// The red, green and blue of its floor, if it has a `floor_color`.
    #[must_use]
    pub fn floor_rgb(&self) -> Option<[u8; 3]> {
        self.settings.text(&keys::FLOOR_COLOR.setting).and_then(rgb)
    }

    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> i32 {
        self.tiles.width()
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> i32 {
        self.tiles.height()
    }

    /// The tile at `pos`. All that lies outside the maze is wall.
    #[must_use]
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).copied().unwrap_or(Tile::Wall)
    }

    /// How many cells hold `tile`.
    #[must_use]
    pub const fn count(&self, tile: Tile) -> usize {
        if let Some(index) = tile.index() {
            return self.counts[index] as usize;
        }
        let mut rest = self.own_counts.as_slice();
        while let [(own, count), others @ ..] = rest {
            if own.symbol() == tile.symbol() && own.terrain() as u8 == tile.terrain() as u8 {
                return *count as usize;
            }
            rest = others;
        }
        0
    }

    /// Each tile that it has, once.
    pub fn kinds(&self) -> impl Iterator<Item = Tile> + '_ {
        let own = self.own_counts.iter().map(|(tile, _)| tile);
        Tile::ALL.iter().filter(|&&tile| self.count(tile) > 0).chain(own).copied()
    }

    /// Whether any cell holds a tile that `is_wanted`, such as [`Tile::is_puzzle`].
    pub fn has(&self, is_wanted: impl Fn(Tile) -> bool) -> bool {
        self.kinds().any(is_wanted)
    }

    /// Whether it has keys, locks, gems, ice, portals or one-way cells.
    #[must_use]
    pub fn is_puzzle(&self) -> bool {
        self.has(Tile::is_puzzle) || !self.map.is_reversible()
    }

    /// The cells that hold `tile`, in reading order.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Pos> + '_ {
        self.tiles.iter().filter(move |(_, found)| **found == tile).map(|(pos, _)| pos).take(self.count(tile))
    }

    /// Where the first player starts.
    #[must_use]
    pub fn start(&self) -> Option<Pos> {
        self.find(Tile::Player).next()
    }

    /// The ways out: the exits or, with no exit and exactly one dot, that dot.
    pub fn goals(&self) -> impl Iterator<Item = Pos> + '_ {
        let is_lone_dot = self.count(Tile::Exit) == 0 && self.count(Tile::Dot) == 1;
        self.find(if is_lone_dot { Tile::Dot } else { Tile::Exit })
    }
}
