use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::sync::Mutex;
use std::thread;

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use crate::{Outcome, Session, program};

/// Variables of whoever runs the tests that would change what the games do.
const UNSET: [&str; 9] = [
    "SSH_CONNECTION",
    "SSH_TTY",
    "NO_COLOR",
    "CLICOLOR_FORCE",
    "COLUMNS",
    "LINES",
    "ENV",
    "TERM_PROGRAM",
    "ESCDELAY",
];

/// Held while a program is started or a terminal is opened.
pub(crate) static STARTING: Mutex<()> = Mutex::new(());

/// One test's own folder: the games' `GRID_ARCADE_HOME`, and where they are started.
#[derive(Debug)]
pub struct Home(TempDir);

impl Default for Home {
    fn default() -> Self {
        Self::new()
    }
}

impl Home {
    /// An empty folder, removed at the end of the test.
    pub fn new() -> Self {
        Self(TempDir::with_prefix("grid-arcade-").expect("a temporary folder"))
    }

    /// The folder itself.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes the file `name`, and the folders that lead to it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().expect("a folder")).expect("the folder can be made");
        fs::write(&path, contents).expect("the file can be written");
        path
    }

    /// The text of the file `name`.
    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// A game and its arguments, split at spaces, as in `"snake sim --bot best"`.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let game = program(words.next().expect("the name of a game"));
        words.fold(Command::new(game, self.path()), Command::arg)
    }

    /// A program that was built apart, such as a release.
    pub fn built_program(&self, path: &Path) -> Command {
        Command::new(path, self.path())
    }

    /// Runs [`Self::command`] to its end with no terminal.
    pub fn run(&self, line: &str) -> Outcome {
        self.command(line).run()
    }

    /// Starts [`Self::command`] in a terminal of 80 x 24, and waits for its first frame.
    #[track_caller]
    pub fn start(&self, line: &str) -> Session {
        self.command(line).start()
    }

    /// `sh` with the games on its `PATH`, for pipes, traps and job control.
    #[cfg(unix)]
    pub fn shell(&self) -> Command {
        let games = program("maze").parent().expect("a folder").to_owned();
        let usual = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths([games].into_iter().chain(std::env::split_paths(&usual)));
        Command::new(Path::new("/bin/sh"), self.path()).env("PATH", path.expect("a usable PATH"))
    }
}

/// A program that is about to be run.
#[derive(Debug, Clone)]
#[must_use]
pub struct Command {
    words: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    folder: PathBuf,
    input: Vec<u8>,
    size: (u16, u16),
    replies: &'static str,
}

impl Command {
    fn new(program: &Path, home: &Path) -> Self {
        let words = vec![program.into()];
        Self {
            words,
            variables: Vec::new(),
            folder: home.into(),
            input: Vec::new(),
            size: (80, 24),
            replies: "\x1b[?62;22c",
        }
        .env("GRID_ARCADE_HOME", home)
        .env("GRID_ARCADE_SILENT", "1")
        .env("TERM", "xterm-256color")
        .env("COLORTERM", "truecolor")
        .env("LC_ALL", "C.UTF-8")
        .env("USER", "player")
    }

    /// One more argument, which may hold spaces.
    pub fn arg(mut self, word: impl AsRef<OsStr>) -> Self {
        self.words.push(word.as_ref().into());
        self
    }

    /// Sets an environment variable.
    pub fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name, value.as_ref().into()));
        self
    }

    /// What [`Self::run`] gives it on standard input.
    pub fn stdin(mut self, input: impl AsRef<[u8]>) -> Self {
        self.input = input.as_ref().into();
        self
    }

    /// The size of its terminal.
    pub const fn size(mut self, columns: u16, rows: u16) -> Self {
        self.size = (columns, rows);
        self
    }

    /// What its terminal answers when asked what it can show. By default that is no pictures.
    pub const fn replies(mut self, replies: &'static str) -> Self {
        self.replies = replies;
        self
    }

    /// Starts it with a pipe on each of its three streams, for a test that works them itself.
    pub fn piped(&self) -> process::Child {
        let mut command = process::Command::new(&self.words[0]);
        for name in UNSET {
            command.env_remove(name);
        }
        command.args(&self.words[1..]).envs(self.variables.iter().cloned()).current_dir(&self.folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let _alone = STARTING.lock();
        command.spawn().expect("the program starts")
    }

    /// Runs it to its end with no terminal.
    pub fn run(self) -> Outcome {
        let mut child = self.piped();
        let mut stdin = child.stdin.take().expect("a pipe");
        // A program may end without reading its input.
        thread::spawn(move || stdin.write_all(&self.input));
        Outcome::of(child)
    }

    /// Starts it in a terminal, and waits for its first frame.
    #[track_caller]
    pub fn start(self) -> Session {
        let mut session = self.spawn();
        session.wait_until("the first frame", |screen| screen.is_alternate() && !screen.is_blank());
        session
    }

    /// Starts it in a terminal, and waits for nothing.
    pub fn spawn(self) -> Session {
        let mut command = CommandBuilder::from_argv(self.words);
        UNSET.iter().for_each(|name| command.env_remove(name));
        self.variables.iter().for_each(|(name, value)| command.env(name, value));
        command.cwd(self.folder);
        Session::new(command, self.size, self.replies)
    }
}
