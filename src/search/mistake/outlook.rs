//! How a position stands, and the line of play that shows it.

use super::{ALWAYS_SEEN_MATE, gain, shortest_mate};
use crate::rules::{Game, Move, Position};
use crate::search::Score;
use crate::search::assess::MATE_HORIZON;
use crate::search::exchange::{MATE, settle};
use crate::search::opponent::Chess;
use crate::search::threat::Threat;
use crate::search::tree::{self, Effort, ScoredMove};

/// The positions that are looked at for a score.
const NODES: u32 = 40_000;
/// The same for each move of a line. The later ones only collect what the first have won.
const LINE_NODES: [u32; 6] = [12_000, 6_000, 4_000, 2_000, 1_500, 1_000];

pub(super) const fn effort(nodes: u32) -> Effort {
    Effort { depth: 32, nodes, sees_exchanges: true }
}

fn best(position: &Position, nodes: u32) -> Option<ScoredMove> {
    if position.lacks_mating_material() {
        return None;
    }
    tree::choose(&Chess::UNCLAIMED, &Game::new(*position), effort(nodes), |_| Score::DRAW)
}

/// For the side to move.
pub(super) struct Outlook {
    pub score: Score,
    /// None, if the game is drawn.
    pub mv: Option<Move>,
    /// A mate that the solver has proved, or nothing.
    pub mate: Vec<Move>,
}

impl Outlook {
    pub(super) fn of(position: &Position) -> Self {
        let choice = best(position, NODES);
        let score = choice.map_or(Score::DRAW, |it| it.score);
        let seems_to_mate = (-score).is_mated();
        let mate =
            shortest_mate(position, if seems_to_mate { MATE_HORIZON } else { ALWAYS_SEEN_MATE });
        match mate.first() {
            Some(&key) => Self { score: -Score::loss_at(mate.len()), mv: Some(key), mate },
            None => Self { score, mv: choice.map(|it| it.mv), mate },
        }
    }

    /// The move to show a beginner: a plain capture, if that is nearly as good as the best.
    pub(super) fn plainest_move(&self, position: &Position, at_least: Score) -> Option<Move> {
        let capture = settle(position).line.first().copied().filter(|&it| Some(it) != self.mv);
        let is_enough = |&mv: &Move| {
            let reply = best(&position.after(mv), LINE_NODES[0]);
            reply.is_some_and(|it| -it.score >= at_least)
        };
        capture.filter(is_enough).or(self.mv)
    }

    pub(super) fn moves_to_mate(&self) -> Option<u32> {
        (!self.mate.is_empty()).then_some(self.mate.len().div_ceil(2) as u32)
    }
}

/// Best play after `first`, and after `reply` if that is known, until the material stands as it will stay.
pub(super) fn material_line(position: &Position, first: Move, reply: Option<Move>) -> Vec<Move> {
    let mut line = Vec::from_iter([first].into_iter().chain(reply));
    for &nodes in &LINE_NODES[line.len() - 1..] {
        line.extend(best(&position.after_all(&line), nodes).map(|it| it.mv));
    }
    let pending = settle(&position.after_all(&line));
    if pending.lead.abs() != MATE {
        line.extend(pending.line);
    }
    let outcome = gain(position, &line);
    let is_the_end = |&length: &usize| {
        let (start, end) = (&line[..length], position.after_all(&line[..length]));
        // Whoever has come off worse must have nothing to take back.
        let is_losers_turn = (end.turn() == position.turn()) == (outcome < 0);
        let is_quiet = || settle(&end).lead <= end.board().material_lead(end.turn());
        // Where a piece is at stake, a pawn more or less is not worth a longer line.
        let shown = gain(position, start);
        let slack = i32::from(shown.abs().min(outcome.abs()) >= 2);
        (shown - outcome).abs() <= slack && (!is_losers_turn || is_quiet())
    };
    let length = (1..line.len()).find(is_the_end).unwrap_or(line.len());
    line.truncate(length);
    line
}

/// A line that stops where the piece could be taken back looks unfinished. This plays that out, if
/// the side to move in `position` is still worse off then.
pub(super) fn with_recapture(position: &Position, line: Vec<Move>) -> Vec<Move> {
    let (end, last) = (position.after_all(&line), line.last().map(|it| it.to()));
    let captures = Threat::Capture.moves_on_offer(&end).into_iter();
    let recapture = captures.filter(|it| Some(it.to()) == last).min_by_key(|it| it.role().value());
    let Some(mv) = recapture.filter(|_| end.turn() == position.turn()) else { return line };
    let longer = [&line[..], &[mv], &settle(&end.after(mv)).line].concat();
    if gain(position, &longer) < 0 && !position.after_all(&longer).is_checkmate() {
        longer
    } else {
        line
    }
}
