//! What the unit tests of several modules share.

use std::env;
use std::path::PathBuf;

use crate::notation;
use crate::rules::Game;

/// The game that starts from a FEN, or from the start if that is empty, after these moves.
pub(crate) fn game(fen: &str, moves: &str) -> Game {
    let read = Some(fen).filter(|fen| !fen.is_empty()).map(|fen| notation::read_fen(fen).unwrap());
    let mut game = Game::new(read.unwrap_or_default().0);
    for text in notation::words(moves) {
        game.play(notation::read_recorded_move(&game, text).unwrap());
    }
    game
}

/// A file or folder of the test data that is not shipped with the project.
pub(crate) fn outside_data(path: &str) -> PathBuf {
    PathBuf::from(env::var_os("CHESS_TUTOR_DATA").expect("CHESS_TUTOR_DATA is set")).join(path)
}

/// Whether to take as long as all of the outside data needs.
pub(crate) fn is_full_run() -> bool {
    env::var_os("CHESS_TUTOR_FULL").is_some()
}
