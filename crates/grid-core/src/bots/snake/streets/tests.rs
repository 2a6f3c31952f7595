use std::collections::BTreeSet;

use super::trail::{Step, Trail};
use super::{SIDES, layout};
use crate::generate::empty_board;
use crate::{Maze, Pos, Rng};

const OBSTACLES: &str = "\
......##..
......##..
..##......
..##......
......##..
......##..
..........
..........";

#[test]
fn any_walk_that_obeys_the_rule_is_a_tour() {
    let mut rng = Rng::new(0);
    let mut boards = vec![Maze::from_picture(OBSTACLES).unwrap()];
    boards.extend(
        (2..=9).flat_map(|width| (2..=9).map(move |height| empty_board(width, height, true).unwrap())),
    );
    for board in boards {
        let map = board.map();
        let open = map.positions().filter(|&pos| map.is_open(pos)).count();
        let mut layouts = 0;
        for streets in layout::all(map, Pos::new(1, 1)) {
            layouts += 1;
            for _ in 0..10 {
                let start = rng.below(streets.junctions.len() as u32) as usize;
                let mut trail = Trail::of(&streets, &[start]);
                let mut cells = vec![streets.junctions[start].pos];
                loop {
                    let allowed =
                        Vec::from_iter(SIDES.into_iter().filter(|&side| trail.judge(side) != Step::Barred));
                    let Some(&side) = rng.pick(&allowed) else { break };
                    trail.push(streets.junctions[trail.head()].next[side]);
                    cells.push(streets.junctions[trail.head()].pos);
                }

                // A tour has as many black cells as white, so of an odd number one is left out.
                assert_eq!((cells.len(), BTreeSet::from_iter(&cells).len()), (open / 2 * 2, open / 2 * 2));
                assert!(cells.iter().all(|&cell| map.is_open(cell)));
                cells.push(cells[0]);
                assert!(cells.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1));
            }
        }
        assert!(layouts >= 2, "no streets in either direction on {} x {}", map.width(), map.height());
    }
}
