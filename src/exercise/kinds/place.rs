//! `place`: put pieces on the board, mend a setup, or turn the board.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{KindFormat, Response, StartingBoard, Task, TaskLogic};
use crate::exercise::goal::miss;
use crate::exercise::keys::{Keys, values};
use crate::exercise::teacher::{
    AnswerKey, ForTeachers, OnPaper, PrintedHistory, Solved, Unprintable,
};
use crate::exercise::{Controls, Goal, Input, Overlay, ProofError, Run, Style, Traits, Verdict};
use crate::explain::phrase::{all_of, any_of, coloured, piece_on};
use crate::explain::{
    self, Explained, Feedback, Ghost, Meaning, Replay, Scene, Text, Tone, Topic, facts, id, say,
};
use crate::rules::starting::{self, SetupFault, SetupReason};
use crate::rules::{Attempt, Board, Game, Piece, Position, Setup, Square, Unplayable};

/// What the placing is for.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
enum PlaceAim {
    /// Each piece goes to the given square or, without one, to where it starts a game.
    Pieces(Vec<(Piece, Option<Square>)>),
    /// The whole starting position, on a board that is the right way round.
    Setup,
    /// Only a board that is the right way round.
    Turn,
    /// One piece, anywhere that gives check, mate or stalemate.
    State(Piece, Goal),
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct PlacePieces {
    aim: PlaceAim,
    board: Board,
    is_turned: bool,
}

impl PlacePieces {
    fn new(aim: PlaceAim, board: Board, is_turned: bool) -> Self {
        Self { aim, board, is_turned }
    }

    fn is_done(&self) -> bool {
        !self.is_turned
            && match &self.aim {
                PlaceAim::Pieces(left) => left.is_empty(),
                PlaceAim::Setup => self.board == Board::START,
                PlaceAim::Turn => true,
                PlaceAim::State(..) => false,
            }
    }

    fn accept(&mut self, board: Board) -> Response {
        self.board = board;
        match &self.aim {
            _ if !self.is_done() => Response::going_on(Explained::default()),
            PlaceAim::Turn => Response::solved(Explained::plain(id!("place-turned"))),
            _ if board == Board::START => Response::solved(Explained::plain(id!("place-ready"))),
            _ => Response::solved(Explained::plain(id!("solved"))),
        }
    }

    fn put(&mut self, piece: Piece, square: Square) -> Option<Response> {
        let ghost = Ghost { piece, home: None, square };
        let board = with(self.board, piece, square);
        if self.is_turned {
            return Some(mistake(&self.board, SetupFault::BoardTurned, Some(ghost)));
        }
        if self.board.piece_at(square).is_some() {
            let facts = facts!(piece = piece_on(&self.board, square));
            return Some(Response::going_on(
                Explained::of(id!("place-taken"), facts).marked([Meaning::Blocked.at(square)]),
            ));
        }
        let fault = starting::fault_at(&board, square);
        match &mut self.aim {
            PlaceAim::State(wanted, goal) => {
                (*wanted == piece).then_some(*goal).map(|goal| self.put_for(goal, piece, square))
            }
            PlaceAim::Pieces(left) => {
                let fits = |target: Option<Square>| {
                    target.map_or(fault.is_none(), |target| target == square)
                };
                let (_, first_target) = *left.iter().find(|(wanted, _)| *wanted == piece)?;
                let index =
                    left.iter().position(|&(wanted, target)| wanted == piece && fits(target));
                Some(match (index, first_target, fault) {
                    (Some(index), ..) => {
                        left.remove(index);
                        self.accept(board)
                    }
                    (None, None, Some(fault)) => mistake(&board, fault, Some(ghost)),
                    (None, target, _) => wrong_square(ghost, target.unwrap_or(square)),
                })
            }
            PlaceAim::Setup | PlaceAim::Turn => {
                Some(fault.map_or_else(
                    || self.accept(board),
                    |fault| mistake(&board, fault, Some(ghost)),
                ))
            }
        }
    }

