//! The places that puzzles and steps can come from.

use egui::{Context, Rect, Ui};

use super::compose::Composer;
use super::import::ImportForm;
use super::{EditorAction, EditorForm};
use crate::app::screens::{NARROW_PAGE, WIDE_PAGE};
use crate::app::theme::TextScale;
use crate::app::widgets::{self, Button, Field, Icon, choose_one, layout, text};
use crate::classroom::editor::{SetDocument, SetKind, StepKind};
use crate::explain::{id, say};
use crate::notation::{self, FenError};
use crate::rules::Game;

pub(super) fn page(ui: &mut Ui, body: Rect, document: &mut SetDocument) -> Option<EditorAction> {
    layout::page(ui, body, WIDE_PAGE, |ui| {
        let chosen = tiles(ui);
        kind_ui(ui, document);
        text::muted(ui, say!(id!("set-kind-{}.advice", document.kind())));
        chosen
    })
}

/// The switch between a puzzle set and a lesson.
pub(super) fn kind_ui(ui: &mut Ui, document: &mut SetDocument) {
    let mut kind = document.kind();
    choose_one(ui, &mut kind, SetKind::ALL.iter().map(|&it| (it, say!(id!("set-kind-{}", it)))));
    document.set_kind(kind);
}

fn step(kind: StepKind) -> EditorForm {
    EditorForm::Compose(Box::new(Composer::of_kind(kind)))
}

pub(super) fn tiles(ui: &mut Ui) -> Option<EditorAction> {
    let sources: [(_, fn() -> EditorForm); 8] = [
        (tile!("source-drill", Icon::Dice), || EditorForm::Drill(Default::default())),
        (tile!("source-library", Icon::Learn), || EditorForm::Library(Default::default())),
        (tile!("source-board", Icon::Board), || {
            EditorForm::Compose(Box::new(Composer::with_bare_kings()))
        }),
        (tile!("source-paste", Icon::Paste), || EditorForm::Paste(String::new())),
        (tile!("source-import", Icon::Folder), || EditorForm::Import(Box::default())),
        (tile!("source-page", Icon::Text), || step(StepKind::Page)),
        (tile!("source-quiz", Icon::Question), || step(StepKind::Quiz)),
        (tile!("source-squares", Icon::Goal), || step(StepKind::Squares)),
    ];
    widgets::tiles(ui, sources).map(|form| EditorAction::Show(form()))
}

pub(super) fn paste(ui: &mut Ui, body: Rect, typed: &mut String) -> Option<EditorAction> {
    layout::page(ui, body, NARROW_PAGE, |ui| {
        text::plain(ui, say!("paste-advice"), TextScale::Lead);
        let field = Field::new(typed, say!("paste-field")).rows(4).show(ui, ui.available_width());
        if typed.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        let next = Button::primary(say!("next")).icon(Icon::Next).enabled(!typed.trim().is_empty());
        next.pressed(ui).then(|| EditorAction::Show(form_for(ui.ctx(), typed.trim())))
    })
}

/// One position gets its goal from the teacher. Anything else is the importer's to read or refuse.
fn form_for(ctx: &Context, text: &str) -> EditorForm {
    let composer = match Some(text).filter(|text| !text.contains('\n')).map(notation::read_fen) {
        Some(Ok((position, dropped))) => {
            Some(Composer::choosing_aim(ctx, Game::new(position)).mentioning(dropped))
        }
        Some(Err(FenError::Unplayable(_))) => {
            notation::read_setup(text).ok().map(Composer::setting_up)
        }
        _ => None,
    };
    composer.map_or_else(
        || EditorForm::Import(Box::new(ImportForm::of_text(ctx, text.to_owned()))),
        |composer| EditorForm::Compose(Box::new(composer)),
    )
}
