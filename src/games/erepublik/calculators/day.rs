//! `erepublik/day`: one day by the daily protocol, and the career that such days make.

use super::market;
use super::v1_form::{self, DAMAGE, WELLNESS};
use crate::calc::print::counted;
use crate::calc::report::{Chart, Shape};
use crate::calc::{
    Calculator, Drawing, Example, Form, Layout, NumberFigure, Range, Sheet, Table, TextFigure,
    Unit, Work, Working, input,
};
use crate::games::erepublik::v1::{
    Career, Day, Event, MOST_GIFTS, MOST_PACKS, PACK_GOLD, Protocol, Routine, Soldier,
};

/// The longest career, and how far ahead a promotion is looked for.
const MOST_DAYS: u32 = 1000;
const MOST_POINTS: u32 = 200;

static DAMAGE_FIGURE: NumberFigure =
    NumberFigure::new("damage", "Damage of the day", Unit::Plain(5)).word("damage");
static FIGHTS: NumberFigure = NumberFigure::new("fights", "Fights", Unit::WHOLE);
static WELLNESS_AFTER: NumberFigure =
    NumberFigure::new("wellness_after", "Wellness after healing", DAMAGE);
static RANK_AFTER: TextFigure = TextFigure::new("rank_after", "Rank after the day");
static GOLD: NumberFigure = NumberFigure::new("gold", "Gold for packs", Unit::WHOLE);
static DAYS_TO_PROMOTION: NumberFigure =
    NumberFigure::new("days_to_promotion", "Days to the next rank", Unit::WHOLE);
static CAREER_DAMAGE: NumberFigure =
    NumberFigure::new("career_damage", "Damage of the career", DAMAGE);
static CAREER_RANK: TextFigure = TextFigure::new("career_rank", "Rank after the career");

pub static CALCULATOR: Calculator = Calculator {
    name: "erepublik/day",
    title: "Day (V1)",
    question: "What did a day of fighting give in V1, and how long to each rank?",
    icon: Drawing::icon,
    figures: &[
        DAMAGE_FIGURE.spec(),
        FIGHTS.spec(),
        WELLNESS_AFTER.spec(),
        RANK_AFTER.spec(),
        GOLD.spec(),
        DAYS_TO_PROMOTION.spec(),
        CAREER_DAMAGE.spec(),
        CAREER_RANK.spec(),
    ],
    examples: &[
        Example { label: "The daily protocol", query: "strength=8&weapon=1&total_damage=750" },
        Example {
            label: "A new citizen's year",
            query: "strength=4&weapon=1&days=365&training=0.04&work=1",
        },
        Example {
            label: "Gifts and packs",
            query: "strength=15&weapon=5&total_damage=8000&fights=9&gifts=10&packs=3",
        },
        Example {
            label: "How often and still heal back?",
            query: "strength=8&weapon=1&total_damage=750&floor=30&hospital=3&sweep=fights\
                    &sweep.figure=wellness_after",
        },
    ],
    sources: v1_form::SOURCES,
    assumptions: &[
        v1_form::PROMOTION_AT_ONCE,
        "Packs and gifts are taken as soon as they fit below 100 with nothing wasted.",
        "Every day has a battle. After it come work, food, and training for 1 wellness.",
    ],
    declare,
};

fn declare(form: &mut Form) -> Work {
    let soldier = v1_form::soldier(form, "As the first fight starts.");
    let mut protocol = v1_form::protocol(form);

    form.group("Gifts and wellness packs", Layout::Folded, "");
    let gifts = input("gifts", "Wellness from gifts a day");
    protocol.gifts = form.whole(gifts, Range::whole(0, MOST_GIFTS.into())) as u8;
    let packs = input("packs", "Wellness packs a day").help("Each adds 10 wellness for 2 gold.");
    protocol.packs = form.whole(packs.usual(0, 10), Range::whole(0, MOST_PACKS.into())) as u8;

    form.group("Career", Layout::Folded, "");
    let days = input("days", "Days").default("30").usual(1, 365);
    let days = form.whole(days, Range::whole(1, MOST_DAYS.into())) as u32;
    let training = input("training", "Strength from training a day").help(
        "Not settled: one old wiki page gives 0.04 from strength 4. With 0 you do not train.",
    );
    let training = form.decimal(training.usual(0, 1), Range::fraction(0, 10));
    let company = input("work", "Company").help("Work costs its quality in wellness.");
    let company = v1_form::quality(form, company);
    let food = form.decimal(input("food", "Wellness from food a day").usual(0, 10), WELLNESS);

    let career = Career { soldier, protocol, routine: Routine { company, food, training } };
    Work::quick(move |out| answer(out, career, days))
        .costing(50 + MOST_DAYS * (1 + protocol.most_fights()) / 5)
}

