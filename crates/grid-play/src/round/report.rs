//! What a round has to say of itself: its figures, its help, its result and what it has earned.

use chrono::NaiveDate;
use grid_core::Game;
use grid_core::games::{Course, Outcome};

use super::{Round, State};
use crate::draw::{Color, Stat, palette};
use crate::{
    Action, Ending, LegendRow, LevelFlow, Playable, Progress, Ranking, Tally, View, Win, daily, maze_key,
};

/// Where the main key leads from the end of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NextStep {
    NextGame,
    NewMatch,
    NextLevel,
    /// One player has lost on this level, which is a later one than the game began with.
    Retry(u32),
    /// The last level of a pack has been won.
    Finish,
    Undo,
    PlayAgain,
}

impl<P: Playable> Round<P> {
    /// What kind of game it is, if not an ordinary one.
    pub fn mode_label(&self) -> Option<&'static str> {
        let labels = [
            (self.is_watched(), "DEMO"),
            (self.launch.is_practice, "PRACTICE"),
            (self.is_helped, "HELPED"),
            (self.launch.versus.is_some(), "2 IS THE BOT"),
        ];
        labels.into_iter().find_map(|(applies, label)| applies.then_some(label))
    }

    /// The figures of the panel. In a pack, the level's says how many there are.
    pub fn stats(&self) -> Vec<Stat> {
        let mut stats = self.view.stats(self.game(), self.played);
        let (playlist, level) = (&self.launch.playlist, self.launch.level_reached(self.game()));
        if playlist.has_last_level() && playlist.has(level) {
            Stat::show_level(&mut stats, level, playlist.count());
        }
        if let Some(Tally { wins: [first, second], .. }) = self.tally() {
            let place = 2 + usize::from(stats.get(2).is_some_and(Stat::is_clock));
            stats.insert(stats.len().min(place), Stat::new("MATCH", format!("{first} to {second}")));
        }
        stats
    }

    /// How to play this very game: its goal, and then what is special about it.
    pub fn rules_in_words(&self) -> Vec<String> {
        let (spec, launch) = (self.spec(), &self.launch);
        let goal = spec.goal_for_two.filter(|_| launch.setup.players() > 1).unwrap_or(spec.goal);
        let kinds = [
            (launch.is_daily, "The daily challenge is the same for everybody."),
            (launch.is_practice, "Practice earns no score, and can be rewound."),
        ];
        let kinds = kinds.into_iter().filter_map(|(applies, words)| applies.then_some(words));
        goal.lines().chain(kinds).map(str::to_owned).chain(P::special_rules(self.game())).collect()
    }

    pub fn legend(&self) -> Vec<LegendRow> {
        P::View::legend(self.game())
    }

    /// Whether only an undo or a restart leads on.
    pub fn is_stuck(&self) -> bool {
        self.view.is_stuck()
    }

    pub fn ending(&self) -> Ending {
        self.view.ending(self.game())
    }

    /// How the match stands, if two play.
    pub fn tally(&self) -> Option<Tally> {
        self.launch.tally_after::<P>(self.game())
    }

    /// Whether a person has won the game or, if two play, the match.
    pub fn is_won_by_a_person(&self) -> bool {
        let is_won = match self.tally() {
            Some(tally) => tally.winner().is_some_and(|winner| winner == 0 || self.has_two_people()),
            None => self.game().outcome() == Outcome::Won,
        };
        is_won && !self.is_watched()
    }

    /// The actions that only this game has, each with a word for it.
    pub fn own_actions(&self) -> impl Iterator<Item = (Action, &'static str)> {
        let is_practice = self.launch.is_practice;
        let own =
            (self.spec().own_actions)(is_practice).iter().filter(move |_| !self.is_watched() || is_practice);
        own.copied().chain(is_practice.then_some((Action::Undo, "rewind")))
    }

    /// Red for a loss, unless that is another person's win.
    pub fn ending_color(&self) -> Color {
        if self.game().outcome() == Outcome::Lost && !self.has_two_people() {
            palette::RED
        } else {
            palette::GREEN
        }
    }

    /// The way through a puzzle that has just been solved stays in view.
    pub(super) fn banner(&self) -> Option<(&'static str, Color)> {
        let is_solved = self.spec().levels == LevelFlow::Separate && self.game().outcome() == Outcome::Won;
        let is_over = matches!(self.state, State::Over { .. }) && self.game().is_over();
        (is_over && !is_solved).then(|| (self.ending().title, self.ending_color()))
    }

    /// The points or the steps. A helped game has none.
    fn result(&self) -> Option<u64> {
        let is_by_steps = self.spec().ranking == Ranking::Steps;
        (!self.is_helped).then(|| if is_by_steps { P::steps(self.game()) } else { self.game().score() })
    }

    /// What there is to remember now that the level which is `in_game` by the game's own count has been won.
    pub fn win(&self, in_game: u32) -> Option<Progress> {
        let (launch, game) = (&self.launch, self.game());
        let counts = launch.setup.players() == 1 && !launch.has_added_clock();
        let course = launch.playlist.progress_id.clone().filter(|_| counts)?;
        let maze =
            match (launch.setup.course(), launch.playlist.generator.and(launch.playlist.generator_seed)) {
                (_, Some(seed)) => maze_key(Course::Generated(seed)),
                (Course::Mazes(mazes), _) => maze_key(mazes[(in_game as usize - 1) % mazes.len()].clone()),
                (generated, _) => maze_key(generated.clone()),
            };
        let (level, is_perfect) = (launch.number_of(in_game), P::is_perfect(game) && !self.is_helped);
        Some(Progress::of_win(
            course,
            Win { level, maze, stars: P::stars(game), best: self.result(), is_perfect },
        ))
    }

    /// The same for a daily challenge that is over, if it was begun on its own day.
    pub fn daily_played(&self, begun_on: NaiveDate) -> Option<Progress> {
        let is_todays = self.launch.is_daily && self.launch.setup.seed() == daily::seed(begun_on);
        (is_todays && self.game().is_over()).then(|| Progress::of_daily(begun_on, self.result()))
    }

    /// The level, by the game's own count, that has been won since the last call, if the game has gone on to another.
    pub fn take_won_level(&mut self) -> Option<u32> {
        let level = self.game().level();
        Some(std::mem::replace(&mut self.reported_level, level)).filter(|&before| before < level)
    }

    /// Whether a restart costs nothing that the player would miss.
    pub fn is_free_to_restart(&self) -> bool {
        matches!(self.state, State::Over { .. }) || self.is_stuck() || self.game().ticks() == 0
    }

    /// For a game that is over. `has_next` tells whether the front end offers another level, or game of the match.
    pub fn next_step(&self, has_next: bool, is_scored: bool) -> NextStep {
        let (launch, game) = (&self.launch, self.game());
        let level = launch.level_reached(game);
        let has_advanced = launch.playlist.progress_id.is_some() && level > launch.level;
        match (launch.setup.players() > 1, has_next, game.outcome()) {
            (true, true, _) => NextStep::NextGame,
            (true, false, _) => NextStep::NewMatch,
            (false, true, _) => NextStep::NextLevel,
            (.., Outcome::Lost) if has_advanced && !self.is_watched() => NextStep::Retry(level),
            (.., Outcome::Won) if is_scored && self.is_last_level(game.level()) => NextStep::Finish,
            _ if self.can_undo() && self.spec().has_undo() => NextStep::Undo,
            _ => NextStep::PlayAgain,
        }
    }
}
