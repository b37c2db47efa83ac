//! `legal`: say whether a move is allowed and, if not, why.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};

use super::choices::Choices;
use super::{KindFormat, Response, StartingBoard, Task, TaskLogic, distractors, try_out};
use crate::exercise::keys::{Keys, values};
use crate::exercise::teacher::{
    AnswerKey, ForTeachers, OnPaper, PrintedHistory, Solved, Unprintable,
};
use crate::exercise::{
    Controls, Input, Overlay, ProofError, Run, StoredInput, Style, Subject, Traits,
};
use crate::explain::{self, Explained, Feedback, Meaning, Text, Topic, id, say};
use crate::notation::{self, MoveError};
use crate::rules::{Attempt, Game, Move, Reason, Refusal};

/// An answer to "is it allowed?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Legality {
    Legal,
    Refused(Reason),
}

impl Legality {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Legal].into_iter().chain(Reason::ALL.iter().map(|&reason| Self::Refused(reason)))
    }
}

impl fmt::Display for Legality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Legal => f.write_str("legal"),
            Self::Refused(reason) => reason.fmt(f),
        }
    }
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Legal {
    written: String,
    claimed: Option<Legality>,
    verdict: Result<Move, Refusal>,
    is_allowed: Choices<bool>,
    /// The second question, once the move is known to be refused.
    why: Option<Choices<Reason>>,
}

impl Legal {
    /// `verdict` is the engine's on the move as `written`; `claimed` is the author's.
    fn new(written: String, verdict: Result<Move, Refusal>, claimed: Option<Legality>) -> Self {
        let label = |&allowed: &bool| {
            say!(if allowed { id!("choice-allowed") } else { id!("choice-not-allowed") })
        };
        Self {
            written,
            claimed,
            verdict,
            is_allowed: Choices::new([true, false], verdict.is_ok(), label),
            why: None,
        }
    }

    fn reason(&self) -> Option<Reason> {
        self.verdict.err().map(|refusal| refusal.reason())
    }

    fn attempt(&self) -> Option<Attempt> {
        self.verdict.map_or_else(|refusal| refusal.attempt, |mv| Some(mv.attempt()))
    }

    fn answer_whether(&mut self, game: &mut Game, index: usize) -> Option<Response> {
        let is_right = self.is_allowed.choose(index)?.is_ok();
        Some(match self.verdict {
            Ok(mv) if is_right => {
                let explanation = explain::allowed(game, mv).under(id!("right"));
                game.play(mv);
                Response::solved(explanation)
            }
            Ok(mv) => Response::missed(explain::allowed(game, mv).under(id!("not-quite")))
                .acting_out(game, &[mv]),
            Err(refusal) => {
                let options =
                    distractors::for_refusal(game, &refusal).into_iter().chain([refusal.reason()]);
                self.why = Some(
                    Choices::new(options, refusal.reason(), |reason| {
                        say!(id!("because-{}", reason))
                    })
                    .sorted(),
                );
                if is_right {
                    Response::going_on(Explained::plain(id!("legal-right-so-far")))
                } else {
                    Response::missed(Explained::plain(id!("legal-not-allowed")))
                }
            }
        })
    }
}

fn read(keys: &mut Keys, StartingBoard { game, .. }: StartingBoard) -> Option<Task> {
    keys.require("try");
    let claimed = keys.word("answer", |word| values::one_of(word, "answer", Legality::all()));
    let (written, verdict) = keys.attempt(game)?;
    Some(Task::Legal(Legal::new(written, verdict, claimed)))
}

impl TaskLogic for Legal {
    fn format() -> Option<KindFormat> {
        Some(KindFormat { name: "legal", keys: &["try", "answer"], read })
    }

    fn traits(&self) -> Traits {
        Traits {
            style: Style::Question(Subject::Move),
            // Saying whose move it is would answer that question.
            has_turns: self.reason() != Some(Reason::NotYourTurn),
            is_proved: true,
            takes_slips_back: false,
        }
    }

    fn tests(&self) -> Vec<Topic> {
        self.reason().map(Topic::Refusal).into_iter().collect()
    }

    fn begin(&mut self, game: &mut Game) -> Option<Feedback> {
        // Only now does the game know whether its position is dead.
        if let Err(MoveError::Refused(refusal)) = notation::read_move(game, &self.written) {
            *self = Self::new(self.written.clone(), Err(refusal), self.claimed);
        }
        None
    }

