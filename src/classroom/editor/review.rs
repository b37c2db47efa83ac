//! What the engine tells a teacher about a puzzle.

use std::sync::Arc;

use crate::content::{Draft, Unsound};
use crate::exercise::teacher::{AnswerKey, Solved};
use crate::exercise::{Controls, Input, Run, Style};
use crate::explain::phrase::any_of;
use crate::explain::phrase::written_move;
use crate::explain::{Text, say};
use crate::play;
use crate::rules::{Bitboard, Position};
use crate::search::mate::{Mate, Solver};

/// A mate up to this length is worth a remark.
const NOTABLE_MATE: u32 = 3;
/// A fraction of a second of work.
const MATE_NODES: u64 = 1_000_000;

/// A puzzle that is sound.
#[derive(Clone, Debug)]
pub(crate) struct CheckedPuzzle {
    /// As a pupil first sees it.
    pub run: Run,
    /// None, where there is nothing to solve or the computer plays on.
    pub answer: Option<AnswerKey>,
    /// The right ones, where squares are to be picked.
    pub squares: Bitboard,
    /// Whether the engine vouches for the answer. Otherwise it is the author's word.
    pub is_proved: bool,
    /// What the teacher may not have meant.
    pub remarks: Vec<Text>,
}

impl CheckedPuzzle {
    pub(super) fn of(draft: &Draft) -> Result<Self, Unsound> {
        let exercise = draft.proved().map_err(|fault| with_advice(draft, fault))?;
        let run = Run::new(Arc::clone(&exercise));
        let solved = Solved::of(&run).ok();

        let mut remarks = Vec::new();
        if let (Style::Moves, Some(solved)) = (run.traits().style, &solved) {
            let keys = run.solutions();
            remarks.extend(other_mate(&run, solved));
            remarks.extend(several_keys(run.game().position(), &keys));
        }
        if run.has_turns() && !run.game().position().is_teaching_board() {
            let oddities = play::oddities(run.game().position());
            remarks.extend(oddities.map(|explanation| explanation.text()));
        }
        Ok(Self {
            squares: right_squares(&run),
            is_proved: run.traits().is_proved,
            answer: solved.map(|solved| exercise.for_teachers().answer_key(&run, &solved)),
            run,
            remarks,
        })
    }
}

fn right_squares(run: &Run) -> Bitboard {
    let picks = if run.controls() == Controls::Squares { run.solutions() } else { Vec::new() };
    let square = |input| if let Input::Pick(square) = input { Some(square) } else { None };
    picks.into_iter().filter_map(square).collect()
}

pub(super) fn shortest_mate(position: &Position, within: u32) -> Option<Mate> {
    Solver::with_nodes(MATE_NODES).shortest(position, within).ok()?
}

/// A mate that is quicker than the one asked for, or that the puzzle is not about.
fn other_mate(run: &Run, solved: &Solved) -> Option<Text> {
    let game = run.game();
    let intended = run.exercise().for_teachers().moves_to_mate().or_else(|| solved.moves_to_mate());
    let within = intended.map_or(NOTABLE_MATE, |moves| NOTABLE_MATE.min(moves - 1));
    let mate = shortest_mate(game.position(), within).filter(|_| !game.is_solo())?;
    let keys = any_of(mate.keys.iter().map(|&key| written_move(game.position(), key)));
    Some(say!("review-also-mate", moves = mate.moves, keys = keys))
}

fn several_keys(position: &Position, keys: &[Input]) -> Option<Text> {
    match keys.len() {
        ..=1 => None,
        count if count == position.legal_moves().len() => Some(say!("review-any-move")),
        count => Some(say!("review-several", count = count)),
    }
}

/// Adds the true length of the mate, where one was asked for too soon.
fn with_advice(draft: &Draft, fault: Unsound) -> Unsound {
    let longer = draft.exercise().ok().and_then(|exercise| {
        let asked = exercise.for_teachers().moves_to_mate()?;
        let mate = shortest_mate(exercise.game.position(), NOTABLE_MATE + 1)?;
        (mate.moves > asked).then_some(mate.moves)
    });
    longer.map_or(fault, |moves| Unsound(say!("review-longer-mate", moves = moves)))
}
