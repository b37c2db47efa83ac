//! The search that proves goals against every defence.

use super::{Goal, GoalProgress, Goals};
use crate::exercise::soundness::Purpose;
use crate::rules::{Game, Move};
use crate::search::assess::MATE_HORIZON;
use crate::search::exchange::settle;
use crate::search::mate::{Solver, TooHard};
use crate::search::work;

/// Enough for any mate in three, and about a second of work.
const NODE_LIMIT: u32 = 4_000_000;
/// A goal about material runs a search of its own at every node.
const EXCHANGE_COST: u32 = 40;

/// The mate solver's nodes are far cheaper.
const MATE_NODE_LIMIT: u64 = 20_000_000;
/// A position cannot stand four times in fewer plies. A shortest mate adds at most one to that.
const PLIES_TO_FOURFOLD: usize = 12;

pub(crate) struct GoalSearch<'a> {
    goals: &'a Goals,
    game: Game,
    nodes_left: u32,
    node_cost: u32,
    solver: Solver,
}

impl<'a> GoalSearch<'a> {
    pub(crate) fn new(goals: &'a Goals, game: &Game) -> Self {
        let is_costly = |goal: &Goal| {
            matches!(goal, Goal::Safe | Goal::Win(_) | Goal::StopMate | Goal::AvoidStalemate)
        };
        let node_cost = if goals.as_slice().iter().any(is_costly) { EXCHANGE_COST } else { 1 };
        let solver = Solver::with_nodes(MATE_NODE_LIMIT);
        Self { goals, game: game.clone(), nodes_left: NODE_LIMIT, node_cost, solver }
    }

    /// The first move of a quickest way to the goals within `moves`, and how many moves it takes.
    pub(crate) fn quickest(
        &mut self,
        progress: GoalProgress,
        moves: u32,
    ) -> Result<Option<(Move, u32)>, TooHard> {
        for length in 1..=moves {
            if let Some(mv) = self.winning_move(progress, length)? {
                return Ok(Some((mv, length)));
            }
        }
        Ok(None)
    }

    /// Whether `mv` forces the goals within `moves`, itself included.
    pub(crate) fn forces(
        &mut self,
        progress: GoalProgress,
        mv: Move,
        moves: u32,
    ) -> Result<bool, TooHard> {
        if self.is_plain_mate() {
            return self.solver.forces(self.game.position(), mv, moves);
        }
        self.nodes_left = self.nodes_left.checked_sub(self.node_cost).ok_or(TooHard)?;
        work::count(work::STEPS_A_POSITION * work::SearchSteps::from(self.node_cost));
        let progress = progress.after_move(self.goals, self.game.position(), mv);
        self.trying(mv, |search| {
            if progress.first_unmet(search.goals, &search.game).is_none() {
                Ok(true)
            } else if (moves == 1 && !search.goals.contains(Goal::Draw))
                || search.game.ending().is_some()
            {
                Ok(false)
            } else if search.game.is_solo() {
                Ok(search.winning_move(progress, moves - 1)?.is_some())
            } else {
                Ok(search.game.position().has_legal_move()
                    && search.refutation(progress, moves - 1)?.is_none())
            }
        })
    }

    /// The refutation to show a learner: one that gives nothing away for no reason, and that does
    /// more than put a mate off by one move, where there is such a one.
    pub(crate) fn best_refutation(&mut self, progress: GoalProgress, moves: u32) -> Option<Move> {
        let before = *self.game.position();
        let mut replies = self.replies();
        replies.sort_by_cached_key(|&reply| settle(&before.after(reply)).lead);
        let longest = moves + u32::from(self.is_plain_mate() && moves < MATE_HORIZON);
        (moves..=longest).rev().find_map(|it| self.first_refutation(&replies, progress, it).ok()?)
    }

    /// A reply after which the goals are out of reach in `moves`.
    fn refutation(&mut self, progress: GoalProgress, moves: u32) -> Result<Option<Move>, TooHard> {
        self.first_refutation(&self.replies(), progress, moves)
    }

    /// Captures come first: they convince.
    fn replies(&self) -> Vec<Move> {
        let position = self.game.position();
        let mut replies = position.legal_moves();
        replies.sort_by_key(|&reply| position.captured_role(reply).map_or(0, |role| -role.value()));
        replies
    }

    fn first_refutation(
        &mut self,
        replies: &[Move],
        progress: GoalProgress,
        moves: u32,
    ) -> Result<Option<Move>, TooHard> {
        let before = *self.game.position();
        for &reply in replies {
            let progress = progress.after_reply(&before, reply);
            let holds = self.trying(reply, |search| {
                Ok(progress.is_met_by_reply(search.goals, &search.game)
                    || search.winning_move(progress, moves)?.is_some())
            })?;
            if !holds {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// The reply that puts the goals off longest, when none keeps them off beyond `moves`.
    pub(crate) fn longest_resistance(
        &mut self,
        progress: GoalProgress,
        moves: u32,
    ) -> Option<Move> {
        let is_about_material = self.goals.purpose(moves) == Purpose::Gain;
        let mut lengths = (u32::from(is_about_material)..moves).rev();
        let stubborn = lengths.find_map(|fewer| self.refutation(progress, fewer).ok().flatten());
        // If something must be lost at once, a good defender gives up the least.
        let position = self.game.position();
        let loss =
            |&reply: &Move| if is_about_material { settle(&position.after(reply)).lead } else { 0 };
        stubborn.or_else(|| position.legal_moves().into_iter().min_by_key(loss))
    }

    fn winning_move(
        &mut self,
        progress: GoalProgress,
        moves: u32,
    ) -> Result<Option<Move>, TooHard> {
        if moves == 0 || self.game.ending().is_some() {
            return Ok(None);
        }
        if self.is_plain_mate() {
            return self.solver.any_key(self.game.position(), moves);
        }
        for mv in self.game.position().legal_moves() {
            if self.forces(progress, mv, moves)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// Whether the mate solver, which knows no history, can stand in.
    fn is_plain_mate(&self) -> bool {
        let quiet_plies = self.game.position().setup().quiet_plies as usize;
        let repeatable = self.game.plies().len().min(quiet_plies);
        self.goals.as_slice() == [Goal::Mate]
            && !self.game.is_solo()
            && repeatable < PLIES_TO_FOURFOLD
    }

    fn trying<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        self.game.play(mv);
        let result = look(self);
        self.game.undo();
        result
    }
}
