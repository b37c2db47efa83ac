//! An exercise as a teacher needs it: its answer, its form on paper, and what a mistake in it shows.

#![cfg_attr(not(teacher), allow(dead_code, reason = "pupils' browsers have no teacher's tools"))]

use std::sync::Arc;

use super::{Controls, Exercise, Input, Run, StoredInput, Style, Verdict};
use crate::explain::phrase::written_move;
use crate::explain::phrase::written_moves;
use crate::explain::phrase::{all_of, any_of};
use crate::explain::{Explained, Mark, Text, Topic, say};
use crate::notation::san;
use crate::rules::{Game, MoveNumber, Setup};

/// With more right first moves than this, only the best is played out.
const MAX_LINES: usize = 4;
/// More inputs than any exercise on paper needs.
const MAX_INPUTS: usize = 100;

/// Every kind has this. The exercise has been worked through, as a learner would, to give `solved`.
pub(crate) trait ForTeachers {
    fn answer_key(&self, run: &Run, solved: &Solved) -> AnswerKey;

    fn on_paper(&self, run: &Run, solved: &Solved) -> Result<OnPaper, Unprintable>;

    /// Which topics a wrong answer gets wrong, if it broke no rule and the tutor spoke of `told`.
    fn misunderstood(
        &self,
        _answer: &StoredInput,
        told: Option<Topic>,
        tested: &[Topic],
    ) -> Vec<Topic> {
        match told {
            // Such as a stalemate where mate was wanted.
            Some(topic @ Topic::Outcome(_)) => vec![topic],
            // Any other legal move shows that the pupil knows how the pieces may move.
            _ => tested.iter().copied().filter(|it| !matches!(it, Topic::Refusal(_))).collect(),
        }
    }

    /// Whether it cannot be done on paper, since no first move can be marked right or wrong.
    fn needs_an_opponent(&self) -> bool {
        false
    }

    /// The task in one line, where the goal would take a search.
    fn in_brief(&self) -> Option<Text> {
        None
    }

    /// The number of moves that are allowed, if mate is all that is asked.
    fn moves_to_mate(&self) -> Option<u32> {
        None
    }
}

impl Exercise {
    pub(crate) fn for_teachers(&self) -> &dyn ForTeachers {
        self.task.for_teachers()
    }

    /// The task in one line, found without a search.
    pub(crate) fn in_brief(self: &Arc<Self>) -> Text {
        self.for_teachers().in_brief().unwrap_or_else(|| Run::unprepared(Arc::clone(self)).goal())
    }
}

/// How an exercise is asked on a worksheet.
pub(crate) struct OnPaper {
    /// Stands in for the goal of the screen, where that speaks of typing, picking or trying.
    pub task: Option<Text>,
    /// Whether the task stands in for an author's prompt too.
    pub overrules_prompt: bool,
    /// Follows the task.
    pub advice: Text,
    /// The words before a line to write on, if there is such a line.
    pub answer_line: Option<Text>,
    pub arrow: Option<Mark>,
    pub history: PrintedHistory,
}

impl OnPaper {
    pub(super) const AS_ON_SCREEN: Self = Self {
        task: None,
        overrules_prompt: false,
        advice: Text::EMPTY,
        answer_line: Some(Text::EMPTY),
        arrow: None,
        history: PrintedHistory::Usual,
    };

    pub(super) fn asking(task: Text) -> Self {
        Self { task: Some(task), ..Self::AS_ON_SCREEN }
    }
}

/// How much of the moves before its position an exercise depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PrintedHistory {
    None,
    /// What the rules of castling, en passant and repetition need.
    Usual,
    Whole,
}

/// Why an exercise cannot be done on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unprintable {
    OnlyReading,
    NeedsOpponent,
    NeedsTurning,
    Unsolved,
}

impl Unprintable {
    pub(crate) fn words(self) -> Text {
        match self {
            Self::OnlyReading => say!("sheet-only-reading"),
            Self::NeedsOpponent => say!("sheet-needs-opponent"),
            Self::NeedsTurning => say!("sheet-needs-turning"),
            Self::Unsolved => say!("sheet-unsolved"),
        }
    }
}

/// An exercise that was worked through.
pub(crate) struct Solved {
    pub inputs: Vec<Input>,
    run: Run,
}

impl Solved {
    pub(crate) fn of(run: &Run) -> Result<Self, Unprintable> {
        match run.traits().style {
            Style::Reading => Err(Unprintable::OnlyReading),
            _ if run.exercise().for_teachers().needs_an_opponent() => {
                Err(Unprintable::NeedsOpponent)
            }
            _ => Self::starting_with(run, None).ok_or(Unprintable::Unsolved),
        }
    }

    /// Finishes `run`, starting with `first` if that is given.
    fn starting_with(run: &Run, mut first: Option<Input>) -> Option<Self> {
        let (mut run, mut inputs) = (run.clone(), Vec::new());
        while !run.is_solved() && inputs.len() < MAX_INPUTS {
            let input = first.take().or_else(|| run.solution())?;
            if matches!(run.apply(&input), Verdict::Refused(_) | Verdict::Wrong) {
                return None;
            }
            inputs.push(input);
        }
        run.is_solved().then_some(Self { inputs, run })
    }

    /// The moves of both sides since `start`.
    pub(super) fn line(&self, start: &Game) -> Text {
        let plies = &self.run.game().plies()[start.plies().len()..];
        if start.is_solo() || plies.len() == 1 {
            let moves: Vec<_> = plies.iter().map(|ply| san(&ply.before, ply.mv)).collect();
            return Text::notation(moves.join(", "));
        }
        // The pupil's first move is move 1, whichever game the position comes from.
        let renumbered = Setup { move_number: MoveNumber(1), ..*start.position().setup() };
        let mut game = Game::new(renumbered.validate().map_or(*start.position(), |(it, _)| it));
        plies.iter().for_each(|ply| game.play(ply.mv));
        written_moves(&game)
    }

    /// How many moves the learner made, if the last one mated.
    pub(crate) fn moves_to_mate(&self) -> Option<u32> {
        self.run.game().position().is_checkmate().then_some(self.inputs.len() as u32)
    }

    /// The label of the choice that was made first.
    pub(super) fn choice(&self, run: &Run) -> Text {
        match (run.controls(), self.inputs.first()) {
            (Controls::Choices(mut choices), Some(&Input::Choose(index))) => {
                choices.swap_remove(index).label
            }
            _ => Text::default(),
        }
    }

    /// What the tutor said last.
    pub(super) fn told(&self) -> Explained {
        self.run.feedback().map(|feedback| feedback.explanation.clone()).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct AnswerKey {
    /// What the pupil should have written or ticked.
    pub short: Text,
    pub remark: Text,
}

impl AnswerKey {
    pub(super) fn bare(short: Text) -> Self {
        Self { short, remark: Text::default() }
    }

    /// The line after each right first move.
    pub(super) fn of_every_key(run: &Run, best: &Solved) -> Self {
        let game = run.game();
        let mut others = run.solutions();
        others.retain(|key| Some(key) != best.inputs.first());
        if others.len() < MAX_LINES {
            let others = others.into_iter().filter_map(|key| Solved::starting_with(run, Some(key)));
            let lines = [best.line(game)].into_iter().chain(others.map(|other| other.line(game)));
            return AnswerKey { short: any_of(lines), remark: Text::default() };
        }
        let moves = others.iter().filter_map(|key| key.as_move(game)?.ok());
        let moves = all_of(moves.map(|mv| written_move(game.position(), mv)));
        AnswerKey { short: best.line(game), remark: say!("sheet-others", moves = moves) }
    }
}
