//! `smac/unit`.

use super::{DECOMPILED, GUIDE, OPEN_SMACX, RULE_FILES, THINKER, mods, onward, pickers, workshop};
use crate::calc::print::counted;
use crate::calc::{
    Calculator, Drawing, Example, Form, Layout, NumberFigure, Sheet, TextFigure, Unit, Work,
    Working, count, input,
};
use crate::games::smac::cost::{MOST_ROWS, predefined_rows};
use crate::games::smac::design::Blueprint;
use crate::games::smac::guide::guide_rows;
use crate::games::smac::production::turns;
use crate::games::smac::tables::Section;
use crate::games::smac::{
    Design, Industry, MapSize, Player, Tables, cost_rows, guide_minerals, prototype_rows, row_size,
};

static MINERALS: NumberFigure =
    NumberFigure::new("minerals", "Cost in minerals", Unit::WHOLE).word("minerals");
static DESIGN: TextFigure = TextFigure::new("design", "Design");
static ROWS: NumberFigure = NumberFigure::new("rows", "Rows", Unit::WHOLE);
static PROTOTYPE_MINERALS: NumberFigure =
    NumberFigure::new("prototype_minerals", "Prototype in minerals", Unit::WHOLE);
static FORMULA: NumberFigure =
    NumberFigure::new("formula", "Minerals before rounding", Unit::Plain(4));
static TURNS: NumberFigure = NumberFigure::new("turns", "Turns to build", Unit::WHOLE);

pub static CALCULATOR: Calculator = Calculator {
    name: "smac/unit",
    title: "Unit workshop",
    question: "What does this design cost, and what comes free?",
    icon: Drawing::icon,
    figures: &[
        MINERALS.spec(),
        DESIGN.spec(),
        ROWS.spec(),
        PROTOTYPE_MINERALS.spec(),
        FORMULA.spec(),
        TURNS.spec(),
    ],
    examples: &[
        Example {
            label: "4-3-2 speeder",
            query: "rules=game&chassis=speeder&weapon=particle-impactor&armor=plasma-steel-armor",
        },
        Example {
            label: "What comes free?",
            query: "rules=game&weapon=missile-launcher&armor=synthmetal-armor&reactor=2",
        },
        Example {
            label: "8-1-1: game or guide?",
            query: "rules=game&weapon=chaos-gun&vs.rules=guide",
        },
        Example {
            label: "Industry and rounding",
            query: "rules=game&chassis=speeder&weapon=particle-impactor&map=small&industry=1\
                    &sweep=industry",
        },
        Example {
            label: "Trance crawler, by the guide",
            query: "rules=guide&chassis=foil&weapon=supply-transport&armor=pulse-3-armor&reactor=2\
                    &abilities=hypnotic-trance",
        },
        Example { label: "Mind Worms", query: "rules=game&unit=mind-worms&output=8" },
    ],
    sources: &[OPEN_SMACX, THINKER, RULE_FILES, GUIDE],
    assumptions: &[
        DECOMPILED,
        "Which abilities a design may take follows the Thinker mod's test, since the workshop's \
         own has not been found. Any design is priced.",
        "A design is written attack-defense-speed*reactor, with the chassis's own speed.",
    ],
    declare: |form| mods::declare(form, declare),
};

/// A unit, and who builds it where.
struct Order {
    tables: Tables,
    guide: bool,
    predefined: Option<usize>,
    blueprint: Blueprint,
    industry: Industry,
    output: i64,
    map: MapSize,
    player: Player,
    brood_pit: bool,
    /// Why the prototype costs no more, to follow "waived".
    waiver: Option<&'static str>,
}

fn declare(form: &mut Form, tables: Tables) -> Work {
    let guide = super::by_guide(form);
    // Read first, since it replaces the pickers, but shown among the rare inputs.
    let (predefined, unit_picker) = form.early(|form| {
        form.group("Predefined units", Layout::Folded, "");
        pickers::predefined(form, &tables, !guide)
    });
    let own = predefined.is_none();
    let mut blueprint = pickers::parts(form, &tables, own);
    blueprint.abilities = pickers::abilities(form, &tables, own);
    if let Some(row) = predefined {
        blueprint = tables.predefined(row).blueprint;
    }
    let native = !own && tables.weapon(blueprint.weapon).attack < 0;
    let brood_pit = form.switch(input("brood_pit", "Brood Pit").only_if(native));
    let industry = super::industry(form);
    let output = super::output(form, "").into();
    form.show(unit_picker);

    form.group("Map, player and prototype", Layout::Folded, "");
    let map = super::map(form);
    let players = [(false, "human", "Human"), (true, "computer", "Computer")];
    let computer = form.pick(input("player", "Player"), &players);
    let prototypes = own && !guide;
    let difficulty = super::difficulty(form, "librarian", computer || prototypes);
    let mut switch = |key, label, active| form.switch(input(key, label).only_if(active));
    let runaway_leader = switch("runaway_leader", "A faction has a runaway lead", computer);
    let human_leads = switch("human_leads", "A human ranks first (not in network play)", computer);
    let skunkworks = switch("skunkworks", "Skunkworks", prototypes);
    let free = switch("free_prototypes", "Free prototypes (Spartans)", prototypes);

    let player = if computer {
        Player::Computer { difficulty, runaway_leader, human_leads }
    } else {
        Player::Human
    };
    let waiver = if skunkworks {
        Some("by the Skunkworks")
    } else if free {
        Some("for this faction")
    } else {
        difficulty.waives_prototypes().then_some("on Citizen and Specialist")
    };
    let order = Order {
        tables,
        guide,
        predefined,
        blueprint,
        industry,
        output,
        map,
        player,
        brood_pit,
        waiver,
    };
    Work::quick(move |out| answer(out, &order)).costing(150)
}

