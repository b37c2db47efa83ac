//! The rule reference, with its search box.

use egui::{Rect, Ui};

use super::WIDE_PAGE;
use crate::app::language::locale;
use crate::app::nav::Nav;
use crate::app::theme::TextScale;
use crate::app::widgets::{Field, Tile, layout, text, tiles};
use crate::content::{Course, reference};
use crate::explain::{Text, Topic, say};
use crate::link::Link;

#[derive(Default)]
pub(in crate::app) struct RulesScreen {
    query: String,
    /// What the query finds, until it changes.
    found: Option<Vec<&'static reference::ReferenceEntry>>,
}

impl RulesScreen {
    pub(in crate::app) fn ui(&mut self, ui: &mut Ui, body: Rect) -> Option<Nav> {
        layout::page(ui, body, WIDE_PAGE, |ui| {
            text::plain(ui, say!("rules-title"), TextScale::Title);
            let field = Field::new(&mut self.query, say!("rules-search"))
                .catching_typing()
                .show(ui, ui.available_width());
            self.found.take_if(|_| field.changed());
            let found =
                self.found.get_or_insert_with(|| reference::search(&self.query, locale(ui)));
            if found.is_empty() {
                text::muted(ui, say!("rules-none"));
            }
            let tile = |entry: &reference::ReferenceEntry| {
                (Tile::new(entry.title(), source(entry.topic)), entry.topic)
            };
            tiles(ui, found.iter().copied().map(tile)).map(|topic| Nav::Go(Link::rule(topic)))
        })
    }
}

/// "Pins · FIDE 3.9.2".
pub(super) fn source(topic: Topic) -> Text {
    let lesson = Course::built_in().lesson(topic.lesson()).map(|lesson| lesson.title.clone());
    let article = topic.article().map(|article| say!("article", article = article));
    Text::join(" · ", lesson.into_iter().chain(article))
}
