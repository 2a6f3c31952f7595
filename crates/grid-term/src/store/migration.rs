//! Rewrites, once for a home, the mazes and settings that release 2 read by guesses which are no longer made.
//!
//! Each file keeps its name and gives the maze that it gave, so scores, wins and saves still match. This is the only
//! place that knows those guesses.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use grid_core::format::{self, Document, Format, Legend, Pack};
use grid_core::path::Reach;
use grid_core::{Grid, Maze, Pos, Settings, Tile};

use super::lock::Lock;
use super::{Places, files, write_atomically};
use crate::message::{say, shown_path};

const MARKER: &str = "migrated.toml";
const ORIGINALS: &str = "originals";
const IGNORED_ENDINGS: &str = "~ # .bak .orig .swp .svg .scen .jpg .gif .pdf .zip .md .db .ini";

/// Runs `program` in a home that is up to date. A home that `program` begins is marked as needing nothing.
pub(crate) fn with_migrated_home<T>(program: impl FnOnce() -> T) -> T {
    let Some(places) = Places::find().filter(|places| !places.data.join(MARKER).exists()) else {
        return program();
    };
    if places.mazes().is_dir() || places.config_file().is_file() {
        let mut home = Home { places: &places, has_changed: false };
        match home.migrate() {
            Err(error) => say(&format!("note: files of an earlier release cannot be updated: {error}")),
            Ok(()) if home.has_changed => say(&format!(
                "note: files of an earlier release were updated. The originals are in {}",
                shown_path(&places.data.join(ORIGINALS))
            )),
            Ok(()) => {}
        }
        return program();
    }
    let done = program();
    if places.config_file().is_file()
        || places.data.read_dir().is_ok_and(|mut inside| inside.next().is_some())
    {
        mark_migrated(&places);
    }
    done
}

/// A home that cannot be marked is only looked through again.
fn mark_migrated(places: &Places) {
    let _ = files::write(&places.data.join(MARKER), "format = 1\nrelease = 3\n");
}

type OldMaze = fn(&[u8], &Document) -> Option<Maze>;

struct Home<'a> {
    places: &'a Places,
    has_changed: bool,
}

