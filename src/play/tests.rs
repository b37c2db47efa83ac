use core::time::Duration;

use super::*;
use crate::exercise::Input;
use crate::explain::Locale;
use crate::notation::{fen, read_fen, read_move};
use crate::rules::{Board, Claim, Position, Reason, Role, Setup, Status};
use crate::search::{Level, MiniGame, Seed};

fn game(position: &str) -> Game {
    Game::new(read_fen(position).unwrap().0)
}

fn chess_match(variant: Variant, opponent: Opponent, moves: &str) -> Match {
    let mut chess_match =
        Match::new(MatchSetup { variant, opponent, ..MatchSetup::default() }, Seed(1));
    for text in moves.split_whitespace() {
        assert_eq!(chess_match.apply(&typed(text)), None, "{text}");
    }
    chess_match
}

fn typed(text: &str) -> MatchAction {
    MatchAction::Move { input: Input::Typed(text.to_owned()), with_coach: false }
}

fn said(feedback: Option<&Feedback>) -> String {
    feedback.map(|feedback| feedback.explanation.text().english()).unwrap_or_default()
}

fn coached(position: &str, text: &str) -> Option<String> {
    let game = game(position);
    coach::warning(&game, read_move(&game, text).unwrap()).map(|warning| warning.headline.english())
}

fn pasted(text: &str) -> FreeBoard {
    let mut board = FreeBoard::default();
    board.apply(BoardRequest::Paste(text.to_owned()));
    board
}

#[test]
fn the_coach_speaks_of_a_hanging_queen_a_stalemate_and_a_missed_mate() {
    assert_eq!(coached("4k3/8/4p3/8/8/8/8/3QK3 w", "Qd5").unwrap(), "Your queen can be taken.");
    assert_eq!(coached("7k/8/8/6Q1/8/8/8/K7 w", "Qg6").unwrap(), "That would be stalemate.");
    assert_eq!(
        coached("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra2").unwrap(),
        "You had a checkmate in one move."
    );
}

#[test]
fn the_coach_keeps_quiet_about_a_fair_trade_and_about_a_loss_that_no_move_avoids() {
    assert_eq!(coached("3qk3/p7/8/8/8/8/P7/3QK3 w", "Qxd8"), None);
    assert_eq!(coached("4k3/7p/8/8/8/8/2n4P/R3K3 w", "Kd2"), None);
}

#[test]
fn the_coach_warns_against_the_computer_and_gives_nothing_away_between_two_people() {
    let after_g4 = |opponent| {
        let setup = MatchSetup { opponent, ..MatchSetup::default() };
        let start = game("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w");
        let mut chess_match = Match::resume(setup, start, &[], Seed(1));
        chess_match
            .apply(&MatchAction::Move { input: Input::Typed("g4".into()), with_coach: true });
        chess_match
    };
    let alone = after_g4(Opponent::Computer(Level::FirstDay));
    assert_eq!(alone.pause(), Some(Pause::Coach));
    assert!(said(alone.feedback()).starts_with("That lets your king be checkmated."));
    let two = after_g4(Opponent::Person);
    assert_eq!((two.pause(), two.feedback(), two.scene().marks), (None, None, vec![]));
}

#[test]
fn a_draw_cannot_be_agreed_before_each_side_has_moved() {
    let mut two = chess_match(Variant::Chess, Opponent::Person, "e4");
    two.apply(&MatchAction::OfferDraw);
    two.apply(&MatchAction::AcceptDraw);
    assert!(!two.is_over());
    for action in [typed("e5"), MatchAction::OfferDraw, MatchAction::AcceptDraw] {
        two.apply(&action);
    }
    assert_eq!(two.game().ending(), Some(Ending::Agreement));
}

#[test]
fn a_resignation_ends_the_game_and_can_be_taken_back_without_losing_a_move() {
    let mut two = chess_match(Variant::Chess, Opponent::Person, "e4");
    two.apply(&MatchAction::Resign);
    assert_eq!((two.is_over(), two.pause()), (false, Some(Pause::Resignation)));
    two.apply(&MatchAction::Resign);
    assert_eq!(two.game().ending().and_then(Ending::winner), Some(Color::White));
    two.apply(&typed("e5"));
    assert!(said(two.feedback()).starts_with("The game is over."));
    two.apply(&MatchAction::TakeBack);
    assert_eq!((two.is_over(), two.game().plies().len()), (false, 1));
}

#[test]
fn threefold_waits_for_a_claim_and_fivefold_does_not() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ";
    let thrice = chess_match(Variant::Chess, Opponent::Person, &shuffle.repeat(2));
    assert_eq!((thrice.is_over(), thrice.game().claims()), (false, vec![Claim::Threefold]));
    let five_times = chess_match(Variant::Chess, Opponent::Person, &shuffle.repeat(4));
    assert_eq!(five_times.game().ending(), Some(Ending::Fivefold));
}

