//! `write`: type a move, or the name of a square.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{KindFormat, Response, StartingBoard, Task, TaskLogic};
use crate::exercise::keys::{Keys, SpannedText, values};
use crate::exercise::teacher::{
    AnswerKey, ForTeachers, OnPaper, PrintedHistory, Solved, Unprintable,
};
use crate::exercise::{Controls, Input, Overlay, Run, Style, Traits};
use crate::explain::phrase::all_of;
use crate::explain::{
    self, Explained, Feedback, Meaning, MessageId, Text, Topic, facts, id, narrate, say,
};
use crate::notation::{self, MoveError, san};
use crate::rules::{Game, Move, Position, Reason, Role, Square};

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) enum Write {
    Square(Square),
    /// A move of the exercise's position, which is played for the learner to write down.
    Move(Move),
}

fn judge_square(wanted: Square, text: &str) -> Response {
    match text.parse::<Square>() {
        Ok(square) if square == wanted => Response::solved(Explained::of(
            id!("write-square-solved"),
            facts!(square = square, file = square.file(), rank = square.rank()),
        )),
        Ok(square) => {
            let wrong = if square.file() == wanted.file() {
                "rank"
            } else if square.rank() == wanted.rank() {
                "file"
            } else {
                "both"
            };
            Response::missed(
                Explained::of(id!("write-other-square"), facts!(square = square, wrong = wrong))
                    .marked([Meaning::Blocked.at(square)]),
            )
        }
        Err(why) => Response::missed(Explained::of(
            id!("write-unreadable"),
            facts!(why = why.text().quoted()),
        )),
    }
}

/// `before` is the game without the move that is to be written.
fn judge_move(before: &Game, wanted: Move, text: &str) -> Response {
    let (position, text) = (before.position(), text.trim());
    let standard = san(position, wanted);
    let facts = facts!(
        standard = Text::notation(&standard),
        piece = wanted.role(),
        letter = Text::notation(wanted.role().letter())
    );
    let explanation = match notation::read_recorded_move(before, text) {
        Err(MoveError::Unreadable(why)) => {
            Explained::of(id!("write-unreadable"), facts!(why = why.text().quoted()))
        }
        Err(MoveError::Refused(refusal))
            if matches!(refusal.reason(), Reason::Ambiguous | Reason::PromotionNeeded) =>
        {
            Explained {
                help: match refusal.reason() {
                    Reason::Ambiguous => say!("write-ambiguous"),
                    _ => say!("write-promotion-needed"),
                },
                marks: Vec::new(),
                ..explain::of_refusal(before, &refusal)
            }
        }
        Err(MoveError::Refused(_)) => {
            Explained::of(id!("write-no-such-move"), facts!(deed = narrate(position, wanted)))
        }
        Ok(other) if other != wanted => {
            Explained::of(id!("write-other-move"), facts!(deed = narrate(position, other)))
        }
        Ok(_) => match slip(wanted, text).or_else(|| untrue_sign(position, wanted, text)) {
            Some(id) => Explained::of(id, facts),
            None => {
                return Response::solved(Explained::of(
                    id!("write-solved"),
                    facts.with("exact", text == standard),
                ));
            }
        },
    };
    Response::missed(explanation)
}

/// What a scoresheet would get wrong, although the move can be understood. The Laws let `x`, `+`
/// and `#` be left out, and the starting square be added (C.8, C.9, C.13).
fn slip(mv: Move, text: &str) -> Option<MessageId> {
    let first = notation::words(text).next()?.chars().next()?;
    if mv.castling().is_some() {
        (!matches!(first, 'O' | 'o' | '0')).then_some(id!("write-castling"))
    } else if mv.role() == Role::Pawn && first.is_ascii_uppercase() {
        Some(id!("write-pawn-letter"))
    } else if mv.role() == Role::Pawn && first == 'x' {
        Some(id!("write-pawn-file"))
    } else if mv.role() != Role::Pawn && first.is_ascii() && first != mv.role().letter() {
        Some(id!("write-piece-letter"))
    } else if !text.contains(&mv.to().to_string()) {
        Some(id!("write-small-file"))
    } else {
        None
    }
}

