//! `move` with the goal `refused ...`: try the forbidden move, and see why it fails.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{KindFormat, Response, TaskLogic};
use crate::exercise::soundness::Purpose;
use crate::exercise::teacher::{
    AnswerKey, ForTeachers, OnPaper, PrintedHistory, Solved, Unprintable,
};
use crate::exercise::{Input, Overlay, ProofError, Run, Style, Traits, Verdict};
use crate::explain::{Explained, Feedback, Meaning, Text, Topic, facts, id, narrate, say};
use crate::notation::MoveError;
use crate::rules::{Attempt, Game, Reason, Role, Square};

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Refused {
    reason: Reason,
    /// The move that the author has in mind, for the arrow and the hints.
    example: Option<String>,
    was_tried: bool,
}

impl Refused {
    pub(super) fn new(reason: Reason, example: Option<String>) -> Self {
        Self { reason, example, was_tried: false }
    }

    fn is_met_by(&self, game: &Game, input: &Input) -> bool {
        matches!(input.as_move(game), Some(Err(MoveError::Refused(refusal))) if refusal.reason() == self.reason)
    }

    /// The author's example, as a move on the board where it can be made there.
    fn example(&self, game: &Game) -> Option<Input> {
        let typed = Input::Typed(self.example.clone()?);
        let Some(Err(MoveError::Refused(refusal))) = typed.as_move(game) else {
            return Some(typed);
        };
        let on_board =
            refusal.attempt.filter(|_| refusal.reason() != Reason::NoPiece).map(Input::Move);
        Some(on_board.filter(|input| self.is_met_by(game, input)).unwrap_or(typed))
    }

    fn any_example(&self, game: &Game) -> Option<Input> {
        let pairs =
            Square::all().flat_map(|from| Square::all().map(move |to| Attempt::new(from, to)));
        let mut attempts: Vec<Attempt> =
            pairs.filter(|attempt| attempt.from != attempt.to).collect();
        attempts.sort_by_key(|attempt| attempt.from.distance(attempt.to));
        let crowned =
            game.position().legal_moves().into_iter().filter(|mv| mv.promotion().is_some());
        let on_board = attempts
            .into_iter()
            .chain(crowned.map(|mv| mv.attempt().promoting(Role::King)))
            .map(Input::Move);
        let typed = game
            .position()
            .legal_moves()
            .into_iter()
            .map(|mv| Input::Typed(format!("{}{}", mv.role().letter(), mv.to())));
        on_board.chain(typed).find(|input| self.is_met_by(game, input)).map(|input| match input {
            // An empty square cannot be dragged.
            Input::Move(attempt) if self.reason == Reason::NoPiece => {
                Input::Typed(attempt.to_string())
            }
            other => other,
        })
    }
}

impl TaskLogic for Refused {
    fn format() -> Option<KindFormat> {
        None
    }

    fn traits(&self) -> Traits {
        Traits {
            style: Style::ForbiddenMove,
            has_turns: true,
            is_proved: true,
            takes_slips_back: true,
        }
    }

    fn tests(&self) -> Vec<Topic> {
        vec![Topic::Refusal(self.reason)]
    }

    fn goal(&self, _game: &Game) -> Text {
        say!("task-refused")
    }

    /// The move to try is no secret, so an arrow shows it.
    fn decorate(&self, game: &Game, overlay: &mut Overlay) {
        if let Some(Input::Move(tried)) = self.example(game).filter(|_| !self.was_tried) {
            overlay.marks.push(Meaning::Path.arrow(tried.from, tried.to));
        }
    }

    fn purpose(&self, _game: &Game) -> Option<Purpose> {
        Some(Purpose::Rule)
    }

    fn respond(&mut self, game: &mut Game, input: &Input) -> Option<Response> {
        Some(match input.as_move(game)? {
            Ok(mv) => {
                let facts = facts!(deed = narrate(game.position(), mv));
                // It is not the task, but a cross would say that it is not allowed.
                let told = Response::going_on(Explained::of(id!("miss-allowed"), facts));
                Response { verdict: Verdict::Wrong, ..told }.acting_out(game, &[mv])
            }
            Err(MoveError::Refused(refusal)) if refusal.reason() == self.reason => {
                self.was_tried = true;
                let feedback = Feedback::refused(game, &refusal);
                Response { verdict: Verdict::Solved { over_par: false }, feedback }
            }
            // The learner was told to break a rule, so breaking another is not held against them.
            Err(error) => {
                let mut feedback = Feedback::not_played(game, &error);
                if matches!(error, MoveError::Refused(_)) {
                    feedback.explanation.help = say!("miss-other-rule");
                }
                Response { verdict: Verdict::Continue, feedback }
            }
        })
    }

    fn solution(&self, game: &Game) -> Option<Input> {
        self.example(game).or_else(|| self.any_example(game))
    }

    fn verify(&self, game: &Game) -> Result<(), ProofError> {
        match self.solution(game) {
            Some(input) if self.is_met_by(game, &input) => Ok(()),
            Some(input) => {
                let found = match input.as_move(game) {
                    Some(Err(error)) => error.to_string(),
                    _ => "the move is legal".to_owned(),
                };
                Err(ProofError::new(
                    "try",
                    format!("this is not refused as `{}`; {found}", self.reason),
                ))
            }
            None => Err(ProofError::new(
                "goal",
                format!("no move here is refused as `{}`", self.reason),
            )),
        }
    }
}

impl ForTeachers for Refused {
    fn answer_key(&self, _run: &Run, solved: &Solved) -> AnswerKey {
        AnswerKey { short: solved.told().headline, remark: solved.told().detail }
    }

    fn on_paper(&self, _run: &Run, solved: &Solved) -> Result<OnPaper, Unprintable> {
        let paper = match solved.inputs.first() {
            Some(Input::Typed(text)) => {
                OnPaper::asking(say!("sheet-refused-written", text = Text::notation(text)))
            }
            Some(Input::Move(tried)) => OnPaper {
                arrow: Some(Meaning::Path.arrow(tried.from, tried.to)),
                ..OnPaper::asking(say!("sheet-refused"))
            },
            _ => OnPaper::asking(say!("sheet-refused")),
        };
        Ok(OnPaper { history: PrintedHistory::Whole, overrules_prompt: true, ..paper })
    }
}
