//! Watching something that has a beginning and an end, with pause, single step, speed and seeking.

use std::time::{Duration, Instant};

use grid_core::Dir;
use grid_play::draw::Frame;
use grid_play::{Action, Moment, Timeline};
use ratatui::layout::Rect;

use super::screen::{ANIMATION_FRAME, Go, Halt, Help, Screen};
use super::{Context, LookArgs, Press};
use crate::draw::panel::Panel;
use crate::draw::stage::Stage;
use crate::draw::{Hint, Stat, palette};
use crate::{Failure, GameSpec, Key};

/// Shows the timeline that `load` gives in the terminal, until the viewer leaves.
pub fn watch(
    spec: &'static GameSpec,
    look: &LookArgs,
    load: impl FnOnce() -> Result<Box<dyn Timeline>, Failure>,
) -> Result<(), Failure> {
    super::run(spec, look, |_| Ok(vec![Box::new(Viewer::new(load()?, Instant::now()))]))
}

/// Speeds, in quarters of the normal one.
const SPEEDS: [(u32, &str); 7] =
    [(1, "1/4"), (2, "1/2"), (4, "1"), (8, "2"), (16, "4"), (32, "8"), (64, "16")];
const NORMAL_SPEED: usize = 2;
/// Any faster, and the sounds would be a din.
const FASTEST_HEARD: usize = 3;
/// A held key seeks again within this time, and so seeking is silent throughout.
const QUIET_AFTER_SEEKING: Duration = Duration::from_millis(150);
const SEEK: Duration = Duration::from_secs(5);
/// Faster frames are skipped rather than drawn.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
const BAR_WIDTH: u64 = 14;

pub(super) struct Viewer {
    timeline: Box<dyn Timeline>,
    speed: usize,
    /// `None` while it stands still.
    next_frame: Option<Instant>,
    /// When a move between two frames is next to be drawn.
    redraw: Option<Instant>,
    /// No frame before this makes a sound.
    quiet_until: Instant,
    stage: Stage,
}

impl Viewer {
    pub(super) fn new(timeline: Box<dyn Timeline>, now: Instant) -> Self {
        let mut viewer = Self {
            timeline,
            speed: NORMAL_SPEED,
            next_frame: None,
            redraw: None,
            quiet_until: now,
            stage: Stage::default(),
        };
        viewer.schedule(now);
        viewer
    }

    /// How many frames pass between two drawings, and in what time.
    fn stride(&self) -> (u32, Duration) {
        let frame = (self.timeline.frame_length() * 4 / SPEEDS[self.speed].0).max(Duration::from_nanos(1));
        let frames = SHORTEST_FRAME.as_nanos().div_ceil(frame.as_nanos()) as u32;
        (frames, frame * frames)
    }

    fn schedule(&mut self, from: Instant) {
        self.next_frame = (self.timeline.position() < self.timeline.last()).then(|| from + self.stride().1);
    }

    fn wind(&mut self, frames: i64) {
        self.timeline.seek(self.timeline.position().saturating_add_signed(frames).min(self.timeline.last()));
    }

    fn progress(&self) -> [Stat; 2] {
        let done =
            (self.timeline.position() * BAR_WIDTH).checked_div(self.timeline.last()).unwrap_or(BAR_WIDTH);
        let bar: String = (0..BAR_WIDTH).map(|column| if column < done { '█' } else { '░' }).collect();
        let state = match self.next_frame {
            Some(_) => format!("PLAYING x{}", SPEEDS[self.speed].1),
            None if self.timeline.position() == self.timeline.last() => "THE END".to_owned(),
            None => "PAUSED".to_owned(),
        };
        [Stat::new("", state).in_color(palette::CYAN), Stat::new("", bar).in_color(palette::GRAY)]
    }
}

