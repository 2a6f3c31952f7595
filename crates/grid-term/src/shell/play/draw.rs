//! The play screen as it looks: the stage, its keys, and the dialog on top.

use std::time::Duration;

use grid_core::Game;
use grid_play::draw::Frame;
use grid_play::{Action, Ranking, State};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Play;
use super::keep::ScoreRank;
use super::levels::least_in_the_way;
use crate::TerminalGame;
use crate::draw::board::Viewport;
use crate::draw::panel::Panel;
use crate::draw::{Color, Hint, Stat, marks, palette, widgets};
use crate::shell::Context;
use crate::shell::screen::ANIMATION_FRAME;
use crate::text_field::TextField;

const ROOM_FOR_BEST: u16 = 64;
/// The time that each award takes to swell into place.
const AWARD_TIME: Duration = Duration::from_millis(300);

impl<P: TerminalGame> Play<P> {
    pub(super) fn draw_game(&mut self, area: Rect, frame: &mut Frame, context: &Context) {
        let (now, is_smooth) = (self.elapsed(context), self.stage.is_smooth());
        let mut panel =
            Panel { stats: self.stats(area.width), hints: self.main_hints(context), result: Vec::new() };
        let mut scene = self.round.scene(context.look(), is_smooth.then_some(now));
        let mut is_moving = is_smooth && self.round.is_in_motion(now);
        match self.round.state() {
            State::Cutscene { .. } => panel.hints = vec![Hint::new("any key", "skip")],
            State::Over { since } => {
                (panel.result, panel.hints) = self.result(now - since, context);
                is_moving |= frame.cell_size.is_some() && now < since + 3 * AWARD_TIME;
                let is_record = self.score_rank.as_ref().is_some_and(|score_rank| score_rank.is_record);
                let is_festive = is_record || self.round.is_won_by_a_person();
                if is_festive && now < since + marks::CELEBRATION && !context.look().needs_glyphs() {
                    scene
                        .actors
                        .extend(self.stage.view.iter().flat_map(|view| marks::confetti(view, now - since)));
                    is_moving = true;
                }
            }
            _ => {}
        }
        let view = self.stage.draw(&scene, &panel, context.look(), area, frame);
        self.redraw = is_moving.then(|| context.now + ANIMATION_FRAME * if is_smooth { 1 } else { 3 });
        let player_row = view.locate(scene.focus).map(|player| player.y);
        self.draw_text(view.area, player_row, area, frame);
        self.draw_note(view.area, player_row, area, frame, context);
        if let Some(lines) = self.dialog(context).filter(|_| !context.is_covered) {
            let room = clear_of(scene.focus, &view, widgets::dialog_size(&lines), area);
            widgets::dialog(lines, self.round.spec().accent, room, frame);
        }
    }

    /// News of the file, or the line to share. It has no frame, so that the line can be copied.
    fn draw_note(
        &self,
        board: Rect,
        player_row: Option<u16>,
        window: Rect,
        frame: &mut Frame,
        context: &Context,
    ) {
        let daily =
            context.daily_results.get(&self.round.launch().title).filter(|_| self.has_line_to_share());
        let daily = daily.map(|result| (result.line.clone(), context.spec.accent));
        let Some((words, color)) = self.file.note(context).or(daily) else { return };
        let room = self.clear_of_panel(window);
        let lines = widgets::wrap(&words, room.width);
        let place = least_in_the_way(lines.len().min(4) as u16, board, player_row, room);
        widgets::blank(place, frame);
        widgets::lines(lines.into_iter().map(|line| Line::styled(line, color).centered()), place, frame);
    }

