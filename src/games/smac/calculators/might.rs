//! `smac/might`.

use super::{
    DECOMPILED, GAME_LABEL, GUIDE, GUIDE_LABEL, OPEN_SMACX, RULE_FILES, THINKER, amount, mods,
    pickers,
};
use crate::calc::input::Kind;
use crate::calc::print::counted;
use crate::calc::{
    Calculator, Choice, Column, Drawing, Example, Form, Layout, NumberFigure, Query, Range, Row,
    Sheet, Table, TextFigure, Unit, Work, Working, input,
};
use crate::games::smac::cost::predefined_rows;
use crate::games::smac::design::rating;
use crate::games::smac::might::MOST_UNITS;
use crate::games::smac::tables::Section;
use crate::games::smac::{
    BestWeapon, Design, Faction, Force, MightRules, Tables, Tally, cost_rows, might,
};

const THINKER_LABEL: &str = "Thinker mod";
const RULES: [(MightRules, &str, &str); 3] = [
    (MightRules::Game, "game", GAME_LABEL),
    (MightRules::Guide, "guide", GUIDE_LABEL),
    (MightRules::Thinker, "thinker", THINKER_LABEL),
];
const MOST_RIVALS: usize = 6;
const MOST_DESIGNS: usize = 500;
const MOST_POINTS: i64 = 1_000_000;
const UNITS: Range = Range::whole(0, 10_000);
const POINTS: Unit = Unit::Plain(2);

static MIGHT: NumberFigure = NumberFigure::new("might", "Might", POINTS);
static RANK: TextFigure = TextFigure::new("rank", "Rank");

pub static CALCULATOR: Calculator = Calculator {
    name: "smac/might",
    title: "Might",
    question: "How mighty is my faction, and why did it plunge?",
    icon: Drawing::icon,
    figures: &[MIGHT.spec(), RANK.spec()],
    examples: &[
        Example {
            label: "A young faction",
            query: "rules=game&population=38&projects=1&technologies=biogenetics,industrial-base,\
                    information-networks,applied-physics,doctrine-mobility,nonlinear-mathematics\
                    &units=8,30,4;10,20,1;6,20,0;3,50,psi",
        },
        Example {
            label: "Why did might plunge?",
            query: "rules=game&population=60&tech_points=150&units=30,40,6;12,20,1\
                    &vs.best_weapon=8",
        },
        Example {
            label: "Rank three factions",
            query: "rules=game&population=60&tech_points=150&units=30,40,6\
                    &rivals=Hive,70,110,1;University,45,230,4\
                    &rival_units=Hive,45,30,4;University,8,50,6",
        },
    ],
    sources: &[OPEN_SMACX, THINKER, RULE_FILES, GUIDE],
    assumptions: &[
        DECOMPILED,
        "Might rests on fewer sources than cost and score. Scenario objectives are left out.",
        "Predefined units never set the best weapon, and add nothing while you lack their \
         technology: leave out Unity units, Ogres, artifacts and early worms.",
    ],
    declare: |form| mods::declare(form, declare),
};

/// The player's faction, then its rivals.
struct World {
    tables: Tables,
    rules: MightRules,
    names: Vec<String>,
    factions: Vec<Faction>,
    best: BestWeapon,
}

fn declare(form: &mut Form, tables: Tables) -> Work {
    let rules = form.pick(input("rules", "Rules").rule_set(), &RULES);
    let population = amount(form, input("population", "Population"), 600, MOST_POINTS);
    let (projects, thoughts) = (super::projects(form), super::thoughts(form));
    let tech_points =
        input("tech_points", "Technology points").help("Weights of any not ticked below.");
    let tech_points = amount(form, tech_points, 650, MOST_POINTS);
    let mut faction = Faction { population, thoughts, tech_points, projects, forces: Vec::new() };
    let units = input("units", "Units, a row for each design")
        .help("Minerals at 10 a row. Attack is a number, 0 for equipment, or psi.");
    let rows = form.table(units, unit_columns());
    let listed = form.query().raw("units");
    for row in &rows {
        faction.forces.push(force(form, "units", row, 0, rules));
    }
    let best = input("best_weapon", "Best weapon")
        .placeholder("the best listed")
        .help("The highest attack that any faction has prototyped.");
    let best = form.optional(best.usual(1, 30), Range::whole(1, 98));

    form.group("Tick technologies", Layout::Folded, "");
    faction.tech_points += technologies(form, &tables);
    form.group("Add units from a design", Layout::Folded, "add.");
    offer_design(form, &tables, listed);
    form.group("Rival factions", Layout::Folded, "");
    let (names, factions) = (vec!["You".into()], vec![faction]);
    let mut world = World { tables, rules, names, factions, best: BestWeapon::LEAST };
    rivals(form, &mut world);

    let mut designs = 0;
    for force in world.factions.iter().flat_map(|faction| &faction.forces) {
        let attack = BestWeapon::new(force.attack.into()).unwrap_or(BestWeapon::LEAST);
        world.best = world.best.max(attack);
        designs += 1;
    }
    if let Some(best) = best.and_then(|best| BestWeapon::new(best.floor())) {
        if best < world.best {
            let attack = world.best.attack();
            let warning = format!("A listed unit has attack {attack}, which is better than this.");
            form.warn("best_weapon", warning);
        }
        world.best = best;
    }
    Work::quick(move |out| answer(out, &world)).costing(300 + 5 * designs)
}

