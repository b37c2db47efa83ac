//! The words beside the board.

use egui::{Align2, Label, Rect, Ui, vec2};

use crate::app::theme::{GAP, Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{CardAction, FeedbackCard, bar, text};
use crate::classroom::ShownSlide;
use crate::explain::{Text, Tone, say};

/// The title, with the slide's `place` at its far end. Says whether the teacher asked to leave.
pub(super) fn heading(ui: &mut Ui, bar: Rect, title: Text, place: Text) -> bool {
    let place = text::fitted(ui, place, TextScale::Strong, Palette::of(ui).muted, f32::INFINITY, 1);
    let is_leaving = bar::heading_beside(ui, bar, title, place.size().x);
    let end = Align2::RIGHT_CENTER.anchor_size(bar.right_center() - vec2(GAP, 0.0), place.size());
    ui.place(end, Label::new(place));
    is_leaving
}

pub(super) fn slide(
    ui: &mut Ui,
    slide: &ShownSlide,
    card: &mut FeedbackCard,
) -> Option<CardAction> {
    let (run, exercise) = (slide.question(), slide.question().exercise());
    if card.is_cramped {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
    }
    if let Some(title) = &exercise.title {
        text::plain(ui, title, TextScale::Heading);
    }
    text::markdown(ui, &exercise.text, TextScale::Lead);
    if !run.is_reading() {
        text::coloured(ui, slide.goal(), TextScale::Heading, Palette::of(ui).accent);
    }
    if run.has_turns() {
        text::plain(ui, slide.turn(), TextScale::Strong);
    }
    choices(ui, slide);
    if let Some(answer) = slide.wrong_answer() {
        text::plain(ui, say!("projector-wrong-answer", answer = answer), TextScale::Lead);
    }
    let feedback = slide.feedback().filter(|it| !it.explanation.headline.is_empty());
    if feedback.is_none() {
        text::markdown(ui, slide.afterword(), TextScale::Body);
    }
    card.show(ui, feedback, &slide.afterword())
}

/// They are lettered, so that a class can vote.
fn choices(ui: &mut Ui, slide: &ShownSlide) {
    let palette = Palette::of(ui);
    for ((label, is_right), letter) in slide.choices().into_iter().zip('A'..) {
        let words = say!("projector-choice", letter = letter, answer = label, right = is_right);
        match is_right {
            true => text::coloured(ui, words, TextScale::Heading, palette.tint(Tone::Success).ink),
            false => text::plain(ui, words, TextScale::Lead),
        };
    }
}
