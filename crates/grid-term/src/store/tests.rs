use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use grid_core::bots::Bot;
use grid_core::bots::snake::Best;
use grid_core::games::maze::Escape;
use grid_core::games::pacman::Pacman;
use grid_core::games::snake::Snake;
use grid_core::games::{Course, Input};
use grid_core::{Dir, Maze, Rng, Settings};
use grid_play::SavedGame;
use tempfile::TempDir;

use super::*;

fn open(home: &TempDir) -> Store {
    let places = Places { data: home.path().into(), config: home.path().into() };
    Store::at(Some(places)).of_game("game", Ranking::Points, grid_core::Schema::NONE)
}

fn resume_newest<G: Game>(store: &mut Store) -> Option<(Save, Recorder<G>)> {
    let id = store.saved_games().first()?.id;
    store.resume(id)
}

fn save_of<G: Game>(recorder: &Recorder<G>) -> Save {
    let (title, progress) = ("It's \"mine\" \\ 迷路".to_owned(), "some way".to_owned());
    let game = SavedGame {
        title,
        progress,
        slot: Some("lane".into()),
        versus: true,
        keeps_seed: true,
        ..SavedGame::default()
    };
    Save { id: GameId::fresh(), game, replay: recorder.replay() }
}

/// A game of Pac-Man in turns that has eaten `dots`, for a point each.
fn eaten(dots: usize) -> Save {
    let maze = Maze::from_picture(&format!("#P{}#", ".".repeat(30))).unwrap();
    let rules = Settings::new().with("pacman.mode", "turns").unwrap();
    let mut recorder = Recorder::<Pacman>::start(&Setup::new(maze, 0).with_rules(rules)).unwrap();
    (0..dots).for_each(|_| _ = recorder.tick(Dir::Right));
    save_of(&recorder)
}

fn finish(store: &mut Store, game: Save) -> Option<usize> {
    store.finish(game, 0, "ada")
}

fn results(store: &mut Store) -> Vec<u64> {
    store.tables().iter().flat_map(|table| &table.scores).map(|score| score.result).collect()
}

fn assert_resumes_exactly<G: Game>() {
    for seed in 0..8 {
        let (home, mut rng) = (TempDir::new().unwrap(), Rng::new(seed));
        let setup = Setup::new(Course::Generated(seed), seed);
        let (mut unbroken, mut recorder) = (G::start(&setup).unwrap(), Recorder::<G>::start(&setup).unwrap());
        for _ in 0..3 {
            for _ in 0..rng.below(200) {
                let key = Dir::ALL.get(rng.below(6) as usize).copied();
                assert_eq!(unbroken.tick(key), recorder.tick(key));
            }
            let save = save_of(&recorder);
            open(&home).save(save.clone());
            let (found, resumed) = open(&home).resume(save.id).unwrap();
            assert_eq!(found, save);
            recorder = resumed;
            assert_eq!(recorder.game().checksum(), unbroken.checksum(), "{} seed {seed}", G::NAME);
        }
    }
}

#[test]
fn saving_resuming_and_playing_on_changes_no_game() {
    assert_resumes_exactly::<Pacman>();
    assert_resumes_exactly::<Snake>();
    assert_resumes_exactly::<Escape>();
}

#[test]
fn a_table_keeps_the_ten_best_with_their_replays_and_an_equal_goes_below() {
    let home = TempDir::new().unwrap();
    let mut store = open(&home);
    let ranks =
        [5, 9, 5, 1, 2, 3, 4, 6, 7, 8, 1, 10, 0].map(|dots| finish(&mut store, eaten(dots)).unwrap_or(0));
    assert_eq!(ranks, [1, 1, 3, 4, 4, 4, 4, 2, 2, 2, 0, 1, 0]);
    assert_eq!(results(&mut store), [10, 9, 8, 7, 6, 5, 5, 4, 3, 2]);
    assert_eq!(fs::read_dir(home.path().join("game/replays")).unwrap().count(), 10);
    for score in &store.tables()[0].scores {
        assert_eq!(store.open_replay(Some(score.game), |replay| Ok(replay.score())), Some(score.result));
    }
}

