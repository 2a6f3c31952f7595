//! The built-in mazes of Grid Arcade, as the text of their TOML files. `grid-core` parses them.

/// One built-in maze file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuiltIn {
    /// What `--maze` takes: the file's name without `.toml`.
    pub name: &'static str,
    /// The file.
    pub text: &'static str,
}

macro_rules! folder {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$($crate::BuiltIn {
            name: $name,
            text: include_str!(concat!("../", $folder, "/", $name, ".toml")),
        }),*]
    };
}

pub mod maze;
pub mod pacman;
pub mod snake;
