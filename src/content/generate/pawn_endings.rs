//! King and pawn against king, to be won or drawn against the table.

use super::Candidate;
use super::band::RatingBand;
use super::drill::Grade;
use super::games::rebuilt;
use super::rng::Rng;
use crate::exercise::Goal;
use crate::explain::say;
use crate::rules::{Bitboard, Board, Color, Game, Position, Role, Setup};
use crate::search::Rating;
use crate::search::endgame::pawn::{PawnEnding, PawnIdea, moves_that_keep_the_result};

/// What the first move must do, for the puzzles of a set in turn.
pub(super) fn ideas(grade: Grade) -> &'static [PawnIdea] {
    use PawnIdea::*;
    grade.of([
        &[Run, Catch],
        &[Catch, Lead, Opposition, Block],
        &[Opposition, Opposition, Lead, Block],
        &[Opposition, Lead, Block],
        &[Lead, Lead, Block],
    ])
}

/// Few first moves keep the result, and they all have this `idea`.
pub(super) fn puzzle(idea: PawnIdea, band: &mut RatingBand, rng: &mut Rng) -> Candidate {
    let most_keys = band.grade.of([3, 2, 2, 1, 1]);
    loop {
        let Some(position) = scattered(rng) else { continue };
        let Some(ending) = PawnEnding::of(&position) else { continue };
        // The table is slower to ask.
        if position.legal_moves().into_iter().all(|mv| ending.idea_of(mv) != idea) {
            continue;
        }
        let keys = moves_that_keep_the_result(&position);
        let is_fit = (1..=most_keys).contains(&keys.len())
            && 2 * keys.len() < position.count_moves()
            && keys.iter().all(|&mv| ending.idea_of(mv) == idea && mv.promotion().is_none())
            && band.admits_rating(rating(&position));
        if is_fit {
            let (goal, text, prompt) = if ending.attacker == position.turn() {
                (Goal::Promote(None), say!("drill-text-win-ending"), say!("drill-goal-win-ending"))
            } else {
                (Goal::Draw, say!("drill-text-draw-ending"), say!("drill-goal-draw-ending"))
            };
            let candidate = Candidate::pawn_ending(&Game::new(position), goal);
            return candidate.rated(rating(&position)).saying(text).asking(prompt);
        }
    }
}

/// Two kings and a pawn on any squares, if a game could have put them there with no check.
fn scattered(rng: &mut Rng) -> Option<Position> {
    let (attacker, turn) = (rng.pick(Color::ALL)?, rng.pick(Color::ALL)?);
    let mut board = Board::default();
    board.put(rng.square(!Bitboard::BACK_RANKS)?, Role::Pawn.of(attacker));
    for &color in Color::ALL {
        board.put(rng.square(!board.occupied())?, Role::King.of(color));
    }
    let (position, _) = Setup { turn, ..Setup::new(board) }.validate().ok()?;
    rebuilt(&position, board, turn).filter(|it| !it.is_check())
}

/// The points are a judgement. A race is counted out at a glance. Otherwise it is the harder, the
/// further the pawn has to go and the further off the kings are.
pub(super) fn rating(position: &Position) -> Rating {
    let keys = moves_that_keep_the_result(position);
    let Some((ending, &key)) = PawnEnding::of(position).zip(keys.first()) else { return Rating(0) };
    let to_go = u16::from(ending.moves_to_promote());
    let kings_away = ending.attacking_king.distance(ending.pawn) - 1
        + ending.attacking_king.distance(ending.bare_king).saturating_sub(2);
    let is_only_move = u16::from(keys.len() == 1);
    Rating(match ending.idea_of(key) {
        PawnIdea::Run | PawnIdea::Capture => 300 + 40 * to_go,
        PawnIdea::Catch => 350 + 60 * to_go + 60 * is_only_move,
        idea => {
            let has_no_name = u16::from(idea != PawnIdea::Opposition);
            400 + 90 * to_go + 60 * u16::from(kings_away) + 60 * is_only_move + 60 * has_no_name
        }
    })
}
