use std::collections::{BTreeSet, VecDeque};

use grid_core::bots::{Bot, maze::Best};
use grid_core::games::{Outcome, maze::Solution};
use grid_core::generate::{self, Algorithm, MazeOptions};
use grid_core::{KeyColor, Settings, Tile};

use super::*;

type Cell = (i32, i32);

/// The rules again, from the manual, on the characters of the picture.
struct Plain {
    rows: Vec<String>,
    wraps: bool,
}

impl Plain {
    fn at(&self, (x, y): Cell) -> char {
        let row = self.rows.get(y as usize);
        row.and_then(|row| row.chars().nth(x as usize)).unwrap_or('#')
    }

    fn all(&self, symbol: char) -> Vec<Cell> {
        let cells =
            (0..self.rows.len()).flat_map(|y| (0..self.rows[0].len()).map(move |x| (x as i32, y as i32)));
        cells.filter(|&cell| self.at(cell) == symbol).collect()
    }

    fn next(&self, from: Cell, (arrow, dx, dy): (char, i32, i32), taken: &BTreeSet<Cell>) -> Option<Cell> {
        let mut to = (from.0 + dx, from.1 + dy);
        if self.wraps {
            to = (to.0.rem_euclid(self.rows[0].len() as i32), to.1.rem_euclid(self.rows.len() as i32));
        }
        let is_against = |cell| "A<v>".contains(self.at(cell)) && self.at(cell) != arrow;
        match self.at(to) {
            _ if is_against(from) || is_against(to) => None,
            '#' => None,
            lock @ ('R' | 'N' | 'B' | 'Y') => {
                taken.iter().any(|&key| self.at(key) == lock.to_ascii_lowercase()).then_some(to)
            }
            portal @ '1'..='4' => self.all(portal).into_iter().find(|&twin| twin != to),
            _ => Some(to),
        }
    }

    /// Breadth first over the player's cell and all that has been taken.
    fn fewest_steps(&self) -> Option<usize> {
        let (start, gems) = ((self.all('P')[0], BTreeSet::new()), self.all('*'));
        let (mut seen, mut queue) = (BTreeSet::from([start.clone()]), VecDeque::from([(start, 0)]));
        while let Some(((from, taken), steps)) = queue.pop_front() {
            if self.at(from) == 'E' && gems.iter().all(|gem| taken.contains(gem)) {
                return Some(steps);
            }
            for way in [('A', 0, -1), ('<', -1, 0), ('v', 0, 1), ('>', 1, 0)] {
                let Some(mut to) = self.next(from, way, &taken) else { continue };
                while self.at(to) == ':' && to != from {
                    let Some(further) = self.next(to, way, &taken) else { break };
                    to = further;
                }
                let mut taken = taken.clone();
                taken.extend("rnby*".contains(self.at(to)).then_some(to));
                if seen.insert((to, taken.clone())) {
                    queue.push_back(((to, taken), steps + 1));
                }
            }
        }
        None
    }
}

#[test]
fn the_solver_agrees_with_a_plain_search_and_its_moves_win() {
    let mut wins = 0;
    for seed in 0..1000 {
        let mut rng = Rng::new(seed);
        let fill =
            ["            ###::::A<v>RNBY", "::::::::::::::::::::## RNBY>A", "                  ######RRNBY"];
        let once = ["PErnby*", "PErb****", "PErrn", "PEy**", "PE"];
        let rows = random_rows(&mut rng, fill[seed as usize % 3], once[seed as usize % 5]);
        let plain = Plain { rows, wraps: seed % 4 == 0 };
        let picture = plain.rows.join("\n");
        let maze = maze(&picture).with_settings(&Settings::new().with("wrap", plain.wraps).unwrap());
        let found = Solution::find(&maze);
        assert_eq!(
            found.as_ref().ok().map(|found| found.moves().len()),
            plain.fewest_steps(),
            "{seed}:\n{picture}"
        );
        assert_eq!(Escape::check(&maze).has_errors(), found.is_err(), "{seed}:\n{picture}");
        let Ok(solution) = found else { continue };
        let game = played(&maze, solution.moves().iter().copied());
        assert_eq!((game.outcome(), game.steps()), (Outcome::Won, game.par().unwrap()), "{seed}:\n{picture}");
        assert_eq!(solution.cells().last(), Some(&game.player()));

        // After any slip the bot still wins, unless the game says that nobody can.
        let (mut game, mut bot) = (played(&maze, (0..6).map(|_| *rng.pick(&Dir::ALL).unwrap())), Best::new());
        let is_stuck = game.is_stuck();
        while let Some(dir) = bot.steer(&game) {
            game.tick(dir);
        }
        assert_eq!(game.outcome() == Outcome::Won, !is_stuck, "{seed}:\n{picture}");
        wins += 1;
    }
    assert!((100..900).contains(&wins), "{wins} is too few of one kind to show much");
}

