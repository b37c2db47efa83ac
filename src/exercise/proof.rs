//! The proof that an exercise can be done, is not done already, and states the engine's answer.

use std::sync::Arc;

use super::solution::MOST_INPUTS;
use super::{Exercise, Run, Verdict};

/// Something that the author must mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// The key of the exercise that is to blame.
    pub key: &'static str,
    pub message: String,
}

impl Fault {
    pub(super) fn new(key: &'static str, message: impl Into<String>) -> Self {
        Self { key, message: message.into() }
    }
}

/// Checks the author's claims, then solves the exercise as a learner would.
pub(crate) fn prove(exercise: &Arc<Exercise>) -> Result<(), Fault> {
    let mut run = Run::new(Arc::clone(exercise));
    run.task().kind().verify(run.game())?;
    if run.is_reading() {
        return Ok(());
    }
    for _ in 0..MOST_INPUTS {
        let Some(input) = run.solution() else { break };
        match run.apply(&input) {
            Verdict::Solved { .. } => return Ok(()),
            Verdict::Continue => {}
            Verdict::Refused(_) | Verdict::Missed => {
                let answer =
                    run.feedback().map(|feedback| feedback.explanation.text()).unwrap_or_default();
                return Err(Fault::new(
                    "goal",
                    format!(
                        "the engine does not reach the goal: at `{input}` it is told \"{answer}\""
                    ),
                ));
            }
        }
    }
    Err(Fault::new("goal", "the engine finds no way to finish this exercise"))
}
