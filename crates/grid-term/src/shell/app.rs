//! The loop: an event in, a frame out.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use grid_play::draw::Frame;
use ratatui::layout::{Rect, Size};

use super::keymap::{AZERTY, Keymap};
use super::question::{Confirm, Question};
use super::screen::{Go, Halt, Screen};
use super::{Action, Context, LookArgs, Press};
use crate::bots::end_all;
use crate::draw::{palette, widgets};
use crate::pads::{PadEvent, Pads};
use crate::terminal::{Event, Key, Signal, Terminal};
use crate::{Failure, Spec, message};

/// Below this, play halts behind a notice.
const LEAST_WINDOW: Size = Size::new(32, 12);

/// While events keep coming, a frame is still drawn this often.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(30);

/// Takes the terminal and runs the screens that `open` gives, the last of them on top, until they have all closed.
pub(crate) fn run(
    spec: Spec,
    look: &LookArgs,
    open: impl FnOnce(&mut Context) -> Result<Vec<Box<dyn Screen>>, Failure>,
) -> Result<(), Failure> {
    let (title, mut context) = (spec.title, Context::of_player(spec, look));
    let (screens, terminal) = Terminal::take_if_slow(title, end_all, || open(&mut context));
    let mut app = App { screens: screens?, context, pads: Pads::default(), was_offered_azerty: false };
    if let Some(cause) = Terminal::unusable_reason() {
        return Err(Failure::Input(format!("{title} needs a terminal to draw on: {cause}")));
    }
    let mut terminal =
        terminal.map_or_else(|| Terminal::take(title, look.may_ask_terminal(), end_all), Ok)?;
    app.context.store.on_notice(terminal.waker());
    app.context.waker.connect(terminal.waker());
    app.context.speaker.connect();
    let ended = drive(&mut app, &mut terminal);
    terminal.begin_closing();
    app.quit();
    drop(terminal);
    app.context.speaker.fade_out();
    app.context.store.flush();
    app.context.show_store_notices();
    app.context.notices.told().iter().for_each(|notice| message::say(&format!("note: {notice}")));
    for result in app.context.daily_results.values() {
        // The terminal may be gone.
        _ = writeln!(io::stdout(), "{}", result.line);
    }
    ended?.map_or(Ok(()), |signal| Err(Failure::Status(signal.exit_status())))
}

/// Returns the signal that ended it, if one did.
fn drive(app: &mut App, terminal: &mut Terminal) -> io::Result<Option<Signal>> {
    let mut frame = Frame::default();
    let mut look = app.context.look();
    let mut stale_since = Some(Instant::now());
    while !app.screens.is_empty() {
        app.context.window = terminal.area().as_size();
        terminal.set_quit_keys(app.quit_keys());
        if app.context.preferences.has_pads && !app.pads.is_started() && !Terminal::is_remote() {
            app.pads.start(terminal.waker());
        }
        let deadline = app.deadline().into_iter().chain(app.pads.deadline()).min();
        let wants_frame = terminal.is_ready()? && stale_since.is_some();
        // Waiting events are taken first, so that a burst of keys costs one frame.
        let event = terminal.wait(if wants_frame { stale_since } else { deadline });
        app.context.now = Instant::now();
        let (now, is_quiet) = (app.context.now, event.is_none());
        match event {
            Some(Event::End(signal)) => return Ok(Some(signal)),
            Some(Event::Key(key)) if key.as_command() == Key::Ctrl('c') => {
                return Ok(Some(Signal::Interrupt));
            }
            Some(Event::Suspend | Event::Key(Key::Ctrl('z'))) => {
                app.halt(Halt::Covered);
                // A stopped program must not hold a lock that others wait for.
                app.context.store.flush();
                app.context.speaker.fade_out();
                terminal.suspend()?;
                app.pads.resume(Instant::now());
            }
            Some(Event::Resize | Event::Key(Key::Ctrl('l'))) => terminal.measure(),
            Some(Event::Key(key)) => app.key(key),
            Some(Event::Paste(text)) => app.paste(&text),
            Some(Event::Mouse(mouse)) => app.on_top(|screen, context| screen.mouse(mouse, context)),
            Some(Event::FocusLost) => {
                app.pads.set_focus(false);
                app.halt(Halt::FocusLost);
            }
            Some(Event::FocusGained) => app.pads.set_focus(true),
            Some(Event::Wake | Event::Reply(_)) | None => {}
        }
        let has_pad_news = app.handle_pad_events();
        if app.wake_if_due() || has_pad_news || !is_quiet {
            stale_since.get_or_insert(now);
        }
        let is_time = stale_since.is_some_and(|since| is_quiet || now > since + LONGEST_UNDRAWN);
        if is_time && !app.screens.is_empty() && terminal.is_ready()? {
            stale_since = None;
            app.context.preferences.look.mosaic = terminal.mosaic();
            // Another theme changes how cells are sent, and not the cells.
            if std::mem::replace(&mut look, app.context.look()) != look {
                terminal.measure();
            }
            frame.resize(terminal.area());
            let is_every_form_shown = app.screens.last().is_some_and(|screen| screen.shows_every_form());
            frame.cell_size = terminal.prepare_pictures(app.context.wanted_graphics(is_every_form_shown));
            app.draw(&mut frame);
            terminal.set_mouse(app.screens.last().is_some_and(|screen| screen.wants_mouse()))?;
            if std::mem::take(&mut app.context.is_ringing) && app.context.preferences.has_bell {
                terminal.ring();
            }
            terminal.show(&mut frame, app.context.ink(), app.deadline().is_none())?;
        }
    }
    Ok(None)
}

