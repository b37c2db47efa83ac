//! Playing a game in the window.

use super::driver::{Driver, WIDE, square};

fn start(choices: &[&str]) -> Driver {
    let mut app = Driver::new(WIDE);
    for label in ["Play"].iter().chain(choices).chain(&["Start the game"]) {
        app.press(label);
    }
    app
}

#[test]
fn the_computer_opens_for_white_and_a_take_back_undoes_both_moves() {
    let mut app = start(&["Black"]);
    app.sees("Black to move · You play Black");
    app.drag(square("g8"), square("f6"));
    app.sees("Black to move");
    app.press("Undo");
    app.sees("g8, black knight");
    app.sees("Black to move");
}

#[test]
fn two_people_play_to_mate_and_the_coach_shows_neither_the_way() {
    let mut app = start(&["A friend"]);
    for text in ["f3", "e5", "g4"] {
        app.enter(text);
    }
    app.does_not_see("mated");
    app.does_not_see("Play on");
    app.enter("Qh4");
    app.sees("Checkmate. Black wins.");
    app.enter("Kf2");
    app.sees("this is checkmate");
    app.press("Look back");
    app.sees("Why is this mate?");
}

#[test]
fn against_the_computer_the_coach_offers_a_blunder_back() {
    let mut app = Driver::new(WIDE);
    app.follow("game=chess&moves=f2f3_e7e5");
    app.settle();
    app.enter("g4");
    app.sees("That lets your king be checkmated.");
    app.press("Play on");
    app.sees("Checkmate. Black wins.");
    app.press("Play again");
    app.sees("f2, white pawn");
}

#[test]
fn a_repetition_is_offered_as_a_claim() {
    let mut app = start(&["A friend"]);
    for text in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ') {
        app.enter(text);
    }
    app.sees("no capture or pawn move: 4.");
    app.press("Claim a draw");
    app.sees("Draw by repetition.");
}

#[test]
fn rules_broken_in_a_game_show_on_the_progress_page_and_lead_to_their_lesson() {
    let mut app = start(&[]);
    for _ in 0..3 {
        app.enter("Ra4");
    }
    app.press("Progress");
    app.sees("Rules to practise (1)");
    app.press("Only knights jump: Broken 3 times");
    app.sees("The rook");
}

#[test]
fn a_game_is_still_there_after_a_look_at_another_tab() {
    let mut app = start(&["Pawn wars", "A friend"]);
    app.enter("e4");
    app.press("Rules");
    app.press("Play");
    app.sees("e4, white pawn");
    app.sees("e1, empty");
}

#[test]
fn a_game_between_two_people_is_there_after_a_restart_with_their_names_and_is_exported() {
    let mut app = Driver::new(WIDE);
    app.press("Play");
    app.press("A friend");
    app.write("White's name", "Ann \"A\"");
    app.write("Black's name", "Bo");
    app.press("Start the game");
    app.enter("f3");
    app.enter("e5");
    app.press("Rules");
    let mut app = app.reload();
    app.press("Play");
    app.sees("Ann \"A\" v Bo");
    app.enter("g4");
    app.enter("Qh4");

    let mut app = app.restart();
    app.press("Play");
    app.press("Your games: 1 game");
    app.press("Ann \"A\" v Bo: Black won · 2 moves");
    let pgn = app.copy_with("Copy PGN");
    assert!(pgn.contains(r#"[White "Ann \"A\""]"#) && pgn.contains("2. g4 Qh4# 0-1"), "{pgn}");
    let mut app = app.reload();
    app.press("Replay");
    app.press("Forward");
    app.sees("f3, white pawn");
}

#[test]
fn the_clock_runs_only_on_screen_and_a_fallen_flag_ends_the_game() {
    let mut app = start(&["A friend", "5 min + 3 s"]);
    let think = |app: &mut Driver, seconds| {
        for _ in 0..seconds / 2 {
            app.clock.shift(2000);
            app.harness.step();
        }
        app.settle();
    };
    think(&mut app, 10);
    app.enter("e4");
    app.press("Rules");
    think(&mut app, 60);
    let mut app = app.restart();
    app.press("Play");
    app.sees("White's clock: 4:53");
    app.sees("Black's clock: 5:00");
    think(&mut app, 300);
    app.sees("Black's clock: 0:00");
    app.sees("White wins");
    app.sees("FIDE 6.9");
}

#[test]
fn a_review_asks_for_a_better_move_shows_the_cause_and_leaves_a_puzzle() {
    let mut app = Driver::in_browser(WIDE, &Default::default(), None);
    app.follow("game=chess&moves=f2f3_e7e5");
    app.enter("g4");
    app.press("Play on");
    app.press("Review");
    app.sees("Find a better move than g4");
    app.enter("e4");
    app.sees("That is a better move.");
    app.press("Next");
    let mut app = app.reload();
    assert!(!app.draws(" to move"), "the turn is told while the mate is played");
    for _ in 0..100 {
        app.harness.step();
    }
    assert!(app.draws("Black to move"));
    app.sees("The queen on d8 can go to h4 with checkmate.");
    app.sees("Lesson: ");
    app.press("Next");
    app.sees("Your mistake is now a puzzle");
    app.press("Practise my mistakes");
    app.sees("Find a better move than g4");
    app.follow("progress");
    app.sees("Allowing checkmate: Once in 1 game.");
}

#[test]
fn a_dropped_file_of_games_is_reviewed_for_one_player_and_a_faulty_game_is_named() {
    let mut app = Driver::new(WIDE);
    let games = "[White \"Ann\"]\n[Black \"Bo\"]\n1. f3 e5 2. g4 Qh4# 0-1\n\n\
                 [White \"Cy\"]\n[Black \"Ann\"]\n1. e4 e5 2. Nf3 Nc6 *\n\n\
                 [White \"Cy\"]\n[Black \"Bo\"]\n1. e4 e5 2. Ke3 *";
    app.drop_file("games.pgn", games.as_bytes());
    app.press("Review all 3 games");
    app.sees("One game is left out. Game 3: The game stops at 2. Ke3");
    app.press("Ann · 2 games");
    app.press("Start the review");
    app.sees("Most often: Allowing checkmate");
    app.sees("Cy v Ann: No mistake found");
    app.press("Ann v Bo: 1 mistake");
    app.sees("On move 2 you played g4.");
    app.follow("games");
    app.sees("Ann v Bo: You lost");
}
