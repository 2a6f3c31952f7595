//! What the page asks for. `page/types.d.ts` has the same for the script.

use grid_core::Dir;
use grid_play::Action;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
pub(crate) struct Request {
    pub(crate) command: Command,
    /// Milliseconds since the page opened, and since 1970.
    pub(crate) now: f64,
    pub(crate) unix_ms: u64,
    pub(crate) random: u32,
    /// Changes to the storage since the last request: at first all of it, and then what other tabs write.
    pub(crate) stored: Vec<(String, Option<String>)>,
    pub(crate) display: Display,
    /// How many samples of sound are wanted, and how many make a second. None while it is off.
    pub(crate) sound: Option<(usize, u32)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub(crate) struct Display {
    /// The canvas, in the device's pixels.
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) ratio: f32,
    pub(crate) is_light: bool,
    /// Whether the player wants reduced motion.
    pub(crate) prefers_reduced_motion: bool,
}

/// A button or a field holds the command that it sends, and the page puts what was typed or chosen into `text`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Command {
    pub(crate) verb: Verb,
    /// The row, save or direction that it is about.
    #[serde(default)]
    pub(crate) id: String,
    #[serde(default)]
    pub(crate) text: String,
    #[serde(default)]
    pub(crate) player: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verb {
    /// Time has passed, or the display has changed.
    #[default]
    Tick,
    /// The first request. It opens the code in `text`, if there is one.
    Start,
    Open,
    Game,
    Choose,
    Play,
    Daily,
    Demo,
    Continue,
    Forget,
    Make,
    /// The text of the maker's file, with a legend in `id`.
    Edit,
    /// The bytes of a file that was dropped or chosen.
    File,
    Share,
    Download,
    SavePage,
    Steer,
    Run,
    Pause,
    /// The player has left the tab.
    Halt,
    Undo,
    Hint,
    Overlay,
    Restart,
    /// On from an ending, or from the words before a level.
    Next,
    Back,
    Help,
}

impl Verb {
    pub(crate) fn with_id(self, id: impl ToString) -> Command {
        Command { verb: self, id: id.to_string(), ..Command::default() }
    }

    pub(crate) const fn of_action(action: Action) -> Option<Self> {
        match action {
            Action::Undo => Some(Self::Undo),
            Action::Hint => Some(Self::Hint),
            Action::Overlay => Some(Self::Overlay),
            _ => None,
        }
    }
}

impl From<Verb> for Command {
    fn from(verb: Verb) -> Self {
        verb.with_id("")
    }
}

impl Command {
    pub(crate) fn action(&self) -> Option<Action> {
        let dir = || Dir::ALL.into_iter().find(|dir| self.id.starts_with(dir.letter()));
        Some(match self.verb {
            Verb::Steer => Action::Steer(dir()?),
            Verb::Run => Action::Run(dir()?),
            Verb::Pause => Action::Pause,
            Verb::Undo => Action::Undo,
            Verb::Hint => Action::Hint,
            Verb::Overlay => Action::Overlay,
            Verb::Next => Action::Confirm,
            _ => return None,
        })
    }
}
