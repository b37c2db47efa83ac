//! The Teach tab: what a teacher can do, as a few tiles.

mod assign;
mod class;
mod editor;
mod office;
mod report;
mod watch;

use egui::{Rect, Ui};

pub(in crate::app) use editor::EditorStart;
pub(in crate::app) use office::{Duty, Office, OfficePage};

use self::class::Hosting;
use self::editor::SetEditor;
use super::WIDE_PAGE;
use crate::app::nav::Nav;
use crate::app::theme::{Palette, SMALL_GAP, Type};
use crate::app::widgets::{Icon, Tile, layout, text, tiles};
use crate::explain::say;

fn teach(ui: &mut Ui, body: Rect, editor: &SetEditor, hosting: &Hosting) -> Option<Nav> {
    layout::page(ui, body, WIDE_PAGE, |ui| {
        text::plain(ui, &say!("teach-title"), Type::Title);
        text::coloured(ui, &say!("teach-text"), Type::Lead, Palette::of(ui).muted);
        editor.trouble_ui(ui);
        ui.add_space(SMALL_GAP);
        text::plain(ui, &say!("teach-prepare"), Type::Heading);
        let editing = tiles(ui, preparing(editor)).map(Duty::Edit).map(Nav::Teach);
        ui.add_space(SMALL_GAP);
        text::plain(ui, &say!("teach-give"), Type::Heading);
        let giving = [
            (tile("teach-assign", Icon::Page), Nav::Teach(Duty::Assign(None))),
            (hosting.tile(), Nav::Teach(Duty::Class(None))),
            (tile("teach-pupil", Icon::Person), Nav::Shelf),
        ];
        let giving = tiles(ui, giving);
        ui.add_space(SMALL_GAP);
        text::plain(ui, &say!("teach-review"), Type::Heading);
        let reviewing = [(tile("teach-report", Icon::Chart), Duty::Report(None))];
        editing.or(giving).or(tiles(ui, reviewing).map(Nav::Teach))
    })
}

fn preparing(editor: &SetEditor) -> impl Iterator<Item = (Tile, EditorStart)> {
    let bench = editor.bench();
    let current = (!bench.is_blank()).then(|| {
        let about =
            say!("teach-continue.summary", title = bench.name(), count = bench.items().len());
        let tile = Tile::new(say!("teach-continue"), about).icon(Icon::Edit);
        (tile, EditorStart::Continue)
    });
    current.into_iter().chain([
        (tile("teach-new", Icon::Plus), EditorStart::New),
        (tile("teach-open", Icon::Folder), EditorStart::Open),
    ])
}

/// A tile with the message `id` and its `.summary`.
fn tile(id: &str, icon: Icon) -> Tile {
    Tile::new(say!(id), say!(&format!("{id}.summary"))).icon(icon)
}
