//! A game that is written to the log as it is played, so that any window can go on with it.

use core::time::Duration;
use std::sync::Arc;

use super::Arrival;
use crate::play::{GameClock, Match, MatchSetup, Opponent, Players};
use crate::progress::games::{GameEvent, GameId, GameStart, KeptGame};
use crate::progress::{Event, Place, Recorder, Time};
use crate::rules::Game;
use crate::search::Seed;

/// A longer wait between two frames means that the game was not on screen, and is not counted.
const LONGEST_TICK: Duration = Duration::from_secs(2);

pub(crate) struct KeptMatch {
    id: GameId,
    players: Players,
    current: Match,
    /// That of the game in the log when `current` was last in step with it.
    revision: usize,
    last_tick: Option<Time>,
}

impl KeptMatch {
    /// A new game, in which the moves of `game` have been made already.
    pub(crate) fn begin(
        setup: MatchSetup,
        players: Players,
        game: Game,
        seed: Seed,
        recorder: &mut dyn Recorder,
    ) -> Self {
        let (id, position) = (recorder.progress().games().free_id(seed), *game.start());
        let start = GameStart { setup, players: players.clone(), position, is_pasted: false };
        record(recorder, id, GameEvent::Began(start));
        let current = Match::resume(setup, game, &[], seed);
        let mut begun = Self { id, players, current, revision: 0, last_tick: None };
        begun.save(recorder);
        begun
    }

    /// The game that a link names by its moves. After a reload it may have gone on since.
    pub(crate) fn open(
        setup: MatchSetup,
        game: Game,
        arrival: Arrival,
        seed: Seed,
        recorder: &mut dyn Recorder,
    ) -> Self {
        recorder.refresh();
        let is_meant = |kept: &&KeptGame| match arrival {
            _ if kept.start.setup != setup || kept.start.is_pasted => false,
            Arrival::Chosen => kept.can_go_on() && kept.is(&game),
            Arrival::Reloaded => kept.continues(&game),
        };
        let found = recorder.progress().games().newest_first().find(is_meant).map(Self::resume);
        found.unwrap_or_else(|| Self::begin(setup, Players::default(), game, seed, recorder))
    }

    pub(crate) fn resume(kept: &KeptGame) -> Self {
        let (id, revision, players) = (kept.id, kept.revision, kept.start.players.clone());
        let mut current = Match::resume(kept.start.setup, kept.game(), &kept.times, Seed(id.0));
        if let Some(finish) = kept.finish {
            current.end_as(finish);
        }
        Self { id, players, current, revision, last_tick: None }
    }

    pub(crate) fn current(&self) -> &Match {
        &self.current
    }

    pub(crate) fn players(&self) -> &Players {
        &self.players
    }

    /// Follows what another window has played, and says whether there was anything.
    pub(crate) fn catch_up(&mut self, recorder: &dyn Recorder) -> bool {
        let kept = recorder.progress().games().get(self.id);
        let changed = kept.filter(|kept| kept.revision != self.revision);
        changed.map(|kept| *self = Self::resume(kept)).is_some()
    }

    /// To be called in every frame in which the game is on screen.
    pub(crate) fn tick(&mut self, now: Time) {
        let passed = self.last_tick.replace(now).map(|last| now.since(last));
        self.current.run_clock(passed.filter(|&it| it <= LONGEST_TICK).unwrap_or_default());
    }

    /// Takes what came of an action, unless another window has moved meanwhile.
    pub(crate) fn on_reply(
        &mut self,
        (changed, refusal): (Match, Option<Event>),
        recorder: &mut dyn Recorder,
    ) {
        recorder.refresh();
        if self.catch_up(recorder) {
            return;
        }
        self.current = changed;
        if let Some(refusal) = refusal {
            let is_shared = self.current.setup().opponent == Opponent::Person;
            recorder.record(
                if is_shared { Place::TwoPlayerGame } else { Place::ComputerGame },
                refusal,
            );
        }
        self.save(recorder);
    }

    fn save(&mut self, recorder: &mut dyn Recorder) {
        let (current, kept) = (&self.current, recorder.progress().games().get(self.id));
        let times = current.clock().map_or(&[][..], GameClock::after_plies);
        if let Some(change) =
            kept.and_then(|it| it.change_to(current.game(), times, current.finish()))
        {
            record(recorder, self.id, GameEvent::Changed(change));
            self.revision += 1;
        }
    }
}

pub(super) fn record(recorder: &mut dyn Recorder, id: GameId, event: GameEvent) {
    recorder.record(Place::Game(id), Event::Game(Arc::new(event)));
}
