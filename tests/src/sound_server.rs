//! A private PulseAudio server, and a recording of all that it plays.

use std::io::Read;
use std::process::{self, Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::home::STARTING;
use crate::{Command, PATIENCE, Signal, eventually};

const RATE: f32 = 48_000.0;

/// It needs `pulseaudio` and `parec`. Dropping it ends both.
#[derive(Debug)]
pub struct SoundServer {
    server: Child,
    recorder: Child,
    /// Samples, and when they arrived.
    heard: Receiver<(Instant, Vec<i16>)>,
    folder: TempDir,
}

fn variables(folder: &TempDir) -> [(&'static str, String); 4] {
    let folder = folder.path().display();
    [
        ("HOME", folder.to_string()),
        ("XDG_RUNTIME_DIR", folder.to_string()),
        ("PULSE_SERVER", format!("unix:{folder}/socket")),
        ("DBUS_SESSION_BUS_ADDRESS", "disabled:".to_owned()),
    ]
}

impl SoundServer {
    /// Starts it, and waits until the recording runs.
    pub fn start() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let socket = folder.path().join("socket");
        let spawn = |program: &str, flags: &str, more: &[&str]| {
            let mut command = process::Command::new(program);
            command.args(flags.split(' ')).args(more).envs(variables(&folder));
            let _alone = STARTING.lock();
            let started = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
            started.unwrap_or_else(|error| panic!("{program} does not start: {error}"))
        };
        let sink = "module-null-sink sink_name=test rate=48000 channels=1 format=s16le norewinds=1";
        let protocol = format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display());
        let flags = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm";
        let server = spawn("pulseaudio", flags, &["-L", sink, "-L", &protocol]);
        eventually("the server's socket", || std::os::unix::net::UnixStream::connect(&socket).ok());
        let flags = "-d test.monitor --raw --format=s16le --rate=48000 --channels=1 --latency-msec=10";
        let mut recorder = spawn("parec", flags, &[]);
        let (mut recording, (sender, heard)) = (recorder.stdout.take().expect("a pipe"), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 96];
            while recording.read_exact(&mut bytes).is_ok() {
                let samples = bytes.chunks(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
                let _ = sender.send((Instant::now(), samples.collect()));
            }
        });
        let started = Self { server, recorder, heard, folder };
        started.next();
        started
    }

    /// `command`, with this server for its speaker.
    pub fn serve(&self, command: Command) -> Command {
        let command = command.env("GRID_ARCADE_SILENT", "");
        variables(&self.folder).into_iter().fold(command, |command, (name, value)| command.env(name, value))
    }

    /// Sends the server a signal, to stall it or to end it.
    pub fn signal(&self, signal: Signal) {
        rustix::process::kill_process(rustix::process::Pid::from_child(&self.server), signal)
            .expect("it runs");
    }

    #[track_caller]
    fn next(&self) -> (Instant, Vec<i16>) {
        self.heard.recv_timeout(PATIENCE).expect("the recording goes on")
    }

    /// The next `length` of the recording, from where the last call left off.
    #[track_caller]
    pub fn listen(&self, length: Duration) -> Vec<i16> {
        let mut samples = Vec::new();
        while (samples.len() as f32) < length.as_secs_f32() * RATE {
            samples.extend(self.next().1);
        }
        samples
    }

    /// Passes over silence, and returns when the sound after it arrived.
    #[track_caller]
    pub fn wait_for_sound(&self) -> Instant {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let (arrived, samples) = self.next();
            if samples.iter().any(|&sample| sample != 0) {
                return arrived;
            }
            assert!(arrived < deadline, "gave up waiting for a sound");
        }
    }

    /// Passes over what has been recorded so far, and then waits for an unbroken silence of `length`.
    #[track_caller]
    pub fn wait_for_silence(&self, length: Duration) {
        self.heard.try_iter().for_each(drop);
        eventually("silence", || self.listen(length).iter().all(|&sample| sample == 0).then_some(()));
    }
}

impl Drop for SoundServer {
    fn drop(&mut self) {
        for child in [&mut self.recorder, &mut self.server] {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
