//! Other people's files: `--legend`, guesses, and PNG.

use grid_arcade_tests::{Home, json};

const CODES: &str = "7,7,7,7,7\n7,200,0,201,7\n7,7,7,7,7\n";
const LEGEND: &str = "--legend 7=wall,200=player,201=exit";
const GAPS: &str = "1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n";

#[test]
fn every_command_that_reads_a_maze_takes_a_legend() {
    let home = Home::new();
    home.write("codes.txt", CODES);
    for command in ["maze check", "maze show", "maze solve", "maze sim --moves RR", "snake check", "maze add"]
    {
        let said = home.run(&format!("{command} codes.txt")).exits(1).says("--legend '7=?,200=?,201=?'");
        assert_eq!(said.stderr.matches("unknown symbol").count(), 1, "{said}");
        home.run(&format!("{command} codes.txt {LEGEND}")).succeeds();
    }
    home.run("maze solve codes").succeeds().prints("2 moves");
    home.run(&format!("maze convert codes.txt mine.toml {LEGEND}")).succeeds();
    assert_eq!(home.run("maze solve mine.toml").succeeds().prints("2 moves").stderr, "");
    home.run("maze check codes.txt --legend 7=wal").exits(2).says("did you mean `wall`?");
    home.run("maze sim --moves R --legend -=wall").exits(2).says("needs a maze file");
}

#[test]
fn guesses_are_said_by_every_command_alike() {
    let home = Home::new();
    home.write("gaps.txt", GAPS);
    home.write("open.txt", "OOOOO\nOS EO\nOOOOO\n");
    for command in [
        "check FILE",
        "solve FILE",
        "sim FILE --moves D",
        "convert FILE out.toml --force",
        "show FILE --toml",
        "add FILE",
    ] {
        let run = |file| home.run(&format!("maze {}", command.replace("FILE", file))).succeeds();
        run("gaps.txt").says("no start: using (1, 0), a gap").says("no exit: using (3, 2), a gap");
        run("open.txt").says("`O` was read as wall").says("--legend 'O=floor'");
    }
    assert_eq!(
        home.run("maze check gaps.txt --json").succeeds().json()["notes"].as_array().unwrap().len(),
        2
    );
    assert_eq!(home.run("maze solve gaps.txt --from 1,1 --to 3,1").succeeds().stderr, "");
}

#[test]
fn a_maze_goes_to_png_and_back() {
    let home = Home::new();
    home.write("gaps.txt", GAPS);
    home.run("maze convert gaps.txt gaps.png --solution").succeeds();
    let found = home.run("maze solve gaps.png --json").succeeds().says("green cell is the start").json();
    assert_eq!(found["moves"], json!("DRRD"));
    home.run("maze convert gaps.png gaps.png").exits(1).says("among the inputs");
    home.run("maze add gaps.png").succeeds().prints("gaps.toml");
}

#[test]
fn pictures_and_json_in_a_folder_are_levels_or_errors() {
    let home = Home::new();
    home.write("pack/1.txt", GAPS);
    home.write("pack/3.json", "[[1,0,1],[1,0,1],[1,0,1]]");
    for picture in ["pack/1.png", "pack/2.png"] {
        home.run(&format!("maze convert level1 {picture}")).succeeds();
    }
    assert_eq!(home.run("maze check pack --json").succeeds().json()["levels"], 4);
    assert_eq!(home.run("maze solve pack --level 3 --json").succeeds().json()["length"], 43);
    home.write("pack/about.json", r#"{"title": "Mine"}"#);
    home.run("maze check pack").exits(1).says("about.json:1:1").says("1 of 5");
}

#[test]
fn facing_gaps_are_a_tunnel_in_pacman_and_the_ends_in_maze() {
    let home = Home::new();
    home.write("letters.txt", "9 5\n#########\n#o.....c#\nt.p###..t\n#.......#\n#########\n");
    let played = home.run("pacman sim letters.txt --legend t=floor,c=ghost --moves L150 --json");
    assert_eq!(played.succeeds().says("a tunnel").json()["player"], json!([7, 2]));
    home.run("pacman convert letters.txt - --legend t=floor,c=ghost").succeeds().prints("wrap = true");
    home.write("hall.txt", "#####\n     \n#####\n".replace('#', "1").replace(' ', "0"));
    assert_eq!(home.run("maze solve hall.txt --json").succeeds().json()["moves"], json!("RRRR"));
}
