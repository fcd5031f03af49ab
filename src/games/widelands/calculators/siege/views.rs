//! What a siege's report shows beside its figures.

use super::{FALLS, NEEDED, Setup};
use crate::calc::report::{Figure, Shape};
use crate::calc::{Decimal, FigureSpec, Sheet, Table, Unit, chance, count};
use crate::games::widelands::Rules;
use crate::games::widelands::dice::Dice;
use crate::games::widelands::fight;
use crate::games::widelands::siege::{self, Tally};
use crate::games::widelands::soldier::span;

const LONGEST_LOG: usize = 1500;
const MOST_BARS: usize = 30;

/// A sampled figure already on the sheet, with the digits that it has earned.
fn estimate(out: &Sheet, spec: &FigureSpec) -> Option<Figure> {
    let figure = out.figure(spec)?;
    Some(Figure { margin: figure.margin.filter(|&margin| margin > 0.0), ..figure.clone() })
}

pub fn words(out: &mut Sheet, setup: &Setup, tally: &Tally) {
    let Some(falls) = estimate(out, &FALLS) else { return };
    let (attackers, defenders) = (setup.attackers.describe(), setup.defenders.describe());
    let deed = match &setup.building {
        Some(building) => format!("take the {} from {defenders}", building.name),
        None => format!("beat {defenders}, one at a time,"),
    };
    let wanted = chance(setup.wanted);
    let needed = match estimate(out, &NEEDED) {
        Some(needed) => format!("A chance of {wanted} takes {needed} such attackers"),
        None => {
            let most = count(setup.siege.most_attackers() as i64);
            format!("Even {most} such attackers do not reach {wanted}")
        }
    };
    out.sentence = format!(
        "In {}, {attackers} {deed} in {falls} of {} simulated sieges. {needed}.",
        setup.siege.rules.name(),
        count(tally.sieges.into())
    );
    out.note("These figures are sampled. Each ± is its 95% confidence interval.".into());
    if setup.siege.rules != Rules::V1_3 && setup.building.is_some() {
        out.assume("In Build 18 retreat was a setting. Its default here is the Barbarians’ 20%.");
    }
    if !setup.rate.is_whole() {
        out.assume("What is healed during each duel and each pause is rounded down.");
    }
}

pub fn working(out: &mut Sheet, setup: &Setup, tally: &Tally) {
    let siege = &setup.siege;
    let falls = estimate(out, &FALLS);
    let working = &mut out.working;
    if setup.rate > Decimal::ZERO {
        let whom = if siege.healing.everyone { "everyone inside" } else { "one soldier at a time" };
        working.step("Healing", format_args!("{whom}"), format_args!("{} a second", setup.rate));
    }
    if siege.retreat > 0 {
        let first = &siege.army[0].soldier;
        let (full, now) = (count(first.max_health.into()), count(first.health.into()));
        working.whole(
            "The first attacker retreats below",
            format_args!("min(floor({full} × {} / 100), {now})", siege.retreat),
            siege.retreat_below(first).into(),
        );
    }
    if let Some(falls) = falls {
        let won = count(tally.fallen()[siege.army.len()].into());
        let formula = format_args!("{won} / {} sieges", count(tally.sieges.into()));
        working.step("The attackers win", formula, format_args!("{falls}"));
    }
}

/// For a chart of shares of the sieges: tenths of a percent only if there were enough.
fn share_unit(tally: &Tally) -> Unit {
    Unit::Chance(u8::from(tally.margin(0.5) < 0.01))
}

pub fn by_size(out: &mut Sheet, setup: &Setup, tally: &Tally) {
    let (army, fallen, unit) = (setup.siege.army.len(), tally.fallen(), share_unit(tally));
    let chart = out.chart(
        "by-army-size",
        "The chance by the size of the army",
        Shape::Steps,
        "Attackers",
        unit,
    );
    chart.series("Attackers win").mark(army as f64, "yours");
    let sure = fallen.iter().position(|&sieges| tally.share(sieges) > 0.999);
    let last = sure.unwrap_or(fallen.len() - 1).max(army);
    for attackers in (0..=last).step_by(last.div_ceil(200)) {
        chart.point(attackers as f64, &[tally.share(fallen[attackers])]);
    }
}

pub fn losses(out: &mut Sheet, tally: &Tally) {
    for (id, title, counts) in [
        ("attackers-killed", "Attackers killed", &tally.attackers_lost),
        ("defenders-killed", "Defenders killed", &tally.defenders_lost),
    ] {
        let least = counts.iter().position(|&sieges| sieges > 0).unwrap_or_default();
        let most = counts.iter().rposition(|&sieges| sieges > 0).unwrap_or_default();
        let width = (most + 1 - least).div_ceil(MOST_BARS);
        let chart = out.chart(id, title, Shape::Bars, "Soldiers", share_unit(tally));
        chart.series("Share of sieges");
        for (at, counts) in counts[least..=most].chunks(width).enumerate() {
            let from = (least + at * width) as u32;
            let name = span(from, from + counts.len() as u32 - 1);
            chart.bar(&name, &[tally.share(counts.iter().sum())]);
        }
    }
}

/// The first of the sieges that were counted.
pub fn replay(out: &mut Sheet, setup: &Setup) {
    let mut log = Vec::new();
    setup.siege.play(&mut Dice::new(setup.seed, 0), siege::LONGEST, Some(&mut log));
    let (duels, mut standing) = (log.len(), setup.siege.garrison.len());
    let mut table = Table::new("log", "One siege", &fight::LOG_HEADERS);
    let (mut outcomes, mut room) = (Vec::new(), LONGEST_LOG);
    for mut clash in log {
        let [attacker, defender] = &clash.troops;
        let names = [
            setup.attackers.name("Attacker", attacker),
            setup.defenders.name("Defender", defender),
        ];
        let winner = usize::from(clash.health_left[0] == 0);
        standing -= 1 - winner;
        let mut outcome = format!(
            "The {} wins, with {} health left{}.",
            ["attacker", "defender"][winner],
            count(clash.health_left[winner].into()),
            if winner == 0 && clash.must_retreat && standing > 0 { ", and retreats" } else { "" }
        );
        let is_cut = clash.blows.len() >= room;
        if is_cut {
            clash.blows.truncate(room);
            outcome = "The log stops here, at its limit of 1,500 blows.".into();
        } else if standing == 0 {
            outcome += " No defender is left.";
        } else if outcomes.len() + 1 == duels {
            outcome += &format!(" No attacker is left, and the defenders hold with {standing}.");
        }
        room -= clash.blows.len();
        fight::log(
            &mut table,
            [&names[0], &names[1]],
            [&attacker.soldier, &defender.soldier],
            &clash.blows,
        );
        outcomes.push(outcome);
        if is_cut {
            break;
        }
    }
    table.caption(&outcomes.join(" "));
    out.show(table);
}
