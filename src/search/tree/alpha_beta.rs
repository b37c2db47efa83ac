//! Alpha-beta with quiescence, within a budget of nodes.

use super::order::{self, Refutations};
use super::score::{Score, Window};
use super::table::{PositionHash, TableEntry, TranspositionTable};
use super::{Effort, GameRules, Terminal};
use crate::rules::{Game, Position};
use crate::search::work;

/// No line is followed further than this, however many checks it holds.
const LONGEST_LINE: usize = 64;
/// Quiet moves sorted behind this many others are first given a shallower look.
const PROMISING_MOVES: usize = 3;
/// With this little depth left, a lead of `SAFE_LEAD` for each ply is taken to last.
const SHALLOW: u8 = 2;
const SAFE_LEAD: i32 = 130;

/// The budget ran out before the answer was known.
pub(super) struct OutOfNodes;

pub(super) struct Search<'a, C> {
    rules: &'a C,
    sees_exchanges: bool,
    nodes_left: u32,
    /// The positions of the game, then those of the line being searched.
    path: Vec<PositionHash>,
    /// How many plies that line has.
    ply: usize,
    table: TranspositionTable,
    refutations: Refutations,
}

impl<'a, C: GameRules> Search<'a, C> {
    pub(super) fn new(rules: &'a C, game: &Game, effort: Effort) -> Self {
        let positions = game.plies().iter().map(|ply| &ply.before).chain([game.position()]);
        Self {
            rules,
            sees_exchanges: effort.sees_exchanges,
            nodes_left: effort.nodes,
            path: positions.map(PositionHash::of).collect(),
            ply: 0,
            table: TranspositionTable::for_nodes(effort.nodes),
            refutations: Refutations::new(),
        }
    }

    /// The score, for the side that made it, of the move that led to `after`.
    ///
    /// A move that is expected to fail is scouted first, and searched in full only if it does not.
    pub(super) fn try_move(
        &mut self,
        after: &Position,
        depth: u8,
        scouting_depth: Option<u8>,
        window: Window,
    ) -> Result<Score, OutOfNodes> {
        if let Some(shallower) = scouting_depth {
            let score = -self.visit(after, shallower, -Window::just_above(window.alpha))?;
            if score <= window.alpha || (shallower == depth && score >= window.beta) {
                return Ok(score);
            }
        }
        Ok(-self.visit(after, depth, -window)?)
    }

    fn visit(
        &mut self,
        position: &Position,
        depth: u8,
        window: Window,
    ) -> Result<Score, OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        work::count(work::STEPS_A_POSITION);
        match self.rules.verdict(position) {
            Some(Terminal::Drawn) => return Ok(Score::DRAW),
            Some(Terminal::Lost) => return Ok(Score::loss_at(self.ply)),
            None => {}
        }
        let key = PositionHash::of(position);
        // Whoever can repeat a position once can usually do so again.
        let reversible = position.setup().quiet_plies as usize;
        if self.path.iter().rev().take(reversible).any(|&earlier| earlier == key) {
            return Ok(Score::DRAW);
        }
        if self.ply >= LONGEST_LINE || (depth == 0 && !self.sees_exchanges) {
            return Ok(self.rules.estimate(position));
        }
        self.path.push(key);
        self.ply += 1;
        let score = if depth == 0 && !position.is_check() {
            self.play_out_exchanges(position, window)
        } else {
            self.try_every_move(position, key, depth, window)
        };
        self.ply -= 1;
        self.path.pop();
        score
    }

    fn try_every_move(
        &mut self,
        position: &Position,
        key: PositionHash,
        depth: u8,
        window: Window,
    ) -> Result<Score, OutOfNodes> {
        let known = self.table.recall(key);
        if let Some(entry) = known.filter(|entry| entry.settles(depth, window)) {
            return Ok(entry.score);
        }
        let is_check = position.is_check();
        if !is_check && depth <= SHALLOW && window.is_narrow() && !window.beta.is_decisive() {
            let at_worst = self.rules.estimate(position) - Score(SAFE_LEAD * i32::from(depth));
            if at_worst >= window.beta {
                return Ok(at_worst);
            }
        }
        // Answering a check costs no depth, so that mating attacks are seen to their end.
        let deeper = if is_check { depth } else { depth - 1 };
        let moves = self.refutations.sorted_moves(position, known.map(|entry| entry.best));
        let mut entry = None;
        let mut open = window;
        for (index, mv) in moves.into_iter().enumerate() {
            let after = position.after(mv);
            let is_quiet = order::gain(position, mv) == 0;
            let is_dull = index >= PROMISING_MOVES && is_quiet && !is_check && !after.is_check();
            let saving = if is_dull { depth / 3 } else { 0 };
            let score =
                self.try_move(&after, deeper, (index > 0).then(|| deeper - saving), open)?;
            if entry.is_none_or(|best: TableEntry| score > best.score) {
                entry = Some(TableEntry { key, depth, window, score, best: mv });
            }
            if score >= open.beta {
                if is_quiet {
                    self.refutations.record(mv, depth);
                }
                break;
            }
            open.alpha = open.alpha.max(score);
        }
        let Some(entry) = entry else { return Ok(Score::DRAW) };
        self.table.keep(entry);
        Ok(entry.score)
    }

    /// Quiescence: an estimate made in the middle of an exchange would be a piece out.
    fn play_out_exchanges(
        &mut self,
        position: &Position,
        window: Window,
    ) -> Result<Score, OutOfNodes> {
        let mut best = self.rules.estimate(position);
        if best >= window.beta {
            return Ok(best);
        }
        for mv in order::forcing_moves(position) {
            let open = Window { alpha: window.alpha.max(best), ..window };
            best = best.max(self.try_move(&position.after(mv), 0, None, open)?);
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }
}