impl Home<'_> {
    /// Each step changes nothing when it is repeated, so a run that is cut short is finished by the next.
    fn migrate(&mut self) -> io::Result<()> {
        // In a home that cannot be written there is no lock, and no harm unless a file must change.
        let _lock = Lock::wait_for(&self.places.data.join(".migration.lock"), || true);
        if self.places.data.join(MARKER).exists() {
            return Ok(());
        }
        let config = self.places.config_file();
        if let Some(text) = read(&config).and_then(|bytes| recoded(&bytes)) {
            self.replace(&config, Some(text.as_bytes()))?;
        }
        // A linked folder lies outside the home, and is not ours to change.
        for entry in entries(&self.places.mazes()).into_iter().filter(|it| !(it.is_symlink() && it.is_dir()))
        {
            let levels = if entry.is_dir() { self.levels_of(&entry)? } else { vec![entry.clone()] };
            let mut imports = BTreeMap::new();
            for file in levels.into_iter().filter(|file| entry.is_dir() || !is_export(file)) {
                let Some(mut bytes) = read(&file) else { continue };
                if let Some(mended) = as_release_2_read_it(&bytes) {
                    self.replace(&file, Some(&mended))?;
                    bytes = mended;
                }
                imports.insert(file, bytes);
            }
            self.write_game_versions(&entry, &imports)?;
        }
        mark_migrated(self.places);
        Ok(())
    }

    /// Copies `file` among the originals, and then gives it new `contents`, or removes it.
    fn replace(&mut self, file: &Path, contents: Option<&[u8]>) -> io::Result<()> {
        let inside = file.strip_prefix(&self.places.data).unwrap_or(Path::new("config.toml"));
        let first = self.places.data.join(ORIGINALS).join(inside);
        let replace = || {
            if let Some(bytes) = read(file) {
                // An unfinished run may have kept another version.
                let numbered = (2..).map(|number| PathBuf::from(format!("{}.{number}", first.display())));
                let is_usable = |path: &PathBuf| read(path).is_none_or(|kept| kept == bytes);
                let original =
                    [first.clone()].into_iter().chain(numbered).find(is_usable).expect("numbers go on");
                original.parent().map_or(Ok(()), fs::create_dir_all)?;
                write_atomically(&original, &bytes)?;
            }
            // What a link leads to is not ours to change.
            if contents.is_none() || file.is_symlink() || file.metadata()?.permissions().readonly() {
                fs::remove_file(file)?;
            }
            contents.map_or(Ok(()), |contents| write_atomically(file, contents))
        };
        replace().map_err(|error| io::Error::other(format!("{}: {error}", shown_path(file))))?;
        self.has_changed = true;
        Ok(())
    }

    /// The files of a pack, once those are moved aside that release 2 passed over: a PNG or JSON file that it could
    /// not read, or that was named after another file.
    fn levels_of(&mut self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let (exports, mut levels): (Vec<_>, Vec<_>) =
            entries(folder).into_iter().partition(|file| is_export(file));
        let stems: BTreeSet<_> =
            levels.iter().filter_map(|file| Some(file.file_stem()?.to_owned())).collect();
        for file in exports {
            let Some(bytes) = read(&file) else { continue };
            let is_readable = Pack::read(&as_release_2_read_it(&bytes).unwrap_or(bytes)).is_ok();
            match is_readable && file.file_stem().is_some_and(|stem| !stems.contains(stem)) {
                true => levels.push(file),
                false => self.replace(&file, None)?,
            }
        }
        Ok(levels)
    }

    /// Release 2 let Maze's exit take a dot's place, and opened no tunnel for Pac-Man. One file cannot keep the old
    /// maze of every game, so a game whose maze would change gets its own version.
    fn write_game_versions(&self, entry: &Path, files: &BTreeMap<PathBuf, Vec<u8>>) -> io::Result<()> {
        for (game, old_maze) in [("maze", with_exit_on_a_dot as OldMaze), ("pacman", with_no_tunnel)] {
            let changed = |bytes: &[u8]| {
                let import = format::read(bytes).ok().filter(|document| document.format() != Format::Toml)?;
                let has_dots = import.maze().has(|tile| matches!(tile, Tile::Dot | Tile::Pellet));
                has_dots.then(|| old_maze(bytes, &import))?.map(|maze| format::to_toml(&maze))
            };
            let texts: Vec<Option<String>> = files.values().map(|bytes| changed(bytes)).collect();
            if texts.iter().all(Option::is_none) {
                continue;
            }
            let own = self.places.own_mazes(game).join(entry.file_name().unwrap_or_default());
            for ((file, bytes), text) in files.iter().zip(texts) {
                let path =
                    if entry.is_dir() { own.join(file.file_name().unwrap_or_default()) } else { own.clone() };
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                write_atomically(&path, text.as_ref().map_or(bytes, String::as_bytes))?;
            }
            let (entry, own) = (shown_path(entry), shown_path(&own));
            say(&format!(
                "note: {game} plays {entry} as before, from {own}. Delete that to have it read anew"
            ));
        }
        Ok(())
    }
}

fn with_markers(document: &Document, needs_exit: bool) -> Maze {
    document.with_missing_markers(needs_exit).0.maze().clone()
}

/// Pac-Man's old maze, if today's has a tunnel.
fn with_no_tunnel(_: &[u8], document: &Document) -> Option<Maze> {
    (document.with_tunnels().maze() != document.maze()).then(|| with_markers(document, false))
}

/// Maze's old maze, if today's has another start or exit: a dot was as good as floor.
fn with_exit_on_a_dot(bytes: &[u8], document: &Document) -> Option<Maze> {
    let maze = document.maze();
    if maze.goals().next().is_some() {
        return None;
    }
    let dot = if document.format() == Format::Pacman4Console { "2" } else { "." };
    let bare = with_markers(&format::read_with(bytes, &Legend::new().with(dot, Tile::Floor)).ok()?, true);
    let is_plain = |cell: &Pos| matches!(maze.tile(*cell), Tile::Floor | Tile::Dot);
    let (mut start, mut exit) = (bare.start()?, bare.find(Tile::Exit).next()?);
    let is_on_edge =
        start.x == 0 || start.y == 0 || start.x == maze.width() - 1 || start.y == maze.height() - 1;
    let is_in_gap = is_on_edge && document.format() == Format::Bare;
    // A start that was in no gap went on bare floor by choice.
    if maze.start().is_none() && !is_in_gap {
        let far_from =
            |cell: Pos| Vec::from_iter(Reach::new(maze.map(), [cell]).reached().skip(1).filter(is_plain));
        if is_plain(&exit) {
            start = with_markers(document, false).start()?;
            exit = *far_from(start).last()?;
        } else {
            start = far_from(exit).into_iter().rev().min_by_key(|&cell| maze.tile(cell) != Tile::Floor)?;
        }
    }
    let mut tiles = maze.tiles().clone();
    (tiles[start], tiles[exit]) = (Tile::Player, Tile::Exit);
    Maze::new(tiles, maze.settings().clone()).ok().filter(|old| *old != with_markers(document, true))
}

