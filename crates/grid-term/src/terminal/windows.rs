//! Reading the console; and Ctrl-Break and a closed window, which end the program as a hang-up does.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;
use std::thread;

use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

use super::event::{Event, Signal};
use super::key::Key;
use super::typed_reply::TypedReply;

static IS_REPLY_DUE: AtomicBool = AtomicBool::new(false);

/// The terminal is about to be asked for its features.
pub(super) fn expect_reply() {
    IS_REPLY_DUE.store(true, Ordering::SeqCst);
}

/// Windows ends a program as soon as its handler for a closed window returns. tokio's never does, which leaves
/// five seconds to save.
pub(super) fn watch_signals(send: impl Fn(Event) + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let (mut interrupt, mut broken) = (ctrl_c()?, ctrl_break()?);
    let (mut closed, mut logged_off, mut shut_down) = (ctrl_close()?, ctrl_logoff()?, ctrl_shutdown()?);
    let mut poll = move |context: &mut std::task::Context| {
        let is_hung_up = broken.poll_recv(context).is_ready()
            || closed.poll_recv(context).is_ready()
            || logged_off.poll_recv(context).is_ready()
            || shut_down.poll_recv(context).is_ready();
        if is_hung_up {
            Poll::Ready(Signal::HangUp)
        } else {
            interrupt.poll_recv(context).map(|_| Signal::Interrupt)
        }
    };
    let signals = move || runtime.block_on(std::future::poll_fn(&mut poll));
    thread::Builder::new().spawn(move || std::iter::repeat_with(signals).map(Event::End).for_each(send))?;
    Ok(())
}

/// Returns when the console has gone.
pub(super) fn read_terminal(send: impl Fn(Event)) -> io::Result<()> {
    use crossterm::event::{Event as Raw, read};
    let mut reply = TypedReply::default();
    loop {
        send(match read()? {
            Raw::Key(press) => {
                let Some(key) = Key::from_event(press) else { continue };
                if IS_REPLY_DUE.load(Ordering::SeqCst) {
                    let events = reply.feed(key);
                    IS_REPLY_DUE.store(!matches!(events[..], [Event::Reply(_)]), Ordering::SeqCst);
                    events.into_iter().for_each(&send);
                    continue;
                }
                Event::Key(key)
            }
            Raw::Mouse(mouse) => Event::Mouse(mouse),
            Raw::Paste(text) => Event::Paste(text),
            Raw::Resize(..) => Event::Resize,
            Raw::FocusLost => Event::FocusLost,
            Raw::FocusGained => Event::FocusGained,
        });
    }
}
