//! "Is it a draw?": how the game stands, and how one that was pasted came to its result.

use super::FreeBoard;
use crate::explain::catalogue::facts;
use crate::explain::{self, Explanation, Loss, Outcome, Point, say};
use crate::notation::{Finish, Record, numbered_san};
use crate::rules::{Claim, Color, Ending, Game};
use crate::search::dead::{self, Helpmate, Vitality};

impl FreeBoard {
    pub(super) fn ask_position(&mut self) {
        let is_open = self.game.ending().is_none() && !self.game.position().is_teaching_board();
        let vitality = is_open.then(|| dead::vitality(self.game.position()));
        if vitality == Some(Vitality::Dead) {
            self.game.declare(Ending::DeadPosition);
        }
        let is_at_the_end = self.line.shown == self.line.whole.plies().len();
        let is_unexplained = is_at_the_end && self.game.ending().is_none();
        let finish = self.record().and_then(Record::finish).filter(|_| is_unexplained);
        if let Some(finish) = finish.filter(|finish| finish.is_on_time) {
            return self.tell_of_time_out(finish);
        }
        let mut explanation = explain::position(&self.game);
        let declared = claim_by_declaring(&self.game);
        explanation.points.extend(declared.iter().map(|(_, words)| Point::new(words.clone(), [])));
        match vitality {
            Some(Vitality::Undecided) => {
                explanation.points.push(Point::new(say!("position-undecided"), []))
            }
            Some(Vitality::Alive) => {
                explanation.points.push(Point::new(say!("position-alive"), []));
                let lines =
                    Color::ALL.iter().map(|&winner| dead::helpmate(self.game.position(), winner));
                self.possible_mate = lines
                    .map(Helpmate::into_line)
                    .filter(|line| !line.is_empty())
                    .min_by_key(Vec::len)
                    .unwrap_or_default();
            }
            Some(Vitality::Dead) | None => {}
        }
        match finish {
            Some(finish) => self.tell(account_for(&self.game, finish, explanation, declared)),
            None => self.tell(explanation),
        }
    }

    fn tell_of_time_out(&mut self, finish: Finish) {
        let position = *self.game.position();
        let late = finish.winner.map(|winner| !winner);
        let late = late.or_else(|| cannot_lose(&self.game)).unwrap_or(position.turn());
        let mate = dead::helpmate(&position, !late);
        let mut explanation = explain::loss(&position, Loss::Timeout, late, &mate);
        let is_disputed = match mate {
            Helpmate::Possible(_) => finish.winner.is_none(),
            Helpmate::Impossible => finish.winner.is_some(),
            Helpmate::Undecided => false,
        };
        let record =
            say!("board-recorded-time-out", result = finish.score(), disputed = is_disputed);
        explanation.points.push(Point::new(record, []));
        self.possible_mate = mate.into_line();
        self.tell(explanation);
    }
}

/// The likeliest reason for a result that the record gives none for.
fn account_for(
    game: &Game,
    finish: Finish,
    standing: Explanation,
    declared: Option<(Claim, String)>,
) -> Explanation {
    let recorded = |cause: &str, side: Color| {
        let facts = facts!(cause = cause, result = finish.score(), side = side, other = !side);
        Explanation::of("board-recorded-result", &facts)
    };
    let turn = game.position().turn();
    if finish.winner.is_some() {
        Explanation { points: standing.points, ..recorded("decisive", turn) }
            .about(Outcome::Resignation)
    } else if !game.claims().is_empty() {
        Explanation { headline: recorded("claimed", turn).headline, ..standing }
    } else if let Some((claim, detail)) = declared {
        Explanation { detail, ..recorded("claimed", turn) }.about(claim)
    } else if let Some(side) = cannot_lose(game) {
        recorded("unwinnable", side).about(Ending::Timeout { by: side, drawn: true })
    } else {
        Explanation { points: standing.points, ..recorded("agreed", turn) }
            .about(Outcome::Agreement)
    }
}

/// A side that could never be mated. The one to move comes first, since its clock is running.
fn cannot_lose(game: &Game) -> Option<Color> {
    let (position, turn) = (game.position(), game.position().turn());
    [turn, !turn].into_iter().find(|&side| dead::helpmate(position, !side) == Helpmate::Impossible)
}

/// A draw that is not on the board yet, but that the side to move may claim by naming its move.
fn claim_by_declaring(game: &Game) -> Option<(Claim, String)> {
    let is_open = game.ending().is_none() && game.claims().is_empty();
    let (position, mut trial) = (game.position(), is_open.then(|| game.clone())?);
    position.legal_moves().into_iter().find_map(|mv| {
        trial.play(mv);
        let claim = trial.claims().first().copied();
        trial.undo();
        let (side, written) = (position.turn(), numbered_san(position, mv));
        claim.map(|it| {
            (it, say!("claim-by-declaring", claim = it.name(), side = side, written = written))
        })
    })
}
