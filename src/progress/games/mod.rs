//! The games in a log, and the mistakes that their reviews found.

mod event;
mod habits;
mod kept;
pub(super) mod line;

pub(crate) use event::{GameChange, GameEvent, GameId, GameStart};
pub(crate) use habits::{HabitCount, Habits};
pub(crate) use kept::KeptGame;
use rustc_hash::FxHashMap;

use super::Time;
use crate::search::Seed;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Games {
    /// In the order in which they began.
    all: Vec<KeptGame>,
    indices: FxHashMap<GameId, usize>,
    last_played: Option<GameId>,
}

impl Games {
    pub(crate) fn get(&self, id: GameId) -> Option<&KeptGame> {
        self.indices.get(&id).map(|&index| &self.all[index])
    }

    pub(crate) fn free_id(&self, seed: Seed) -> GameId {
        let mut id = GameId(seed.0);
        while self.indices.contains_key(&id) {
            id.0 = id.0.wrapping_add(1);
        }
        id
    }

    /// With those in which no move was made.
    pub(crate) fn newest_first(&self) -> impl DoubleEndedIterator<Item = &KeptGame> {
        self.all.iter().rev()
    }

    /// Those that have a move, the newest first.
    pub(crate) fn played(&self) -> impl DoubleEndedIterator<Item = &KeptGame> {
        self.newest_first().filter(|game| game.plies() > 0)
    }

    /// The game in which a move was last made, unless it is over.
    pub(crate) fn in_progress(&self) -> Option<&KeptGame> {
        self.get(self.last_played?).filter(|game| game.can_go_on() && game.plies() > 0)
    }

    pub(crate) fn habits(&self) -> Habits {
        Habits::of(self.newest_first().filter_map(KeptGame::habits))
    }

    pub(super) fn apply(&mut self, id: GameId, event: &GameEvent, now: Time) {
        match (self.indices.get(&id), event) {
            (None, GameEvent::Began(start)) => {
                self.indices.insert(id, self.all.len());
                self.all.push(KeptGame::new(id, now, start.clone()));
            }
            (Some(&index), _) => {
                let game = &mut self.all[index];
                game.apply(event);
                if matches!(event, GameEvent::Changed(_)) && !game.start.is_pasted {
                    self.last_played = Some(id);
                }
            }
            (None, _) => {}
        }
    }
}
