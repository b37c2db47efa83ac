//! A button for what cannot be undone, which asks first.

use egui::Ui;

use super::{Button, notice, tap_guard, text};
use crate::app::theme::TextScale;
use crate::explain::{Text, Tone, say};

#[derive(Default)]
pub(in crate::app) struct Confirmation {
    is_asking: bool,
    has_been_shown: bool,
}

impl Confirmation {
    /// Says whether the user has just agreed.
    pub(in crate::app) fn ui(&mut self, ui: &mut Ui, button: Button, question: Text) -> bool {
        if !self.is_asking {
            if button.pressed(ui) {
                self.ask(ui);
            }
            return false;
        }
        self.question_ui(ui, button.label().clone(), question) == Some(true)
    }

    /// The second tap of a double tap must not be the answer.
    pub(in crate::app) fn ask(&mut self, ui: &Ui) {
        *self = Self { is_asking: true, has_been_shown: false };
        tap_guard::start(ui.ctx());
    }

    /// Gives the answer, in the frame in which it is given.
    pub(in crate::app) fn question_ui(
        &mut self,
        ui: &mut Ui,
        headline: Text,
        question: Text,
    ) -> Option<bool> {
        let mut answer = None;
        let shown = notice(ui, Tone::Missed, headline, |ui| {
            text::plain(ui, question, TextScale::Body);
            ui.horizontal_wrapped(|ui| {
                let answers = [(say!("confirm"), true), (say!("cancel"), false)].into_iter();
                answer = answers
                    .filter_map(|(label, it)| Button::secondary(label).pressed(ui).then_some(it))
                    .last();
            });
        });
        if !std::mem::replace(&mut self.has_been_shown, true) {
            shown.scroll_to_me(None);
        }
        self.is_asking = answer.is_none();
        answer
    }
}
