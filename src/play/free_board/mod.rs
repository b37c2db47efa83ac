//! The free board: any position or game, to step through and to ask about.

mod pasting;
mod recorded;
mod standing;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};
use pasting::is_more_than_a_move;

use super::{GameRecord, check_reviewable, judge_loss, play_and_remark, remark_on_position};
use crate::exercise::Input;
use crate::explain::{self, Explained, Feedback, Loss, Mark, Scene, Tone, id, say};
use crate::notation::{Finish, Record};
use crate::rules::{Color, Game, Move, Setup};
use crate::search::dead;

const MAX_UNDOS: usize = 200;
const MIN_PLIES_TO_REVIEW: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum BoardRequest {
    /// A move; or typed text, which may also be several moves or a FEN.
    Try(Input),
    /// Shows the position after this many moves of the line.
    GoTo(usize),
    Undo,
    Redo,
    /// A FEN, a PGN or bare moves.
    Paste(String),
    /// Another of the games that were pasted together.
    OpenGame(usize),
    /// A game, showing the position after this many of its moves.
    Load(Game, usize),
    /// The same for a game that is said to have ended so.
    LoadFinished(Game, usize, Finish),
    /// Adds the mark, or takes it away if it is there.
    Draw(Mark),
    ClearDrawing,
    AskPosition,
    AskLastMove,
    AskLoss(Loss, Color),
    /// Plays out the mate that the last answer spoke of.
    ShowMate,
}

/// The moves on the board, and how many of them are shown.
#[derive(Clone, Debug, Default, BorshSerialize, BorshDeserialize)]
struct MoveHistory {
    whole: Game,
    shown: usize,
    /// The pasted game that these moves are the whole of.
    record: Option<Arc<Record>>,
}

#[derive(Clone, Debug, Default, BorshSerialize, BorshDeserialize)]
pub(crate) struct FreeBoard {
    line: MoveHistory,
    /// The line up to the move that is shown.
    game: Game,
    undone: Vec<MoveHistory>,
    earlier: Vec<MoveHistory>,
    pasted: Arc<[Record]>,
    open_game: usize,
    drawing: Vec<Mark>,
    feedback: Option<Feedback>,
    possible_mate: Vec<Move>,
    /// A pasted position that cannot be played, for the editor to mend.
    unplayable: Option<Setup>,
}

impl FreeBoard {
    /// Carries out a request, which may search for seconds.
    pub(crate) fn apply(&mut self, request: BoardRequest) {
        if !matches!(
            request,
            BoardRequest::ShowMate | BoardRequest::Draw(_) | BoardRequest::ClearDrawing
        ) {
            (self.feedback, self.possible_mate, self.unplayable) = (None, Vec::new(), None);
        }
        match request {
            BoardRequest::Try(Input::Typed(text)) if is_more_than_a_move(&text) => {
                self.paste(&text)
            }
            BoardRequest::Try(input) => self.try_move(&input),
            BoardRequest::GoTo(shown) => self.go_to(shown),
            BoardRequest::Undo => self.travel(|board| (&mut board.earlier, &mut board.undone)),
            BoardRequest::Redo => self.travel(|board| (&mut board.undone, &mut board.earlier)),
            BoardRequest::Paste(text) => self.paste(&text),
            BoardRequest::OpenGame(index) => self.open_pasted(index),
            BoardRequest::Load(game, shown) => self.load(game, shown, None),
            BoardRequest::LoadFinished(game, shown, finish) => {
                self.load(game, shown, Some(finish.into()))
            }
            BoardRequest::Draw(mark) if self.drawing.contains(&mark) => {
                self.drawing.retain(|&other| other != mark)
            }
            BoardRequest::Draw(mark) => self.drawing.push(mark),
            BoardRequest::ClearDrawing => self.drawing.clear(),
            BoardRequest::AskPosition => self.ask_position(),
            BoardRequest::AskLastMove => self.ask_last_move(),
            BoardRequest::AskLoss(..) if self.game.ending().is_some() => {
                self.tell(explain::of_position(&self.game).under(id!("game-over")))
            }
            BoardRequest::AskLoss(loss, side) => {
                let (_, feedback, line) = judge_loss(&self.game, loss, side);
                (self.feedback, self.possible_mate) = (Some(feedback), line);
            }
            BoardRequest::ShowMate => {
                self.feedback = self
                    .feedback
                    .take()
                    .map(|told| told.acting_out(self.game.position(), &self.possible_mate));
            }
        }
    }

    /// The game up to the move that is shown.
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The game with the moves after the one that is shown.
    pub(crate) fn whole_game(&self) -> &Game {
        &self.line.whole
    }