#[test]
fn a_broken_rule_is_reported_and_the_learner_cannot_move_for_the_computer() {
    let mut one = chess_match(Variant::Chess, Opponent::Computer(Level::FirstDay), "");
    assert_eq!(one.apply(&typed("Ra3")), Some(Reason::Blocked));
    one.apply(&typed("e4"));
    one.apply(&typed("e5"));
    assert!(one.awaits_computer());
    one.apply(&MatchAction::ComputerMoves);
    assert_eq!(one.game().plies().len(), 2);
}

#[test]
fn pawn_wars_ends_on_the_last_rank() {
    let mut wars = chess_match(
        Variant::Mini(MiniGame::PawnWars),
        Opponent::Person,
        "a4 h5 a5 h4 a6 h3 axb7 hxg2 b8",
    );
    wars.apply(&typed("g1=Q"));
    assert_eq!(said(wars.feedback()), "White wins. A pawn has got across the board.");
    assert_eq!(wars.game().plies().len(), 9);
}

#[test]
fn pasted_moves_go_on_from_the_board_if_they_can_and_otherwise_start_a_game() {
    let mut board = pasted("1. e4 e5");
    board.apply(BoardRequest::Paste("2. Nf3 Nc6".to_owned()));
    assert_eq!(board.game().plies().len(), 4);
    board.apply(BoardRequest::Paste("1. d4 d5 2. c4".to_owned()));
    assert_eq!(
        fen(board.game().position()),
        "rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2"
    );
}

#[test]
fn a_whole_game_pasted_over_another_starts_afresh_even_if_it_could_go_on() {
    let mut board = pasted("1. e4 e5");
    board.apply(BoardRequest::Paste("1. d4 d5".to_owned()));
    assert_eq!(board.game().plies().len(), 2);
}

#[test]
fn a_paste_that_cannot_be_read_leaves_the_board_alone() {
    for text in
        ["", "hello there", "8/8/8/8 w", "[Variant \"Crazyhouse\"]\n1. d4", "1. d4 {never closed"]
    {
        let mut board = pasted("1. e4 e5");
        board.apply(BoardRequest::Paste(text.to_owned()));
        assert!(
            said(board.feedback()).starts_with("That cannot be loaded."),
            "{text}: {}",
            said(board.feedback())
        );
        assert_eq!(board.game().plies().len(), 2);
    }
}

#[test]
fn each_of_several_pasted_games_can_be_opened() {
    let mut board = pasted("[White \"A\"]\n1. e4 1-0\n\n[White \"B\"]\n1. d4 d5 0-1");
    assert_eq!(board.pasted_game(), Some((0, 2)));
    board.apply(BoardRequest::OpenGame(1));
    assert_eq!(board.game().plies().len(), 2);
}

#[test]
fn a_live_position_offers_its_mate_and_a_locked_one_is_dead() {
    let mut board = pasted("8/8/4K3/8/1n6/8/5k1N/8 w");
    board.apply(BoardRequest::AskPosition);
    assert!(board.can_show_mate());
    assert_eq!(pasted("8/8/4k3/1p1p1p1p/1P1P1P1P/4K3/8/8 w").game().status(), Status::DeadPosition);
}

#[test]
fn the_editor_lists_what_no_game_could_lead_to_and_still_gives_the_position() {
    let mut editor = Editor::new(Setup::new(Board::START));
    assert_eq!((editor.problems(), editor.position()), (None, Some(Position::default())));
    editor.apply(&Input::Put(Role::Pawn.of(Color::White), "e4".parse().unwrap()));
    editor.apply(&Input::Put(Role::Queen.of(Color::Black), "a6".parse().unwrap()));
    let problems = said(editor.problems().as_ref());
    assert!(
        problems.contains("White has more than eight pawns.")
            && problems.contains("Black has more extra pieces"),
        "{problems}"
    );
    assert!(editor.position().is_some());
}

#[test]
fn a_position_that_is_edited_does_not_inherit_the_count_of_the_old_one() {
    let old = *game("4k3/8/8/8/8/8/8/R3K3 w - - 150 120").position();
    let mut editor = Editor::new(*old.setup());
    assert_eq!(editor.position(), Some(old));
    editor.apply(&Input::Put(Role::Queen.of(Color::Black), "h7".parse().unwrap()));
    assert_eq!(fen(&editor.position().unwrap()), "4k3/7q/8/8/8/8/8/R3K3 w - - 0 1");
}

#[test]
fn the_editor_offers_en_passant_only_where_a_pawn_could_take() {
    let editor = Editor::new(*game("4k3/8/8/1p1pP3/8/8/8/4K3 w").position().setup());
    assert_eq!(editor.en_passants(), [("d6".parse().unwrap(), false)]);
}

