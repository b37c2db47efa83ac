//! The Teach tab: what a teacher can do, as a few tiles.

/// A tile with a message and its `.summary`.
macro_rules! tile {
    ($id:literal, $icon:expr) => {{
        let summary = $crate::explain::say!($crate::explain::id!(concat!($id, ".summary")));
        $crate::app::widgets::Tile::new($crate::explain::say!($id), summary).icon($icon)
    }};
}

mod assign;
mod class;
mod editor;
mod plan;
mod projector;
mod report;
mod teach_tab;
mod watch;

use egui::{Rect, Ui};
pub(in crate::app) use teach_tab::{TeachPage, TeachTab};

use self::class::HostScreen;
use self::editor::SetEditor;
use super::WIDE_PAGE;
use crate::app::nav::Nav;
use crate::app::theme::{Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{Icon, layout, text, tiles};
use crate::explain::say;
use crate::link::{Link, TeachRoute};

fn teach(ui: &mut Ui, body: Rect, editor: &SetEditor, hosting: &HostScreen) -> Option<Nav> {
    layout::page(ui, body, WIDE_PAGE, |ui| {
        text::plain(ui, say!("teach-title"), TextScale::Title);
        text::coloured(ui, say!("teach-text"), TextScale::Lead, Palette::of(ui).muted);
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("teach-prepare"), TextScale::Heading);
        let editing = editor.own_sets_ui(ui);
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("teach-give"), TextScale::Heading);
        let giving = [
            (tile!("teach-plan", Icon::Learn), Nav::Go(Link::Teach(TeachRoute::Plan))),
            (tile!("teach-assign", Icon::Page), Nav::Go(Link::Teach(TeachRoute::Assign(None)))),
            (hosting.tile(), Nav::Go(Link::Teach(TeachRoute::Class(None)))),
            (tile!("teach-pupil", Icon::Person), Nav::Go(Link::Assignments)),
        ];
        let giving = tiles(ui, giving);
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("teach-review"), TextScale::Heading);
        let reviewing = [(tile!("teach-report", Icon::Chart), TeachRoute::Report(Vec::new()))];
        editing.or(giving).or(tiles(ui, reviewing).map(Link::Teach).map(Nav::Go))
    })
}