    pub(crate) fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub(crate) fn scene(&self) -> Scene {
        let mut scene = Scene::of(&self.game).marked_by(self.feedback());
        scene.marks.extend(&self.drawing);
        scene
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn can_show_mate(&self) -> bool {
        !self.possible_mate.is_empty()
    }

    pub(crate) fn has_drawing(&self) -> bool {
        !self.drawing.is_empty()
    }

    /// Which of the pasted games is open, and how many there are, if there are several.
    pub(crate) fn pasted_game(&self) -> Option<(usize, usize)> {
        (self.pasted.len() > 1).then_some((self.open_game, self.pasted.len()))
    }

    pub(crate) fn pasted(&self) -> &[Record] {
        &self.pasted
    }

    /// A move or two that are tried out are no game.
    pub(crate) fn is_reviewable(&self) -> bool {
        self.line.whole.plies().len() >= MIN_PLIES_TO_REVIEW
            && check_reviewable(&self.line.whole).is_ok()
    }

    /// The whole game, with what its record says if it has one.
    pub(crate) fn game_record(&self) -> GameRecord {
        GameRecord::with_tags(self.line.whole.clone(), self.record().unwrap_or(&Record::default()))
    }

    /// The pasted game, as long as its moves are unchanged.
    pub(crate) fn record(&self) -> Option<&Record> {
        self.line.record.as_deref()
    }

    /// How the pasted game is said to have ended, while its last position is shown.
    pub(crate) fn recorded_finish(&self) -> Option<Finish> {
        let is_at_the_end = self.line.shown == self.line.whole.plies().len();
        self.record().filter(|_| is_at_the_end)?.finish()
    }

    /// The result at the move that is shown: the board's if it has one, or else the record's.
    pub(crate) fn result(&self) -> Option<Finish> {
        let on_the_board = self.game.ending().map(|ending| Finish::new(ending.winner(), None));
        on_the_board.or_else(|| self.recorded_finish())
    }

    pub(crate) fn unplayable(&self) -> Option<Setup> {
        self.unplayable
    }

    fn tell(&mut self, explanation: Explained) {
        self.feedback = Some(Feedback::new(Tone::Info, explanation));
    }

    fn load(&mut self, game: Game, shown: usize, record: Option<Record>) {
        self.pasted = [].into();
        self.replace(game, record);
        self.go_to(shown);
    }

    fn go_to(&mut self, shown: usize) {
        self.show(MoveHistory { shown, ..self.line.clone() });
    }

    fn show(&mut self, mut line: MoveHistory) {
        line.shown = line.shown.min(line.whole.plies().len());
        self.game = line.whole.clone();
        while self.game.plies().len() > line.shown {
            self.game.undo();
        }
        dead::end_if_plainly_dead(&mut self.game);
        self.line = line;
        self.drawing.clear();
        self.feedback = self.remark().map(|remark| Feedback::new(Tone::Info, remark));
    }

    /// What is said unasked about the position that is shown.
    fn remark(&self) -> Option<Explained> {
        match self.recorded_finish() {
            Some(finish) if self.game.ending().is_none() => Some(Explained {
                headline: recorded::headline(finish),
                detail: say!("recorded-ask"),
                ..Explained::default()
            }),
            _ => remark_on_position(&self.game),
        }
    }

    /// Puts `game` on the board, at its end, in a way that can be undone.
    fn replace(&mut self, game: Game, record: Option<Record>) {
        if self.earlier.len() == MAX_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push(self.line.clone());
        self.undone.clear();
        self.show(MoveHistory {
            shown: game.plies().len(),
            whole: game,
            record: record.map(Arc::new),
        });
    }

    /// Moves the present line onto the second stack, and shows the top of the first.
    fn travel(&mut self, stacks: fn(&mut Self) -> (&mut Vec<MoveHistory>, &mut Vec<MoveHistory>)) {
        let present = self.line.clone();
        let (from, to) = stacks(self);
        if let Some(line) = from.pop() {
            to.push(present);
            self.show(line);
        }
    }

    fn try_move(&mut self, input: &Input) {
        match input.as_move(&self.game) {
            Some(Ok(mv)) => {
                let mut game = self.game.clone();
                let mut remark = play_and_remark(&mut game, mv);
                if self.line.whole.plies().get(self.line.shown).is_some_and(|next| next.mv == mv) {
                    self.go_to(self.line.shown + 1);
                    remark = self.recorded_finish().and_then(|_| self.remark()).or(remark);
                } else {
                    let leaves_the_line = self.line.shown < self.line.whole.plies().len();
                    remark =
                        remark.or(leaves_the_line.then(|| Explained::plain(id!("board-new-line"))));
                    self.replace(game, None);
                }
                self.feedback = remark.map(|remark| Feedback::new(Tone::Info, remark));
            }
            Some(Err(error)) => self.feedback = Some(Feedback::not_played(&self.game, &error)),
            None => {}
        }
    }

    fn ask_last_move(&mut self) {
        let mut before = self.game.clone();
        if let Some(mv) = before.undo() {
            self.tell(explain::allowed(&before, mv));
        }
    }
}
