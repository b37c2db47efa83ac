use super::tables::lichess;
use super::*;
use crate::content::import::filter::read_rating;
use crate::content::import::{MAX_PUZZLES, PuzzleTheme};
use crate::search::Rating;

fn filter(themes: &[&str], ratings: &str) -> Filter {
    let themes = themes.iter().map(|spelling| PuzzleTheme::new(spelling)).collect();
    Filter { themes, ratings: ratings.parse().ok(), ..Filter::default() }
}

#[test]
fn a_theme_is_stored_one_way_however_it_is_spelt() {
    for (stored, spellings) in [
        ("mate-in-2", ["mateIn2", "Mate in 2", "MATEIN2"]),
        ("back-rank", ["backRankMate", "back-rank-mate", "Back rank"]),
        ("morphy", ["morphysMate", "Morphy's mate", "morphy"]),
        ("hanging-piece", ["hangingPiece", "hanging_piece", " Hanging Piece "]),
        ("stalemate", ["stalemate", "Stalemate", "STALEMATE"]),
    ] {
        assert_eq!(spellings.map(|it| PuzzleTheme::new(it).to_string()), [stored; 3]);
    }
}

#[test]
fn only_what_passes_every_part_of_the_filter_is_taken() {
    let ids = |filter| keys(&attempt(&lichess(), &filter).unwrap(), &["id"]);
    assert_eq!(ids(filter(&["back-rank", "mateIn2"], "")), ["aaaA1"]);
    assert_eq!(ids(filter(&[], "701-")), ["aaaa1"]);
    assert_eq!(ids(filter(&[], "700-900")), ["aaaA1", "aaaa1"]);
    assert_eq!(ids(Filter { count: 1.try_into().ok(), ..Filter::default() }), ["aaaA1"]);
}

#[test]
fn the_engine_finds_the_themes_of_bare_positions() {
    let text = format!("{MATE_IN_1}\n{MATE_IN_2}\n{STALEMATE}");
    for (theme, count) in [("mate", 2), ("mate-in-2", 1), ("back-rank", 2), ("stalemate", 1)] {
        let counts = attempt(&text, &filter(&[theme], "")).unwrap().counts;
        assert_eq!((counts.imported, counts.filtered_out), (count, 3 - count), "{theme}");
    }
}

#[test]
fn a_filter_that_matches_nothing_says_what_would() {
    let lichess = lichess();
    for (text, filter, advice) in [
        (&*lichess, filter(&["frok"], ""), "the theme `frok`; did you mean `fork`?"),
        (
            &lichess,
            filter(&["zugzwang"], "0-9"),
            "The file has back-rank, fork, hanging-piece, mate and",
        ),
        (&lichess, filter(&["fork"], "0-800"), "those of that theme are rated 900-900"),
        (&lichess, filter(&["fork", "mate"], ""), "no puzzle passes every part"),
        (MATE_IN_1, filter(&["fork"], ""), "the file gives no themes"),
        (MATE_IN_1, filter(&[], "0-800"), "the file gives no ratings"),
    ] {
        let error = attempt(text, &filter).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
fn a_set_that_is_full_says_where_reading_stopped() {
    let rows: String = (0..MAX_PUZZLES + 9).map(|n| format!("{STALEMATE},{n}\n")).collect();
    let import = attempt(&format!("FEN,Text\n{rows}"), &Filter::default()).unwrap();
    assert_eq!(import.set.puzzles.len(), MAX_PUZZLES);
    assert!(
        import
            .counts
            .to_string()
            .contains("at most 20000 puzzles, so reading stopped at line 20002")
    );
}

#[test]
fn a_rating_is_read_as_any_spreadsheet_shows_it() {
    for text in
        ["1500", "1,500", "1.500", "1\u{a0}500", "1500,0", "1,500.00", "1.500E+03", "１５００"]
    {
        assert_eq!(read_rating(text), Some(Rating(1500)), "{text}");
    }
    assert_eq!(["", "easy", "NaN", "inf", "-3", "70000"].map(read_rating), [None; 6]);
}

#[test]
fn spaces_divide_themes_only_where_each_word_is_one() {
    let themes =
        |cell| keys(&imported(&format!("FEN,Answer,Theme\n{FORK},Nc7+,{cell}")), &["themes"]);
    assert_eq!(themes("advantage fork long"), ["[advantage, fork, long]"]);
    assert_eq!(themes("knight fork"), ["[knight-fork]"]);
}

#[test]
fn a_mate_is_found_by_its_name_alone() {
    for (spelling, wanted) in
        [("balestraMate", "balestra"), ("Ladder mate", "ladder"), ("Légal's mate", "légal")]
    {
        let text = format!("FEN,Theme\n{MATE_IN_1},{spelling}");
        assert!(attempt(&text, &filter(&[wanted], "")).is_ok(), "{spelling}");
    }
}
