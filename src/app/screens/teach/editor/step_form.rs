//! The boxes for what is not a puzzle: a page to read, a quiz, or squares to pick.

use egui::Ui;

use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Field, Icon, choose_one, text};
use crate::classroom::editor::{Composition, QuizForm, SquareRule, StepKind};
use crate::explain::{Text, id, say};

/// Says whether `recipe` was changed.
pub(super) fn show(ui: &mut Ui, recipe: &mut Composition) -> bool {
    let (label, example, rows) = match recipe.kind() {
        StepKind::Page => (say!("compose-page"), say!("compose-page.example"), 5),
        _ => (say!("compose-question"), say!("compose-question.example"), 1),
    };
    text::plain(ui, label, TextScale::Strong);
    let is_reworded = field(ui, &mut recipe.text, example, rows);
    is_reworded
        | match recipe.kind() {
            StepKind::Quiz => quiz(ui, &mut recipe.quiz),
            StepKind::Squares => square_rule(ui, recipe),
            StepKind::Page | StepKind::Puzzle => false,
        }
}

fn field(ui: &mut Ui, typed: &mut String, label: Text, rows: usize) -> bool {
    Field::new(typed, label).rows(rows).show(ui, ui.available_width()).changed()
}

fn quiz(ui: &mut Ui, quiz: &mut QuizForm) -> bool {
    text::plain(ui, say!("quiz-right"), TextScale::Strong);
    let mut is_changed = field(ui, &mut quiz.right.text, say!("quiz-right.example"), 1);
    let (mut removed, can_remove) = (None, quiz.wrong.len() > 1);
    for (index, choice) in quiz.wrong.iter_mut().enumerate() {
        let number = index + 1;
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("quiz-wrong", number = number), TextScale::Strong);
        is_changed |= field(ui, &mut choice.text, say!("quiz-wrong.example", number = number), 1);
        is_changed |= field(ui, &mut choice.why, say!("quiz-wrong.why", number = number), 1);
        let remove = Button::quiet(say!("quiz-wrong.remove", number = number)).icon(Icon::Bin);
        if can_remove && remove.pressed(ui) {
            removed = Some(index);
        }
    }
    let removed = removed.map(|index| quiz.wrong.remove(index));
    let add = Button::secondary(say!("quiz-add")).icon(Icon::Plus);
    if add.enabled(quiz.has_room()).pressed(ui) {
        quiz.add_wrong();
        is_changed = true;
    }
    is_changed || removed.is_some()
}

fn square_rule(ui: &mut Ui, recipe: &mut Composition) -> bool {
    text::plain(ui, say!("square-rule"), TextScale::Strong);
    let mut rule = recipe.squares.rule();
    choose_one(
        ui,
        &mut rule,
        SquareRule::ALL.iter().map(|&it| (it, say!(id!("square-rule-{}", it)))),
    );
    let is_changed = rule != recipe.squares.rule();
    if is_changed {
        recipe.squares.set_rule(rule);
    }
    is_changed
}