    fn stats(&self, width: u16) -> Vec<Stat> {
        let round = &self.round;
        let mut stats = round.stats();
        if let Some(best) = self.best.filter(|_| !self.is_finished) {
            let best = if self.round.spec().ranking == Ranking::Steps {
                best
            } else {
                best.max(round.game().score())
            };
            // After the figure that it compares with, unless that would crowd out the others.
            let place = if width < ROOM_FOR_BEST { stats.len() } else { stats.len().min(1) };
            stats.insert(place, Stat::new("BEST", widgets::with_commas(best)));
        }
        let kind = if self.options.is_trial { Some("TRIAL") } else { round.mode_label() };
        let status = if round.state() == State::Waiting
            && !self.is_asking_to_restart
            && self.conflicting_save.is_none()
        {
            Some("PRESS A KEY")
        } else {
            kind
        };
        stats.extend(status.map(|status| Stat::new("", status).in_color(self.round.spec().accent)));
        stats
    }

    fn steering_hints(&self, context: &Context) -> Vec<Hint> {
        if self.round.is_watched() {
            Vec::new()
        } else if self.round.has_two_people() {
            vec![Hint::named(context.keys.steering_letters(0), "player 1"), Hint::new("←↑↓→", "player 2")]
        } else if self.round.launch().versus.is_some() {
            vec![Hint::new("←↑↓→", "player 1")]
        } else {
            vec![Hint::new("←↑↓→", "move")]
        }
    }

    fn main_hints(&self, context: &Context) -> Vec<Hint> {
        let keys = &context.keys;
        if self.round.is_stuck() {
            let actions = [
                (Action::Undo, "undo"),
                (Action::Restart, "restart"),
                (Action::Help, "help"),
                (Action::Quit, "quit"),
            ];
            return actions.map(|(action, word)| keys.hint(action, word)).into();
        }
        let always = [
            keys.hint(Action::Pause, "pause"),
            keys.hint(Action::Help, "help"),
            keys.hint(Action::Quit, "quit"),
        ];
        [
            self.steering_hints(context),
            always.into(),
            self.round.own_actions().map(|(action, word)| keys.hint(action, word)).collect(),
            Vec::from_iter(context.sound_hint()),
        ]
        .concat()
    }

    pub(super) fn all_hints(&self, context: &Context) -> Vec<Hint> {
        let keys = &context.keys;
        let mut hints = self.steering_hints(context);
        if hints.len() == 1 {
            let second =
                Some(keys.steering_letters(1)).map(|set| if set == "khjl" { "hjkl".to_owned() } else { set });
            hints[0] = Hint::named(
                format!("←↑↓→ {} {}", keys.steering_letters(0), second.unwrap_or_default()),
                "move",
            );
        }
        hints.extend(self.round.own_actions().map(|(action, word)| keys.full_hint(action, word)));
        hints.extend(context.sound_hint());
        hints.extend([
            keys.full_hint(Action::Pause, "pause"),
            keys.full_hint(Action::Restart, "restart"),
            Hint::new("esc", "go back"),
            keys.full_hint(Action::Quit, "quit"),
        ]);
        hints
    }

