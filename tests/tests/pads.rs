//! The games as virtual gamepads play them. `.ci/pads` runs this in a virtual machine that has `/dev/uinput`.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::PathBuf;

use evdev::uinput::VirtualDevice;
use evdev::{
    AbsInfo, AbsoluteAxisCode as Axis, AttributeSet, EventType, InputEvent, KeyCode, UinputAbsSetup,
};
use grid_arcade_tests::{Home, Session, eventually};

struct Pad(VirtualDevice);

impl Pad {
    /// Plugs one in, and waits until `game` has opened it.
    fn plug(game: &Session) -> Self {
        let buttons = AttributeSet::from_iter([
            KeyCode::BTN_SOUTH,
            KeyCode::BTN_EAST,
            KeyCode::BTN_START,
            KeyCode::BTN_TRIGGER_HAPPY2,
        ]);
        let mut builder =
            VirtualDevice::builder().expect("/dev/uinput").name("pad").with_keys(&buttons).unwrap();
        let axes = [
            (Axis::ABS_X, 0, 255),
            (Axis::ABS_Y, 0, 255),
            (Axis::ABS_HAT0X, -1, 1),
            (Axis::ABS_HAT0Y, -1, 1),
        ];
        for (axis, least, most) in axes {
            let info = AbsInfo::new((least + most) / 2, least, most, 0, 0, 0);
            builder = builder.with_absolute_axis(&UinputAbsSetup::new(axis, info)).unwrap();
        }
        let mut device = builder.build().unwrap();
        let node: PathBuf =
            eventually("its file", || device.enumerate_dev_nodes_blocking().ok()?.next()?.ok());
        eventually("the game to open the pad", || {
            let mut open = fs::read_dir(format!("/proc/{}/fd", game.process_id())).unwrap().flatten();
            open.any(|file| fs::read_link(file.path()).is_ok_and(|path| path == node)).then_some(())
        });
        Self(device)
    }

    fn send(&mut self, kind: EventType, code: u16, values: &[i32]) {
        values.iter().for_each(|&value| self.0.emit(&[InputEvent::new(kind.0, code, value)]).unwrap());
    }

    fn press(&mut self, button: KeyCode) {
        self.send(EventType::KEY, button.0, &[1, 0]);
    }

    fn tilt(&mut self, axis: Axis, values: &[i32]) {
        self.send(EventType::ABSOLUTE, axis.0, values);
    }
}

/// One test, because every program sees every pad.
#[test]
#[ignore = "needs /dev/uinput"]
fn virtual_pads_work_the_menu_play_pause_and_are_two_players() {
    let home = Home::new();
    let mut menu = home.start("maze");
    menu.choose("Settings").choose("Gamepads");
    let mut pad = Pad::plug(&menu);
    pad.tilt(Axis::ABS_HAT0Y, &[-1, 0]);
    menu.wait_for("▶ Bell");
    pad.press(KeyCode::BTN_EAST);
    menu.wait_for("▶ Settings");
    pad.press(KeyCode::BTN_SOUTH);
    menu.wait_for("SETTINGS").quit();
    drop(pad);

    home.write("bend.txt", "#########\n#P      #\n####### #\n#######E#\n#########");
    let mut maze = home.start("maze bend.txt");
    let mut pad = Pad::plug(&maze);
    pad.tilt(Axis::ABS_HAT0X, &[1, 0].repeat(3));
    (0..3).for_each(|_| pad.press(KeyCode::BTN_TRIGGER_HAPPY2));
    pad.tilt(Axis::ABS_Y, &[255]);
    maze.wait_for("again").quit();
    drop(pad);

    let rows = vec![".".repeat(20); 12].join("\n").replacen('.', "P", 1);
    home.write(
        "ring.toml",
        format!("map = '''\n{rows}'''\n[snake]\nlength = 1\nheading = 'right'\nstep_ms = 200"),
    );
    let mut snake = home.start("snake ring.toml --players 2 --seed 1 --ascii");
    let (first, mut second) = (Pad::plug(&snake), Pad::plug(&snake));
    second.tilt(Axis::ABS_HAT0Y, &[-1, 0]);
    snake.wait_for("^2");
    second.press(KeyCode::BTN_START);
    snake.wait_for("PAUSED");
    second.press(KeyCode::BTN_START);
    snake.wait_for_no("PAUSED");
    drop(first);
    snake.wait_for("PAUSED").send("qy").ends_with(0);
}