fn unit_columns() -> Vec<Column> {
    vec![
        Column::new("Count", Kind::Number(UNITS)).aliases(&["units", "number"]),
        Column::new("Minerals", Kind::Number(Range::whole(0, 60_000)))
            .aliases(&["cost"])
            .start("10"),
        Column::new("Attack", Kind::NumberOr(Range::whole(0, 127), "psi", -1)).aliases(&["weapon"]),
    ]
}

/// Reads the cells of `unit_columns`, from the column `first` on.
fn force(form: &mut Form, key: &str, row: &Row, first: usize, rules: MightRules) -> Force {
    let minerals = row.whole(first + 1) as u16;
    if rules != MightRules::Guide && !minerals.is_multiple_of(10) {
        let why = "the game counts whole rows: give the minerals at 10 a row, without Industry.";
        form.refuse_cell(key, row, first + 1, why);
    }
    if row.position >= MOST_DESIGNS {
        form.refuse_cell(key, row, first, "list 500 designs at most.");
    }
    Force { units: row.whole(first) as u16, minerals, attack: row.whole(first + 2) as i8 }
}

/// A raw row of the input `units`.
pub fn unit_row(count: i64, rows: i64, design: Design) -> String {
    let attack = rating(design.weapon().attack);
    format!("{count},{},{attack}", rows * 10)
}

/// The points of the technologies ticked.
fn technologies(form: &mut Form, tables: &Tables) -> u32 {
    let (mut choices, mut points) = (Vec::new(), Vec::new());
    for row in 0..tables.len(Section::Technologies) {
        if let Some(worth) = tables.technology_points(row) {
            choices.push(tables.choice(Section::Technologies, row).detail(format!("{worth}")));
            points.push(worth);
        }
    }
    let ticked = form.set(input("technologies", "Technologies known"), choices);
    let sum = ticked.iter().fold(0, |sum, &at| sum + points[at]).max(0);
    if sum > 0 {
        form.caption(counted(sum, "point"));
    }
    sum as u32
}

/// Pickers, and a button that adds their design to the rows already `listed`.
fn offer_design(form: &mut Form, tables: &Tables, listed: &str) {
    let predefined = pickers::predefined(form, tables, true);
    let mut blueprint = pickers::parts(form, tables, predefined.is_none());
    blueprint.abilities = pickers::abilities(form, tables, predefined.is_none());
    let count = form.whole(input("count", "How many").default("1").usual(1, 50), UNITS);
    let silent = &mut Working::silent();
    let rows = match predefined {
        Some(row) if !tables.is_available(Section::Units, row) => {
            return form.caption("no technology allows this unit, so it adds no might".into());
        }
        Some(row) => {
            blueprint = tables.predefined(row).blueprint;
            form.caption(format!("needs {} to count", tables.needs(Section::Units, row)));
            predefined_rows(tables, row, false, silent)
        }
        None => cost_rows(tables.design(blueprint), silent),
    };
    let design = tables.design(blueprint);
    let between = if listed.is_empty() { "" } else { ";" };
    let query = format!("units={listed}{between}{}", unit_row(count, rows, design));
    if let Some(field) = form.field_mut("add.count") {
        field.presets.push((format!("Add {count} of this {design}"), Query::parse(&query)));
    }
}

fn rivals(form: &mut Form, world: &mut World) {
    let number =
        |label| Column::new(label, Kind::Number(Range::whole(0, MOST_POINTS))).default("0");
    let columns = vec![
        Column::new("Faction", Kind::Name).aliases(&["name"]),
        number("Population"),
        number("Tech points"),
        number("Projects"),
        number("Thoughts"),
    ];
    let mut choices = Vec::new();
    for row in &form.table(input("rivals", "Rivals"), columns) {
        let name = row.name(0);
        if choices.len() == MOST_RIVALS {
            form.refuse_cell(
                "rivals",
                row,
                0,
                "a game has seven factions: list six rivals at most.",
            );
            break;
        }
        if world.names[1..].iter().any(|known| known.eq_ignore_ascii_case(name)) {
            form.refuse_cell("rivals", row, 0, "each rival needs a name of its own.");
        }
        let cell = |column| row.whole(column) as u32;
        let (population, tech_points, projects, thoughts) = (cell(1), cell(2), cell(3), cell(4));
        let forces = Vec::new();
        world.factions.push(Faction { population, thoughts, tech_points, projects, forces });
        world.names.push(name.into());
        choices.push(Choice::new(name, name));
    }
    let units = input("rival_units", "Rivals' units").only_if(!choices.is_empty());
    let mut columns = unit_columns();
    columns.insert(0, Column::new("Faction", Kind::Choice(choices)));
    for row in &form.table(units, columns) {
        let force = force(form, "rival_units", row, 1, world.rules);
        world.factions[1 + row.choice(0)].forces.push(force);
    }
}

