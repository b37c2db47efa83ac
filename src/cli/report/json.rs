//! The report as scripts read it.

use serde_json::{Map, Value, json};

use crate::classroom::report::{ClassMistake, Fraction, Pupil};
use crate::classroom::{AssignedItem, ClassReport};
use crate::notation::fen;

pub(super) fn of(report: &ClassReport) -> Value {
    let spec = report.assignment.spec();
    let item = |item: &AssignedItem| {
        let (part, first_try) = (&spec.parts[item.part].id, report.first_try_at(item.number));
        json!({"item": item.number, "part": part, "id": item.exercise.id, "first_try": share(first_try)})
    };
    let rules = report.rules.iter().map(|&rule| {
        json!({"rule": rule.0.name(), "title": rule.title().for_the_terminal(), "pupils": report.breakers(rule)})
    });
    let notices =
        report.notices.iter().map(|it| json!({"kind": it.kind(), "text": it.to_string()}));
    json!({
        "assignment": report.assignment.id().to_string(),
        "title": spec.title,
        "due": spec.due,
        "solved": share(report.solved()),
        "first_try": share(report.first_try()),
        "items": report.scored_items().map(item).collect::<Value>(),
        "rules": rules.collect::<Value>(),
        "pupils": report.pupils.iter().map(|it| pupil(report, it)).collect::<Value>(),
        "mistakes": report.mistakes.iter().map(|it| mistake(report, it)).collect::<Value>(),
        "missing": report.missing,
        "notices": notices.collect::<Value>(),
    })
}

pub(super) fn share(Fraction { count, of }: Fraction) -> Value {
    json!({"count": count, "of": of})
}

fn pupil(report: &ClassReport, pupil: &Pupil) -> Value {
    let items = report.scored_items().filter_map(|item| {
        let tally = pupil.tally(item.number)?;
        Some(json!({
            "item": item.number, "outcome": tally.outcome.name(), "wrong": tally.wrong,
            "illegal": tally.illegal, "hints": tally.hints, "tried": tally.trial_moves,
            "milliseconds": tally.milliseconds,
        }))
    });
    let rules = report.rules.iter().map(|&rule| {
        let tally = pupil.rule(rule);
        (rule.0.name().to_owned(), json!({"wrong": tally.wrong, "right": tally.right}))
    });
    json!({
        "name": pupil.hand_in.name,
        "label": pupil.label,
        "last_day": pupil.score.last_day,
        "late": pupil.score.is_late,
        "stage": pupil.score.stage.name(),
        "solved": share(pupil.score.solved),
        "first_try": share(pupil.score.first_try),
        "items": items.collect::<Value>(),
        "rules": rules.collect::<Map<_, _>>(),
    })
}

fn mistake(report: &ClassReport, mistake: &ClassMistake) -> Value {
    let pupils = mistake.pupils.iter().map(|&index| report.pupils[index].label.as_str());
    json!({
        "item": mistake.item,
        "fen": fen(&mistake.position),
        "answer": mistake.answer.for_the_terminal(),
        "illegal": mistake.is_illegal,
        "times": mistake.times,
        "pupils": pupils.collect::<Value>(),
        "text": mistake.why().for_the_terminal(),
    })
}
