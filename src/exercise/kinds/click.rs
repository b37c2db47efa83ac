//! `click`: pick squares.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{KindFormat, Response, StartingBoard, Task, TaskLogic, threat};
use crate::exercise::keys::{Keys, values};
use crate::exercise::teacher::{AnswerKey, ForTeachers, OnPaper, Solved, Unprintable};
use crate::exercise::{Controls, Input, Overlay, ProofError, Run, Style, Traits, Verdict};
use crate::explain::phrase::{all_of, coloured, piece_on};
use crate::explain::{Explained, Feedback, Mark, Meaning, Text, Topic, facts, id, say};
use crate::rules::{Attempt, Bitboard, Color, Game, Position, Reason, Role, Square, attacks};
use crate::search::threat::Threat;

/// Which squares are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
enum RightSquares {
    Squares(Bitboard),
    MovesOf(Square),
    AttackersOf(Square),
    DefendersOf(Square),
    /// Where the other side's threats of this kind would land.
    Threatened(Threat),
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Click {
    wanted: RightSquares,
    /// How many of the right squares are enough, if not all.
    enough: Option<usize>,
    found: Bitboard,
}

impl Click {
    fn new(wanted: RightSquares, enough: Option<usize>) -> Self {
        Self { wanted, enough, found: Bitboard::EMPTY }
    }

    /// The target and the side that bears on it, if pieces are being looked for.
    fn bearing(&self, position: &Position) -> Option<(Square, Color)> {
        let owner =
            |square| position.board().piece_at(square).map_or(position.turn(), |piece| piece.color);
        match self.wanted {
            RightSquares::AttackersOf(square) => Some((square, !owner(square))),
            RightSquares::DefendersOf(square) => Some((square, owner(square))),
            RightSquares::Squares(_) | RightSquares::MovesOf(_) | RightSquares::Threatened(_) => {
                None
            }
        }
    }

    fn right_squares(&self, position: &Position) -> Bitboard {
        match (self.wanted, self.bearing(position)) {
            (RightSquares::Squares(squares), _) => squares,
            (RightSquares::MovesOf(from), _) => {
                position.moves_from(from).iter().map(|mv| mv.to()).collect()
            }
            (RightSquares::Threatened(threat), _) => threat.squares(position),
            (_, bearing) => bearing
                .map(|(target, side)| position.board().attackers(target, side))
                .unwrap_or_default(),
        }
    }

    fn needed(&self, position: &Position) -> usize {
        self.enough.unwrap_or_else(|| self.right_squares(position).len())
    }

    fn wrong(&self, game: &Game, square: Square) -> Response {
        let position = game.position();
        if let RightSquares::MovesOf(from) = self.wanted
            && let Err(refusal) = game.judge_on_board(Attempt::new(from, square))
        {
            let mut feedback = Feedback::refused(game, &refusal);
            // The usual help would list the very squares that are asked for.
            feedback.explanation = feedback.explanation.without_help();
            return Response { verdict: Verdict::Refused(refusal.reason()), feedback };
        }
        let facts = facts!(square = square, light = square.is_light());
        let explanation = match (self.wanted, self.bearing(position)) {
            (RightSquares::Threatened(kind), _) => threat::not_there(kind, position, square),
            (_, Some((target, side))) => does_not_bear(position, square, target, side),
            (_, None) => Explained::of(id!("click-wrong"), facts),
        };
        Response::missed(explanation.marked([Meaning::Blocked.at(square)]))
    }
}

fn does_not_bear(position: &Position, square: Square, target: Square, side: Color) -> Explained {
    let board = position.board();
    let facts =
        facts!(square = square, target = target, side = side, piece = piece_on(board, square));
    let in_the_way = (attacks::between(square, target) & board.occupied()).nearest(square);
    match (board.piece_at(square), in_the_way) {
        (None, _) => Explained::of(id!("click-empty"), facts),
        (Some(piece), _) if piece.color != side => {
            Explained::of(id!("click-wrong-side"), facts.with("coloured", coloured(piece)))
        }
        (Some(piece), Some(blocker))
            if attacks::of(piece, square, Bitboard::EMPTY).contains(target) =>
        {
            Explained::of(id!("click-blocked"), facts.with("blocker", piece_on(board, blocker)))
                .marked([Meaning::Path.arrow(square, target), Meaning::Focus.at(blocker)])
        }
        (Some(piece), _) => {
            Explained::of(id!("click-out-of-reach"), facts.with("pawn", piece.role == Role::Pawn))
                .marked(Meaning::Path.at_each(attacks::of(piece, square, board.occupied())))
        }
    }
}

fn read(keys: &mut Keys, _: StartingBoard) -> Option<Task> {
    keys.require_one_of(&["squares", "moves_of", "attackers_of", "defenders_of", "threat"]);
    let wanted = [
        keys.squares("squares").map(RightSquares::Squares),
        keys.word("moves_of", values::square).map(RightSquares::MovesOf),
        keys.word("attackers_of", values::square).map(RightSquares::AttackersOf),
        keys.word("defenders_of", values::square).map(RightSquares::DefendersOf),
        keys.word("threat", |word| values::one_of(word, "threat", Threat::ALL.iter().copied()))
            .map(RightSquares::Threatened),
    ];
    let count = keys.number("count", 64).map(|count| count as usize);
    Some(Task::Click(Click::new(wanted.into_iter().flatten().next()?, count)))
}

impl TaskLogic for Click {
    fn format() -> Option<KindFormat> {
        Some(KindFormat {
            name: "click",
            keys: &["squares", "moves_of", "attackers_of", "defenders_of", "threat", "count"],
            read,
        })
    }

