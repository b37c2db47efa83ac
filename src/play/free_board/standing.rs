//! "Is it a draw?": how the game stands on the board.

use super::{FreeBoard, recorded};
use crate::explain::{self, ExplainedPoint, Text, say};
use crate::notation::numbered_san;
use crate::rules::{Claim, Color, Ending, Game, Move, Position};
use crate::search::dead::{self, DeadStatus, Helpmate};

impl FreeBoard {
    pub(super) fn ask_position(&mut self) {
        let is_open = self.game.ending().is_none() && !self.game.position().is_teaching_board();
        let dead_status = is_open.then(|| dead::dead_status(self.game.position()));
        if dead_status == Some(DeadStatus::Dead) {
            self.game.declare(Ending::DeadPosition);
        }
        if let Some(finish) = self.recorded_finish() {
            let account = recorded::account(&self.game, finish, dead_status);
            self.possible_mate = account.possible_mate;
            return self.tell(account.explanation);
        }
        let mut explanation = explain::of_position(&self.game);
        for &claim in Claim::ALL.iter().filter(|_| self.game.claims().is_empty()) {
            let words = claim_by_declaring(&self.game, claim);
            explanation.points.extend(words.map(|words| ExplainedPoint::new(words, [])));
        }
        match dead_status {
            Some(DeadStatus::Undecided) => {
                explanation.points.push(ExplainedPoint::new(say!("position-undecided"), []))
            }
            Some(DeadStatus::Alive) => {
                explanation.points.push(ExplainedPoint::new(say!("position-alive"), []));
                self.possible_mate = shortest_mate(self.game.position());
            }
            Some(DeadStatus::Dead) | None => {}
        }
        self.tell(explanation);
    }
}

/// A way for either side to mate with the other's help. It is empty if none is found.
pub(super) fn shortest_mate(position: &Position) -> Vec<Move> {
    let lines = Color::ALL.iter().map(|&winner| dead::helpmate(position, winner));
    let found = lines.map(Helpmate::into_line).filter(|line| !line.is_empty());
    found.min_by_key(Vec::len).unwrap_or_default()
}

/// Says how the side to move may make `claim` by naming its next move, if it may.
pub(super) fn claim_by_declaring(game: &Game, claim: Claim) -> Option<Text> {
    let (position, mut trial) = (game.position(), game.ending().is_none().then(|| game.clone())?);
    let mv = position.legal_moves().into_iter().find(|&mv| {
        trial.play(mv);
        let holds = trial.claims().contains(&claim);
        trial.undo();
        holds
    })?;
    let (side, written) = (position.turn(), Text::notation(numbered_san(position, mv)));
    Some(say!("claim-by-declaring", claim = claim.name(), side = side, written = written))
}