/// A sign that says something untrue of the move. `++` is mate, and never a double check (C.13).
fn untrue_sign(position: &Position, mv: Move, text: &str) -> Option<MessageId> {
    let (after, text) = (position.after(mv), text.replace(char::is_whitespace, "").to_lowercase());
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    if has(&["x", "×", ":"]) && position.captured_square(mv).is_none() {
        Some(id!("write-no-capture"))
    } else if has(&["#", "++", "‡"]) && !after.is_checkmate() {
        Some(id!("write-no-mate"))
    } else if has(&["+", "†"]) && !after.is_check() {
        Some(id!("write-no-check"))
    } else if has(&["e.p", "ep"]) && !position.is_en_passant(mv) {
        Some(id!("write-no-en-passant"))
    } else {
        None
    }
}

/// The game without its last move.
fn before(game: &Game) -> Game {
    let mut before = game.clone();
    before.undo();
    before
}

fn read(keys: &mut Keys, StartingBoard { game, .. }: StartingBoard) -> Option<Task> {
    keys.require_one_of(&["show", "square"]);
    let square = keys.word("square", values::square).map(Write::Square);
    let shown = keys
        .optional::<SpannedText>("show")
        .zip(game)
        .and_then(|(word, game)| keys.noting(values::legal_move(game, word.get_ref(), &word)));
    square.or(shown.map(Write::Move)).map(Task::Write)
}

impl TaskLogic for Write {
    fn format() -> Option<KindFormat> {
        Some(KindFormat { name: "write", keys: &["show", "square"], read })
    }

    fn traits(&self) -> Traits {
        Traits {
            style: Style::Solitaire,
            has_turns: false,
            is_proved: true,
            takes_slips_back: true,
        }
    }

    fn tests(&self) -> Vec<Topic> {
        Vec::new()
    }

    fn begin(&mut self, game: &mut Game) -> Option<Feedback> {
        if let Self::Move(mv) = *self {
            game.play(mv);
        }
        None
    }

    fn goal(&self, _game: &Game) -> Text {
        say!(if matches!(self, Self::Square(_)) {
            id!("task-write-square")
        } else {
            id!("task-write-move")
        })
    }

    fn controls(&self) -> Controls {
        Controls::Text
    }

    fn decorate(&self, _game: &Game, overlay: &mut Overlay) {
        overlay.marks.push(match *self {
            Self::Square(square) => Meaning::Focus.at(square),
            Self::Move(mv) => Meaning::Path.along(mv),
        });
    }

    fn respond(&mut self, game: &mut Game, input: &Input) -> Option<Response> {
        let Input::Typed(text) = input else { return None };
        Some(match *self {
            Self::Square(square) => judge_square(square, text),
            Self::Move(mv) => judge_move(&before(game), mv, text),
        })
    }

    fn solution(&self, game: &Game) -> Option<Input> {
        Some(Input::Typed(match *self {
            Self::Square(square) => square.to_string(),
            Self::Move(mv) => san(before(game).position(), mv),
        }))
    }
}

impl ForTeachers for Write {
    fn answer_key(&self, _run: &Run, solved: &Solved) -> AnswerKey {
        AnswerKey::bare(all_of(solved.inputs.iter().map(Text::notation)))
    }

    fn on_paper(&self, _run: &Run, _solved: &Solved) -> Result<OnPaper, Unprintable> {
        let task = match self {
            Self::Square(_) => say!("sheet-write-square"),
            Self::Move(_) => say!("sheet-write-move"),
        };
        Ok(OnPaper { history: PrintedHistory::None, ..OnPaper::asking(task) })
    }
}