    fn put_for(&mut self, goal: Goal, piece: Piece, square: Square) -> Response {
        let board = with(self.board, piece, square);
        let position = match facing(board, piece) {
            Ok(position) => position,
            Err(why) => return Response::missed(explain::unplayable(&why)),
        };
        if is_in_state(&position, goal) {
            self.board = board;
            let shown = explain::of_position(&Game::new(position));
            return Response::solved(shown.without_help());
        }
        let miss = miss::of_state(&position, square, goal);
        let mut scenes = vec![Scene::new(&position, None)];
        scenes.extend(Scene::along(&position, &miss.sequel));
        let mut response = Response::missed(miss.explanation);
        if let Some(last) = scenes.last_mut() {
            last.marks = std::mem::take(&mut response.feedback.explanation.marks);
        }
        response.feedback.replay = Replay { scenes, is_taken_back: true };
        response
    }

    /// Every way to put down `piece` that meets `goal`.
    fn puts_for(&self, goal: Goal, piece: Piece) -> impl Iterator<Item = Input> {
        let meets = move |&square: &Square| {
            facing(with(self.board, piece, square), piece)
                .is_ok_and(|position| is_in_state(&position, goal))
        };
        let free = (!self.board.occupied()).into_iter();
        free.filter(meets).map(move |square| Input::Put(piece, square))
    }

    /// Moves a piece; if another stands there, they change places.
    fn rearrange(&mut self, from: Square, to: Square) -> Option<Response> {
        let mut board = self.board;
        let piece = board.take(from)?;
        if let Some(other) = board.take(to) {
            board.put(from, other);
        }
        board.put(to, piece);
        let fault = if self.is_turned {
            Some(SetupFault::BoardTurned)
        } else {
            starting::fault_at(&board, to)
        };
        let ghost = Ghost { piece, home: Some(from), square: to };
        Some(fault.map_or_else(|| self.accept(board), |fault| mistake(&board, fault, Some(ghost))))
    }

    fn remove(&mut self, square: Square) -> Option<Response> {
        let mut board = self.board;
        let piece = board.take(square)?;
        Some(if starting::homes(piece).contains(square) {
            let has_extra = board.squares_of(piece).len() >= piece.role.starting_count();
            let facts = facts!(
                piece = piece.role,
                coloured = coloured(piece),
                square = square,
                extra = has_extra
            );
            Response::missed(
                Explained::of(id!("place-at-home"), facts).marked([Meaning::Focus.at(square)]),
            )
        } else {
            self.accept(board)
        })
    }

    fn turn(&mut self) -> Response {
        if std::mem::take(&mut self.is_turned) {
            self.accept(self.board)
        } else {
            Response::missed(Explained::plain(id!("place-not-turned")))
        }
    }

    fn mend(&self, fault: SetupFault) -> Option<Input> {
        let SetupFault::Piece(reason, piece, square) = fault else { return Some(Input::TurnBoard) };
        Some(match reason {
            SetupReason::TooMany => Input::Remove(square),
            SetupReason::PieceMissing => Input::Put(piece, square),
            _ => Input::Move(Attempt::new(
                square,
                starting::free_homes(&self.board, piece).nearest(square)?,
            )),
        })
    }
}

fn with(mut board: Board, piece: Piece, square: Square) -> Board {
    board.put(square, piece);
    board
}

/// The position on `board` in which the opponent of `piece` is to move.
fn facing(board: Board, piece: Piece) -> Result<Position, Unplayable> {
    Setup { turn: !piece.color, ..Setup::new(board) }.validate().map(|(position, _)| position)
}

fn is_in_state(position: &Position, goal: Goal) -> bool {
    match goal {
        Goal::Mate => position.is_checkmate(),
        Goal::Stalemate => position.is_stalemate(),
        _ => position.is_check(),
    }
}

fn mistake(board: &Board, fault: SetupFault, ghost: Option<Ghost>) -> Response {
    let feedback =
        Feedback { ghost, ..Feedback::new(Tone::Refused, explain::setup_fault(board, fault)) };
    Response { verdict: Verdict::Wrong, feedback }
}

fn wrong_square(ghost: Ghost, target: Square) -> Response {
    let facts = facts!(
        square = ghost.square,
        piece = coloured(ghost.piece),
        target = target,
        file = target.file(),
        rank = target.rank()
    );
    let mut response = Response::missed(Explained::of(id!("place-wrong-square"), facts));
    response.feedback.ghost = Some(ghost);
    response
}

fn read(keys: &mut Keys, StartingBoard { game, is_turned, .. }: StartingBoard) -> Option<Task> {
    keys.require_any(&["pieces", "goal"]);
    let pieces = keys.words("pieces", values::pieces).map(|lists| lists.concat());
    let goal = keys.word("goal", |word| {
        values::one_of(word, "goal", ["setup", "turn", "check", "mate", "stalemate"])
    });
    let aim = match (goal, pieces.as_deref()) {
        (None, Some(pieces)) => PlaceAim::Pieces(pieces.to_vec()),
        (None, None) => return None,
        (Some("setup"), None) => PlaceAim::Setup,
        (Some("turn"), None) => PlaceAim::Turn,
        (Some(state), pieces) => match (state.parse(), pieces) {
            (Ok(goal), Some(&[(piece, None)])) => PlaceAim::State(piece, goal),
            (Ok(_), _) => {
                return keys.refuse(
                    "goal",
                    "this goal needs one piece without a square, as in `pieces = \"Q\"`",
                );
            }
            (Err(_), _) => return keys.refuse("pieces", "this goal takes no `pieces`"),
        },
    };
    Some(Task::PlacePieces(PlacePieces::new(aim, *game?.position().board(), is_turned)))
}

impl TaskLogic for PlacePieces {
    fn format() -> Option<KindFormat> {
        Some(KindFormat { name: "place", keys: &["pieces", "goal"], read })
    }

