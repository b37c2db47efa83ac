//! What is chosen before a game: which game, against whom, as which side, and with what clock.

use borsh::{BorshDeserialize, BorshSerialize};

use super::TimeControl;
use crate::explain::{Text, id, say};
use crate::rules::{Color, Position};
use crate::search::{Level, MiniGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Variant {
    Chess,
    Mini(MiniGame),
}

impl Variant {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Chess].into_iter().chain(MiniGame::ALL.iter().map(|&mini| Self::Mini(mini)))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::Mini(mini) => mini.name(),
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|variant| variant.name() == name)
    }

    pub(crate) fn title(self) -> Text {
        match self {
            Self::Chess => say!("variant-chess"),
            Self::Mini(mini) => say!(id!("variant-{}", mini)),
        }
    }

    pub(crate) fn start(self) -> Position {
        match self {
            Self::Chess => Position::default(),
            Self::Mini(mini) => mini.start(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Opponent {
    Computer(Level),
    Person,
}

impl Opponent {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Person => "person",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        if name == "person" {
            Some(Self::Person)
        } else {
            Level::from_name(name).map(Self::Computer)
        }
    }

    pub(crate) fn title(self) -> Text {
        match self {
            Self::Computer(level) => say!(id!("level-{}", level)),
            Self::Person => say!("play-two-people"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct MatchSetup {
    pub variant: Variant,
    pub opponent: Opponent,
    /// The learner's side, which is at the bottom of the board.
    pub side: Color,
    pub time_control: Option<TimeControl>,
}

impl MatchSetup {
    /// FIDE 6.9 asks whether a mate is possible, which means nothing in a mini-game.
    pub(crate) fn allows_clock(self) -> bool {
        self.variant == Variant::Chess
    }

    /// Two people share one screen, where any warning would show the opponent what to play.
    pub(crate) fn allows_coach(self) -> bool {
        self.variant == Variant::Chess && self.opponent != Opponent::Person
    }
}

impl Default for MatchSetup {
    fn default() -> Self {
        let opponent = Opponent::Computer(Level::FirstDay);
        Self { variant: Variant::Chess, opponent, side: Color::White, time_control: None }
    }
}
