//! A game among its levels: the words before each, the wins that are remembered, and trying one again.

use grid_core::Game;
use grid_core::games::{Course, Outcome};
use grid_play::State;
use grid_play::draw::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Play;
use crate::draw::{Hint, widgets};
use crate::message::wrap_words;
use crate::shell::{Action, Context};
use crate::store::{Win, maze_key};
use crate::{Cabinet, Ranking};

const WIDE_BOARD: u16 = 46;
const FOREWORD_WIDTH: u16 = 64;

/// What an author says of a level, shown until the first key.
#[derive(Debug)]
pub(super) struct Foreword {
    title: String,
    words: String,
}

impl<C: Cabinet> Play<C> {
    /// Holds the game for the description of the level that begins, if it has one. The first level adds its pack's.
    pub(super) fn show_foreword(&mut self, context: &Context) {
        let (launch, game) = (self.round.launch(), self.round.game());
        let level = launch.level_reached::<C>(game);
        let of_pack = launch.levels.description.as_deref().filter(|_| level == 1);
        let words: Vec<&str> = of_pack.into_iter().chain(game.maze().description()).collect();
        if words.iter().all(|words| words.trim().is_empty())
            || self.round.is_watched()
            || self.options.is_trial
        {
            return;
        }
        let title =
            if launch.levels.name.is_some() { launch.levels.title(level) } else { launch.title.clone() };
        self.foreword = Some(Foreword { title, words: words.join("\n\n") });
        self.round.stop(State::Waiting, self.elapsed(context));
    }

    /// Along the top or the bottom of the window, whichever hides less of the `board` and keeps clear of the `player`.
    pub(super) fn draw_foreword(
        &self,
        board: Rect,
        player_row: Option<u16>,
        window: Rect,
        frame: &mut Frame,
    ) {
        let Some(Foreword { title, words }) = &self.foreword else { return };
        // Under a wide board it leaves the panel in view.
        let window = if board.width >= WIDE_BOARD {
            Rect { x: board.x, width: board.width, ..window }
        } else {
            window
        };
        let width = FOREWORD_WIDTH.min(window.width.saturating_sub(6));
        let words = wrap_words(words, width, usize::from(window.height / 3));
        let mut lines = vec![widgets::heading(title, C::ABOUT.accent)];
        lines.extend(words.into_iter().map(|line| Line::from(line).centered()));
        lines.push(widgets::hint_line(&[Hint::new("enter", "begin")], width).centered());
        let height = widgets::dialog_size(&lines).height.min(window.height);
        let places = [window.bottom() - height, window.y].map(|y| Rect { y, height, ..window });
        let harm = |place: &Rect| {
            (
                player_row.is_some_and(|row| (place.y..place.bottom()).contains(&row)),
                place.intersection(board).height,
            )
        };
        let place = places.into_iter().min_by_key(harm).unwrap_or(window);
        let panel = self.stage.panel;
        // The ends of the panel's lines would stick out on both sides.
        if panel.intersects(place) && panel.width > place.width.min(FOREWORD_WIDTH) {
            widgets::blank(panel, frame);
        }
        widgets::dialog(lines, C::ABOUT.accent, place, frame);
    }

    /// Notices that a game which runs through its levels has gone on to another.
    pub(super) fn follow_level(&mut self, context: &mut Context) {
        let level = self.round.game().level();
        let before = std::mem::replace(&mut self.level_in_game, level);
        if level > before {
            self.note_win(before, context);
            if !self.round.game().is_over() && self.round.launch().levels.name.is_some() {
                self.show_foreword(context);
            }
        }
    }

    /// Remembers that the level which is `in_game` by the game's own count has just been won.
    pub(super) fn note_win(&self, in_game: u32, context: &mut Context) {
        let (launch, game) = (self.round.launch(), self.round.game());
        let counts = self.is_scored() && launch.setup.players() == 1 && !launch.has_added_clock();
        let Some(course) = launch.levels.name.clone().filter(|_| counts) else { return };
        let maze = match launch.setup.course() {
            Course::Mazes(mazes) => maze_key(mazes[(in_game as usize - 1) % mazes.len()].clone()),
            generated => maze_key(generated.clone()),
        };
        let result = if C::ABOUT.ranking == Ranking::Steps { C::steps(game) } else { game.score() };
        let best = (!self.round.is_helped()).then_some(result);
        context.store.note_win(
            course,
            Win { level: launch.number_of::<C>(in_game), maze, stars: C::stars(game), best },
        );
    }

    /// The board that one player has lost on, if it is a later one than the game began with.
    pub(super) fn level_to_retry(&self) -> Option<u32> {
        let (launch, game) = (self.round.launch(), self.round.game());
        let is_lost =
            game.outcome() == Outcome::Lost && launch.setup.players() == 1 && !self.round.is_watched();
        let level = launch.level_reached::<C>(game);
        (is_lost && launch.levels.name.is_some() && level > launch.level).then_some(level)
    }

    /// The ways on from the end of a game.
    pub(super) fn onward_hints(&self, context: &Context) -> Vec<Hint> {
        let is_match = self.round.launch().setup.players() > 1;
        match (&self.next_level, self.level_to_retry()) {
            (Some(_), _) if is_match => vec![Hint::new("enter", "next game")],
            (None, _) if is_match => vec![Hint::new("enter", "new match")],
            (Some(_), _) => vec![Hint::new("enter", "next level")],
            (None, Some(_)) => {
                vec![Hint::new("enter", "retry level"), context.keys.hint(Action::Restart, "start over")]
            }
            (None, None) => vec![Hint::new("enter", "play again")],
        }
    }
}
