//! What is said before a level and after it.

use grid_core::Game;
use grid_core::games::Course;

use crate::draw::with_commas;
use crate::{LevelProgress, Playable, Progress, Ranking, Round};

/// Its words are its author's, control codes and all. An empty line starts a paragraph.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LevelText {
    pub title: String,
    pub words: String,
}

impl LevelText {
    fn new<'a>(title: String, parts: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.trim().is_empty()).collect();
        (!parts.is_empty()).then(|| Self { title, words: parts.join("\n\n") })
    }
}

impl<P: Playable> Round<P> {
    /// The description of the level that begins. The first level adds its pack's.
    pub fn text_before(&self) -> Option<LevelText> {
        let (launch, game) = (self.launch(), self.game());
        let level = launch.level_reached(game);
        let of_pack = launch.playlist.description.as_deref().filter(|_| level == 1);
        LevelText::new(self.title_of(level), of_pack.into_iter().chain(game.maze().description()))
    }

    /// The closing words of the level that is `in_game` by the game's own count, which has just been won. The last
    /// level adds the totals, and its pack's.
    pub fn text_after(&self, in_game: u32, progress: &Progress) -> Option<LevelText> {
        let (launch, playlist) = (self.launch(), &self.launch().playlist);
        let own = match launch.setup.course() {
            Course::Mazes(mazes) => mazes[(in_game as usize - 1) % mazes.len()].ending(),
            _ => None,
        };
        if !self.is_last_level(in_game) {
            return LevelText::new(self.title_of(launch.number_of(in_game)), own);
        }
        let totals = self.totals(&LevelProgress::of(playlist, progress));
        let words = own.into_iter().chain([totals.as_str()]).chain(playlist.ending.as_deref());
        LevelText::new(format!("{}: the end", playlist.title), words)
    }

    /// Whether the level that is `in_game` by the game's own count is the last of a pack, for the first time round.
    pub fn is_last_level(&self, in_game: u32) -> bool {
        let (playlist, number) = (&self.launch().playlist, self.launch().number_of(in_game));
        let is_alone = self.launch().setup.players() == 1 && !self.launch().has_added_clock();
        is_alone
            && playlist.has_last_level()
            && playlist.has(number)
            && playlist.playable_from(number + 1).is_none()
    }

    fn title_of(&self, level: u32) -> String {
        let launch = self.launch();
        if launch.playlist.progress_id.is_some() {
            launch.playlist.title_of(level)
        } else {
            launch.title.clone()
        }
    }

    fn totals(&self, progress: &LevelProgress) -> String {
        let count = self.launch().playlist.count();
        let wins = || progress.wins.range(..=count).map(|(_, win)| win);
        let stars: u32 = wins().filter_map(|win| win.stars).map(u32::from).sum();
        let perfect = wins().filter(|win| win.is_perfect).count();
        let result = match self.spec().ranking {
            Ranking::Steps => wins().filter_map(|win| win.best).sum(),
            Ranking::Points => self.game().score(),
        };
        let totals = [
            (true, format!("{} of {count} won", wins().count())),
            (stars > 0, format!("{stars} of {} stars", 3 * count)),
            (perfect > 0, format!("{perfect} at par")),
            (result > 0, format!("{} {}", with_commas(result), self.spec().ranking.unit())),
        ];
        Vec::from_iter(totals.into_iter().filter_map(|(is_said, words)| is_said.then_some(words))).join(", ")
    }
}