impl Screen for Viewer {
    fn draw(&mut self, area: Rect, frame: &mut Frame, context: &Context) {
        let keys = &context.keys;
        let mut hints = vec![
            keys.hint(Action::Pause, "pause"),
            Hint::new("←→", "seek"),
            Hint::new("↑↓", "speed"),
            Hint::new(", .", "step"),
            keys.hint(Action::Quit, "quit"),
        ];
        hints.extend(context.sound_hint());
        let panel = Panel {
            stats: [self.timeline.stats(), self.progress().into()].concat(),
            hints,
            ..Panel::default()
        };
        let (frames, length) = self.stride();
        let is_smooth = self.stage.is_smooth() && frames == 1;
        let since = |due: Instant| {
            length.saturating_sub(due.saturating_duration_since(context.now)) * SPEEDS[self.speed].0 / 4
        };
        let since_tick = self.next_frame.filter(|_| is_smooth).map(since);
        self.redraw = since_tick
            .filter(|&since| since < self.timeline.motion_length())
            .map(|_| context.now + ANIMATION_FRAME);
        self.stage.draw(
            &self.timeline.scene(Moment { since_tick, ..Moment::still(context.look()) }),
            &panel,
            context.look(),
            area,
            frame,
        );
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        let seek = (SEEK.as_nanos() / self.timeline.frame_length().as_nanos().max(1)).max(1) as i64;
        let mut is_playing = self.next_frame.is_some();
        match (press.key, press.steering()) {
            (Key::Esc, _) => return Go::Back,
            (_, Some(Action::Mute)) => context.toggle_sound(),
            (Key::Char(step @ (',' | '.')), _) => {
                self.wind(if step == '.' { 1 } else { -1 });
                is_playing = false;
            }
            (_, Some(Action::Pause)) | (Key::Enter, _) if self.timeline.position() < self.timeline.last() => {
                is_playing ^= true
            }
            (_, Some(Action::Pause | Action::Restart)) | (Key::Enter, _) => {
                self.timeline.seek(0);
                is_playing = true;
            }
            (Key::Home, _) => self.timeline.seek(0),
            (Key::End, _) => self.timeline.seek(self.timeline.last()),
            (_, Some(Action::Steer(dir))) if dir.is_horizontal() => {
                self.wind(if dir == Dir::Left { -seek } else { seek });
                self.quiet_until = context.now + QUIET_AFTER_SEEKING;
            }
            (_, Some(Action::Steer(Dir::Up))) | (Key::Char('+' | '='), _) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            (_, Some(Action::Steer(Dir::Down))) | (Key::Char('-'), _) => {
                self.speed = self.speed.saturating_sub(1)
            }
            _ => return Go::Stay,
        }
        context.speaker.hush();
        self.schedule(context.now);
        self.next_frame = self.next_frame.filter(|_| is_playing);
        Go::Stay
    }

    fn help(&self, context: &Context) -> Option<Help> {
        let hints = vec![
            context.keys.full_hint(Action::Pause, "pause, or go on"),
            Hint::new("←→", "five seconds back or forward"),
            Hint::new(", .", "one step back or forward"),
            Hint::new("↑↓ + -", "faster or slower"),
            Hint::new("home end", "the beginning or the end"),
            context.keys.full_hint(Action::Restart, "play from the beginning"),
            Hint::new("esc", "go back"),
            context.keys.full_hint(Action::Quit, "quit"),
        ];
        Some(Help::new("", hints, palette::CYAN))
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_frame.into_iter().chain(self.redraw).min()
    }

    fn wake(&mut self, context: &mut Context) {
        self.redraw = None;
        if self.next_frame.is_none_or(|due| due > context.now) {
            return;
        }
        let (frames, length) = self.stride();
        if self.speed > FASTEST_HEARD || context.now < self.quiet_until {
            self.wind(frames.into());
        } else {
            for _ in 0..u64::from(frames).min(self.timeline.last() - self.timeline.position()) {
                self.wind(1);
                let (cues, background) = self.timeline.sounds();
                let goes_on = self.timeline.position() < self.timeline.last();
                context.speaker.play(&cues, background.filter(|_| goes_on));
            }
        }
        self.schedule(self.next_frame.filter(|&due| context.now < due + length).unwrap_or(context.now));
    }

    fn halt(&mut self, why: Halt, context: &mut Context) {
        if why == Halt::Covered {
            context.speaker.hush();
        }
        self.next_frame = self.next_frame.filter(|_| why == Halt::FocusLost);
    }
}
