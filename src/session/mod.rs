//! A learner at work on exercises: a lesson, a test, a set, training, an assignment, the
//! review of a game or a preview.
//!
//! All that a session knows is in the log, so it can be opened again anywhere and at any moment. It
//! never searches: it hands out a [`RunRequest`] or a [`PuzzleRecipe`], and is given the reply.

mod commands;
mod deck;
mod game_review;
#[cfg(any(test, all(desktop, feature = "bench-support")))]
mod in_place;
mod kept_match;
mod plan;
mod puzzle_queue;
mod request;
mod result;
mod status;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use self::commands::{Command, NextButton, Tool};
pub(crate) use self::deck::PuzzleRecipe;
pub(crate) use self::game_review::{GameReview, keep_as_own};
#[cfg(any(test, all(desktop, feature = "bench-support")))]
pub(crate) use self::in_place::SimulatedLearner;
pub(crate) use self::kept_match::KeptMatch;
pub(crate) use self::plan::SessionPlan;
#[cfg(all(desktop, feature = "bench-support"))]
pub(crate) use self::puzzle_queue::PUZZLES_AHEAD;
use self::puzzle_queue::PuzzleQueue;
pub(crate) use self::request::{RunReply, RunRequest};
pub(crate) use self::result::{ResultChoice, SessionResult};
pub(crate) use self::status::{StepMark, Steps};
use crate::classroom::Work;
use crate::exercise::{Exercise, Run};
use crate::progress::{
    Action, ActionId, Event, Log, Mode, Place, Recorder, SessionStart, StoredPuzzle, latest_attempt,
};
use crate::search::Seed;

pub(crate) struct Session {
    plan: SessionPlan,
    /// What was done in it, in any window. Those of an assignment go back to its first session.
    actions: Vec<Action>,
    /// How long the log was when `actions` were last in step with it.
    log_length: usize,
    /// The same actions as a hand-in, for an assignment.
    work: Option<Work>,
    /// The puzzles to come, for training.
    queue: Option<PuzzleQueue>,
    /// None on the last page, and while the next puzzle is being made.
    current: Option<CurrentExercise>,
    request: Option<RunRequest>,
    /// Counts the exercises and last pages that were shown.
    page_serial: u64,
}

/// How the learner comes to a session.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// They ask for it. If the last one is over, another begins.
    Chosen,
    /// The page is loaded again, and shows what it showed.
    Reloaded,
}

struct CurrentExercise {
    place: Place,
    run: Run,
    /// The action that left the run as it is.
    last: ActionId,
    state: RunState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RunState {
    /// The run is only a stand-in so far.
    Opening,
    Ready,
    Judging,
}

impl Session {
    /// Goes on with the session of this plan that was not left, or else begins one with `seed`.
    pub(crate) fn open(
        plan: SessionPlan,
        arrival: Arrival,
        seed: Seed,
        recorder: &mut dyn Recorder,
    ) -> Self {
        let (actions, log_length, work, queue, current, request, page_serial) = Default::default();
        let mut session =
            Self { plan, actions, log_length, work, queue, current, request, page_serial };
        recorder.refresh();
        session.read_log(recorder.log());
        let is_under_way = session.actions.last().is_some_and(|last| last.event != Event::Left);
        let is_resumed = is_under_way && session.restore(recorder);
        let is_over = session.is_finished() || session.is_out_of_time(recorder);
        if !is_resumed || (is_over && arrival == Arrival::Chosen) {
            session.begin(seed, session.entry(recorder.progress()), recorder);
        }
        // The time that an assigned exercise takes is counted from its opening.
        if session.work.is_some() {
            session.claim_attempt(recorder);
        }
        session
    }

    /// Follows what another window has done. Says whether that changed what is on screen.
    pub(crate) fn catch_up(&mut self, recorder: &mut dyn Recorder) -> bool {
        if self.log_length == recorder.log().lines().len() {
            return false;
        }
        let before = self.last_visible_action();
        self.read_log(recorder.log());
        self.last_visible_action() != before && self.restore(recorder)
    }

    /// The next session of this plan starts afresh, except that a test or a daily practice waits to
    /// be finished.
    pub(crate) fn leave(&mut self, recorder: &mut dyn Recorder) {
        let waits = matches!(self.plan, SessionPlan::Test(_)) || self.mode() == Some(Mode::Daily);
        if self.is_finished() || !waits {
            self.record_for_session(Event::Left, recorder);
        }
    }

