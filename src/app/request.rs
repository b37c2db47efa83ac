//! Everything that may search for long, as data that can be sent to a browser's worker.

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::exercise::{StoredInput, Verdict};
use crate::play::{BoardRequest, FreeBoard, Match, MatchAction};
use crate::progress::{Answer, Event, StoredPuzzle};
use crate::rules::{Color, Game};
use crate::search::mistake::Review;
use crate::session::{PuzzleRecipe, RunReply, RunRequest};
use crate::store::{Identified, Unidentified};

/// Tells a worker what kind of request follows.
#[derive(BorshSerialize, BorshDeserialize)]
pub(super) enum RequestKind {
    Run,
    Puzzle,
    Match,
    FreeBoard,
    Identify,
    Review,
}

pub(super) trait Request: BorshSerialize + BorshDeserialize + Send + 'static {
    const KIND: RequestKind;
    type Reply: BorshSerialize + BorshDeserialize;

    fn work_out(self) -> Self::Reply;

    fn to_bytes(&self) -> Vec<u8> {
        borsh::to_vec(&(Self::KIND, self)).expect("a request is plain data")
    }

    fn read_reply(bytes: &[u8]) -> Option<Self::Reply> {
        borsh::from_slice(bytes).ok()
    }
}

/// What a worker does with the bytes of a request.
#[cfg(any(web, test))]
pub(super) fn answer(mut bytes: &[u8]) -> Option<Vec<u8>> {
    fn reply_to<R: Request>(bytes: &[u8]) -> Option<Vec<u8>> {
        borsh::to_vec(&borsh::from_slice::<R>(bytes).ok()?.work_out()).ok()
    }
    match RequestKind::deserialize(&mut bytes).ok()? {
        RequestKind::Run => reply_to::<RunRequest>(bytes),
        RequestKind::Puzzle => reply_to::<PuzzleRecipe>(bytes),
        RequestKind::Match => reply_to::<(Match, MatchAction)>(bytes),
        RequestKind::FreeBoard => reply_to::<(FreeBoard, BoardRequest)>(bytes),
        RequestKind::Identify => reply_to::<Vec<Unidentified>>(bytes),
        RequestKind::Review => reply_to::<(Game, Color)>(bytes),
    }
}

impl Request for RunRequest {
    const KIND: RequestKind = RequestKind::Run;
    type Reply = RunReply;

    fn work_out(self) -> RunReply {
        self.work_out()
    }
}

impl Request for PuzzleRecipe {
    const KIND: RequestKind = RequestKind::Puzzle;
    type Reply = Option<Arc<StoredPuzzle>>;

    fn work_out(self) -> Self::Reply {
        self.make()
    }
}

impl Request for (Match, MatchAction) {
    const KIND: RequestKind = RequestKind::Match;
    /// With the refusal to record, if there was one.
    type Reply = (Match, Option<Event>);

    fn work_out(self) -> Self::Reply {
        let (mut chess_match, action) = self;
        let refusal = match (chess_match.apply(&action), action) {
            (Some(reason), MatchAction::Move { input, .. }) => {
                Some(Answer::new(StoredInput::typed(&input.to_string()), Verdict::Refused(reason)))
            }
            _ => None,
        };
        (chess_match, refusal.map(Event::Answered))
    }
}

impl Request for (FreeBoard, BoardRequest) {
    const KIND: RequestKind = RequestKind::FreeBoard;
    type Reply = FreeBoard;

    fn work_out(self) -> FreeBoard {
        let (mut board, request) = self;
        board.apply(request);
        board
    }
}

impl Request for Vec<Unidentified> {
    const KIND: RequestKind = RequestKind::Identify;
    type Reply = Vec<Identified>;

    fn work_out(self) -> Self::Reply {
        self.into_iter().map(Unidentified::identify).collect()
    }
}

impl Request for (Game, Color) {
    const KIND: RequestKind = RequestKind::Review;
    type Reply = Review;

    fn work_out(self) -> Review {
        Review::of(&self.0, self.1)
    }
}
