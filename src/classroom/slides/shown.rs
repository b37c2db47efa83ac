//! One slide on the wall: the moves that were tried on it, its arrows, and how much is disclosed.

use std::sync::Arc;

use super::WrongAnswer;
use crate::classroom::editor::Drawing;
use crate::exercise::{Controls, Exercise, Input, Overlay, Run};
use crate::explain::{self, Feedback, Meaning, Scene, Text, Tone, say};
use crate::rules::{Bitboard, Game, Move};

/// What the teacher can have shown next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Disclosure {
    /// What is wrong with the wrong answer.
    Why,
    /// This searches: see [`ShownSlide::answer`].
    Answer,
    /// The move that a page to read offers to show.
    Example,
    /// The slide as it began.
    Hide,
}

#[derive(Debug)]
enum Stage {
    Asked,
    Explained,
    Answered(Box<Run>),
}

#[derive(Debug)]
pub(crate) struct ShownSlide {
    /// The exercise before any answer.
    question: Run,
    wrong_answer: Option<WrongAnswer>,
    stage: Stage,
    tried: Vec<Move>,
    /// What the tutor says of the last move that was tried.
    remark: Option<Feedback>,
    pub drawing: Drawing,
}

impl ShownSlide {
    pub(super) fn new(exercise: Arc<Exercise>, wrong_answer: Option<WrongAnswer>) -> Self {
        let (question, stage) = (Run::unprepared(exercise), Stage::Asked);
        let (tried, remark, drawing) = Default::default();
        Self { question, wrong_answer, stage, tried, remark, drawing }
    }

    pub(crate) fn question(&self) -> &Run {
        &self.question
    }

    /// Takes the [`question`](Self::question) back once it has been started, which may search.
    pub(crate) fn prepare(&mut self, question: Run) {
        self.question = question;
    }

    /// Takes the [`question`](Self::question) back with its solution revealed.
    pub(crate) fn answer(&mut self, revealed: Run) {
        self.enter(Stage::Answered(Box::new(revealed)));
    }

    pub(crate) fn next_disclosure(&self) -> Option<Disclosure> {
        match self.stage {
            Stage::Asked if self.wrong_answer.is_some() => Some(Disclosure::Why),
            _ if self.question.is_reading() => self.question.example().map(|_| Disclosure::Example),
            Stage::Asked | Stage::Explained => Some(Disclosure::Answer),
            Stage::Answered(_) => Some(Disclosure::Hide),
        }
    }

    pub(crate) fn explain(&mut self) {
        self.enter(Stage::Explained);
    }

    pub(crate) fn hide(&mut self) {
        self.enter(Stage::Asked);
    }

