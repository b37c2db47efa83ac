//! The files of a class, its backup, and a plan for its term.

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::{accepted, text};
use crate::classroom::Spreadsheet;
use crate::classroom::class::{AssignmentResults, Class, ClassBackup, Given, Roster, Term};
use crate::classroom::plan::TermPlan;
use crate::classroom::report::Gradebook;
use crate::explain::Locale;

/// The list of a class, or its record of one assignment.
pub(super) fn record(bytes: &[u8]) {
    let mut class = Class::default();
    if let Some(roster) = accepted(Roster::from_toml(&text(bytes))) {
        let written = roster.to_toml();
        assert_eq!(Roster::from_toml(&written).unwrap().to_toml(), written);
        class.set_roster(roster);
    }
    if let Some(given) = accepted(Given::from_toml(&text(bytes))) {
        let written = given.to_toml();
        assert_eq!(Given::from_toml(&written).unwrap().to_toml(), written);
        class.set_given(vec![given]);
    }
    report_on(class);
}

pub(super) fn backup(bytes: &[u8]) {
    let Some(ClassBackup { roster, given, hand_ins }) = accepted(ClassBackup::read(&text(bytes)))
    else {
        return;
    };
    let mut class = Class::default();
    class.set_roster(roster);
    class.set_given(given);
    for hand_in in hand_ins {
        class.set_hand_in(hand_in.id(), Some(Arc::new(hand_in)));
    }
    let again = ClassBackup::read(&class.to_backup()).unwrap();
    assert!(again.hand_ins.iter().eq(class.hand_ins()));
    report_on(class);
}

fn report_on(class: Class) {
    let column = |given| {
        AssignmentResults::of(&class, given, &mut Gradebook::without_mistakes(), &TimeZone::UTC)
    };
    let columns: Vec<_> = class.all_given().iter().map(column).collect();
    let term = Term::new(class, &columns);
    assert!(!term.to_html(Locale::English).0.contains("<script"));
    Spreadsheet::workbook(&[term.mark_book(Locale::English)]).unwrap();
    for pupil in &term.pupils {
        term.outlook(pupil);
    }
}

/// It is not proved, since a plan that is kept is opened without.
pub(super) fn plan(bytes: &[u8]) {
    let Ok(plan) = TermPlan::read("plan.toml", &text(bytes)) else { return };
    for week in &plan.weeks {
        week.slides();
        week.assignments(Locale::English);
        assert!(!week.pdf_name().contains(['/', '\\']));
    }
}
