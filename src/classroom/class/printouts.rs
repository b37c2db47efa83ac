//! What a term puts on paper: the children's cards, their certificates, and a page for a parent.

use jiff::civil::Date;

use super::{Class, ListedPupil, NextStep, Term, TermPupil};
use crate::classroom::print::{ClassCertificate, ParentPage, ParentResult, SignInCard};
use crate::classroom::report::WorkStage;

impl Class {
    /// In order of name. `link` gives the address that signs a pupil in, if the class has one now.
    pub(crate) fn sign_in_cards(
        &self,
        link: impl Fn(&ListedPupil) -> Option<String>,
    ) -> Vec<SignInCard> {
        let listed = self.membership().members.iter().filter_map(|it| self.roster().entry(it.id));
        listed
            .map(|it| SignInCard {
                name: it.name.to_string(),
                pictures: it.pictures.0,
                link: link(it),
            })
            .collect()
    }
}

impl Term {
    /// For those on the list or, with no list, for everyone.
    pub(crate) fn certificates(&self) -> Vec<ClassCertificate> {
        let pupils =
            self.pupils.iter().filter(|it| it.member.is_listed || !self.class.roster().has_list());
        let certificate = |it: &TermPupil| ClassCertificate {
            name: it.member.name.to_string(),
            solved: it.solved().count,
            assignments: it
                .scores()
                .filter(|it| it.stage == WorkStage::Finished && it.solved.count > 0)
                .count(),
        };
        pupils.map(certificate).collect()
    }

    /// It is made of this child's results alone, and compares them with nobody's.
    pub(crate) fn parent_page(&self, pupil: &TermPupil, class: String, date: Date) -> ParentPage {
        let outlook = self.outlook(pupil);
        let results =
            self.class.all_given().iter().zip(&pupil.results).filter_map(|(given, result)| {
                let (score, title) = (result.as_ref()?.score, given.title().to_owned());
                Some(ParentResult {
                    title,
                    solved: score.solved,
                    first_try: score.first_try,
                    is_begun: score.stage != WorkStage::NotBegun,
                })
            });
        ParentPage {
            name: pupil.member.name.to_string(),
            class,
            date,
            results: results.collect(),
            strong_rules: outlook.strong_rules.iter().map(|it| it.rule.title()).collect(),
            weak_rules: outlook.weak_rules.iter().map(|it| it.rule.title()).collect(),
            next: outlook.next.iter().map(NextStep::text).collect(),
            summary: outlook.summary,
        }
    }
}