/// The open screens, apart from any terminal.
struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    pads: Pads,
    was_offered_azerty: bool,
}

impl App {
    fn is_too_small(&self) -> bool {
        self.context.window.width < LEAST_WINDOW.width || self.context.window.height < LEAST_WINDOW.height
    }

    fn deadline(&self) -> Option<Instant> {
        self.screens.last()?.deadline().filter(|_| !self.is_too_small())
    }

    fn wake_if_due(&mut self) -> bool {
        let is_due = self.deadline().is_some_and(|deadline| deadline <= self.context.now);
        if let Some(screen) = self.screens.last_mut().filter(|_| is_due) {
            screen.wake(&mut self.context);
        }
        is_due
    }

    fn halt(&mut self, why: Halt) {
        if let Some(screen) = self.screens.last_mut() {
            screen.halt(why, &mut self.context);
        }
    }

    fn is_taking_text(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_taking_text()) && !self.is_too_small()
    }

    /// The keys that may end the program in the middle of long work, unless that would lose something.
    fn quit_keys(&self) -> Option<Vec<char>> {
        let keys = self.context.keys.keys(Action::Quit).filter(|_| !self.is_taking_text());
        (!self.screens.iter().any(|screen| screen.has_unsaved_work())).then(|| keys.collect())
    }

    /// Returns whether they had anything to say.
    fn handle_pad_events(&mut self) -> bool {
        let events = self.pads.take(self.context.preferences.has_pads, self.context.now);
        for &event in &events {
            match event {
                PadEvent::Pressed { player, button } => self.press(Press::of_button(button, player)),
                PadEvent::Unplugged => self.halt(Halt::FocusLost),
            }
        }
        !events.is_empty()
    }

    fn key(&mut self, key: Key) {
        self.pads.set_focus(true);
        self.press(Press { key, ..self.context.keys.press(key) });
    }

    fn press(&mut self, press: Press) {
        self.context.notices.dismiss(self.context.now);
        let key = press.key;
        let press =
            if self.is_taking_text() { Press::text(key) } else { Press { key: key.as_command(), ..press } };
        match press.action {
            Some(Action::Quit) if self.is_shared() => {
                let question = Question::yes_or_no("QUIT?", "This leaves the program.");
                self.on_top(|_, _| Go::to(Confirm(question, |_| Go::Quit)));
            }
            Some(Action::Quit) => self.ask_to_quit(),
            _ if self.is_too_small() => {}
            _ if key.as_command() == Key::Char('z') && self.may_offer_azerty() => {
                self.was_offered_azerty = true;
                let text = "Then zqsd steer, and x quits.\nSettings has other layouts.";
                let use_azerty = |context: &mut Context| {
                    context.set_keys(Keymap::steering_with(AZERTY));
                    Go::Back
                };
                self.on_top(|_, _| {
                    Go::to(Confirm(Question::yes_or_no("AZERTY KEYBOARD?", text), use_azerty))
                });
            }
            Some(Action::Help) => self.on_top(|screen, context| match screen.help(context) {
                Some(help) => Go::to(help),
                None => screen.press(press, context),
            }),
            _ => self.on_top(|screen, context| screen.press(press, context)),
        }
    }

    /// Whether two people share the keyboard, so that a quit key is likely to be a slip.
    fn is_shared(&self) -> bool {
        self.screens.iter().any(|screen| screen.people_playing() > 1) && !self.is_too_small()
    }

    /// On an AZERTY keyboard the key for up types `z`, and the one for left would quit. Later, `z` is meant as undo.
    fn may_offer_azerty(&self) -> bool {
        let is_playing = self.screens.last().is_some_and(|screen| screen.people_playing() > 0);
        let is_new = !self.was_offered_azerty && self.context.keys.is_same(&Keymap::default());
        is_playing && is_new && !self.context.has_steered && !self.is_taking_text()
    }

    /// Pasted text is never taken as commands.
    fn paste(&mut self, text: &str) {
        for typed in text.chars().take(200).filter(|typed| !typed.is_control()) {
            if self.is_taking_text() {
                self.key(Key::Char(typed));
            }
        }
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Go) {
        let Some(screen) = self.screens.last_mut() else { return };
        match act(screen.as_mut(), &mut self.context) {
            Go::Stay => {}
            Go::Open(next) => {
                screen.halt(Halt::Covered, &mut self.context);
                self.screens.push(next);
            }
            Go::Back => {
                self.close_top();
                if let Some(screen) = self.screens.last_mut() {
                    screen.uncover(&mut self.context);
                }
            }
            Go::Quit => self.quit(),
        }
    }

    fn close_top(&mut self) {
        self.context.speaker.hush();
        if let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }

    /// Closes screens from the top, down to one that has something to ask first.
    fn ask_to_quit(&mut self) {
        while self.screens.last_mut().is_some_and(|screen| screen.may_quit()) {
            self.close_top();
        }
    }

    fn quit(&mut self) {
        while !self.screens.is_empty() {
            self.close_top();
        }
    }

    fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area;
        self.context.show_store_notices();
        self.context.window = area.as_size();
        widgets::blank(area, frame);
        frame.picture = Default::default();
        if self.is_too_small() {
            self.context.speaker.hush();
            let notice =
                format!("Window too small: it needs {} x {}", LEAST_WINDOW.width, LEAST_WINDOW.height);
            return widgets::paragraph(&notice, palette::WHITE, area, frame);
        }
        // Notices take rows of their own, as far as the window can spare them.
        let notices = notice_area(self.context.notices.showing(), area);
        let taken = notices.height.min(area.height - LEAST_WINDOW.height);
        let below = Rect { y: area.y + taken, height: area.height - taken, ..area };
        let lowest = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        let count = self.screens.len();
        for (index, screen) in self.screens.iter_mut().enumerate().skip(lowest) {
            self.context.is_covered = index + 1 < count;
            screen.draw(below, frame, &self.context);
        }
        widgets::blank(notices, frame);
        widgets::paragraph(&self.context.notices.showing().join("\n"), palette::ORANGE, notices, frame);
    }
}

/// The rows at the top of `window` that `notices` need.
fn notice_area(notices: &[String], window: Rect) -> Rect {
    let rows: usize = notices.iter().map(|notice| widgets::wrap(notice, window.width).len()).sum();
    Rect { height: rows.min(usize::from(window.height) / 2) as u16, ..window }
}
