use std::fs;

use grid_arcade_mazes::{maze, pacman, snake};
use grid_core::format::{Legend, Pack};
use grid_core::{Maze, Rng, Schema, Terrain, Tile};
use grid_play::GameSpec;
use tempfile::TempDir;

use super::game::SOLID;
use crate::editor::file::{OpenMaze, SaveError};
use crate::editor::model::Model;
use crate::editor::model::tests::edit_at_random;
use crate::editor::recovery;
use crate::store::Places;

const HANDMADE: &str = "# Mine\nname = 'Hall'   # short\nmap = '''\n  HHHHH\n  HP.\n  HHHHH\n'''\n\n[legend]\nH = \"wall\"\n\n[snake]\nlength = 2";

/// Our own mazes and a handmade one, each as several editors would write it.
fn files() -> impl Iterator<Item = Vec<u8>> {
    let built_in =
        [pacman::ARCADE, pacman::TURNS, snake::CLASSIC, maze::LEVELS].into_iter().map(|files| files[0].text);
    built_in.chain([HANDMADE]).flat_map(|text| {
        let marked = format!("\u{feff}{text}");
        let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        [text.into(), text.replace('\n', "\r\n").into(), marked.into(), wide]
    })
}

fn changed(mut file: OpenMaze) -> OpenMaze {
    file.maze = Maze::new(
        Maze::from_picture("####\n#P.#\n####").unwrap().tiles().clone(),
        file.maze.settings().clone(),
    )
    .unwrap();
    file
}

#[test]
fn opening_and_saving_changes_no_byte_even_after_edits_that_were_undone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("maze.toml");
    for (seed, bytes) in (0..).zip(files()) {
        fs::write(&path, &bytes).unwrap();
        let (mut model, mut rng) =
            (Model::new(OpenMaze::read(&SOLID, &path, None, &Legend::new()).unwrap()), Rng::new(seed));
        model.file().save(&path, false).unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes, "file {seed}");

        (0..8).for_each(|_| edit_at_random(&mut model, &mut rng));
        while model.undo() {}
        model.file().save(&path, false).unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes, "file {seed}");
    }
}

#[test]
fn whatever_is_drawn_opens_again_as_it_was_with_the_comments() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("maze.toml");
    for seed in 0..12 {
        fs::write(&path, HANDMADE).unwrap();
        let (mut model, mut rng) =
            (Model::new(OpenMaze::read(&SOLID, &path, None, &Legend::new()).unwrap()), Rng::new(seed));
        for _ in 0..5 {
            (0..3).for_each(|_| edit_at_random(&mut model, &mut rng));
            *model.origin_mut() = model.file().save(&path, false).unwrap();
            assert!(!model.file().is_changed());
            assert_eq!(
                OpenMaze::read(&SOLID, &path, None, &Legend::new()).unwrap().maze,
                *model.maze(),
                "seed {seed}"
            );
        }
        let text = fs::read_to_string(&path).unwrap();
        assert!(["# Mine", "# short", "H = \"wall\""].iter().all(|kept| text.contains(kept)), "{text}");
    }
}

#[test]
fn a_file_that_changed_is_replaced_only_on_request_and_keeps_its_new_comments() {
    let folder = TempDir::new().unwrap();
    let (path, theirs) = (folder.path().join("maze.toml"), format!("# Theirs\n{HANDMADE}"));
    fs::write(&path, HANDMADE).unwrap();
    let file = changed(OpenMaze::read(&SOLID, &path, None, &Legend::new()).unwrap());
    fs::write(&path, &theirs).unwrap();
    assert_eq!(file.save(&path, false).unwrap_err(), SaveError::Changed);
    assert_eq!(OpenMaze::new(file.maze.clone()).save(&path, false).unwrap_err(), SaveError::Taken);
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);

    file.save(&path, true).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with("# Theirs") && text.contains("HP.H"), "{text}");
}