/// A file in the same format that is read today as `bytes` were, if they are not.
fn as_release_2_read_it(bytes: &[u8]) -> Option<Vec<u8>> {
    if bytes.starts_with(b"\x89PNG") {
        return Some(format::to_png(&with_thick_walls(bytes)?, None));
    }
    let recoded = recoded(bytes);
    let text = format::decode(recoded.as_ref().map_or(bytes, String::as_bytes)).ok()?;
    with_titles_skipped(&text).or(recoded).map(String::into_bytes)
}

/// The text of a file in Windows-1252, in UTF-16 with no mark or an odd byte, or with several marks.
fn recoded(bytes: &[u8]) -> Option<String> {
    let head = &bytes[..bytes.len().min(16 << 10)];
    let looks_like_utf16 = |low: usize| {
        let ascii = || head.chunks_exact(2).filter(|pair| pair[1 - low] == 0 && pair[low] != 0);
        let line_ends = head.iter().filter(|&&byte| byte == b'\n').count();
        ascii().count() * 4 > head.len() || ascii().filter(|pair| pair[low] == b'\n').count() * 2 > line_ends
    };
    let unmarked = || [(UTF_16LE, 0), (UTF_16BE, 1)].into_iter().find(|&(_, low)| looks_like_utf16(low));
    let (encoding, inside) = match Encoding::for_bom(bytes).or_else(|| Some((unmarked()?.0, 0))) {
        Some((utf16, mark)) if utf16 != UTF_8 => (utf16, &bytes[mark..bytes.len() / 2 * 2]),
        _ => {
            let marks = bytes.chunks(3).take_while(|&mark| mark == b"\xef\xbb\xbf").count();
            (if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }, &bytes[3 * marks..])
        }
    };
    let text = encoding.decode_without_bom_handling(inside).0.into_owned();
    let is_different =
        format::decode(text.as_bytes()).is_ok_and(|old| format::decode(bytes).ok() != Some(old));
    is_different.then_some(text)
}

/// An import in which `1` is said to be the wall, and whatever had words above or below the block is a mere title.
fn with_titles_skipped(text: &str) -> Option<String> {
    let has_map = text.lines().any(|line| line.split_once('=').is_some_and(|(key, _)| key.trim() == "map"));
    let has_table =
        || ["[[0", "[[1"].iter().any(|start| text.replace(char::is_whitespace, "").contains(start));
    if has_map && !has_table() {
        return None;
    }
    let is_wordy = |line: &str| {
        line.contains('=')
            || line.split(|c: char| !c.is_alphabetic()).any(|word| {
                BTreeSet::from_iter(word.chars()).len() > 2
                    && !["true", "false"].contains(&&*word.to_lowercase())
            })
    };
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let longest = text.lines().filter(|line| !is_wordy(line)).map(str::len).max()?;
    let is_row = |line: &String| !is_wordy(line) && line.len() * 2 > longest;
    let block = lines.iter().position(is_row)?..=lines.iter().rposition(is_row)?;
    let is_noted_row = |line: &str| {
        let cells =
            line.split(|c: char| c.is_alphabetic() && !"xyXY".contains(c) || "#/=".contains(c)).next();
        is_wordy(line) && cells.is_some_and(|cells| cells.matches(['0', '1']).count() > 2)
    };
    let has_noted_rows = lines[block.clone()].iter().any(|line| is_noted_row(line));
    // Each round but the last mends one line.
    for _ in 0..100 {
        let plain = lines.join("\n") + "\n";
        let told = format!("{plain}# 1 = wall\n");
        let readings = [&told, &plain].map(|text| format::read(text.as_bytes()));
        let faults = readings.iter().filter_map(|reading| reading.as_ref().err()?.iter().next()?.place());
        let mut faulty = faults.map(|(line, _)| line - 1);
        let table = readings[0].as_ref().ok().filter(|told| told.format() == Format::Table);
        let at = match (table, &readings[1]) {
            (Some(_), _) if !has_noted_rows && lines.iter().any(|line| is_noted_row(line)) => {
                lines.iter().position(|line| is_noted_row(line))?
            }
            (Some(table), today) if today.as_ref().ok().map(Document::maze) != Some(table.maze()) => {
                return Some(told);
            }
            (_, Ok(today)) => {
                let is_same = format::read(text.as_bytes()).is_ok_and(|first| first.maze() == today.maze());
                return (!is_same).then_some(plain);
            }
            _ => {
                faulty.find(|at| !block.contains(at) && lines.get(*at).is_some_and(|line| is_wordy(line)))?
            }
        };
        let key = lines[at].split([':', '=']).next().unwrap_or_default().trim();
        let is_setting = key.chars().all(|c| c.is_alphabetic() || "._".contains(c)) && !key.is_empty();
        lines[at] = if is_setting { format!("its {}", lines[at]) } else { String::new() };
    }
    None
}

