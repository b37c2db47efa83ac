//! The list of the learner's games.

use egui::{Rect, Ui};

use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::screens::WIDE_PAGE;
use crate::app::theme::TextScale;
use crate::app::widgets::{Button, FileChooser, Icon, SavedFile, Tile, bar, layout, text, tiles};
use crate::explain::say;
use crate::link::Link;
use crate::platform::documents;
use crate::progress::games::KeptGame;
use crate::rules::Role;

const GAMES_AT_A_TIME: usize = 24;

pub(in crate::app) struct GamesScreen {
    shown: usize,
    chooser: FileChooser,
    saved: Option<SavedFile>,
}

impl GamesScreen {
    pub(in crate::app) fn new() -> Self {
        let chooser = FileChooser::save(documents().join("my-games.pgn"));
        Self { shown: GAMES_AT_A_TIME, chooser, saved: None }
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &ActiveLearner,
    ) -> Option<Nav> {
        let is_leaving = bar::heading(ui, top, say!("games-title"));
        let games = learner.progress().games();
        let chosen = layout::page(ui, body, WIDE_PAGE, |ui| {
            let count = games.played().count();
            text::plain(ui, say!("games-count", count = count), TextScale::Lead);
            let ctx = ui.ctx().clone();
            let tile = |kept: &KeptGame| {
                let piece = if kept.is_chess() { Role::King } else { Role::Pawn };
                let tile = Tile::new(super::title(kept, learner), super::summary(&ctx, kept));
                let piece = kept.own_side.map(|side| piece.of(side));
                (Tile { piece, ..tile.icon(Icon::Group) }, kept.id)
            };
            let chosen = tiles(ui, games.played().take(self.shown).map(tile));
            if count > self.shown
                && Button::secondary(say!("games-more")).icon(Icon::Down).pressed(ui)
            {
                self.shown += GAMES_AT_A_TIME;
            }
            text::muted(ui, say!("games-elsewhere"));
            if games.played().any(KeptGame::is_chess) {
                self.export_ui(ui, learner);
            }
            chosen
        });
        is_leaving.then_some(Nav::Back).or(chosen.map(|id| Nav::Go(Link::PastGame(id))))
    }

    /// Other programs would refuse a mini-game, which has no kings.
    fn export_ui(&mut self, ui: &mut Ui, learner: &ActiveLearner) {
        text::plain(ui, say!("games-export"), TextScale::Heading);
        if let Some(chosen) = self.chooser.ui(ui) {
            let games = learner.progress().games().played().rev().filter(|it| it.is_chess());
            let file: String = games.map(|kept| super::pgn(ui, kept, learner)).collect();
            self.saved = Some(SavedFile::new(chosen.write(file.as_bytes()).map(|()| chosen.path)));
        }
        self.saved.take_if(|_| self.chooser.is_asking());
        if let Some(saved) = &mut self.saved {
            saved.ui(ui);
        }
    }
}
