//! A module for each game: its tables and typed formulas. No game knows another.

/// Lists a game's calculators in the order of its menu. Each is a module with a `CALCULATOR`.
macro_rules! calculators {
    ($($name:ident),+) => {
        $(mod $name;)+
        pub const ALL: &[&crate::calc::Calculator] = &[$(&$name::CALCULATOR),+];
    };
}

pub mod cosmic;
pub mod erepublik;
pub mod smac;
pub mod widelands;
