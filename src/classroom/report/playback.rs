//! One pupil's attempt at one item, step by step, for a screen to draw.

use std::sync::Arc;

use maud::{Markup, html};

use super::budget::{Budget, Cost};
use super::mistake::in_words;
use super::{ClassReport, Pupil, diagram};
use crate::classroom::ItemTally;
use crate::exercise::{Run, Verdict};
use crate::explain::{Locale, Text, say};
use crate::progress::{Event, ItemNumber, LearnerId, predecessors};

const MAX_BOARDS: usize = 60;

/// What the pupil saw after doing one thing.
#[derive(Clone, Debug)]
pub(crate) struct PlaybackFrame {
    /// What they did: a move, a choice, "Asked for a hint".
    pub caption: Text,
    pub verdict: Verdict,
    /// The time spent on the item so far.
    pub milliseconds: u64,
    /// Has the `scene`, `overlay`, `feedback` and `goal` to draw.
    pub run: Run,
}

impl ClassReport {
    /// The start, and then a frame for each thing that the pupil did. This may search.
    pub(crate) fn playback(&self, pupil: &Pupil, number: ItemNumber) -> Vec<PlaybackFrame> {
        let Some(item) = self.assignment.item(number) else { return Vec::new() };
        let (start, mut tally) = (Run::new(Arc::clone(&item.exercise)), ItemTally::BLANK);
        let (caption, verdict) = (say!("playback-start"), Verdict::Continue);
        let mut frames = vec![PlaybackFrame { caption, verdict, milliseconds: 0, run: start }];
        let actions = pupil.hand_in.actions.iter().filter(|action| action.place == item.key);
        let actions: Vec<_> = actions.take(super::grader::MAX_ACTIONS).collect();
        let (mut frames_after, mut budget) = (Vec::<usize>::new(), Budget::default());
        for (action, predecessor) in actions.iter().zip(predecessors(&actions)) {
            if tally.outcome.is_finished() || budget.is_spent() {
                break;
            }
            let before = predecessor.map_or(0, |index| frames_after[index]);
            let mut run = frames[before].run.clone();
            let caption = match &action.event {
                Event::Answered(answer) => Some(in_words(&answer.input, &run)),
                Event::Restarted => Some(say!("playback-restart")),
                Event::Hinted => Some(say!("playback-hint")),
                Event::SolutionShown => Some(say!("playback-solution")),
                Event::Read => Some(say!("playback-read")),
                _ => None,
            };
            let verdict = action.event.replay(&mut run);
            if let Event::Answered(answer) = &action.event {
                budget.spend(Cost::of(answer, verdict, &run));
            }
            tally.count(action, verdict, &self.assignment);
            frames_after.push(if caption.is_some() { frames.len() } else { before });
            let milliseconds = tally.milliseconds;
            frames.extend(caption.map(|caption| PlaybackFrame {
                caption,
                verdict,
                milliseconds,
                run,
            }));
        }
        frames
    }

    /// The same as a row of boards, to stand on a page. Nothing, unless the pupil has a hand-in.
    pub(crate) fn replay_html(
        &self,
        hand_in: LearnerId,
        item: ItemNumber,
        locale: Locale,
    ) -> Markup {
        let Some(pupil) = self.pupils.iter().find(|it| it.hand_in.pupil == hand_in) else {
            return html! {};
        };
        let title = say!("replay-title", number = item.to_string(), name = pupil.label.as_str());
        html! {
            (diagram::symbols())
            h1 dir="auto" { (locale.render(&title)) }
            div.gallery {
                @for PlaybackFrame { caption, run, .. } in self.playback(pupil, item).iter().take(MAX_BOARDS) {
                    @let told = run.feedback().map_or_else(|| run.goal(), |it| it.explanation.clone().without_help().text());
                    figure {
                        (diagram::picture(&run.scene(), &run.overlay(), run.exercise().view, &locale.render(caption)))
                        figcaption { h2 { (locale.render(caption)) } p { (locale.render(&told)) } }
                    }
                }
            }
        }
    }
}
