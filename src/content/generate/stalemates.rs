//! Puzzles on the brink of stalemate: avoiding it, forcing it, and promoting with care.

use super::dice::Dice;
use super::drill::Grade;
use super::games::{Crowd, rebuilt, tail};
use super::tactics::has_no_mate;
use super::{Find, retro, squeeze};
use crate::exercise::Goal;
use crate::rules::{Bitboard, Game, Move, Position, Rank, Role};
use crate::search::exchange::settle;
use crate::search::mate::{Solver, mate_in_one};

/// A mate is there, and a move that looks as good is stalemate.
pub(super) fn mate_past_the_trap(grade: Grade, dice: &mut Dice) -> Find {
    let moves = if grade.number() >= 3 && dice.percent(40) { 2 } else { 1 };
    squeeze::find(squeeze::crowd(grade), dice, |stalemate, _| {
        let (game, trap) = before_the_end(stalemate)?;
        let (position, king) = (game.position(), stalemate.position().king()?);
        let is_natural = position.captured_role(trap).is_some()
            || trap.promotion().is_some()
            || (trap.to().distance(king) < trap.from().distance(king)
                && trap.to().distance(king) < 4);
        let mate = is_natural.then(|| Solver::default().shortest(position, moves).ok())???;
        (mate.moves == moves && mate.keys.len() <= 2).then(|| Find::mate(game, moves))
    })
}

/// The king is boxed in already, so that most moves are stalemate.
pub(super) fn give_room(grade: Grade, dice: &mut Dice) -> Find {
    squeeze::find(squeeze::crowd(grade), dice, |stalemate, dice| {
        let boxed = stalemate.position();
        let position = rebuilt(boxed, *boxed.board(), !boxed.turn())?;
        let (board, moves) = (position.board(), position.legal_moves());
        let traps = moves.iter().filter(|&&mv| position.after(mv).is_stalemate()).count();
        let is_won = board.material_lead(position.turn()) >= Role::Rook.value()
            && (board.straight_sliders() & board.side(position.turn())).any();
        (is_won && traps * 5 >= moves.len() * 2 && mate_in_one(&position).is_none())
            .then(|| retro::any_last_move(&position, dice))?
            .map(|game| Find::goals(game, &[Goal::AvoidStalemate], 1))
    })
}

fn before_the_end(game: &Game) -> Option<(Game, Move)> {
    let mut game = game.clone();
    let last = game.undo()?;
    Some((tail(&game, 1), last))
}

/// A lost game is saved by giving the last piece away.
pub(super) fn sacrifice(grade: Grade, dice: &mut Dice) -> Find {
    // The piece that is given away comes on top.
    let crowd = Crowd::between(grade.of([(4, 6), (7, 9), (10, 12), (13, 16), (17, 22)]));
    let moves = if grade.number() >= 3 && dice.percent(50) { 2 } else { 1 };
    squeeze::find(crowd, dice, |stalemate, dice| {
        let end = stalemate.position();
        let role = dice.pick(&[Role::Rook, Role::Rook, Role::Queen])?;
        let takers = dice.shuffled(end.board().side(!end.turn()));
        let captures = takers.into_iter().flat_map(|at| retro::arrivals(end, at, Some(role)));
        let mut starts: Vec<Position> =
            captures.flat_map(|it| checks_into(it.start(), 1)).collect();
        if moves == 2 {
            let some = dice.shuffled(starts).into_iter().take(4);
            let replies = some.flat_map(|start| every_last_move(&start));
            starts = replies.flat_map(|it| checks_into(it.start(), 2)).collect();
            starts.retain(|start| draws(start, 1).is_none());
        }
        starts.retain(|start| !start.is_check() && settle(start).lead <= -3);
        let start = dice.pick(&starts).filter(is_lost)?;
        Some(Find::goals(retro::any_last_move(&start, dice)?, &[Goal::Draw], moves))
    })
}

