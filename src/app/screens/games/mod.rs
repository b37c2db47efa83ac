//! The learner's past games, and the review of any game.

mod list;
mod past_game;
mod review;
mod review_list;

pub(in crate::app) use list::GamesScreen;
pub(in crate::app) use past_game::PastGameScreen;
pub(in crate::app) use review::ReviewScreen;
pub(in crate::app) use review_list::ReviewListScreen;

use egui::Context;

use crate::app::context::platform;
use crate::app::learner::{ActiveLearner, shown_name};
use crate::explain::{Text, phrase, say};
use crate::progress::games::KeptGame;
use crate::rules::Color;

fn title(kept: &KeptGame, learner: &ActiveLearner) -> Text {
    let [white, black] =
        [Color::White, Color::Black].map(|it| kept.player(it, &shown_name(learner.name())));
    say!("games-players", white = white, black = black)
}

fn summary(ctx: &Context, kept: &KeptGame) -> Text {
    let variant = (!kept.is_chess()).then(|| kept.start.setup.variant.title());
    let moves = say!("games-moves", count = kept.plies().div_ceil(2));
    let date = phrase::date(platform(ctx).clock.date_of(kept.began));
    Text::join(" · ", variant.into_iter().chain([kept.outcome(), moves, date]))
}

fn pgn(ctx: &Context, kept: &KeptGame, learner: &ActiveLearner) -> String {
    let name = if learner.name().is_unnamed() { "" } else { learner.name().as_str() };
    kept.pgn(name, platform(ctx).clock.date_of(kept.began))
}
