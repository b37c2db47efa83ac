//! An assignment as it is typed into a form, and as it is described to a pupil.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Assignment, AssignmentRules, AssignmentSpec, read_due};
use crate::classroom::DocumentError;
use crate::content::SetDraft;
use crate::explain::Locale;
use crate::explain::phrase::date_with_weekday;
use crate::explain::{Text, say};
use crate::progress::AssignmentId;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AssignmentForm {
    pub title: String,
    pub note: String,
    /// Empty, for no due date.
    pub due: String,
    pub rules: AssignmentRules,
    pub deals: bool,
    /// How many puzzles each pupil is dealt.
    pub hand: String,
    pub parts: Vec<SetDraft>,
    /// The assignment that is being changed. None, for a new one.
    pub edited: Option<Arc<Assignment>>,
}

impl AssignmentForm {
    /// The form for a new assignment with this content.
    pub(crate) fn of(spec: &AssignmentSpec) -> Self {
        let AssignmentSpec { title, note, due, rules, deal, parts } = spec.clone();
        let due = due.map(|due| due.to_string()).unwrap_or_default();
        let hand = deal.map(|deal| deal.to_string()).unwrap_or_default();
        Self { title, note, due, rules, deals: deal.is_some(), hand, parts, edited: None }
    }

    pub(crate) fn editing(assignment: &Arc<Assignment>) -> Self {
        Self { edited: Some(Arc::clone(assignment)), ..Self::of(assignment.spec()) }
    }

    /// The first part lends its title, until the teacher writes another.
    pub(crate) fn add(&mut self, part: SetDraft, locale: Locale) {
        if self.title.trim().is_empty() {
            self.title = AssignmentSpec::title_from(&part, locale);
        }
        if !self.parts.contains(&part) {
            self.parts.push(part);
        }
    }

    pub(crate) fn remove(&mut self, index: usize, locale: Locale) {
        let title_from = |part: &SetDraft| AssignmentSpec::title_from(part, locale);
        if title_from(&self.parts.remove(index)) == self.title {
            self.title = self.parts.first().map(title_from).unwrap_or_default();
        }
    }

    pub(crate) fn pool(&self) -> usize {
        self.parts.iter().map(|part| part.puzzles.len()).sum()
    }

    /// Dates to offer, as they would be typed, each with its label.
    pub(crate) fn usual_dues(today: Date) -> [(String, Text); 3] {
        let after = |days: i32| today.saturating_add(days.days()).to_string();
        [
            (String::new(), say!("due-none")),
            (after(1), say!("due-tomorrow")),
            (after(7), say!("due-week")),
        ]
    }

    /// Reads the fields and proves every exercise, which may take seconds. A new one gets `new_id`.
    pub(crate) fn assignment(
        &self,
        today: Date,
        new_id: AssignmentId,
    ) -> Result<Assignment, DocumentError> {
        let due = Some(self.due.trim()).filter(|due| !due.is_empty()).map(read_due).transpose()?;
        let old_due = self.edited.as_ref().and_then(|it| it.spec().due);
        if let Some(due) = due.filter(|&due| due < today && Some(due) != old_due) {
            return Err(DocumentError::Invalid(say!(
                "fault-due-passed",
                date = date_with_weekday(due)
            )));
        }
        let hand =
            || self.hand.trim().parse().map_err(|_| DocumentError::Invalid(say!("fault-hand")));
        let spec = AssignmentSpec {
            title: self.title.trim().to_owned(),
            note: self.note.trim().to_owned(),
            due,
            rules: self.rules,
            deal: (self.deals && self.pool() > 1).then(hand).transpose()?,
            parts: self.parts.clone(),
        };
        let assignment = match &self.edited {
            Some(edited) => edited.revised(spec),
            None => Assignment::with_id(spec, new_id),
        }?;
        assignment.faults().into_iter().next().map_or(Ok(assignment), Err)
    }
}

impl Assignment {
    /// What a pupil is in for: how much, by when, and with what help.
    pub(crate) fn in_words(&self, today: Date) -> Vec<Text> {
        let spec = self.spec();
        let count = self.items().len() - spec.pool() + spec.deal.unwrap_or(spec.pool());
        let due = spec
            .due
            .map(|due| say!("terms-due", date = date_with_weekday(due), passed = due < today));
        let help = say!("terms-help", hints = spec.rules.hints, retries = spec.rules.retries);
        [say!("terms-count", count = count)].into_iter().chain(due).chain([help]).collect()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::content::built_in;

    const ID: AssignmentId = AssignmentId(7);
    const TODAY: Date = date(2027, 1, 29);

    fn form() -> AssignmentForm {
        let mut form = AssignmentForm::default();
        for id in ["spot-1a", "spot-1b", "spot-1a"] {
            form.add(SetDraft::of(&built_in(id).unwrap()), Locale::English);
        }
        form
    }

    #[test]
    fn a_filled_form_is_described_as_the_pupil_will_meet_it() {
        let [_, _, (due, _)] = AssignmentForm::usual_dues(TODAY);
        let form = AssignmentForm { due, deals: true, hand: " 10".into(), ..form() };
        let assignment = Arc::new(form.assignment(TODAY, ID).unwrap());
        assert_eq!(assignment.items().len(), 24);
        let extended =
            AssignmentForm { due: "2027-03-01".into(), ..AssignmentForm::editing(&assignment) };
        assert_eq!(extended.assignment(TODAY, AssignmentId(8)).unwrap().id(), ID);
        assert_eq!(
            assignment.in_words(TODAY)[..2],
            ["10 exercises.", "Due on Friday 5 February 2027."]
        );
    }

    #[test]
    fn each_wrong_field_is_named() {
        for (form, words) in [
            (AssignmentForm { due: "5/2".into(), ..form() }, "is not a date"),
            (AssignmentForm { due: "2027-01-28".into(), ..form() }, "has passed"),
            (AssignmentForm { deals: true, hand: "ten".into(), ..form() }, "how many"),
            (AssignmentForm { deals: true, hand: "25".into(), ..form() }, "cannot be dealt"),
            (AssignmentForm { title: " ".into(), ..form() }, "title"),
        ] {
            let fault = form.assignment(TODAY, ID).unwrap_err().to_string();
            assert!(fault.contains(words), "{fault}");
        }
    }
}
