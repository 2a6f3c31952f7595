//! What stands beside the board: the figures, what there is to read, and the buttons.

use grid_core::{Game, text};
use grid_play::draw::{Stat, with_commas};
use grid_play::{DailyResult, NextStep, Playable, State};

use super::{Play, Purpose};
use crate::context::Context;
use crate::request::Verb;
use crate::view::{Button, StatView, View, paragraphs};

type Panel = (String, Vec<String>, Vec<Button>);

impl<P: Playable> Play<P> {
    pub(super) fn describe(&self, context: &Context) -> View {
        let round = &self.round;
        let (heading, lines, buttons) = match (self.texts.front(), round.state()) {
            _ if self.is_finished => self.result(),
            (Some(text), _) => {
                (text::plain(&text.title, 80), paragraphs(&text.words), self.while_playing("Begin"))
            }
            (_, State::Paused) => {
                let ways = [Button::main("Resume", Verb::Pause), Button::new("Restart", Verb::Restart)];
                ("Paused".to_owned(), Vec::new(), ways.into())
            }
            _ if round.is_stuck() => {
                let ways = [Button::main("Undo", Verb::Undo), Button::new("Restart", Verb::Restart)];
                (String::new(), Vec::new(), ways.into())
            }
            (_, State::Waiting) => ("Steer to start".to_owned(), Vec::new(), self.while_playing("Start")),
            (_, State::Countdown { seconds, .. }) => {
                (seconds.to_string(), Vec::new(), self.while_playing(""))
            }
            _ => (String::new(), Vec::new(), self.while_playing("")),
        };
        let can_steer = !(self.is_finished || round.is_watched() || round.state() == State::Paused);
        View {
            screen: "play",
            board: format!("The board of {}", round.launch().title),
            stats: StatView::all(self.stats(), context.look),
            heading,
            lines,
            buttons,
            players: if can_steer { 1 + usize::from(round.has_two_people()) } else { 0 },
            ..View::default()
        }
    }

    fn stats(&self) -> Vec<Stat> {
        let mut stats = self.round.stats();
        stats.extend(match &self.purpose {
            Purpose::Challenge(_, result) => Some(Stat::new("TO BEAT", with_commas(*result))),
            _ => self.best.filter(|_| self.is_scored()).map(|best| Stat::new("BEST", with_commas(best))),
        });
        stats.extend(
            self.round.mode_label().map(|label| Stat::new("", label).in_color(self.round.spec().accent)),
        );
        stats
    }

    /// `start` is the label of the button that ends a wait, if the game is waiting.
    fn while_playing(&self, start: &str) -> Vec<Button> {
        let first = if start.is_empty() {
            Button::new("Pause", Verb::Pause)
        } else {
            Button::main(start, Verb::Next)
        };
        let own = self.round.own_actions().filter_map(|(action, word)| {
            Some(Button::new(&(word[..1].to_uppercase() + &word[1..]), Verb::of_action(action)?))
        });
        [first].into_iter().chain(own).collect()
    }

    fn result(&self) -> Panel {
        let (round, ending) = (&self.round, self.round.ending());
        let mut lines: Vec<String> = ending.lines.into_iter().chain(ending.eaten).collect();
        lines.extend(
            round
                .tally()
                .and_then(grid_play::Tally::winner)
                .map(|winner| format!("Player {} takes the match", winner + 1)),
        );
        lines.extend(self.rank.map(|rank| {
            if rank == 1 { "Your best yet".to_owned() } else { format!("Number {rank} among your best") }
        }));
        if let Purpose::Challenge(rival, theirs) = &self.purpose {
            let ranking = round.spec().ranking;
            lines.push(match ranking.result_of(&round.replay(), P::steps(round.game())) {
                Some(ours) if ours == *theirs => format!("A tie with {rival}"),
                Some(ours) if ranking.better(Some(ours), Some(*theirs)) == Some(ours) => {
                    format!("You beat {rival}")
                }
                _ => format!("Still to beat: {} {}, by {rival}", with_commas(*theirs), ranking.unit()),
            });
        }
        lines.extend(DailyResult::of(round).filter(|_| round.launch().is_daily).map(|result| result.line));
        lines.extend(self.texts.iter().flat_map(|text| paragraphs(&text.words)));

        let (next, restart) =
            (|label| Button::main(label, Verb::Next), |label| Button::new(label, Verb::Restart));
        let mut buttons = match self.next_step() {
            NextStep::NextGame => vec![next("Next game")],
            NextStep::NewMatch => vec![next("New match")],
            NextStep::NextLevel => vec![next("Next level"), restart("Play again")],
            NextStep::Retry(_) => vec![next("Retry level"), restart("Start over")],
            NextStep::Finish => vec![next("Finish"), restart("Play again")],
            NextStep::Undo => vec![Button::main("Undo", Verb::Undo), restart("Restart")],
            NextStep::PlayAgain => vec![next("Play again")],
        };
        let is_own = !round.is_watched() && !round.launch().is_practice && round.game().is_over();
        buttons.extend(is_own.then(|| Button::new("Share result", Verb::Share)));
        (ending.title.to_owned(), lines, buttons)
    }
}
