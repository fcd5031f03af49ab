//! What stands on each node, and the ways between them.

use super::node::{NODES, NORTH_EAST, NORTH_WEST, Node, WEST};
use crate::games::widelands::building::Size;

/// In place of a soldier's number.
pub const NOBODY: usize = u16::MAX as usize;

/// What can be on a node, as a set of bits.
pub const SOLDIER: u8 = 1;
pub const DUEL: u8 = 2;
const WALL: u8 = 4;

/// A route is sought until it has come this many steps nearer its goal. The game seeks all the
/// way, which takes twice the time and fits the measurements no better.
const LOOKAHEAD: u32 = 3;
/// The most steps that a soldier goes out of his way.
const LONGEST_DETOUR: u32 = 5;

/// The six ways, best first, as turns from the best: clockwise first, or counter-clockwise.
const TURNS: [[usize; 6]; 2] = [[0, 1, 5, 2, 4, 3], [0, 5, 1, 4, 2, 3]];
/// The steps that each of them wastes, with the goal between two ways or straight ahead.
const WASTE: [[u32; 6]; 2] = [[0, 0, 1, 1, 2, 2], [0, 1, 1, 2, 2, 2]];

/// A few steps, in three bits each.
#[derive(Clone, Copy, Default)]
pub struct Route(u32);

impl Route {
    #[inline(always)]
    fn after(self, way: usize) -> Self {
        Self(self.0 << 3 | (way as u32 + 1))
    }

    #[inline(always)]
    pub fn next_way(&mut self) -> Option<usize> {
        let code = (self.0 % 8) as usize;
        self.0 >>= 3;
        code.checked_sub(1)
    }
}

/// The default has no nodes, and so takes no memory.
#[derive(Clone, Default)]
pub struct Ground {
    obstacles: Box<[u8]>,
    /// The last soldier to come to each node, plus 1.
    occupants: Box<[u16]>,
    /// The search that last tried each node, plus the steps that it had to spare there.
    tried: Box<[u32]>,
    search: u32,
}

impl Ground {
    pub fn meadow() -> Self {
        const EDGE: u32 = 30;
        let mut obstacles: Box<[u8]> = vec![0; NODES].into();
        for way in 0..6 {
            let mut node = Node::on_ring(EDGE, way as u32 * EDGE);
            for _ in 0..EDGE {
                obstacles[node.index()] = WALL;
                node = node.step((way + 2) % 6);
            }
        }
        Self {
            obstacles,
            occupants: vec![0; NODES].into(),
            tried: vec![0; NODES].into(),
            search: 0,
        }
    }

    pub fn build(&mut self, node: Node, size: Size) {
        self.obstacles[node.index()] |= WALL;
        if size == Size::Big {
            for way in [WEST, NORTH_WEST, NORTH_EAST] {
                self.obstacles[node.step(way).index()] |= WALL;
            }
        }
    }

    /// The last soldier to come to a node.
    #[inline(always)]
    pub fn occupant(&self, node: Node) -> usize {
        const { assert!(NOBODY == u16::MAX as usize) };
        self.occupants[node.index()].wrapping_sub(1).into()
    }

    #[inline(always)]
    pub fn set_occupant(&mut self, node: Node, who: usize) {
        self.occupants[node.index()] = (who as u16).wrapping_add(1);
    }

    #[inline(always)]
    pub fn mark(&mut self, node: Node, soldiers: u8) {
        let obstacles = &mut self.obstacles[node.index()];
        *obstacles = *obstacles & WALL | soldiers;
    }

    #[inline(always)]
    pub fn has(&self, node: Node, obstacles: u8) -> bool {
        self.obstacles[node.index()] & obstacles != 0
    }

    #[inline(always)]
    fn is_surrounded(&self, node: Node, soldiers: u8) -> bool {
        let mut way = 0;
        while way < 6 && self.has(node.step(way), soldiers | WALL) {
            way += 1;
        }
        way == 6
    }

    /// The start of a shortest route round the nodes that have the `avoided`, but for the goal
    /// itself. If they bar the way, of one that walks into them. Adds the nodes tried to `work`.
    pub fn route(&mut self, from: Node, goal: Node, avoided: u8, work: &mut u32) -> Route {
        let is_open = from.distance(goal) == 1 || !self.is_surrounded(goal, avoided);
        let mut search = Search { ground: self, goal, avoided: avoided | WALL, work };
        if is_open && let Some(route) = search.shortest(from) {
            return route;
        }
        search.avoided = WALL;
        search.shortest(from).unwrap_or_default()
    }
}

struct Search<'a> {
    ground: &'a mut Ground,
    goal: Node,
    avoided: u8,
    work: &'a mut u32,
}

impl Search<'_> {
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

    /// Depth first, to get `ahead` steps nearer and waste `spare` at most. Empty if it cannot.
    fn extend(&mut self, from: Node, spare: u32, ahead: u32) -> Route {
        *self.work += 1;
        let (best, turns, waste) = heading(from, self.goal);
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
}

/// The best way to the goal, with its row of [`TURNS`] and of [`WASTE`].
#[inline(always)]
fn heading(from: Node, goal: Node) -> (usize, &'static [usize; 6], &'static [u32; 6]) {
    let (q, r) = from.offset_to(goal);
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
    // Of routes that are as short, the game takes whichever its search comes upon first. That is
    // the same every time and favours none, as this toss is.
    let toss = (from.index() as u32 | (goal.index() as u32) << 12).wrapping_mul(0x9e37_79b9) >> 16;
    let turns = usize::from((toss % 256) as i32 * (along + across) < 256 * across);
    let is_straight = usize::from(across == 0);
    (way + turns, &TURNS[turns | is_straight & (toss >> 8) as usize], &WASTE[is_straight])
}
