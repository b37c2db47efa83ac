//! One game, as its events add up.

use std::sync::Arc;

use jiff::civil::Date;

use super::{GameChange, GameEvent, GameId, GameStart};
use crate::explain::{Text, say};
use crate::notation::{self, Finish, Record};
use crate::play::{ClockTime, GameRecord, Opponent, Variant};
use crate::progress::{StoredPuzzle, Time};
use crate::rules::{Attempt, Color, Game};
use crate::search::mistake::Habit;

/// Its moves are not played through until they are wanted, so that a long log opens quickly.
#[derive(Debug, PartialEq)]
pub(crate) struct KeptGame {
    pub id: GameId,
    pub began: Time,
    pub start: GameStart,
    moves: Vec<Attempt>,
    pub times: Vec<ClockTime>,
    pub finish: Option<Finish>,
    /// Counts its changes, by which a window sees that another has moved.
    pub revision: usize,
    /// None, where two people played and the learner has not said which they were.
    pub own_side: Option<Color>,
    puzzles: Vec<Arc<StoredPuzzle>>,
    habits: Option<Vec<Habit>>,
}

impl KeptGame {
    pub(super) fn new(id: GameId, began: Time, start: GameStart) -> Self {
        let own_side = (start.setup.opponent != Opponent::Person).then_some(start.setup.side);
        let (moves, times, finish, revision, puzzles, habits) = Default::default();
        Self { id, began, start, moves, times, finish, revision, own_side, puzzles, habits }
    }

    pub(super) fn apply(&mut self, event: &GameEvent) {
        match event {
            // Such a change goes on from moves that another device has since replaced.
            GameEvent::Changed(change) if change.kept > self.moves.len() => {}
            GameEvent::Changed(GameChange { kept, moves, times, finish }) => {
                self.moves.splice(*kept.., moves.iter().copied());
                self.times.truncate(*kept);
                self.times.extend(times);
                (self.finish, self.revision) = (*finish, self.revision + 1);
            }
            GameEvent::Owned(side) => self.own_side = Some(*side),
            GameEvent::Mistaken(puzzle) => self.puzzles.push(Arc::clone(puzzle)),
            GameEvent::Reviewed(habits) => self.habits = Some(habits.clone()),
            GameEvent::Began(_) => {}
        }
    }

    pub(crate) fn plies(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn can_go_on(&self) -> bool {
        self.finish.is_none() && !self.start.is_pasted
    }

    pub(crate) fn is_chess(&self) -> bool {
        self.start.setup.variant == Variant::Chess
    }

    /// None, until it has been reviewed.
    pub(crate) fn habits(&self) -> Option<&[Habit]> {
        self.habits.as_deref()
    }

    pub(crate) fn has_puzzle(&self, puzzle: &Arc<StoredPuzzle>) -> bool {
        self.puzzles.contains(puzzle)
    }

    /// A damaged log may hold an illegal move, and the game stops before it.
    pub(crate) fn game(&self) -> Game {
        let mut game = Game::new(self.start.position);
        for &attempt in &self.moves {
            let Ok(mv) = game.judge_on_board(attempt) else { break };
            game.play(mv);
        }
        game
    }

    pub(crate) fn record(&self) -> GameRecord {
        GameRecord { game: self.game(), players: self.start.players.clone(), finish: self.finish }
    }

    /// How many plies it has in common with `game`.
    fn shared_with(&self, game: &Game) -> usize {
        let pairs = self.moves.iter().zip(game.plies());
        pairs.take_while(|&(&kept, ply)| kept == ply.mv.attempt()).count()
    }

    /// Whether `game` is this one, as it is or as it once was.
    pub(crate) fn continues(&self, game: &Game) -> bool {
        self.start.position == *game.start() && self.shared_with(game) == game.plies().len()
    }

    pub(crate) fn is(&self, game: &Game) -> bool {
        self.plies() == game.plies().len() && self.continues(game)
    }

    /// What makes this into `game`. None, if nothing has changed.
    pub(crate) fn change_to(
        &self,
        game: &Game,
        times: &[ClockTime],
        finish: Option<Finish>,
    ) -> Option<GameChange> {
        let kept = self.shared_with(game);
        let moves = game.plies()[kept..].iter().map(|ply| ply.mv.attempt()).collect();
        let times = times.get(kept..).unwrap_or_default().to_vec();
        (!self.is(game) || finish != self.finish).then_some(GameChange {
            kept,
            moves,
            times,
            finish,
        })
    }

    /// The name of a side's player, where `learner` is whose log this is.
    pub(crate) fn player(&self, side: Color, learner: &Text) -> Text {
        match self.start.setup.opponent {
            Opponent::Person => self.start.players.shown(side),
            Opponent::Computer(_) if side == self.start.setup.side => learner.clone(),
            computer => say!("games-computer", level = computer.title()),
        }
    }

    pub(crate) fn outcome(&self) -> Text {
        let outcome = match (self.finish.map(|finish| finish.winner), self.own_side) {
            (None, _) => "open",
            (Some(None), _) => "drawn",
            (Some(Some(winner)), Some(own)) if winner == own => "won",
            (Some(Some(_)), Some(_)) => "lost",
            (Some(Some(winner)), None) => winner.name(),
        };
        say!("games-outcome", outcome = outcome)
    }

    /// `learner` is the name of whose log this is, or nothing. `date` is the day that it began.
    pub(crate) fn pgn(&self, learner: &str, date: Date) -> String {
        let name = |side| match self.start.setup.opponent {
            Opponent::Person => self.start.players.name(side).to_owned(),
            Opponent::Computer(_) if side == self.start.setup.side => learner.to_owned(),
            Opponent::Computer(level) => format!("Chess Tutor ({level})"),
        };
        let mut record = self.finish.map(Record::from).unwrap_or_default();
        record =
            record.with_tag("White", &name(Color::White)).with_tag("Black", &name(Color::Black));
        if !self.start.is_pasted {
            record = record.with_tag("Date", &date.to_string().replace('-', "."));
        }
        if let Some(control) = self.start.setup.time_control {
            record = record.with_tag("TimeControl", &control.tag());
        }
        notation::pgn(&self.game(), Some(&record))
    }
}
