//! `read`: something to read and watch, on a board where any move may be tried.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{KindFormat, Response, StartingBoard, Task, TaskLogic, on_legal_move};
use crate::exercise::keys::Keys;
use crate::exercise::teacher::{AnswerKey, ForTeachers, OnPaper, Solved, Unprintable};
use crate::exercise::{Input, Run, Style, Traits, Verdict};
use crate::explain::{self, Feedback, Text, Tone, Topic, id, say};
use crate::rules::Game;
use crate::search::dead;

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Read {
    /// A move that the tutor makes when asked to show the point.
    example: Option<String>,
    /// What the tutor plays out and says first. No file can ask for this.
    opening: Option<Box<Feedback>>,
}

impl Read {
    pub(super) fn showing(feedback: Feedback) -> Self {
        Self { example: None, opening: Some(Box::new(feedback)) }
    }
}

fn read(keys: &mut Keys, start: StartingBoard) -> Option<Task> {
    let example = keys.attempt(start.game).map(|(text, _)| text);
    Some(Task::Read(Read { example, opening: None }))
}

impl TaskLogic for Read {
    fn format() -> Option<KindFormat> {
        Some(KindFormat { name: "read", keys: &["try"], read })
    }

    fn traits(&self) -> Traits {
        Traits { style: Style::Reading, has_turns: true, is_proved: false, takes_slips_back: true }
    }

    fn tests(&self) -> Vec<Topic> {
        Vec::new()
    }

    fn begin(&mut self, game: &mut Game) -> Option<Feedback> {
        if let Some(opening) = self.opening.take() {
            return Some(*opening);
        }
        let is_decided = game.ending().is_some() || !game.claims().is_empty();
        let explanation =
            if is_decided { Some(explain::of_position(game)) } else { explain::repetition(game) };
        explanation.map(|explanation| Feedback::new(Tone::Info, explanation))
    }

    fn goal(&self, game: &Game) -> Text {
        say!(if game.position().board().side(game.position().turn()).any() {
            id!("task-read-and-try")
        } else {
            id!("task-read")
        })
    }

    fn respond(&mut self, game: &mut Game, input: &Input) -> Option<Response> {
        let response = on_legal_move(game, input, |game, mv| {
            let about_move = explain::allowed(game, mv);
            game.play(mv);
            self.example = None;
            dead::end_if_plainly_dead(game);
            let about_position = self.begin(game).map(|feedback| feedback.explanation);
            Response::going_on(about_position.unwrap_or(about_move))
        })?;
        // Breaking a rule on purpose is what this board is for.
        Some(Response { verdict: Verdict::Continue, ..response })
    }

    fn solution(&self, _game: &Game) -> Option<Input> {
        self.example.clone().map(Input::Typed)
    }
}

impl ForTeachers for Read {
    fn answer_key(&self, _run: &Run, _solved: &Solved) -> AnswerKey {
        AnswerKey::default()
    }

    fn on_paper(&self, _run: &Run, _solved: &Solved) -> Result<OnPaper, Unprintable> {
        Err(Unprintable::OnlyReading)
    }
}
