//! A class's reports and its term. Only work that has changed is marked again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use jiff::tz::TimeZone;

use super::ClassFolder;
use crate::classroom::ClassReport;
use crate::classroom::class::{AssignmentResults, Class, Given, Term};
use crate::classroom::report::Gradebook;
use crate::platform::{in_parallel, locked};
use crate::progress::AssignmentId;

/// The mistakes of so many assignments are kept at hand.
const MAX_REPORTS: usize = 4;

type SharedGradebook = Arc<Mutex<Gradebook>>;

#[derive(Default)]
pub(super) struct Marks {
    for_the_term: Mutex<HashMap<AssignmentId, SharedGradebook>>,
    /// The one that was last asked for comes last.
    for_reports: Mutex<Vec<(AssignmentId, SharedGradebook)>>,
}

impl ClassFolder {
    /// This may search.
    pub(crate) fn report(&self, class: &Class, given: &Given) -> ClassReport {
        let gradebook = {
            let kept = &mut locked(&self.marks.for_reports);
            let known =
                kept.iter().position(|it| it.0 == given.id()).map(|index| kept.remove(index).1);
            let gradebook = known.unwrap_or_default();
            kept.push((given.id(), Arc::clone(&gradebook)));
            let surplus = kept.len().saturating_sub(MAX_REPORTS);
            kept.drain(..surplus);
            gradebook
        };
        class.report(given, &mut locked(&gradebook), &TimeZone::system())
    }

    /// This may search.
    pub(crate) fn term(&self) -> Term {
        let (class, zone) = (self.class(), TimeZone::system());
        let column = |given: &Given| {
            let new = || Arc::new(Mutex::new(Gradebook::without_mistakes()));
            let gradebook =
                Arc::clone(locked(&self.marks.for_the_term).entry(given.id()).or_insert_with(new));
            AssignmentResults::of(&class, given, &mut locked(&gradebook), &zone)
        };
        let columns = in_parallel(class.all_given(), column);
        Term::new(class, &columns)
    }
}