    fn dialog(&self, context: &Context) -> Option<Vec<Line<'static>>> {
        let (accent, width) = (context.spec.accent, context.window.width - 2);
        match (&self.conflicting_save, self.round.state()) {
            (Some(save), _) => Some(super::replacing::question(save, context).lines(accent, width)),
            _ if self.is_asking_to_restart => Some(super::restart_question().lines(accent, width)),
            (_, State::Countdown { seconds, .. }) => {
                Some(vec![widgets::heading(&seconds.to_string(), accent)])
            }
            (_, State::Paused) => {
                let actions =
                    [(Action::Pause, "resume"), (Action::Restart, "restart"), (Action::Back, "back")];
                let hints =
                    widgets::hint_line(&actions.map(|(action, word)| context.keys.hint(action, word)), width);
                Some(vec![widgets::heading("PAUSED", accent), Line::default(), hints.centered()])
            }
            _ => None,
        }
    }

    fn has_result_for_table(&self) -> bool {
        let game = self.round.game();
        !self.round.is_helped() && game.score() > 0
    }

    /// What the panel says of a game that ended `since` ago, and the keys that lead on from it.
    fn result(&self, since: Duration, context: &Context) -> (Vec<Stat>, Vec<Hint>) {
        let line = |text: &str, color: Color| Stat::new("", text).in_color(color);
        let mut hints = self.onward_hints(context);
        hints.extend([Hint::new("esc", "back"), context.keys.hint(Action::Quit, "quit")]);
        if self.round.bot_failure().is_some() {
            hints[0] = Hint::new("enter", "try again");
            return (vec![line("THE BOT FAILED", palette::RED)], hints);
        }
        let ending = self.round.ending();
        let color = self.round.ending_color();
        let swelling = ending.awards.iter().zip(0u8..).map_while(|(award, index)| {
            let grown = (since.div_duration_f32(AWARD_TIME) - f32::from(index)).clamp(0.0, 1.0);
            (index == 0 || grown > 0.0).then(|| award.size(20 + (grown * 8.0) as u16 * 10))
        });
        let mut icons = Some(swelling.collect());
        let lines = ending
            .lines
            .iter()
            .map(|text| line(text, palette::WHITE).with_icons(icons.take().unwrap_or_default()));
        let mut result: Vec<Stat> = [line(ending.title, color)].into_iter().chain(lines).collect();
        result.extend(ending.eaten.as_ref().map(|eaten| line(eaten, palette::GRAY)));
        if let Some(tally) = self.round.tally().filter(|tally| tally.winner().is_some()) {
            result.insert(1, line("THE MATCH", color));
            let figures = [("In all", tally.points), ("Best", tally.best)];
            result.extend(
                figures.map(|(what, pair)| line(&format!("{what} {}", one_to_other(pair)), palette::GRAY)),
            );
        }
        let best = self.best.filter(|_| self.score_rank.as_ref().is_none_or(|it| it.rank > 1));
        result.extend(best.map(|best| line(&format!("Best {}", widgets::with_commas(best)), palette::GRAY)));
        match &self.score_rank {
            Some(ScoreRank { typing: Some(field), .. }) => {
                result
                    .push(line(&format!("Your name: {}", field.shown(usize::MAX)), self.round.spec().accent));
                hints = TextField::HINTS.into();
            }
            Some(ScoreRank { rank, .. }) => {
                let (place, color) = if *rank == 1 {
                    ("New best".to_owned(), palette::YELLOW)
                } else {
                    (format!("Rank {rank}"), palette::WHITE)
                };
                result.push(line(&format!("{place}: {}", context.name), color));
                hints.insert(1, Hint::new("n", "name"));
            }
            None if self.best.is_some() && self.has_result_for_table() => {
                result.push(line("Not in the top ten", palette::GRAY))
            }
            None => {}
        }
        (result, hints)
    }
}

/// A figure of the first player and of the second.
fn one_to_other(pair: [u64; 2]) -> String {
    pair.map(widgets::with_commas).join(" to ")
}

/// Where a dialog of `size` goes: over the middle of the board, unless it would hide `focus` there.
fn clear_of(focus: grid_core::Pos, view: &Viewport, size: ratatui::layout::Size, window: Rect) -> Rect {
    let middle = (view.area.x + view.area.width / 2, view.area.y + view.area.height / 2);
    let mut top = middle.1.saturating_sub(size.height / 2);
    if let Some(player) = view.locate(focus)
        && player.x.abs_diff(middle.0) <= size.width / 2 + 3
        && player.y.abs_diff(middle.1) <= size.height / 2 + 1
    {
        top = if player.y < middle.1 { player.y + 3 } else { player.y.saturating_sub(size.height + 2) };
    }
    // Over a narrow board it reaches out to the left, where the panel is not.
    let left = middle.0.saturating_sub(size.width / 2).min(view.area.right().saturating_sub(size.width));
    Rect::new(left, top, size.width, size.height).clamp(window)
}
