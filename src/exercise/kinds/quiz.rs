//! `quiz`: choose an answer. Each wrong one says why it is wrong.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Deserialize;

use super::choices::{Choices, Named};
use super::{KindFormat, Response, StartingBoard, Task, TaskLogic, has_twins, try_alone};
use crate::exercise::keys::Keys;
use crate::exercise::teacher::{
    AnswerKey, ForTeachers, OnPaper, PrintedHistory, Solved, Unprintable,
};
use crate::exercise::{Controls, Input, Run, Style, Subject, Traits};
use crate::explain::{Explained, Text, Topic, id, say};
use crate::rules::Game;

const MAX_CHOICES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, BorshSerialize, BorshDeserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { text = \"...\", why = \"...\" }")]
struct QuizChoice {
    id: Option<String>,
    text: String,
    why: String,
}

/// A choice without an id is known by its text.
impl Named for QuizChoice {
    fn name(&self) -> String {
        self.id.as_ref().unwrap_or(&self.text).clone()
    }
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Quiz {
    choices: Choices<QuizChoice>,
    owner: String,
}

fn read(keys: &mut Keys, StartingBoard { owner, .. }: StartingBoard) -> Option<Task> {
    let (id, text) = (keys.optional("right_id"), keys.required("right"));
    let wrong: Vec<QuizChoice> = keys.required("wrong")?;
    let right = QuizChoice { id, text: text?, why: String::new() };
    let all = || wrong.iter().chain([&right]);
    let texts: Vec<&str> = all().map(|choice| choice.text.trim()).collect();
    let lacks_a_why = wrong.iter().any(|choice| choice.why.trim().is_empty());
    if !(2..=MAX_CHOICES).contains(&texts.len()) {
        keys.refuse("wrong", format!("give from 1 to {} wrong choices", MAX_CHOICES - 1))
    } else if has_twins(&texts) || texts.contains(&"") || lacks_a_why {
        keys.refuse("wrong", "every choice needs a text of its own, and every wrong one a `why`")
    } else if has_twins(&all().map(Named::name).collect::<Vec<_>>()) {
        keys.refuse("wrong", "two choices have the same id")
    } else {
        let choices =
            Choices::new(all().cloned(), right.clone(), |it| Text::passage(owner, &it.text));
        Some(Task::Quiz(Quiz { choices: choices.sorted(), owner: owner.to_owned() }))
    }
}

impl TaskLogic for Quiz {
    fn format() -> Option<KindFormat> {
        Some(KindFormat { name: "quiz", keys: &["right", "right_id", "wrong"], read })
    }

    fn traits(&self) -> Traits {
        Traits {
            style: Style::Question(Subject::Other),
            has_turns: true,
            is_proved: false,
            takes_slips_back: true,
        }
    }

    fn tests(&self) -> Vec<Topic> {
        Vec::new()
    }

    fn goal(&self, _game: &Game) -> Text {
        say!("task-quiz")
    }

    fn controls(&self) -> Controls {
        self.choices.controls()
    }

    fn respond(&mut self, game: &mut Game, input: &Input) -> Option<Response> {
        let &Input::Choose(index) = input else { return try_alone(game, input) };
        Some(match self.choices.choose(index)? {
            Ok(()) => Response::solved(Explained::saying(
                id!("right"),
                Text::passage(&self.owner, &self.choices.right().text),
            )),
            Err(wrong) => Response::missed(Explained::saying(
                id!("not-quite"),
                Text::passage(&self.owner, &wrong.why),
            )),
        })
    }

    fn solution(&self, _game: &Game) -> Option<Input> {
        self.choices.solution()
    }

    fn hint(&mut self, _game: &Game, _plainly: bool) -> Option<Explained> {
        Some(self.choices.hint())
    }
}

impl ForTeachers for Quiz {
    fn answer_key(&self, run: &Run, solved: &Solved) -> AnswerKey {
        AnswerKey::bare(solved.choice(run))
    }

    fn on_paper(&self, _run: &Run, _solved: &Solved) -> Result<OnPaper, Unprintable> {
        Ok(OnPaper { answer_line: None, history: PrintedHistory::Whole, ..OnPaper::AS_ON_SCREEN })
    }
}
