//! Which promotions pay against the chosen opponent.

use super::Plan;
use crate::calc::{Sheet, Unit, Working};
use crate::games::widelands::Levels;
use crate::games::widelands::calculators::inputs::set_levels;
use crate::games::widelands::odds::{Meter, Refusal, Tournament};
use crate::games::widelands::training::{amount, between};
use crate::games::widelands::tribe::Attribute;

/// Chances against the opponent.
pub struct Prospects {
    levels: Vec<Levels>,
    /// For each of `levels`, then for each tribe's hero if those were asked for.
    wins: Vec<f64>,
}

impl Prospects {
    pub async fn new(
        plan: &Plan,
        levels: Vec<Levels>,
        with_heroes: bool,
        meter: &mut Meter,
    ) -> Result<Self, Refusal> {
        let mut soldiers = Vec::new();
        for &levels in &levels {
            soldiers.push(plan.tribe.trained(levels));
        }
        if with_heroes {
            for tribe in &plan.rules.tribes() {
                soldiers.push(tribe.trained(tribe.hero()));
            }
        }
        let enemy = [plan.enemy.trained(plan.enemy_levels)];
        let tournament = Tournament::new(plan.rules, &soldiers, &enemy, meter).await?;
        Ok(Self { levels, wins: tournament.wins(plan.first, meter).await?.rows })
    }

    pub fn win(&self, levels: Levels) -> f64 {
        self.levels.iter().position(|&known| known == levels).map_or(0.0, |at| self.wins[at])
    }

    /// In the order of the rules' tribes.
    pub fn heroes(&self) -> &[f64] {
        &self.wins[self.levels.len()..]
    }
}

/// A promotion that changes no count of hits leaves the very same sum.
pub fn adds_nothing(before: f64, after: f64) -> bool {
    after <= before
}

pub fn next_promotions(out: &mut Sheet, plan: &Plan, prospects: &Prospects) {
    let Plan { ref tribe, from, .. } = *plan;
    let (mut steps, mut per_ware) = (Vec::new(), Vec::new());
    let gain = |levels| 100.0 * (prospects.win(levels) - prospects.win(from));
    for step in tribe.promotions {
        if step.level == from[step.attribute] + 1 {
            steps.push(step);
            let gain = gain(from.with(step.attribute, step.level));
            per_ware.push(gain / f64::from(amount(step.consumes)));
        }
    }
    if steps.is_empty() {
        return;
    }
    // A rookie's gains against a hero are tiny, and would all print as 0.
    let mut ranked: Vec<usize> = (0..per_ware.len()).collect();
    ranked.sort_by(|&a, &b| per_ware[b].total_cmp(&per_ware[a]));
    let points = Unit::Signed(if per_ware[ranked[0]] < 0.1 { 6 } else { 2 });
    let mut link = out.link.clone();
    let headers = ["Promotion", "Chance", "Points gained", "Wares", "Points a ware"];
    let table = out.table("next-promotion", "What the next promotion adds", &headers);
    table.caption(&format!(
        "For the {} against the {}, in percentage points.",
        tribe.long_name(from),
        plan.enemy.long_name(plan.enemy_levels)
    ));
    for &at in &ranked {
        let step = steps[at];
        let levels = from.with(step.attribute, step.level);
        set_levels(&mut link, "to.", levels);
        let line = table.line().text(&step.name()).opens(&link);
        line.number(prospects.win(levels), Unit::Chance(2)).number(gain(levels), points);
        line.whole(amount(step.consumes).into()).number(per_ware[at], points);
        line.mark_if(at == ranked[0] && per_ware[at] > 0.0, "best");
    }
}

pub fn best_soldiers(out: &mut Sheet, plan: &Plan, prospects: &Prospects) {
    let mut link = out.link.clone();
    set_levels(&mut link, "from.", Levels::ROOKIE);
    link.query.remove("hp");
    let headers = ["Levels", "Promotions", "Wares", "Chance"];
    let table =
        out.table("best-soldiers", "The best soldier for each number of promotions", &headers);
    table.caption("Levels are attack/defense/evade/health, trained from a rookie.");
    for promotions in 1..=plan.tribe.hero().total() {
        let mut best = (-1.0, Levels::ROOKIE);
        for (&levels, &win) in prospects.levels.iter().zip(&prospects.wins) {
            if levels.total() == promotions && win > best.0 {
                best = (win, levels);
            }
        }
        let (win, levels) = best;
        let cost = between(&plan.tribe, Levels::ROOKIE, levels, &mut Working::silent());
        set_levels(&mut link, "to.", levels);
        let line = table.line().text(&levels.to_string()).opens(&link).whole(promotions.into());
        line.whole(cost.wares.into()).number(win, Unit::Chance(2));
        line.mark_if(levels == plan.to, "yours");
    }
}

/// Attack counts only through the hits that he needs. Health and defense count together, through
/// the hits that he can take, so each may be wasted at some levels of the other.
pub fn wasted_promotions(out: &mut Sheet, plan: &Plan, prospects: &Prospects) {
    let mut wasted = Vec::new();
    for step in plan.tribe.promotions {
        let partner = match step.attribute {
            Attribute::Health => Attribute::Defense,
            Attribute::Defense => Attribute::Health,
            Attribute::Attack | Attribute::Evade => step.attribute,
        };
        let partner_levels = if partner == step.attribute { 0 } else { plan.tribe.hero()[partner] };
        let mut levels = Vec::new();
        for level in 0..=partner_levels {
            // Only a promotion that does nothing for the weakest and the strongest is wasted: at
            // one end alone, its gain may just be too small to see.
            let is_wasted = |others: Levels| {
                let win = |to| prospects.win(others.with(partner, level).with(step.attribute, to));
                adds_nothing(win(step.level - 1), win(step.level))
            };
            if is_wasted(Levels::ROOKIE) && is_wasted(plan.tribe.hero()) {
                levels.push(level.to_string());
            }
        }
        if levels.len() > partner_levels.into() {
            wasted.push((step, "always".into()));
        } else if !levels.is_empty() {
            wasted.push((step, format!("with {} {}", partner.key(), levels.join(" or "))));
        }
    }
    if wasted.is_empty() {
        return out.note("Against this opponent, every promotion adds something.".into());
    }
    let table = out.table("idle-promotions", "Promotions that add nothing", &["Promotion", "When"]);
    table.caption(
        "Against this opponent they do not change how many hits kill. The level after may.",
    );
    for (step, when) in &wasted {
        table.line().text(&step.name()).text(when);
    }
}
