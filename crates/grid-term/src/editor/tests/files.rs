use std::fs;

use grid_arcade_mazes::{maze, pacman, snake};
use grid_core::{Maze, Rng};
use tempfile::TempDir;

use crate::editor::file::{Refusal, Sheet};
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

fn changed(mut sheet: Sheet) -> Sheet {
    sheet.maze = Maze::new(
        Maze::from_picture("####\n#P.#\n####").unwrap().tiles().clone(),
        sheet.maze.settings().clone(),
    )
    .unwrap();
    sheet
}

#[test]
fn opening_and_saving_changes_no_byte_even_after_edits_that_were_undone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("maze.toml");
    for (seed, bytes) in (0..).zip(files()) {
        fs::write(&path, &bytes).unwrap();
        let (mut model, mut rng) = (Model::new(Sheet::read(&path).unwrap()), Rng::new(seed));
        model.sheet().save(&path, false).unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes, "file {seed}");

        (0..8).for_each(|_| edit_at_random(&mut model, &mut rng));
        while model.undo() {}
        model.sheet().save(&path, false).unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes, "file {seed}");
    }
}

#[test]
fn whatever_is_drawn_opens_again_as_it_was_with_the_comments() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("maze.toml");
    for seed in 0..12 {
        fs::write(&path, HANDMADE).unwrap();
        let (mut model, mut rng) = (Model::new(Sheet::read(&path).unwrap()), Rng::new(seed));
        for _ in 0..5 {
            (0..3).for_each(|_| edit_at_random(&mut model, &mut rng));
            *model.origin_mut() = model.sheet().save(&path, false).unwrap();
            assert!(!model.sheet().is_changed());
            assert_eq!(Sheet::read(&path).unwrap().maze, *model.maze(), "seed {seed}");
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
    let sheet = changed(Sheet::read(&path).unwrap());
    fs::write(&path, &theirs).unwrap();
    assert_eq!(sheet.save(&path, false).unwrap_err(), Refusal::Changed);
    assert_eq!(Sheet::new(sheet.maze.clone()).save(&path, false).unwrap_err(), Refusal::Taken);
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);

    sheet.save(&path, true).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with("# Theirs") && text.contains("HP.H"), "{text}");
}

#[test]
fn an_import_or_another_file_is_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("theirs.toml");
    fs::write(&path, "1,1,1,1\n1,x,y,1\n1,1,1,1\n").unwrap();
    let sheet = changed(Sheet::read(&path).unwrap());
    assert_eq!(sheet.origin.path, None);
    for text in ["1,1,1,1\n1,x,y,1\n1,1,1,1\n", "#P.#", "[package]\nname = \"other\"\n"] {
        fs::write(&path, text).unwrap();
        assert!(matches!(sheet.save(&path, true), Err(Refusal::Failed(_))), "{text}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn each_lost_maze_has_a_recovery_file_that_remembers_its_own() {
    let folder = TempDir::new().unwrap();
    let places = Places { data: folder.path().into(), config: folder.path().into() };
    let path = folder.path().join("maze.toml");
    fs::write(&path, HANDMADE).unwrap();
    let sheet = changed(Sheet::read(&path).unwrap());
    for _ in 0..2 {
        recovery::keep(&sheet, Some(&places), "snake");
    }
    let waiting = recovery::waiting(&places, "snake");
    assert_eq!((waiting.len(), recovery::waiting(&places, "maze").len()), (2, 0));

    let recovered = recovery::read(&waiting[0]).unwrap();
    assert!(recovered.is_changed());
    assert_eq!((&recovered.maze, recovered.origin.path.as_ref()), (&sheet.maze, Some(&path)));
    recovery::keep(&recovered, Some(&places), "snake");
    assert_eq!(recovery::waiting(&places, "snake").len(), 2, "lost again, it replaces its old file");

    recovered.save(&path, false).unwrap();
    assert!(fs::read_to_string(&path).unwrap().starts_with("# Mine"));
    assert_eq!(recovery::read(&waiting[1]).unwrap().save(&path, false).unwrap_err(), Refusal::Changed);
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
