//! `add`: a maze or pack as a TOML file in the user's folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};

use grid_core::format::{Legend, Pack};

use super::convert::to_toml;
use super::remove::free_place;
use crate::catalog::{CatalogError, CatalogItem, PackSource, UserFolder};
use crate::message::{command, shown_path};
use crate::store::{NO_HOME, Places, write_atomically};
use crate::{Failure, Spec};

pub(super) fn run(spec: Spec, file: &Path, legend: &Legend, is_update: bool) -> Result<(), Failure> {
    let places = Places::find().ok_or_else(|| Failure::Input(NO_HOME.to_owned()))?;
    let item = CatalogItem::File(file.to_owned());
    let source = PackSource::read(spec, file, legend).map_err(refuse)?;
    super::say_notes(&source.notes);
    let playlist = source.playlist(spec, item.id(), &item.stem()).map_err(refuse)?;
    if let Some(problems) = playlist.faults().next() {
        super::say(&source.failure(problems).into_message());
        // As a path, it is taken for neither a flag nor a built-in name.
        let path = if file == Path::new("-") { file.to_owned() } else { Path::new(".").join(file) };
        let check = command(spec.name, &["check", &shown_path(&path)]);
        return Err(Failure::Input(format!("nothing was added: `{check}` shows every level's problems")));
    }
    let stem = if item.id().is_some() {
        item.stem()
    } else {
        grid_play::file_stem(source.pack.name().unwrap_or(""), 6)
    };
    let older = older_version(spec, &source.pack, &stem, &places);
    let text = to_toml(spec, source, legend)?;
    let older = older.filter(|older| fs::read(older).is_ok_and(|there| there != text.as_bytes()));
    let name_of = |path: &Path| {
        CatalogItem::name_in_folder(spec, path, Some(&places)).unwrap_or_else(|| shown_path(path))
    };
    let failure = |error| Failure::Input(format!("cannot write to {}: {error}", shown_path(&places.mazes())));
    let (path, done, remark) = match older {
        Some(older) if is_update || wants_update(&name_of(&older), file) => {
            let kept = free_place(&older, &places)
                .and_then(|kept| fs::copy(&older, &kept).map(|_| kept))
                .map_err(failure)?;
            write_atomically(&older, text.as_bytes()).map_err(failure)?;
            (
                older,
                "is updated in",
                Some(format!("Its wins are kept, and the old version is {}", shown_path(&kept))),
            )
        }
        _ => {
            let (path, is_new) = place(spec, &text, &stem, &places).map_err(failure)?;
            let offer = older.map(|older| {
                let update = command(spec.name, &["add", "--update", &shown_path(file)]);
                let (remove, older) = (command(spec.name, &["remove", &name_of(&path)]), name_of(&older));
                format!("To update {older} instead and keep its wins, run `{remove}` and then `{update}`")
            });
            (path, if is_new { "is now in" } else { "was already in" }, offer)
        }
    };
    let levels = match playlist.count() {
        1 => String::new(),
        count => format!(", {count} levels,"),
    };
    super::print(|out| {
        writeln!(out, "{}{levels} {done} {}", playlist.title, shown_path(&path))?;
        writeln!(out, "It is in the menu, and `{}` plays it.", command(spec.name, &[&name_of(&path)]))?;
        Ok(remark.iter().try_for_each(|remark| writeln!(out, "{remark}"))?)
    })
}

/// The TOML file of the user's that has this `stem`, or else the title and the author of `pack`.
fn older_version(spec: Spec, pack: &Pack, stem: &str, places: &Places) -> Option<PathBuf> {
    let folder = UserFolder::read(Some(places), spec.name);
    let is_toml = |path: &&PathBuf| path.is_file() && path.extension().is_some_and(|ending| ending == "toml");
    let has_its_title = |path: &&PathBuf| {
        let other = PackSource::read(spec, path, &Legend::new());
        other.is_ok_and(|other| (other.pack.name(), other.pack.author()) == (pack.name(), pack.author()))
    };
    let mut files = folder.entries.iter().filter(is_toml);
    let by_stem =
        files.clone().find(|path| path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem)));
    by_stem.or_else(|| pack.name().and_then(|_| files.find(has_its_title))).cloned()
}

/// Asks, if a person is there to answer.
fn wants_update(name: &str, file: &Path) -> bool {
    if file == Path::new("-") || !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    super::say(&format!(
        "{name} is already in your maze folder. Update it and keep its wins? Otherwise you get both. [y/N]"
    ));
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).is_ok() && answer.trim_start().starts_with(['y', 'Y'])
}

fn refuse(error: CatalogError) -> Failure {
    let hint = error.game().map(|game| format!(": it looks like one for `{game} add`")).unwrap_or_default();
    match error.into() {
        Failure::Report(report) => Failure::Report(format!("{report}\nerror: nothing was added{hint}")),
        other => other,
    }
}

/// Stores `text` under the first name that reaches nothing yet, unless it is there. Returns where, and whether it is new.
fn place(spec: Spec, text: &str, stem: &str, places: &Places) -> io::Result<(PathBuf, bool)> {
    let stem = Some(stem.trim_start_matches(['.', '-'])).filter(|stem| !stem.is_empty()).unwrap_or("added");
    fs::create_dir_all(places.mazes())?;
    let folder = UserFolder::read(Some(places), spec.name);
    let mut stems = std::iter::once(stem.to_owned()).chain((2u32..).map(|number| format!("{stem}-{number}")));
    loop {
        let stem = stems.next().unwrap_or_default();
        let path = places.mazes().join(format!("{stem}.toml"));
        if path.is_file() && fs::read(&path).is_ok_and(|there| there == text.as_bytes()) {
            return Ok((path, false));
        }
        let has_own_version = places.own_mazes(spec.name).join(format!("{stem}.toml")).exists();
        if has_own_version || folder.find(&stem).is_some() || CatalogItem::built_in(spec, &stem).is_some() {
            continue;
        }
        // The name is claimed first, so that not even a file made in the same moment is overwritten.
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            claimed => drop(claimed?),
        }
        write_atomically(&path, text.as_bytes()).inspect_err(|_| drop(fs::remove_file(&path)))?;
        return Ok((path, true));
    }
}
