//! From sticks and switches, which waver, to the few changes that matter.
#![cfg_attr(not(any(target_os = "linux", windows, target_os = "macos")), expect(dead_code))]

use grid_core::Dir;

/// A stick steers from this far out, and goes on until it is back inside [`RELEASE`].
const ENGAGE: f32 = 0.5;
const RELEASE: f32 = 0.35;
/// How much further it must lean another way to change its direction, so that a diagonal does not flicker.
const MARGIN: f32 = 0.12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Button {
    Steer(Dir),
    /// The lowest of the four under the right thumb.
    South,
    East,
    /// Either of the other two, which drivers mix up.
    NorthOrWest,
    Start,
    Select,
    LeftShoulder,
}

/// What a system reports of a pad. A stick goes from -1 at the left or the top to 1.
#[derive(Debug, Clone, Copy)]
pub(super) enum Input {
    Button(Button, bool),
    StickX(f32),
    StickY(f32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    Steered(Option<Dir>),
    Pressed(Button),
    Unplugged,
}

/// The pads that are plugged in, each known by the system's `Id` and numbered by the first free place.
pub(super) struct Controls<Id> {
    pads: Vec<Option<(Id, Pad)>>,
    report: Box<dyn Fn(usize, Change) + Send>,
}

#[derive(Debug, Default)]
struct Pad {
    stick: (f32, f32),
    leaning: Option<Dir>,
    /// The directions that are down on the cross, the newest last.
    cross: Vec<Dir>,
}

impl<Id: PartialEq> Controls<Id> {
    pub(super) fn new(report: impl Fn(usize, Change) + Send + 'static) -> Self {
        Self { pads: Vec::new(), report: Box::new(report) }
    }

    fn number(&self, id: &Id) -> Option<usize> {
        self.pads.iter().position(|pad| pad.as_ref().is_some_and(|(known, _)| known == id))
    }

    pub(super) fn plug(&mut self, id: Id) {
        let place = self.number(&id).or_else(|| self.pads.iter().position(Option::is_none));
        match place {
            Some(place) => self.pads[place] = Some((id, Pad::default())),
            None => self.pads.push(Some((id, Pad::default()))),
        }
    }

    pub(super) fn unplug(&mut self, id: &Id) {
        if let Some(number) = self.number(id) {
            self.pads[number] = None;
            (self.report)(number, Change::Unplugged);
        }
    }

    pub(super) fn take(&mut self, id: &Id, input: Input) {
        if let Some(number) = self.number(id)
            && let Some(change) = self.pads[number].as_mut().and_then(|(_, pad)| pad.take(input))
        {
            (self.report)(number, change);
        }
    }
}

impl Pad {
    fn direction(&self) -> Option<Dir> {
        self.cross.last().copied().or(self.leaning)
    }

    fn take(&mut self, input: Input) -> Option<Change> {
        let before = self.direction();
        match input {
            Input::Button(Button::Steer(dir), is_down) => {
                self.cross.retain(|&held| held != dir);
                self.cross.extend(is_down.then_some(dir));
            }
            Input::Button(button, is_down) => return is_down.then_some(Change::Pressed(button)),
            Input::StickX(x) => self.stick.0 = x,
            Input::StickY(y) => self.stick.1 = y,
        }
        self.lean();
        (self.direction() != before).then(|| Change::Steered(self.direction()))
    }

    fn lean(&mut self) {
        let (x, y) = self.stick;
        let reach = |dir| match dir {
            Dir::Up => -y,
            Dir::Left => -x,
            Dir::Down => y,
            Dir::Right => x,
        };
        let kept = self.leaning.filter(|&dir| reach(dir) > RELEASE);
        let least = kept.map_or(ENGAGE, |dir| ENGAGE.max(reach(dir) + MARGIN));
        let furthest = Dir::ALL.into_iter().max_by(|&one, &other| reach(one).total_cmp(&reach(other)));
        self.leaning = furthest.filter(|&dir| reach(dir) > least).or(kept);
    }
}
