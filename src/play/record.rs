//! A game with its players and its result, as it is read from PGN, reviewed and written out.

use borsh::{BorshDeserialize, BorshSerialize};

use crate::explain::{Text, say};
use crate::notation::{Finish, Record, Replayed, excerpt};
use crate::rules::{Color, Game, Position};
use crate::search::mistake::Review;

/// The names of White and Black. One that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Players([String; 2]);

impl Players {
    /// Each name is cut to one short line.
    pub(crate) fn new(white: &str, black: &str) -> Self {
        Self(
            [white, black]
                .map(|name| if name.trim() == "?" { String::new() } else { excerpt(name) }),
        )
    }

    pub(crate) fn name(&self, side: Color) -> &str {
        &self.0[side.pick(0, 1)]
    }

    /// The name, or else the colour.
    pub(crate) fn shown(&self, side: Color) -> Text {
        if self.name(side).is_empty() { side.into() } else { self.name(side).into() }
    }

    pub(crate) fn side_of(&self, name: &str) -> Option<Color> {
        let is_theirs = |&side: &Color| self.name(side).to_lowercase() == name.to_lowercase();
        Color::ALL.iter().copied().find(is_theirs).filter(|_| !name.is_empty())
    }

    pub(crate) fn title(&self) -> Text {
        say!("games-players", white = self.shown(Color::White), black = self.shown(Color::Black))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    pub game: Game,
    pub players: Players,
    pub finish: Option<Finish>,
}

impl GameRecord {
    /// The game of a PGN, or why it cannot be reviewed.
    pub(crate) fn read(record: &Record) -> Result<Self, Text> {
        let replayed = record.replay(Position::default());
        let Replayed { game, stopped_at, .. } =
            replayed.map_err(|why| why.text().sentence().with_full_stop())?;
        if let Some((text, _)) = stopped_at {
            let (number, side) = (game.position().move_number(), game.position().turn());
            let written = format!("{number}{} {text}", side.pick(".", "..."));
            return Err(say!("game-review-stopped", written = written));
        }
        check_reviewable(&game)?;
        Ok(Self::with_tags(game, record))
    }

    pub(super) fn with_tags(game: Game, record: &Record) -> Self {
        let [white, black] = ["White", "Black"].map(|tag| record.tag(tag).unwrap_or_default());
        Self { game, players: Players::new(white, black), finish: record.finish() }
    }
}

pub(crate) fn check_reviewable(game: &Game) -> Result<(), Text> {
    if game.start().is_teaching_board() {
        Err(say!("game-review-not-chess"))
    } else if game.plies().is_empty() {
        Err(say!("game-review-no-moves"))
    } else if game.plies().len() > 2 * Review::MAX_MOVES {
        Err(say!("game-review-too-long", most = Review::MAX_MOVES))
    } else {
        Ok(())
    }
}
