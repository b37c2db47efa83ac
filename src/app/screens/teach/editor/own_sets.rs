//! The teacher's own sets, on the Teach tab.

use egui::Ui;

use super::SetEditor;
use crate::app::nav::Nav;
use crate::app::widgets::{Icon, Tile, tiles};
use crate::content::SetDraft;
use crate::explain::say;
use crate::link::{EditorStart, Link, TeachRoute};

impl SetEditor {
    pub(in crate::app::screens::teach) fn own_sets_ui(&self, ui: &mut Ui) -> Option<Nav> {
        self.trouble_ui(ui);
        tiles(ui, preparing(self)).map(TeachRoute::Edit).map(Link::Teach).map(Nav::Go)
    }

    /// Those that have exercises, the latest first.
    pub(in crate::app::screens::teach) fn own_sets(&self) -> Vec<SetDraft> {
        Vec::from_iter((!self.document.items().is_empty()).then(|| self.document.to_set()))
    }
}

fn preparing(editor: &SetEditor) -> impl Iterator<Item = (Tile, EditorStart)> {
    let document = editor.document();
    let current = (!document.is_blank()).then(|| {
        let about =
            say!("teach-continue.summary", title = document.name(), count = document.items().len());
        let tile = Tile::new(say!("teach-continue"), about).icon(Icon::Edit);
        (tile, EditorStart::Continue)
    });
    current.into_iter().chain([
        (tile!("teach-new", Icon::Plus), EditorStart::New),
        (tile!("teach-open", Icon::Folder), EditorStart::Open),
    ])
}
