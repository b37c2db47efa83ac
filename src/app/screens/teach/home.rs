//! What the Teach tab opens on: the teacher's own things.

use egui::Ui;

use super::class::assignment_tiles;
use super::classes::Classes;
use super::editor::SetEditor;
use super::go;
use crate::app::nav::Nav;
use crate::app::theme::{Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{Icon, Tile, text, tiles};
use crate::classroom::class::AssignmentState;
use crate::explain::{Text, say};
use crate::link::{Link, TeachRoute};
use crate::store::ClassListing;

const MAX_LATEST: usize = 3;

/// `running` is the tile of the live class, if there is one.
pub(super) fn home(
    ui: &mut Ui,
    classes: &mut Classes,
    editor: &SetEditor,
    running: Option<Tile>,
) -> Option<Nav> {
    text::plain(ui, say!("teach-title"), TextScale::Title);
    if classes.listings().is_empty() {
        text::coloured(ui, say!("teach-text"), TextScale::Lead, Palette::of(ui).muted);
    }
    classes.news_ui(ui);
    let hosting = running.and_then(|tile| tiles(ui, [(tile, TeachRoute::Host)])).map(go);
    let class = own_classes(ui, classes);
    let latest = ui.scope(|ui| latest_work(ui, classes)).inner;
    heading(ui, say!("teach-give"));
    let giving = [
        (tile!("teach-assign", Icon::Page), go(TeachRoute::Assign(None))),
        (tile!("teach-plan", Icon::Learn), go(TeachRoute::Plan)),
        (tile!("teach-report", Icon::Chart), go(TeachRoute::AddWork)),
        (tile!("teach-project", Icon::Eye), go(TeachRoute::PickToProject)),
        (tile!("teach-pupil", Icon::Person), Nav::Go(Link::Assignments)),
    ];
    let giving = tiles(ui, giving);
    heading(ui, say!("teach-sets"));
    hosting.or(class).or(latest).or(giving).or(editor.own_sets_ui(ui))
}

fn heading(ui: &mut Ui, words: Text) {
    ui.add_space(SMALL_GAP);
    text::plain(ui, words, TextScale::Heading);
}

fn own_classes(ui: &mut Ui, classes: &mut Classes) -> Option<Nav> {
    heading(ui, say!("teach-classes"));
    let tile = |ClassListing { path, name, pupils, assignments }: &ClassListing| {
        let about = say!("teach-class-summary", pupils = *pupils, assignments = *assignments);
        (Tile::new(name, about).icon(Icon::Group), (Some(path.clone()), TeachRoute::Class))
    };
    let others = [
        (tile!("teach-new-class", Icon::Plus), (None, TeachRoute::NewClass)),
        (tile!("teach-open-class", Icon::Folder), (None, TeachRoute::OpenClass)),
    ];
    match tiles(ui, classes.listings().iter().map(tile).chain(others))? {
        (Some(path), route) => classes.select(ui.ctx(), path, Some(route)),
        (None, route) => return Some(go(route)),
    }
    None
}

fn latest_work(ui: &mut Ui, classes: &mut Classes) -> Option<Nav> {
    let term = classes.term(ui.ctx())?;
    let given = term.class.all_given();
    let shown =
        (0..given.len()).rev().filter(|&index| given[index].state() != AssignmentState::Archived);
    let shown: Vec<_> = shown.take(MAX_LATEST).collect();
    shown.first()?;
    heading(ui, say!("teach-latest", class = classes.folder()?.name()));
    assignment_tiles(ui, &term, shown).map(go)
}