impl World {
    fn tally(&self, rules: MightRules, faction: usize) -> Tally {
        might(rules, &self.factions[faction], self.best, &mut Working::silent())
    }

    /// Every faction's might, and the factions from first to last.
    fn ranking(&self, best: BestWeapon) -> (Vec<f64>, Vec<usize>) {
        let mut mights = Vec::new();
        for faction in &self.factions {
            mights.push(might(self.rules, faction, best, &mut Working::silent()).total());
        }
        let mut order: Vec<usize> = (0..mights.len()).collect();
        order.sort_by(|&a, &b| mights[b].total_cmp(&mights[a]));
        (mights, order)
    }

    /// The player's rank word, if there is anyone to be ranked against.
    fn rank(&self, order: &[usize]) -> Option<&str> {
        let place = order.iter().position(|&faction| faction == 0).filter(|_| order.len() > 1)?;
        Some(self.tables.name(Section::RankWords, place))
    }
}

fn answer(out: &mut Sheet, world: &World) {
    let total = might(world.rules, &world.factions[0], world.best, &mut out.working).total();
    out.number(&MIGHT, total);
    let (mights, order) = world.ranking(world.best);
    let rank = world.rank(&order);
    if let Some(rank) = rank {
        out.text(&RANK, rank);
    }
    if !out.detailed {
        return;
    }
    let by = ["", " by the 2001 guide", " in the Thinker mod"][world.rules as usize];
    let ranked = rank.map(|rank| format!(": {rank} among {} factions", order.len()));
    out.sentence = format!(
        "While the best weapon has attack {}, this faction's might{by} is {}{}.",
        world.best.attack(),
        POINTS.show(total),
        ranked.unwrap_or_default()
    );
    compare_rules(out, world);
    if rank.is_some() {
        out.assume("A tie in rank goes to the lower faction slot: here, to the one listed first.");
        let table = out.table("ranking", "Ranking", &["Faction", "Might", "Rank"]);
        for (place, &faction) in order.iter().enumerate() {
            let line = table.line().text(&world.names[faction]).number(mights[faction], POINTS);
            line.text(world.tables.name(Section::RankWords, place));
        }
    }
    show_better_weapons(out, world, total);
    mods::show_differences(out, &world.tables);
}

fn compare_rules(out: &mut Sheet, world: &World) {
    let tallies = RULES.map(|(rules, ..)| world.tally(rules, 0));
    let [game, guide, thinker] = [0, 1, 2].map(|at| POINTS.show(tallies[at].total()));
    if tallies[0].total() != tallies[1].total() || tallies[0].total() != tallies[2].total() {
        let is_weaker = |force: &Force| (1..world.best.attack()).contains(&force.attack.into());
        let forces = &world.factions[0].forces;
        let why = if forces.iter().any(is_weaker) {
            ", because it counts nothing for a weapon weaker than the best"
        } else if forces.iter().any(|force| force.units > MOST_UNITS) {
            ", because it skips a design with more than 250 units"
        } else {
            ""
        };
        out.note(format!(
            "The 2001 guide gives {guide} and the Thinker mod {thinker}. \
             The game gives {game}{why}."
        ));
    }
    super::show_terms(out, &["Term", GAME_LABEL, GUIDE_LABEL, THINKER_LABEL], &tallies);
}

fn show_better_weapons(out: &mut Sheet, world: &World, present: f64) {
    let tables = &world.tables;
    let headers = ["Weapon", "Attack", "Your might", "Change", "Your rank"];
    let shown = if world.factions.len() > 1 { 5 } else { 4 };
    let mut table =
        Table::new("better-weapons", "When anyone prototypes a better weapon", &headers[..shown]);
    let mut before = Vec::new();
    for attack in world.best.attack() + 1.. {
        let Some(best) = BestWeapon::new(attack) else { break };
        let has_it = |&row: &usize| {
            tables.weapon(row).attack == attack && tables.is_available(Section::Weapons, row)
        };
        let Some(weapon) = (0..tables.len(Section::Weapons)).find(has_it) else { continue };
        let (mights, order) = world.ranking(best);
        if mights == before {
            table.caption("A weapon that is not listed does the same as the one above it.");
            continue;
        }
        let line = table.line().text(tables.name(Section::Weapons, weapon)).whole(attack);
        line.number(mights[0], POINTS).number(mights[0] - present, Unit::Signed(2));
        line.opens(&out.link.with("best_weapon", attack));
        if let Some(rank) = world.rank(&order) {
            line.text(rank);
        }
        before = mights;
    }
    if !table.lines.is_empty() && !world.factions[0].forces.is_empty() {
        out.show(table);
    }
}
