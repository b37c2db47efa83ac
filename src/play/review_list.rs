//! The games that were pasted together, and whose moves in them can be reviewed.

use std::cmp::Reverse;

use super::GameRecord;
use crate::explain::{Text, say};
use crate::notation::Record;
use crate::rules::Color;

/// Only so many players are offered by name.
const MAX_PLAYERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReviewList {
    pub games: Vec<GameRecord>,
    /// How many games cannot be reviewed, and what is wrong with the first.
    pub left_out: Text,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Whose<'a> {
    Side(Color),
    Player(&'a str),
}

impl ReviewList {
    /// Some minutes of work.
    pub(crate) const MAX_GAMES: usize = 200;

    pub(crate) fn of_one(game: GameRecord) -> Self {
        Self { games: vec![game], left_out: Text::default() }
    }

    pub(crate) fn read(records: &[Record]) -> Self {
        let (mut games, mut faults) = (Vec::new(), Vec::new());
        for (record, number) in records.iter().take(Self::MAX_GAMES).zip(1_usize..) {
            match GameRecord::read(record) {
                Ok(game) => games.push(game),
                Err(why) => faults.push((number, why)),
            }
        }
        let left_out = faults.first().map(|(number, why)| {
            say!("game-review-left-out", count = faults.len(), number = *number, why = why)
        });
        Self { games, left_out: left_out.unwrap_or_default() }
    }

    /// With their labels: whoever plays in several of the games, and then each side.
    pub(crate) fn choices(&self) -> Vec<(Whose<'_>, Text)> {
        let names =
            self.games.iter().flat_map(|it| Color::ALL.iter().map(|&side| it.players.name(side)));
        let mut players: Vec<_> =
            names.map(|name| (self.of(Whose::Player(name)).len(), name)).collect();
        players.sort_by_key(|&(count, name)| (Reverse(count), name));
        players.dedup_by_key(|(_, name)| name.to_lowercase());
        players.retain(|&(count, _)| count > 1);
        players.truncate(MAX_PLAYERS);
        let by_name = players.into_iter().map(|(count, name)| {
            (Whose::Player(name), say!("game-review-player", name = name, count = count))
        });
        let by_side = Color::ALL.iter().map(|&side| {
            let label = match &self.games[..] {
                [only] if !only.players.name(side).is_empty() => {
                    say!("game-review-side", side = side, name = only.players.name(side))
                }
                _ => side.into(),
            };
            (Whose::Side(side), label)
        });
        by_name.chain(by_side).collect()
    }

    /// The index of each game that they play in, with their side.
    pub(crate) fn of(&self, whose: Whose<'_>) -> Vec<(usize, Color)> {
        let side = |game: &GameRecord| match whose {
            Whose::Side(side) => Some(side),
            Whose::Player(name) => game.players.side_of(name),
        };
        self.games
            .iter()
            .enumerate()
            .filter_map(|(index, game)| Some((index, side(game)?)))
            .collect()
    }
}