/// A picture whose walls are much thicker than its corridors, with each wall several cells thick.
fn with_thick_walls(bytes: &[u8]) -> Option<Maze> {
    let today = format::read(bytes).ok()?.maze().clone();
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let mut reader = decoder.read_info().ok()?;
    // Our own pictures say how wide a cell is.
    if reader.info().uncompressed_latin1_text.iter().any(|chunk| chunk.keyword == "Maze cell") {
        return None;
    }
    let mut samples = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut samples).ok()?;
    let is_dark = |pixel: &[u8]| {
        pixel[..pixel.len() - 1].iter().all(|&part| part < 150) && pixel[pixel.len() - 1] > 127
    };
    let rows = samples
        .chunks(frame.line_size)
        .map(|row| Vec::from_iter(row.chunks(frame.color_type.samples()).map(is_dark)));
    let rows: Vec<Vec<bool>> = rows.filter(|row| row.contains(&true)).collect();
    let mut light = BTreeMap::<usize, usize>::new();
    let runs = rows.iter().flat_map(|row| row.split(|&is_dark| is_dark).skip(1).map(<[_]>::len));
    runs.filter(|&length| length > 0).for_each(|length| *light.entry(length).or_default() += 1);
    let left = rows.iter().filter_map(|row| row.iter().position(|&is_dark| is_dark)).min()?;
    let right = rows.iter().filter_map(|row| row.iter().rposition(|&is_dark| is_dark)).max()?;
    // The margin on the right is no corridor.
    light
        .entry(frame.width as usize - 1 - right)
        .and_modify(|count| *count = count.saturating_sub(rows.len()));
    let (&corridor, _) = light.iter().max_by_key(|&(_, count)| count)?;
    // How many corridors a wall is thick. Two thirds of one count as a whole.
    let thickness = |pixels: usize, blocks: i32| {
        let (rooms, walls) = (blocks as usize / 2, blocks as usize / 2 + 1);
        Some((3 * pixels.checked_sub(rooms * corridor)? + walls * corridor) / (3 * walls * corridor))
    };
    let wall = thickness(rows.len(), today.height()).filter(|&wall| wall > 1)?;
    thickness(right + 1 - left, today.width()).filter(|&across| across == wall)?;
    let spread =
        |blocks| Vec::from_iter((0..blocks).flat_map(|at| vec![at; if at % 2 == 0 { wall } else { 1 }]));
    let (xs, ys) = (spread(today.width()), spread(today.height()));
    let tile = |cell: Pos| today.tile(Pos::new(xs[cell.x as usize], ys[cell.y as usize]));
    if xs.len().max(ys.len()) > Maze::MAX_SIDE as usize {
        return None;
    }
    Maze::new(Grid::from_fn(xs.len() as i32, ys.len() as i32, tile), Settings::new()).ok()
}

fn read(file: &Path) -> Option<Vec<u8>> {
    files::read(file, format::MAX_FILE_BYTES + 1).ok()?.filter(|bytes| bytes.len() <= format::MAX_FILE_BYTES)
}

/// What release 2 looked at in `folder`, by name.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let inside = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_offered = |entry: &PathBuf| {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        !name.starts_with('.') && !IGNORED_ENDINGS.split(' ').any(|ending| name.ends_with(ending))
    };
    BTreeSet::from_iter(inside.filter(is_offered)).into_iter().collect()
}

fn is_export(file: &Path) -> bool {
    file.extension().is_some_and(|it| it.eq_ignore_ascii_case("png") || it.eq_ignore_ascii_case("json"))
}
