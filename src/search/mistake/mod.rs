//! Whether a move was a mistake. The review of a game, its puzzles and the coach all ask here.
//!
//! A search only points the way. A move is called a mistake if a line of play shows what it costs,
//! and another shows what could have been had. A mate is proved against every defence.

mod cause;
mod good_move;
mod outlook;
mod review;
#[cfg(test)]
mod tests;

use borsh::{BorshDeserialize, BorshSerialize};
pub(crate) use cause::{Cause, Habit};
pub(crate) use good_move::{GoodMove, Virtue};
use outlook::{Outlook, effort, material_line, with_recapture};
pub(crate) use review::{Moment, Review};

use super::Score;
use super::assess::{self, MATE_HORIZON, WINNING};
use super::mate::Solver;
use super::opponent::Chess;
use super::tree;
use crate::rules::named::named_enum;
use crate::rules::{Game, Move, Position};

/// Most moves are cleared by a look at so many positions.
const GLANCE: u32 = 6_000;
/// A glance that finds a move this much better earns a proper search.
const SUSPICIOUS: Score = Score(90);
/// A move that is within this much of the best is as good.
const TOLERANCE: Score = Score(90);
/// A smaller difference is too often the whim of a short search.
const MIN_COST: Score = Score(130);
/// In a lopsided game a pawn or two changes nothing, and a deeper search often loses them anyway.
const MIN_CHANCE: WinningChance = WinningChance(100);
/// Where no line shows a loss, a smaller difference is a matter of taste.
const DOUBTFUL: Score = Score(180);
/// A beginner is not blamed for missing a longer mate.
const LONGEST_MISSED_MATE: u32 = 3;
/// A glance may overlook a quiet mate, so the solver always looks for one of this length.
const ALWAYS_SEEN_MATE: u32 = 2;
const MATE_NODES: u64 = 60_000;
/// With this lead the game is decided, and a piece or a mate more makes no difference.
const DECIDED: Score = Score(1_200);

