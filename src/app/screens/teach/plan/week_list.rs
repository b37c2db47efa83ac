//! The weeks of the plan, and the ways to change it.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::app::screens::WIDE_PAGE;
use crate::app::theme::{Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, Tile, layout, notice, text, tiles};
use crate::classroom::plan::Week;
use crate::explain::{Text, Tone, say};
use crate::platform::FileError;
use crate::store::PlanInUse;

pub(super) enum PlanAction {
    Week(Arc<Week>),
    Copy,
    Open,
    /// Go back to the built-in plan.
    Restore,
}

pub(super) fn week_list(
    ui: &mut Ui,
    body: Rect,
    in_use: &PlanInUse,
    failure: Option<&(Text, FileError)>,
) -> Option<PlanAction> {
    let plan = in_use.plan();
    layout::page(ui, body, WIDE_PAGE, |ui| {
        if let Some((headline, why)) = failure {
            warn(ui, headline.clone(), why.text().sentence());
        }
        if let PlanInUse::StandIn(_, path) = in_use {
            warn(ui, say!("plan-unreadable"), say!("plan-unreadable.detail", path = path));
        }
        text::plain(ui, &plan.title, TextScale::Title);
        if !plan.summary.is_empty() {
            text::coloured(ui, &plan.summary, TextScale::Lead, Palette::of(ui).muted);
        }
        let week = tiles(ui, plan.weeks.iter().map(|week| (tile(week), week)));
        ui.add_space(SMALL_GAP);
        changing(ui, in_use).or(week.cloned().map(PlanAction::Week))
    })
}

fn warn(ui: &mut Ui, headline: Text, detail: Text) {
    notice(ui, Tone::Missed, headline, |ui| drop(text::plain(ui, detail, TextScale::Body)));
}

/// The number stands alone on top, where a tile with a piece has only one line.
fn tile(week: &Week) -> Tile {
    let tile = Tile::new(say!("plan-week-number", number = week.number), &week.title);
    Tile { piece: week.icon, ..tile.icon(Icon::Learn) }
}

fn changing(ui: &mut Ui, in_use: &PlanInUse) -> Option<PlanAction> {
    text::plain(ui, say!("plan-change"), TextScale::Heading);
    let is_own = matches!(in_use, PlanInUse::Own(_));
    text::muted(ui, if is_own { say!("plan-change.own") } else { say!("plan-change.built-in") });
    let mut buttons = vec![
        (Button::secondary(say!("plan-copy")).icon(Icon::Save), PlanAction::Copy),
        (Button::secondary(say!("plan-open")).icon(Icon::Folder), PlanAction::Open),
    ];
    if !matches!(in_use, PlanInUse::BuiltIn(_)) {
        let restore = Button::secondary(say!("plan-restore")).icon(Icon::Undo);
        buttons.push((restore, PlanAction::Restore));
    }
    let row = ui.horizontal_wrapped(|ui| {
        let mut asked = None;
        for (button, action) in buttons {
            if button.pressed(ui) {
                asked = Some(action);
            }
        }
        asked
    });
    row.inner
}
