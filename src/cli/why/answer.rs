//! Working out the answer to a question.

use super::question::WhyQuestion;
use crate::explain::{self, Explained, ExplainedPoint, Explanation, Locale, Text, id, say};
use crate::notation::{self, MAX_PLIES, MoveError, excerpt};
use crate::rules::{Attempt, Color, Ending, Game, Move, Refusal};
use crate::search::dead::{self, DeadStatus, Helpmate};

pub(super) struct WhyAnswer {
    /// The game after the history, and before the move that is tried.
    pub game: Game,
    pub subject: WhySubject,
    pub explanation: Explanation,
    pub warnings: Vec<String>,
}

/// What the answer is about.
pub(super) enum WhySubject {
    Position,
    Legal(Move),
    Refused(Refusal),
    /// A time-out or resignation, with the search for a mate by the other side.
    Loss {
        ending: Ending,
        helpmate: Helpmate,
    },
}

impl WhyAnswer {
    pub(super) fn to(question: &WhyQuestion) -> Result<Self, String> {
        let mut warnings = question.warnings.clone();
        let mut game = history(question, &mut warnings)?;
        dead::end_if_plainly_dead(&mut game);
        if question.thorough && game.ending().is_none() && !game.position().is_teaching_board() {
            match dead::dead_status(game.position()) {
                DeadStatus::Dead => game.declare(Ending::DeadPosition),
                DeadStatus::Undecided => {
                    warnings.push(say!("terminal-undecided").for_the_terminal())
                }
                DeadStatus::Alive => {}
            }
        }

        let attempt = question
            .attempt
            .as_ref()
            .map(|text| notation::read_move(&game, &Locale::of_the_terminal().typed_move(text)));
        let (subject, explanation) = match (attempt, question.loss, game.ending()) {
            (Some(Ok(mv)), ..) => (WhySubject::Legal(mv), allowed(&game, mv)),
            (Some(Err(MoveError::Refused(refusal))), ..) => {
                (WhySubject::Refused(refusal), explain::of_refusal(&game, &refusal))
            }
            (Some(Err(MoveError::Unreadable(why))), ..) => return Err(why.to_string()),
            // A game that is over cannot be lost again.
            (None, Some(_), Some(ending)) => {
                let helpmate = if ending.winner().is_some() {
                    Helpmate::Possible(Vec::new())
                } else {
                    Helpmate::Impossible
                };
                (WhySubject::Loss { ending, helpmate }, explain::of_position(&game))
            }
            (None, Some((loss, by)), None) => {
                let helpmate = dead::helpmate(game.position(), !by);
                let explanation = explain::loss(game.position(), loss, by, &helpmate);
                (WhySubject::Loss { ending: loss.ending(by, &helpmate), helpmate }, explanation)
            }
            (None, None, _) => (WhySubject::Position, explain::of_position(&game)),
        };
        Ok(Self {
            game,
            subject,
            explanation: explanation.render(Locale::of_the_terminal()),
            warnings,
        })
    }

    pub(super) fn attempt(&self) -> Option<Attempt> {
        match self.subject {
            WhySubject::Legal(mv) => Some(mv.attempt()),
            WhySubject::Refused(refusal) => refusal.attempt,
            WhySubject::Position | WhySubject::Loss { .. } => None,
        }
    }

    /// A line of play from the position, with move numbers.
    pub(super) fn numbered(&self, line: &[Move]) -> Text {
        let mut game = Game::new(*self.game.position());
        line.iter().for_each(|&mv| game.play(mv));
        explain::phrase::written_moves(&game)
    }
}

fn history(question: &WhyQuestion, warnings: &mut Vec<String>) -> Result<Game, String> {
    let read = question.fen.as_deref().map(notation::read_fen).transpose();
    let (position, dropped) = read.map_err(|error| error.to_string())?.unwrap_or_default();
    warnings.extend(dropped.iter().map(ToString::to_string));
    if let [missing] = Color::ALL
        .iter()
        .filter(|&&color| position.board().king(color).is_none())
        .collect::<Vec<_>>()[..]
    {
        warnings.push(say!("terminal-no-king", side = *missing).for_the_terminal());
    }

    if notation::words(&question.moves).count() > MAX_PLIES {
        return Err(format!("the game is too long: the limit is {MAX_PLIES} moves by either side"));
    }
    let mut game = Game::new(position);
    for (index, text) in notation::words(&question.moves).enumerate() {
        let in_english = Locale::of_the_terminal().typed_move(text);
        let mv = notation::read_recorded_move(&game, &in_english).map_err(|error| {
            let (legal, reason, why) = match error {
                MoveError::Refused(it) => {
                    ("no", it.reason().name(), explain::of_refusal(&game, &it).text())
                }
                MoveError::Unreadable(why) => ("unclear", "", why.text()),
            };
            let (number, text) = (index + 1, excerpt(text));
            say!(
                "terminal-bad-entry",
                number = number,
                text = text,
                legal = legal,
                reason = reason,
                why = why
            )
            .for_the_terminal()
        })?;
        game.play(mv);
    }
    Ok(game)
}

/// The move, and then the check or the ending that it brings about.
fn allowed(game: &Game, mv: Move) -> Explained {
    let mut explanation = explain::allowed(game, mv);
    if !game.notes(mv).is_empty() {
        explanation = explanation.under(id!("allowed"));
    }
    let next = game.with(mv);
    if next.ending().is_some() || !next.claims().is_empty() || next.position().is_check() {
        let result = explain::of_position(&next);
        explanation
            .points
            .push(ExplainedPoint::new(Text::paragraph([result.headline, result.detail]), []));
    }
    explanation
}
