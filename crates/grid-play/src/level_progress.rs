//! How far a player has come in a course or a pack.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use grid_core::games::{Course, Setup};

use crate::{LevelFlow, Playlist, PlaylistKind, Progress, Win, maze_key};

/// How many locked levels are shown of a course that has no end.
const LOCKED_AHEAD: u32 = 2;

#[derive(Debug)]
pub struct LevelProgress {
    /// By the number that each level has now.
    pub wins: BTreeMap<u32, Win>,
    /// The levels after this one are locked.
    pub open_to: u32,
    /// The last level to show.
    pub last: u32,
    pub is_endless: bool,
    /// Where Play starts.
    pub start: u32,
    /// Whether that moves on as levels are won. A course that is played for its score starts afresh.
    pub start_advances: bool,
}

impl LevelProgress {
    pub fn of(playlist: &Playlist, progress: &Progress) -> Self {
        let first = playlist.first_level;
        let recorded = playlist.progress_id.as_deref().map_or(&[][..], |name| progress.of(name));
        let repeats = playlist.spec.levels == LevelFlow::Repeating && playlist.kind == PlaylistKind::Course;
        let is_endless = repeats || playlist.generator_seed.is_some();
        let wins = wins_of(playlist, progress, is_endless);

        let after = |level: u32| playlist.playable_from(level + 1).or(repeats.then_some(level + 1));
        let last_won = wins.keys().next_back().copied();
        // A level that has been changed has lost its stars, but what it opened stays open.
        let furthest = recorded.iter().map(|win| win.level).chain(last_won).max();
        let open_to = furthest.map_or(first, |level| {
            after(level.min(Setup::MAX_LEVEL - 1)).unwrap_or(playlist.count()).max(first)
        });

        let start_advances = playlist.kind != PlaylistKind::Maze && !repeats && playlist.is_fixed();
        let is_left =
            |number: &u32| !wins.contains_key(number) && playlist.playable_from(*number) == Some(*number);
        let next = (first..=open_to).take_while(|_| start_advances).find(is_left);
        let last = if is_endless { playlist.count().max(open_to + LOCKED_AHEAD) } else { playlist.count() };
        Self { start: next.unwrap_or(first), wins, open_to, last, is_endless, start_advances }
    }
}

/// A win belongs to its maze, under whichever course's name it was noted.
fn wins_of(playlist: &Playlist, progress: &Progress, is_endless: bool) -> BTreeMap<u32, Win> {
    let mut wins = BTreeMap::<u32, Win>::new();
    let keys = LazyCell::new(|| {
        Vec::from_iter(playlist.listed.iter().map(|level| level.maze().cloned().map(maze_key)))
    });
    for recorded in progress.courses().filter(|_| playlist.progress_id.is_some()) {
        for (level, win) in place_wins(playlist, &keys, recorded, is_endless) {
            wins.entry(level).and_modify(|best| best.improve(&win, playlist.spec.ranking)).or_insert(win);
        }
    }
    wins
}

/// Gives each win to the level that has its maze: the one with its number if that still does, or else another.
fn place_wins(
    playlist: &Playlist,
    keys: &[Option<String>],
    recorded: &[Win],
    is_endless: bool,
) -> BTreeMap<u32, Win> {
    let key_of = |number: u32| match playlist.generator_seed {
        Some(seed) if number > playlist.count() => Some(maze_key(Course::Generated(seed))),
        _ if number > playlist.count() && !is_endless => None,
        _ => keys[number.checked_sub(1)?.checked_rem(playlist.count())? as usize].clone(),
    };
    let (in_place, moved): (Vec<_>, Vec<_>) = recorded
        .iter()
        .partition(|win| win.level < Setup::MAX_LEVEL && key_of(win.level).as_ref() == Some(&win.maze));
    let mut wins: BTreeMap<u32, Win> = in_place.into_iter().map(|win| (win.level, win.clone())).collect();
    let free = (1..).zip(keys).filter(|(number, _)| !wins.contains_key(number));
    let mut free: BTreeSet<(&str, u32)> =
        free.filter_map(|(number, key)| Some((key.as_deref()?, number))).collect();
    for win in moved {
        let key = win.maze.as_str();
        if let Some(&found) = free.range((key, 0)..=(key, u32::MAX)).next() {
            free.remove(&found);
            wins.insert(found.1, win.clone());
        }
    }
    wins
}
