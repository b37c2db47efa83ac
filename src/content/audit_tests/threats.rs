//! Stockfish plays the threats that a learner is asked to point at.

use super::Audit;
use super::stockfish::Opinion;
use crate::exercise::{Input, Run, Verdict};
use crate::notation::fen;
use crate::rules::{Move, Square};
use crate::search::threat::Threat;

/// In hundredths of a pawn: what a free move must bring, to be called a threat to a piece.
const MIN_GAIN: i32 = 100;

impl Audit {
    /// Picks every square, and lets the other side move there at once.
    pub(super) fn threat(&mut self, run: &Run) {
        let (position, passed) = (*run.game().position(), run.game().position().passed());
        let place = format!("{} at {}", run.exercise().id, fen(&position));
        let (_, standing) = self.judge.best_of(&position, &position.legal_moves());
        // A fork wins a piece whoever is to move, so its gain is measured from the material.
        let standing = match Threat::Capture.squares(&position).has_several() {
            true => standing
                .max(Opinion::Centipawns(100 * position.board().material_lead(position.turn()))),
            false => standing,
        };
        let (mut weakest, mut others) = (None::<Opinion>, Vec::new());
        for square in Square::all() {
            self.moves += 1;
            let mut arrivals = passed.legal_moves();
            arrivals.retain(|mv| mv.to() == square);
            if (self.mark)(&mut run.clone(), &Input::Pick(square)) == Verdict::Wrong {
                others.extend(arrivals);
            } else if position.king() != Some(square) {
                let (mv, opinion) = self.judge.best_of(&passed, &arrivals);
                let is_real = match (opinion, standing) {
                    (Opinion::Centipawns(theirs), Opinion::Centipawns(ours)) => {
                        theirs + ours >= MIN_GAIN
                    }
                    _ => matches!(opinion, Opinion::MatesIn(_)),
                };
                if arrivals.is_empty() || !is_real {
                    self.faults
                        .push(format!("{place}: {mv} is accepted, and is worth {opinion:?}"));
                }
                weakest = Some(weakest.map_or(opinion, |it| it.min(opinion)));
            }
        }
        let is_forcing =
            |&mv: &Move| passed.captured_role(mv).is_some() || passed.after(mv).is_check();
        others.retain(is_forcing);
        if others.is_empty() {
            return;
        }
        match (self.judge.best_of(&passed, &others), weakest) {
            ((mv, Opinion::MatesIn(1)), _) => {
                self.faults.push(format!("{place}: {mv} would mate, and is marked wrong"));
            }
            ((mv, other), Some(own @ Opinion::Centipawns(_))) if other > own => {
                self.close_calls.push(format!("{place}: {mv} is worth {other:?}, against {own:?}"));
            }
            _ => {}
        }
    }
}
