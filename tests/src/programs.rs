use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use escargot::CargoBuild;
use escargot::format::Message;

/// The names of the programs.
pub const GAMES: [&str; 3] = ["pacman", "snake", "maze"];

static BUILT: LazyLock<BTreeMap<String, PathBuf>> =
    LazyLock::new(|| env::var_os("GRID_ARCADE_PROGRAMS").map_or_else(build, prebuilt));

/// Where the program called `name` is. The first call builds them all, unless `GRID_ARCADE_PROGRAMS` names their folder.
pub fn program(name: &str) -> &'static Path {
    BUILT.get(name).unwrap_or_else(|| panic!("the workspace has no program called {name}"))
}

/// The programs of `folder`, for where cargo cannot run, as under Wine.
fn prebuilt(folder: OsString) -> BTreeMap<String, PathBuf> {
    let path = |game: &str| Path::new(&folder).join(game).with_extension(env::consts::EXE_EXTENSION);
    GAMES.into_iter().map(|game| (game.to_owned(), path(game))).collect()
}

/// The whole workspace, so that features resolve as for `cargo test` and its libraries are used again.
fn build() -> BTreeMap<String, PathBuf> {
    let build = CargoBuild::new().manifest_path(workspace().join("Cargo.toml")).arg("--workspace").bins();
    let mut built = BTreeMap::new();
    for message in build.current_release().exec().expect("cargo runs") {
        let message = message.unwrap_or_else(|error| panic!("the games do not build: {error}"));
        match message.decode() {
            Ok(Message::CompilerArtifact(artifact)) => {
                built.extend(artifact.executable.map(|path| (artifact.target.name.into(), path.into())));
            }
            Ok(Message::CompilerMessage(said)) => eprint!("{}", said.message.rendered.unwrap_or_default()),
            _ => {}
        }
    }
    built
}

pub(crate) fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this package is inside the workspace")
}

/// A path in the folder `shared` beside the checkout. A test that reads it is `#[ignore]`d.
pub fn shared(path: &str) -> PathBuf {
    workspace().join("../shared").join(path)
}
