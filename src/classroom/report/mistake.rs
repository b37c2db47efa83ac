//! One wrong answer in one position, and who gave it.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Rule;
use crate::classroom::AssignedItem;
use crate::exercise::{Controls, Input, Overlay, Run, StoredInput, Verdict};
use crate::explain::phrase::written_move;
use crate::explain::{Explained, Feedback, Meaning, Scene, Text, Tone, Topic, id, say};
use crate::notation::{MoveError, excerpt};
use crate::progress::ItemNumber;
use crate::rules::{Attempt, Color, Move, Position, Role};

#[derive(Clone, Debug)]
pub(crate) struct ClassMistake {
    pub item: ItemNumber,
    /// What was asked at that point.
    pub goal: Text,
    /// The move, as `Qf7` or, if it is illegal, `Ne2-c3`; or the square, or the choice's label.
    pub answer: Text,
    /// Whether it broke a rule, and was not merely wrong.
    pub is_illegal: bool,
    pub position: Position,
    /// The board before it, with an arrow for the move and the tutor's marks.
    pub scene: Scene,
    pub overlay: Overlay,
    pub view: Color,
    /// What the tutor said.
    pub feedback: Feedback,
    /// Indices into [`ClassReport::pupils`](super::ClassReport::pupils).
    pub pupils: Vec<usize>,
    /// How often it was made, counting repeats.
    pub times: usize,
    /// The rules that it gets wrong.
    pub rules: Vec<Rule>,
}

impl ClassMistake {
    pub(super) fn new(
        item: &AssignedItem,
        before: &Run,
        answer: &StoredInput,
        verdict: Verdict,
        after: &Run,
    ) -> Self {
        let told = after.feedback().filter(|_| answer.input(before).is_some()).cloned();
        let feedback =
            told.unwrap_or_else(|| Feedback::new(Tone::Missed, Explained::plain(id!("not-quite"))));
        let is_illegal = matches!(verdict, Verdict::Refused(_));
        let overlay = before.overlay();
        let meaning = if is_illegal { Meaning::Blocked } else { Meaning::Path };
        let arrow = attempt(answer, before).map(|it| meaning.arrow(it.from, it.to));
        let marks = overlay.marks.iter().chain(&feedback.explanation.marks).copied();
        // The moves that the help offers would crowd the picture.
        let marks = marks.filter(|mark| mark.meaning != Meaning::Hint).chain(arrow).collect();
        let topics = match verdict {
            Verdict::Refused(reason) => vec![Topic::Refusal(reason)],
            _ => {
                let (kind, tested) = (item.exercise.for_teachers(), item.exercise.task.tests());
                kind.misunderstood(answer, feedback.explanation.topic, &tested)
            }
        };
        Self {
            item: item.number,
            goal: before.goal(),
            answer: in_words(answer, before),
            is_illegal,
            position: *before.game().position(),
            scene: Scene { marks, ..before.scene() },
            overlay,
            view: item.exercise.view,
            feedback,
            pupils: Vec::new(),
            times: 0,
            rules: topics.into_iter().map(Rule).collect(),
        }
    }

    /// Pupils are marked one after another, so a repeat follows the pupil's first time.
    fn count(&mut self, pupil: usize) {
        self.times += 1;
        if self.pupils.last() != Some(&pupil) {
            self.pupils.push(pupil);
        }
    }

    /// The tutor's verdict and its cause, without the advice.
    pub(crate) fn why(&self) -> Text {
        self.feedback.explanation.clone().without_help().text()
    }
}

/// The mistakes of each pupil in turn, as one list: those that most pupils made come first.
pub(super) fn gathered<'a>(
    by_pupil: impl Iterator<Item = &'a [Arc<ClassMistake>]>,
) -> Vec<ClassMistake> {
    let mut all: Vec<ClassMistake> = Vec::new();
    // Finds a mistake again, whether it was typed or dragged and whatever led to it.
    let mut known: FxHashMap<(ItemNumber, &Text), Vec<usize>> = FxHashMap::default();
    for (pupil, mistakes) in by_pupil.enumerate() {
        for mistake in mistakes {
            let alike = known.entry((mistake.item, &mistake.answer)).or_default();
            let same = alike.iter().copied().find(|&it| all[it].scene.board == mistake.scene.board);
            let index = same.unwrap_or_else(|| {
                alike.push(all.len());
                all.push(ClassMistake::clone(mistake));
                all.len() - 1
            });
            all[index].count(pupil);
        }
    }
    all.sort_by_cached_key(|it| (Reverse((it.pupils.len(), it.times)), it.item));
    all
}

/// The verdict on `answer` as a move, where `run` takes it for one.
fn as_move(answer: &StoredInput, run: &Run) -> Option<Result<Move, MoveError>> {
    let takes_moves = matches!(run.controls(), Controls::Moves | Controls::Choices(_));
    answer.input(run).filter(|_| takes_moves)?.as_move(run.game())
}

fn attempt(answer: &StoredInput, run: &Run) -> Option<Attempt> {
    match as_move(answer, run)? {
        Ok(mv) => Some(mv.attempt()),
        Err(MoveError::Refused(refusal)) => refusal.attempt,
        Err(MoveError::Unreadable(_)) => None,
    }
}

/// The answer as a teacher would write it, given `run` as it was before.
pub(super) fn in_words(answer: &StoredInput, run: &Run) -> Text {
    let position = run.game().position();
    if let Some(Ok(mv)) = as_move(answer, run) {
        return written_move(position, mv);
    }
    if let Some(Attempt { from, to, promotion }) = attempt(answer, run) {
        let piece = position.board().role_at(from).filter(|&role| role != Role::Pawn);
        let piece: String = piece.map(Role::letter).into_iter().collect();
        let promotion = promotion.map(|role| format!("={}", role.letter())).unwrap_or_default();
        return Text::notation(format!("{piece}{from}-{to}{promotion}"));
    }
    match (answer, run.controls()) {
        (StoredInput::Chosen(name), Controls::Choices(choices)) => {
            let choice = choices.into_iter().find(|choice| choice.name == *name);
            choice.map_or_else(|| excerpt(name).into(), |choice| choice.label)
        }
        (StoredInput::Chosen(name), _) => excerpt(name).into(),
        (StoredInput::Other(Input::TurnBoard), _) => say!("turn-board"),
        (StoredInput::Other(input), _) => Text::notation(input),
    }
}
