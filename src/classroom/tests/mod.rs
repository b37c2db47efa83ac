//! Tests, and the pupils who act in them.

mod assignment;
mod class_list;
mod codes;
mod limits;
mod report;
mod revision;
mod work;

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::*;
use crate::content::SetDraft;
use crate::exercise::{Controls, Input, Verdict};
use crate::progress::{
    AssignedRef, Event, ItemKey, ItemNumber, LearnerId, Place, ProfileName, Recorder, ScratchLog,
    Time, WorkId,
};
use crate::session::{Command, SessionPlan, SimulatedLearner, Tool};

/// A step to read, then: move the king beside a pinned knight, mate in two, a castling that is
/// refused, and a stalemate to name.
pub(crate) const SAMPLE: &str = include_str!("../../../tests/samples/assignment-1.toml");
const EVERY_KIND: &str = include_str!("../../../tests/samples/lesson-format-1.toml");

/// Eleven days before the sample is due.
const START: Time = Time(1_790_000_000_000);

fn only_document(text: &str) -> Result<Document, DocumentError> {
    let [(_, document)] = documents_in(text).try_into().unwrap();
    document
}

fn assignment_in(text: &str) -> Arc<Assignment> {
    let Document::Assignment(assignment) = only_document(text).unwrap() else { panic!() };
    assignment
}

fn hand_in_in(text: &str) -> HandIn {
    let Document::HandIn(hand_in) = only_document(text).unwrap() else { panic!() };
    hand_in
}

pub(crate) fn sample_with(change: impl FnOnce(&mut AssignmentSpec)) -> Arc<Assignment> {
    let mut spec = assignment_in(SAMPLE).spec().clone();
    change(&mut spec);
    Arc::new(Assignment::new(spec).unwrap())
}

fn every_kind() -> Arc<Assignment> {
    sample_with(|spec| spec.parts = vec![toml::from_str::<SetDraft>(EVERY_KIND).unwrap()])
}

/// A pupil on the last page, from which any exercise can be opened.
pub(crate) fn pupil(assignment: &Arc<Assignment>, id: u128, name: &str) -> SimulatedLearner {
    let (pupil, mut log) = (LearnerId(id), ScratchLog { now: START, ..ScratchLog::default() });
    let work = WorkId { assignment: assignment.id(), pupil };
    let place = Place::Assigned(Arc::new(AssignedRef { work, item: ItemKey(1), step: None }));
    log.record(place, Event::Finished);
    let name = ProfileName::new(name).unwrap();
    SimulatedLearner::with_log(SessionPlan::Assignment(Arc::clone(assignment), pupil, name), log)
}

/// Milliseconds that a pupil takes over each action.
const THOUGHT: u64 = 10_000;

fn index_of(pupil: &SimulatedLearner, item: u16) -> usize {
    pupil.work().tallies().iter().position(|it| it.0 == ItemNumber(item)).unwrap()
}

/// Opens an item, and then takes each word as a choice's name, a move, `hint` or `solution`.
pub(crate) fn attempt(pupil: &mut SimulatedLearner, item: u16, words: &str) -> Vec<Verdict> {
    pupil.apply(Command::Use(Tool::HandIn), 0);
    pupil.apply(Command::Open(index_of(pupil, item)), THOUGHT);
    let mut verdicts = Vec::new();
    for word in words.split_whitespace() {
        let command = match (word, pupil.session.run().unwrap().controls()) {
            ("hint", _) => Command::Use(Tool::Hint),
            ("solution", _) => Command::Use(Tool::Solution),
            ("restart", _) => Command::Use(Tool::Retry),
            ("read", _) => Command::Next,
            (_, Controls::Choices(choices)) => Command::Answer(Input::Choose(
                choices.iter().position(|it| it.name == word).unwrap(),
            )),
            _ => Command::Answer(Input::Typed(word.into())),
        };
        let is_an_answer = matches!(command, Command::Answer(_));
        if pupil.apply(command, THOUGHT) && is_an_answer {
            let answer = pupil.log.log.actions().rfind(|it| it.event != Event::Failed);
            verdicts.push(answer.unwrap().event.verdict());
        }
    }
    verdicts
}

fn tally(pupil: &SimulatedLearner, item: u16) -> ItemTally {
    pupil.work().tallies()[index_of(pupil, item)].1
}

fn outcome(pupil: &SimulatedLearner, item: u16) -> ItemOutcome {
    tally(pupil, item).outcome
}

/// The report on the texts of hand-ins.
fn report_on(assignment: &Arc<Assignment>, texts: &[String], class: Option<&str>) -> ClassReport {
    let mut submissions = Submissions::default();
    for (text, number) in texts.iter().zip(1..) {
        assert!(submissions.add_text(&format!("file-{number}"), text));
    }
    let class = class.map(|text| ClassList::read(text).unwrap());
    ClassReport::new(Arc::clone(assignment), &submissions, class.as_ref(), &TimeZone::UTC)
}
