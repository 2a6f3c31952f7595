//! A position may be anywhere, and nothing that takes one overflows.
#![cfg(feature = "games")]

use grid_core::chase::{Kind, Scent, View};
use grid_core::collision::Move;
use grid_core::games::maze::{Escape, Solution};
use grid_core::games::{pacman::Pacman, snake::Snake};
use grid_core::movement::Spot;
use grid_core::path::{CostField, Distances, PreparedMap, Reach, Searcher, Trip, Walker, shortest_path};
use grid_core::sight::{self, FieldOfView};
use grid_core::{Dir, Game, Map, Maze, Pos, Rng, Settings, Terrain};

const INSIDE: Pos = Pos::new(1, 1);

fn extremes() -> impl Iterator<Item = Pos> {
    let values = [i32::MIN, -(1 << 30) - 1, 1, 1 << 30, i32::MAX];
    values.into_iter().flat_map(move |x| values.map(|y| Pos::new(x, y))).filter(|&pos| pos != INSIDE)
}

fn maps() -> [Map; 4] {
    let open = |side| Map::from_fn(side, side, |_| Terrain::Floor);
    [open(5), open(5).with_wrap(true), open(5).with_portals([(Pos::new(0, 0), Pos::new(3, 3))]), open(65)]
}

#[test]
fn inky_aims_as_far_as_a_position_goes() {
    let map = &maps()[0];
    for (player, leader) in extremes().flat_map(|player| extremes().map(move |leader| (player, leader))) {
        let view = View::new(map, INSIDE, player).with_leader(leader).with_player_heading(Dir::Right);
        let beyond = |pivot: i32, leader: i32| {
            (2 * i64::from(pivot) - i64::from(leader)).clamp(i32::MIN.into(), i32::MAX.into()) as i32
        };
        let expected = Pos::new(beyond(player.x.saturating_add(2), leader.x), beyond(player.y, leader.y));
        assert_eq!(Kind::Inky.chaser().target(&view), expected);
    }
}

#[test]
fn every_chaser_keeps_to_its_exits() {
    for (map, far) in maps().iter().flat_map(|map| extremes().map(move |far| (map, far))) {
        let scent = Scent::default();
        for (ghost, player) in [(INSIDE, far), (far, INSIDE), (far, far)] {
            for (kind, dir) in Kind::ALL.iter().flat_map(|kind| Dir::ALL.map(|dir| (kind, dir))) {
                let view = View::new(map, ghost, player).with_player_heading(dir).with_scent(&scent);
                let choice = kind.chaser().choose(&view, &mut Rng::new(0));
                assert!(choice.is_none_or(|dir| view.exits().contains(dir)));
            }
        }
    }
}

#[test]
fn no_way_leads_off_the_map() {
    for map in maps() {
        let (mut searcher, mut prepared, walker) =
            (Searcher::new(&map), PreparedMap::new(&map), Walker::eight_way());
        for far in extremes() {
            for (from, to) in [(INSIDE, far), (far, INSIDE)] {
                assert_eq!([shortest_path(&map, from, to), prepared.path(from, to)], [None, None]);
                assert!(searcher.route(&walker, &Trip::new(from, to).ending_beside()).is_none());
                let nearest = searcher.route(&walker, &Trip::new(from, to).or_nearest());
                assert!(nearest.is_none_or(|route| !route.arrives()));
                assert_eq!(
                    [Distances::to(&map, [to]).get(from), Reach::new(&map, [from]).get(to)],
                    [None; 2]
                );
                assert_eq!(Distances::to(&map, [to]).downhill(from), None);
                assert_eq!(CostField::weighted(&map, &walker, [(to, 0)]).downhill(from), None);
                assert_eq!(CostField::away_from(&map, &walker, [to]).downhill(far), None);
                assert!(!FieldOfView::new(&map, from, 3).contains(to));
                assert_eq!(sight::line(from, to).next(), Some(from));
                assert!(!Move::new(from, to).meets_on(&map, Move::new(Pos::new(2, 2), Pos::new(2, 3))));
            }
            for dir in Dir::ALL {
                assert_eq!(
                    [map.step(far, dir), map.step_back(far, dir), map.ray(far, dir).next()],
                    [None; 3]
                );
                assert!(!Spot::centre(far).advance(&map, dir));
            }
        }
    }
}

#[test]
fn the_games_have_nothing_off_the_map() {
    let maze =
        Maze::from_picture("P.*  E").unwrap().with_settings(&Settings::new().with("maze.fog", true).unwrap());
    let (escape, pacman) = (Escape::new(&maze, 0).unwrap(), Pacman::new(&maze, 0).unwrap());
    let snake = Snake::new(&maze, 0).unwrap();
    for far in extremes() {
        assert!(!escape.has_visited(far) && escape.sight(far) == escape.sight(Pos::new(-9, -9)));
        assert!(pacman.dot_at(far).is_none() && snake.segment_at(far).is_none());
        assert!(Solution::between(&maze, Pos::new(0, 0), Some(far)).is_err());
    }
}
