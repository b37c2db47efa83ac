//! `better`: a mistake was played here. Any move in which the engine finds no fault passes.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{KindFormat, Response, StartingBoard, Task, TaskLogic, on_legal_move, require_a_move};
use crate::exercise::keys::{Keys, values};
use crate::exercise::teacher::{AnswerKey, ForTeachers, OnPaper, Solved, Unprintable};
use crate::exercise::{Input, Overlay, ProofError, Run, Style, Traits};
use crate::explain::phrase::written_move;
use crate::explain::{self, Explained, Meaning, Scene, Text, Topic, id, say};
use crate::rules::{Game, Move, Position};
use crate::search::mistake::{Judgement, examine};

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Better {
    before: Position,
    played: Move,
    /// The move that the hints lead to.
    better: Move,
}

fn read(keys: &mut Keys, start: StartingBoard) -> Option<Task> {
    let [played, better] = ["played", "better"].map(|key| {
        keys.require(key);
        let Some(game) = start.game else {
            keys.excuse(&[key]);
            return None;
        };
        keys.word(key, |word| values::legal_move(game, word.get_ref(), word))
    });
    let before = *start.game?.position();
    Some(Task::Better(Better { before, played: played?, better: better? }))
}

impl Better {
    fn step(&self, game: &mut Game, mv: Move) -> Response {
        if mv == self.played {
            return Response::missed(Explained::plain(id!("better-same")));
        }
        let judgement =
            if mv == self.better { Judgement::Sound } else { examine(&self.before, mv) };
        match judgement {
            Judgement::Sound => {
                let deed = explain::narrate(&self.before, mv);
                game.play(mv);
                match game.ending() {
                    Some(_) => Response::solved_by_move(game),
                    None => Response::solved(Explained::saying(id!("better-found"), deed)),
                }
            }
            Judgement::Doubtful => {
                Response::going_on(Explained::plain(id!("better-doubtful"))).acting_out(game, &[mv])
            }
            Judgement::Mistake(mistake) => {
                let told = explain::mistake::warning(&mistake);
                let Response { verdict, mut feedback } =
                    Response::missed(told).acting_out(game, &[mv]);
                // The marks are about the reply, so they stay on the board before it.
                let sequel = Scene::along(&mistake.after(), &mistake.line);
                feedback.replay.scenes.extend(sequel);
                Response { verdict, feedback }
            }
        }
    }
}

impl TaskLogic for Better {
    fn format() -> Option<KindFormat> {
        Some(KindFormat { name: "better", keys: &["played", "better"], read })
    }

    fn traits(&self) -> Traits {
        Traits { style: Style::Moves, has_turns: true, is_proved: true, takes_slips_back: true }
    }

    fn tests(&self) -> Vec<Topic> {
        Vec::new()
    }

    fn goal(&self, _game: &Game) -> Text {
        say!("task-better", played = written_move(&self.before, self.played))
    }

    fn decorate(&self, game: &Game, overlay: &mut Overlay) {
        if *game.position() == self.before {
            overlay.marks.push(Meaning::Blocked.along(self.played));
        }
    }

    fn respond(&mut self, game: &mut Game, input: &Input) -> Option<Response> {
        on_legal_move(game, input, |game, mv| self.step(game, mv))
    }

    fn solution(&self, _game: &Game) -> Option<Input> {
        Some(Input::Move(self.better.attempt()))
    }

    fn idea(&self, _run: &Run) -> Option<Explained> {
        let kind = examine(&self.before, self.played).mistake()?.kind;
        Some(Explained::saying(id!("hint"), say!("better-idea", kind = kind.name())))
    }

    fn verify(&self, game: &Game) -> Result<(), ProofError> {
        require_a_move(game)?;
        if game.is_solo() || examine(&self.before, self.played).mistake().is_none() {
            return Err(ProofError::new("played", "the engine cannot show that this is a mistake"));
        }
        match examine(&self.before, self.better) {
            Judgement::Sound => Ok(()),
            _ => Err(ProofError::new("better", "the engine finds a stronger move than this")),
        }
    }
}

impl ForTeachers for Better {
    fn answer_key(&self, _run: &Run, _solved: &Solved) -> AnswerKey {
        AnswerKey { short: written_move(&self.before, self.better), remark: say!("better-others") }
    }

    fn on_paper(&self, _run: &Run, _solved: &Solved) -> Result<OnPaper, Unprintable> {
        Ok(OnPaper { arrow: Some(Meaning::Blocked.along(self.played)), ..OnPaper::AS_ON_SCREEN })
    }
}