#[test]
fn a_recorded_draw_that_the_board_does_not_explain_is_put_down_to_agreement() {
    let mut board = pasted("[White \"A\"]\n[Result \"1/2-1/2\"]\n\n1. e4 e5 1/2-1/2");
    board.apply(BoardRequest::AskPosition);
    assert!(said(board.feedback()).contains("the players agreed"), "{}", said(board.feedback()));
    let copied = crate::notation::pgn(board.whole_game(), board.record());
    assert!(
        copied.contains("[White \"A\"]") && copied.ends_with("1. e4 e5 1/2-1/2\n\n"),
        "{copied}"
    );

    board.apply(BoardRequest::GoTo(1));
    board.apply(BoardRequest::Try(Input::Typed("c5".to_owned())));
    assert!(said(board.feedback()).contains("Undo brings them back") && board.record().is_none());
}

#[test]
fn a_result_that_the_board_does_not_show_gets_its_likeliest_reason() {
    let game = |fen: &str, termination: &str, result: &str| {
        format!("[FEN \"{fen}\"]\n[Termination \"{termination}\"]\n{result}")
    };
    let (queen, knight) = ("8/8/4k3/8/8/4KQ2/8/8 w", "8/8/4k3/4n3/8/4K3/7P/8 w");
    let time_out = "White's time runs out";
    for (text, article, phrases) in [
        (game(queen, "Time forfeit", "1/2-1/2"), "6.9", &[time_out, "ended 1/2-1/2 on time."][..]),
        (game(queen, "Normal", "1/2-1/2"), "6.9", &["agreed, or White ran out of time"]),
        (game(knight, "Game drawn by timeout", "1/2-1/2"), "6.9", &[time_out, "simpler rule"]),
        (game(knight, "B won on time", "0-1"), "6.9", &[time_out, "ended 0-1 on time."]),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 1/2-1/2".into(), "9.2", &["Black may claim", "Ng8", "third"]),
        (game("r3k3/8/8/8/8/8/8/R3K3 w - - 99 80", "", "1/2-1/2"), "9.3", &["fifty moves"]),
    ] {
        let mut board = FreeBoard::default();
        board.apply(BoardRequest::Paste(text));
        board.apply(BoardRequest::AskPosition);
        let words = said(board.feedback());
        assert!(phrases.iter().all(|it| words.contains(it)), "{words}");
        assert_eq!(words.contains("simpler rule"), phrases.contains(&"simpler rule"), "{words}");
        assert!(
            board
                .feedback()
                .unwrap()
                .explanation
                .render(Locale::English)
                .article()
                .unwrap()
                .starts_with(article)
        );
    }
}

fn with_clock(fen: &str) -> Match {
    let time_control = Some(TimeControl { minutes: 1, increment: 2 });
    let setup = MatchSetup { opponent: Opponent::Person, time_control, ..MatchSetup::default() };
    Match::resume(setup, crate::testing::game(fen, ""), &[], Seed(1))
}

fn faces(chess_match: &Match) -> [String; 2] {
    [Color::White, Color::Black].map(|side| chess_match.clock().unwrap().left(side).to_string())
}

#[test]
fn a_move_adds_the_increment_a_refused_one_does_not_and_a_take_back_returns_the_time() {
    let mut timed = with_clock("");
    timed.run_clock(Duration::from_secs(10));
    timed.apply(&typed("e5"));
    assert_eq!(faces(&timed), ["0:50", "1:00"]);
    timed.apply(&typed("e4"));
    timed.run_clock(Duration::from_secs(5));
    assert_eq!(faces(&timed), ["0:52", "0:55"]);
    timed.apply(&MatchAction::Resign);
    timed.run_clock(Duration::from_secs(500));
    assert_eq!(faces(&timed), ["0:52", "0:55"]);
    timed.apply(&MatchAction::TakeBack);
    assert_eq!(faces(&timed), ["1:00", "1:00"]);
}

#[test]
fn a_fallen_flag_loses_unless_the_opponent_could_never_mate() {
    for (fen, drawn) in [
        ("", false),
        ("4k3/8/8/8/8/8/8/3QK3 w", true),
        ("4k1n1/8/8/8/8/8/P7/4K3 w", false),
        ("4k1n1/8/8/8/8/8/8/3QK3 w", true),
    ] {
        let mut timed = with_clock(fen);
        timed.run_clock(Duration::from_secs(60));
        // The move comes too late.
        timed.apply(&typed("e2e3"));
        assert_eq!(
            timed.game().ending(),
            Some(Ending::Timeout { by: Color::White, drawn }),
            "{fen}"
        );
        let told = timed.feedback().unwrap().explanation.render(Locale::English);
        assert_eq!((told.article(), timed.game().plies().len()), (Some("6.9"), 0));
    }
}