    fn traits(&self) -> Traits {
        Traits {
            style: Style::Solitaire,
            has_turns: matches!(self.wanted, RightSquares::Threatened(_)),
            is_proved: !matches!(self.wanted, RightSquares::Squares(_)),
            takes_slips_back: true,
        }
    }

    fn tests(&self) -> Vec<Topic> {
        let is_about_moves = matches!(self.wanted, RightSquares::MovesOf(_));
        is_about_moves.then_some(Topic::Refusal(Reason::WrongShape)).into_iter().collect()
    }

    fn goal(&self, game: &Game) -> Text {
        say!("task-click", found = self.found.len(), count = self.needed(game.position()))
    }

    fn idea(&self, run: &Run) -> Option<Explained> {
        let RightSquares::Threatened(threat) = self.wanted else { return None };
        let moved = run.game().plies().last().map(|ply| Meaning::Focus.at(ply.mv.to()));
        Some(Explained::saying(id!("hint"), say!(id!("idea-threat-{}", threat))).marked(moved))
    }

    fn controls(&self) -> Controls {
        Controls::Squares
    }

    fn decorate(&self, game: &Game, overlay: &mut Overlay) {
        overlay.found = self.found;
        if let RightSquares::MovesOf(square)
        | RightSquares::AttackersOf(square)
        | RightSquares::DefendersOf(square) = self.wanted
        {
            overlay.marks.push(Meaning::Focus.at(square));
        }
        if let (RightSquares::AttackersOf(_), Some((target, _))) =
            (self.wanted, self.bearing(game.position()))
        {
            overlay
                .marks
                .extend(Mark::threats(self.found, target).filter(|mark| mark.from.is_some()));
        }
    }

    fn respond(&mut self, game: &mut Game, input: &Input) -> Option<Response> {
        let &Input::Pick(square) = input else { return None };
        if self.wanted == RightSquares::MovesOf(square) {
            return Some(Response::going_on(Explained::plain(id!("click-the-piece"))));
        }
        // It is the king that a mate threatens, so to point at it is not wrong.
        if self.wanted == RightSquares::Threatened(Threat::Mate)
            && game.position().king() == Some(square)
        {
            return Some(Response::going_on(Explained::plain(id!("threat-the-king"))));
        }
        if !self.right_squares(game.position()).contains(square) {
            return Some(self.wrong(game, square));
        }
        self.found |= square;
        let count = self.needed(game.position());
        if self.found.len() < count {
            return Some(Response::going_on(Explained::default()));
        }
        let solved = Explained::of(id!("click-solved"), facts!(count = count, square = square));
        Some(Response::solved(match self.wanted {
            RightSquares::Threatened(kind) => Explained {
                headline: solved.headline,
                ..threat::found(kind, game.position(), self.found)
            },
            _ => solved,
        }))
    }

    fn solution(&self, game: &Game) -> Option<Input> {
        self.right_squares(game.position()).without(self.found).first().map(Input::Pick)
    }

    fn solutions(&self, game: &Game) -> Vec<Input> {
        let left = self.right_squares(game.position()).without(self.found);
        left.into_iter().map(Input::Pick).collect()
    }

    fn verify(&self, game: &Game) -> Result<(), ProofError> {
        let right = self.right_squares(game.position()).len();
        match self.wanted {
            RightSquares::MovesOf(square) if right == 0 => Err(ProofError::new(
                "moves_of",
                format!(
                    "{} is to move, and has no piece on {square} that can",
                    game.position().turn().player()
                ),
            )),
            RightSquares::AttackersOf(square) if right == 0 => {
                Err(ProofError::new("attackers_of", format!("nothing attacks {square}")))
            }
            RightSquares::DefendersOf(square) if right == 0 => {
                Err(ProofError::new("defenders_of", format!("nothing defends {square}")))
            }
            RightSquares::Threatened(threat) if right == 0 => Err(ProofError::new(
                "threat",
                format!("{} threatens no {threat}", (!game.position().turn()).player()),
            )),
            _ if right == 0 => Err(ProofError::new("squares", "there is no square to pick")),
            _ if self.needed(game.position()) > right => {
                Err(ProofError::new("count", format!("only {right} squares are right")))
            }
            _ => Ok(()),
        }
    }
}

impl ForTeachers for Click {
    fn answer_key(&self, run: &Run, solved: &Solved) -> AnswerKey {
        let (right, count) = (run.solutions(), solved.inputs.len());
        let squares = all_of(right.iter().map(Text::verbatim));
        AnswerKey::bare(if right.len() == count {
            squares
        } else {
            say!("sheet-any-of", count = count, squares = squares)
        })
    }

    fn on_paper(&self, _run: &Run, solved: &Solved) -> Result<OnPaper, Unprintable> {
        let circle = say!("sheet-circle", count = solved.inputs.len());
        Ok(OnPaper { advice: circle, answer_line: None, ..OnPaper::asking(Text::default()) })
    }
}
