//! Why a mistake happened, as a coach would put it.

use super::{Mistake, MistakeKind};
use crate::rules::named::named_enum;
use crate::rules::{Board, Move, Position};
use crate::search::exchange::settle;
use crate::search::mate::mate_in_one;
use crate::search::motif::{MatePattern, Tactic, mate_patterns, tactics_with_boards};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// This capture takes a piece that nothing protects.
    Unprotected(Move),
    /// The opponent was threatening this move already.
    OverlookedThreat(Move),
    /// This capture can be answered by another, and still wins more than it loses.
    BadTrade(Move),
    /// With the board on which it stands.
    Tactic(Tactic, Board),
    Pattern(MatePattern),
}

named_enum! {
    /// The kinds of mistake that are counted apart in a learner's record.
    pub(crate) enum Habit {
        Unprotected = "hanging-piece",
        OverlookedThreat = "overlooked-threat",
        BadTrade = "bad-trade",
        Fork = "fork",
        Pin = "pin",
        Skewer = "skewer",
        Discovered = "discovered-attack",
        LosesMaterial = "loses-material",
        MissesMaterial = "misses-material",
        AllowsMate = "allows-mate",
        MissesMate = "misses-mate",
        Stalemates = "stalemates",
    }
}

impl Cause {
    /// Its fixed name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pattern(pattern) => pattern.name(),
            _ => self.habit().name(),
        }
    }

    pub(crate) fn habit(self) -> Habit {
        match self {
            Self::Unprotected(_) | Self::Tactic(Tactic::Hanging { .. }, _) => Habit::Unprotected,
            Self::OverlookedThreat(_) => Habit::OverlookedThreat,
            Self::BadTrade(_) => Habit::BadTrade,
            Self::Tactic(Tactic::Fork { .. }, _) => Habit::Fork,
            Self::Tactic(Tactic::Pin { .. }, _) => Habit::Pin,
            Self::Tactic(Tactic::Skewer { .. }, _) => Habit::Skewer,
            Self::Tactic(Tactic::Discovered { .. }, _) => Habit::Discovered,
            Self::Pattern(_) => Habit::AllowsMate,
        }
    }

    /// How `line` wins material for the side to move in `position`.
    pub(super) fn of_gain(position: &Position, line: &[Move]) -> Option<Self> {
        let first = *line.first()?;
        if is_a_free_capture(position, first) && wins_most(position, line) {
            return Some(Self::Unprotected(first));
        }
        let mut named = tactics_with_boards(position, line).into_iter();
        let named = named.find(|(tactic, _)| !matches!(tactic, Tactic::Hanging { .. }));
        let by_trade = || {
            let is_taken_back = position.captured_role(first).is_some() && line.len() > 1;
            let is_all_there = line.iter().all(|mv| mv.to() == first.to());
            (is_taken_back && is_all_there).then_some(Self::BadTrade(first))
        };
        by_trade().or(named.map(|(tactic, board)| Self::Tactic(tactic, board)))
    }
}

impl Mistake {
    /// None, where the line has no simple name.
    pub(crate) fn cause(&self) -> Option<Cause> {
        let pattern = || {
            mate_patterns(&self.before.after_all(&self.proof()))
                .first()
                .map(|&it| Cause::Pattern(it))
        };
        match self.kind {
            MistakeKind::Stalemates => None,
            MistakeKind::MissesMate => pattern(),
            MistakeKind::AllowsMate => {
                self.overlooked_threat().map(Cause::OverlookedThreat).or_else(pattern)
            }
            // Whoever took the same piece in another way did not overlook it.
            MistakeKind::MissesMaterial if self.played.to() == self.better().to() => None,
            MistakeKind::MissesMaterial => Cause::of_gain(&self.before, &self.better_line),
            MistakeKind::LosesMaterial => {
                let (cause, reply) =
                    (Cause::of_gain(&self.after(), &self.line), *self.line.first()?);
                let is_taken_back = self.before.captured_role(self.played).is_some()
                    && reply.to() == self.played.to();
                match cause {
                    Some(Cause::Unprotected(_) | Cause::BadTrade(_)) if is_taken_back => {
                        Some(Cause::BadTrade(reply))
                    }
                    Some(Cause::Unprotected(_) | Cause::BadTrade(_)) => {
                        self.overlooked_threat().map(Cause::OverlookedThreat).or(cause)
                    }
                    None if self.line.len() == 1 => {
                        self.overlooked_threat().map(Cause::OverlookedThreat)
                    }
                    _ => cause,
                }
            }
        }
    }

    pub(crate) fn habit(&self) -> Habit {
        match self.kind {
            MistakeKind::AllowsMate => Habit::AllowsMate,
            MistakeKind::MissesMate => Habit::MissesMate,
            MistakeKind::LosesMaterial => self.cause().map_or(Habit::LosesMaterial, Cause::habit),
            MistakeKind::MissesMaterial => Habit::MissesMaterial,
            MistakeKind::Stalemates => Habit::Stalemates,
        }
    }

    /// The reply, if it would have done the same harm had the learner made no move at all.
    fn overlooked_threat(&self) -> Option<Move> {
        let (reply, idle) = (*self.line.first()?, self.before.passed());
        if self.before.is_check()
            || reply.to() == self.played.to()
            || !idle.legal_moves().contains(&reply)
        {
            return None;
        }
        let was_a_threat = if self.kind == MistakeKind::AllowsMate {
            self.line.len() == 1 && mate_in_one(&idle).is_some() && idle.after(reply).is_checkmate()
        } else {
            -settle(&idle.after(reply)).lead > idle.board().material_lead(idle.turn())
        };
        was_a_threat.then_some(reply)
    }
}

/// Whether nothing even points at the square afterwards. A guard that is pinned is another story.
fn is_a_free_capture(position: &Position, mv: Move) -> bool {
    position.captured_role(mv).is_some()
        && position.after(mv).board().attackers(mv.to(), !position.turn()).is_empty()
}

/// Whether the first move brings more than half of what `line` does.
fn wins_most(position: &Position, line: &[Move]) -> bool {
    2 * super::gain(position, &line[..1]) > super::gain(position, line)
}
