//! What a learner may do in a session at the moment, and what comes of it.

use super::deck::next_seed;
use super::{RunRequest, RunState, Session, SessionPlan};
use crate::classroom::ItemOutcome;
use crate::exercise::{Input, Run};
use crate::progress::{Event, Mode, Progress, Recorder};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Answer(Input),
    Use(Tool),
    Next,
    /// From the last page, to the step at this index.
    Open(usize),
    /// From the last page, to a new session.
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    /// The step before.
    Back,
    Retry,
    Hint,
    Solution,
    /// The free board, which the screen opens.
    Explore,
    /// The last page, before all is done.
    HandIn,
}

/// What [`Command::Next`] amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextButton {
    Next,
    Skip,
    /// It is not allowed until the puzzle is answered.
    Barred,
    Finish,
    /// Back to where the page of a rule was opened from.
    Return,
}

impl Session {
    /// What is not allowed is ignored. So is a command that was meant for a screen which another
    /// window has moved on from. Says whether it was taken.
    pub(crate) fn apply(&mut self, command: Command, recorder: &mut dyn Recorder) -> bool {
        recorder.refresh();
        if self.catch_up(recorder)
            || self.mind_the_clock(recorder)
            || !self.allows(&command, recorder.progress())
        {
            return false;
        }
        match command {
            Command::Answer(input) => self.ask(|run| RunRequest::Answer(run, input)),
            Command::Use(tool) => self.use_tool(tool, recorder),
            Command::Next => self.go_on(recorder),
            Command::Open(index) => self.go_to(Some(index), recorder),
            Command::Again => {
                let is_a_lesson = matches!(self.plan, SessionPlan::Lesson(_));
                let entry = if is_a_lesson { Some(0) } else { self.entry(recorder.progress()) };
                self.begin(next_seed(self.round()), entry, recorder);
            }
        }
        true
    }

    /// Ends a sprint whose time is up, and says so.
    pub(crate) fn mind_the_clock(&mut self, recorder: &mut dyn Recorder) -> bool {
        let is_up = self.is_out_of_time(recorder);
        if is_up {
            self.go_to(None, recorder);
        }
        is_up
    }

    pub(super) fn is_out_of_time(&self, recorder: &dyn Recorder) -> bool {
        self.time_left(recorder).is_some_and(|left| left.is_zero())
    }

