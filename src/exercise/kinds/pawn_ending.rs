//! What to say in a `play` exercise whose every move is marked by the table of king and pawn.

use crate::exercise::goal::miss::{self, Miss};
use crate::exercise::{Goal, Goals, ProofError};
use crate::explain::{Explained, Mark, Meaning, facts, id, narrate, say};
use crate::rules::{Game, Move, Position};
use crate::search;
use crate::search::endgame::pawn::{self, PawnEnding, PawnIdea};

/// Checks that the table covers the position, and grants the goal.
pub(super) fn verify(game: &Game, goals: &Goals) -> Result<(), ProofError> {
    let position = game.position();
    let Some(ending) = PawnEnding::of(position).filter(|_| !game.is_solo()) else {
        return Err(ProofError::new("perfect", "this needs two kings and one pawn, taking turns"));
    };
    let (side, has_the_pawn) = (position.turn().player(), ending.attacker == position.turn());
    let goal = if has_the_pawn { Goal::Promote(None) } else { Goal::Draw };
    if goals.as_slice() != [goal] {
        Err(ProofError::new("goal", format!("with `perfect`, {side}'s goal here is `{goal}`")))
    } else if ending.is_won() != has_the_pawn {
        let result = if has_the_pawn { "drawn" } else { "lost" };
        Err(ProofError::new("board", format!("with best play this is {result} for {side}")))
    } else {
        Ok(())
    }
}

/// The miss of a move that gives the win or the draw away.
pub(super) fn slip(game: &Game, mv: Move) -> Option<Miss> {
    if pawn::keeps_the_result(game.position(), mv) {
        return None;
    }
    miss::ends_the_game(game, mv).or_else(|| refutation(&game.position().after(mv)))
}

fn refutation(after: &Position) -> Option<Miss> {
    let Some(ending) = PawnEnding::of(after) else {
        // The pawn has promoted: either the new piece is taken, or it should have been.
        let capture = after.legal_moves().into_iter().find(|&it| after.captured_role(it).is_some());
        return Some(match capture {
            Some(reply) => Miss::answered(id!("miss-taken"), after, reply),
            None => Miss { explanation: Explained::plain(id!("miss-new-queen")), sequel: vec![] },
        });
    };
    let reply = plainest_move(&ending, after)?;
    let idea = ending.idea_of(reply);
    let facts = facts!(side = after.turn(), reply = narrate(after, reply));
    // The square is that of the pawn where the reply leaves it.
    let ending = PawnEnding::of(&after.after(reply)).unwrap_or(ending);
    let explanation = Explained::of(id!("miss-ending-{}", idea), facts)
        .marked(marks(&ending, idea))
        .marked([Meaning::Threat.along(reply)]);
    Some(Miss { explanation, sequel: vec![reply] })
}

/// Of the moves that keep the result, one whose idea is easiest to see.
pub(super) fn plainest_move(ending: &PawnEnding, position: &Position) -> Option<Move> {
    let best = search::best_move(&Game::new(*position));
    pawn::moves_that_keep_the_result(position).into_iter().max_by_key(|&mv| {
        let idea = ending.idea_of(mv);
        let is_best = Some(mv) == best;
        // A king that only goes for the opposition may keep the win for ever, and never get it.
        let is_plain = position.turn() != ending.attacker && idea == PawnIdea::Opposition;
        (idea == PawnIdea::Capture, is_plain, is_best)
    })
}

/// What to look for, without naming the move.
pub(super) fn hint(position: &Position) -> Option<Explained> {
    let ending = PawnEnding::of(position)?;
    let idea = ending.idea_of(plainest_move(&ending, position)?);
    let hint = Explained::saying(id!("hint"), say!(id!("idea-ending-{}", idea)));
    Some(hint.marked(marks(&ending, idea)))
}

/// The pawn's square, where that is the point.
fn marks(ending: &PawnEnding, idea: PawnIdea) -> impl Iterator<Item = Mark> {
    let is_a_race = matches!(idea, PawnIdea::Run | PawnIdea::Catch);
    Meaning::Path.at_each(if is_a_race { ending.square() } else { Default::default() })
}
