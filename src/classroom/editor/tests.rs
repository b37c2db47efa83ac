use super::*;
use crate::content::{Course, Draft, SetDraft, check};
use crate::exercise::Goal;
use crate::explain::Text;
use crate::rules::Attempt;
use crate::search::Seed;
use crate::testing::game;

const ONE_ROOK: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w";
const TWO_ROOKS: &str = "6k1/5ppp/8/8/8/8/8/R3R1K1 w";
const LADDER: &str = "6k1/8/8/8/8/8/1R6/R5K1 w";

fn mate(fen: &str, moves: u32) -> Draft {
    Draft::forced(&game(fen, ""), &[Goal::Mate], moves)
}

fn document_of_three() -> SetDocument {
    let mut document = SetDocument::empty(Seed(7));
    document.add("Mates", vec![mate(ONE_ROOK, 1), mate(TWO_ROOKS, 1), mate(LADDER, 2)]);
    document
}

fn ids(document: &SetDocument) -> Vec<&str> {
    document.items().iter().map(|item| item.id()).collect()
}

fn remarks(draft: Draft) -> Vec<String> {
    CheckedPuzzle::of(&draft).unwrap().remarks.iter().map(Text::english).collect()
}

fn attempt(uci: &str) -> Attempt {
    Attempt::new(uci[..2].parse().unwrap(), uci[2..].parse().unwrap())
}

#[test]
fn what_is_built_passes_check_whatever_was_typed() {
    let mut document = document_of_three();
    document.set_title("4.B \"mates\" \\ ''' Ζ");
    document.reword(0, Wording::Text, "One\n\n[[puzzle]]\n\"\"\"two");
    document.reword(0, Wording::Hints, "First\n\n  Second \n");
    let set = check("", &document.to_set().to_toml()).unwrap();
    assert_eq!((&*set.title.english(), set.steps.len()), ("4.B \"mates\" \\ ''' Ζ", 3));
    assert_eq!(set.steps[0].text, "One\n\n[[puzzle]]\n\"\"\"two");
    assert_eq!(set.steps[0].hints, ["First", "Second"]);
}

#[test]
fn a_puzzle_is_added_once_and_gets_an_id_of_its_own() {
    let mut document = document_of_three();
    assert_eq!(ids(&document), ["puzzle", "puzzle-2", "puzzle-3"]);
    document.remove(0);
    let added = document.add("Other", vec![mate(LADDER, 2), mate(LADDER, 3), mate(ONE_ROOK, 1)]);
    assert_eq!(added, Added { count: 2, repeats: 1 });
    assert_eq!(ids(&document), ["puzzle-2", "puzzle-3", "puzzle", "puzzle-4"]);
    assert_eq!((document.title(), document.selected().unwrap().0), ("Mates", 2));
}

#[test]
fn every_change_is_undone_and_redone_and_a_spell_of_typing_is_one_change() {
    let mut document = document_of_three();
    let changes: [fn(&mut SetDocument); 5] = [
        |document| document.shift(0, 2),
        |document| ["M", "Mo", "Mon"].into_iter().for_each(|title| document.set_title(title)),
        |document| {
            ["L", "Look"].into_iter().for_each(|text| document.reword(1, Wording::Text, text))
        },
        |document| document.replace(1, mate(LADDER, 3)),
        |document| document.remove(2),
    ];
    let mut states = vec![document.to_set()];
    for change in changes {
        change(&mut document);
        assert!(!states.contains(&document.to_set()));
        states.push(document.to_set());
    }
    assert_eq!(document.items()[1].words(Wording::Text), "Look");
    for earlier in states.iter().rev().skip(1) {
        document.undo();
        assert_eq!(document.to_set(), *earlier);
    }
    for later in &states[1..] {
        document.redo();
        assert_eq!(document.to_set(), *later);
    }
}

#[test]
fn undo_comes_back_to_the_same_revision() {
    let mut document = document_of_three();
    let before = document.revision();
    document.remove(0);
    assert_ne!(document.revision(), before);
    document.undo();
    assert_eq!(document.revision(), before);
}

#[test]
fn a_lesson_that_is_opened_stays_as_it_was() {
    let lesson = SetDraft::of(Course::built_in().lesson("pins").unwrap());
    assert_eq!(SetDocument::opened(lesson.clone(), "pins.toml".into()).to_set(), lesson);
}

#[test]
fn the_engine_points_out_what_the_teacher_may_not_have_meant() {
    assert!(remarks(mate(ONE_ROOK, 1)).is_empty());
    assert_eq!(remarks(mate(TWO_ROOKS, 1)), ["There are 2 solutions. Any of them passes."]);
    assert_eq!(remarks(mate(ONE_ROOK, 2))[0], "There is also a mate in one: Ra8#.");
    let capture = Draft::forced(&game("6k1/5ppp/8/8/8/8/8/Rn4K1 w", ""), &[Goal::Capture(None)], 1);
    assert_eq!(remarks(capture), ["There is also a mate in one: Ra8#."]);
    let escape = Draft::forced(&game("R5k1/7p/8/8/8/8/8/6K1 b", ""), &[Goal::Escape(None)], 1);
    assert_eq!(remarks(escape), ["Every legal move passes."]);
}

#[test]
fn a_mate_that_is_asked_for_too_soon_is_refused_with_its_true_length() {
    let fault = CheckedPuzzle::of(&mate(LADDER, 1)).unwrap_err();
    assert_eq!(fault.0, "The quickest mate here takes 2 moves");
}

#[test]
fn the_suggested_aim_makes_a_sound_puzzle() {
    for (fen, aim) in [
        (LADDER, PuzzleAim::Mate(2)),
        ("k7/8/1Q6/8/8/8/8/5K2 b", PuzzleAim::Naming),
        ("R5k1/7p/8/8/8/8/8/6K1 b", PuzzleAim::Goal(Goal::Escape(None))),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", PuzzleAim::Goal(Goal::EnPassant)),
    ] {
        assert_eq!(PuzzleAim::suggested(&game(fen, "")), aim);
        Composition::new(game(fen, ""), aim).draft().unwrap().proved().unwrap();
    }
    assert!(
        PuzzleAim::OFFERED.iter().all(
            |aim| !matches!(aim, PuzzleAim::Goal(goal) if aim.label() == Text::verbatim(goal))
        )
    );
}

#[test]
fn a_teacher_shows_a_solution_or_a_move_to_ask_about() {
    let mut recipe = Composition::new(game(LADDER, ""), PuzzleAim::OwnMoves);
    assert!(recipe.draft().is_none() && recipe.play(attempt("a1b3")).is_err());
    ["b2b7", "g8h8", "a1a8"].into_iter().for_each(|uci| recipe.play(attempt(uci)).unwrap());
    let review = CheckedPuzzle::of(&recipe.draft().unwrap()).unwrap();
    assert_eq!(review.answer.unwrap().short, "1. Rb7 Kh8 2. Ra8#");
    assert!(review.remarks.is_empty());

    recipe.set_aim(PuzzleAim::Legality);
    for (uci, answer) in [("a1b3", "No"), ("a1a3", "Yes"), ("g8g7", "No")] {
        recipe.play(attempt(uci)).unwrap();
        let review = CheckedPuzzle::of(&recipe.draft().unwrap()).unwrap();
        assert_eq!(review.answer.unwrap().short, answer);
    }
}
