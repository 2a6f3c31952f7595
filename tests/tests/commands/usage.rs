use grid_arcade_tests::{GAMES, Home};

const COMMANDS: [&str; 7] = ["list", "show", "check", "sim", "generate", "replay", "completions"];

#[test]
fn version_names_the_program() {
    for game in GAMES {
        let said = Home::new().run(&format!("{game} --version")).succeeds();
        assert_eq!(said.stdout, format!("{game} {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn help_lists_each_command_and_each_has_its_own() {
    let home = Home::new();
    for game in GAMES {
        let help = home.run(&format!("{game} --help")).succeeds();
        for command in COMMANDS {
            assert!(help.stdout.contains(&format!("\n  {command} ")), "{command} is missing from {help}");
            home.run(&format!("{game} {command} --help")).succeeds().prints(&format!("{game} {command}"));
        }
    }
}

#[test]
fn completions_and_the_man_page_know_the_flags() {
    let home = Home::new();
    for game in GAMES {
        for shell in ["bash", "zsh", "fish", "powershell"] {
            home.run(&format!("{game} completions {shell}")).succeeds().prints(game).prints("verify");
        }
        home.run(&format!("{game} man")).succeeds().prints(".TH").prints("seed").prints("verify");
    }
}

#[test]
fn bad_usage_exits_with_2_and_names_the_fault() {
    let faults = [
        ("pacman --colour", "--colour"),
        ("pacman --seed -1", "--seed"),
        ("pacman --bot clever", "clever"),
        ("pacman --ghosts blinky,casper", "casper"),
        ("pacman sim --maze tutorial", "--moves"),
        ("pacman sim --moves UXD", "X"),
        ("pacman sim --moves U --bot best", "--bot"),
        ("pacman sim --bot best --games 0", "--games"),
        ("pacman sim --bot best --games 2 --record a", "--record"),
        ("pacman generate --size 2x2", "2"),
        ("snake --speed 10", "--speed"),
        ("snake --size 10", "--size"),
        ("snake --level 99", "99"),
        ("snake completions dos", "dos"),
        ("maze check", "FILE"),
        ("maze generate --size 5000x5", "4096"),
        ("maze solve level1 --from 1", "--from"),
        ("maze convert level1 out.bmp", ".svg"),
    ];
    for (line, fault) in faults {
        assert_eq!(Home::new().run(line).exits(2).says(fault).stdout, "", "{line}");
    }
}

#[test]
fn playing_with_no_terminal_says_so() {
    for game in GAMES {
        assert_eq!(Home::new().run(game).exits(1).says("terminal").stdout, "");
    }
}

#[test]
fn the_package_managers_flags_are_recognised() {
    for flags in ["-Syu", "-S vim", "-Qi vim", "--noconfirm --sync vim"] {
        Home::new().run(&format!("pacman {flags}")).exits(2).says("package manager");
    }
}
