//! `erepublik/hit`.

use super::market::{self, ByQuality, MONEY, QUALITIES};
use crate::calc::print::counted;
use crate::calc::{
    Calculator, Choice, Drawing, Example, Form, Input, Layout, NumberFigure, Range, Sheet, Source,
    TextFigure, Unit, Work, Working, count, input, percent,
};
use crate::games::erepublik::today::{
    Battle, Bonuses, ENERGY_A_HIT, FOOD_ENERGY, Fighter, Hit, MOST_PERCENT, MOST_STRENGTH, Percent,
    Rank, Weapon,
};

const DAMAGE: Unit = Unit::Plain(2);

static HIT: NumberFigure = NumberFigure::new("hit", "Damage of a hit", DAMAGE).word("damage a hit");
static INFLUENCE: NumberFigure = NumberFigure::new("influence", "Influence of all hits", DAMAGE);
static ENERGY: NumberFigure = NumberFigure::new("energy", "Energy used", Unit::WHOLE);
static WEAPONS: NumberFigure = NumberFigure::new("weapons", "Weapons used", Unit::WHOLE);
static HITS_TO_PROMOTION: NumberFigure =
    NumberFigure::new("hits_to_promotion", "Hits to the next rank", Unit::WHOLE);
static COST: NumberFigure = NumberFigure::new("cost", "Cost of all hits", DAMAGE);
static BEST_WEAPON: TextFigure = TextFigure::new("best_weapon", "Best weapon for the money");

pub static CALCULATOR: Calculator = Calculator {
    name: "erepublik/hit",
    title: "Hit",
    question: "How hard do I hit in today's game?",
    icon: Drawing::icon,
    figures: &[
        HIT.spec(),
        INFLUENCE.spec(),
        ENERGY.spec(),
        WEAPONS.spec(),
        HITS_TO_PROMOTION.spec(),
        COST.spec(),
        BEST_WEAPON.spec(),
    ],
    examples: &[
        Example { label: "A Field Marshal", query: "strength=25000&rank=42&weapon=7&hits=100" },
        Example { label: "A new citizen", query: "rank=1" },
        Example {
            label: "A Legend at home",
            query: "strength=250000&rank=75&weapon=7&hits=500&elite=yes&own_country=yes&booster=100",
        },
        Example { label: "In the air", query: "battle=air&rank=38&weapon=5&hits=100" },
        Example {
            label: "Best for the money",
            query: "strength=25000&rank=42&weapon=7&hits=100&price.q1=3&price.q5=30&price.q7=90\
                    &food.q1=1.1&food.q5=5&food.q7=14",
        },
        Example {
            label: "Q5 or Q7?",
            query: "strength=25000&rank=42&weapon=5&hits=100&vs.weapon=7",
        },
    ],
    sources: &[
        Source {
            label: "eRepublik wiki: military formulas",
            url: "https://wiki.erepublik.com/index.php/Military_formulas",
        },
        Source {
            label: "Rank tables of eeriks/erepublik",
            url: "https://github.com/eeriks/erepublik",
        },
    ],
    assumptions: &[
        "The game's rounding is not known, so nothing is rounded.",
        "Bonuses multiply. One players' tool adds the Legend and booster bonuses instead.",
        "All the hits are at the rank given: a promotion on the way is not counted.",
    ],
    declare,
};

/// The inputs, read.
struct Plan {
    battle: Battle,
    fighter: Fighter,
    quality: usize,
    bonuses: Bonuses,
    hits: u32,
    /// The rank points so far, if they are known.
    points: Option<u64>,
    weapon_prices: ByQuality,
    food_prices: ByQuality,
}

fn declare(form: &mut Form) -> Work {
    let battles = [(Battle::Ground, "ground", "Ground"), (Battle::Air, "air", "Air")];
    let battle = form.pick(input("battle", "Battle"), &battles);
    let ground = battle == Battle::Ground;
    let strength = input("strength", "Strength").usual(0, 400_000).only_if(ground);
    let strength = form.decimal(strength, Range::fraction(0, MOST_STRENGTH));
    let rank = rank(form, battle);
    let points = points(form, rank);
    let hits = input("hits", "Hits").default("1").usual(1, 1000);
    let hits = form.whole(hits, Range::whole(0, 1_000_000)) as u32;
    let weapons = Weapon::all(battle).len();
    let weapon = input("weapon", "Weapon").help("Q0 is bare hands.");
    let quality = form.choice(weapon, market::qualities(weapons));
    let bonuses = bonuses(form, ground);
    let weapon_prices = market::weapon_prices(form, weapons);
    let food_prices = market::food_prices(form);
    let fighter = Fighter::new(rank, strength, quality as u8);
    Work::quick(move |out| {
        if let Some(fighter) = fighter {
            Plan { battle, fighter, quality, bonuses, hits, points, weapon_prices, food_prices }
                .answer(out);
        }
    })
    .costing(200)
}

