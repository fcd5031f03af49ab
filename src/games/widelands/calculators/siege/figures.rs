//! The siege's figures.

use crate::calc::print::power_of_ten;
use crate::calc::{NumberFigure, Sheet, Unit};
use crate::games::widelands::{Forecast, Needed};

pub static FALLS: NumberFigure =
    NumberFigure::new("falls", "Chance that the attackers win", Unit::Chance(3));
pub static NEEDED: NumberFigure = NumberFigure::new("needed", "Attackers needed", Unit::WHOLE);
pub static ATTACKERS_LOST: NumberFigure =
    NumberFigure::new("attackers_lost", "Attackers killed", Unit::Plain(3)).key();
pub static DEFENDERS_LOST: NumberFigure =
    NumberFigure::new("defenders_lost", "Defenders killed", Unit::Plain(3)).key();
pub static RETREATED: NumberFigure =
    NumberFigure::new("retreated", "Attackers who retreat", Unit::Plain(3));
pub static SECONDS: NumberFigure = NumberFigure::new("seconds", "Seconds it lasts", Unit::Plain(2));
pub static SIEGES: NumberFigure = NumberFigure::new("sieges", "Sieges played", Unit::WHOLE);

pub fn set(out: &mut Sheet, forecast: &Forecast, on_field: bool) {
    // However many sieges are played, the field is true to the game to so many places at best.
    for (figure, estimate, places) in [
        (&FALLS, forecast.falls, 0),
        (&ATTACKERS_LOST, forecast.attackers_lost, 1),
        (&DEFENDERS_LOST, forecast.defenders_lost, 1),
        (&RETREATED, forecast.retreated, 1),
        (&SECONDS, forecast.seconds, 0),
    ] {
        if on_field {
            let unit = figure.unit.unwrap_or(Unit::WHOLE).with_places(places);
            let (name, label) = (figure.name.to_string(), figure.label.to_string());
            let coarse = NumberFigure::defined(name, label, unit, String::new());
            // A margin that was rounded to 0 would claim that there is none.
            let least = 0.51 / power_of_ten(places.into()) / unit.scale();
            let margin = if estimate.margin > 0.0 { estimate.margin.max(least) } else { 0.0 };
            out.sampled(&coarse, estimate.value, margin);
            out.key_figure(figure, figure.key);
        } else {
            out.sampled(figure, estimate.value, estimate.margin);
        }
    }
    match forecast.needed {
        Needed::About { attackers, margin } => {
            out.sampled(&NEEDED, attackers as f64, margin as f64)
        }
        Needed::AtLeast(attackers) => out.whole(&NEEDED, attackers as i64),
        Needed::AtMost(_) | Needed::MoreThan(_) => {}
    }
    out.whole(&SIEGES, forecast.sieges.into());
}
