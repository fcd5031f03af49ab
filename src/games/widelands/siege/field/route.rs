//! A soldier's way round the others.
//!
//! The game searches widely, and all the way to the goal. That makes a siege ten times as slow, so
//! this search goes depth first and stops early. With lower limits, large sieges end otherwise than
//! in the game: see `docs/widelands-measured.md`.

use super::ground::{Ground, WALL};
use super::node::Node;

/// A route is sought until it has come this many steps nearer its goal.
const LOOKAHEAD: u32 = 7;
/// The most steps that a soldier goes out of his way.
const LONGEST_DETOUR: u32 = 9;

/// The six ways, best first, as turns from the best: clockwise first, or counter-clockwise.
const TURNS: [[usize; 6]; 2] = [[0, 1, 5, 2, 4, 3], [0, 5, 1, 4, 2, 3]];
/// The steps that each of them wastes, with the goal between two ways or straight ahead.
const WASTE: [[u32; 6]; 2] = [[0, 0, 1, 1, 2, 2], [0, 1, 1, 2, 2, 2]];

/// A few steps, in three bits each.
#[derive(Clone, Copy, Default)]
pub struct Route(u64);

impl Route {
    #[inline(always)]
    fn after(self, way: usize) -> Self {
        const { assert!(3 * (LOOKAHEAD + LONGEST_DETOUR) <= u64::BITS) };
        Self(self.0 << 3 | (way as u64 + 1))
    }

    #[inline(always)]
    pub fn next_way(&mut self) -> Option<usize> {
        let code = (self.0 % 8) as usize;
        self.0 >>= 3;
        code.checked_sub(1)
    }
}

pub struct Search<'a> {
    pub ground: &'a mut Ground,
    pub goal: Node,
    /// What he walks round, but on the goal itself.
    pub avoided: u8,
    /// Picks among routes that are as short. In the game that turns on where everybody stands, so
    /// it must differ from one search to the next, or an army would march in step.
    pub whim: u32,
    /// Counts the nodes tried.
    pub work: &'a mut u32,
}

impl Search<'_> {
    /// The start of a shortest route. If soldiers bar the way, of one that walks into them.
    pub fn route(mut self, from: Node) -> Route {
        let is_open =
            from.distance(self.goal) == 1 || !self.ground.is_surrounded(self.goal, self.avoided);
        self.avoided |= WALL;
        if is_open && let Some(route) = self.shortest(from) {
            return route;
        }
        self.avoided = WALL;
        self.shortest(from).unwrap_or_default()
    }

    #[inline(always)]
    fn shortest(&mut self, from: Node) -> Option<Route> {
        self.ground.search += LONGEST_DETOUR + 1;
        let mut spare = 0;
        while spare <= LONGEST_DETOUR {
            let route = self.extend(from, spare, LOOKAHEAD);
            if route.0 != 0 {
                return Some(route);
            }
            spare += 1;
        }
        None
    }

    /// To get `ahead` steps nearer and waste `spare` at most. Empty if it cannot.
    fn extend(&mut self, from: Node, spare: u32, ahead: u32) -> Route {
        *self.work += 1;
        let (best, turns, waste) = self.heading(from);
        let mut choice = 0;
        while choice < 6 && waste[choice] <= spare {
            let (way, wasted) = ((best + turns[choice]) % 6, waste[choice]);
            let (next, spare, ahead) = (from.step(way), spare - wasted, ahead + wasted - 1);
            let ground = &mut *self.ground;
            if next == self.goal || (ahead == 0 && !ground.has(next, self.avoided)) {
                return Route(0).after(way);
            }
            if !ground.has(next, self.avoided) && ground.tried[next.index()] < ground.search + spare
            {
                ground.tried[next.index()] = ground.search + spare;
                let rest = self.extend(next, spare, ahead);
                if rest.0 != 0 {
                    return rest.after(way);
                }
            }
            choice += 1;
        }
        Route(0)
    }

    /// The best way to the goal, with its row of [`TURNS`] and of [`WASTE`].
    #[inline(always)]
    fn heading(&self, from: Node) -> (usize, &'static [usize; 6], &'static [u32; 6]) {
        let (q, r) = from.offset_to(self.goal);
        let s = -q - r;
        // The goal is `along` steps one way and `across` steps the next way clockwise.
        let (way, along, across) = if q > 0 && r >= 0 {
            (0, q, r)
        } else if s < 0 && q <= 0 {
            (1, -s, -q)
        } else if r > 0 {
            (2, r, s)
        } else if q < 0 {
            (3, -q, -r)
        } else if s > 0 {
            (4, s, q)
        } else {
            (5, -r, -s)
        };
        // The game's routes mostly start with the longer of the two.
        let (along, across) = (along * along, across * across);
        let toss = (from.index() as u32 ^ self.whim).wrapping_mul(0x9e37_79b9) >> 16;
        let turns = usize::from((toss % 256) as i32 * (along + across) < 256 * across);
        let is_straight = usize::from(across == 0);
        (way + turns, &TURNS[turns | is_straight & (toss >> 8) as usize], &WASTE[is_straight])
    }
}
