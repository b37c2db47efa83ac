//! Hints that the engine makes from a solution.

use super::Input;
use crate::explain::Text;
use crate::explain::phrase::{coloured, piece_on};
use crate::explain::{Explained, Meaning, facts, id, say};
use crate::rules::Game;

/// The same hint for a board that does not show the names of its squares.
pub(super) fn by_pointing(hint: Explained) -> Explained {
    let Some(mark) = hint.marks.last() else { return hint };
    let detail = match (mark.meaning, mark.from) {
        (_, Some(_)) => say!("hint-follow-arrow"),
        (Meaning::Hint, None) => say!("hint-look-at-dot"),
        _ => say!("hint-look-at-marks"),
    };
    Explained { detail, ..hint }
}

/// Says where to look or, if `plainly`, what to do.
pub(super) fn towards(game: &Game, solution: Option<Input>, plainly: bool) -> Explained {
    let told = |detail| Explained::saying(id!("hint"), detail);
    match solution {
        Some(Input::Move(attempt)) => {
            let facts =
                facts!(piece = piece_on(game.position().board(), attempt.from), to = attempt.to);
            match attempt.promotion {
                _ if !plainly => {
                    told(facts.say(id!("hint-piece"))).marked([Meaning::Hint.at(attempt.from)])
                }
                Some(role) => told(facts.with("choice", role).say(id!("hint-promotion"))),
                None => told(facts.say(id!("hint-move"))),
            }
            .marked(plainly.then_some(Meaning::Hint.arrow(attempt.from, attempt.to)))
        }
        Some(Input::Typed(text)) if plainly => told(say!("hint-type", text = Text::notation(text))),
        Some(Input::Typed(text)) => told(say!(
            "hint-first-letter",
            letter = Text::notation(text.chars().next().unwrap_or(' '))
        )),
        Some(Input::Pick(square)) if plainly => {
            told(say!("hint-square", square = square)).marked([Meaning::Hint.at(square)])
        }
        Some(Input::Put(piece, square)) if plainly => {
            told(say!("hint-put", piece = coloured(piece), square = square))
                .marked([Meaning::Hint.at(square)])
        }
        Some(Input::Pick(square) | Input::Put(_, square)) => {
            told(say!("hint-file", file = square.file()))
                .marked(Meaning::Focus.at_each(square.file().into()))
        }
        _ => told(say!("hint-none")),
    }
}