    fn traits(&self) -> Traits {
        Traits {
            style: Style::Solitaire,
            has_turns: false,
            is_proved: true,
            takes_slips_back: false,
        }
    }

    fn tests(&self) -> Vec<Topic> {
        if let PlaceAim::State(_, goal) = self.aim {
            goal.topic().into_iter().collect()
        } else {
            Vec::new()
        }
    }

    fn goal(&self, _game: &Game) -> Text {
        match &self.aim {
            PlaceAim::Pieces(left) => say!("task-place", count = left.len()),
            PlaceAim::Setup => say!("task-setup"),
            PlaceAim::Turn => say!("task-turn"),
            PlaceAim::State(piece, goal) => {
                let state = if *goal == Goal::Mate {
                    "mate"
                } else if *goal == Goal::Check {
                    "check"
                } else {
                    "stalemate"
                };
                say!("task-place-for", piece = coloured(*piece), state = state)
            }
        }
    }

    fn controls(&self) -> Controls {
        let pieces = match &self.aim {
            PlaceAim::Pieces(left) => left.iter().map(|&(piece, _)| piece).collect(),
            PlaceAim::Setup => Piece::all().collect(),
            PlaceAim::Turn => Vec::new(),
            PlaceAim::State(piece, _) => vec![*piece],
        };
        let can_rearrange = self.aim == PlaceAim::Setup;
        Controls::Tray { pieces, can_turn: can_rearrange || self.is_turned, can_rearrange }
    }

    fn decorate(&self, _game: &Game, overlay: &mut Overlay) {
        overlay.board = Some(self.board);
        overlay.is_turned = self.is_turned;
    }

    fn respond(&mut self, _game: &mut Game, input: &Input) -> Option<Response> {
        match *input {
            Input::Put(piece, square) => self.put(piece, square),
            Input::TurnBoard => Some(self.turn()),
            Input::Move(attempt) if self.aim == PlaceAim::Setup => {
                self.rearrange(attempt.from, attempt.to)
            }
            Input::Remove(square) if self.aim == PlaceAim::Setup => self.remove(square),
            _ => None,
        }
    }

    fn solution(&self, _game: &Game) -> Option<Input> {
        match &self.aim {
            _ if self.is_turned => Some(Input::TurnBoard),
            PlaceAim::Pieces(left) => {
                let &(piece, target) = left.first()?;
                let square = target
                    .or_else(|| starting::homes(piece).without(self.board.occupied()).first())?;
                Some(Input::Put(piece, square))
            }
            &PlaceAim::State(piece, goal) => self.puts_for(goal, piece).next(),
            PlaceAim::Setup | PlaceAim::Turn => {
                self.mend(*starting::faults(&self.board, false).first()?)
            }
        }
    }

