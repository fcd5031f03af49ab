//! One side's table of soldiers.

use crate::calc::input::Kind;
use crate::calc::{Column, Form, Input, Range, count};
use crate::games::widelands::calculators::inputs::tribe_choices;
use crate::games::widelands::siege::Troop;
use crate::games::widelands::soldier::MOST_POINTS;
use crate::games::widelands::tribe::Attribute;
use crate::games::widelands::{Levels, Tribe};

const COUNT: usize = 0;
const TRIBE: usize = 1;
const FIRST_LEVEL: usize = 2;
const HEALTH_NOW: usize = 6;
/// What the words `max` and `full` stand for.
const TOP: i64 = -1;

#[derive(Default)]
pub struct Army {
    pub troops: Vec<Troop>,
    /// The rows that have soldiers, each with its count.
    pub rows: Vec<(u32, Tribe, Levels)>,
}

impl Army {
    pub fn read(form: &mut Form, key: &str, input: Input, tribes: &[Tribe], most: u32) -> Self {
        let mut columns = vec![
            Column::new("Count", Kind::Number(Range::whole(0, most.into()))).default("1"),
            Column::new("Tribe", Kind::Choice(tribe_choices(tribes))).default("barbarians"),
        ];
        for attribute in Attribute::ALL {
            let level = Kind::NumberOr(Range::whole(0, u8::MAX.into()), "max", TOP);
            columns.push(Column::new(attribute.label(), level).default("0"));
        }
        let health = Kind::NumberOr(Range::whole(1, MOST_POINTS.into()), "full", TOP);
        columns.push(Column::new("HP", health).default("full").aliases(&["current-health"]));

        let errors = form.refusals();
        let mut army = Self::default();
        'rows: for row in form.table(input, columns) {
            let (number, tribe) = (row.whole(COUNT) as u32, &tribes[row.choice(TRIBE)]);
            let mut levels = tribe.hero();
            for attribute in Attribute::ALL {
                let column = FIRST_LEVEL + attribute as usize;
                if row.whole(column) > levels[attribute].into() {
                    form.refuse_cell(key, &row, column, &tribe.limit(attribute));
                    continue 'rows;
                } else if row.whole(column) != TOP {
                    levels[attribute] = row.whole(column) as u8;
                }
            }
            let mut soldier = tribe.trained(levels);
            if row.whole(HEALTH_NOW) != TOP {
                match soldier.wounded(row.whole(HEALTH_NOW) as u32) {
                    Ok(wounded) => soldier = wounded,
                    Err(why) => form.refuse_cell(key, &row, HEALTH_NOW, &why),
                }
            }
            if army.troops.len() as u32 + number > most {
                form.refuse(key, format!("Give {} soldiers at most.", count(most.into())));
                break;
            }
            for _ in 0..number {
                let (row, number) = (army.rows.len(), army.troops.len() + 1);
                army.troops.push(Troop { soldier, promotions: levels.total(), row, number });
            }
            if number > 0 {
                army.rows.push((number, *tribe, levels));
            }
        }
        if army.troops.is_empty() && form.refusals() == errors {
            form.refuse(key, "Add at least one soldier.".into());
        }
        army
    }

    /// `12 × Barbarian hero`, or only the number if they are of many kinds.
    pub fn describe(&self) -> String {
        if self.rows.len() > 3 {
            return format!("{} mixed soldiers", count(self.troops.len() as i64));
        }
        let mut kinds = Vec::new();
        for (number, tribe, levels) in &self.rows {
            kinds.push(format!("{} × {}", count((*number).into()), tribe.long_name(*levels)));
        }
        kinds.join(" + ")
    }

    /// `Attacker 3 (Barbarian hero)`.
    pub fn name(&self, role: &str, troop: &Troop) -> String {
        let (_, tribe, levels) = &self.rows[troop.row];
        format!("{role} {} ({})", troop.number, tribe.short_name(*levels))
    }
}
