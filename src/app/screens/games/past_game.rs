//! One of the learner's games, and what can be done with it.

use std::sync::Arc;

use egui::{Rect, Sense, Ui, Vec2};

use crate::app::board::diagram;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, bar, layout, text};
use crate::exercise::Overlay;
use crate::explain::{Scene, say};
use crate::link::Link;
use crate::play::{ReviewList, check_reviewable};
use crate::progress::games::{GameId, KeptGame};

const WIDTH: f32 = 420.0;
/// What the words and the buttons need under the board.
const ROOM_BELOW: f32 = 290.0;

pub(in crate::app) struct PastGameScreen {
    id: GameId,
    is_copied: bool,
}

impl PastGameScreen {
    pub(in crate::app) fn new(id: GameId) -> Self {
        Self { id, is_copied: false }
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &ActiveLearner,
    ) -> Option<Nav> {
        let kept = learner.progress().games().get(self.id);
        let title = kept.map_or_else(|| say!("games-title"), |kept| super::title(kept, learner));
        let is_leaving = bar::heading(ui, top, title);
        let link = layout::page(ui, body, WIDTH, |ui| {
            let Some(kept) = kept else {
                text::plain(ui, say!("games-missing"), TextScale::Lead);
                return None;
            };
            self.game_ui(ui, kept, learner, (body.height() - ROOM_BELOW).max(220.0))
        });
        is_leaving.then_some(Nav::Back).or(link.map(Nav::Go))
    }

    fn game_ui(
        &mut self,
        ui: &mut Ui,
        kept: &KeptGame,
        learner: &ActiveLearner,
        room: f32,
    ) -> Option<Link> {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        let (record, setup, width) = (kept.record(), kept.start.setup, ui.available_width());
        let game = &record.game;
        let (row, _) = ui.allocate_exact_size(Vec2::new(width, room.min(width)), Sense::hover());
        let square = Rect::from_center_size(row.center(), Vec2::splat(row.height()));
        diagram(
            ui,
            square,
            &Scene::of(game),
            &Overlay::default(),
            kept.own_side.unwrap_or(setup.side),
        );
        text::plain(ui, super::summary(ui, kept), TextScale::Strong);

        let go_on = kept.can_go_on().then(|| Link::Match(setup, game.clone()));
        let review = check_reviewable(game).ok().map(|()| match kept.own_side {
            Some(side) => Link::GameReview(game.clone(), side),
            None => Link::ReviewList(Arc::new(ReviewList::of_one(record.clone()))),
        });
        let ways = [
            (say!("games-go-on"), Icon::Play, go_on),
            (say!("game-review"), Icon::Eye, review),
            (say!("games-replay"), Icon::Board, Some(Link::Position(game.clone(), 0, kept.finish))),
        ];
        let ways = ways.into_iter().filter_map(|(label, icon, link)| Some((label, icon, link?)));
        let mut taken = None;
        for (index, (label, icon, link)) in ways.enumerate() {
            let button = if index == 0 { Button::primary(label) } else { Button::secondary(label) };
            taken = taken.or(button.icon(icon).width(width).pressed(ui).then_some(link));
        }
        let copy = if self.is_copied {
            Button::quiet(say!("board-copied")).icon(Icon::Tick)
        } else {
            Button::quiet(say!("board-copy-pgn")).icon(Icon::Copy)
        };
        if copy.width(width).pressed(ui) {
            ui.ctx().copy_text(super::pgn(ui, kept, learner));
            self.is_copied = true;
        }
        taken
    }
}
