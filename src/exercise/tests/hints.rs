//! Hints, and what holds for every kind alike.

use std::sync::Arc;

use fastrand::Rng;

use super::start;
use crate::content;
use crate::exercise::Verdict::Continue;
use crate::exercise::{Input, Run};
use crate::rules::{Attempt, Piece, Square};

const SAMPLE: &str = include_str!("../../../tests/samples/lesson-format-1.toml");

fn hints<const N: usize>(run: &mut Run) -> [String; N] {
    std::array::from_fn(|_| {
        run.hint();
        run.feedback().unwrap().explanation.detail.english()
    })
}

#[test]
fn the_authors_hints_come_first_then_where_to_look_then_the_move() {
    let mut run = start("move", "line = 'e4 e5 Nf3'; hints = ['Think.', 'The centre.']");
    let [look, plainly] = ["Look at the pawn on e2.", "Move the pawn on e2 to e4."];
    assert_eq!(hints(&mut run), ["Think.", "The centre.", look, plainly, plainly]);
    run.types("e4", Continue, "");
    assert_eq!(hints(&mut run), ["Look at the knight on g1.", "Move the knight on g1 to f3."]);
}

#[test]
fn hints_fit_the_way_in_which_the_exercise_is_answered() {
    assert_eq!(hints(&mut start("click", "squares = 'c6'")), ["Look along file c.", "Pick c6."]);
    assert_eq!(hints(&mut start("write", "show = 'Nf3'")), ["It starts with “N”.", "Type Nf3"]);
    let mut quiz = start("quiz", "right = 'a'; wrong = [{ text = 'b', why = 'No.' }]");
    assert_eq!(hints(&mut quiz), ["It is not “b”.", "Only one answer is left."]);
}

fn random_input(run: &Run, rng: &mut Rng) -> Input {
    let [from, to] = [rng.usize(..64), rng.usize(..64)].map(Square::from_index);
    match (rng.u8(..9), rng.choice(run.game().position().legal_moves())) {
        (0, _) => Input::Pick(to),
        (1, _) => Input::Put(Piece::all().nth(rng.usize(..12)).unwrap(), to),
        (2, _) => Input::Remove(to),
        (3, _) => Input::TurnBoard,
        (4, _) => Input::Choose(rng.usize(..6)),
        (5, _) => Input::Typed(to.to_string()),
        (6 | 7, Some(mv)) => Input::Move(mv.attempt()),
        _ => Input::Move(Attempt::new(from, to)),
    }
}

#[test]
fn after_any_fumbling_the_hints_still_lead_to_the_end() {
    let steps = content::check("sample.toml", SAMPLE).unwrap().steps;
    for (step, seed) in steps.iter().flat_map(|step| (0..4).map(move |seed| (step, seed))) {
        let (mut run, mut rng) = (Run::new(Arc::clone(step)), Rng::with_seed(seed));
        for _ in 0..20 {
            run.apply(&random_input(&run, &mut rng));
            run.hint();
            assert!(!run.goal().is_empty() && !run.said().is_empty());
        }
        for _ in 0..100 {
            if let Some(input) = run.solution().filter(|_| !run.is_solved()) {
                run.apply(&input);
            }
        }
        assert!(run.is_solved() || run.is_reading(), "{} with seed {seed}", step.id);
    }
}

#[test]
fn a_damaged_lesson_is_opened_or_reported_and_never_panics() {
    let sample = &SAMPLE[..SAMPLE.find("[[step]]\nid = \"timeout\"").unwrap_or(SAMPLE.len())];
    let mut rng = Rng::with_seed(1);
    for _ in 0..150 {
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..text.len());
            text[at] = rng.choice("\"'[]{}=\n\t\\.é♘18ahKq ".chars().collect::<Vec<_>>()).unwrap();
        }
        if let Err(report) = content::check("damaged.toml", &String::from_iter(text)) {
            assert_eq!(
                report.to_string().matches("--> damaged.toml:").count(),
                report.count,
                "{report}"
            );
        }
    }
}

#[test]
fn the_answer_to_a_star_hunt_shows_the_route_and_praises_nobody() {
    let mut run = start("stars", "board = '8/8/8/8/8/8/2R5/8 w'; stars = 'c7 g7'");
    run.reveal();
    assert!(
        run.said().starts_with("The solution") && !run.said().contains("You"),
        "{}",
        run.said()
    );
    assert!(
        run.scene().marks.contains(
            &crate::explain::Meaning::Path.arrow(super::square("c7"), super::square("g7"))
        )
    );
}
