//! An empire's standing in the galaxy.

/// A reputation from −1,000 to 1,000. The limits are ours: the game's are not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Reputation(f64);

impl Reputation {
    pub(super) const MOST: i64 = 1000;

    /// `None` outside the limits.
    pub fn new(reputation: f64) -> Option<Self> {
        (reputation.abs() <= Self::MOST as f64).then_some(Self(reputation))
    }

    /// As the game shows it.
    pub fn get(self) -> f64 {
        self.0
    }

    pub(super) fn changed(self, change: f64) -> Self {
        Self((self.0 + change).max(-Self::MOST as f64).min(Self::MOST as f64))
    }
}
