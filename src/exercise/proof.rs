//! The proof that an exercise can be done, is not done already, and states the engine's answer.

use std::sync::Arc;

use super::run::Marking;
use super::solution::MAX_INPUTS;
use super::{Exercise, Run, Verdict};
use crate::search::Score;
use crate::search::assess::{self, Care};
use crate::search::work::{self, SearchSteps};

/// Something that the author must mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProofError {
    /// The key of the exercise that is to blame.
    pub key: &'static str,
    pub message: String,
}

impl ProofError {
    pub(super) fn new(key: &'static str, message: impl Into<String>) -> Self {
        Self { key, message: message.into() }
    }
}

/// An exercise that takes no more than this is never held against its file.
const FREE_STEPS: SearchSteps = 200_000;
/// What the harder exercises of one file may take between them: as much as 20 of the hardest.
const SHARED_STEPS: SearchSteps = 400_000_000;

/// Proves the exercises of one file, within a limit for them all.
pub(crate) struct Prover {
    /// None, once an exercise has gone past the limit.
    steps_left: Option<SearchSteps>,
}

impl Default for Prover {
    fn default() -> Self {
        Self { steps_left: Some(SHARED_STEPS) }
    }
}

impl Prover {
    /// The exercise that goes past the limit has a fault that says so, and no later one is looked at.
    pub(crate) fn fault(&mut self, exercise: &Arc<Exercise>) -> Option<ProofError> {
        let steps_left = self.steps_left?;
        let (proof, steps) = work::measured(|| prove(exercise));
        self.steps_left = steps_left.checked_sub(steps.saturating_sub(FREE_STEPS));
        if self.steps_left.is_some() {
            return proof.err();
        }
        let message = "the exercises up to this one take too long to prove together, so the rest \
                       were not looked at; split the file";
        Some(ProofError::new("id", message))
    }
}

/// Checks the author's claims, then solves the exercise as a learner would.
pub(crate) fn prove(exercise: &Arc<Exercise>) -> Result<(), ProofError> {
    let mut run = Run::new(Arc::clone(exercise));
    run.task().kind().verify(run.game())?;
    if run.is_reading() {
        return Ok(());
    }
    for _ in 0..MAX_INPUTS {
        // A second look refutes a move only in favour of another that passes, so it can be spared.
        let Some(input) = run.task().kind().solution(run.game()) else { break };
        match run.apply_marking(&input, Marking::ByTheLetter) {
            Verdict::Solved { .. } => return Ok(()),
            Verdict::Continue => {}
            Verdict::Refused(_) | Verdict::Wrong => {
                let answer = run
                    .feedback()
                    .map(|feedback| feedback.explanation.text().english())
                    .unwrap_or_default();
                return Err(ProofError::new(
                    "goal",
                    format!(
                        "the engine does not reach the goal: at `{input}` it is told \"{answer}\""
                    ),
                ));
            }
        }
    }
    let is_too_long = run.task().kind().solution(run.game()).is_some();
    Err(match is_too_long {
        true => {
            ProofError::new("goal", format!("it takes more than {MAX_INPUTS} answers to solve"))
        }
        false => ProofError::new("goal", "the engine finds no way to finish this exercise"),
    })
}

/// Whether every move that does what is asked, at any turn, leaves the learner at least `floor`.
pub(crate) fn keeps(exercise: &Arc<Exercise>, floor: Score) -> bool {
    run_keeps(&Run::new(Arc::clone(exercise)), floor)
}

fn run_keeps(run: &Run, floor: Score) -> bool {
    let (game, answers) = (run.game(), run.task().kind().solutions(run.game()));
    // Where many moves pass, the position is an easy one.
    let care = if answers.len() > 3 { Care::Quick } else { Care::Thorough };
    answers.iter().all(|input| {
        let Some(Ok(mv)) = input.as_move(game) else { return false };
        let mut next = run.clone();
        assess::worth(game.position(), mv, care) >= floor
            && (next.apply_marking(input, Marking::ByTheLetter) != Verdict::Continue
                || run_keeps(&next, floor))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Draft;
    use crate::exercise::Goal;
    use crate::notation::read_fen;
    use crate::rules::Game;

    fn mate(fen: &str, moves: u32) -> Arc<Exercise> {
        let game = Game::new(read_fen(fen).unwrap().0);
        Draft::forced(&game, &[Goal::Mate], moves).exercise().unwrap()
    }

    #[test]
    fn hard_exercises_share_a_limit_and_easy_ones_cost_nothing() {
        let easy = mate("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 1);
        let hard = mate("8/8/8/4k3/8/8/8/RR2K3 w - - 0 1", 5);
        let (proof, cost) = work::measured(|| prove(&hard));
        assert!(cost > FREE_STEPS, "{cost}");

        let mut prover = Prover { steps_left: Some(cost - FREE_STEPS) };
        assert_eq!(prover.fault(&hard), proof.err());
        assert_eq!(prover.fault(&easy), None);
        assert!(prover.fault(&hard).unwrap().message.contains("split the file"));
        assert_eq!(work::measured(|| prover.fault(&hard)), (None, 0));
    }
}
