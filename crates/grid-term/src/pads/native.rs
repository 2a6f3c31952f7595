//! Pads on Windows and macOS.

use std::io;

use gilrs::{Axis, EventType, GamepadId, GilrsBuilder};
use grid_core::Dir;

use super::controls::{Button, Controls, Input};

/// Returns only if it fails.
pub(super) fn listen(mut controls: Controls<GamepadId>) -> io::Result<()> {
    let built = GilrsBuilder::new().with_force_feedback(false).build();
    let mut gilrs = built.map_err(|error| io::Error::other(error.to_string()))?;
    gilrs.gamepads().for_each(|(id, _)| controls.plug(id));
    loop {
        let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
        match event {
            EventType::Connected => controls.plug(id),
            EventType::Disconnected => controls.unplug(&id),
            EventType::ButtonPressed(theirs, _) | EventType::ButtonReleased(theirs, _) => {
                if let Some(button) = button(theirs) {
                    controls.take(&id, Input::Button(button, matches!(event, EventType::ButtonPressed(..))));
                }
            }
            EventType::AxisChanged(Axis::LeftStickX, x, _) => controls.take(&id, Input::StickX(x)),
            EventType::AxisChanged(Axis::LeftStickY, y, _) => controls.take(&id, Input::StickY(-y)),
            _ => {}
        }
    }
}

fn button(theirs: gilrs::Button) -> Option<Button> {
    Some(match theirs {
        gilrs::Button::DPadUp => Button::Steer(Dir::Up),
        gilrs::Button::DPadLeft => Button::Steer(Dir::Left),
        gilrs::Button::DPadDown => Button::Steer(Dir::Down),
        gilrs::Button::DPadRight => Button::Steer(Dir::Right),
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::North | gilrs::Button::West => Button::NorthOrWest,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::Select => Button::Select,
        gilrs::Button::LeftTrigger => Button::LeftShoulder,
        _ => return None,
    })
}
