use chess_tutor::notation::{fen, read_fen};
use proptest::prelude::*;
use snapbox::{assert_data_eq, str};

use crate::random::seeded;

#[test]
fn a_fen_is_read_however_it_was_pasted() {
    for text in [
        "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1",
        "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 0",
        "r3k3/8/8/8/8/8/8/4K2R w qK –",
        "r3k3/8/8/8/8/8/8/4K2R/ W",
        "r3k3/8/8/8/8/8/8/4K2R",
        "\u{feff} \"r3k3 / 8/8/8/8/8/8/ 4K2R  w\tKq - - -\"\r\n",
    ] {
        let (position, dropped) = read_fen(text).unwrap();
        assert_eq!(fen(&position), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1", "{text}");
        assert_eq!(dropped, []);
    }
}

#[test]
fn a_flag_that_cannot_be_true_is_dropped_with_a_warning() {
    let (position, dropped) = read_fen("4k3/8/8/4P3/8/8/8/4K2R w KQ d6").unwrap();
    assert_eq!(fen(&position), "4k3/8/8/4P3/8/8/8/4K2R w K - 0 1");
    assert_data_eq!(
        dropped.iter().map(|flag| format!("{flag}\n")).collect::<String>(),
        str![[r#"
dropped White's right to castle long: it needs the king on e1 and a rook on a1
dropped the en passant square d6: no pawn can just have stepped over it

"#]]
    );
}

#[test]
fn a_fen_that_cannot_be_used_names_the_cause() {
    let errors = [
        "",
        "8/8/8/8/8/8/8/7",
        "8/8/8/8/8/8/8/4D3",
        "4k3/8/8/8/8/8/8/4K3 white",
        "4k3/8/8/8/8/8/8/4K3 w HAha",
        "4k3/8/8/8/8/8/8/4K3 w - e9",
        "4k3/8/8/8/8/8/8/4K3 w - - x",
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4",
        "4k3/8/8/8/8/8/8/4R1K1 w",
        "8/8/8/8/8/8/4k3/4K3",
        "P3k3/8/8/8/8/8/8/K3K3",
    ]
    .map(|text| format!("{}\n", read_fen(text).unwrap_err()));
    assert_data_eq!(
        errors.concat(),
        str![[r#"
a FEN has 8 ranks separated by `/`, but this has 0
rank 1 of the FEN has 7 squares, not 8
`D` on rank 1 of the FEN is not a piece: use KQRBNP for White, kqrbnp for Black, and 1 to 8 for empty squares
`white` in the FEN should be the side to move: `w` or `b`
`HAha` in the FEN should be the castling rights: some of `KQkq`, or `-`
`e9` in the FEN should be the en passant square, or `-`
`x` in the FEN should be the number of half-moves since a capture or pawn move
`e4` in the FEN should be left out: a FEN ends after the move number
this position cannot be played: Black is in check from e1, but it is White's move
this position cannot be played: the kings stand next to each other, on e1 and e2
this position cannot be played: White has more than one king; a pawn stands on a8, but pawns never stand on rank 1 or 8

"#]]
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_an_error_or_a_position_that_reads_back_the_same(
        text in r"((8|8|3[kKpPrR]4|[rR]3[kK]3|[1-9pQ]{1,3})/){7}8( [wb]( [KQkq-]{1,3}( [a-h][36]( [0-9]{1,11}){0,2})?)?)?|\PC{0,40}"
    ) {
        if let Ok((position, _)) = read_fen(&text) {
            prop_assert_eq!(fen(&read_fen(&fen(&position)).unwrap().0), fen(&position));
        }
    }
}
