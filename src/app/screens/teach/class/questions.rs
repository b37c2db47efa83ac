//! What a class cannot settle without its teacher: whose a name is, and whether an edit may void work.

use egui::Ui;

use crate::app::screens::teach::classes::Classes;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{Button, notice, text};
use crate::classroom::class::{Class, Given, NameQuestion, Term};
use crate::explain::{Text, Tone, say};
use crate::platform::unguessable;
use crate::progress::LearnerId;

/// The next ones move up as these are answered.
const MAX_SHOWN: usize = 3;

pub(in crate::app::screens::teach) enum NameAnswer {
    Listed(LearnerId),
    New,
    Nobody,
}

/// Asks who a name is. It offers the likely pupils first, and all of them on request.
#[derive(Default)]
pub(in crate::app::screens::teach) struct NamePicker {
    /// The id for which everyone is offered.
    unfolded: Option<LearnerId>,
}

impl NamePicker {
    pub(in crate::app::screens::teach) fn ui(
        &mut self,
        ui: &mut Ui,
        [question, nobody]: [Text; 2],
        (about, candidates): (LearnerId, &[LearnerId]),
        class: &Class,
    ) -> Option<NameAnswer> {
        let (is_unfolded, mut answer) = (self.unfolded == Some(about), None);
        let listed = class
            .membership()
            .members
            .iter()
            .filter(|it| it.is_listed && (is_unfolded || candidates.contains(&it.id)));
        let mut options: Vec<_> = listed
            .map(|it| {
                (say!("question-is", name = it.label.as_str()), Some(NameAnswer::Listed(it.id)))
            })
            .collect();
        options.extend((!is_unfolded).then(|| (say!("question-other"), None)));
        options.extend([
            (say!("question-new"), Some(NameAnswer::New)),
            (nobody, Some(NameAnswer::Nobody)),
        ]);
        ui.push_id(about.0, |ui| {
            notice(ui, Tone::Hint, question, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = egui::Vec2::splat(SMALL_GAP);
                    for (label, option) in options {
                        if Button::secondary(label).pressed(ui) {
                            (self.unfolded, answer) = (option.is_none().then_some(about), option);
                        }
                    }
                });
            })
        });
        answer
    }
}

pub(super) fn ui(ui: &mut Ui, term: &Term, picker: &mut NamePicker, classes: &mut Classes) {
    let class = &term.class;
    for given in class.all_given() {
        if let Some(words) = given.held_edit_in_words() {
            ui.push_id(given.id(), |ui| held_edit(ui, given, words, classes));
        }
    }
    let questions = &class.membership().questions;
    for question in questions.iter().take(MAX_SHOWN) {
        ask(ui, question, class, picker, classes);
    }
    if let Some(more @ 1..) = questions.len().checked_sub(MAX_SHOWN) {
        text::muted(ui, say!("question-more", count = more));
    }
    let unmarked = class.unmarked_work();
    let notes = unmarked.iter().map(|it| it.text()).chain(class.notices.iter().map(|it| it.text()));
    for note in notes.take(2 * MAX_SHOWN) {
        notice(ui, Tone::Missed, say!("html-notices"), |ui| {
            _ = text::plain(ui, note, TextScale::Body)
        });
    }
}

fn held_edit(ui: &mut Ui, given: &Given, words: Text, classes: &mut Classes) {
    notice(ui, Tone::Missed, say!("held-edit-title"), |ui| {
        text::plain(ui, words, TextScale::Body);
        let answers = [
            (say!("held-edit-accept"), Given::accept_held_edit as fn(&mut Given)),
            (say!("held-edit-refuse"), Given::refuse_held_edit),
        ];
        ui.horizontal_wrapped(|ui| {
            for (label, answer) in answers {
                if Button::secondary(label).pressed(ui) {
                    let id = given.id();
                    classes.change(ui.ctx(), move |folder| {
                        folder.change_given(id, answer).map(|()| Text::default())
                    });
                }
            }
        });
    });
}

pub(super) fn ask(
    ui: &mut Ui,
    question: &NameQuestion,
    class: &Class,
    picker: &mut NamePicker,
    classes: &mut Classes,
) {
    let words = [say!("question-who", name = question.name.as_str()), say!("question-nobody")];
    let Some(answer) = picker.ui(ui, words, (question.ids[0], &question.candidates), class) else {
        return;
    };
    let NameQuestion { ids, name, .. } = question.clone();
    classes.change_roster(ui.ctx(), Text::default(), move |roster| {
        let pupil = match answer {
            NameAnswer::Listed(pupil) => pupil,
            NameAnswer::New => roster.add_newcomer(&name, unguessable)?,
            NameAnswer::Nobody => {
                roster.strangers.extend(ids);
                return Ok(());
            }
        };
        roster.attach(&ids, &name, pupil)
    });
}