    pub(crate) fn show_example(&mut self) {
        self.hide();
        if let Some(example) = self.question.example() {
            self.try_move(&example);
        }
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.tried, self.remark) = (stage, Vec::new(), None);
    }

    fn revealed(&self) -> Option<&Run> {
        if let Stage::Answered(run) = &self.stage { Some(run) } else { None }
    }

    /// The wrong answer, while it is what the slide is about.
    fn discussed(&self) -> Option<&WrongAnswer> {
        self.wrong_answer.as_ref().filter(|_| self.revealed().is_none())
    }

    /// The position on the wall.
    pub(crate) fn game(&self) -> Game {
        let game = self.revealed().unwrap_or(&self.question).game();
        let start = match self.discussed().filter(|it| it.position != *game.position()) {
            Some(later) if game.is_solo() => Game::new(later.position).solo(),
            Some(later) => Game::new(later.position),
            None => game.clone(),
        };
        self.tried.iter().fold(start, |game, &mv| game.with(mv))
    }

    /// Pieces that are only being arranged belong to no game.
    pub(crate) fn takes_moves(&self) -> bool {
        self.overlay().board.is_none_or(|board| board == *self.game().position().board())
    }

    /// Plays a move for either side, or says why it is refused. It is not marked right or wrong.
    pub(crate) fn try_move(&mut self, input: &Input) {
        let (game, is_open) = (self.game(), self.revealed().is_none());
        if is_open && self.question.exercise().is_question() {
            // The exercise knows how to explain a move without answering its own question.
            let mut trial = self.question.clone();
            trial.apply(input);
            self.remark = trial.feedback().cloned();
            return;
        }
        self.remark = input.as_move(&game).map(|verdict| match verdict {
            Ok(mv) => {
                self.tried.push(mv);
                let after = game.with(mv);
                let told = match after.ending() {
                    Some(_) => explain::of_position(&after),
                    None => explain::allowed(&game, mv),
                };
                Feedback::new(Tone::Info, told)
            }
            Err(error) => {
                let mut feedback = Feedback::not_played(&game, &error);
                // The help names legal moves, and one of those may be the answer.
                if is_open && !self.question.is_reading() {
                    feedback.explanation = feedback.explanation.without_help();
                }
                feedback
            }
        });
    }

    pub(crate) fn can_take_back(&self) -> bool {
        !self.tried.is_empty() || self.remark.is_some()
    }

    /// Takes back the last move that was tried, even if it was refused.
    pub(crate) fn take_back(&mut self) {
        if self.remark.take().is_none_or(|remark| remark.tone != Tone::Refused) {
            self.tried.pop();
        }
    }

    pub(crate) fn goal(&self) -> Text {
        self.discussed().map_or_else(|| self.question.goal(), |it| it.goal.clone())
    }

    /// Whose move it is. That the game is over at the start may be the very answer.
    pub(crate) fn turn(&self) -> Text {
        let (game, has_moved_on) =
            (self.game(), self.revealed().is_some() || !self.tried.is_empty());
        match game.ending().filter(|_| has_moved_on) {
            Some(_) => say!("status-over"),
            None => say!("to-move", side = game.position().turn()),
        }
    }

    /// What some of the class answered.
    pub(crate) fn wrong_answer(&self) -> Option<&Text> {
        self.discussed().map(|it| &it.answer)
    }

    /// The labels of a question's choices, each with whether it has been shown to be right.
    pub(crate) fn choices(&self) -> Vec<(Text, bool)> {
        let (Controls::Choices(choices), None) = (self.question.controls(), self.discussed())
        else {
            return Vec::new();
        };
        let right = self.revealed().and_then(|_| self.question.solution());
        let is_right = |index| right == Some(Input::Choose(index));
        choices.into_iter().enumerate().map(|(index, it)| (it.label, is_right(index))).collect()
    }

    pub(crate) fn feedback(&self) -> Option<&Feedback> {
        self.remark.as_ref().or(match (&self.stage, &self.wrong_answer) {
            _ if !self.tried.is_empty() => None,
            (Stage::Answered(run), _) => run.feedback(),
            (Stage::Explained, Some(wrong)) => Some(&wrong.feedback),
            (_, Some(_)) => None,
            (_, None) => self.question.feedback(),
        })
    }

    /// The author's words for when it is solved.
    pub(crate) fn afterword(&self) -> Text {
        let is_due = self.revealed().is_some() || self.question.is_reading();
        if is_due { self.question.exercise().after.clone() } else { Text::default() }
    }

    pub(crate) fn overlay(&self) -> Overlay {
        let of_the_run = || self.revealed().unwrap_or(&self.question).overlay();
        let mut overlay = self.discussed().map_or_else(of_the_run, |it| it.overlay.clone());
        if !self.tried.is_empty() {
            overlay.board = None;
            let visited: Bitboard = self.tried.iter().map(|mv| mv.to()).collect();
            overlay.stars = overlay.stars.without(visited);
        }
        overlay
    }

    pub(crate) fn scene(&self) -> Scene {
        let mut scene = match (&self.stage, &self.wrong_answer) {
            _ if !self.tried.is_empty() => Scene::of(&self.game()),
            (Stage::Answered(run), _) => run.scene(),
            (Stage::Explained, Some(wrong)) => wrong.scene.clone(),
            (_, Some(wrong)) => wrong.unexplained_scene(),
            (_, None) => self.question.scene(),
        };
        if let Some(remark) = &self.remark {
            scene.marks.clone_from(&remark.explanation.marks);
        }
        scene.marks.extend(self.drawing.marks());
        scene
    }
}

impl WrongAnswer {
    /// With an arrow for the move, but none of the marks that say what is wrong with it.
    fn unexplained_scene(&self) -> Scene {
        let played = self.scene.marks.last().and_then(|it| Some((it.from?, it.to)));
        let played = played.map(|(from, to)| Meaning::Path.arrow(from, to));
        let marks = self.overlay.marks.iter().copied().chain(played).collect();
        Scene { marks, ..self.scene.clone() }
    }
}
