//! The links between corners, with dead ends set apart and the distances to some landmarks.

use super::corners::Corners;
use crate::Map;
use crate::path::queue::{BUCKET_WIDTH, Queue};

const LANDMARKS: usize = 16;
pub(super) const NONE: u32 = u32::MAX;

/// The moves to each landmark of the region. They stop at `i16::MAX`, which leaves their differences lower bounds.
#[derive(Debug, Clone, Copy)]
#[repr(align(32))]
pub(super) struct LandmarkDistances([i16; LANDMARKS]);

impl LandmarkDistances {
    pub(super) const UNKNOWN: Self = Self([i16::MAX; LANDMARKS]);

    /// The fewest moves that can lie between the two, by the triangle inequality.
    #[inline]
    pub(super) fn gap(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).fold(0, |gap, (&one, &other)| gap.max(one.max(other) - one.min(other)))
            as u32
    }

    /// Takes in a neighbour that is `moves` away.
    pub(super) fn include(&mut self, neighbour: &Self, moves: u32) {
        for (own, &other) in self.0.iter_mut().zip(&neighbour.0) {
            *own = other.saturating_add(narrow(moves)).min(*own);
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub(super) to: u32,
    pub(super) moves: u32,
}

/// The links of every corner, in one list.
#[derive(Debug)]
pub(super) struct Links {
    starts: Vec<usize>,
    links: Vec<Link>,
}

impl Links {
    fn from_fn(corners: usize, mut add: impl FnMut(u32, &mut Vec<Link>)) -> Self {
        let (mut starts, mut links) = (vec![0], Vec::new());
        for corner in 0..corners as u32 {
            add(corner, &mut links);
            starts.push(links.len());
        }
        Self { starts, links }
    }

    #[inline]
    pub(super) fn of(&self, corner: u32) -> &[Link] {
        &self.links[self.starts[corner as usize]..self.starts[corner as usize + 1]]
    }
}

#[derive(Debug)]
pub(super) struct Graph {
    pub(super) corners: Corners,
    /// None leads deeper into a dead end.
    pub(super) links: Links,
    /// For a corner in a dead end, the link that leads out. For any other it leads to [`NONE`].
    pub(super) ways_out: Vec<Link>,
    /// Greater nearer to the mouth of a dead end, and [`NONE`] outside one.
    pub(super) ranks: Vec<u32>,
    /// Equal for corners with a way between them.
    pub(super) regions: Vec<u32>,
    pub(super) landmark_distances: Vec<LandmarkDistances>,
}

impl Graph {
    pub(super) fn new(map: &Map) -> Self {
        let corners = Corners::new(map);
        let count = corners.cells.len();
        let all = Links::from_fn(count, |corner, links| {
            let pos = corners.cells[corner as usize];
            let link = |to: u32| Link { to, moves: pos.manhattan(corners.cells[to as usize]) };
            corners.for_each_link(map, pos, |to| links.push(link(to)));
        });
        let (regions, landmark_distances) = survey(&all, count);
        let (ways_out, ranks) = peel(&all, count);
        let links = Links::from_fn(count, |corner, links| {
            links.extend(all.of(corner).iter().filter(|link| ways_out[link.to as usize].to != corner));
        });
        Self { corners, links, ways_out, ranks, regions, landmark_distances }
    }
}

/// The queue's key for a number of moves. The estimates of one search differ by twos, so each gets a bucket.
#[inline]
pub(super) fn key(moves: u32) -> i64 {
    i64::from(moves) * (BUCKET_WIDTH / 2)
}

fn narrow(moves: u32) -> i16 {
    moves.try_into().unwrap_or(i16::MAX)
}

/// Finds the regions, and gives each its own landmarks: every one as far as can be from those before.
fn survey(links: &Links, count: usize) -> (Vec<u32>, Vec<LandmarkDistances>) {
    let (mut regions, mut landmark_distances) = (vec![NONE; count], vec![LandmarkDistances::UNKNOWN; count]);
    let (mut moves, mut to_landmark) = (vec![NONE; count], vec![NONE; count]);
    let (mut queue, mut reached) = (Queue::new(), Vec::new());
    for first in 0..count as u32 {
        if regions[first as usize] != NONE {
            continue;
        }
        flood(links, first, &mut moves, &mut queue, &mut reached);
        reached.iter().for_each(|&corner| regions[corner] = first);
        let mut furthest = reached.last().copied();
        for landmark in 0..LANDMARKS {
            reached.drain(..).for_each(|corner| moves[corner] = NONE);
            flood(
                links,
                furthest.map_or(first, |corner| corner as u32),
                &mut moves,
                &mut queue,
                &mut reached,
            );
            for &corner in &reached {
                landmark_distances[corner].0[landmark] = narrow(moves[corner]);
                to_landmark[corner] = to_landmark[corner].min(moves[corner]);
            }
            furthest = reached.iter().copied().max_by_key(|&corner| to_landmark[corner]);
        }
        reached.clear();
    }
    (regions, landmark_distances)
}

/// Dijkstra's search. It adds to `reached`, nearest first.
fn flood(links: &Links, from: u32, moves: &mut [u32], queue: &mut Queue<u32>, reached: &mut Vec<usize>) {
    queue.clear(|_| {});
    moves[from as usize] = 0;
    queue.push(0, from);
    while let Some((queued, corner)) = queue.pop() {
        let here = moves[corner as usize];
        if queued != 2 * key(here) {
            continue;
        }
        reached.push(corner as usize);
        for link in links.of(corner) {
            if here + link.moves < moves[link.to as usize] {
                moves[link.to as usize] = here + link.moves;
                queue.push(2 * key(here + link.moves), link.to);
            }
        }
    }
}

/// Takes away corners with one link left until there is none. Gives each one's last link, and when it was taken.
fn peel(links: &Links, count: usize) -> (Vec<Link>, Vec<u32>) {
    let (mut ways_out, mut ranks) = (vec![Link { to: NONE, moves: 0 }; count], vec![NONE; count]);
    let mut left: Vec<usize> = (0..count as u32).map(|corner| links.of(corner).len()).collect();
    // First in, first out: a maze with no loop is then left with its middle, and the ways out are short.
    let mut ends: Vec<u32> = (0..count as u32).filter(|&corner| left[corner as usize] == 1).collect();
    let mut rank = 0;
    while let Some(&corner) = ends.get(rank) {
        if let Some(&link) = links.of(corner).iter().find(|link| ranks[link.to as usize] == NONE) {
            (ways_out[corner as usize], ranks[corner as usize]) = (link, rank as u32);
            left[link.to as usize] -= 1;
            if left[link.to as usize] == 1 {
                ends.push(link.to);
            }
        }
        rank += 1;
    }
    (ways_out, ranks)
}
