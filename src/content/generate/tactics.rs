//! Puzzles that arise when a player errs: mates, checks to escape, loose pieces and forks.

use super::dice::Dice;
use super::drill::Grade;
use super::games::{Crowd, Games, single};
use super::{Find, player};
use crate::exercise::Goal;
use crate::explain::WayOut;
use crate::rules::{Bitboard, Game, Move, Position, Rank, Role, Square, attacks};
use crate::search::exchange::settle;
use crate::search::mate::{Solver, mate_in_one};
use crate::search::motif::{self, MatePattern, Tactic};

/// Mates that checks and threats lead to are found within this many nodes. The rest can wait.
const FIRST_LOOK: [u64; 3] = [1, 40, 160];
/// With a greater lead, in pawns, anything wins and there is no puzzle.
const GREATEST_LEAD: i32 = 10;

/// Shows `look` the positions after the moves that a player might have made.
fn after_a_slip<T>(
    crowd: Crowd,
    slips: fn(&Position) -> Vec<Move>,
    dice: &mut Dice,
    mut look: impl FnMut(&Position, &mut Dice) -> Option<T>,
) -> (Game, T) {
    Games::with(crowd).find(dice, |game, dice| {
        let before = game.position();
        if before.board().material_lead(!before.turn()) > GREATEST_LEAD {
            return None;
        }
        dice.shuffled(slips(before)).into_iter().find_map(|mv| {
            let position =
                Some(before.after(mv)).filter(|it| it.board().occupied().len() >= crowd.fewest)?;
            look(&position, dice).map(|found| (single(before, mv), found))
        })
    })
}

pub(super) fn mate(moves: u32, grade: Grade, dice: &mut Dice) -> Find {
    // Left to themselves, the queen and the back rank would account for nearly every mate.
    let (may_use_queen, may_use_back_rank) = (dice.percent(55), dice.percent(30));
    let is_first_level = grade == Grade::ALL[0];
    let crowd = if is_first_level { Crowd::between((3, 7)) } else { Crowd::usual(grade) };
    let (game, ()) = after_a_slip(crowd, player::plausible, dice, |position, _| {
        let has_counterplay = position.board().squares_of(Role::Queen.of(!position.turn())).any();
        let mut first_look = Solver::with_nodes(FIRST_LOOK[moves as usize - 1]);
        let is_worth_a_look =
            is_under_siege(position, moves) && !(is_first_level && has_counterplay);
        is_worth_a_look.then(|| first_look.any_key(position, moves).ok())???;
        let is_quicker = Solver::default().any_key(position, moves - 1).ok()?.is_some();
        let line = (!is_quicker).then(|| Solver::default().main_line(position, moves).ok())??;
        let end = line.iter().fold(*position, |position, &mv| position.after(mv));
        let is_stale = (!may_use_queen && line.first()?.role() == Role::Queen)
            || (!may_use_back_rank && motif::mate_patterns(&end).contains(&MatePattern::BackRank));
        let mate = (!is_stale).then(|| Solver::default().shortest(position, moves).ok())???;
        (mate.keys.len() <= 2).then_some(())
    });
    Find::mate(game, moves)
}

/// A cheap sign that the waiting king might be mated in so many moves.
fn is_under_siege(position: &Position, moves: u32) -> bool {
    let (board, us) = (position.board(), position.turn());
    let Some(king) = board.king(!us) else { return false };
    let around = attacks::king(king);
    let besiegers: Bitboard = around.into_iter().flat_map(|at| board.attackers(at, us)).collect();
    let is_open = |&at: &Square| board.attackers(at, us).is_empty();
    let flights = around.without(board.side(!us)).into_iter().filter(is_open).count();
    let is_middlegame = board.occupied().len() > 18;
    flights <= moves as usize + usize::from(!is_middlegame)
        && (moves == 1 || !is_middlegame || besiegers.has_several())
}

/// A mate in one of this pattern, and no other mate beside it.
pub(super) fn pattern(pattern: MatePattern, grade: Grade, dice: &mut Dice) -> Find {
    // Most patterns need a few defenders to stand in the king's way.
    let crowd = Crowd::between(grade.of([(6, 14), (10, 18), (14, 22), (18, 26), (22, 32)]));
    let (game, ()) = after_a_slip(crowd, Position::legal_moves, dice, |position, _| {
        let is_named =
            |mv: Move| motif::mate_patterns(&position.after(mv)).first() == Some(&pattern);
        mate_in_one(position).filter(|&mv| is_named(mv))?;
        let mut moves = position.legal_moves().into_iter();
        moves.all(|mv| !position.after(mv).is_checkmate() || is_named(mv)).then_some(())
    });
    Find::mate(game, 1)
}

