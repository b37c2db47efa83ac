use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{MoveError, Record, fen, movetext, pgn, read_pgn};
use crate::rules::{Claim, Game, Position, Reason, Status};
use crate::store::read_text;
use crate::testing::{game, outside_data};

/// The moves of a record, and what stopped them if anything did.
fn outcome(record: &Record) -> Result<String, String> {
    let replayed = record.replay(Position::default()).map_err(|error| error.to_string())?;
    match replayed.stopped_at {
        Some((_, error)) => Err(error.to_string()),
        None => Ok(movetext(&replayed.game)),
    }
}

fn games_in(text: &str) -> Vec<String> {
    read_pgn(text).iter().map(|record| outcome(record).unwrap_or_else(|error| error)).collect()
}

#[test]
fn comments_variations_and_judgements_are_passed_over() {
    for text in [
        "1.e4 {best (by test} e5 (1...c5 {sharp)} (1...e6)) 2.Nf3 $1 1-0",
        "\u{feff}[Event \"a [b] \\\"c\\\"\"]\r\r1. e4 ; why not\re5 2. Nf3!? *",
        "1. e4 ! e5 ?! +/= 2. Nf3 +- ± ½–½",
        "1 e4 e5 = 2 Nf3*",
        "[Variant \"Regular\"] 1. e4 1... e5 2. Nf3 1–0",
    ] {
        assert_eq!(games_in(text), ["1. e4 e5 2. Nf3"], "{text}");
    }
}

#[test]
fn a_result_or_a_new_tag_starts_the_next_game() {
    let text = "1. e4 1-0 1. d4 [Event \"x\"] 1. c4\n\n[Event \"y\"]\n[Event \"z\"] 1. b3";
    assert_eq!(games_in(text), ["1. e4", "1. d4", "1. c4", "", "1. b3"]);
}

#[test]
fn a_game_stops_at_its_first_illegal_move_and_keeps_the_rest() {
    let replayed = read_pgn("1. e4 e5 2. Ke3 Nc6")[0].replay(Position::default()).unwrap();
    assert_eq!(movetext(&replayed.game), "1. e4 e5");
    let Some((text, MoveError::Refused(refusal))) = replayed.stopped_at else { panic!() };
    assert_eq!((text.as_str(), refusal.reason()), ("Ke3", Reason::WrongShape));
}

#[test]
fn a_game_that_cannot_be_started_says_why() {
    for (text, error) in [
        (
            "[Variant \"Atomic\"] 1. e4",
            "this game is of the variant `Atomic`, and only standard chess is supported",
        ),
        ("1. e4\ne5 (2. f4", "the `(` on line 2 is never closed"),
        ("1. e4 {hm", "the `{` on line 1 is never closed"),
        (
            "[FEN \"8/8\"] 1. e4",
            "the game's FEN tag is faulty: a FEN has 8 ranks separated by `/`, but this has 2",
        ),
    ] {
        assert_eq!(games_in(text), [error]);
    }
}