#[test]
fn an_import_or_another_file_is_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("theirs.toml");
    fs::write(&path, "1,1,1,1\n1,x,y,1\n1,1,1,1\n").unwrap();
    let file = changed(OpenMaze::read(&SOLID, &path, None, &Legend::new()).unwrap());
    assert_eq!(file.origin.path, None);
    for text in ["1,1,1,1\n1,x,y,1\n1,1,1,1\n", "#P.#", "[package]\nname = \"other\"\n"] {
        fs::write(&path, text).unwrap();
        assert!(matches!(file.save(&path, true), Err(SaveError::Failed(_))), "{text}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn each_lost_maze_has_a_recovery_file_that_remembers_its_own() {
    let folder = TempDir::new().unwrap();
    let places = Places { data: folder.path().into(), config: folder.path().into() };
    let path = folder.path().join("maze.toml");
    fs::write(&path, HANDMADE).unwrap();
    let file = changed(OpenMaze::read(&SOLID, &path, None, &Legend::new()).unwrap());
    for _ in 0..2 {
        recovery::keep(&file, Some(&places), "snake");
    }
    let pending_files = recovery::pending_files(&places, "snake");
    assert_eq!((pending_files.len(), recovery::pending_files(&places, "maze").len()), (2, 0));

    let recovered = recovery::read(&pending_files[0], grid_core::Schema::NONE).unwrap();
    assert!(recovered.is_changed());
    assert_eq!((&recovered.maze, recovered.origin.path.as_ref()), (&file.maze, Some(&path)));
    recovery::keep(&recovered, Some(&places), "snake");
    assert_eq!(recovery::pending_files(&places, "snake").len(), 2, "lost again, it replaces its old file");

    recovered.save(&path, false).unwrap();
    assert!(fs::read_to_string(&path).unwrap().starts_with("# Mine"));
    assert_eq!(
        recovery::read(&pending_files[1], grid_core::Schema::NONE).unwrap().save(&path, false).unwrap_err(),
        SaveError::Changed
    );
}

#[test]
fn a_recovery_file_that_cannot_be_read_says_why() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("snake-1.json");
    for (text, cause) in [(r#"{"format": 2}"#, "newer version"), ("[]", "no recovery file"), ("{", "EOF")] {
        fs::write(&path, text).unwrap();
        assert!(recovery::read(&path, grid_core::Schema::NONE).unwrap_err().contains(cause), "{text}");
    }
}

/// The text of a pack whose levels are these words: a picture, and perhaps a name after a colon.
fn pack_of(levels: &str) -> String {
    let level = |word: &str| match word.split_once(':') {
        Some((map, name)) => format!("[[level]]\nname = '{name}'\nmap = '{map}'\n"),
        None => format!("[[level]]\nmap = '{word}'\n"),
    };
    levels.split(' ').map(level).collect()
}

fn mazes_of(text: &str) -> Vec<Maze> {
    let pack = Pack::read(text.as_bytes()).unwrap();
    pack.levels().iter().map(|level| level.document().unwrap().maze().clone()).collect()
}

fn redrawn(mut file: OpenMaze, picture: &str) -> OpenMaze {
    file.maze = Maze::from_picture(picture).unwrap().with_settings(file.maze.settings());
    file
}

#[test]
fn overwriting_a_changed_pack_replaces_the_edited_level_or_adds_it() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pack.toml");
    // The second level is opened, and drawn as `P##E`.
    for (opened, found, expected) in [
        ("PE P.E PoE", "EP PE P.E PoE", "EP PE P##E PoE"),
        ("PE P.E PoE", "P.E PoE", "P##E PoE"),
        ("PE P.E PoE", "PoE PE P.E", "PoE PE P##E"),
        ("PE P.E PoE", "PE PoE", "PE PoE P##E"),
        ("PE P.E PoE", "PE EP PoE", "PE EP PoE P##E"),
        ("PE P.E", "PE", "PE P##E"),
        ("PE:1 P.E:2", "PE:1 EP:2 P.E:3", "PE:1 EP:2 P##E:3"),
        ("PE:1 P.E:2 PoE:3", "PE:1 PoE:2", "PE:1 PoE:2 P##E:2"),
        ("PE:a P.E:b", "PE:a P..E:b", "PE:a P##E:b"),
        ("PE:a PE:b", "PE:c PE:a PE:b", "PE:c PE:a P##E:b"),
        ("PE:a PE:b", "PE:a", "PE:a P##E:b"),
        ("PE PE", "EP PE PE", "EP PE P##E"),
        ("PE PE", "PE EP", "PE EP P##E"),
    ] {
        fs::write(&path, pack_of(opened)).unwrap();
        let file = redrawn(OpenMaze::read(&SOLID, &path, Some(1), &Legend::new()).unwrap(), "P##E");
        fs::write(&path, pack_of(found)).unwrap();
        let is_added = expected.split(' ').count() > found.split(' ').count();
        let error = if is_added { SaveError::LevelGone } else { SaveError::Changed };
        assert_eq!(file.save(&path, false).unwrap_err(), error, "{found}");
        let place = expected.split(' ').position(|level| level.starts_with("P##E"));
        if !is_added {
            assert_eq!(file.reloaded(&SOLID, &path).unwrap().origin.level, place, "{found}");
        }
        assert_eq!(file.save(&path, true).unwrap().level, place, "{found}");
        assert_eq!(mazes_of(&fs::read_to_string(&path).unwrap()), mazes_of(&pack_of(expected)), "{found}");
    }
}

