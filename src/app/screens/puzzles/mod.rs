//! The Puzzles tab: the ways to train, the pieces, the drills and the mating patterns.

mod drill;
mod statistics;

use egui::{Rect, Ui};

pub(in crate::app) use self::drill::DrillScreen;
pub(in crate::app) use self::statistics::statistics;
use super::WIDE_PAGE;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, Tile, layout, text, tiles};
use crate::content::generate::Drill;
use crate::content::{BuiltInSet, Library};
use crate::explain::{Text, id, say};
use crate::link::Link;
use crate::progress::training::{Training, TrainingPlan};
use crate::progress::{Mode, Progress};
use crate::rules::{Color, Piece, Role};
use crate::search::motif::MatePattern;

pub(in crate::app) fn puzzles(ui: &mut Ui, body: Rect, learner: &ActiveLearner) -> Option<Nav> {
    let progress = learner.progress();
    layout::page(ui, body, WIDE_PAGE, |ui| {
        let mut nav = welcome(ui, progress.training());
        nav = tiles(ui, modes(progress, learner)).map(Link::Train).or(nav);
        let patterns = Library::PATTERNS.map(Drill::Pattern);
        let (pieces, others) = Drill::MAIN.split_at(Drill::PIECES.len());
        for (heading, drills) in [
            (id!("puzzles-pieces"), pieces),
            (id!("puzzles-drills"), others),
            (id!("puzzles-patterns"), &patterns),
        ] {
            ui.add_space(SMALL_GAP);
            text::plain(ui, say!(heading), TextScale::Heading);
            let tile = |&drill: &Drill| (own_tile(drill, progress), drill);
            nav = tiles(ui, drills.iter().map(tile)).map(Link::Drill).or(nav);
        }
        nav.map(Nav::Go)
    })
}

/// What makes a pattern takes too many words for a tile, so it shows the learner's progress.
fn own_tile(drill: Drill, progress: &Progress) -> Tile {
    if !matches!(drill, Drill::Pattern(_)) {
        return drill_tile(drill);
    }
    let sets = || Library::sets().iter().filter(|set| set.drill == drill);
    let done = |set: &BuiltInSet| progress.steps_done(&set.id).min(Library::SET_SIZE);
    let (done, total) = (sets().map(done).sum::<usize>(), sets().count() * Library::SET_SIZE);
    Tile { subtitle: say!("pattern-progress", done = done, total = total), ..drill_tile(drill) }
}

fn welcome(ui: &mut Ui, training: &Training) -> Option<Link> {
    layout::panel(ui, |ui| {
        text::plain(ui, say!("puzzles-title"), TextScale::Title);
        let words = match training.ratings() {
            [] => say!("puzzles-unrated"),
            _ => rating_in_words(training),
        };
        text::muted(ui, &words);
        let buttons = ui.horizontal_wrapped(|ui| {
            let mixed = Button::primary(say!("mode-mix")).icon(Icon::Next).pressed(ui);
            let looks = Button::quiet(say!("statistics")).icon(Icon::Chart).pressed(ui);
            mixed.then_some(Link::Train(TrainingPlan::Mix)).or(looks.then_some(Link::Statistics))
        });
        buttons.inner
    })
}

fn rating_in_words(training: &Training) -> Text {
    let rating = u32::from(training.rating().0);
    say!("puzzles-rated", rating = rating, provisional = training.is_provisional())
}

fn modes(progress: &Progress, learner: &ActiveLearner) -> [(Tile, TrainingPlan); 3] {
    let training = progress.training();
    let sprint = say!("mode-sprint.summary", best = training.best(Mode::Sprint));
    let streak = say!("mode-streak.summary", best = training.best(Mode::Streak));
    let (due, rules) = (training.count_due(learner.now()), progress.shaky_rules().count());
    let review =
        Tile::new(say!("mode-review"), say!("mode-review.summary", due = due, rules = rules));
    [
        (Tile::new(say!("mode-sprint"), sprint).icon(Icon::Flag), TrainingPlan::Sprint),
        (Tile::new(say!("mode-streak"), streak).icon(Icon::StarOutline), TrainingPlan::Streak),
        (review.icon(Icon::Retry), TrainingPlan::Review),
    ]
}

pub(super) fn drill_tile(drill: Drill) -> Tile {
    Tile { piece: Some(emblem(drill)), ..Tile::new(drill.title(), drill.summary()) }
}

/// The piece that stands for a drill.
fn emblem(drill: Drill) -> Piece {
    use Color::*;
    use MatePattern::*;
    match drill {
        Drill::Move(role) => role.of(White),
        Drill::GiveCheck => Role::King.of(Black),
        Drill::Spot | Drill::SpotStalemate | Drill::ForceStalemate => Role::King.of(Black),
        Drill::SpotMate | Drill::EscapeCheck => Role::King.of(White),
        Drill::MateIn1 | Drill::Pattern(Dovetail | Epaulette) => Role::Queen.of(White),
        Drill::MateIn2 | Drill::Pattern(BackRank | Arabian | Opera) => Role::Rook.of(White),
        Drill::MateIn3 | Drill::Pattern(Boden | DoubleBishop) => Role::Bishop.of(White),
        Drill::AvoidStalemate => Role::Queen.of(Black),
        Drill::CanCastle => Role::Rook.of(Black),
        Drill::EnPassant | Drill::Squares => Role::Pawn.of(Black),
        Drill::Promote => Role::Pawn.of(White),
        Drill::HangingPiece => Role::Bishop.of(Black),
        Drill::FindThreat => Role::Queen.of(Black),
        Drill::SavePiece | Drill::Skewer => Role::Rook.of(White),
        Drill::StopMate => Role::King.of(White),
        Drill::Pin => Role::Bishop.of(White),
        Drill::DiscoveredAttack => Role::Queen.of(White),
        Drill::PawnEnding => Role::Pawn.of(White),
        Drill::LegalOrNot | Drill::Rule(_) => Role::Knight.of(Black),
        Drill::Fork | Drill::Pattern(_) => Role::Knight.of(White),
    }
}
