//! The colours of every drawing. None is so dark that it is lost on a dark page.

/// An SVG colour.
pub type Paint = &'static str;

/// The outline of every shape.
pub const INK: Paint = "#2b2533";
/// Over another colour, its side away from the light.
pub const SHADE: Paint = "#2b253333";
/// Over another colour, its side in the light.
pub const SHINE: Paint = "#ffffff73";

pub const CREAM: Paint = "#fbf4e2";
pub const STONE: Paint = "#d6cbb8";
pub const STEEL: Paint = "#ccd6e2";
pub const IRON: Paint = "#8f9bb0";
pub const SLATE: Paint = "#5f6980";
pub const GOLD: Paint = "#f9c846";
pub const ORANGE: Paint = "#ee8a34";
pub const RED: Paint = "#e0503f";
pub const WINE: Paint = "#a63a48";
pub const PINK: Paint = "#f283ad";
pub const VIOLET: Paint = "#9470dc";
pub const NAVY: Paint = "#3d55a0";
pub const BLUE: Paint = "#4a8fe0";
pub const SKY: Paint = "#9fe3f5";
pub const TEAL: Paint = "#2fb3ad";
pub const GREEN: Paint = "#6cb84f";
pub const MOSS: Paint = "#55803f";
pub const SKIN: Paint = "#f7c9a2";
pub const TAN: Paint = "#d09060";
pub const WOOD: Paint = "#b87c46";
pub const BARK: Paint = "#805539";
