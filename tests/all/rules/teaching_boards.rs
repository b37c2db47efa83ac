//! Boards that lack a king, and play by one side alone.

use chess_tutor::explain;
use chess_tutor::notation::read_move;
use chess_tutor::rules::{Color, Reason, Status};

use super::{Case, game};

#[test]
fn without_kings_pieces_move_freely_and_nothing_ends_the_game() {
    Case::board(
        "w - - 150 90",
        ". . . . r . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . N . . .
         . . . . . . . .",
    )
    .is(Status::Ongoing)
    .offers(&[])
    .allows("Nc3", &[])
    .refuses("O-O", Reason::NoPiece, "");
    Case::fen("8/8/8/4p3/4P3/8/8/8 w - -").is(Status::Ongoing);
}

#[test]
fn a_lone_king_is_never_captured_and_still_keeps_out_of_check() {
    Case::fen("k7/8/8/8/8/8/8/R7 w - -").refuses("Rxa8", Reason::CapturesKing, "");
    Case::fen("k7/8/8/8/8/8/8/1R6 b - -").refuses("Kb8", Reason::IntoCheck, "b1");
}

#[test]
fn in_solo_play_one_side_moves_on_and_repetition_means_nothing() {
    let mut game = game("", "").solo();
    for text in ["Nf3", "Ng1"].repeat(5) {
        game.play(read_move(&game, text).unwrap());
        assert_eq!((game.position().turn(), game.ending()), (Color::White, None));
        assert_eq!(explain::position(&game).headline, "The game goes on.");
    }
}