named_enum! {
    pub(crate) enum MistakeKind {
        AllowsMate = "allows-mate",
        MissesMate = "misses-mate",
        LosesMaterial = "loses-material",
        MissesMaterial = "misses-material",
        Stalemates = "stalemates",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Mistake {
    pub before: Position,
    pub played: Move,
    pub kind: MistakeKind,
    /// What follows `played`. It is empty for a missed chance, and for a stalemate.
    pub line: Vec<Move>,
    /// Starts with the better move. For a missed chance it is the proof, and otherwise only that move.
    pub better_line: Vec<Move>,
    pub cost: WinningChance,
}

/// In thousandths. It only ranks mistakes, and is never shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub(crate) struct WinningChance(i32);

impl WinningChance {
    /// An S-curve in whole numbers, so that every platform ranks alike.
    fn between(best: Score, own: Score) -> Self {
        let chance = |score: Score| {
            let score = score.0.clamp(-5_000, 5_000);
            500 * score / (score.abs() + 300)
        };
        Self(chance(best) - chance(own))
    }
}

/// What the judge makes of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Sound,
    /// Another move seems better, but no short line shows why, or it makes too little difference.
    Doubtful,
    Mistake(Box<Mistake>),
}

impl Judgement {
    pub(crate) fn mistake(self) -> Option<Mistake> {
        if let Self::Mistake(mistake) = self { Some(*mistake) } else { None }
    }
}

impl Mistake {
    pub(crate) fn better(&self) -> Move {
        self.better_line[0]
    }

    pub(crate) fn after(&self) -> Position {
        self.before.after(self.played)
    }

    pub(crate) fn is_a_missed_chance(&self) -> bool {
        matches!(self.kind, MistakeKind::MissesMate | MistakeKind::MissesMaterial)
    }

    /// The moves that prove it, from the position before the mistake.
    pub(crate) fn proof(&self) -> Vec<Move> {
        if self.is_a_missed_chance() {
            self.better_line.clone()
        } else {
            [&[self.played], &self.line[..]].concat()
        }
    }

    /// The material that changes hands in the proof, in pawns.
    pub(crate) fn points(&self) -> i32 {
        gain(&self.before, &self.proof()).abs()
    }
}

/// Judges by the position alone, so the same move always gets the same answer. This searches.
pub(crate) fn judge(position: &Position, played: Move) -> Judgement {
    if is_suspect(position, played) { examine(position, played) } else { Judgement::Sound }
}

/// The same with the full search for every move, for one that is to be called right.
pub(crate) fn examine(position: &Position, played: Move) -> Judgement {
    let after = position.after(played);
    if position.is_teaching_board() || after.is_checkmate() || position.count_moves() < 2 {
        return Judgement::Sound;
    }
    let (best, own) = (Outlook::of(position), Outlook::of(&after));
    let own_score = -own.score;
    let Some(better) = best.mv.filter(|&it| it != played) else { return Judgement::Sound };
    if best.score - own_score < TOLERANCE {
        return Judgement::Sound;
    }
    let found = |kind, line, better_line| {
        let cost = WinningChance::between(best.score, own_score);
        let mistake = Mistake { before: *position, played, kind, line, better_line, cost };
        let matters = best.score - own_score >= MIN_COST && cost >= MIN_CHANCE;
        // A missed mate in one is worth a word however the game stands.
        if matters || best.moves_to_mate() == Some(1) {
            Judgement::Mistake(Box::new(mistake))
        } else {
            Judgement::Doubtful
        }
    };

    if after.is_stalemate() && best.score >= WINNING {
        return found(MistakeKind::Stalemates, Vec::new(), vec![better]);
    }
    if !own.mate.is_empty() {
        // Where every move is mated, none is to blame.
        let escapes = !best.score.is_mated()
            && shortest_mate(&position.after(better), MATE_HORIZON).is_empty();
        return if escapes {
            found(MistakeKind::AllowsMate, own.mate, vec![better])
        } else {
            Judgement::Sound
        };
    }
    if let Some(moves) = best.moves_to_mate().filter(|&it| it <= LONGEST_MISSED_MATE) {
        return match assess::forced_mate(position, played, MATE_HORIZON) {
            Some(_) => Judgement::Sound,
            None if moves > 1 && own_score >= DECIDED => Judgement::Doubtful,
            None => found(MistakeKind::MissesMate, Vec::new(), best.mate.clone()),
        };
    }
    if own_score >= DECIDED || best.score <= -DECIDED {
        return Judgement::Sound;
    }

    // The reply that is shown must bring three quarters of what the best one does.
    let reply = own.plainest_move(&after, own.score - Score((best.score - own_score).0 / 4));
    let (own_line, better_line) =
        (material_line(position, played, reply), material_line(position, better, None));
    let (own_gain, better_gain) = (gain(position, &own_line), gain(position, &better_line));
    if better_gain <= own_gain {
        if best.score - own_score < DOUBTFUL { Judgement::Sound } else { Judgement::Doubtful }
    } else if own_gain < 0 && (own_gain < -1 || better_gain <= 1) {
        found(
            MistakeKind::LosesMaterial,
            with_recapture(position, own_line)[1..].to_vec(),
            vec![better],
        )
    } else {
        found(MistakeKind::MissesMaterial, Vec::new(), better_line)
    }
}

fn is_suspect(position: &Position, played: Move) -> bool {
    let has_mate = |position| {
        matches!(Solver::with_nodes(MATE_NODES).any_key(position, ALWAYS_SEEN_MATE), Ok(Some(_)))
    };
    let benefit_of_the_doubt = |mv| if mv == played { SUSPICIOUS } else { Score::DRAW };
    let glance = tree::choose(
        &Chess::UNCLAIMED,
        &Game::new(*position),
        effort(GLANCE),
        benefit_of_the_doubt,
    );
    glance.is_some_and(|it| it.mv != played)
        || has_mate(position)
        || has_mate(&position.after(played))
}

/// Empty, if none is found.
fn shortest_mate(position: &Position, within: u32) -> Vec<Move> {
    let mut solver = Solver::with_nodes(MATE_NODES);
    let key = (1..=within).find_map(|moves| Some((solver.any_key(position, moves).ok()??, moves)));
    let line = key.map(|(key, moves)| Solver::default().line_from(position, key, moves));
    line.and_then(Result::ok).unwrap_or_default()
}

/// What the side to move has won by the end of `line`, in pawns.
fn gain(position: &Position, line: &[Move]) -> i32 {
    let lead = |it: &Position| it.board().material_lead(position.turn());
    lead(&position.after_all(line)) - lead(position)
}