fn rank(form: &mut Form, battle: Battle) -> Rank {
    let ranks = Rank::all(battle);
    let mut choices = Vec::new();
    for rank in &ranks {
        let number = rank.number().to_string();
        choices.push(Choice::new(&number, &rank.name()).detail(["rank ", &number].concat()));
    }
    ranks[form.choice(input("rank", "Rank"), choices)]
}

/// Points that belong to another rank only warn, so that the rank can still be swept or compared.
fn points(form: &mut Form, rank: Rank) -> Option<u64> {
    let field = input("rank_points", "Rank points").placeholder("just promoted");
    let Some(points) = form.optional(field, Range::whole(0, 1_000_000_000_000)) else {
        return rank.points();
    };
    let points = points.floor() as u64;
    let next = rank.next().and_then(Rank::points);
    if Some(points) >= rank.points() && next.is_none_or(|next| points < next) {
        return Some(points);
    }
    let message = format!(
        "These points were ignored: {} starts at {}, and the next rank at {}.",
        rank.name(),
        threshold(rank.points()),
        threshold(next)
    );
    form.warn("rank_points", message);
    rank.points()
}

fn threshold(points: Option<u64>) -> String {
    points.map_or_else(|| "unknown".into(), |points| count(points as i64).to_string())
}

fn bonuses(form: &mut Form, ground: bool) -> Bonuses {
    form.group("Bonuses", Layout::Folded, "");
    let elite = form.switch(input("elite", "Elite").help("Above level 100."));
    let own_country = input("own_country", "For your own country").help("Counts for Legends.");
    let own_country = form.switch(own_country.only_if(ground));
    let natural_enemy = form.switch(input("natural_enemy", "Natural enemy"));
    let mut booster = input("booster", "Damage booster");
    for size in if ground { [0, 50, 100, 150] } else { [0, 20, 50, 100] } {
        booster = booster.preset(&format!("{size}%"), &format!("booster={size}"));
    }
    let booster = bonus(form, booster);
    let protector = bonus(form, input("protector", "Protector vehicle"));
    Bonuses { elite, own_country, booster, protector, natural_enemy }
}

fn bonus(form: &mut Form, input: Input) -> Percent {
    let percent = form.decimal(input, Range::fraction(0, MOST_PERCENT).percent());
    Percent::new(percent).unwrap_or_default()
}

impl Plan {
    fn answer(&self, out: &mut Sheet) {
        let Self { fighter, hits, .. } = *self;
        let Fighter { rank, weapon, .. } = fighter;
        let hit = fighter.hit(&self.bonuses, &mut out.working);
        let influence = out.working.decimal(
            "Influence",
            format_args!("{} × {}", hit.influence, count(hits.into())),
            hit.influence.times(hits.into(), 1),
        );
        let (energy, weapons) = (i64::from(ENERGY_A_HIT) * i64::from(hits), weapon.needed(hits));
        out.number(&HIT, hit.damage.to_f64());
        out.number(&INFLUENCE, influence.to_f64());
        out.whole(&ENERGY, energy);
        out.whole(&WEAPONS, weapons.into());
        let missing = rank.next().and_then(Rank::points).zip(self.points);
        let missing = missing.map(|(next, points)| next - points);
        if let Some(missing) = missing {
            let each = hit.rank_points();
            let formula = format_args!("{} points / {each} a hit", count(missing as i64));
            let hits = out.working.whole("Hits to the next rank", formula, hit.needed_for(missing));
            out.whole(&HITS_TO_PROMOTION, hits);
        }
        let shop = Shop::new(self);
        if let Some(cost) = shop.costs[self.quality] {
            out.number(&COST, cost * f64::from(hits));
        }
        if let Some(best) = market::best(&shop.values) {
            out.text(&BEST_WEAPON, QUALITIES[best]);
        }
        if !out.detailed {
            return;
        }

        let place = match self.battle {
            Battle::Ground => format!("and strength {}", fighter.strength),
            Battle::Air => "in the air".into(),
        };
        out.sentence = format!(
            "In eRepublik, at the rank of {} {place}, a hit with {} deals {} damage: {} influence \
             in {}, for {} energy and {}.",
            rank.name(),
            market::armament(self.quality),
            DAMAGE.show(hit.damage.to_f64()),
            DAMAGE.show(influence.to_f64()),
            counted(hits.into(), "hit"),
            count(energy),
            counted(weapons.into(), "weapon"),
        );
        self.promotion(out, hit, missing);
        if rank.legend() == 1 && self.bonuses.own_country {
            out.note("One players' tool gives Legends I no bonus; here it has 10%.".into());
        }
        shop.show(out, self);
        self.ranks(out);
    }

