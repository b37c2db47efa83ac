//! Which kinds of mistake a learner makes most, and whether they are getting rarer.

use std::cmp::{Ordering, Reverse};

use crate::explain::{Text, say};
use crate::search::mistake::Habit;

/// Older games say little about how someone plays now.
const RECENT_GAMES: usize = 10;
/// With fewer, one game would make the trend.
const MIN_GAMES_FOR_A_TREND: usize = 4;

#[derive(Debug, PartialEq)]
pub(crate) struct Habits {
    pub games: usize,
    /// The commonest first.
    pub counts: Vec<HabitCount>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HabitCount {
    pub habit: Habit,
    pub count: usize,
    /// In the earlier half of the games, and in the later half.
    halves: Option<(usize, usize)>,
}

impl Habits {
    /// Takes the mistakes of each game, the newest game first.
    pub(crate) fn of<'a>(games: impl Iterator<Item = &'a [Habit]>) -> Self {
        let games: Vec<_> = games.take(RECENT_GAMES).collect();
        let half = games.len() / 2;
        let count = |&habit: &Habit| {
            let within =
                |games: &[&[Habit]]| games.concat().iter().filter(|&&it| it == habit).count();
            let halves = (games.len() >= MIN_GAMES_FOR_A_TREND)
                .then(|| (within(&games[games.len() - half..]), within(&games[..half])));
            HabitCount { habit, count: within(&games), halves }
        };
        let mut counts: Vec<_> = Habit::ALL.iter().map(count).filter(|it| it.count > 0).collect();
        counts.sort_by_key(|it| Reverse(it.count));
        Self { games: games.len(), counts }
    }

    pub(crate) fn in_words(&self, HabitCount { count, halves, .. }: HabitCount) -> Text {
        let trend = halves.map(|(earlier, later)| {
            let trend = match later.cmp(&earlier) {
                Ordering::Less => "rarer",
                Ordering::Equal => "same",
                Ordering::Greater => "commoner",
            };
            say!("habits-trend", trend = trend, earlier = earlier, later = later)
        });
        Text::paragraph(
            [say!("habits-count", count = count, games = self.games)].into_iter().chain(trend),
        )
    }
}
