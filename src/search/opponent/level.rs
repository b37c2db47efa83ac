//! How well the computer plays, and the ways in which it errs.

use borsh::{BorshDeserialize, BorshSerialize};
use fastrand::Rng;

use crate::rules::named::named_enum;
use crate::rules::{Game, Move, Role};
use crate::search::tree::{self, Effort, GameRules, Score};

named_enum! {
    /// The strength of the computer, the weakest first.
    pub(crate) enum Level {
        /// Never thinks about the reply, and overlooks half of its captures.
        FirstDay = "first-day",
        /// Looks at the reply, but now and then forgets to.
        Gentle = "gentle",
        /// Leaves nothing loose, and sees a simple fork.
        Steady = "steady",
        /// Sees short combinations.
        Sharp = "sharp",
        /// Looks as far as a prompt reply allows.
        Strong = "strong",
    }
}

/// The source of the computer's whims. One seed can serve for a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Seed(pub u64);

/// A look at the move itself, and at nothing that follows.
const GLANCE: Effort = Effort { depth: 1, nodes: 1_000, sees_exchanges: false };
/// Enough to cancel the gain from any capture, but not to pass over a win.
const OVERLOOKED: Score = Score(-2_000);

struct ErrorRates {
    /// The most that a move may gain by chance, in hundredths of a pawn.
    whim: i32,
    /// The percentage of turns on which it only glances.
    hasty: u8,
    /// The percentage of captures that it does not notice.
    overlooks: u8,
}

impl Level {
    pub(super) const fn effort(self) -> Effort {
        let (depth, nodes) = match self {
            Self::FirstDay => return GLANCE,
            Self::Gentle => (2, 3_000),
            Self::Steady => (3, 4_000),
            Self::Sharp => (5, 20_000),
            Self::Strong => (32, 100_000),
        };
        Effort { depth, nodes, sees_exchanges: true }
    }

    const fn error_rates(self) -> ErrorRates {
        match self {
            Self::FirstDay => ErrorRates { whim: 60, hasty: 100, overlooks: 50 },
            Self::Gentle => ErrorRates { whim: 50, hasty: 30, overlooks: 10 },
            Self::Steady => ErrorRates { whim: 35, hasty: 0, overlooks: 0 },
            Self::Sharp => ErrorRates { whim: 15, hasty: 0, overlooks: 0 },
            Self::Strong => ErrorRates { whim: 4, hasty: 0, overlooks: 0 },
        }
    }

    /// The move that a player of this level makes in `rules`.
    pub(in crate::search) fn choose(
        self,
        rules: &impl GameRules,
        game: &Game,
        seed: Seed,
    ) -> Option<Move> {
        // Each turn of a game draws different numbers from the one seed.
        let mut rng = Rng::with_seed(Rng::with_seed(seed.0).u64(..) ^ game.plies().len() as u64);
        let rates = self.error_rates();
        let effort = if rng.u8(..100) < rates.hasty { GLANCE } else { self.effort() };
        let bias = |mv: Move| {
            let is_capture = game.position().captured_square(mv).is_some();
            let whim = Score(rng.i32(1..=rates.whim));
            if is_capture && rng.u8(..100) < rates.overlooks {
                OVERLOOKED
            } else if mv.promotion().is_some_and(|role| role != Role::Queen) {
                // Anything but a queen needs a better reason than a whim.
                Score(0)
            } else {
                whim
            }
        };
        tree::choose(rules, game, effort, bias).map(|choice| choice.mv)
    }
}
