//! Sessions of every kind, with no screen.

mod games;
mod interruptions;
mod lessons;
mod path;
mod training;

use super::*;
use crate::content::{self, Lesson};
use crate::exercise::{Controls, Input};
use crate::progress::{ScratchLog, Time};

fn built_in(id: &str) -> Arc<Lesson> {
    content::built_in(id).unwrap()
}

impl SimulatedLearner {
    fn starting(plan: SessionPlan) -> Self {
        Self::new(plan, Time(0))
    }

    /// Leaves this session for another.
    fn turn_to(mut self, plan: SessionPlan) -> Self {
        self.session.leave(&mut self.log);
        Self::with_log(plan, self.log)
    }

    fn run(&self) -> &Run {
        self.session.run().unwrap()
    }

    fn solve(&mut self) {
        while !self.run().is_solved() && !self.run().is_reading() {
            assert!(self.apply(Command::Answer(self.run().solution().unwrap()), 1000));
        }
    }

    fn next(&mut self) {
        assert!(self.apply(Command::Next, 1000));
    }

    fn solve_the_rest(&mut self) {
        while !self.session.is_finished() {
            self.solve();
            self.next();
        }
    }
}
