//! What a player would know, and a diagram does not show.

use crate::exercise::Run;
use crate::exercise::teacher::PrintedHistory;
use crate::explain::phrase::squares;
use crate::explain::phrase::written_moves;
use crate::explain::{Text, say};
use crate::rules::{Bitboard, Color, Game, Position, Role, Square, Wing};

/// From here on, the fifty-move rule may be what an exercise is about.
const MANY_QUIET_PLIES: u32 = 80;

pub(super) fn told(run: &Run, history: PrintedHistory) -> Text {
    let (game, position) = (run.game(), run.game().position());
    if history == PrintedHistory::None {
        return Text::default();
    }
    let is_a_question = history == PrintedHistory::Whole;
    let lost_on_the_way =
        |color| barred_rooks(position, color) != barred_rooks(game.start(), color);
    let needs_every_move =
        is_a_question || repeats(game) || Color::ALL.iter().copied().any(lost_on_the_way);

    let mut sentences = Vec::new();
    if needs_every_move && game.plies().len() > 1 {
        sentences.push(say!("sheet-history", moves = written_moves(game)));
    } else if let Some((from, to)) = last_move(game) {
        let is_referred_to = is_a_question || !run.exercise().text.is_empty();
        if is_referred_to || position.setup().en_passant.is_some() {
            sentences.push(say!("sheet-last-move", move = format!("{from}–{to}")));
        }
    }
    for &side in Color::ALL {
        let rooks = barred_rooks(position, side) & barred_rooks(game.start(), side);
        if rooks.any() && run.has_turns() {
            let count = rooks.len();
            sentences.push(say!(
                "sheet-no-castling",
                side = side,
                count = count,
                squares = squares(rooks)
            ));
        }
    }
    if position.setup().quiet_plies >= MANY_QUIET_PLIES {
        sentences.push(say!("sheet-quiet", plies = position.setup().quiet_plies));
    }
    if game.is_solo() && position.board().side(!position.turn()).any() && run.has_turns() {
        sentences.push(say!("sheet-solo", side = position.turn()));
    }
    Text::paragraph(sentences)
}

/// Without a history, an en passant square still tells the last move.
fn last_move(game: &Game) -> Option<(Square, Square)> {
    if let Some(ply) = game.plies().last() {
        return Some((ply.mv.from(), ply.mv.to()));
    }
    let (skipped, forward) =
        (game.position().setup().en_passant?, game.position().turn().forward());
    skipped.offset(0, forward).zip(skipped.offset(0, -forward))
}

/// The rooks that look as if the king could castle with them, although it may not.
fn barred_rooks(position: &Position, side: Color) -> Bitboard {
    let board = position.board();
    let is_king_home = board.king(side) == Some(side.king_home());
    let barred =
        Wing::ALL.iter().filter(|&&wing| is_king_home && !position.castling().has(side, wing));
    barred.map(|wing| wing.corner(side)).collect::<Bitboard>()
        & board.squares_of(Role::Rook.of(side))
}

fn repeats(game: &Game) -> bool {
    let boards: Vec<_> = game
        .plies()
        .iter()
        .map(|ply| ply.before.board())
        .chain([game.position().board()])
        .collect();
    boards.iter().enumerate().any(|(index, board)| boards[..index].contains(board))
}