    fn solutions(&self, game: &Game) -> Vec<Input> {
        match self.aim {
            PlaceAim::State(piece, goal) if !self.is_turned => self.puts_for(goal, piece).collect(),
            _ => self.solution(game).into_iter().collect(),
        }
    }

    fn hint(&mut self, _game: &Game, plainly: bool) -> Option<Explained> {
        let fault = starting::faults(&self.board, self.is_turned)
            .first()
            .copied()
            .filter(|_| self.is_turned || self.aim == PlaceAim::Setup)?;
        Some(match fault {
            SetupFault::Piece(_, piece, _) if !plainly => Explained::saying(
                id!("hint"),
                say!("hint-setup", side = piece.color, piece = piece.role),
            ),
            _ => explain::setup_fault(&self.board, fault).under(id!("hint")),
        })
    }

    fn verify(&self, game: &Game) -> Result<(), ProofError> {
        match self.aim {
            PlaceAim::State(piece, goal)
                if facing(self.board, piece).is_ok_and(|position| is_in_state(&position, goal)) =>
            {
                Err(ProofError::new("goal", "the goal is met before the piece is put down"))
            }
            PlaceAim::State(..) if self.solution(game).is_none() => {
                Err(ProofError::new("goal", "the piece meets the goal on no square"))
            }
            _ if self.is_done() => Err(ProofError::new(
                "goal",
                "the board is right already, so there is nothing to do",
            )),
            PlaceAim::Pieces(ref pieces) => {
                let has_room = |&(piece, target): &(Piece, Option<Square>)| {
                    let alike = pieces.iter().filter(|&&other| other == (piece, target)).count();
                    target
                        .map_or(starting::homes(piece), Into::into)
                        .without(self.board.occupied())
                        .len()
                        >= alike
                };
                match pieces.iter().find(|&entry| !has_room(entry)) {
                    Some(&(piece, _)) => Err(ProofError::new(
                        "pieces",
                        format!("there is no free square for the {}", coloured(piece).english()),
                    )),
                    None => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }
}

impl ForTeachers for PlacePieces {
    fn answer_key(&self, run: &Run, solved: &Solved) -> AnswerKey {
        if !matches!(self.aim, PlaceAim::State(..)) {
            return AnswerKey::bare(all_of(solved.inputs.iter().map(in_words)).sentence());
        }
        let square = |input| match input {
            Input::Put(_, square) => Some(square.to_string()),
            _ => None,
        };
        AnswerKey::bare(any_of(run.solutions().into_iter().filter_map(square)))
    }

    fn on_paper(&self, _run: &Run, _solved: &Solved) -> Result<OnPaper, Unprintable> {
        let paper = match &self.aim {
            PlaceAim::Setup => OnPaper::asking(say!("sheet-setup")),
            PlaceAim::Turn => return Err(Unprintable::NeedsTurning),
            _ if self.is_turned => return Err(Unprintable::NeedsTurning),
            PlaceAim::Pieces(pieces) => OnPaper {
                answer_line: None,
                ..OnPaper::asking(say!("sheet-place", pieces = counted(pieces)))
            },
            PlaceAim::State(..) => OnPaper::AS_ON_SCREEN,
        };
        Ok(OnPaper { history: PrintedHistory::None, ..paper })
    }
}

/// "white rook × 2 and black queen".
fn counted(pieces: &[(Piece, Option<Square>)]) -> Text {
    all_of(Piece::all().filter_map(|piece| {
        match pieces.iter().filter(|(wanted, _)| *wanted == piece).count() {
            0 => None,
            1 => Some(coloured(piece)),
            count => Some(say!("sheet-place-many", piece = coloured(piece), count = count)),
        }
    }))
}

fn in_words(input: &Input) -> Text {
    match *input {
        Input::Put(piece, square) => say!("sheet-put", piece = coloured(piece), square = square),
        Input::Move(attempt) => say!("sheet-shift", from = attempt.from, to = attempt.to),
        Input::Remove(square) => say!("sheet-remove", square = square),
        Input::TurnBoard => say!("sheet-turn"),
        Input::Pick(_) | Input::Typed(_) | Input::Choose(_) => Text::verbatim(input),
    }
}
