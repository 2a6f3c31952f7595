use super::controls::Input::{self, StickX, StickY};
use super::*;

const UNPLUGGED: PadEvent = PadEvent::Unplugged;

fn plugged(ids: &str) -> (Controls<char>, Pads, Instant) {
    let (sender, changes) = mpsc::channel();
    let mut controls = Controls::new(move |pad, change| sender.send((pad, change)).unwrap());
    ids.chars().for_each(|id| controls.plug(id));
    (controls, Pads { changes: Some(changes), ..Pads::default() }, Instant::now())
}

const fn steers(player: usize, dir: Dir) -> PadEvent {
    PadEvent::Pressed { player, button: Button::Steer(dir) }
}

const fn cross(dir: Dir, is_down: bool) -> Input {
    Input::Button(Button::Steer(dir), is_down)
}

#[test]
fn a_stick_that_wavers_at_rest_at_its_threshold_or_on_a_diagonal_steers_once() {
    let (mut controls, mut pads, now) = plugged("a");
    let mut lean = |inputs: &[Input]| {
        inputs.iter().for_each(|&input| controls.take(&'a', input));
        pads.take(true, now)
    };
    assert_eq!(lean(&[StickX(0.3), StickY(-0.4), StickY(0.0)]), []);
    assert_eq!(lean(&[StickX(0.55), StickX(0.45), StickX(0.7)]), [steers(0, Dir::Right)]);
    assert_eq!(lean(&[StickY(-0.75), StickY(-0.65), StickY(-0.75)]), []);
    assert_eq!(lean(&[StickX(0.4)]), [steers(0, Dir::Up)]);
    assert_eq!(lean(&[StickX(0.0), StickY(0.0), StickY(-1.0)]), [steers(0, Dir::Up)]);
}

#[test]
fn the_newest_direction_of_the_cross_counts_and_repeats_until_it_is_let_go() {
    let (mut controls, mut pads, now) = plugged("a");
    controls.take(&'a', cross(Dir::Left, true));
    controls.take(&'a', cross(Dir::Down, true));
    controls.take(&'a', cross(Dir::Left, false));
    assert_eq!(pads.take(true, now), [steers(0, Dir::Left), steers(0, Dir::Down)]);
    assert_eq!(pads.take(true, now + REPEAT), []);
    assert_eq!(pads.take(true, now + REPEAT_DELAY), [steers(0, Dir::Down)]);
    assert_eq!(pads.deadline(), Some(now + REPEAT_DELAY + REPEAT));
    controls.take(&'a', cross(Dir::Down, false));
    assert_eq!((pads.take(true, now + 9 * REPEAT), pads.deadline()), (vec![], None));
}

#[test]
fn the_second_pad_stays_player_two_while_the_first_is_replaced() {
    let (mut controls, mut pads, now) = plugged("ab");
    controls.take(&'a', cross(Dir::Up, true));
    controls.unplug(&'a');
    assert_eq!((pads.take(true, now), pads.deadline()), (vec![steers(0, Dir::Up), UNPLUGGED], None));
    controls.take(&'b', cross(Dir::Left, true));
    controls.plug('c');
    controls.take(&'c', cross(Dir::Right, true));
    assert_eq!(pads.take(true, now), [steers(1, Dir::Left), steers(0, Dir::Right)]);
}

#[test]
fn nothing_counts_with_the_setting_off_behind_another_window_or_from_a_suspension() {
    let (mut controls, mut pads, now) = plugged("a");
    let mut press = |pads: &mut Pads, is_wanted, now| {
        controls.take(&'a', Input::Button(Button::Start, true));
        controls.take(&'a', Input::Button(Button::Start, false));
        pads.take(is_wanted, now).len()
    };
    assert_eq!(press(&mut pads, false, now), 0);
    pads.set_focus(false);
    assert_eq!(press(&mut pads, true, now), 0);
    pads.set_focus(true);
    pads.resume(now);
    assert_eq!(press(&mut pads, true, now), 0);
    assert_eq!(press(&mut pads, true, now + BACKLOG), 1);
}
