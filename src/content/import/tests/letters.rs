//! Files whose moves are not in English.

use super::*;
use crate::explain::Language;

/// The rook and the king can each take on e2.
const EITHER: &str = "8/p7/8/4k3/8/8/1R2b3/3K4 w - - 0 1";

#[test]
fn another_languages_letters_are_named_and_its_king_is_never_a_rook() {
    let (king, knight) = (format!("{EITHER};Rxe2\n"), format!("{FORK};1. Cc7+ Rd7 2. Cxa8\n"));
    for header in ["FEN;Solution\n", ""] {
        for rows in [format!("{king}{knight}"), format!("{knight}{king}")] {
            let notes = refusals(&format!("{header}{rows}")).join("\n");
            assert!(notes.contains("skipped: `Cc7+` is written with the piece letters of another"));
            assert!(
                notes.contains("skipped: `Rxe2` may be the king's move, since line"),
                "{notes}"
            );
        }
    }
    let games = from(EITHER, "1. Rxe2") + &from(MATE_IN_1, "1. Ta8#");
    assert_eq!(refusals(&games).len(), 2);
}

#[test]
fn an_r_that_either_piece_could_be_is_settled_by_the_rest_of_the_file() {
    let row = format!("FEN,Solution,Text\n{EITHER},Rxe2,");
    assert!(refusals(&format!("{row}Prenez le fou."))[0].contains("since the text is in"));
    assert!(notes(&imported(&row))[0].starts_with("line 2: `Rxe2` is read as the rook's move"));
    assert_eq!(imported(&format!("{row}\n{FORK},Nc7+,")).notes, []);
    assert!(refusals(&format!("{FORK} Rd2"))[0].ends_with("as in French and Spanish, write K."));
}

#[test]
fn solutions_under_a_foreign_heading_are_not_passed_over() {
    let notes = refusals(&format!("FEN;Antwort\n{MATE_IN_1};Ta8#\n{FORK};Sc7+\n"));
    assert!(notes.iter().all(|note| note.contains("piece letters of another")), "{notes:?}");
}

fn in_language(tag: &str, text: &str) -> Import {
    let language = Language::find(tag).unwrap().locale();
    attempt(text, &Filter { language, ..Filter::default() }).unwrap()
}

#[test]
fn a_table_in_another_language_gives_the_same_puzzles_as_in_english() {
    let table = |header: &str, cells: &str| format!("{header}\n{MATE_IN_2};{cells}\n");
    let english =
        imported(&table("FEN;Solution;Goal;To move", "1. Re8+ Rxe8 2. Rxe8#;Mate in two;White"));
    for (tag, header, cells) in [
        ("es", "Posición;Solución;Objetivo;Turno", "1. Te8+ Txe8 2. Txe8#;Mate en dos;Blancas"),
        ("fr", "Position;Solution;But;Trait", "1. Te8+ Txe8 2. Txe8#;Mat en deux coups;Blancs"),
        ("de", "Stellung;Lösung;Ziel;Am Zug", "1. Te8+ Txe8 2. Txe8#;Matt in zwei Zügen;Weiß"),
        ("ru", "Позиция;Решение;Цель;Чей ход", "1. Лe8+ Лxe8 2. Лxe8#;Мат в два хода;Белые"),
    ] {
        let import = in_language(tag, &table(header, cells));
        assert_eq!((&import.set.puzzles, import.notes.len()), (&english.set.puzzles, 0), "{tag}");
    }
}

#[test]
fn in_french_an_r_is_the_king_unless_the_file_is_plainly_in_english_letters() {
    let game = |moves: &str| format!("[FEN \"7k/8/8/8/8/8/7P/RN2K3 w\"]\n\n{moves} *\n");
    let line = |moves: &str| in_language("fr", &game(moves)).set.to_toml();
    assert!(line("1. Rd1 {Ra1 reste} Rg7 2. Cc3").contains("Kd1"));
    assert!(line("1. Ra2 Kg7 2. Nc3").contains("Ra2"));
}
