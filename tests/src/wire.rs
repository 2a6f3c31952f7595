//! The terminal's end of a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use portable_pty::MasterPty;

/// Threads carry the bytes both ways, so that neither a test nor a program ever blocks on the other.
/// Dropping it closes the terminal.
pub(crate) struct Wire {
    pub(crate) master: Box<dyn MasterPty + Send>,
    pub(crate) input: Sender<Vec<u8>>,
}

/// The last of the questions that a game asks its terminal.
#[cfg(unix)]
const LAST_QUESTION: &[u8] = b"\x1b[c";

fn write_in_turn(mut writer: impl Write + Send + 'static) -> Sender<Vec<u8>> {
    let (input, typed) = mpsc::channel::<Vec<u8>>();
    thread::spawn(move || typed.iter().try_for_each(|bytes| writer.write_all(&bytes)));
    input
}

impl Wire {
    /// Also gives what the program writes, and gives `replies` to its questions. `portable-pty`'s own reader cannot be made to let go of the
    /// terminal, and its writer types a line when it is dropped, so a hang-up needs handles of our own.
    #[cfg(unix)]
    pub(crate) fn open(
        master: Box<dyn MasterPty + Send>,
        replies: &'static str,
    ) -> (Self, Receiver<Vec<u8>>) {
        use filedescriptor::{FileDescriptor, POLLIN, poll, pollfd};
        use std::os::fd::AsRawFd;
        use std::time::Duration;

        let handle = || FileDescriptor::dup(&master.as_raw_fd().expect("a handle")).expect("another handle");
        let (mut reader, input) = (handle(), write_in_turn(handle()));
        let (sender, output) = mpsc::channel();
        let answer = input.clone();
        thread::spawn(move || {
            let fd = reader.as_raw_fd();
            let is_ready = |millis| {
                let mut watched = [pollfd { fd, events: POLLIN, revents: 0 }];
                poll(&mut watched, Some(Duration::from_millis(millis))).is_ok_and(|ready| ready > 0)
            };
            let (mut buffer, mut is_open) = ([0; 4096], true);
            while is_open {
                // All that has been written goes on as one piece, so that no frame is cut in two.
                let mut piece = Vec::new();
                while is_open && is_ready(if piece.is_empty() { 20 } else { 0 }) {
                    let count = reader.read(&mut buffer).unwrap_or(0);
                    piece.extend(&buffer[..count]);
                    is_open = count > 0;
                }
                if piece.windows(LAST_QUESTION.len()).any(|bytes| bytes == LAST_QUESTION) {
                    let _ = answer.send(replies.into());
                }
                // Even an empty piece finds out whether anybody still listens.
                is_open &= sender.send(piece).is_ok();
            }
        });
        (Self { master, input }, output)
    }

    /// Also gives what the program writes.
    #[cfg(not(unix))]
    pub(crate) fn open(master: Box<dyn MasterPty + Send>, _: &'static str) -> (Self, Receiver<Vec<u8>>) {
        let input = write_in_turn(master.take_writer().expect("a writer"));
        // The console shows nothing until it has been told where the cursor is.
        input.send(b"\x1b[1;1R".into()).expect("the writer is running");
        let mut reader = master.try_clone_reader().expect("a reader");
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        (Self { master, input }, output)
    }

    /// Echo, line editing and the like, in a form that can be compared. Only Unix tells.
    pub(crate) fn line_settings(&self) -> Option<String> {
        #[cfg(unix)]
        return self
            .master
            .get_termios()
            .map(|it| format!("{:?}", (it.input_flags, it.output_flags, it.local_flags)));
        #[cfg(not(unix))]
        None
    }
}
