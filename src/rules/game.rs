//! A position together with the moves that led to it.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Color, Ending, Move, MoveNumber, Position};

/// One move by one side, with the position it was made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub struct Ply {
    /// The position before the move.
    pub before: Position,
    /// The move.
    pub mv: Move,
}

impl Ply {
    /// The move's number on the scoresheet.
    pub const fn number(&self) -> MoveNumber {
        self.before.move_number()
    }
}

/// A game: the position now, and its history as far as it is known. The default is a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Game {
    position: Position,
    plies: Vec<Ply>,
    solo: bool,
    declared: Option<Ending>,
}

impl Game {
    /// A game that starts from `position`, with nothing known of what came before.
    pub fn new(position: Position) -> Self {
        Self { position, ..Self::default() }
    }

    /// From now on the side to move moves again and again, and the other side stands still.
    #[must_use]
    pub fn solo(self) -> Self {
        Self { solo: true, ..self }
    }

    /// Whether only one side moves.
    pub const fn is_solo(&self) -> bool {
        self.solo
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The earliest known position.
    pub fn start(&self) -> &Position {
        self.plies.first().map_or(&self.position, |ply| &ply.before)
    }

    /// The moves so far.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// Makes a move, which must have come from the current position.
    pub fn play(&mut self, mv: Move) {
        self.plies.push(Ply { before: self.position, mv });
        let after = self.position.after(mv);
        self.position = if self.solo { after.passed() } else { after };
        self.declared = None;
    }

    /// Takes back the last move, and with it any declared ending.
    pub fn undo(&mut self) -> Option<Move> {
        let ply = self.plies.pop()?;
        self.position = ply.before;
        self.declared = None;
        Some(ply.mv)
    }

    /// Tells the game of an ending that its moves do not show, such as a resignation.
    pub fn declare(&mut self, ending: Ending) {
        self.declared = Some(ending);
    }

    /// Withdraws a declared ending.
    pub(crate) fn reopen(&mut self) {
        self.declared = None;
    }

    pub(crate) const fn declared(&self) -> Option<Ending> {
        self.declared
    }

    /// A copy of the game with `mv` played.
    pub(crate) fn with(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// The game that `line` makes from `start`.
    pub(crate) fn along(start: Position, line: &[Move]) -> Self {
        let mut game = Self::new(start);
        line.iter().for_each(|&mv| game.play(mv));
        game
    }

    pub(crate) fn plies_of(&self, color: Color) -> impl DoubleEndedIterator<Item = &Ply> {
        self.plies.iter().filter(move |ply| ply.before.turn() == color)
    }
}