fn rows_by(guide: bool, design: Design) -> i64 {
    let silent = &mut Working::silent();
    if guide {
        guide_rows(guide_minerals(design, silent), silent)
    } else {
        cost_rows(design, silent)
    }
}

fn answer(out: &mut Sheet, order: &Order) {
    let tables = &order.tables;
    let design = tables.design(order.blueprint);
    let rows = match order.predefined {
        Some(row) => predefined_rows(tables, row, order.brood_pit, &mut out.working),
        None if order.guide => {
            let formula = guide_minerals(design, &mut out.working);
            out.number(&FORMULA, formula);
            guide_rows(formula, &mut out.working)
        }
        None => cost_rows(design, &mut out.working),
    };
    let size = row_size(tables, order.player, order.map, order.industry, &mut out.working);
    let minerals = out.working.whole("Minerals", format_args!("{rows} × {size}"), rows * size);
    let prototype = prototype_minerals(order, rows, size, &mut out.working);
    let turns = turns(minerals, order.output);
    out.whole(&MINERALS, minerals);
    out.text(&DESIGN, &format!("{design}"));
    out.whole(&ROWS, rows);
    if !order.guide {
        out.whole(&PROTOTYPE_MINERALS, prototype);
    }
    if let Some(turns) = turns {
        out.whole(&TURNS, turns);
    }
    if !out.detailed {
        return;
    }

    let name = match order.predefined {
        Some(row) => format!("predefined unit {} ({design})", tables.name(Section::Units, row)),
        None => pickers::in_words(design),
    };
    let by = if order.guide { "By the 2001 guide, the" } else { "The" };
    let (price, in_rows) = (counted(minerals, "mineral"), counted(rows, "row"));
    let mut sentence = format!("{by} {name} costs {price} ({in_rows} of {size})");
    if prototype != minerals {
        sentence = format!("{sentence}, or {} if it needs a prototype", count(prototype));
    }
    out.sentence = match turns {
        Some(turns) => {
            format!("{sentence}. At {} a turn, that is {}.", order.output, counted(turns, "turn"))
        }
        None => format!("{sentence}."),
    };

    let price = |design: Design| rows_by(order.guide, design) * size;
    remark(out, order, rows, size);
    if order.predefined.is_none() {
        pickers::check_abilities(out, "abilities", design);
        pickers::hint_prices(out, "", design, &price);
        workshop::show_bargains(out, design, &price);
    }
    show_next_steps(out, order, rows, minerals);
    workshop::show_grid(out, design, &price);
    if !order.guide {
        workshop::show_predefined(out, tables, order.predefined, order.brood_pit, size);
    }
    mods::show_differences(out, tables);
}

fn prototype_minerals(order: &Order, rows: i64, size: i64, working: &mut Working) -> i64 {
    if order.guide || order.predefined.is_some() {
        return rows * size;
    }
    let extra = match order.waiver {
        Some(why) => working.whole("Prototype surcharge", format_args!("waived {why}"), 0),
        None => prototype_rows(order.tables.design(order.blueprint), working),
    };
    working.whole("Prototype", format_args!("({rows} + {extra}) × {size}"), (rows + extra) * size)
}

/// The notes, warnings and assumptions that go with the price.
fn remark(out: &mut Sheet, order: &Order, rows: i64, size: i64) {
    let design = order.tables.design(order.blueprint);
    if order.predefined.is_some() {
        let own = rows_by(false, design);
        if own != rows {
            out.note(format!("As your own design it would cost {} minerals.", count(own * size)));
        }
        return;
    }
    let other = rows_by(!order.guide, design);
    if other != rows {
        let whose = if order.guide {
            "The game itself charges"
        } else {
            "The 2001 guide's formula, which wikis repeat, gives"
        };
        out.note(format!("{whose} {} minerals.", count(other * size)));
    }
    if order.guide {
        out.assume(
            "The guide leaves order and rounding open. Here the surcharges follow the abilities, \
             the minimum comes last, and the result is rounded up to whole rows.",
        );
        return;
    }
    out.assume(
        "The prototype price is paid only for a new chassis, or a weapon or armor better than any \
         prototyped so far. Reactors and abilities never need one.",
    );
    if rows > MOST_ROWS {
        let warning = format!(
            "The game keeps a cost in one byte, so {} rows overflow: it charges {}.",
            count(rows),
            rows % (MOST_ROWS + 1)
        );
        out.warn("weapon", warning);
    } else if rows < 0 {
        let warning =
            "This mod's free parts make the price negative. What the game does then is unknown.";
        out.warn("abilities", warning.into());
    }
}

fn show_next_steps(out: &mut Sheet, order: &Order, rows: i64, minerals: i64) {
    let design = order.tables.design(order.blueprint);
    if order.predefined.is_some() {
        out.action("Change its parts", &pickers::with_design(&out.link, "", design));
    }
    let upgrade = onward(&out.link, "smac/upgrade", &[]);
    let mut upgrade = pickers::with_design(&upgrade, "to.", design);
    upgrade.query.set("from.chassis", &order.tables.key(Section::Chassis, order.blueprint.chassis));
    out.action("Upgrade to it", &upgrade);
    out.action("Upgrade from it", &pickers::with_design(&upgrade, "from.", design));
    let hurry = onward(&out.link, "smac/hurry", &["industry", "output", "map"]);
    out.action("Hurry it", &hurry.with("cost", minerals));
    // A predefined unit counts towards might only on conditions, which that calculator explains.
    if order.predefined.is_none() {
        let mut might = onward(&out.link, "smac/might", &["rules"]);
        might.query.set_raw("units", &super::might::unit_row(1, rows, design));
        out.action("Count its might", &might);
    }
}
