//! An event of a game as the JSON that stands under a line's key `change`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{GameChange, GameEvent, GameStart};
use crate::exercise::read_attempt;
use crate::notation::{self, Finish, Termination};
use crate::play::{ClockTime, MatchSetup, Opponent, Players, Variant};
use crate::progress::StoredPuzzle;
use crate::rules::Color;
use crate::search::mistake::Habit;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::progress) enum GameKeys {
    Began {
        variant: String,
        against: String,
        side: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        control: Option<String>,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        white: String,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        black: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        fen: Option<String>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pasted: bool,
    },
    Moved {
        kept: usize,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        moves: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        left: Vec<ClockTime>,
        #[serde(skip_serializing_if = "Option::is_none")]
        result: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        by: Option<String>,
    },
    Owned(String),
    Mistaken(String),
    Reviewed(Vec<String>),
}

impl GameKeys {
    pub(in crate::progress) fn of(event: &GameEvent) -> Self {
        match event {
            GameEvent::Began(GameStart { setup, players, position, is_pasted }) => Self::Began {
                variant: setup.variant.name().into(),
                against: setup.opponent.name().into(),
                side: setup.side.name().into(),
                control: setup.time_control.map(|control| control.to_string()),
                white: players.name(Color::White).into(),
                black: players.name(Color::Black).into(),
                fen: (*position != setup.variant.start()).then(|| notation::fen(position)),
                pasted: *is_pasted,
            },
            GameEvent::Changed(GameChange { kept, moves, times, finish }) => Self::Moved {
                kept: *kept,
                moves: moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
                left: times.clone(),
                result: finish.map(|finish| finish.score().into()),
                by: finish.and_then(|finish| finish.termination).map(|by| by.name().into()),
            },
            GameEvent::Owned(side) => Self::Owned(side.name().into()),
            GameEvent::Mistaken(puzzle) => Self::Mistaken(puzzle.written.clone()),
            GameEvent::Reviewed(habits) => {
                Self::Reviewed(habits.iter().map(|habit| habit.name().into()).collect())
            }
        }
    }

    /// None, if it names something that only a later release knows.
    pub(in crate::progress) fn event(&self) -> Option<GameEvent> {
        Some(match self {
            Self::Began { variant, against, side, control, white, black, fen, pasted } => {
                let setup = MatchSetup {
                    variant: Variant::from_name(variant)?,
                    opponent: Opponent::from_name(against)?,
                    side: Color::from_name(side)?,
                    time_control: control.as_deref().map(str::parse).transpose().ok()?,
                };
                let position = match fen {
                    Some(fen) => notation::read_fen(fen).ok()?.0,
                    None => setup.variant.start(),
                };
                let players = Players::new(white, black);
                GameEvent::Began(GameStart { setup, players, position, is_pasted: *pasted })
            }
            Self::Moved { kept, moves, left, result, by } => {
                let termination = by.as_deref().and_then(Termination::from_name);
                let finish = result.as_deref().and_then(Finish::from_score);
                GameEvent::Changed(GameChange {
                    kept: *kept,
                    moves: moves.split_whitespace().map(read_attempt).collect::<Option<_>>()?,
                    times: left.clone(),
                    finish: finish.map(|finish| Finish::new(finish.winner, termination)),
                })
            }
            Self::Owned(side) => GameEvent::Owned(Color::from_name(side)?),
            Self::Mistaken(written) => GameEvent::Mistaken(Arc::new(StoredPuzzle {
                written: written.clone(),
                rating: None,
                themes: Vec::new(),
            })),
            Self::Reviewed(habits) => {
                GameEvent::Reviewed(habits.iter().filter_map(|it| Habit::from_name(it)).collect())
            }
        })
    }
}