fn answer(out: &mut Sheet, career: Career, days: u32) {
    let Career { soldier, protocol, .. } = career;
    let (day, log) = logged(out, soldier, &protocol);
    out.number(&DAMAGE_FIGURE, day.damage.to_f64());
    out.whole(&FIGHTS, day.fights.into());
    out.number(&WELLNESS_AFTER, day.soldier.wellness().to_f64());
    out.text(&RANK_AFTER, day.soldier.rank().name());
    if protocol.packs > 0 {
        out.whole(&GOLD, PACK_GOLD * i64::from(day.packs));
    }
    let course = Course::of(career, days, out.detailed);
    if let Some((day, _)) = course.promotions.first() {
        out.whole(&DAYS_TO_PROMOTION, (*day).into());
    }
    out.number(&CAREER_DAMAGE, (course.end.total_damage() - soldier.total_damage()).to_f64());
    out.text(&CAREER_RANK, course.end.rank().name());
    if !out.detailed {
        return;
    }

    let promoted = day.soldier.rank() > soldier.rank();
    out.sentence = format!(
        "In eRepublik V1, a {} with strength {} and {} deals {} damage in a day of {}, and ends it \
         at {} wellness{}{}.",
        soldier.rank().name(),
        soldier.strength(),
        market::armament(soldier.weapon().get().into()),
        day.damage,
        counted(day.fights.into(), "fight"),
        day.soldier.wellness(),
        if promoted { " as a " } else { "" },
        if promoted { day.soldier.rank().name() } else { "" },
    );
    out.note(format!(
        "You can heal back {} a day. A career of {} ends as a {}.",
        counted(protocol.fights_healed(), "fight"),
        counted(days.into(), "day"),
        course.end.rank().name(),
    ));
    if let Some(idle) = course.first_idle.filter(|_| protocol.fights > 0) {
        out.note(format!(
            "On day {idle} wellness is too low for a fight, and so for the hospital."
        ));
    }
    let otherwise = Protocol { rounding: v1_form::other(protocol.rounding), ..protocol };
    let otherwise = otherwise.day(soldier, &mut Working::silent()).damage.to_f64();
    v1_form::caveats(out, protocol.rounding, otherwise);
    if !log.lines.is_empty() {
        out.show(log);
    }
    out.show(course.chart);
    promotions(out, soldier, &course.promotions);
}

/// The first day, with its log if the sheet wants one.
fn logged(out: &mut Sheet, soldier: Soldier, protocol: &Protocol) -> (Day, Table) {
    let headers = ["Step", "Wellness", "Damage", "Total damage", "Rank"];
    let mut log = Table::new("fights", "Fight by fight", &headers);
    let day = protocol.logged(soldier, &mut out.working, &mut |event, before, after| {
        if !out.detailed {
            return;
        }
        let (step, damage) = match event {
            Event::Fight(number, damage) => (format!("Fight {number}"), Some(damage.to_f64())),
            Event::Pack => ("Wellness pack".into(), None),
            Event::Gifts => ("Gifts".into(), None),
            Event::Hospital => ("Hospital".into(), None),
        };
        let line = log.line().text(&step);
        line.text(&format!("{}\u{a0}→\u{a0}{}", before.wellness(), after.wellness()));
        line.maybe(damage, DAMAGE).number(after.total_damage().to_f64(), DAMAGE);
        line.text(after.rank().name());
        line.mark_if(after.rank() > before.rank(), "promoted");
    });
    (day, log)
}

/// How a career goes.
struct Course {
    /// After the days asked for.
    end: Soldier,
    /// For each higher rank in turn, the day that earns it and the soldier after that day.
    promotions: Vec<(u32, Soldier)>,
    first_idle: Option<u32>,
    chart: Chart,
}

impl Course {
    /// Goes on past `days` to the next promotion or, if `detailed`, to the last.
    fn of(mut career: Career, days: u32, detailed: bool) -> Self {
        let mut chart = Chart::new("career", "Career", Shape::Line, "Day", DAMAGE);
        chart.series("Total damage").point(0.0, &[career.soldier.total_damage().to_f64()]);
        let mut course = Self { end: career.soldier, promotions: vec![], first_idle: None, chart };
        let mut rank = career.soldier.rank();
        for number in 1..=MOST_DAYS {
            let Day { soldier, fights, .. } = career.next_day();
            let promoted = soldier.rank() > rank;
            while let Some(next) = rank.next().filter(|&next| next <= soldier.rank()) {
                course.promotions.push((number, soldier));
                rank = next;
            }
            if number > days {
                if rank.next().is_none() || !(detailed || course.promotions.is_empty()) {
                    break;
                }
                continue;
            }
            course.end = soldier;
            if fights == 0 {
                course.first_idle.get_or_insert(number);
            }
            if detailed && (promoted || (days - number).is_multiple_of(days.div_ceil(MOST_POINTS)))
            {
                course.chart.point(number.into(), &[soldier.total_damage().to_f64()]);
                if promoted {
                    course.chart.mark(number.into(), rank.name());
                }
            }
        }
        course
    }
}

fn promotions(out: &mut Sheet, soldier: Soldier, promotions: &[(u32, Soldier)]) {
    let mut rank = soldier.rank();
    if rank.next().is_none() {
        return;
    }
    let table =
        out.table("ranks", "Days to each rank", &["Rank", "Total damage", "Day", "Strength then"]);
    let mut promotions = promotions.iter();
    while let Some(next) = rank.next() {
        let line = table.line().text(next.name()).whole(next.threshold().floor());
        match promotions.next() {
            Some((day, then)) => line.whole((*day).into()).number(then.strength().to_f64(), DAMAGE),
            None => line.text("not in 1,000").text(""),
        };
        rank = next;
    }
}
