use crate::message::shown_path;
use crate::store::{NO_HOME, Places, Store};
use crate::{Failure, Spec};

pub(super) fn run(spec: Spec) -> Result<(), Failure> {
    let store = Store::at(Places::find()).of_game(spec.name, spec.ranking, spec.schema);
    let paths = store.paths().ok_or_else(|| Failure::Input(NO_HOME.to_owned()))?;
    super::print(|out| {
        Ok(paths.iter().try_for_each(|(name, path)| writeln!(out, "{name:8} {}", shown_path(path)))?)
    })
}
