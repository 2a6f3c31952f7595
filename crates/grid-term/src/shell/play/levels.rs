//! A game among its levels: the words before each, the wins that are remembered, and trying one again.

use grid_core::Game;
use grid_core::games::{Course, Outcome};
use grid_play::draw::Frame;
use grid_play::{Ranking, State, Win, maze_key};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Play;
use crate::TerminalGame;
use crate::draw::{Hint, widgets};
use crate::message::wrap_words;
use crate::shell::{Action, Context};

const WIDE_BOARD: u16 = 46;
const INTRO_WIDTH: u16 = 64;

/// What an author says of a level, shown until the first key.
#[derive(Debug)]
pub(super) struct LevelIntro {
    title: String,
    words: String,
}

impl<P: TerminalGame> Play<P> {
    /// Holds the game for the description of the level that begins, if it has one. The first level adds its pack's.
    pub(super) fn show_intro(&mut self, context: &Context) {
        let (launch, game) = (self.round.launch(), self.round.game());
        let level = launch.level_reached(game);
        let of_pack = launch.playlist.description.as_deref().filter(|_| level == 1);
        let words: Vec<&str> = of_pack.into_iter().chain(game.maze().description()).collect();
        if words.iter().all(|words| words.trim().is_empty())
            || self.round.is_watched()
            || self.options.is_trial
        {
            return;
        }
        let title = if launch.playlist.name.is_some() {
            launch.playlist.title_of(level)
        } else {
            launch.title.clone()
        };
        self.intro = Some(LevelIntro { title, words: words.join("\n\n") });
        self.round.stop(State::Waiting, self.elapsed(context));
    }

    /// Along the top or the bottom of the window, whichever hides less of the `board` and keeps clear of the `player`.
    pub(super) fn draw_intro(&self, board: Rect, player_row: Option<u16>, window: Rect, frame: &mut Frame) {
        let Some(LevelIntro { title, words }) = &self.intro else { return };
        // Under a wide board it leaves the panel in view.
        let window = if board.width >= WIDE_BOARD {
            Rect { x: board.x, width: board.width, ..window }
        } else {
            window
        };
        let width = INTRO_WIDTH.min(window.width.saturating_sub(6));
        let words = wrap_words(words, width, usize::from(window.height / 3));
        let mut lines = vec![widgets::heading(title, self.round.spec().accent)];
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
        if panel.intersects(place) && panel.width > place.width.min(INTRO_WIDTH) {
            widgets::blank(panel, frame);
        }
        widgets::dialog(lines, self.round.spec().accent, place, frame);
    }

    /// Notices that a game which runs through its levels has gone on to another.
    pub(super) fn follow_level(&mut self, context: &mut Context) {
        let level = self.round.game().level();
        let before = std::mem::replace(&mut self.level_in_game, level);
        if level > before {
            self.note_win(before, context);
            if !self.round.game().is_over() && self.round.launch().playlist.name.is_some() {
                self.show_intro(context);
            }
        }
    }

    /// Remembers that the level which is `in_game` by the game's own count has just been won.
    pub(super) fn note_win(&self, in_game: u32, context: &mut Context) {
        let (launch, game) = (self.round.launch(), self.round.game());
        let counts = self.is_scored() && launch.setup.players() == 1 && !launch.has_added_clock();
        let Some(course) = launch.playlist.name.clone().filter(|_| counts) else { return };
        let maze = match launch.setup.course() {
            Course::Mazes(mazes) => maze_key(mazes[(in_game as usize - 1) % mazes.len()].clone()),
            generated => maze_key(generated.clone()),
        };
        let result = if self.round.spec().ranking == Ranking::Steps { P::steps(game) } else { game.score() };
        let best = (!self.round.is_helped()).then_some(result);
        context
            .store
            .note_win(course, Win { level: launch.number_of(in_game), maze, stars: P::stars(game), best });
    }

    /// The board that one player has lost on, if it is a later one than the game began with.
    pub(super) fn level_to_retry(&self) -> Option<u32> {
        let (launch, game) = (self.round.launch(), self.round.game());
        let is_lost =
            game.outcome() == Outcome::Lost && launch.setup.players() == 1 && !self.round.is_watched();
        let level = launch.level_reached(game);
        (is_lost && launch.playlist.name.is_some() && level > launch.level).then_some(level)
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