#[test]
fn a_game_that_ends_twice_has_one_place_for_its_best() {
    let (home, id) = (TempDir::new().unwrap(), GameId::fresh());
    for dots in [2, 4, 3] {
        finish(&mut open(&home), Save { id, ..eaten(dots) });
    }
    let mut store = open(&home);
    assert_eq!(results(&mut store), [4]);
    assert_eq!(store.open_replay(Some(id), |replay| Ok(replay.score())), Some(4));
}

#[test]
fn fewer_steps_rank_first_and_then_less_time() {
    let mut table = Table::empty("", eaten(0).replay.setup(), Ranking::Steps);
    for (result, played_ms) in [(9, 1), (7, 50), (7, 20), (8, 5)] {
        let (name, date) = Default::default();
        table.enter(Score { game: GameId::fresh(), name, date, result, level: 1, played_ms }, Ranking::Steps);
    }
    assert_eq!(table.scores.iter().map(|score| score.played_ms).collect::<Vec<_>>(), [20, 50, 5, 1]);
}

#[test]
fn generated_courses_share_a_table_only_where_points_count() {
    let generated = |seed| Setup::new(Course::Generated(seed), seed);
    assert_eq!(Ranking::Points.key(&generated(1)), Ranking::Points.key(&generated(2)));
    assert_ne!(Ranking::Points.key(&generated(1)), Ranking::Points.key(&generated(1).with_level(2)));
    assert_ne!(Ranking::Steps.key(&generated(1)), Ranking::Steps.key(&generated(2)));
}

#[test]
fn two_players_and_an_unfinished_maze_earn_nothing() {
    let mut duel = Recorder::<Snake>::start(&Setup::new(Course::Generated(0), 0).with_players(2)).unwrap();
    let (mut bot, mut rival) = (Best::new(0), Best::new(1));
    while duel.game().score() == 0 {
        assert!(!duel.game().is_over());
        let input = Input::from(bot.steer(duel.game())).with(1, rival.steer(duel.game()));
        duel.tick(input);
    }
    assert_eq!(Score::of(&save_of(&duel), 0, Ranking::Points, "ada"), None);
    assert_eq!(Score::of(&eaten(3), 3, Ranking::Steps, "ada"), None);
}

#[test]
fn a_save_stays_until_its_score_is_safe() {
    let home = TempDir::new().unwrap();
    open(&home).save(eaten(3));
    fs::write(home.path().join("game/scores"), "in the way").unwrap();
    let mut store = open(&home);
    let (save, _) = resume_newest::<Pacman>(&mut store).unwrap();
    finish(&mut store, save);
    drop(store);
    open(&home).save(eaten(1));
    assert_eq!(files::newest_first(&home.path().join("game/saves"), "toml").len(), 2);
}

#[test]
fn a_save_cut_off_anywhere_is_set_aside_whole() {
    let (home, save) = (TempDir::new().unwrap(), eaten(3));
    let (text, path) = (save.to_toml().unwrap(), home.path().join(format!("game/saves/{}.toml", save.id)));
    for end in (0..text.len() - 1).step_by(11) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, &text.as_bytes()[..end]).unwrap();
        let mut store = open(&home);
        assert!(resume_newest::<Pacman>(&mut store).is_none() && store.saved_games().is_empty(), "{end}");
        assert!(store.take_notices().concat().contains("set aside"), "{end}");
        assert_eq!(fs::read(path.with_extension("damaged")).unwrap(), &text.as_bytes()[..end]);
        fs::remove_file(path.with_extension("damaged")).unwrap();
    }
}

