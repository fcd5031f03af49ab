//! A crew's experience, and the rank that it gives a ship.

use crate::calc::{Decimal, Working, num};

pub(super) const MOST_FIREPOWER: i64 = 1_000_000_000;
pub(super) const MOST_EXPERIENCE: i64 = 1_000_000;
const MOST_MEMBERS: usize = 1000;

/// Each with its least and most crew.
pub(super) const HULLS: [(&str, u8, u8); 6] = [
    ("Shuttle", 1, 2),
    ("Corvette", 1, 3),
    ("Frigate", 1, 4),
    ("Destroyer", 3, 7),
    ("Cruiser", 4, 10),
    ("Battleship", 5, 14),
];

/// A rank from 0 (none) to 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    /// `None` above 9, where the table ends.
    pub fn new(rank: u8) -> Option<Self> {
        (rank <= 9).then_some(Self(rank))
    }

    /// From 0 to 9.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The experience that it needs: 2 for rank 1, and twice as much for each further one.
    pub fn experience(self) -> i64 {
        if self.0 == 0 { 0 } else { 1 << self.0 }
    }

    /// In percent.
    pub fn firepower_bonus(self) -> u8 {
        10 * self.0
    }

    pub(super) fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }
}

/// The firepower of all the ships on each side of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Firepower {
    own: Decimal,
    enemy: Decimal,
}

impl Firepower {
    /// `None` unless your own is above 0, the enemy's at least 0, and neither past 10^9.
    pub fn new(own: Decimal, enemy: Decimal) -> Option<Self> {
        let possible = own > Decimal::ZERO
            && enemy >= Decimal::ZERO
            && own.max(enemy) <= MOST_FIREPOWER.into();
        possible.then_some(Self { own, enemy })
    }

    /// The experience that each crew member gains.
    pub fn gain(self, working: &mut Working) -> f64 {
        let Self { own, enemy } = self;
        let formula = format_args!("2 × {enemy} / {own}");
        working.float("Gain of each member", formula, 2.0 * enemy.to_f64() / own.to_f64())
    }

    /// Rounded down only after adding up, so that three gains of 2/3 reach 2.
    fn gain_of(self, members: usize) -> Decimal {
        let dividend = 2 * members as i128 * self.enemy.billionths() * Decimal::SCALE;
        Decimal::from_billionths(dividend / self.own.billionths())
    }
}

/// Where a crew trains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Training {
    /// 0.1 experience a turn, up to rank 2.
    Planet,
    /// 0.2 a turn, up to rank 4.
    Camp,
    /// 0.2 a turn, up to rank 6.
    Academy,
}

impl Training {
    /// The tenths of experience that it gives a turn, and the rank at which a member stops.
    pub(super) fn terms(self) -> (i64, Rank) {
        match self {
            Self::Planet => (1, Rank(2)),
            Self::Camp => (2, Rank(4)),
            Self::Academy => (2, Rank(6)),
        }
    }
}

/// A ship's crew.
///
/// ```
/// use reckoner::Working;
/// use reckoner::games::cosmic::{Crew, Firepower};
///
/// let even = Firepower::new(700.into(), 700.into()).unwrap();
/// let crew = Crew::new(&[6.into()], 1).unwrap().after(even);
/// assert_eq!(crew.rank(&mut Working::silent()).firepower_bonus(), 30);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crew {
    members: Vec<Decimal>,
    /// The members' own, each rounded down, may add up to a few billionths less.
    total: Decimal,
    min_crew: u32,
}

impl Crew {
    /// Takes each member's experience and the hull's minimum crew. `None` if that is 0, if there
    /// are over 1,000 members, or if an experience is negative or past 1,000,000.
    pub fn new(members: &[Decimal], min_crew: u32) -> Option<Self> {
        let allowed = Decimal::ZERO..=MOST_EXPERIENCE.into();
        let possible = min_crew > 0
            && members.len() <= MOST_MEMBERS
            && members.iter().all(|experience| allowed.contains(experience));
        possible.then(|| Self {
            members: members.into(),
            total: members.iter().copied().sum(),
            min_crew,
        })
    }

    /// After a battle that they all survive.
    pub fn after(mut self, battle: Firepower) -> Self {
        let gain = battle.gain_of(1);
        for member in &mut self.members {
            *member = *member + gain;
        }
        self.total = self.total + battle.gain_of(self.members.len());
        self
    }

    /// The ship's rank, which extra members raise.
    pub fn rank(&self, working: &mut Working) -> Rank {
        let mut rank = Rank(0);
        while let Some(next) = rank.next().filter(|&next| self.missing(next) == Decimal::ZERO) {
            rank = next;
        }
        let (total, min_crew) = (self.total.to_f64(), self.min_crew);
        let formula = format_args!("{} in all / a minimum crew of {min_crew}", num(total));
        working.float("Ship's experience", formula, total / f64::from(min_crew));
        let formula = format_args!("reached at {} experience", rank.experience());
        working.whole("Rank", formula, rank.0.into());
        rank
    }

    /// The experience that the members lack between them for a rank.
    pub fn missing(&self, rank: Rank) -> Decimal {
        let needed = Decimal::whole(rank.experience() * i64::from(self.min_crew));
        (needed - self.total).max(Decimal::ZERO)
    }

    /// The turns of training that give the ship a rank; `None` if the members stop short of it.
    pub fn turns(&self, rank: Rank, training: Training) -> Option<i64> {
        let (tenths, last) = training.terms();
        let (missing, cap) = (self.missing(rank), Decimal::whole(last.experience()));
        let enough = |turns: i64| {
            let offered = Decimal::ratio(turns * tenths, 10);
            let learnt = self.members.iter().map(|&has| offered.min(cap.max(has) - has));
            learnt.sum::<Decimal>() >= missing
        };
        let (mut fewest, mut most) = (0, last.experience() * 10 / tenths);
        while fewest < most {
            let middle = (fewest + most) / 2;
            if enough(middle) { most = middle } else { fewest = middle + 1 }
        }
        enough(most).then_some(most)
    }
}
