//! An exercise, as it is asked on paper.

use std::sync::Arc;

use super::diagram::Diagram;
use super::history;
use crate::exercise::teacher::{AnswerKey, Solved, Unprintable};
use crate::exercise::{Controls, Exercise, Run};
use crate::explain::{Locale, Text};
use crate::rules::Color;

#[derive(Clone, Debug)]
pub(super) struct PrintedQuestion {
    pub diagram: Diagram,
    /// None, where it does not matter or is the very question.
    pub turn: Option<Color>,
    /// What the diagram cannot show.
    pub history: String,
    /// The author's words, with their markup.
    pub text: String,
    pub task: String,
    /// Boxes to tick.
    pub choices: Vec<String>,
    /// The words before a line to write on, if there is such a line.
    pub line: Option<String>,
    pub answer: AnswerKey,
    pub source: Option<String>,
}

impl PrintedQuestion {
    pub(super) fn of(exercise: &Arc<Exercise>, locale: Locale) -> Result<Self, Unprintable> {
        let run = Run::new(Arc::clone(exercise));
        let solved = Solved::of(&run)?;
        let paper = exercise.for_teachers().on_paper(&run, &solved)?;
        let mut diagram = Diagram::of(&run);
        diagram.scene.marks.extend(paper.arrow);
        let choices = match run.controls() {
            Controls::Choices(choices) => {
                choices.iter().map(|it| locale.render(&it.label)).collect()
            }
            _ => Vec::new(),
        };
        let task = paper.task.filter(|_| paper.overrules_prompt || exercise.prompt.is_none());
        let task = task.unwrap_or_else(|| with_full_stop(locale.render(&run.goal())).into());
        Ok(Self {
            diagram,
            turn: run.has_turns().then(|| run.game().position().turn()),
            history: locale.render(&history::told(&run, paper.history)),
            text: locale.render(&exercise.text),
            task: locale.render(&Text::paragraph([task, paper.advice])),
            choices,
            line: paper.answer_line.map(|words| locale.render(&words)),
            answer: exercise.for_teachers().answer_key(&run, &solved),
            source: exercise.source.clone(),
        })
    }
}

fn with_full_stop(text: String) -> String {
    if text.ends_with(char::is_alphanumeric) { text + "." } else { text }
}
