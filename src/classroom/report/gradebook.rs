//! Marks that have been worked out, so that a new action has only its own hand-in marked again.

use std::collections::HashMap;
use std::sync::Arc;

use super::grader::{Graded, Grader};
use crate::classroom::{Assignment, HandIn};
use crate::progress::LearnerId;

/// The marks of one assignment.
#[derive(Default)]
pub(crate) struct Gradebook {
    assignment: Option<Arc<Assignment>>,
    marked: HashMap<LearnerId, (Arc<HandIn>, Arc<Graded>)>,
    drops_mistakes: bool,
}

impl Gradebook {
    /// For a whole term, whose mistakes would take more memory than all its work.
    pub(crate) fn without_mistakes() -> Self {
        Self { drops_mistakes: true, ..Self::default() }
    }

    /// This may search. Marks that are not asked for again are forgotten.
    pub(crate) fn grade<'a>(
        &mut self,
        assignment: &Arc<Assignment>,
        hand_ins: impl Iterator<Item = &'a Arc<HandIn>>,
    ) -> Vec<Arc<Graded>> {
        let mut known = std::mem::take(&mut self.marked);
        if self.assignment.replace(Arc::clone(assignment)).as_ref() != Some(assignment) {
            known.clear();
        }
        let (mut grader, mut all) = (Grader::new(assignment), Vec::new());
        for hand_in in hand_ins {
            let graded = match known.remove(&hand_in.pupil) {
                Some((before, graded)) if before == *hand_in => graded,
                _ => {
                    let mut graded = grader.mark(hand_in);
                    if self.drops_mistakes {
                        graded.mistakes = Vec::new();
                    }
                    Arc::new(graded)
                }
            };
            self.marked.insert(hand_in.pupil, (Arc::clone(hand_in), Arc::clone(&graded)));
            all.push(graded);
        }
        all
    }
}