    /// The tools of this kind of session, whether or not they can be used now.
    pub(crate) fn tools(&self) -> &'static [Tool] {
        use Tool::*;
        match self.plan {
            SessionPlan::Set(_) | SessionPlan::Training(_) if !self.is_on_the_path() => {
                &[Retry, Hint, Solution, Explore]
            }
            SessionPlan::Assignment(..) => &[Retry, Hint, Solution, HandIn],
            SessionPlan::Rule(..) => &[Retry],
            SessionPlan::GameReview(_) => &[Back, Retry, Hint, Solution],
            _ => &[Back, Retry, Hint],
        }
    }

    pub(crate) fn offers(&self, tool: Tool, progress: &Progress) -> bool {
        let Some(run) = self.run().filter(|_| self.tools().contains(&tool)) else { return false };
        let is_open = !run.is_solved() && !run.is_reading();
        let is_under_way = self.outcome().is_none_or(|outcome| !outcome.is_finished());
        let (hints, retries) = match &self.plan {
            SessionPlan::Assignment(it, ..) => (it.spec().rules.hints, it.spec().rules.retries),
            _ if self.must_answer(progress) => (false, false),
            _ => (!run.is_unaided(), true),
        };
        match tool {
            Tool::Back => self.index() > Some(0),
            Tool::Retry => is_under_way && (retries || run.is_reading()),
            Tool::Hint => hints && is_open && is_under_way,
            Tool::Solution => hints && is_open,
            Tool::Explore => retries,
            Tool::HandIn => true,
        }
    }

    /// Whether the free board would count as a wrong answer, and so lower the learner's rating.
    pub(crate) fn exploring_costs_rating(&self, progress: &Progress) -> bool {
        self.mode() == Some(Mode::Mix) && self.is_undecided(progress)
    }

    pub(crate) fn next_button(&self, progress: &Progress) -> NextButton {
        let is_done = self.run().is_some_and(|run| run.is_solved() || run.is_reading())
            || self.outcome().is_some_and(ItemOutcome::is_finished);
        match &self.plan {
            SessionPlan::Rule(..) => NextButton::Return,
            #[cfg(teacher)]
            SessionPlan::Preview(items, _) if self.index() == items.len().checked_sub(1) => {
                NextButton::Finish
            }
            _ if self.is_out_of_lives(progress) => NextButton::Finish,
            _ if self.must_answer(progress) => NextButton::Barred,
            _ if is_done || self.mode().is_some_and(Mode::is_for_a_record) => NextButton::Next,
            _ => NextButton::Skip,
        }
    }

    /// Whether a wrong answer has used up the only try at an assigned exercise.
    pub(crate) fn has_failed(&self) -> bool {
        self.outcome() == Some(ItemOutcome::Failed)
    }

    /// The same, unless the question goes on to ask why. That can still be answered, for no mark.
    pub(crate) fn is_locked_by_miss(&self) -> bool {
        self.has_failed()
            && self.run().is_some_and(|run| !run.is_solved() && !run.asks_a_follow_up())
    }

    fn allows(&self, command: &Command, progress: &Progress) -> bool {
        let state = self.current.as_ref().map(|current| current.state);
        let (is_ready, can_leave) =
            (state == Some(RunState::Ready), state.is_some_and(|it| it != RunState::Judging));
        match *command {
            Command::Answer(_) => is_ready && !self.is_locked_by_miss(),
            Command::Use(tool @ (Tool::Back | Tool::HandIn)) => {
                can_leave && self.offers(tool, progress)
            }
            Command::Use(tool) => is_ready && self.offers(tool, progress),
            Command::Next => can_leave && self.next_button(progress) != NextButton::Barred,
            Command::Open(_) | Command::Again => self.is_finished(),
        }
    }

    fn use_tool(&mut self, tool: Tool, recorder: &mut dyn Recorder) {
        let help = |event| move |run| RunRequest::Help(run, event);
        match tool {
            Tool::Hint => self.ask(help(Event::Hinted)),
            Tool::Solution => self.ask(help(Event::SolutionShown)),
            Tool::Retry if self.plan.retry_keeps_slips() => self.ask(help(Event::Restarted)),
            Tool::Retry => self.go_to(self.index(), recorder),
            Tool::Back => self.go_to(self.index().map(|index| index - 1), recorder),
            Tool::HandIn => self.go_to(None, recorder),
            Tool::Explore if self.run().is_some_and(Run::is_solved) => {}
            Tool::Explore => self.record_in_attempt(Event::Explored, recorder),
        }
    }

    fn ask(&mut self, request: impl FnOnce(Run) -> RunRequest) {
        if let Some(current) = &mut self.current {
            (self.request, current.state) = (Some(request(current.run.clone())), RunState::Judging);
        }
    }

    fn go_on(&mut self, recorder: &mut dyn Recorder) {
        if self.run().is_some_and(Run::is_reading) {
            self.record_in_attempt(Event::Read, recorder);
        }
        if self.queue.is_some() && !self.is_out_of_lives(recorder.progress()) {
            self.clear_page();
            return self.pose_if_due(recorder);
        }
        let next = self.index().and_then(|index| self.step_after(index, recorder.progress()));
        self.go_to(next, recorder);
    }

    /// How the assigned exercise on screen has gone.
    fn outcome(&self) -> Option<ItemOutcome> {
        Some(self.work.as_ref()?.tallies()[self.index()?].1.outcome)
    }

    fn is_undecided(&self, progress: &Progress) -> bool {
        self.current.as_ref().is_some_and(|it| progress.training().is_undecided(&it.place))
    }

    fn must_answer(&self, progress: &Progress) -> bool {
        self.mode().is_some_and(Mode::is_for_a_record) && self.is_undecided(progress)
    }

    fn is_out_of_lives(&self, progress: &Progress) -> bool {
        self.mode().is_some_and(|mode| mode.is_over(self.tally(progress), Default::default()))
    }
}