/// Whether the sacrifice is all there is: no check forks a piece, and none leads to mate.
fn is_lost(position: &Position) -> bool {
    let recovers = |mv: Move| {
        let after = position.after(mv);
        let is_even_after = |reply| {
            let next = after.after(reply);
            !next.is_stalemate() && settle(&next).lead > -3
        };
        after.is_check() && after.legal_moves().into_iter().all(is_even_after)
    };
    !position.legal_moves().into_iter().any(recovers) && has_no_mate(position)
}

fn every_last_move(position: &Position) -> Vec<Game> {
    let movers = position.board().side(!position.turn());
    movers.into_iter().flat_map(|at| retro::arrivals(position, at, None)).collect()
}

/// The positions from which a check leads to `checked`, if that check forces stalemate in `moves`.
fn checks_into(checked: &Position, moves: u32) -> Vec<Position> {
    let checker = checked.checkers().first().filter(|_| is_doomed(checked, moves - 1));
    let arrivals = checker.map(|at| retro::arrivals(checked, at, None)).unwrap_or_default();
    arrivals.iter().map(|game| *game.start()).collect()
}

/// A check that forces stalemate within `moves`.
fn draws(position: &Position, moves: u32) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| {
        let after = position.after(mv);
        after.is_check() && is_doomed(&after, moves - 1)
    })
}

/// Whether every reply gives stalemate, at once or after `moves` more checks.
fn is_doomed(position: &Position, moves: u32) -> bool {
    let replies = position.legal_moves();
    !replies.is_empty()
        && replies.into_iter().all(|reply| {
            let after = position.after(reply);
            after.is_stalemate() || (moves > 0 && draws(&after, moves).is_some())
        })
}

/// A pawn is about to promote, and the lesson is to choose `role`.
pub(super) fn promotion(role: Role, grade: Grade, dice: &mut Dice) -> Find {
    squeeze::find(squeeze::crowd(grade), dice, |stalemate, dice| {
        let (end, hunter) = (stalemate.position(), !stalemate.position().turn());
        let board = *end.board();
        let seventh = Bitboard::from(Rank::nth(7, hunter)).without(board.occupied());
        // The pawn takes the place of another of its side, so that the board stays as full.
        let givers = dice.shuffled(board.side(hunter).without(board.role(Role::King)));
        let squares = dice.shuffled(seventh);
        let mut swaps = givers.iter().flat_map(|&gone| squares.iter().map(move |&at| (gone, at)));
        swaps.find_map(|(gone, at)| {
            let mut board = board;
            board.take(gone);
            board.put(at, Role::Pawn.of(hunter));
            let position = rebuilt(end, board, hunter).filter(|it| !it.is_check())?;
            let goals = promotion_goals(&position, role)?;
            Some(Find::goals(retro::any_last_move(&position, dice)?, goals, 1))
        })
    })
}

fn promotion_goals(position: &Position, role: Role) -> Option<&'static [Goal]> {
    let moves = position.legal_moves();
    let promoting = |role| {
        let choices = moves.iter().filter(move |mv| mv.promotion() == Some(role));
        choices.map(|&mv| position.after(mv))
    };
    let mates = |role| promoting(role).any(|after| after.is_checkmate());
    // A bishop or a knight passes too, so it must either fail or not matter.
    let board = position.board();
    let has_a_major_piece = (board.straight_sliders() & board.side(position.turn())).any();
    let minors_only_draw = || {
        let mut minors = promoting(Role::Bishop).chain(promoting(Role::Knight));
        minors.all(|after| after.is_stalemate() || after.lacks_mating_material())
    };
    let is_lesson = match role {
        Role::Queen => mates(Role::Queen),
        Role::Knight => mates(Role::Knight) && !mates(Role::Queen),
        _ => {
            promoting(Role::Queen).all(|after| after.is_stalemate())
                && promoting(role).any(|after| after.has_legal_move())
                && (has_a_major_piece || minors_only_draw())
        }
    };
    // Nobody should be told that a mate is wrong.
    let mut others = moves.iter().filter(|mv| mv.promotion().is_none());
    if !is_lesson || others.any(|&mv| position.after(mv).is_checkmate()) {
        None
    } else if role == Role::Rook {
        Some(&[Goal::Promote(None), Goal::AvoidStalemate])
    } else {
        Some(&[Goal::Promote(None), Goal::Mate])
    }
}
