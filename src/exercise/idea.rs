//! The idea behind a solution, as a first hint and as a name for what the learner has found.

use crate::exercise::Goal;
use crate::explain::{self, Explained, Meaning, MessageId, Text, WayOut, facts, id, say};
use crate::rules::{Bitboard, Move, Position, Role};
use crate::search::motif::{Tactic, mate_patterns, tactics, tactics_with_boards};
use crate::search::threat::{Rescue, Threat};

/// What to look for, without naming the piece or the square. `line` solves the exercise.
pub(super) fn hint(position: &Position, goals: &[Goal], line: &[Move]) -> Option<Explained> {
    let &key = line.first()?;
    let end = line.iter().fold(*position, |position, &mv| position.after(mv));
    let told = |detail: Text| Some(Explained::saying(id!("hint"), detail));
    if goals.contains(&Goal::Promote(None)) {
        return told(say!("idea-promote"));
    } else if goals.contains(&Goal::Escape(None)) {
        return told(say!("idea-escape", way = WayOut::of(position, key).name()));
    } else if goals.contains(&Goal::AvoidStalemate) {
        return told(say!("idea-room"));
    } else if let Some(hint) = defending_idea(position, goals, key) {
        return Some(hint);
    } else if goals == [Goal::Check] {
        return told(say!("idea-check"));
    } else if end.is_stalemate() && line.len().is_multiple_of(2) {
        return told(say!("idea-stalemate"));
    } else if end.is_checkmate() {
        return mating_idea(position, line, &end);
    }
    told(say!(messages(*tactics(position, line).first()?).0))
}

/// Shows the threat, and says how `key` meets it.
fn defending_idea(position: &Position, goals: &[Goal], key: Move) -> Option<Explained> {
    let (threat, words) = if goals.contains(&Goal::StopMate) {
        (*Threat::Mate.moves(position).first()?, say!("idea-stop-mate"))
    } else if goals == [Goal::Safe] {
        let mut threats = Threat::Capture.moves(position).into_iter();
        let (threat, way) = threats.find_map(|it| Some((it, Rescue::of(position, it, key)?)))?;
        (threat, say!("idea-save", way = way.name()))
    } else {
        return None;
    };
    Some(Explained::saying(id!("hint"), words).marked([Meaning::Threat.along(threat)]))
}

/// The hint at a tactic, and the words that name it afterwards.
fn messages(tactic: Tactic) -> (MessageId, MessageId) {
    match tactic {
        Tactic::Fork { .. } => (id!("idea-fork"), id!("named-fork")),
        Tactic::Hanging { .. } => (id!("idea-hanging"), id!("named-hanging")),
        Tactic::Pin { .. } => (id!("idea-pin"), id!("named-pin")),
        Tactic::Skewer { .. } => (id!("idea-skewer"), id!("named-skewer")),
        Tactic::Discovered { .. } => (id!("idea-discovered"), id!("named-discovered")),
    }
}

fn mating_idea(position: &Position, line: &[Move], end: &Position) -> Option<Explained> {
    let after = position.after(line[0]);
    let is_sacrifice = line.get(1).is_some_and(|&reply| {
        let taken = position.captured_role(line[0]).map_or(0, Role::value);
        after.captured_role(reply).is_some_and(|role| role.value() > taken)
    });
    let start = match (line.len(), is_sacrifice, after.is_check()) {
        (1, ..) => "now",
        (_, true, _) => "sacrifice",
        (_, _, true) => "check",
        _ => "quiet",
    };
    let king = position.board().king(!position.turn())?;
    let flights: Bitboard = position.passed().moves_from(king).iter().map(|mv| mv.to()).collect();
    let facts = facts!(start = start, flights = flights.len());
    let pattern = mate_patterns(end)
        .first()
        .map(|pattern| say!("idea-final-pattern", idea = say!(id!("pattern-{}.idea", pattern))));
    let hint = Explained::saying(id!("hint"), facts.say(id!("idea-mate")));
    Some(
        Explained { help: pattern.unwrap_or_default(), ..hint }
            .marked(Meaning::Focus.at_each(flights)),
    )
}

/// Names the pattern or the tactic of `line`, which has solved an exercise.
pub(super) fn name(position: &Position, line: &[Move]) -> Option<Text> {
    let end = line.iter().fold(*position, |position, &mv| position.after(mv));
    if end.is_checkmate() {
        return explain::mate_pattern(&end);
    }
    let &(tactic, board) = tactics_with_boards(position, line).first()?;
    Some(Text::paragraph([say!(messages(tactic).1), explain::tactic(tactic, &board).text]))
}
