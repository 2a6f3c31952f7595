//! The manual is true: its guide can be followed, its tables are the programs', and its links lead somewhere.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use grid_arcade_tests::{Command, GAMES, Home, assert_table};
use grid_core::Tile;
use grid_core::settings::Setting;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[test]
fn the_guide_can_be_followed_from_an_empty_home() {
    let (home, guide) = (Home::new(), fs::read_to_string(root().join("docs/guide.md")).unwrap());
    let help = home.run("maze --help").stdout;
    let needs_no_terminal = |line: &str| match line.split(' ').nth(1).unwrap_or("edit") {
        "edit" => false,
        "replay" => line.contains(" --"),
        word => !word.starts_with('-') && help.contains(&format!("\n  {word} ")),
    };
    let command = |line: &str| match Vec::from_iter(line.split('\''))[..] {
        [before, quoted, after] => {
            after.split_whitespace().fold(home.command(before.trim()).arg(quoted), Command::arg)
        }
        _ => home.command(line),
    };
    let (parts, mut count): (Vec<&str>, _) = (guide.split("```").collect(), 0);
    for pair in parts.chunks_exact(2) {
        let (language, block) = pair[1].split_once('\n').unwrap();
        if language != "sh" {
            let is_file = |name: &&str| [".toml", ".csv", ".py"].iter().any(|ending| name.ends_with(ending));
            home.write(pair[0].split('`').rfind(is_file).unwrap(), block);
            continue;
        }
        for line in block.lines().filter(|line| GAMES.iter().any(|game| line.starts_with(game))) {
            // The quick tests need only Rust.
            if line.contains("python3") && std::process::Command::new("python3").arg("-V").output().is_err() {
                continue;
            }
            let line = line.split(" #").next().unwrap().trim();
            match (line.split_once(" > "), needs_no_terminal(line)) {
                (Some((line, file)), _) => _ = home.write(file, home.run(line).succeeds().stdout),
                (None, true) => _ = command(line).run().succeeds(),
                (None, false) => _ = command(line).start().send("\x03").ends_with(130),
            }
            count += 1;
        }
    }
    assert!(count > 30, "{count}");
}

#[test]
fn the_table_of_flags_is_that_of_the_programs() {
    let mut flags: Vec<(String, String, Vec<&str>)> = Vec::new();
    for game in GAMES {
        let help = Home::new().run(&format!("{game} -h")).stdout;
        let rows = help
            .lines()
            .map(str::trim)
            .filter(|line| line.starts_with("--"))
            .filter_map(|line| line.split_once("  "));
        for (flag, words) in rows.map(|(flag, words)| (flag.to_owned(), words.trim().to_owned())) {
            match flags.iter_mut().find(|known| (&known.0, &known.1) == (&flag, &words)) {
                Some(known) => known.2.push(game),
                None => flags.push((flag, words, vec![game])),
            }
        }
    }
    flags.sort_by_key(|flag| flag.2.len() < GAMES.len());
    assert!(flags.len() > 20);
    let row = |(flag, words, games): (String, String, Vec<&str>)| {
        [format!("`{flag}`"), if games.len() == GAMES.len() { "all".into() } else { games.join(", ") }, words]
    };
    let headings = ["Flag", "Games", "Does"].map(String::from);
    assert_table("flags.md", "flags", [headings].into_iter().chain(flags.into_iter().map(row)));
}

#[test]
fn the_table_of_a_maze_s_keys_is_the_library_s() {
    let row = |setting: &&Setting| {
        let default = setting.kind().default_value().map(|value| value.to_string().replace(',', ", "));
        let takes = setting.kind().to_string().replace("a whole number from ", "");
        [format!("`{}`", setting.key()), takes, default.unwrap_or_default(), setting.about().to_owned()]
    };
    let headings = ["Key", "Takes", "Default", "Means"].map(String::from);
    assert_table("maze-files.md", "keys", [headings].into_iter().chain(Setting::ALL.iter().map(row)));
}

#[test]
fn the_table_of_tiles_is_the_library_s() {
    let source = fs::read_to_string(root().join("crates/grid-core/src/tile/mod.rs")).unwrap();
    let row = |tiles: &[Tile]| {
        let listed = |word: fn(&Tile) -> String| {
            Vec::from_iter(tiles.iter().map(|it| format!("`{}`", word(it)))).join(" ")
        };
        let comment = format!("/// `{}`: ", tiles[0].symbol());
        let about = source.lines().find_map(|line| line.trim().strip_prefix(&comment)).unwrap_or_default();
        [
            if tiles == [Tile::Floor] { "space".into() } else { listed(|it| it.symbol().into()) },
            listed(|it| it.name().into()),
            about.to_owned(),
        ]
    };
    let families = Tile::ALL.chunk_by(|one, next| one.family() == next.family());
    let headings = ["Character", "Name", "Is"].map(String::from);
    assert_table("maze-files.md", "tiles", [headings].into_iter().chain(families.map(row)));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let listed = |folder| fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let files = ["", "bench", "docs", "docs/reference", "docs/contributing"].into_iter().flat_map(listed);
    let pages: Vec<PathBuf> = files.filter(|file| file.extension() == Some("md".as_ref())).collect();
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        words.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "").replace(' ', "-")
    };
    let mut broken = Vec::new();
    for page in &pages {
        let text = fs::read_to_string(page).unwrap();
        for link in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|it| !it.starts_with("http"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            let has_heading = || {
                fs::read_to_string(&file)
                    .unwrap()
                    .lines()
                    .any(|it| it.starts_with('#') && anchor(it) == heading)
            };
            if !file.exists() || !(heading.is_empty() || has_heading()) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(pages.len() > 20 && broken.is_empty(), "{broken:#?}");
}