#[test]
fn a_hundred_gems_in_a_row_are_within_the_limit() {
    let solution = Solution::find(&maze(&format!("E{}P{}", "*".repeat(30), "*".repeat(70)))).unwrap();
    assert_eq!((solution.moves().len(), solution.is_shortest()), (70 + 70 + 31, true));
}

fn field_of_gems() -> Maze {
    let mut rng = Rng::new(1);
    let mut row = |_| (0..30).map(|_| if rng.chance(12) { '*' } else { ' ' }).collect::<String>() + "\n";
    maze(&((0..20).map(&mut row).collect::<String>() + "PE"))
}

#[test]
fn past_the_limit_the_check_says_so() {
    let problems = Escape::check(&field_of_gems());
    assert!(
        !problems.has_errors() && problems.to_string().contains("limit of 20 million steps"),
        "{problems}"
    );
}

#[test]
fn past_the_limit_there_is_no_par_and_the_bot_still_wins() {
    // The gems behind the arrow are the nearest, and must be the last.
    let room = format!("{}###\n", "*".repeat(79)).repeat(51);
    let maze = maze(&format!("{room}{}P>*E", " ".repeat(78)));
    let (mut game, mut bot) = (Escape::new(&maze, 0).unwrap(), Best::new());
    while let Some(dir) = bot.steer(&game) {
        game.tick(dir);
    }
    assert_eq!((game.outcome(), game.par(), game.stars()), (Outcome::Won, None, None));
    assert_eq!(game.score(), Escape::PAR_SCORE);
}

#[test]
fn a_generated_maze_needs_every_one_of_its_keys() {
    for seed in 0..200 {
        let (keys, algorithm) = (1 + seed as usize % 4, Algorithm::ALL[seed as usize % 5]);
        let options =
            MazeOptions::default().with_algorithm(algorithm).with_keys(keys).with_braid(seed as u32 % 3 * 50);
        let maze = generate::maze(9 + seed as i32 % 17, 9 + seed as i32 % 7, seed, &options).unwrap();
        assert_eq!(Escape::check(&maze).to_string(), "");
        for color in &KeyColor::ALL[..keys] {
            let mut tiles = maze.tiles().clone();
            tiles[maze.find(color.key()).next().unwrap()] = Tile::Floor;
            assert!(Solution::find(&Maze::new(tiles, Settings::new()).unwrap()).is_err(), "{seed}");
        }
    }
    let with_keys = |width, keys| generate::maze(width, 3, 0, &MazeOptions::default().with_keys(keys));
    assert!(with_keys(13, 4).is_ok() && with_keys(11, 4).is_err() && with_keys(99, 5).is_err());
}

#[test]
fn a_plain_maze_is_solved_with_the_same_moves_as_when_it_has_ice_out_of_reach() {
    let mut wins = 0;
    for seed in 0..500 {
        let rows = random_rows(&mut Rng::new(seed), "                  #####A<v>", "PEE");
        let moves = |beyond_a_wall: &str| {
            let picture = format!("{}\n{}\n{beyond_a_wall}", rows.join("\n"), "#".repeat(rows[0].len()));
            Solution::find(&maze(&picture)).ok().map(|solution| solution.moves().to_vec())
        };
        let plain = moves(&"#".repeat(rows[0].len()));
        assert_eq!(plain, moves(&":".repeat(rows[0].len())), "{seed}: {rows:#?}");
        wins += usize::from(plain.is_some());
    }
    assert!((100..500).contains(&wins), "{wins} is too few of one kind to show much");
}
