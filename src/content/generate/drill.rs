//! What can be asked of the generator: a drill and a level.

use std::fmt;
use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};

use super::questions;
use crate::explain::{MessageId, Text, id, say};
use crate::rules::{Reason, Role};
use crate::search::motif::MatePattern;

/// One kind of endless practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(crate) enum Drill {
    /// Checkmate, stalemate, check or neither, equally often.
    Spot,
    /// The mates of games, and their near misses.
    SpotMate,
    /// Spotting, where half are stalemate and most of the rest only look it.
    SpotStalemate,
    MateIn1,
    MateIn2,
    MateIn3,
    AvoidStalemate,
    ForceStalemate,
    EscapeCheck,
    CanCastle,
    EnPassant,
    Promote,
    LegalOrNot,
    Squares,
    HangingPiece,
    Fork,
    /// A mate in one that has this name.
    Pattern(MatePattern),
    /// Questions about one rule.
    Rule(Reason),
    /// Stars to collect with this piece.
    Move(Role),
    GiveCheck,
    FindThreat,
    SavePiece,
    StopMate,
    Pin,
    Skewer,
    DiscoveredAttack,
    /// King and pawn against king, played to the end.
    PawnEnding,
}

impl Drill {
    /// The drills on how the pieces move, in teaching order.
    pub(crate) const PIECES: [Self; 6] = [
        Self::Move(Role::Rook),
        Self::Move(Role::Bishop),
        Self::Move(Role::Queen),
        Self::Move(Role::King),
        Self::Move(Role::Knight),
        Self::Move(Role::Pawn),
    ];

    /// The drills that are offered by name in the app, in teaching order.
    pub(crate) const MAIN: [Self; 30] = [
        Self::PIECES[0],
        Self::PIECES[1],
        Self::PIECES[2],
        Self::PIECES[3],
        Self::PIECES[4],
        Self::PIECES[5],
        Self::GiveCheck,
        Self::Spot,
        Self::SpotMate,
        Self::SpotStalemate,
        Self::MateIn1,
        Self::MateIn2,
        Self::MateIn3,
        Self::AvoidStalemate,
        Self::ForceStalemate,
        Self::EscapeCheck,
        Self::LegalOrNot,
        Self::CanCastle,
        Self::EnPassant,
        Self::Promote,
        Self::Squares,
        Self::HangingPiece,
        Self::FindThreat,
        Self::SavePiece,
        Self::StopMate,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::PawnEnding,
    ];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let patterns = MatePattern::ALL.iter().map(|&pattern| Self::Pattern(pattern));
        let rules = questions::rules().map(Self::Rule);
        Self::MAIN.into_iter().chain(patterns).chain(rules)
    }

    /// The practice for someone who keeps breaking `rule`, if a position can teach it.
    pub(crate) fn for_rule(rule: Reason) -> Option<Self> {
        match rule {
            Reason::CastleNoRight | Reason::CastleNoRook => Some(Self::CanCastle),
            Reason::EnPassantNoRight => Some(Self::EnPassant),
            Reason::PromotionNeeded | Reason::BadPromotion => Some(Self::Promote),
            _ => questions::rules().any(|it| it == rule).then_some(Self::Rule(rule)),
        }
    }

    /// The theme under which its puzzles are counted.
    pub(crate) fn family(self) -> Self {
        match self {
            Self::SpotMate | Self::SpotStalemate => Self::Spot,
            Self::Pattern(_) => Self::MateIn1,
            Self::Rule(rule) if rule.name().starts_with("castle") => Self::CanCastle,
            Self::Rule(rule) if rule.name().starts_with("en-passant") => Self::EnPassant,
            Self::Rule(_) => Self::LegalOrNot,
            other => other,
        }
    }

    /// Whether the learner plays a move, and does not choose or point.
    pub(crate) fn is_solved_by_moves(self) -> bool {
        use Drill::*;
        !matches!(self.family(), Spot | CanCastle | EnPassant | LegalOrNot | Squares | FindThreat)
    }

    /// Whether mixed practice and a streak draw from it. The moves of the pieces and the names of
    /// the squares say nothing of how well someone plays, and an ending takes too long.
    pub(crate) fn is_mixed_in(self) -> bool {
        self == self.family() && !matches!(self, Self::Move(_) | Self::Squares | Self::PawnEnding)
    }

    pub(crate) fn title(self) -> Text {
        say!(self.message())
    }

    fn message(self) -> MessageId {
        match self {
            Self::Move(role) => id!("drill-move-{}", role),
            Self::GiveCheck => id!("drill-give-check"),
            Self::Spot => id!("drill-spot"),
            Self::SpotMate => id!("drill-spot-mate"),
            Self::SpotStalemate => id!("drill-spot-stalemate"),
            Self::MateIn1 => id!("drill-mate-in-1"),
            Self::MateIn2 => id!("drill-mate-in-2"),
            Self::MateIn3 => id!("drill-mate-in-3"),
            Self::AvoidStalemate => id!("drill-avoid-stalemate"),
            Self::ForceStalemate => id!("drill-force-stalemate"),
            Self::EscapeCheck => id!("drill-escape-check"),
            Self::CanCastle => id!("drill-can-castle"),
            Self::EnPassant => id!("drill-en-passant"),
            Self::Promote => id!("drill-promote"),
            Self::LegalOrNot => id!("drill-legal-or-not"),
            Self::Squares => id!("drill-squares"),
            Self::HangingPiece => id!("drill-hanging-piece"),
            Self::Fork => id!("drill-fork"),
            Self::FindThreat => id!("drill-find-threat"),
            Self::SavePiece => id!("drill-save-piece"),
            Self::StopMate => id!("drill-stop-mate"),
            Self::Pin => id!("drill-pin"),
            Self::Skewer => id!("drill-skewer"),
            Self::DiscoveredAttack => id!("drill-discovered-attack"),
            Self::PawnEnding => id!("drill-pawn-ending"),
            Self::Pattern(pattern) => id!("pattern-{}", pattern),
            Self::Rule(rule) => id!("because-{}", rule),
        }
    }

    /// The title with the level, unless all levels are mixed.
    pub(crate) fn title_at(self, grade: Option<Grade>) -> Text {
        grade.map_or(self.title(), |grade| {
            say!("drill-at-level", drill = self.title(), level = u32::from(grade.number()))
        })
    }

    /// One line that says what the learner will do.
    pub(crate) fn summary(self) -> Text {
        match self {
            Self::Pattern(pattern) => say!(id!("pattern-{}.idea", pattern)),
            Self::Rule(_) => self.family().summary(),
            _ => self.message().attribute("summary").map(|id| say!(id)).unwrap_or_default(),
        }
    }

    /// A few words on what makes this level as hard as it is.
    pub(crate) fn level_summary(self, grade: Grade) -> Text {
        let id = match self.family() {
            Self::Move(Role::Pawn) => id!("level-pawn-tours"),
            Self::Move(_) => id!("level-tours"),
            Self::GiveCheck => id!("level-checks"),
            Self::Squares => id!("level-squares"),
            Self::Spot => id!("level-spotting"),
            Self::FindThreat => id!("level-threats"),
            Self::SavePiece | Self::StopMate => id!("level-defence"),
            Self::PawnEnding => id!("level-pawn-endings"),
            _ if self.is_solved_by_moves() => id!("level-moves"),
            _ => id!("level-rules"),
        };
        say!(id, level = u32::from(grade.number()))
    }
}

