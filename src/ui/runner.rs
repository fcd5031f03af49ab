//! Runs an evaluation in slices, so that the page stays responsive, and keeps the last good report.

use std::rc::Rc;

use super::browser::now;
use crate::CATALOGUE;
use crate::calc::Report;
use crate::calc::evaluation::Evaluation;

/// Most reports are done within the first slice, before the keystroke is painted.
const FIRST_SLICE_MS: f64 = 14.0;
/// Work that is estimated at more microseconds than this starts after the keystroke is painted.
const QUICK_EFFORT: u32 = 14_000;
const SLICE_MS: f64 = 8.0;
/// An answer that is ready need not wait long for its sweep.
const EARLY_MS: f64 = 2.0;
const REDRAW_MS: f64 = 120.0;

pub struct Runner {
    /// The form and messages of the present inputs.
    pub form: Rc<Report>,
    /// The last report that had an answer.
    pub answer: Option<Rc<Report>>,
    /// Whether `answer` is for other inputs than the present ones.
    pub stale: bool,
    running: Option<Evaluation>,
    redrawn_at: f64,
}

impl Runner {
    /// Takes over the answer of the runner before, if that was for the same calculator.
    pub fn start(link: &str, before: Option<&Self>) -> Self {
        let started = now();
        let running = Evaluation::start(CATALOGUE, link);
        let is_quick = running.effort < QUICK_EFFORT;
        running.pace.watch();
        let form = Rc::new(running.outline.outline());
        let answer = before.and_then(|before| before.answer.clone());
        let answer = answer.filter(|answer| answer.title == form.title);
        let mut runner =
            Self { form, answer, stale: true, running: Some(running), redrawn_at: now() };
        if is_quick {
            runner.work_from(started, FIRST_SLICE_MS);
        }
        runner
    }

    /// The share done, while there is work left.
    pub fn progress(&self) -> Option<f64> {
        self.running.as_ref().map(|running| running.pace.done())
    }

    /// Works for one slice. True if there is something new to show.
    pub fn work(&mut self) -> bool {
        self.work_from(now(), SLICE_MS)
    }

    fn work_from(&mut self, start: f64, slice: f64) -> bool {
        let Some(running) = &mut self.running else { return false };
        while now() < start + if running.pace.has_early() { EARLY_MS } else { slice } {
            if let Some(report) = running.advance() {
                self.running = None;
                self.form = Rc::new(report);
                self.show(self.form.clone());
                return true;
            }
        }
        if start < self.redrawn_at + REDRAW_MS && !running.pace.has_early() {
            return false;
        }
        self.redrawn_at = start;
        if let Some(mut preview) = running.preview() {
            // The old chart holds the new one's place.
            if let Some(before) = &self.answer {
                (preview.sweep, preview.solution) = (before.sweep.clone(), before.solution.clone());
            }
            self.show(Rc::new(preview));
        }
        true
    }

    fn show(&mut self, report: Rc<Report>) {
        if !report.figures.is_empty() {
            (self.answer, self.stale) = (Some(report), false);
        }
    }
}
