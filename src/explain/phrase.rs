//! Parts of sentences that many messages share.

use jiff::civil::Date;

use super::{MessageId, Text, id, say};
use crate::notation::{movetext, san};
use crate::rules::{Bitboard, Board, Game, Move, Piece, Position, Square};

/// "the rook on e8", or just "e8" if the square is empty.
pub(crate) fn piece_on(board: &Board, square: Square) -> Text {
    match board.piece_at(square) {
        Some(piece) => say!("piece-on", piece = piece.role, square = square),
        None => Text::verbatim(square),
    }
}

/// "the rook on e8 and the knight on f3".
pub(crate) fn pieces_on(board: &Board, squares: Bitboard) -> Text {
    all_of(squares.into_iter().map(|square| piece_on(board, square)))
}

/// "white knight".
pub(crate) fn coloured(piece: Piece) -> Text {
    say!("coloured-piece", colour = piece.color.name(), piece = piece.role)
}

/// "a7, b7 and c7".
pub(crate) fn squares(squares: Bitboard) -> Text {
    all_of(squares.into_iter().map(Text::verbatim))
}

/// "c3 or f3".
pub(crate) fn any_square(squares: Bitboard) -> Text {
    any_of(squares.into_iter().map(Text::verbatim))
}

/// "Nf3".
pub(crate) fn written_move(position: &Position, mv: Move) -> Text {
    Text::notation(san(position, mv))
}

/// "1. e4 e5 2. Nf3".
pub(crate) fn written_moves(game: &Game) -> Text {
    Text::notation(movetext(game))
}

/// "5 March 2027".
pub(crate) fn date(date: Date) -> Text {
    let (day, month) = (i32::from(date.day()), i32::from(date.month()));
    say!("date", day = day, month = month, year = date.year().to_string())
}

/// "2027-03-05".
pub(crate) fn short_date(date: Date) -> Text {
    let [day, month] = [date.day(), date.month()].map(|it| format!("{it:02}"));
    say!("short-date", day = day, month = month, year = date.year().to_string())
}

/// "Friday 5 March 2027".
pub(crate) fn date_with_weekday(day: Date) -> Text {
    let weekday = i32::from(day.weekday().to_monday_one_offset());
    say!("date-with-weekday", weekday = weekday, date = date(day))
}

pub(crate) fn all_of(items: impl IntoIterator<Item: Into<Text>>) -> Text {
    list(items, id!("list-and"))
}

pub(crate) fn any_of(items: impl IntoIterator<Item: Into<Text>>) -> Text {
    list(items, id!("list-or"))
}

fn list(items: impl IntoIterator<Item: Into<Text>>, joiner: MessageId) -> Text {
    let mut items: Vec<Text> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        say!(joiner, others = Text::join(", ", items), last = last)
    }
}
