//! The questions that an exercise asks of the goal search.

use super::forcing::Search;
use super::{Goal, Goals, Pursuit};
use crate::rules::{Game, Move};
use crate::search::deputy::{Answerer, Delegated, portable_as, portable_as_text};

/// Goals that are to be forced within so many moves.
#[derive(Clone)]
pub(crate) struct Quest {
    pub goals: Goals,
    pub game: Game,
    pub pursuit: Pursuit,
    pub moves: u32,
}

portable_as_text!(Goal, |text| text.parse().ok());
portable_as!(
    Quest => (Vec<Goal>, Game, Pursuit, u32),
    |it| (it.goals.as_slice().into(), it.game.clone(), it.pursuit, it.moves),
    |(goals, game, pursuit, moves)| Some(Self { goals: Goals::new(goals)?, game, pursuit, moves }),
);

static FORCES: Delegated<(Quest, Move), bool> = Delegated {
    name: "forces",
    search: |(quest, mv)| quest.search().forces(quest.pursuit, *mv, quest.moves) == Ok(true),
};
static KEYS: Delegated<Quest, Option<Vec<Move>>> = Delegated { name: "keys", search: keys };
static QUICKEST: Delegated<Quest, Option<Move>> = Delegated {
    name: "quickest",
    search: |quest| Some(quest.search().quickest(quest.pursuit, quest.moves).ok()??.0),
};
static REFUTATION: Delegated<Quest, Option<Move>> = Delegated {
    name: "refutation",
    search: |quest| quest.search().refutation(quest.pursuit, quest.moves).ok()?,
};
static RESISTANCE: Delegated<Quest, Option<Move>> = Delegated {
    name: "resistance",
    search: |quest| quest.search().longest_resistance(quest.pursuit, quest.moves),
};

/// Every search of this layer that a worker can be asked to do.
pub(crate) static DELEGATED: [&dyn Answerer; 5] =
    [&FORCES, &KEYS, &QUICKEST, &REFUTATION, &RESISTANCE];

impl Quest {
    pub(crate) fn is_forced_by(&self, mv: Move) -> bool {
        FORCES.ask(&(self.clone(), mv))
    }

    /// Every first move that forces the goals. None, if that is too hard to prove.
    pub(crate) fn keys(&self) -> Option<Vec<Move>> {
        KEYS.ask(self)
    }

    /// The first move of a quickest way.
    pub(crate) fn quickest(&self) -> Option<Move> {
        QUICKEST.ask(self)
    }

    /// With the defender to move: a reply that puts the goals out of reach.
    pub(crate) fn refutation(&self) -> Option<Move> {
        REFUTATION.ask(self)
    }

    /// With the defender to move and no refutation: the reply that holds out longest.
    pub(crate) fn longest_resistance(&self) -> Option<Move> {
        RESISTANCE.ask(self)
    }

    fn search(&self) -> Search<'_> {
        Search::new(&self.goals, &self.game)
    }
}

fn keys(quest: &Quest) -> Option<Vec<Move>> {
    let (mut search, mut keys) = (quest.search(), Vec::new());
    for mv in quest.game.position().legal_moves() {
        keys.extend(search.forces(quest.pursuit, mv, quest.moves).ok()?.then_some(mv));
    }
    Some(keys)
}