#[test]
fn a_level_follows_the_settings_that_its_pack_has_gained_meanwhile() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pack.toml");
    fs::write(&path, format!("maze.par = 3\n{}", pack_of("PE"))).unwrap();
    let file = redrawn(OpenMaze::read(&SOLID, &path, Some(0), &Legend::new()).unwrap(), "P.E");
    let top = "maze.par = 4\nmaze.fog = true\n";
    fs::write(&path, top.to_owned() + &pack_of("EP PE")).unwrap();
    file.save(&path, true).unwrap();
    assert_eq!(
        mazes_of(&fs::read_to_string(&path).unwrap()),
        mazes_of(&(top.to_owned() + &pack_of("EP P.E")))
    );
}

#[test]
fn overwriting_in_a_folder_that_was_numbered_anew_destroys_no_other_level() {
    // The file 2 is opened as `P.E`, and drawn as `P##E`.
    for (found, expected) in
        [("PE EP P.E", "PE EP P##E"), ("P.E", "P##E"), ("PE EP PoE", "PE EP PoE P##E"), ("PE", "PE P##E")]
    {
        let folder = TempDir::new().unwrap();
        let path = |number: usize| folder.path().join(format!("{number}.toml"));
        let write = |number, map| fs::write(path(number), format!("map = '{map}'")).unwrap();
        write(2, "P.E");
        let mut file = redrawn(OpenMaze::read(&SOLID, &path(2), None, &Legend::new()).unwrap(), "P##E");
        (file.origin.is_in_folder, file.origin.is_unique) = (true, true);
        fs::remove_file(path(2)).unwrap();
        (1..).zip(found.split(' ')).for_each(|(number, map)| write(number, map));
        file.save(&path(2), true).unwrap();
        let files =
            (1..=folder.path().read_dir().unwrap().count()).map(|number| fs::read_to_string(path(number)));
        let mazes: Vec<Maze> = files.flat_map(|text| mazes_of(&text.unwrap())).collect();
        assert_eq!(mazes, mazes_of(&pack_of(expected)), "{found}");
    }
}

#[test]
fn a_level_with_a_game_s_own_tiles_can_be_saved_again_and_again() {
    const CRATE: Tile = Tile::own('x', Terrain::Wall);
    static SPEC: GameSpec =
        GameSpec { schema: Schema::new(&[("crate", CRATE)], &[]), ..super::game::spec::<true>() };
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pack.toml");
    fs::write(&path, "[[level]]\nmap = 'Px.'\n").unwrap();
    let mut file = OpenMaze::read(&SPEC, &path, Some(0), &Legend::new()).unwrap();
    for row in ["Pxx", "P.x"] {
        file.maze = Maze::from_picture_with(row, SPEC.schema).unwrap();
        file.origin = file.save(&path, false).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(row) && text.matches("[[level]]").count() == 1, "{text}");
    }
}