impl fmt::Display for Drill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Move(role) => return write!(f, "move-{role}"),
            Self::GiveCheck => "give-check",
            Self::Spot => "spot",
            Self::SpotMate => "spot-mate",
            Self::SpotStalemate => "spot-stalemate",
            Self::MateIn1 => "mate-in-1",
            Self::MateIn2 => "mate-in-2",
            Self::MateIn3 => "mate-in-3",
            Self::AvoidStalemate => "avoid-stalemate",
            Self::ForceStalemate => "force-stalemate",
            Self::EscapeCheck => "escape-check",
            Self::CanCastle => "can-castle",
            Self::EnPassant => "en-passant",
            Self::Promote => "promote",
            Self::LegalOrNot => "legal-or-not",
            Self::Squares => "squares",
            Self::HangingPiece => "hanging-piece",
            Self::Fork => "fork",
            Self::FindThreat => "find-threat",
            Self::SavePiece => "save-piece",
            Self::StopMate => "stop-mate",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discovered-attack",
            Self::PawnEnding => "pawn-ending",
            Self::Pattern(pattern) => pattern.name(),
            Self::Rule(rule) => return write!(f, "rule-{rule}"),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NotADrill;

impl FromStr for Drill {
    type Err = NotADrill;

    fn from_str(name: &str) -> Result<Self, NotADrill> {
        Self::all().find(|drill| drill.to_string().eq_ignore_ascii_case(name)).ok_or(NotADrill)
    }
}

/// The level of a drill, from 1, for someone who learnt the idea today, to 5.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub(crate) struct Grade(u8);

impl Grade {
    pub(crate) const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub(crate) const EASIEST: Self = Self(1);
    pub(crate) const HARDEST: Self = Self(5);

    pub(crate) fn new(level: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.0 == level)
    }

    pub(crate) const fn number(self) -> u8 {
        self.0
    }

    /// Whether the squares drill leaves out the letters and numbers round the board.
    pub(crate) const fn hides_coordinates(self) -> bool {
        self.0 >= 3
    }

    /// This level's entry in a table of five.
    pub(super) fn of<T: Copy>(self, table: [T; 5]) -> T {
        table[usize::from(self.0) - 1]
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
