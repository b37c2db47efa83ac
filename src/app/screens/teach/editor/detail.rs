//! The chosen puzzle: its board, what the engine says of it, and its words.

use std::sync::Arc;

use egui::{Context, Sense, Ui, Vec2};

use super::compose::Composer;
use super::marks::MarkedBoard;
use super::preview::Preview;
use super::{EditorAction, EditorForm, complain};
use crate::app::board::BoardView;
use crate::app::job::Job;
use crate::app::theme::{GAP, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Field, Icon, notice, status, text, tool_row};
use crate::classroom::editor::{CheckedPuzzle, SetDocument, SetItem, Wording};
use crate::content::Unsound;
use crate::explain::{Text, Tone, id, say};
use crate::store::Settings;

const MIN_BOARD: f32 = 288.0;
const MAX_BOARD: f32 = 400.0;
/// What the words beside the board need.
const MIN_PANEL: f32 = 290.0;

#[derive(Clone, Copy)]
enum DetailAction {
    Try,
    Change,
    Up,
    Down,
    Remove,
}

#[derive(Default)]
pub(super) struct Detail {
    /// The puzzle that `typed` belongs to.
    shown: Option<Arc<SetItem>>,
    /// As it stands in the boxes, with the blank lines and spaces that the puzzle does not keep.
    typed: Vec<String>,
    board: MarkedBoard,
    reviewing: Job<()>,
}

impl Detail {
    /// Has the engine look at the chosen puzzle, if it has not yet.
    pub(super) fn review(&mut self, ctx: &Context, document: &SetDocument) {
        self.reviewing.finished();
        if let Some((_, item)) = document.selected()
            && item.reviewed().is_none()
            && !self.reviewing.is_running()
        {
            let item = Arc::clone(item);
            self.reviewing.start(ctx, move || item.review());
            self.reviewing.finished();
        }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        document: &mut SetDocument,
        settings: &Settings,
    ) -> Option<EditorAction> {
        let (index, item) = document.selected().map(|(index, item)| (index, Arc::clone(item)))?;
        if !self.shown.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, &item)) {
            self.typed = Wording::ALL.iter().map(|&part| item.words(part)).collect();
            (self.shown, self.board.view) = (Some(Arc::clone(&item)), BoardView::default());
        }
        let (width, count) = (ui.available_width(), document.items().len());
        let is_beside = width >= MIN_BOARD + GAP + MIN_PANEL;
        let side = if is_beside { width - GAP - MIN_PANEL } else { width };
        let side = (side.min(MAX_BOARD) / 8.0).floor() * 8.0;
        let mut board = |ui: &mut Ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            self.board.board_ui(ui, rect, &item, settings)
        };
        let lesson = document.kind().is_lesson();
        let number = say!("detail-number", lesson = lesson, number = index + 1, count = count);
        let beside = |ui: &mut Ui| panel(ui, &item, &number, index, count);
        let (drawn, action) = if is_beside {
            let row = ui.horizontal_top(|ui| {
                let drawn = board(ui);
                ui.add_space(SMALL_GAP);
                (drawn, ui.vertical(beside).inner)
            });
            row.inner
        } else {
            (ui.vertical_centered(board).inner, None)
        };
        ui.add_space(SMALL_GAP);
        if let Some(drawing) = self.board.tools_ui(ui, &item).or(drawn) {
            document.redraw(index, &drawing);
        }
        let action = if is_beside { action } else { beside(ui) };
        self.words_ui(ui, document, index);
        if let Some(source) = item.exercise().ok().and_then(|exercise| exercise.source.as_deref()) {
            text::muted(ui, say!("sheet-source", source = source));
        }
        act(ui.ctx(), action?, document, index)
    }

    fn words_ui(&mut self, ui: &mut Ui, document: &mut SetDocument, index: usize) {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        for (&part, typed) in Wording::ALL.iter().zip(&mut self.typed) {
            text::plain(ui, say!(id!("wording-{}", part)), TextScale::Strong);
            // Each puzzle's box has an undo of its own.
            let changed = ui.push_id((index, part.name()), |ui| {
                let field = Field::new(typed, say!(id!("wording-{}.example", part)));
                let field = if part == Wording::Title { field } else { field.rows(1) };
                field.show(ui, ui.available_width()).changed()
            });
            if changed.inner {
                document.reword(index, part, typed);
                self.shown = Some(Arc::clone(&document.items()[index]));
            }
        }
    }
}

fn panel(
    ui: &mut Ui,
    item: &SetItem,
    number: &Text,
    index: usize,
    count: usize,
) -> Option<DetailAction> {
    ui.spacing_mut().item_spacing.y = 8.0;
    text::plain(ui, number, TextScale::Heading);
    let tools = [
        (Button::tool(Icon::Play, say!("detail-try")), DetailAction::Try),
        (Button::tool(Icon::Edit, say!("detail-change")), DetailAction::Change),
        (Button::tool(Icon::Up, say!("detail-up")).enabled(index > 0), DetailAction::Up),
        (
            Button::tool(Icon::Down, say!("detail-down")).enabled(index + 1 < count),
            DetailAction::Down,
        ),
        (Button::tool(Icon::Bin, say!("editor-remove")), DetailAction::Remove),
    ];
    let action = tool_row(ui, tools);
    verdict_ui(ui, item.reviewed());
    action
}

/// The task, and what the engine has found.
pub(super) fn verdict_ui(ui: &mut Ui, review: Option<&Result<CheckedPuzzle, Unsound>>) {
    let CheckedPuzzle { run, answer, is_proved, remarks, .. } = match review {
        Some(Ok(review)) => review,
        Some(Err(fault)) => {
            return complain(
                ui,
                say!("review-unsound"),
                fault.0.clone().quoted().sentence().with_full_stop(),
            );
        }
        None => return drop(text::muted(ui, say!("review-waiting"))),
    };
    status::goal(ui, &run.goal());
    if run.has_turns() {
        status::turn(ui, run.game(), false, None);
    }
    let (tone, headline) = match (remarks.is_empty(), is_proved) {
        (false, _) => (Tone::Missed, say!("review-remarks")),
        (true, true) => (Tone::Success, say!("review-sound")),
        (true, false) => (Tone::Info, say!("review-playable")),
    };
    notice(ui, tone, &headline, |ui| {
        for remark in remarks {
            text::plain(ui, remark, TextScale::Body);
        }
        if let Some(answer) = answer {
            let words = say!("review-answer", proved = *is_proved, answer = &answer.short);
            text::plain(ui, &words, TextScale::Strong);
            if !answer.remark.is_empty() {
                text::plain(ui, &answer.remark, TextScale::Body);
            }
        }
    });
}

fn act(
    ctx: &Context,
    action: DetailAction,
    document: &mut SetDocument,
    index: usize,
) -> Option<EditorAction> {
    match action {
        DetailAction::Try => {
            return Some(EditorAction::Show(EditorForm::Preview(Box::new(Preview::new(
                document, index,
            )?))));
        }
        DetailAction::Change => {
            let composer = Composer::changing(ctx, &document.items()[index], index)?;
            return Some(EditorAction::Show(EditorForm::Compose(Box::new(composer))));
        }
        DetailAction::Up => document.shift(index, index - 1),
        DetailAction::Down => document.shift(index, index + 1),
        DetailAction::Remove => document.remove(index),
    }
    None
}
