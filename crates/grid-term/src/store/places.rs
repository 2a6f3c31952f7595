use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub(crate) const NO_HOME: &str = "there is no home folder: set GRID_ARCADE_HOME";

/// The folders that hold a player's things. They need not exist yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Places {
    pub(crate) data: PathBuf,
    pub(crate) config: PathBuf,
}

impl Places {
    /// All under `GRID_ARCADE_HOME`, or the platform's own folders. `None` for a user with no home.
    pub(crate) fn find() -> Option<Self> {
        if let Some(home) = std::env::var_os("GRID_ARCADE_HOME").filter(|home| !home.is_empty()) {
            return Some(Self { data: home.clone().into(), config: home.into() });
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self {
            data: platform.data_dir().join("grid-arcade"),
            config: platform.config_dir().join("grid-arcade"),
        })
    }

    pub(crate) fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    /// Work that the editor could not save where it belongs.
    pub(crate) fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
    }

    /// Mazes that `remove` has taken away, or `add` has replaced.
    pub(crate) fn removed(&self) -> PathBuf {
        self.data.join("removed")
    }

    /// The user's own mazes, which all three games offer.
    pub(crate) fn mazes(&self) -> PathBuf {
        self.data.join("mazes")
    }

    /// Versions of those that only `game` plays.
    pub(crate) fn own_mazes(&self, game: &str) -> PathBuf {
        self.data.join(game).join("mazes")
    }

    /// What `game` plays for the file or folder called `name` among the user's mazes.
    pub(crate) fn maze(&self, game: &str, name: impl AsRef<Path>) -> PathBuf {
        let (shared, own) = (self.mazes().join(&name), self.own_mazes(game).join(&name));
        if own.exists() && shared.exists() { own } else { shared }
    }
}