    fn damage(&self, rank: Rank, weapon: Weapon) -> f64 {
        self.fighter.with(rank, weapon).hit(&self.bonuses, &mut Working::silent()).damage.to_f64()
    }

    fn promotion(&self, out: &mut Sheet, hit: Hit, missing: Option<u64>) {
        let Some(next) = self.fighter.rank.next() else { return };
        let gain = self.damage(next, self.fighter.weapon) / hit.damage.to_f64() - 1.0;
        let way = missing.map_or_else(
            || "an unknown number of hits".into(),
            |missing| counted(hit.needed_for(missing), "hit"),
        );
        out.note(format!(
            "The next rank, {}, is {way} away, and adds {}.",
            next.name(),
            percent(100.0 * gain)
        ));
        if let Some(missing) = missing.filter(|_| hit.damage > hit.base) {
            out.note(format!(
                "Which bonuses earn rank points is not settled. If none does, it is {}.",
                counted(hit.bare().needed_for(missing), "hit")
            ));
        }
    }

    fn ranks(&self, out: &mut Sheet) {
        let table =
            out.table("ranks", "At each rank", &["Rank", "Number", "Rank points", "Hit"]).folded();
        if self.battle == Battle::Air {
            table.caption("The points of ranks 51 to 60 and 64 rest on one source.");
        }
        for rank in Rank::all(self.battle) {
            let line = table.line().text(&rank.name()).whole(rank.number().into());
            match rank.points() {
                Some(points) => line.whole(points as i64),
                None => line.text("unknown"),
            };
            line.number(self.damage(rank, self.fighter.weapon), DAMAGE);
            line.mark_if(rank == self.fighter.rank, "yours");
        }
    }
}

/// What the prices come to, by quality.
#[derive(Default)]
struct Shop {
    /// The energy that 1 buys.
    food: ByQuality,
    /// Of a hit: its share of a weapon, and its energy from the best food.
    costs: ByQuality,
    /// The damage that 1 buys.
    values: ByQuality,
}

impl Shop {
    fn new(plan: &Plan) -> Self {
        let mut shop = Self::default();
        for (at, energy) in FOOD_ENERGY.into_iter().enumerate() {
            shop.food[at] = plan.food_prices[at].map(|price| f64::from(energy) / price);
        }
        let energy = market::best(&shop.food).and_then(|best| shop.food[best]);
        let meal = energy.map(|energy| f64::from(ENERGY_A_HIT) / energy);
        for (at, &weapon) in Weapon::all(plan.battle).iter().enumerate() {
            let wear = plan.weapon_prices[at].map(|price| price / f64::from(weapon.uses));
            let cost = if at == 0 { meal } else { wear.map(|wear| wear + meal.unwrap_or(0.0)) };
            shop.costs[at] = cost;
            shop.values[at] = cost.map(|cost| plan.damage(plan.fighter.rank, weapon) / cost);
        }
        shop
    }

    fn show(&self, out: &mut Sheet, plan: &Plan) {
        let (best, best_food) = (market::best(&self.values), market::best(&self.food));
        let headers = ["Weapon", "Hit", "Weapons used", "Cost of a hit", "Damage for the money"];
        let table = out.table(
            "weapons",
            "With each weapon",
            &headers[..if best.is_some() { 5 } else { 3 }],
        );
        table.caption(market::caption(best));
        for (at, &weapon) in Weapon::all(plan.battle).iter().enumerate() {
            let line = table.line().text(QUALITIES[at]);
            line.number(plan.damage(plan.fighter.rank, weapon), DAMAGE);
            line.whole(weapon.needed(plan.hits).into());
            line.mark_if(at == plan.quality, "yours").mark_if(best == Some(at), "best");
            if best.is_some() {
                line.maybe(self.costs[at], MONEY).maybe(self.values[at], DAMAGE);
            }
        }
        if best_food.is_some() {
            let table =
                out.table("food", "Food", &["Food", "Energy", "Price", "Energy for the money"]);
            for (at, energy) in FOOD_ENERGY.into_iter().enumerate() {
                if let Some(price) = plan.food_prices[at] {
                    let line = table.line().text(QUALITIES[at]).whole(energy.into());
                    line.number(price, MONEY).maybe(self.food[at], DAMAGE);
                    line.mark_if(best_food == Some(at), "best");
                }
            }
            out.assume("A hit costs its share of a weapon, and 10 energy from the best food.");
        } else if best.is_some() {
            out.assume("Food has no price here, so energy counts as free.");
        }
    }
}
