//! Stockfish checks the table of king and pawn, at every turn of a game that is played by it.

use super::Audit;
use super::stockfish::Opinion;
use crate::exercise::{Input, Run, Verdict};
use crate::notation::fen;

/// In hundredths of a pawn. Stockfish's own table gives a draw as nothing, and a win as far more.
const DECIDED: i32 = 300;

impl Audit {
    /// A move must pass if it keeps the win or the draw, and only then.
    pub(super) fn pawn_ending(&mut self, mut run: Run) {
        self.judge.use_network(false);
        while !run.is_solved() {
            let position = *run.game().position();
            let has_the_pawn = position.board().side(position.turn()).has_several();
            for mv in position.legal_moves() {
                self.moves += 1;
                let passes =
                    (self.mark)(&mut run.clone(), &Input::Move(mv.attempt())) != Verdict::Wrong;
                let (_, opinion) = self.judge.best_of(&position, &[mv]);
                let least = Opinion::Centipawns(if has_the_pawn { DECIDED } else { -DECIDED });
                if passes != (opinion >= least) {
                    let (id, fen) = (&run.exercise().id, fen(&position));
                    self.faults.push(format!("{id} at {fen}: {mv} passes: {passes}, {opinion:?}"));
                }
            }
            assert_ne!(run.apply(&run.solution().unwrap()), Verdict::Wrong);
        }
        self.judge.use_network(true);
    }
}
