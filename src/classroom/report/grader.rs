//! Playing hand-ins again. Pupils repeat each other, so each answer in each state is judged once.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Cost};
use super::{ClassMistake, Rule, RuleTally};
use crate::classroom::{AssignedItem, Assignment, HandIn, ItemTally};
use crate::exercise::{Run, StoredInput, Verdict};
use crate::progress::{Action, Answer, Event, ItemKey, ItemNumber, predecessors};
use crate::rules::Attempt;

/// More that a pupil did at one item is not played again, and makes the item doubtful.
pub(super) const MAX_ACTIONS: usize = 2_000;
/// When the states hold more moves of history than this, they are forgotten.
const MAX_PLIES_KEPT: usize = 2_000_000;
/// The rest of a state takes about as much memory as so many moves.
const PLIES_IN_A_RUN: usize = 20;

/// An index into [`Grader::states`].
type StateIndex = usize;

/// What an answer does in some state.
#[derive(Clone)]
struct Transition {
    verdict: Verdict,
    next: StateIndex,
    mistake: Option<Arc<ClassMistake>>,
    cost: Cost,
}

pub(super) struct Grader<'a> {
    assignment: &'a Assignment,
    /// Every state that some pupil has reached.
    states: Vec<Run>,
    plies_kept: usize,
    /// For each item that was tried, its first state and the rules that it tests.
    starts: FxHashMap<ItemNumber, (StateIndex, Vec<Rule>)>,
    transitions: FxHashMap<(StateIndex, &'a StoredInput, Verdict, Option<Attempt>), Transition>,
}

/// What one hand-in comes to.
#[derive(Debug, Default)]
pub(crate) struct Graded {
    /// One for each item of the assignment, if it was dealt.
    pub tallies: Vec<Option<ItemTally>>,
    pub rules: Arc<BTreeMap<Rule, RuleTally>>,
    /// Each wrong or illegal answer, as often as it was given.
    pub mistakes: Vec<Arc<ClassMistake>>,
    /// The items at which the hand-in says what playing it again does not bear out.
    pub doubtful: Vec<ItemNumber>,
    pub budget: Budget,
}

impl<'a> Grader<'a> {
    pub(super) fn new(assignment: &'a Assignment) -> Self {
        let (states, starts, transitions) = Default::default();
        Self { assignment, states, starts, transitions, plies_kept: 0 }
    }

    pub(super) fn mark(&mut self, hand_in: &'a HandIn) -> Graded {
        let mut graded = Graded::default();
        graded.tallies.resize(self.assignment.items().len(), None);
        for item in self.assignment.dealt(hand_in.pupil) {
            graded.tallies[item.index()] = Some(ItemTally::BLANK);
        }
        let mut actions: Vec<&Action<ItemKey>> = hand_in.actions.iter().collect();
        actions.sort_by_key(|action| action.place);
        for actions in actions.chunk_by(|one, other| one.place == other.place) {
            let key = actions[0].place;
            let item = self.assignment.item_by_key(key);
            let is_true = match item.filter(|it| graded.tallies[it.number.index()].is_some()) {
                Some(item) => self.mark_item(item, actions, &mut graded),
                None => self.assignment.was_edited_since(key),
            };
            if !is_true {
                graded.doubtful.push(item.map_or(ItemNumber(key.0), |it| it.number));
            }
        }
        graded.doubtful.sort_unstable();
        graded
    }

    /// Says whether everything happened as it is recorded.
    fn mark_item(
        &mut self,
        item: &AssignedItem,
        actions: &[&'a Action<ItemKey>],
        graded: &mut Graded,
    ) -> bool {
        if self.plies_kept > MAX_PLIES_KEPT {
            (self.states, self.starts, self.transitions, self.plies_kept) = Default::default();
        }
        let (rules, start) = (self.assignment.spec().rules, self.start(item));
        let (mut tally, mut is_true) = (ItemTally::BLANK, true);
        let (mut broken, mut states_after) = (Vec::new(), Vec::new());
        let replayed = &actions[..actions.len().min(MAX_ACTIONS)];
        for (action, predecessor) in replayed.iter().zip(predecessors(replayed)) {
            if tally.outcome.is_finished() || graded.budget.is_spent() {
                break;
            }
            let mut state = predecessor.map_or(start, |index| states_after[index]);
            let mut verdict = Verdict::Continue;
            match &action.event {
                Event::Answered(answer) => {
                    let step = self.step(item, state, answer);
                    (verdict, state) = (step.verdict, step.next);
                    graded.budget.spend(step.cost);
                    if let Some(mistake) = step.mistake {
                        broken.extend(&mistake.rules);
                        graded.mistakes.push(mistake);
                    }
                }
                Event::Restarted => state = start,
                Event::Read if !self.states[start].is_reading() => return false,
                event => {
                    is_true &= rules.hints
                        || !event.is_help()
                        || self.assignment.was_edited_since(item.key)
                }
            }
            states_after.push(state);
            is_true &= verdict == action.event.verdict();
            tally.count(action, verdict, self.assignment);
            graded.tallies[item.number.index()] = Some(tally);
        }
        for &rule in &broken {
            Arc::make_mut(&mut graded.rules).entry(rule).or_default().wrong += 1;
        }
        if tally.outcome.is_solved() && tally.hints + tally.trial_moves == 0 {
            for rule in self.starts[&item.number].1.iter().filter(|rule| !broken.contains(rule)) {
                Arc::make_mut(&mut graded.rules).entry(*rule).or_default().right += 1;
            }
        }
        is_true && (replayed.len() == actions.len() || tally.outcome.is_finished())
    }

    fn start(&mut self, item: &AssignedItem) -> StateIndex {
        let begin = || {
            let run = Run::new(Arc::clone(&item.exercise));
            let rules = item.exercise.task.tests().into_iter().map(Rule).collect();
            self.states.push(run);
            (self.states.len() - 1, rules)
        };
        self.starts.entry(item.number).or_insert_with(begin).0
    }

    fn step(&mut self, item: &AssignedItem, at: StateIndex, answer: &'a Answer) -> Transition {
        let Answer { input, verdict: told, computer_move: reply, .. } = answer;
        let key = (at, input, *told, *reply);
        if let Some(step) = self.transitions.get(&key) {
            return step.clone();
        }
        let mut run = self.states[at].clone();
        let verdict = input.replay_input(&mut run, *told, *reply);
        let cost = Cost::of(answer, verdict, &run);
        let is_slip = matches!(verdict, Verdict::Refused(_) | Verdict::Wrong);
        let mistake = is_slip
            .then(|| Arc::new(ClassMistake::new(item, &self.states[at], input, verdict, &run)));
        let next = if is_slip && run.traits().takes_slips_back {
            at
        } else {
            self.plies_kept += run.game().plies().len() + PLIES_IN_A_RUN;
            self.states.push(run);
            self.states.len() - 1
        };
        let step = Transition { verdict, next, mistake, cost };
        self.transitions.insert(key, step.clone());
        step
    }
}
