//! `replay --gif`: a recorded game as an animation, drawn as a terminal with pictures shows it.

mod writer;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use grid_play::draw::stage::Stage;
use grid_play::draw::{Form, Frame, Look, Theme, minutes_and_seconds};
use grid_play::{Moment, Timeline};
use ratatui::layout::{Rect, Size};

use crate::Failure;
use writer::GifWriter;

const FRAMES_A_SECOND: u32 = 30;
/// The last frame stays this long before the animation starts again.
const REST: Duration = Duration::from_millis(1500);
/// More would take minutes to make, and be too large to share.
const LONGEST: Duration = Duration::from_secs(600);

/// The renderer lays things out in a terminal's cells.
const CELL: Size = Size::new(8, 24);
/// In pixels. A maze is shown whole if that leaves its cells large enough to see.
const LARGEST_BOARD: (i32, i32) = (720, 576);
const TILES: (i32, i32) = (10, 48);
/// The figures above the board need this many columns.
const LEAST_WIDTH: u16 = 50;

#[derive(Debug, clap::Args)]
pub(super) struct GifArgs {
    /// Write an animation to OUT, or to standard output for -, instead of watching
    #[arg(long, value_name = "OUT", conflicts_with_all = ["verify", "ascii", "form", "graphics"])]
    pub(super) gif: Option<PathBuf>,
    /// Start the animation at this time of the replay, such as 45 or 1:30
    #[arg(long, value_name = "TIME", requires = "gif", value_parser = parse_time)]
    from: Option<Duration>,
    /// End the animation at this time of the replay
    #[arg(long, value_name = "TIME", requires = "gif", value_parser = parse_time)]
    to: Option<Duration>,
    /// Make the animation so many times as fast, from 0.1 to 1000
    #[arg(long, value_name = "TIMES", requires = "gif", value_parser = parse_speed)]
    speed: Option<f64>,
}

fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.split(':').try_fold(0.0, |sum, part| {
        part.trim().parse::<f64>().ok().filter(|&part| part >= 0.0).map(|part| sum * 60.0 + part)
    });
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("write seconds, or minutes and seconds, such as 45, 2.5 or 1:30")
}

fn parse_speed(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|speed| (0.1..=1000.0).contains(speed)).ok_or("write a number from 0.1 to 1000")
}

/// Walks through a timeline by its own time.
struct Cursor {
    timeline: Box<dyn Timeline>,
    /// When the frame in hand began.
    began: Duration,
}

impl Cursor {
    /// Goes forward to the frame that shows at `time`, or to the last.
    fn advance(&mut self, time: Duration) {
        while self.timeline.position() < self.timeline.last()
            && let next = self.began + self.timeline.frame_length()
            && next <= time
        {
            self.timeline.seek(self.timeline.position() + 1);
            self.began = next;
        }
    }
}

impl GifArgs {
    /// The bytes of the file.
    pub(super) fn make(&self, timeline: Box<dyn Timeline>, look: Look) -> Result<Vec<u8>, Failure> {
        let mut cursor = Cursor { timeline, began: Duration::ZERO };
        cursor.advance(Duration::MAX);
        let (from, to) = self.stretch(cursor.began, cursor.timeline.motion_length())?;
        cursor.timeline.seek(0);
        cursor.began = Duration::ZERO;
        cursor.advance(from);

        // What a terminal lacks does not matter to a file.
        let theme = if look.theme == Theme::Monochrome { Theme::Default } else { look.theme };
        let look = Look { theme, form: Form::Pixels, may_flash: look.may_flash, ..Look::default() };
        let maze = cursor.timeline.scene(Moment::still(look)).maze;
        let area = area_for(maze.width(), maze.height());
        // The renderer keeps pictures off the last row.
        let mut frame = Frame::new(Rect { height: area.height + 1, ..area });
        frame.cell_size = Some(CELL);
        let (mut stage, mut writer) =
            (Stage::default(), GifWriter::new(area, CELL).map_err(io::Error::other)?);

        let second = Duration::from_secs_f64(self.speed());
        let last = ((to - from) * FRAMES_A_SECOND).as_nanos().div_ceil(second.as_nanos()) as u32;
        let bar = super::progress_bar(u64::from(last) + 1, "frames");
        for number in 0..=last {
            let time = (from + second * number / FRAMES_A_SECOND).min(to);
            cursor.advance(time);
            let moment = Moment { since_tick: Some(time - cursor.began), ..Moment::still(look) };
            frame.picture = Default::default();
            frame.open_picture(area);
            stage.draw_as_picture(
                &cursor.timeline.scene(moment),
                &cursor.timeline.stats(),
                look,
                area,
                &mut frame,
            );
            writer
                .add(&frame, Duration::from_secs(number.into()) / FRAMES_A_SECOND)
                .map_err(io::Error::other)?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(writer
            .finish(Duration::from_secs(last.into()) / FRAMES_A_SECOND + REST)
            .map_err(io::Error::other)?)
    }

    fn speed(&self) -> f64 {
        self.speed.unwrap_or(1.0)
    }

    /// What was asked for of a replay whose last tick is at `length`, and whose last move takes `motion`.
    fn stretch(&self, length: Duration, motion: Duration) -> Result<(Duration, Duration), Failure> {
        let (from, to) =
            (self.from.unwrap_or_default(), self.to.unwrap_or(Duration::MAX).min(length + motion));
        if self.to.is_some_and(|to| to <= from) {
            Err(Failure::Usage("--to must be later than --from".into()))
        } else if from > length {
            Err(Failure::Input(format!("--from is after the end: the replay lasts {}", exact_time(length))))
        } else if let lasts = (to.min(length) - from).div_f64(self.speed())
            && lasts.as_millis() > LONGEST.as_millis()
        {
            let (lasts, longest) = (exact_time(lasts), exact_time(LONGEST));
            Err(Failure::Input(format!(
                "the animation would last {lasts}, and may last at most {longest}: \
                 pick a stretch with --from and --to, or raise --speed"
            )))
        } else {
            Ok((from, to))
        }
    }
}

/// To the millisecond, so that a time just past a limit does not look like the limit.
fn exact_time(time: Duration) -> String {
    let fraction = format!(".{:03}", time.subsec_millis());
    minutes_and_seconds(time) + fraction.trim_end_matches('0').trim_end_matches('.')
}

/// The cells for a maze, and for a row of figures above it.
fn area_for(width: i32, height: i32) -> Rect {
    let tile = (LARGEST_BOARD.0 / width).min(LARGEST_BOARD.1 / height).clamp(TILES.0, TILES.1);
    let cells = |length: i32, most: i32, each: u16| ((length * tile).min(most) as u16).div_ceil(each);
    let columns = cells(width, LARGEST_BOARD.0, CELL.width).max(LEAST_WIDTH);
    Rect::new(0, 0, columns, cells(height, LARGEST_BOARD.1, CELL.height) + 1)
}