    fn goal(&self, game: &Game) -> Text {
        let castling = self.verdict.map_or_else(|refusal| refusal.why.castling(), Move::castling);
        let mover = self
            .attempt()
            .and_then(|attempt| Some((attempt, game.position().board().role_at(attempt.from)?)));
        match (castling, mover) {
            _ if self.why.is_some() => say!("task-why-not"),
            (Some(wing), _) => {
                say!("task-legal-castling", side = game.position().turn(), wing = wing)
            }
            (_, Some((Attempt { from, to, promotion: Some(choice) }, piece))) => {
                say!("task-legal-promotion", piece = piece, from = from, to = to, choice = choice)
            }
            (_, Some((attempt, piece))) if self.reason() != Some(Reason::PromotionNeeded) => {
                say!("task-legal", piece = piece, from = attempt.from, to = attempt.to)
            }
            (_, Some((attempt, _))) => say!("task-legal-staying", to = attempt.to),
            (_, None) => match self.attempt() {
                Some(attempt) => say!("task-legal-empty", from = attempt.from, to = attempt.to),
                None => say!("task-legal-written", text = Text::notation(&self.written)),
            },
        }
    }

    fn asks_a_follow_up(&self) -> bool {
        self.why.is_some()
    }

    fn controls(&self) -> Controls {
        self.why.as_ref().map_or_else(|| self.is_allowed.controls(), Choices::controls)
    }

    fn decorate(&self, game: &Game, overlay: &mut Overlay) {
        let unplayed = self.attempt().filter(|attempt| {
            self.verdict.is_err() || game.position().board().piece_at(attempt.from).is_some()
        });
        overlay.marks.extend(unplayed.map(|attempt| Meaning::Path.arrow(attempt.from, attempt.to)));
    }

    fn respond(&mut self, game: &mut Game, input: &Input) -> Option<Response> {
        let &Input::Choose(index) = input else {
            return try_out(game, input).map(Response::without_help);
        };
        let (Some(why), Err(refusal)) = (&mut self.why, self.verdict) else {
            return self.answer_whether(game, index);
        };
        Some(match why.choose(index)? {
            Ok(()) => {
                let Feedback { explanation, ghost, .. } = Feedback::refused(game, &refusal);
                let mut response = Response::solved(explanation.under(id!("right")));
                response.feedback.ghost = ghost;
                response
            }
            Err(wrong) => Response::missed(Explained::saying(
                id!("legal-other-reason"),
                id!("because-{}", wrong).attribute("not").map(|id| say!(id)).unwrap_or_default(),
            )),
        })
    }

    fn solution(&self, _game: &Game) -> Option<Input> {
        self.why.as_ref().map_or_else(|| self.is_allowed.solution(), Choices::solution)
    }

    fn hint(&mut self, _game: &Game, plainly: bool) -> Option<Explained> {
        Some(match &mut self.why {
            Some(why) => why.hint(),
            None if plainly => self.is_allowed.hint(),
            None => Explained::saying(id!("hint"), say!("hint-try-it")),
        })
    }

    fn verify(&self, _game: &Game) -> Result<(), ProofError> {
        let actual = self
            .verdict
            .map_or_else(|refusal| Legality::Refused(refusal.reason()), |_| Legality::Legal);
        match self.claimed {
            Some(claimed) if claimed != actual => Err(ProofError::new(
                "answer",
                format!("the engine's answer is `{actual}`, not `{claimed}`"),
            )),
            _ => Ok(()),
        }
    }
}

impl ForTeachers for Legal {
    fn answer_key(&self, run: &Run, solved: &Solved) -> AnswerKey {
        AnswerKey { short: solved.choice(run), remark: solved.told().detail }
    }

    fn on_paper(&self, _run: &Run, _solved: &Solved) -> Result<OnPaper, Unprintable> {
        Ok(OnPaper {
            answer_line: Some(say!("sheet-why-not")),
            history: PrintedHistory::Whole,
            ..OnPaper::AS_ON_SCREEN
        })
    }

    fn misunderstood(
        &self,
        _answer: &StoredInput,
        _told: Option<Topic>,
        tested: &[Topic],
    ) -> Vec<Topic> {
        tested.to_vec()
    }
}
