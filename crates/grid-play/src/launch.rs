//! A game that is about to be played, and its place among the levels.

use grid_core::bots::Strength;
use grid_core::games::{Course, Outcome, Setup};
use grid_core::settings::Value;
use grid_core::{Game, Problem, Problems};

use crate::{Levels, Playable, Tally};

#[derive(Debug, Clone)]
pub struct Launch {
    /// The name of its maze or course, for people.
    pub title: String,
    /// What its save is filed under. A new game with the same slot takes that save's place.
    pub slot: String,
    pub setup: Setup,
    pub levels: Levels,
    /// Which of the `levels` it starts on, from 1.
    pub level: u32,
    /// Whether it can be rewound. It then earns no score.
    pub is_practice: bool,
    /// The strength of the bot that is the second player, if one is.
    pub versus: Option<Strength>,
    /// With two players, the earlier games of their match.
    pub tally: Tally,
    /// Whether it is a daily challenge, which keeps its seed and ends with a line to share.
    pub is_daily: bool,
    /// What to tell the player as it starts.
    pub notes: Vec<String>,
}

impl Launch {
    /// An ordinary game, with no levels beyond those of `setup`.
    pub fn new(title: impl Into<String>, setup: Setup) -> Self {
        let (title, levels, level): (String, _, _) = (title.into(), setup.course().into(), setup.level());
        Self {
            slot: title.clone(),
            title,
            setup,
            levels,
            level,
            is_practice: false,
            versus: None,
            tally: Tally::default(),
            is_daily: false,
            notes: Vec::new(),
        }
    }

    /// The same game from `level`, or from the next one that can be played.
    pub fn at_level<P: Playable>(mut self, level: u32) -> Self {
        let levels = &self.levels;
        let (course, first, left_out);
        self.level = levels.playable_from::<P::Game>(level).unwrap_or(level);
        match levels.get(self.level) {
            None => {
                let seed = levels.generator_seed.unwrap_or_default();
                (course, first, left_out) = (Course::Generated(seed), self.level, 0..0);
            }
            Some(listed) if P::IS_ONE_LEVEL_A_GAME => {
                (course, first, left_out) =
                    (Vec::from_iter(listed.maze().cloned()).into(), 1, level..self.level);
            }
            Some(_) => {
                let (numbers, mazes): (Vec<u32>, Vec<_>) =
                    levels.playable::<P::Game>().map(|(number, maze)| (number, maze.clone())).unzip();
                let (laps, index) = ((self.level - 1) / levels.count(), (self.level - 1) % levels.count());
                first = laps * numbers.len() as u32 + numbers.partition_point(|&it| it <= index) as u32 + 1;
                (course, left_out) = (mazes.into(), 1..levels.count() + 1);
            }
        }
        if P::IS_ONE_LEVEL_A_GAME {
            self.title = levels.title(self.level);
        }
        let note = note_on(left_out.filter_map(|number| levels.get(number)?.playable::<P::Game>().err()));
        self.notes.extend(note.filter(|note| !self.notes.contains(note)));
        let setup = Setup::new(course, self.setup.seed()).with_rules(self.setup.rules().clone());
        Self { setup: setup.with_level(first).with_players(self.setup.players()), ..self }
    }

    /// The number of the level that is `in_game` by the game's own count, which knows only those that can be played.
    pub fn number_of<P: Playable>(&self, in_game: u32) -> u32 {
        let later = in_game.saturating_sub(self.setup.level());
        if P::IS_ONE_LEVEL_A_GAME || self.levels.get(self.level).is_none() {
            return self.level + later;
        }
        let numbers: Vec<u32> = self.levels.playable::<P::Game>().map(|(number, _)| number).collect();
        let (index, count) = (in_game.saturating_sub(1), numbers.len().max(1) as u32);
        index / count * self.levels.count() + numbers.get((index % count) as usize).unwrap_or(&1)
    }

    /// Which of the levels `game` has come to.
    pub fn level_reached<P: Playable>(&self, game: &P::Game) -> u32 {
        self.number_of::<P>(game.level())
    }

    /// The game that follows `game`, if one player has won that and there is another level, or a match goes on.
    pub fn after<P: Playable>(&self, game: &P::Game) -> Option<Self> {
        if let Some(tally) = self.tally_after::<P>(game) {
            let setup = self.setup.clone().with_seed(self.setup.seed().wrapping_add(1));
            return (game.is_over() && tally.winner().is_none()).then(|| Self {
                setup,
                tally,
                ..self.clone()
            });
        }
        let is_earned = game.outcome() == Outcome::Won && !self.has_added_clock();
        let next = is_earned.then(|| self.level_reached::<P>(game) + 1)?;
        self.levels.playable_from::<P::Game>(next).map(|_| self.clone().at_level::<P>(next))
    }

    /// Whether a flag or the menu has set a time limit. To last that long is not to win a level.
    pub fn has_added_clock(&self) -> bool {
        self.setup.rules().iter().any(|(setting, _)| setting.key().ends_with(".seconds"))
    }

    /// How the match stands with `game`, if two play.
    pub fn tally_after<P: Playable>(&self, game: &P::Game) -> Option<Tally> {
        (self.setup.players() > 1).then(|| self.tally.with::<P>(game))
    }

    /// Replaces the setting `key` of every maze, if a flag gave a `value`.
    pub fn set(&mut self, key: &str, value: Option<impl Into<Value>>) -> Result<(), Problem> {
        if let Some(value) = value {
            self.setup = self.setup.clone().with_rules(self.setup.rules().clone().with(key, value)?);
        }
        Ok(())
    }
}

fn note_on<'a>(mut left_out: impl Iterator<Item = &'a Problems>) -> Option<String> {
    let cause = left_out.next()?.iter().next()?;
    Some(match left_out.count() {
        0 => format!("a level is left out: {cause}"),
        more => format!("{} levels are left out. The first is {cause}", more + 1),
    })
}
