//! A result that has come in a link: verified, told, and played over again.

use std::time::Duration;

use grid_core::replay::{Recorder, Replay};
use grid_play::share::maze_title;
use grid_play::{GameSpec, Launch, Moment, NoBots, PlayRequest, Playable, Round, SavedGame, Timeline};

use crate::canvas::Canvas;
use crate::context::{Context, Go, NEXT_FRAME, Screen};
use crate::play::{self, Purpose, Start};
use crate::request::{Command, Verb};
use crate::view::{Button, StatView, View, first_line};

/// The first frame stays this long, so that the eye can find the player.
const LEAD_IN: Duration = Duration::from_millis(700);
/// After a longer stall the replay goes on from where it was.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

pub(crate) struct Watch {
    launch: Launch,
    start: Start,
    /// Who claims it.
    player: Option<String>,
    /// What there is to beat, if it would enter a table.
    result: Option<u64>,
    lines: Vec<String>,
    timeline: Box<dyn Timeline>,
    /// When the frame in hand began, unless the replay is paused.
    began: Option<Duration>,
}

impl Watch {
    pub(crate) fn new<P: Playable>(
        spec: &'static GameSpec,
        replay: Replay,
        player: Option<String>,
        context: &Context,
    ) -> Result<Self, String> {
        let recorder =
            Recorder::resume(&replay).map_err(|error| format!("this result is not genuine: {error}"))?;
        let saved =
            (SavedGame { title: maze_title(&replay), ..SavedGame::default() }, replay.setup().clone());
        let launch =
            PlayRequest { saved: Some(saved), ..PlayRequest::new(spec, 0) }.resolve().map_err(first_line)?;
        let round = Round::<P>::resume(launch.clone(), &replay, recorder, NoBots);
        let result = match grid_core::Game::is_over(round.game()) {
            true => {
                let mut ending = round.ending();
                Vec::from_iter(ending.lines.pop().into_iter().chain(ending.eaten)).join(". ")
            }
            false => format!("Not finished: {}", SavedGame::of(&round, false).progress),
        };
        let is_lost_puzzle =
            spec.ranking == grid_play::Ranking::Steps && replay.outcome() == grid_core::games::Outcome::Lost;
        let lines = vec![
            format!(
                "{}{result}{}",
                if is_lost_puzzle { "Lost after " } else { "" },
                if replay.is_helped() { ", with hints" } else { "" }
            ),
            format!(
                "Verified by playing it again.{}",
                if player.is_some() { " The name is their own claim." } else { "" }
            ),
        ];
        Ok(Self {
            launch,
            start: play::start::<P>,
            player,
            result: spec.ranking.result_of(&replay.clone().with_helped(false), P::steps(round.game())),
            lines,
            timeline: (spec.timeline)(&replay).map_err(first_line)?,
            began: context.look.may_flash.then_some(context.now + LEAD_IN),
        })
    }

    fn is_at_the_end(&self) -> bool {
        self.timeline.position() == self.timeline.last()
    }

    fn advance(&mut self, context: &mut Context) {
        let Some(began) = &mut self.began else { return };
        *began = (*began).max(context.now.saturating_sub(self.timeline.frame_length() + LONGEST_CATCH_UP));
        while self.timeline.position() < self.timeline.last()
            && *began + self.timeline.frame_length() <= context.now
        {
            *began += self.timeline.frame_length();
            self.timeline.seek(self.timeline.position() + 1);
            let (cues, background) = self.timeline.sounds();
            cues.into_iter().for_each(|cue| context.mixer.play(cue));
            context
                .mixer
                .set_background(background.filter(|_| self.timeline.position() < self.timeline.last()));
        }
    }
}

impl Screen for Watch {
    fn spec(&self) -> &'static GameSpec {
        self.launch.playlist.spec
    }

    fn handle(&mut self, command: &Command, context: &mut Context) -> Result<Go, String> {
        match command.verb {
            Verb::Back => return Ok(Go::Back),
            Verb::Play => {
                let rival = self.player.clone().unwrap_or_else(|| "your friend".to_owned());
                let purpose = self.result.map_or(Purpose::Score, |result| Purpose::Challenge(rival, result));
                return (self.start)(self.launch.clone(), purpose, context).map(Go::Open);
            }
            Verb::Pause | Verb::Restart if self.is_at_the_end() || command.verb == Verb::Restart => {
                self.timeline.seek(0);
                self.began = Some(context.now);
            }
            Verb::Pause if self.began.is_none() => self.began = Some(context.now),
            Verb::Pause | Verb::Halt => {
                self.began = None;
                context.mixer.hush();
            }
            _ => self.advance(context),
        }
        Ok(Go::Stay)
    }

    fn view(&self, context: &Context) -> View {
        let label = match self.began {
            _ if self.is_at_the_end() => "Watch again",
            Some(_) => "Pause",
            None => "Watch",
        };
        let play = if self.result.is_some() { "Try to beat it" } else { "Play it" };
        View {
            screen: "watch",
            board: format!("A replay on {}", self.launch.title),
            stats: StatView::all(self.timeline.stats(), context.look),
            heading: format!("{} played {}", self.player.as_deref().unwrap_or("Somebody"), self.launch.title),
            lines: self.lines.clone(),
            buttons: vec![Button::main(play, Verb::Play), Button::new(label, Verb::Pause)],
            ..View::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) -> Option<Duration> {
        let since_tick = self.began.map(|began| context.now.saturating_sub(began));
        let moment = Moment {
            since_tick: since_tick.filter(|_| self.timeline.position() > 0),
            ..Moment::still(context.look)
        };
        canvas.draw(&self.timeline.scene(moment), context.look);
        since_tick
            .filter(|&since| !self.is_at_the_end() || since < self.timeline.motion_length())
            .map(|_| NEXT_FRAME)
    }
}
