use std::fs;

use grid_arcade_mazes::{maze, pacman, snake};
use grid_core::{Maze, Rng};
use tempfile::TempDir;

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
        let (mut model, mut rng) = (Model::new(OpenMaze::read(&path, None).unwrap()), Rng::new(seed));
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
        let (mut model, mut rng) = (Model::new(OpenMaze::read(&path, None).unwrap()), Rng::new(seed));
        for _ in 0..5 {
            (0..3).for_each(|_| edit_at_random(&mut model, &mut rng));
            *model.origin_mut() = model.file().save(&path, false).unwrap();
            assert!(!model.file().is_changed());
            assert_eq!(OpenMaze::read(&path, None).unwrap().maze, *model.maze(), "seed {seed}");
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
    let file = changed(OpenMaze::read(&path, None).unwrap());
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
    let file = changed(OpenMaze::read(&path, None).unwrap());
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
    let file = changed(OpenMaze::read(&path, None).unwrap());
    for _ in 0..2 {
        recovery::keep(&file, Some(&places), "snake");
    }
    let pending_files = recovery::pending_files(&places, "snake");
    assert_eq!((pending_files.len(), recovery::pending_files(&places, "maze").len()), (2, 0));

    let recovered = recovery::read(&pending_files[0]).unwrap();
    assert!(recovered.is_changed());
    assert_eq!((&recovered.maze, recovered.origin.path.as_ref()), (&file.maze, Some(&path)));
    recovery::keep(&recovered, Some(&places), "snake");
    assert_eq!(recovery::pending_files(&places, "snake").len(), 2, "lost again, it replaces its old file");

    recovered.save(&path, false).unwrap();
    assert!(fs::read_to_string(&path).unwrap().starts_with("# Mine"));
    assert_eq!(
        recovery::read(&pending_files[1]).unwrap().save(&path, false).unwrap_err(),
        SaveError::Changed
    );
}

#[test]
fn a_recovery_file_that_cannot_be_read_says_why() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("snake-1.json");
    for (text, cause) in [(r#"{"format": 2}"#, "newer version"), ("[]", "no recovery file"), ("{", "EOF")] {
        fs::write(&path, text).unwrap();
        assert!(recovery::read(&path).unwrap_err().contains(cause), "{text}");
    }
}
