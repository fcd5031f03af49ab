//! One set of inputs, taken through its calculator.

use std::rc::Rc;

use super::{Calculator, Form, Link, Pace, Report, Sheet, Work};

pub struct Scenario {
    /// So far: the form, and what was said about it.
    pub report: Report,
    work: Work,
}

impl Scenario {
    /// Reads the inputs. Keys that the calculator does not declare are passed over.
    pub fn read(calculator: &'static Calculator, link: &Link, detailed: bool) -> Self {
        let mut form = Form::new(link);
        let work = (calculator.declare)(&mut form);
        let mut inputs = Link::new(calculator.name);
        if detailed {
            for field in form.fields.iter().filter(|field| field.active) {
                if field.is_given() {
                    inputs.set_raw(&field.key, &field.raw);
                } else if field.key == "rules" {
                    inputs.set(&field.key, &field.default);
                }
            }
        }
        let mut report = Report::new(Some(calculator), Sheet::new(inputs, detailed));
        report.errors = form.errors;
        report.warnings = form.warnings;
        report.fields = Rc::new(form.fields);
        Self { report, work }
    }

    pub fn effort(&self) -> u32 {
        if self.report.errors.is_empty() { self.work.effort } else { 0 }
    }

    pub async fn run(self, pace: Pace) -> Report {
        let Self { mut report, work } = self;
        if report.errors.is_empty() {
            let blank = Sheet::new(report.sheet.link.clone(), report.sheet.detailed);
            report.take(work.run(blank, pace).await);
        }
        report
    }
}

impl Report {
    /// Takes in a filled sheet, with its figures in their declared order.
    pub(super) fn take(&mut self, mut sheet: Sheet) {
        self.errors.append(&mut sheet.errors);
        self.warnings.append(&mut sheet.warnings);
        for spec in self.calculator.map_or(&[][..], |calculator| calculator.figures) {
            if let Some(at) = sheet.figures.iter().position(|figure| figure.name == spec.name) {
                let mut figure = sheet.figures.swap_remove(at);
                figure.label = spec.label.into();
                figure.unit = spec.unit.unwrap_or(figure.unit);
                figure.word = spec.word;
                self.figures.push(figure);
            }
        }
        debug_assert!(sheet.figures.is_empty(), "undeclared figures: {:?}", sheet.figures);
        if !self.errors.is_empty() {
            self.figures.clear();
        }
        self.sheet = sheet;
    }

    /// A copy of the form and its messages, without results.
    pub(crate) fn outline(&self) -> Self {
        let mut outline = Self::new(self.calculator, Sheet::new(self.sheet.link.clone(), true));
        outline.title.clone_from(&self.title);
        outline.link.clone_from(&self.link);
        outline.fields = self.fields.clone();
        outline.errors.clone_from(&self.errors);
        outline.warnings.clone_from(&self.warnings);
        outline.second = self.second.as_ref().map(|second| Box::new(second.outline()));
        outline
    }
}
