use super::*;
use crate::content::{Course, Draft, SetDraft, check};
use crate::exercise::Goal;
use crate::rules::Attempt;
use crate::search::Seed;
use crate::testing::game;

const ONE_ROOK: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w";
const TWO_ROOKS: &str = "6k1/5ppp/8/8/8/8/8/R3R1K1 w";
const LADDER: &str = "6k1/8/8/8/8/8/1R6/R5K1 w";

fn mate(fen: &str, moves: u32) -> Draft {
    Draft::forced(&game(fen, ""), &[Goal::Mate], moves)
}

fn bench_of_three() -> Workbench {
    let mut bench = Workbench::empty(Seed(7));
    bench.add("Mates", vec![mate(ONE_ROOK, 1), mate(TWO_ROOKS, 1), mate(LADDER, 2)]);
    bench
}

fn ids(bench: &Workbench) -> Vec<&str> {
    bench.items().iter().map(|item| item.id()).collect()
}

fn remarks(draft: Draft) -> Vec<String> {
    Review::of(&draft).unwrap().remarks
}

fn attempt(uci: &str) -> Attempt {
    Attempt::new(uci[..2].parse().unwrap(), uci[2..].parse().unwrap())
}

#[test]
fn what_is_built_passes_check_whatever_was_typed() {
    let mut bench = bench_of_three();
    bench.set_title("4.B \"mates\" \\ ''' Ζ");
    bench.reword(0, Wording::Text, "One\n\n[[puzzle]]\n\"\"\"two");
    bench.reword(0, Wording::Hints, "First\n\n  Second \n");
    let set = check("", &bench.to_set().to_toml()).unwrap();
    assert_eq!((set.title.as_str(), set.steps.len()), ("4.B \"mates\" \\ ''' Ζ", 3));
    assert_eq!(set.steps[0].text, "One\n\n[[puzzle]]\n\"\"\"two");
    assert_eq!(set.steps[0].hints, ["First", "Second"]);
}

#[test]
fn a_puzzle_is_added_once_and_gets_an_id_of_its_own() {
    let mut bench = bench_of_three();
    assert_eq!(ids(&bench), ["puzzle", "puzzle-2", "puzzle-3"]);
    bench.remove(0);
    let added = bench.add("Other", vec![mate(LADDER, 2), mate(LADDER, 3), mate(ONE_ROOK, 1)]);
    assert_eq!(added, Added { count: 2, repeats: 1 });
    assert_eq!(ids(&bench), ["puzzle-2", "puzzle-3", "puzzle", "puzzle-4"]);
    assert_eq!((bench.title(), bench.selected().unwrap().0), ("Mates", 2));
}

#[test]
fn every_change_is_undone_and_redone_and_a_spell_of_typing_is_one_change() {
    let mut bench = bench_of_three();
    let changes: [fn(&mut Workbench); 5] = [
        |bench| bench.shift(0, 2),
        |bench| ["M", "Mo", "Mon"].into_iter().for_each(|title| bench.set_title(title)),
        |bench| ["L", "Look"].into_iter().for_each(|text| bench.reword(1, Wording::Text, text)),
        |bench| bench.replace(1, mate(LADDER, 3)),
        |bench| bench.remove(2),
    ];
    let mut states = vec![bench.to_set()];
    for change in changes {
        change(&mut bench);
        assert!(!states.contains(&bench.to_set()));
        states.push(bench.to_set());
    }
    assert_eq!(bench.items()[1].words(Wording::Text), "Look");
    for earlier in states.iter().rev().skip(1) {
        bench.undo();
        assert_eq!(bench.to_set(), *earlier);
    }
    for later in &states[1..] {
        bench.redo();
        assert_eq!(bench.to_set(), *later);
    }
}

#[test]
fn undoing_to_the_saved_state_leaves_nothing_unsaved() {
    assert!(!Workbench::empty(Seed(1)).has_unsaved_work());
    let mut bench = bench_of_three();
    bench.mark_saved(bench.revision(), "mates.toml".into());
    bench.remove(0);
    assert!(bench.has_unsaved_work());
    bench.undo();
    assert!(!bench.has_unsaved_work());
}

#[test]
fn a_lesson_that_is_opened_stays_as_it_was() {
    let lesson = SetDraft::of(Course::built_in().lesson("pins").unwrap());
    assert_eq!(Workbench::opened(lesson.clone(), "pins.toml".into()).to_set(), lesson);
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
    let fault = Review::of(&mate(LADDER, 1)).unwrap_err();
    assert_eq!(fault.0, "The quickest mate here takes 2 moves");
}

#[test]
fn the_suggested_aim_makes_a_sound_puzzle() {
    for (fen, aim) in [
        (LADDER, Aim::Mate(2)),
        ("k7/8/1Q6/8/8/8/8/5K2 b", Aim::Naming),
        ("R5k1/7p/8/8/8/8/8/6K1 b", Aim::Goal(Goal::Escape(None))),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", Aim::Goal(Goal::EnPassant)),
    ] {
        assert_eq!(Aim::suggested(&game(fen, "")), aim);
        Recipe::new(game(fen, ""), aim).draft().unwrap().proved().unwrap();
    }
    assert!(Aim::OFFERED.iter().all(|aim| !aim.label().starts_with("aim-")));
}

#[test]
fn a_teacher_shows_a_solution_or_a_move_to_ask_about() {
    let mut recipe = Recipe::new(game(LADDER, ""), Aim::OwnMoves);
    assert!(recipe.draft().is_none() && recipe.play(attempt("a1b3")).is_err());
    ["b2b7", "g8h8", "a1a8"].into_iter().for_each(|uci| recipe.play(attempt(uci)).unwrap());
    let review = Review::of(&recipe.draft().unwrap()).unwrap();
    assert_eq!(review.answer.unwrap().short, "1. Rb7 Kh8 2. Ra8#");
    assert!(review.remarks.is_empty());

    recipe.set_aim(Aim::Legality);
    for (uci, answer) in [("a1b3", "No"), ("a1a3", "Yes"), ("g8g7", "No")] {
        recipe.play(attempt(uci)).unwrap();
        let review = Review::of(&recipe.draft().unwrap()).unwrap();
        assert_eq!(review.answer.unwrap().short, answer);
    }
}
