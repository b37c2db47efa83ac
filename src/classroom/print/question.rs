//! An exercise, as it is asked on paper.

use std::sync::Arc;

use super::diagram::Diagram;
use super::history;
use super::typeset::{NO_BREAK, TextLine, TextStyle, Typesetter};
use crate::exercise::teacher::{AnswerKey, Solved, Unprintable};
use crate::exercise::{Controls, Exercise, Run};
use crate::explain::{Locale, Text};
use crate::rules::Color;

/// A choice of more letters than this gets a line to itself.
const SHORT_CHOICE: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct PrintedQuestion {
    /// Whether it is only to be read, and so has no number, task or answer.
    pub is_explanation: bool,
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
        if run.is_reading() {
            return Ok(Self::explanation(exercise, locale));
        }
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
            is_explanation: false,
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

    /// The board and the author's words, with nothing asked.
    pub(super) fn explanation(exercise: &Arc<Exercise>, locale: Locale) -> Self {
        Self {
            is_explanation: true,
            diagram: Diagram::of(&Run::unprepared(Arc::clone(exercise))),
            turn: None,
            history: String::new(),
            text: locale.render(&exercise.text),
            task: String::new(),
            choices: Vec::new(),
            line: None,
            answer: AnswerKey::default(),
            source: None,
        }
    }

    /// The history, the author's words and the task, before they are broken into lines.
    pub(super) fn wording(
        &self,
        typesetter: &Typesetter,
        size: f32,
        task: TextStyle,
    ) -> Vec<TextLine> {
        let mut paragraphs =
            vec![typesetter.line([(self.history.as_str(), TextStyle::regular(size))])];
        paragraphs.extend(typesetter.prose(&self.text, size));
        paragraphs.push(typesetter.line([(self.task.as_str(), task)]));
        paragraphs
    }

    /// The wording, and then the boxes to tick.
    pub(super) fn paragraphs(&self, typesetter: &Typesetter, size: f32) -> Vec<TextLine> {
        let mut paragraphs = self.wording(typesetter, size, TextStyle::bold(size));
        let are_short = self.choices.iter().all(|choice| choice.chars().count() <= SHORT_CHOICE);
        let boxed = |choice: &String| match are_short {
            true => format!("☐ {choice}").replace(' ', &NO_BREAK.to_string()) + "    ",
            false => format!("☐ {choice}\n"),
        };
        let choices: String = self.choices.iter().map(boxed).collect();
        paragraphs.push(typesetter.line([(choices.as_str(), TextStyle::regular(size))]));
        paragraphs
    }
}

fn with_full_stop(text: String) -> String {
    if text.ends_with(char::is_alphanumeric) { text + "." } else { text }
}