    pub(crate) fn plan(&self) -> &SessionPlan {
        &self.plan
    }

    pub(crate) fn work(&self) -> Option<&Work> {
        self.work.as_ref()
    }

    /// The exercise on screen.
    pub(crate) fn run(&self) -> Option<&Run> {
        self.current.as_ref().map(|current| &current.run)
    }

    /// Changes whenever another exercise, or the last page, comes on screen.
    pub(crate) fn page_serial(&self) -> u64 {
        self.page_serial
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.state == RunState::Opening)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.state != RunState::Ready)
    }

    /// Whether it is on its last page.
    pub(crate) fn is_finished(&self) -> bool {
        self.current.is_none() && self.last_shown().is_some_and(|it| it.event == Event::Finished)
    }

    /// What must be worked out next. It takes the place of any earlier request.
    pub(crate) fn take_request(&mut self) -> Option<RunRequest> {
        self.request.take()
    }

    /// Only now is an answer recorded, and then shown.
    pub(crate) fn on_reply(
        &mut self,
        RunReply { run, event }: RunReply,
        recorder: &mut dyn Recorder,
    ) {
        let is_awaited = self.request.is_none() && self.is_waiting();
        let Some(current) = self.current.as_mut().filter(|_| is_awaited) else { return };
        (current.run, current.state) = (run, RunState::Ready);
        let had_failed = self.has_failed();
        if let Some(event) = event {
            self.record_in_attempt(event, recorder);
        }
        if self.has_failed() && !had_failed {
            self.record_in_attempt(Event::Failed, recorder);
        }
    }

    /// The next puzzle to make ahead, if there is room for one.
    pub(crate) fn take_recipe(&mut self, recorder: &mut dyn Recorder) -> Option<PuzzleRecipe> {
        self.pose_if_due(recorder);
        let is_finished = self.is_finished();
        self.queue
            .as_mut()
            .filter(|_| !is_finished)?
            .take_recipe(&self.actions, recorder.progress())
    }

    pub(crate) fn on_puzzle(&mut self, posed: Option<Arc<StoredPuzzle>>) {
        if let Some(queue) = &mut self.queue {
            queue.receive(posed, &self.actions);
        }
    }

    fn read_log(&mut self, log: &Log) {
        let mut own: Vec<&Action> = Vec::new();
        let mut backwards = log.actions().rev().filter(|action| self.plan.covers(&action.place));
        self.work = self.plan.blank_work();
        let has_begun = backwards.any(|action| {
            own.push(action);
            self.work.is_none() && matches!(action.event, Event::Began(_))
        });
        own.retain(|_| has_begun || self.work.is_some());
        self.actions = own.into_iter().rev().cloned().collect();
        if let Some(work) = &mut self.work {
            self.actions.iter().for_each(|action| work.add(action));
        }
        self.log_length = log.lines().len();
    }

    /// The action that put the present page on screen.
    fn last_shown(&self) -> Option<&Action> {
        let turns_the_page = |event: &Event| {
            event.is_an_opening() || matches!(event, Event::Began(_) | Event::Finished)
        };
        self.actions.iter().rfind(|action| turns_the_page(&action.event))
    }

    fn attempt_at(&self, place: &Place) -> Vec<&Action> {
        let is_there = |it: &&Action| it.place.is_same(place) && !it.event.is_about_the_session();
        latest_attempt(&self.actions.iter().filter(is_there).collect::<Vec<_>>())
    }

    /// Tells one state of the screen from another. Going on in another window leaves it the same.
    fn last_visible_action(&self) -> Option<ActionId> {
        let shown = self.last_shown()?;
        let attempt =
            if shown.event.is_an_opening() { self.attempt_at(&shown.place) } else { vec![shown] };
        let is_a_change = |it: &&&Action| !matches!(it.event, Event::Opened { from: Some(_) });
        attempt.iter().rfind(is_a_change).map(|action| action.stamp.id)
    }

    /// Shows what the actions lead to. False, if that is a step that the lesson no longer has.
    fn restore(&mut self, recorder: &mut dyn Recorder) -> bool {
        self.queue = PuzzleQueue::of(&self.plan, &self.actions, recorder);
        let Some(Action { place, event, .. }) = self.last_shown().cloned() else { return false };
        if !event.is_an_opening() {
            self.clear_page();
            return event == Event::Finished || self.queue.is_some();
        }
        let posed = || {
            self.actions.iter().rev().find_map(|action| match &action.event {
                Event::Posed(posed, _) if action.place == place => posed.draft()?.exercise().ok(),
                _ => None,
            })
        };
        let listed = self.index_of(&place).and_then(|index| self.step(index));
        let listed = listed.map(|step| (step.place, step.exercise));
        let shown =
            listed.or_else(|| Some((place.clone(), self.queue.as_ref().and_then(|_| posed())?)));
        shown.map(|(place, exercise)| self.show(place, exercise)).is_some()
    }

    /// Opens the step at `index`, or the last page if there is none.
    fn begin(&mut self, seed: Seed, index: Option<usize>, recorder: &mut dyn Recorder) {
        let start = self.plan.start(recorder.progress());
        let listed = self.step(index.unwrap_or(0)).map(|step| step.place);
        let Some(place) = listed.or_else(|| self.plan.round_place(seed)) else { return };
        if self.work.is_none() {
            self.actions.clear();
        }
        self.record(place, Event::Began(start), recorder);
        self.queue = PuzzleQueue::of(&self.plan, &self.actions, recorder);
        match self.queue {
            Some(_) => self.clear_page(),
            None => self.go_to(index, recorder),
        }
    }

    fn start(&self) -> Option<&SessionStart> {
        if let Event::Began(start) = &self.actions.first()?.event { Some(start) } else { None }
    }

    /// Opens the step at `index`, or the last page if there is none.
    fn go_to(&mut self, index: Option<usize>, recorder: &mut dyn Recorder) {
        let Some(step) = index.and_then(|index| self.step(index)) else {
            self.record_for_session(Event::Finished, recorder);
            return self.clear_page();
        };
        for event in self.openings(&step, recorder.log()) {
            self.record(step.place.clone(), event, recorder);
        }
        self.show(step.place, step.exercise);
    }

    fn pose_if_due(&mut self, recorder: &mut dyn Recorder) {
        let is_due = self.current.is_none() && !self.is_finished();
        let Some(queue) = self.queue.as_mut().filter(|_| is_due) else { return };
        if let Some((place, event, exercise)) = queue.take(recorder.progress()) {
            self.record(place.clone(), event, recorder);
            self.show(place, exercise);
        } else if queue.is_spent() {
            self.go_to(None, recorder);
        }
    }

    fn show(&mut self, place: Place, exercise: Arc<Exercise>) {
        let attempt = self.attempt_at(&place);
        let Some(last) = attempt.last().map(|action| action.stamp.id) else { return };
        let events =
            attempt.iter().filter(|it| !it.event.is_an_opening()).map(|it| it.event.clone());
        let run = Run::unprepared(exercise).with_aid(self.plan.aid());
        self.request = Some(RunRequest::Open(run.clone(), events.collect()));
        self.current = Some(CurrentExercise { place, run, last, state: RunState::Opening });
        self.page_serial += 1;
    }

    fn clear_page(&mut self) {
        (self.current, self.request, self.page_serial) = (None, None, self.page_serial + 1);
    }

    /// Opens an attempt of this window's own, if the run was last changed by another.
    fn claim_attempt(&mut self, recorder: &mut dyn Recorder) {
        let writer = recorder.log().writer();
        let Some(current) = &self.current else { return };
        let is_own = self.last_shown().is_some_and(|it| it.stamp.id.writer == writer);
        if !is_own || current.last.writer != writer {
            let (place, from) = (current.place.clone(), Some(current.last));
            let opened = self.record(place, Event::Opened { from }, recorder);
            self.current.iter_mut().for_each(|current| current.last = opened);
        }
    }

    fn record_in_attempt(&mut self, event: Event, recorder: &mut dyn Recorder) {
        self.claim_attempt(recorder);
        let Some(place) = self.current.as_ref().map(|current| current.place.clone()) else {
            return;
        };
        let last = self.record(place, event, recorder);
        self.current.iter_mut().for_each(|current| current.last = last);
    }

    /// Records something about the session as a whole.
    fn record_for_session(&mut self, event: Event, recorder: &mut dyn Recorder) {
        if let Some(place) = self.actions.last().map(|last| last.place.clone()) {
            self.record(place, event, recorder);
        }
    }

    fn record(&mut self, place: Place, event: Event, recorder: &mut dyn Recorder) -> ActionId {
        let action = recorder.record(place, event);
        let id = action.stamp.id;
        if let Some(work) = &mut self.work {
            work.add(&action);
        }
        self.actions.push(action);
        // If another window's actions came in with it, the log is now longer than this.
        self.log_length += 1;
        id
    }
}
