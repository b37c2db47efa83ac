use snapbox::{assert_data_eq, str};

use super::{Language, id, say, setup_fault, unplayable};
use crate::notation::read_setup;
use crate::rules::starting::{self, SetupReason};
use crate::rules::{Attempt, Board, Game, Reason, Role, Square};

/// The start, with White's two ranks replaced.
fn board(white: &str) -> Board {
    read_setup(&format!("rnbqkbnr/pppppppp/8/8/{white}")).unwrap().board
}

#[test]
fn the_starting_position_has_no_setup_fault() {
    assert_eq!(starting::faults(&Board::START, false), []);
}

#[test]
fn every_setup_reason_has_its_words() {
    let cases = [
        (Board::START, true),
        (board("8/3N4/PPPPPPPP/RNBQKBNR"), false),
        (read_setup("Rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/rNBQKBNR").unwrap().board, false),
        (board("8/4P3/PPPP1PPP/RNBQKBNR"), false),
        (board("8/8/PPPPPPPP/RNBKQBNR"), false),
        (board("8/8/PPPPPPPP/RNB1QBNR"), false),
        (board("8/8/PPPPPPPP/RBNQKBNR"), false),
        (board("8/8/PPPPPPPP/NRBQKBNR"), false),
        (board("8/8/PPPPPPPP/RNBQKBN1"), false),
    ];
    let (mut text, mut reasons) = (String::new(), Vec::new());
    for (board, turned) in cases {
        let fault = starting::faults(&board, turned)[0];
        let told = setup_fault(&board, fault);
        let marks: Vec<String> = told.marks.iter().map(ToString::to_string).collect();
        text += &format!("{}: {}\n    {}\n", fault.reason(), marks.join(", "), told.text());
        reasons.push(fault.reason());
    }
    assert_eq!(reasons, SetupReason::ALL);
    assert_data_eq!(
        text,
        str![[r#"
board-turned: blocked h1, blocked a8
    The board is the wrong way round. Each player has a dark square in the near right-hand corner. It must be a light one. Give the board a quarter turn. Remember: light on the right.
too-many: blocked d3
    There is one knight too many. White starts with just 2, so the white knight on d3 is extra. Take it off the board.
wrong-side: blocked a1, hint a8
    That piece is on the wrong side. The black rook on a1 stands in the other army. Black sets up on ranks 8 and 7. Put it on a8.
pawn-wrong-rank: blocked e3, hint e2
    Pawns start in the second row. The white pawn on e3 is out of line. The pawns make a wall just in front of the other pieces. Put it on e2.
king-queen-swapped: blocked d1, hint e1
    King and queen are mixed up. The white king on d1 is on the other one's square. The queen starts on its own colour, with the king beside it. Put the king on e1.
queen-wrong-colour: blocked e1, hint d1
    The queen starts on its own colour. The white queen belongs on a light square, and e1 is dark. Put it on d1.
knight-bishop-swapped: blocked b1, hint c1
    Knight and bishop are mixed up. The white bishop does not start on b1. Knights stand next to the rooks, and bishops next to the king and queen. Put the bishop on c1.
wrong-home: blocked a1, hint b1
    The knight does not start there. The white knight on a1 is not at home. Put it on b1.
piece-missing: hint h1
    A rook is missing. White starts with 2, and there is no white rook on h1. Put one on h1.

"#]]
    );
}

#[test]
fn the_black_queen_belongs_on_a_dark_square() {
    let board = read_setup("4q3/8/8/8/8/8/8/8").unwrap().board;
    let told = setup_fault(&board, starting::faults(&board, false)[0]);
    assert_eq!(told.detail, "The black queen belongs on a dark square, and e8 is light.");
}

#[test]
fn an_unplayable_position_lists_every_flaw() {
    let told =
        |fen| unplayable(&read_setup(fen).unwrap().validate().unwrap_err()).text().english() + "\n";
    let texts = ["P3k3/8/8/8/8/8/8/K3K3", "8/8/8/8/8/8/4k3/4K3", "4k3/8/8/8/8/8/8/4R1K1"].map(told);
    assert_data_eq!(
        texts.concat(),
        str![[r#"
That position cannot be played. White has more than one king. The pawn on a8 cannot stand there: pawns start on their second rank, and change on their last.
That position cannot be played. The kings on e1 and e2 stand side by side.
That position cannot be played. Black is in check from e1, but it is White's move. A check must be answered at once.

"#]]
    );
}

#[test]
fn every_reason_has_a_short_form_to_choose_from() {
    let labels = Reason::ALL.iter().map(|reason| say!(id!("because-{}", reason)));
    assert_eq!(labels.collect::<std::collections::HashSet<_>>().len(), Reason::ALL.len());
}

/// With `--nocapture`, this prints the sentences for someone to read through.
#[test]
fn every_reason_is_said_in_each_language_with_every_piece_that_it_concerns() {
    let mut seen = std::collections::BTreeMap::new();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let mut game = Game::default();
        while let Some(mv) = random
            .choice(game.position().legal_moves())
            .filter(|_| game.plies().len() < 120 && game.ending().is_none())
        {
            let board = *game.position().board();
            for (from, to) in board
                .occupied()
                .into_iter()
                .flat_map(|from| Square::all().map(move |to| (from, to)))
            {
                if let Err(refusal) = game.judge(Attempt::new(from, to)) {
                    let key = (refusal.reason().name(), board.role_at(from).map(Role::name));
                    seen.entry(key).or_insert_with(|| super::of_refusal(&game, &refusal).text());
                }
            }
            game.play(mv);
        }
    }
    assert!(seen.len() > 50, "{}", seen.len());
    for locale in Language::all().skip(1).filter_map(Language::locale) {
        for ((reason, piece), text) in &seen {
            let words = locale.render(text);
            println!("{} {reason} {}: {words}", locale.tag(), piece.unwrap_or_default());
            assert!(
                ![" the ", " your ", " is ", "{"].iter().any(|it| words.contains(it)),
                "{words}"
            );
        }
    }
}
