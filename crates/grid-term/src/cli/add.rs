//! `add`: a copy of a maze or pack in the user's folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use grid_core::Game;
use grid_core::format::Legend;

use super::convert::{Dots, to_toml};
use crate::catalog::{CatalogItem, Offer, PackSource, Refusal, UserFolder, is_offered};
use crate::message::shown_path;
use crate::store::{NO_HOME, Places, write_atomically};
use crate::{Cabinet, Failure, Source};

pub(super) fn run<C: Cabinet>(file: &Path, legend: &Legend) -> Result<(), Failure> {
    let places = Places::find().ok_or_else(|| Failure::Input(NO_HOME.to_owned()))?;
    let item = CatalogItem::File(file.to_owned());
    let source = PackSource::read_with(file, legend).map_err(refuse)?;
    let offer = Offer::of_pack::<C>(&item, &source).map_err(refuse)?;
    if let Some(problems) = offer.faults::<C::Game>().next() {
        super::say(&source.refusal(problems).into_message());
        let (game, name) = (C::Game::NAME, source.name());
        return Err(Failure::Input(format!(
            "nothing was added: `{game} check {name}` shows every level's problems"
        )));
    }
    let stem = if item.id().is_some() { item.stem() } else { words_of(source.pack.name().unwrap_or("")) };
    // The user's folder is read with no legend, and its pictures and JSON files are not taken for mazes.
    let is_converted = !legend.is_empty() || !source.is_folder() && !is_offered(file);
    let (source, file) = match is_converted {
        true => {
            let name = source.name().to_owned();
            let text = Source::from_text(&name, to_toml::<C>(source, legend, Dots::MayBecomeExit)?);
            (PackSource::of_file(text, &Legend::new())?, Path::new("added.toml"))
        }
        false => {
            super::say_notes(&offer.notes);
            (source, file)
        }
    };
    let (path, is_new) = place::<C>(&source, &stem, file, &places).map_err(|error| {
        Failure::Input(format!("cannot write to {}: {error}", shown_path(&places.mazes())))
    })?;
    let name = CatalogItem::name_in_folder::<C>(&path, Some(&places)).unwrap_or_else(|| shown_path(&path));
    let name = if name.contains(' ') { format!("\"{name}\"") } else { name };
    let levels = match offer.levels.count() {
        1 => String::new(),
        count => format!(", {count} levels,"),
    };
    let (title, done) = (offer.title, if is_new { "is now in" } else { "was already in" });
    super::print(|out| {
        writeln!(out, "{title}{levels} {done} {}", shown_path(&path))?;
        Ok(writeln!(out, "It is in the menu, and `{} {name}` plays it.", C::Game::NAME)?)
    })
}

fn refuse(refusal: Refusal) -> Failure {
    let hint = refusal.game().map(|game| format!(": it looks like one for `{game} add`")).unwrap_or_default();
    match refusal.into() {
        Failure::Report(report) => Failure::Report(format!("{report}\nerror: nothing was added{hint}")),
        other => other,
    }
}

fn words_of(title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.take(6).collect::<Vec<_>>().join("-").to_lowercase()
}

/// Copies `source` under the first name that reaches nothing yet, unless it is there. Returns where, and whether it is new.
fn place<C: Cabinet>(
    source: &PackSource,
    stem: &str,
    file: &Path,
    places: &Places,
) -> io::Result<(PathBuf, bool)> {
    let stem = Some(stem.trim_start_matches(['.', '-'])).filter(|stem| !stem.is_empty()).unwrap_or("added");
    let ending = match file.extension().filter(|_| is_offered(file)) {
        _ if source.is_folder() => String::new(),
        Some(ending) => format!(".{}", ending.to_string_lossy()),
        None => ".toml".to_owned(),
    };
    fs::create_dir_all(places.mazes())?;
    let folder = UserFolder::read(Some(places));
    let mut stems = std::iter::once(stem.to_owned()).chain((2u32..).map(|number| format!("{stem}-{number}")));
    loop {
        let stem = stems.next().unwrap_or_default();
        let path = places.mazes().join(format!("{stem}{ending}"));
        if (path.is_file() || path.is_dir())
            && PackSource::read(&path).is_ok_and(|there| there.has_same_bytes(source))
        {
            return Ok((path, false));
        }
        if folder.find(&stem).is_some() || CatalogItem::built_in::<C>(&stem).is_some() {
            continue;
        }
        match copy(source, &path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            copied => return copied.map(|()| (path, true)),
        }
    }
}

/// The name is claimed first, so that not even a file made in the same moment is overwritten.
fn copy(source: &PackSource, path: &Path) -> io::Result<()> {
    if source.is_folder() {
        fs::create_dir(path)?;
        let written =
            source.files.iter().try_for_each(|(name, file)| fs::write(path.join(name), file.bytes()));
        return written.inspect_err(|_| drop(fs::remove_dir_all(path)));
    }
    File::create_new(path)?;
    write_atomically(path, source.whole.bytes()).inspect_err(|_| drop(fs::remove_file(path)))
}
