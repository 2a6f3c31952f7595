//! Pads as the kernel's event devices.

use std::io;
use std::path::PathBuf;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, KeyCode};
use grid_core::Dir;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::inotify;
use rustix::io::{Errno, read, retry_on_intr};

use super::controls::{Button, Controls, Input};

const FOLDER: &str = "/dev/input";

struct Pad {
    path: PathBuf,
    device: Device,
    /// The least and the greatest value of each axis.
    ranges: Vec<(Axis, f32, f32)>,
}

/// Returns only if it fails.
pub(super) fn listen(mut controls: Controls<PathBuf>) -> io::Result<()> {
    let watcher = inotify::init(inotify::CreateFlags::CLOEXEC)?;
    let mut pads = Vec::new();
    let mut has_news = true;
    loop {
        if has_news {
            // Permission to read a new device comes after its file, and the folder only with the first device.
            let news = inotify::WatchFlags::CREATE | inotify::WatchFlags::ATTRIB;
            if inotify::add_watch(&watcher, FOLDER, news) == Err(Errno::NOENT) {
                inotify::add_watch(&watcher, "/dev", inotify::WatchFlags::CREATE)?;
            }
            open_new(&mut pads, &mut controls);
        }
        let mut waiting: Vec<PollFd> =
            pads.iter().map(|pad| PollFd::new(&pad.device, PollFlags::IN)).collect();
        waiting.push(PollFd::new(&watcher, PollFlags::IN));
        retry_on_intr(|| poll(&mut waiting, None))?;
        let mut ready = waiting.iter().map(|it| !it.revents().is_empty()).collect::<Vec<_>>().into_iter();
        pads.retain_mut(|pad| {
            let is_there = ready.next() == Some(false) || pad.read(&mut controls).is_ok();
            if !is_there {
                controls.unplug(&pad.path);
            }
            is_there
        });
        has_news = ready.next() == Some(true);
        if has_news {
            retry_on_intr(|| read(&watcher, &mut [0u8; 4096]))?;
        }
    }
}

fn open_new(pads: &mut Vec<Pad>, controls: &mut Controls<PathBuf>) {
    let entries = std::fs::read_dir(FOLDER).into_iter().flatten().flatten();
    let mut numbered: Vec<(u32, PathBuf)> = entries
        .filter_map(|it| Some((it.file_name().to_str()?.strip_prefix("event")?.parse().ok()?, it.path())))
        .filter(|(_, path)| pads.iter().all(|pad| pad.path != *path))
        .collect();
    numbered.sort();
    for pad in numbered.into_iter().filter_map(|(_, path)| Pad::open(path)) {
        controls.plug(pad.path.clone());
        pads.push(pad);
    }
}

impl Pad {
    /// Any other device, such as a keyboard, is closed again unread.
    fn open(path: PathBuf) -> Option<Self> {
        let is_pad =
            |device: &Device| device.supported_keys().is_some_and(|it| it.contains(KeyCode::BTN_SOUTH));
        let device = Device::open(&path).ok().filter(is_pad)?;
        let axes = device.get_absinfo().ok()?.filter(|(_, info)| info.minimum() < info.maximum());
        let ranges = axes.map(|(axis, info)| (axis, info.minimum() as f32, info.maximum() as f32)).collect();
        Some(Self { path, device, ranges })
    }

    fn read(&mut self, controls: &mut Controls<PathBuf>) -> io::Result<()> {
        let mut take = |input| controls.take(&self.path, input);
        for event in self.device.fetch_events()? {
            match event.destructure() {
                // 2 is the kernel's own repeat.
                EventSummary::Key(_, code, value @ (0 | 1)) => {
                    if let Some(button) = button(code) {
                        take(Input::Button(button, value == 1));
                    }
                }
                EventSummary::AbsoluteAxis(_, axis, value) => {
                    let Some(&(_, least, most)) = self.ranges.iter().find(|it| it.0 == axis) else {
                        continue;
                    };
                    let place = 2.0 * (value as f32 - least) / (most - least) - 1.0;
                    let cross = |dir: Dir| {
                        let mut sides = [(dir.opposite(), place < -0.5), (dir, place > 0.5)];
                        // The press goes first, or a swing across would pass through another direction.
                        sides.sort_by_key(|&(_, is_down)| !is_down);
                        sides.map(|(dir, is_down)| Input::Button(Button::Steer(dir), is_down))
                    };
                    match axis {
                        Axis::ABS_X => take(Input::StickX(place)),
                        Axis::ABS_Y => take(Input::StickY(place)),
                        Axis::ABS_HAT0X => cross(Dir::Right).into_iter().for_each(&mut take),
                        Axis::ABS_HAT0Y => cross(Dir::Down).into_iter().for_each(&mut take),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn button(code: KeyCode) -> Option<Button> {
    Some(match code {
        // The driver of Xbox pads gives the cross of wireless ones, arcade sticks and dance mats as spare buttons.
        KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => Button::Steer(Dir::Up),
        KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => Button::Steer(Dir::Left),
        KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => Button::Steer(Dir::Down),
        KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => Button::Steer(Dir::Right),
        KeyCode::BTN_SOUTH => Button::South,
        KeyCode::BTN_EAST => Button::East,
        KeyCode::BTN_NORTH | KeyCode::BTN_WEST => Button::NorthOrWest,
        KeyCode::BTN_START => Button::Start,
        KeyCode::BTN_SELECT => Button::Select,
        KeyCode::BTN_TL => Button::LeftShoulder,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cross_of_spare_buttons_is_in_the_order_of_xpad() {
        let cross = [0x2c0, 0x2c1, 0x2c2, 0x2c3].map(|code| button(KeyCode::new(code)));
        assert_eq!(cross, [Dir::Left, Dir::Right, Dir::Up, Dir::Down].map(|dir| Some(Button::Steer(dir))));
    }
}
