//! The manual is true: its guide can be followed, its flags are the programs', and its links lead somewhere.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::{env, fs};

use grid_arcade_tests::{GAMES, Home};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[test]
fn the_guide_can_be_followed_from_an_empty_home() {
    let (home, guide) = (Home::new(), fs::read_to_string(root().join("docs/guide.md")).unwrap());
    let help = home.run("maze --help").stdout;
    let prints =
        |word: &str| word != "edit" && !word.starts_with('-') && help.contains(&format!("\n  {word} "));
    let (parts, mut count): (Vec<&str>, _) = (guide.split("```").collect(), 0);
    for pair in parts.chunks_exact(2) {
        let (language, block) = pair[1].split_once('\n').unwrap();
        if language == "toml" {
            home.write(pair[0].split('`').rfind(|name| name.ends_with(".toml")).unwrap(), block);
            continue;
        }
        for line in block.lines().filter(|line| GAMES.iter().any(|game| line.starts_with(game))) {
            let line = line.split(" #").next().unwrap().trim();
            if let Some((line, file)) = line.split_once(" < ") {
                home.command(line).stdin(home.read(file)).run().succeeds();
                continue;
            }
            match (line.split_once(" > "), line.split(' ').nth(1).is_some_and(prints)) {
                (Some((line, file)), _) => _ = home.write(file, home.run(line).succeeds().stdout),
                (None, true) => _ = home.run(line).succeeds(),
                (None, false) => _ = home.start(line).send("\x03").ends_with(130),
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
        for (flag, words) in rows.map(|(flag, words)| (flag.to_owned(), words.trim().replace('|', "\\|"))) {
            match flags.iter_mut().find(|known| (&known.0, &known.1) == (&flag, &words)) {
                Some(known) => known.2.push(game),
                None => flags.push((flag, words, vec![game])),
            }
        }
    }
    flags.sort_by_key(|flag| flag.2.len() < GAMES.len());
    let row = |(flag, words, games): &(String, String, Vec<&str>)| {
        format!(
            "| `{flag}` | {} | {words} |\n",
            if games.len() == GAMES.len() { "all".into() } else { games.join(", ") }
        )
    };
    let (file, rows) = (root().join("docs/reference/flags.md"), String::from_iter(flags.iter().map(row)));
    let page = fs::read_to_string(&file).unwrap();
    let (above, below) =
        (page.split("<!-- flags -->").next().unwrap(), page.rsplit("<!-- /flags -->").next().unwrap());
    let wanted =
        format!("{above}<!-- flags -->\n| Flag | Games | |\n|---|---|---|\n{rows}<!-- /flags -->{below}");
    match env::var_os("UPDATE_DOCS") {
        Some(_) => fs::write(file, wanted).unwrap(),
        None => {
            assert!(page == wanted && flags.len() > 20, "out of date: run `UPDATE_DOCS=1 cargo test flags`")
        }
    }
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
