//! What the site remembers while it is open. It only ever shapes the links that the site itself
//! opens, so a link from outside means just what it says.

use crate::calc::fit::fit;
use crate::calc::input::{Control, Field};
use crate::calc::scenario::Scenario;
use crate::calc::{Calculator, Link, Report};

#[derive(Default)]
pub struct Memory {
    /// Each calculator's last inputs.
    last: Vec<Link>,
    /// Inputs that go along to other calculators, such as a mod, under `game/key`.
    carried: Link,
}

fn carried_key(calculator: &Calculator, key: &str) -> String {
    format!("{}/{key}", calculator.name.split('/').next().unwrap_or_default())
}

impl Memory {
    pub fn keep(&mut self, link: &Link, form: &Report) {
        self.last.retain(|old| old.calculator != link.calculator);
        self.last.push(link.clone());
        let Some(calculator) = form.calculator else { return };
        for field in form.fields.iter().filter(|field| field.carried) {
            self.carried.set_raw(&carried_key(calculator, &field.key), &field.raw);
        }
    }

    /// Where a menu entry leads.
    pub fn revisit(&self, calculator: &'static Calculator) -> Link {
        let last = self.last.iter().find(|link| link.calculator == calculator.name);
        self.carry(calculator, last.cloned().unwrap_or_else(|| calculator.opening()))
    }

    /// An example asks its own question, but of the game's file that is in use, if there is one.
    pub fn example(&self, form: &Report, link: Link) -> Link {
        let is_file = |field: &Field| {
            field.carried && field.is_given() && matches!(field.control, Control::File(_))
        };
        match form.calculator {
            Some(calculator) if form.fields.iter().any(is_file) => self.carry(calculator, link),
            _ => link,
        }
    }

    fn carry(&self, calculator: &'static Calculator, mut link: Link) -> Link {
        let fields = Scenario::read(calculator, &link, false).report.fields;
        for field in fields.iter().filter(|field| field.carried) {
            if let Some(raw) = self.carried.get(&carried_key(calculator, &field.key))
                && raw != field.raw
            {
                link.set_raw(&field.key, raw);
            }
        }
        fit(calculator, &fields, &mut link, &|_| true);
        link
    }
}