#[test]
fn a_save_by_newer_rules_is_neither_continued_nor_replaced() {
    let (home, save) = (TempDir::new().unwrap(), eaten(3));
    let text = save.to_toml().unwrap().replace("rules_version = 2", "rules_version = 99");
    let path = home.path().join(format!("game/saves/{}.toml", save.id));
    files::write(&path, &text).unwrap();
    let mut store = open(&home);
    assert!(resume_newest::<Pacman>(&mut store).is_none() && store.saved_games().is_empty());
    assert!(store.take_notices().concat().contains("newer release"));
    open(&home).save(eaten(1));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn files_are_written_as_the_manual_shows_them() {
    let table = "format = 1\ncourse = \"Lane\"\nrules = \"\"\n\n[[score]]\ngame = \"00000000000000ff\"\n\
                 name = \"Ada\"\ndate = \"2026-03-14\"\nresult = 2\nlevel = 1\nplayed_ms = 999\n";
    assert_eq!(files::to_toml(&Table::parse(0, table.as_bytes(), Ranking::Points).unwrap()).unwrap(), table);
    for options in ["", "\"Two words\" = \"on\"\n"] {
        let menu = format!("format = 1\nmaze = \"garden\"\n\n[options]\n{options}");
        assert_eq!(files::to_toml(&files::parse::<Choices>(menu.as_bytes()).unwrap()).unwrap(), menu);
    }
    let mut save = eaten(1);
    save.game.title = "Lane".into();
    let save = save.to_toml().unwrap();
    let head = "format = 1\ntitle = \"Lane\"\nprogress = \"some way\"\nversus = true\nkeeps_seed = true\n\
                slot = \"lane\"\nreplay = \"\"\"\nformat = 3\n";
    assert!(save.starts_with(head), "{save}");
}

#[test]
fn a_save_keeps_its_match_and_whether_it_is_a_daily_challenge() {
    let tally = grid_play::Tally { wins: [2, 1], points: [31, 20], best: [14, 9] };
    let mut save = eaten(1);
    (save.game.strength, save.game.tally, save.game.daily) =
        (Some(grid_core::bots::Strength::Easy), Some(tally), Some(true));
    assert_eq!(
        Save::parse(save.id, save.to_toml().unwrap().as_bytes(), grid_core::Schema::NONE).unwrap(),
        save
    );
}

#[test]
fn text_from_a_table_is_harmless() {
    let text = "format = 1\ncourse = \"\\u001b[2J\"\nrules = ''\n[[score]]\ngame = '00000000000000ff'\n\
                name = \"a\\nb\"\ndate = ''\nresult = 1\nlevel = 1\nplayed_ms = 0\n";
    let table = Table::parse(0, text.as_bytes(), Ranking::Points).unwrap();
    assert_eq!((table.course.as_str(), table.scores[0].name.as_str()), ("?[2J", "a?b"));
    let with_path = text.replace("00000000000000ff", "../../config");
    assert!(Table::parse(0, with_path.as_bytes(), Ranking::Points).is_err());
}

#[test]
fn without_a_home_the_visit_keeps_its_game_and_best_and_says_once_what_is_lost() {
    let mut store = Store::at(None).of_game("game", Ranking::Points, grid_core::Schema::NONE);
    assert_eq!([2, 1].map(|dots| finish(&mut store, eaten(dots))), [Some(1), Some(2)]);
    [3, 4].into_iter().for_each(|dots| store.save(eaten(dots)));
    assert_eq!(store.best(eaten(0).replay.setup()).unwrap().result, 2);
    assert_eq!(resume_newest::<Pacman>(&mut store).unwrap().1.game().score(), 4);
    assert_eq!(
        store.take_notices(),
        ["score", "game"].map(|what| format!("cannot save the {what}: {NO_HOME}"))
    );
}

#[test]
fn only_old_drafts_are_swept_away() {
    let home = TempDir::new().unwrap();
    let paths =
        [".a.toml.1.tmp", ".b.toml.2.tmp", "notes.tmp"].map(|name| home.path().join("game").join(name));
    for (path, hours) in paths.iter().zip([1, 0, 1]) {
        files::write(path, "").unwrap();
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(hours * 3600)).unwrap();
    }
    open(&home).remember(Choices::default());
    assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
}