/// A check that can be answered in this way only.
pub(super) fn escape(way: WayOut, grade: Grade, dice: &mut Dice) -> Find {
    let most_answers = grade.of([2, 2, 2, 1, 1]);
    let (game, ()) =
        after_a_slip(Crowd::usual(grade), Position::legal_moves, dice, |position, _| {
            let answers = position.is_check().then(|| position.legal_moves())?;
            let is_fit = (1..=most_answers).contains(&answers.len())
                && answers.iter().all(|&mv| WayOut::of(position, mv) == way)
                && answers.iter().all(|&mv| !position.after(mv).lacks_mating_material());
            is_fit.then_some(())
        });
    Find::goals(game, &[Goal::Escape(None)], 1)
}

pub(super) fn hanging_piece(grade: Grade, dice: &mut Dice) -> Find {
    let (game, points) = after_a_slip(Crowd::usual(grade), quiet_moves, dice, |position, dice| {
        let settled = dice.percent(10).then(|| settle(position))?;
        let &[capture] = &settled.line[..] else { return None };
        let victim = position.captured_role(capture).filter(|&role| role != Role::Pawn)?;
        let is_hanging = |tactic: &Tactic| matches!(tactic, Tactic::Hanging { .. });
        let is_fit = motif::tactics(position, &[capture]).iter().any(is_hanging)
            && !position.is_check()
            && is_about_material(position, &position.after(capture));
        is_fit.then_some(victim.value() as u8)
    });
    Find::goals(game, &[Goal::Capture(None), Goal::Win(points)], 1)
}

/// Whether winning a piece is the point: the game is about level, and neither a mate nor a new
/// queen is near. `after` follows the winning move.
fn is_about_material(position: &Position, after: &Position) -> bool {
    let (board, them) = (position.board(), after.turn());
    let far_ranks = Bitboard::from(Rank::nth(6, them)) | Rank::nth(7, them);
    (-1..=5).contains(&board.material_lead(position.turn()))
        && (board.squares_of(Role::Pawn.of(them)) & far_ranks).is_empty()
        && !after.lacks_mating_material()
        && has_no_mate(position)
        && has_no_mate(after)
}

/// Whether it is certain that the side to move has no mate in three.
pub(super) fn has_no_mate(position: &Position) -> bool {
    Solver::default().any_key(position, 3) == Ok(None)
}

fn quiet_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| position.captured_role(mv).is_none() && mv.promotion().is_none());
    moves
}

pub(super) fn fork(grade: Grade, dice: &mut Dice) -> Find {
    let crowd = Crowd { fewest: Crowd::usual(grade).fewest.max(5), ..Crowd::usual(grade) };
    let may_use_queen = dice.percent(30);
    let (game, ()) = after_a_slip(crowd, player::plausible, dice, |position, _| {
        let mut tries = quiet_moves(position).into_iter();
        let fork = tries.find(|&mv| {
            (may_use_queen || mv.role() != Role::Queen) && is_safe_double_attack(position, mv)
        })?;
        let (lead, after) = (position.board().material_lead(position.turn()), position.after(fork));
        let wins_a_piece = |reply| {
            let next = after.after(reply);
            let settled = settle(&next);
            let taken = settled.line.first().is_some_and(|mv| mv.from() == fork.to());
            let end = settled.line.iter().fold(next, |position, &mv| position.after(mv));
            taken && settled.lead >= lead + 3 && !end.lacks_mating_material()
        };
        let is_fit = !position.is_check()
            && settle(position).lead <= lead
            && after.has_legal_move()
            && after.legal_moves().into_iter().all(wins_a_piece)
            && is_about_material(position, &after);
        is_fit.then_some(())
    });
    Find::goals(game, &[Goal::Capture(None), Goal::Win(3)], 2)
}

fn is_safe_double_attack(position: &Position, mv: Move) -> bool {
    let (board, us) = (position.board(), position.turn());
    let reach = |from| attacks::of(mv.role().of(us), from, board.occupied());
    let targets = reach(mv.to()).without(reach(mv.from())) & board.side(!us);
    targets.without(board.role(Role::Pawn)).has_several()
        && board.attackers(mv.to(), !us).is_empty()
}
