use crate::{HALL, furnished_home};

#[test]
fn escape_codes_in_an_argument_are_not_repeated() {
    let home = furnished_home();
    for line in ["maze hall.toml", "maze --seed", "maze convert a b", "maze sim --bot"] {
        home.command(line).arg("a\u{9b}2J\u{202e}b\x07").run().exits(2).says("a?2J?b");
        home.command(line).arg("a\x1b[2Jb").run().exits(2).says("a?[2Jb");
    }
}

#[test]
fn a_wide_name_leaves_the_list_straight() {
    let home = furnished_home();
    home.write("mazes/迷路迷路迷路迷路.toml", HALL);
    home.write("mazes/hall.toml", HALL);
    home.run("maze list")
        .succeeds()
        .prints("迷路迷路迷路迷路   7 x 7")
        .prints(&format!("{:16}   7 x 7", "hall"));
}

#[test]
fn an_import_is_not_converted_onto_itself() {
    let (home, table) = (furnished_home(), "1,1,1,1\n1,x,y,1\n1,1,1,1\n");
    home.write("a.toml", table);
    home.run("maze convert a.toml ./a.toml").exits(1).says("among the inputs");
    assert_eq!(home.read("a.toml"), table);
    home.run("maze convert hall.toml hall.toml --force").exits(1).says("among the inputs");
}
