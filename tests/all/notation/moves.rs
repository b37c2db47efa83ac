use chess_tutor::notation::{MoveError, UnreadableMove, read_move, san};
use chess_tutor::rules::Reason;
use proptest::prelude::*;

use crate::random::seeded;
use crate::rules::{Case, game};

/// White may castle either way, capture en passant, promote, and take on c3 with pawn or bishop.
const BUSY: &str = "5r1k/4P3/8/3pP3/8/2p5/1P1B3N/R3K2R w KQ d6";

fn read(fen: &str, text: &str) -> Result<String, MoveError> {
    read_move(&game(fen, ""), text).map(|mv| mv.to_string())
}

#[test]
fn every_usual_spelling_gives_the_same_move() {
    let both_ways = "4k3/8/8/8/8/8/8/R3K2R w KQ -";
    for (fen, uci, spellings) in [
        ("", "e2e4", "e4|E4|e2e4|e2-e4|E2–E4|e2 e4|Pe4|♙e4|1. e4|1.e4!?| e4 "),
        ("", "g1f3", "Nf3|nf3|NF3|♘f3|♞f3|Ngf3|N1f3|Ng1f3|Ng1-f3|g1f3|N f3|Nf3+"),
        ("", "b1c3", "b1c3|B1C3|Nbc3"),
        (both_ways, "e1g1", "O-O|0-0|o-o|OO|00|0–0|O-O+|e1g1|e1h1|12. 0-0"),
        (both_ways, "e1c1", "O-O-O|0-0-0|ooo|e1c1|e1a1"),
        (BUSY, "e5d6", "exd6|exd6 e.p.|exd6e.p.|exd6ep|ed6|e:d6|e×d6|e5xd6|xd6"),
        (BUSY, "e7e8q", "e8=Q|e8Q|e8q|e8(Q)|e8/Q|e7e8q|e7-e8=Q|e8=♕"),
        (BUSY, "e7f8b", "exf8=B|exf8b|e7f8b"),
        (BUSY, "b2c3", "bxc3|b2c3"),
        (BUSY, "d2c3", "Bxc3|Bc3|♗c3"),
        (BUSY, "d2g5", "Bg5|bg5"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(read(fen, text).as_deref(), Ok(uci), "{text}");
        }
    }
}

#[test]
fn a_foreign_piece_letter_is_an_error_and_never_a_pawn_move() {
    for text in ["Sf3", "Cf3", "cf3", "sf3", "Lc4", "Fc4", "Dd4", "Ta3", "Ac3", "Кf3", "e4=D"] {
        let read = read("", text);
        let is_named = matches!(read, Err(MoveError::Unreadable(UnreadableMove::PieceLetter(..))));
        assert!(is_named, "{text}: {read:?}");
    }
}

#[test]
fn text_that_is_no_move_is_an_error() {
    for text in "|e|e9|i4|e44|N|Nf|O|O-O-O-O|--|0000|castle|P-K4|N@f3|e4 e5 Nf3".split('|') {
        assert!(matches!(read("", text), Err(MoveError::Unreadable(_))), "{text}");
    }
}

#[test]
fn a_small_b_that_fits_both_bishop_and_pawn_is_not_guessed() {
    for text in ["bc3", "BC3", "BXC3"] {
        let error = read(BUSY, text).unwrap_err().to_string();
        assert!(error.ends_with("write Bc3 for the bishop, or bxc3 for the pawn"), "{error}");
    }
}

#[test]
fn a_pawn_push_is_never_read_as_a_capture_nor_a_promotion_chosen_in_silence() {
    Case::start().after("e4 d5").refuses("d5", Reason::WrongShape, "");
    Case::fen(BUSY).refuses("e8", Reason::PromotionNeeded, "").refuses(
        "xe6",
        Reason::WrongShape,
        "",
    );
}

#[test]
fn an_illegal_move_is_explained_for_the_piece_that_comes_closest() {
    Case::fen("4r1k1/8/8/8/8/8/4N3/4K2N w - -").refuses("Nc3", Reason::Pinned, "e8");
    Case::start().refuses("Bc4", Reason::Blocked, "e2").refuses("Rh5", Reason::Blocked, "h2");
}

#[test]
fn a_move_is_written_with_no_more_of_its_origin_than_is_needed() {
    let queens = game("8/7k/8/8/Q7/8/8/Q2Q2K1 w - -", "");
    for (uci, written) in [("d1d4", "Qdd4"), ("a4d4", "Q4d4"), ("a1d4", "Qa1d4"), ("d1h5", "Qh5+")]
    {
        assert_eq!(san(queens.position(), read_move(&queens, uci).unwrap()), written);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_an_error_or_a_legal_move_to_a_square_that_it_names(
        text in r"[NBRKbex♘]?[a-h1-8x=+ .-]{0,3}[b-h][1-8][=QNk#]{0,2}|[0Oo -]{0,6}|\PC{0,8}"
    ) {
        let game = game(BUSY, "");
        if let Ok(mv) = read_move(&game, &text) {
            prop_assert!(game.position().legal_moves().contains(&mv));
            let named = text.to_lowercase().replace([' ', '-'], "").contains(&mv.to().to_string());
            prop_assert!(named || mv.castling().is_some());
        }
    }
}
