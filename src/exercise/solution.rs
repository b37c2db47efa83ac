//! Playing an exercise to its end for a learner who is stuck.

use super::{Input, Run, Verdict};
use crate::explain::phrase::written_moves;
use crate::explain::{Explained, Feedback, Meaning, Replay, Scene, Tone, id, say};
use crate::rules::{Game, Move};

/// More inputs than any exercise needs: all 64 squares, or a long ending.
pub(super) const MAX_INPUTS: usize = 200;

impl Run {
    /// The run as it would be if the engine finished it.
    pub(super) fn finished(&self) -> Self {
        let mut run = self.clone();
        for _ in 0..MAX_INPUTS {
            let input: Option<Input> = run.solution().filter(|_| !run.is_solved());
            if input.is_none_or(|input| run.apply(&input) != Verdict::Continue) {
                break;
            }
        }
        run
    }

    /// The moves of both sides from here to the end.
    pub(crate) fn solution_line(&self) -> Vec<Move> {
        self.finished().moves_since(self.game())
    }

    pub(super) fn moves_since(&self, earlier: &Game) -> Vec<Move> {
        self.game().plies().iter().skip(earlier.plies().len()).map(|ply| ply.mv).collect()
    }

    /// What to say and show of `finished`, which is this run with its solution played.
    pub(super) fn revelation(&self, finished: &Self) -> Option<Feedback> {
        let (start, line) = (self.game().position(), finished.moves_since(self.game()));
        let last = finished.feedback().filter(|_| finished.is_solved())?.clone();
        let mut explanation = last.explanation;
        if finished.game().is_solo() && !line.is_empty() {
            // The last words of a star hunt would praise the learner for the engine's route.
            let route = line.iter().map(|&mv| Meaning::Path.along(mv));
            explanation = Explained::plain(id!("solution")).marked(route);
        } else if [say!("right"), say!("solved")].contains(&explanation.headline) {
            explanation.headline = say!("solution");
        } else {
            explanation = explanation.under(id!("solution"));
        }
        if line.is_empty() || finished.game().is_solo() {
            return Some(Feedback { tone: Tone::Info, explanation, ..last });
        }
        let mut played = Game::new(*start);
        line.iter().for_each(|&mv| played.play(mv));
        let headline = say!("solution-moves", moves = written_moves(&played));
        let feedback = Feedback::new(Tone::Info, Explained { headline, ..explanation });
        Some(Feedback { replay: Replay::of(Scene::along(start, &line)), ..feedback })
    }
}
