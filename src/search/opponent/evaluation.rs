//! A guess at who stands better, from the advice that beginners are given: count the pieces,
//! bring them out, hold the centre, shelter the king, and push passed pawns.
//!
//! All figures are in hundredths of a pawn.

use crate::rules::{Bitboard, Board, Color, File, Position, Role, Square, attacks};
use crate::search::pawns::{self, advance};
use crate::search::tree::Score;

/// What each side's pieces, without the pawns, are worth at the start, in pawns.
const FULL_ARMY: i32 = 31;
/// Without pawns, a lead of fewer pawns' worth than this is seldom enough to mate.
const MATING_LEAD: i32 = 4;
/// By the pawn's advance.
const PASSED_PAWN: [i32; 8] = [0, 5, 10, 20, 40, 70, 120, 0];
const CENTRE_PAWN: [i32; 8] = [0, 0, 12, 32, 34, 36, 36, 0];
/// By file, for a king that still has enemies to hide from.
const KING_SHELTER: [i32; 8] = [20, 35, 25, -5, 0, 0, 40, 25];

pub(super) fn estimate(position: &Position) -> Score {
    let (board, us) = (position.board(), position.turn());
    let (ours, theirs) = (army(board, us), army(board, !us));
    let lead = worth(board, us, theirs) - worth(board, !us, ours);
    let (leader, extra_army) = if lead > 0 { (us, ours - theirs) } else { (!us, theirs - ours) };
    let has_pawns = board.squares_of(Role::Pawn.of(leader)).any();
    if !has_pawns && extra_army < MATING_LEAD && !position.is_teaching_board() {
        return Score(lead / 8);
    }
    let is_hunt = extra_army >= MATING_LEAD && ours.min(theirs) <= Role::Rook.value();
    Score(lead + if is_hunt { lead.signum() * king_hunt(board, leader) } else { 0 })
}

/// What the pieces of `color` are worth without the pawns, in pawns.
fn army(board: &Board, color: Color) -> i32 {
    let worth = |role: Role| role.value() * board.squares_of(role.of(color)).len() as i32;
    worth(Role::Knight) + worth(Role::Bishop) + worth(Role::Rook) + worth(Role::Queen)
}

fn worth(board: &Board, color: Color, enemy_army: i32) -> i32 {
    // Slides from one figure to the other as the enemy's pieces leave the board.
    let danger = enemy_army.min(FULL_ARMY);
    let blend = |early: i32, late: i32| (early * danger + late * (FULL_ARMY - danger)) / FULL_ARMY;
    let squares = |role: Role| board.squares_of(role.of(color));
    let reach = |attacked: Bitboard| attacked.without(board.side(color)).len() as i32;
    let undeveloped = |square| if advance(square, color) == 0 { 15 } else { 0 };
    let (own_pawns, occupied) = (squares(Role::Pawn), board.occupied());

    let mut total = 0;
    for pawn in own_pawns {
        let ranks = advance(pawn, color);
        let central = if matches!(pawn.file(), File::D | File::E) { CENTRE_PAWN[ranks] } else { 0 };
        let doubled = if (own_pawns & pawn.file()).has_several() { 10 } else { 0 };
        total += 100 + blend(central, 8 * ranks as i32) - doubled;
    }
    for pawn in pawns::passed(board, color) {
        let bonus = PASSED_PAWN[advance(pawn, color)];
        total += blend(bonus / 2, bonus);
    }
    for knight in squares(Role::Knight) {
        total += 300 + 8 * centrality(knight) - undeveloped(knight);
    }
    for bishop in squares(Role::Bishop) {
        total += 315 + 3 * reach(attacks::bishop(bishop, occupied)) - undeveloped(bishop);
    }
    for rook in squares(Role::Rook) {
        let open_file = if (own_pawns & rook.file()).is_empty() { 15 } else { 0 };
        total += 500 + 2 * reach(attacks::rook(rook, occupied)) + open_file;
    }
    for queen in squares(Role::Queen) {
        total += 950 + blend(undeveloped(queen), 6 * centrality(queen));
    }
    if let Some(king) = board.king(color) {
        let shield = 8 * (attacks::king(king) & own_pawns).len() as i32;
        let shelter = KING_SHELTER[king.file().index()] + shield - 30 * advance(king, color) as i32;
        total += blend(shelter, 10 * centrality(king));
    }
    total
}

/// Credit for driving the other king to a corner and walking up to it, without which a mate
/// lies too far ahead to be found.
fn king_hunt(board: &Board, hunter: Color) -> i32 {
    let (Some(king), Some(prey)) = (board.king(hunter), board.king(!hunter)) else { return 0 };
    let (files, ranks) = king.delta(prey);
    let closeness = 14 - i32::from(files.abs() + ranks.abs());
    let cornered = match board.squares_of(Role::Bishop.of(hunter)).first() {
        // A bishop mates only in a corner of its own colour: those furthest from this diagonal.
        Some(bishop) if army(board, hunter) == Role::Bishop.value() + Role::Knight.value() => {
            let file = prey.file().index();
            let diagonal = if bishop.is_light() { file } else { 7 - file };
            40 * prey.rank().index().abs_diff(diagonal) as i32
        }
        _ => 15 * (6 - centrality(prey)),
    };
    cornered + 8 * closeness
}

/// From 0 in a corner to 6 in the centre.
#[inline]
fn centrality(square: Square) -> i32 {
    let inwards = |index: usize| index.min(7 - index) as i32;
    inwards(square.file().index()) + inwards(square.rank().index())
}
