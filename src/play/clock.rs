//! The chess clock. It is told how much time has passed.

use core::time::Duration;
use std::fmt;
use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use crate::rules::Color;

/// The time for the whole game, and the seconds that every move adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct TimeControl {
    pub minutes: u8,
    pub increment: u8,
}

impl TimeControl {
    pub(crate) const OFFERED: [Self; 3] = [
        Self { minutes: 5, increment: 3 },
        Self { minutes: 10, increment: 5 },
        Self { minutes: 15, increment: 10 },
    ];

    /// As PGN writes it, in seconds.
    pub(crate) fn tag(self) -> String {
        format!("{}+{}", 60 * u32::from(self.minutes), self.increment)
    }
}

/// `5_3`, since a plus does not survive in a link.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.minutes, self.increment)
    }
}

impl FromStr for TimeControl {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (minutes, increment) = text.split_once(['_', '+', ' ']).unwrap_or((text, "0"));
        match (minutes.parse(), increment.parse()) {
            (Ok(minutes @ 1..), Ok(increment)) => Ok(Self { minutes, increment }),
            _ => Err(()),
        }
    }
}

/// What a clock shows, in milliseconds.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    BorshSerialize,
    BorshDeserialize,
    Serialize,
    Deserialize,
)]
pub(crate) struct ClockTime(pub u32);

/// Rounded up, so that 0:00 means that the flag has fallen.
impl fmt::Display for ClockTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.div_ceil(1000);
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// The two clocks of a game in which White moves first.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct GameClock {
    control: TimeControl,
    /// What the player had left after each ply, so that a take-back can give the time back.
    after_plies: Vec<ClockTime>,
    /// Of the present turn.
    spent: ClockTime,
}

impl GameClock {
    pub(super) fn new(control: TimeControl, after_plies: &[ClockTime]) -> Self {
        Self { control, after_plies: after_plies.to_vec(), spent: ClockTime(0) }
    }

    pub(crate) fn after_plies(&self) -> &[ClockTime] {
        &self.after_plies
    }

    pub(crate) fn left(&self, side: Color) -> ClockTime {
        let own = self.after_plies.iter().skip(side.pick(0, 1)).step_by(2).next_back();
        let at_first = own.map_or(60_000 * u32::from(self.control.minutes), |left| left.0);
        ClockTime(at_first.saturating_sub(if side == self.turn() { self.spent.0 } else { 0 }))
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.left(self.turn()) == ClockTime(0)
    }

    pub(super) fn run(&mut self, time: Duration) {
        self.spent.0 = self.spent.0.saturating_add(time.as_millis().try_into().unwrap_or(u32::MAX));
    }

    pub(super) fn restart_turn(&mut self) {
        self.spent = ClockTime(0);
    }

    /// Is pressed, or is put back, until it has seen so many plies.
    pub(super) fn follow(&mut self, plies: usize) {
        if plies < self.after_plies.len() {
            self.after_plies.truncate(plies);
            self.restart_turn();
        }
        while self.after_plies.len() < plies {
            let increment = 1000 * u32::from(self.control.increment);
            self.after_plies.push(ClockTime(self.left(self.turn()).0.saturating_add(increment)));
            self.restart_turn();
        }
    }

    fn turn(&self) -> Color {
        if self.after_plies.len().is_multiple_of(2) { Color::White } else { Color::Black }
    }
}