#[test]
fn a_written_game_is_read_back_the_same() {
    let long = "Nf3 Nf6 Ng1 Ng8 ".repeat(6);
    let from_a_position = game("4k3/1P6/8/8/8/8/8/4K2R b K - 3 40", "Kf7 O-O+ Ke6 b8=N");
    for game in [game("", "f3 e5 g4 Qh4"), game("", &long), from_a_position] {
        let text = pgn(&game, None);
        assert!(text.lines().all(|line| line.len() < 80));
        assert_eq!(read_pgn(&text)[0].replay(Position::default()).unwrap().game, game);
    }
    assert!(pgn(&game("", "f3 e5 g4 Qh4"), None).ends_with("1. f3 e5 2. g4 Qh4# 0-1\n"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_gives_games_or_errors(text in r#"([\[\]{}();%$"\\*.é½\n ]|e4|e5|1-0|FEN|\(Q\)|\PC){0,40}"#) {
        prop_assert!(games_in(&text).len() <= text.len());
    }
}

/// The state of a finished record, in the words of `endings.csv`.
fn ending(game: &Game) -> &'static str {
    match (game.status(), game.claims().first()) {
        (Status::DeadPosition, _) => "insufficient",
        (Status::SeventyFiveMoves, _) => "seventyfive",
        (Status::Check | Status::Ongoing, Some(Claim::Threefold)) => "threefold",
        (Status::Check | Status::Ongoing, Some(Claim::FiftyMoves)) => "fifty",
        (Status::Check | Status::Ongoing, None) => "none",
        (status, _) => status.name(),
    }
}

#[test]
#[ignore = "needs CHESS_TUTOR_DATA"]
fn real_games_end_as_python_chess_says() {
    let table = read_text(&outside_data("games/endings.csv")).unwrap();
    let mut files = BTreeMap::new();
    // python-chess makes an empty game of the tags that follow a result with no blank line.
    let is_real = |row: &&str| !row.starts_with("games/pgn-extract-stalemate.pgn,2,0,");
    let rows = table.lines().skip(1).filter(is_real);
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split(',').collect()).collect();
    for row in &rows {
        let [file, _, plies, _, state, last] = row[..] else { panic!("{row:?}") };
        let read = || read_pgn(&read_text(&outside_data(file)).unwrap()).into_iter();
        let record = files.entry(file).or_insert_with(read).next().unwrap();
        let replayed = record.replay(Position::default()).unwrap();
        let game = replayed.game;
        assert_eq!(replayed.stopped_at, None, "{row:?}");
        assert_eq!(game.plies().len().to_string(), plies, "{row:?}");
        assert_eq!((ending(&game), fen(game.position()).as_str()), (state, last), "{row:?}");
    }
    assert!(files.values().all(|unread| unread.len() == 0));
    println!("{} games agree", rows.len());
}

fn pgn_files(folder: &Path) -> Vec<std::path::PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { pgn_files(&path) } else { vec![path] }).collect()
}

/// What a game of this file may be refused for. Every other game must be read to its end.
fn excuses(name: &str) -> &'static [&'static str] {
    match name {
        "anastasian-lewis" => &["cannot read `Z0`"],
        "misc" => &["cannot read `--`", "cannot read `ef"],
        "antichess-programfox" | "headers-and-moves-on-the-same-line" => &["variant `Antichess`"],
        "saturs-jannlee-zh-lichess" | "knightvuillaume-jannlee-zh-lichess" => {
            &["variant `Crazyhouse`"]
        }
        "cutechess-fischerrandom" => &["variant `fischerandom`"],
        // These hold a move that really is illegal.
        "linebreak-mac" | "linebreak-windows" | "the-fork" => &["wrong-shape"],
        "black2move" => &["castle-blocked"],
        // Neither a result nor a tag comes before its last game, which is read as more moves.
        "leading-whitespace" => &["pawn-captures-straight"],
        _ => &[],
    }
}

#[test]
#[ignore = "needs CHESS_TUTOR_DATA"]
fn files_from_other_programs_are_read_or_clearly_refused() {
    let files = pgn_files(&outside_data("pgn"));
    let (mut games, mut refused, mut unexcused) = (0, 0, Vec::new());
    for path in &files {
        let text = read_text(path).unwrap();
        let records = read_pgn(&text);
        // One game of `misc` has no such tag.
        let events = text.matches("[Event ").count() + usize::from(path.ends_with("misc.pgn"));
        assert!(!records.is_empty() && (events == 0 || events == records.len()), "{path:?}");
        games += records.len();
        let excuses = excuses(path.file_stem().unwrap().to_str().unwrap());
        for error in records.iter().filter_map(|record| outcome(record).err()) {
            refused += 1;
            if !excuses.iter().any(|excuse| error.contains(excuse)) {
                unexcused.push(format!("{}: {error}", path.display()));
            }
        }
    }
    assert!(unexcused.is_empty(), "{unexcused:#?}");
    println!("{} files hold {games} games, of which {refused} are refused", files.len());
}
