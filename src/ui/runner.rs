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
    /// For a link that is opened. An answer that is not whole at once follows its form, since
    /// the two together may take long to lay out.
    pub fn open(link: &str, before: Option<&Self>) -> Self {
        let start = now();
        let running = Evaluation::start(CATALOGUE, link);
        running.pace.watch();
        let (form, is_quick) = (Rc::new(running.outline.outline()), running.effort < QUICK_EFFORT);
        // The last answer stays, if it was this calculator's.
        let answer = before.and_then(|before| before.answer.clone());
        let answer = answer.filter(|answer| answer.title == form.title);
        let mut runner =
            Self { form, answer, stale: true, running: Some(running), redrawn_at: start };
        if is_quick {
            runner.work_from(start, FIRST_SLICE_MS);
        }
        runner
    }

    /// For an edit, whose answer does not wait for its sweep or search.
    pub fn edit(link: &str, before: &Self) -> Self {
        let mut runner = Self::open(link, Some(before));
        runner.preview(runner.redrawn_at);
        runner
    }

    /// The share done, while there is work left.
    pub fn progress(&self) -> Option<f64> {
        self.running.as_ref().map(|running| running.pace.done())
    }

    /// Works for one slice. True if there is something new to show.
    pub fn work(&mut self) -> bool {
        let start = now();
        self.work_from(start, SLICE_MS) || self.preview(start)
    }

    /// Takes one step at least, even if reading the link used up the slice. True if the work is done.
    fn work_from(&mut self, start: f64, slice: f64) -> bool {
        let Some(running) = &mut self.running else { return false };
        loop {
            if let Some(report) = running.advance() {
                self.running = None;
                self.form = Rc::new(report);
                self.show(self.form.clone());
                return true;
            }
            if now() >= start + if running.pace.has_early() { EARLY_MS } else { slice } {
                return false;
            }
        }
    }

    /// Shows the answer as soon as there is one, and estimates now and then. True if it is time to.
    fn preview(&mut self, time: f64) -> bool {
        let Some(running) = &self.running else { return false };
        if time < self.redrawn_at + REDRAW_MS && !running.pace.has_early() {
            return false;
        }
        self.redrawn_at = time;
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
