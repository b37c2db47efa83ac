//! The drills on defence, on the tactics along a line, and on king and pawn.

use std::collections::HashSet;
use std::sync::Arc;

use super::tests::built_in;
use super::{Drill, Grade};
use crate::exercise::teacher::Solved;
use crate::exercise::{Exercise, Input, Run, Verdict};
use crate::rules::{Color, Move};
use crate::search::endgame::pawn::PawnEnding;
use crate::search::mate::mate_in_one;
use crate::search::threat::{Rescue, Threat};

fn all(drill: Drill) -> impl Iterator<Item = Arc<Exercise>> {
    Grade::ALL.into_iter().flat_map(move |grade| built_in(drill, grade))
}

fn keys(run: &Run) -> Vec<Move> {
    run.solutions().iter().map(|it| it.as_move(run.game()).unwrap().unwrap()).collect()
}

#[test]
fn each_later_drill_has_both_colours_a_hint_at_its_idea_and_a_form_on_paper() {
    use Drill::*;
    for drill in [FindThreat, SavePiece, StopMate, Pin, Skewer, DiscoveredAttack, PawnEnding] {
        let black = all(drill).filter(|it| it.view == Color::Black).count();
        assert!((18..=42).contains(&black), "{drill}: {black} of 60 as Black");
        for exercise in all(drill).step_by(7) {
            let mut run = Run::new(Arc::clone(&exercise));
            let (solved, teacher) = (Solved::of(&run).unwrap(), exercise.for_teachers());
            assert!(teacher.on_paper(&run, &solved).is_ok(), "{}", exercise.id);
            assert!(!teacher.answer_key(&run, &solved).short.is_empty(), "{}", exercise.id);
            run.hint();
            let hint = run.feedback().unwrap().explanation.text().english();
            assert!(!hint.contains(" on ") && !hint.contains("along file"), "{drill}: {hint}");
        }
    }
}

#[test]
fn a_threat_is_new_and_has_one_square_and_mates_come_from_level_three() {
    for grade in Grade::ALL {
        let mut mates = 0;
        for exercise in built_in(Drill::FindThreat, grade) {
            let position = *exercise.game.position();
            let [Input::Pick(square)] = Run::new(Arc::clone(&exercise)).solutions()[..] else {
                panic!("{} has not one answer", exercise.id)
            };
            match mate_in_one(&position.passed()) {
                Some(mate) => mates += usize::from(mate.to() == square),
                None => assert_eq!(Threat::Capture.moves_on_offer(exercise.game.start()), []),
            }
        }
        assert_eq!(mates, grade.of([0, 0, 4, 3, 3]));
    }
}

#[test]
fn a_piece_is_saved_in_all_four_ways_and_later_cannot_always_run() {
    for &grade in &Grade::ALL[1..] {
        let (mut seen, mut stuck) = (HashSet::new(), 0);
        for exercise in built_in(Drill::SavePiece, grade) {
            let (position, run) = (*exercise.game.position(), Run::new(exercise));
            let threats = Threat::Capture.moves(&position);
            let way = |mv| threats.iter().find_map(|&it| Rescue::of(&position, it, mv)).unwrap();
            let ways: Vec<Rescue> = keys(&run).into_iter().map(way).collect();
            stuck += usize::from(!ways.contains(&Rescue::Move));
            seen.extend(ways);
        }
        assert_eq!(seen.len(), Rescue::ALL.len(), "{grade}");
        assert!(grade.number() < 4 || stuck >= 4, "{grade}: {stuck}");
    }
}

#[test]
fn a_mate_is_stopped_for_good_and_a_move_that_ignores_it_is_shown_the_mate() {
    for exercise in all(Drill::StopMate).step_by(5) {
        let (position, run) = (*exercise.game.position(), Run::new(exercise));
        assert!(keys(&run).iter().all(|&mv| !position.after(mv).is_check()));
        let is_mated = |&mv: &Move| mate_in_one(&position.after(mv)).is_some();
        let careless = position.legal_moves().into_iter().find(is_mated).unwrap();
        let mut run = run;
        assert_eq!(run.apply(&Input::Move(careless.attempt())), Verdict::Wrong);
        assert_eq!(run.feedback().unwrap().explanation.headline, "That allows checkmate.");
    }
}

#[test]
fn each_tactic_is_hinted_at_and_named() {
    for (drill, name) in [
        (Drill::Pin, "a pin"),
        (Drill::Skewer, "a skewer"),
        (Drill::DiscoveredAttack, "a discovered attack"),
    ] {
        let mut named = 0;
        for mut run in all(drill).step_by(5).map(Run::new) {
            run.hint();
            assert!(run.feedback().unwrap().explanation.text().contains(name), "{drill}");
            run.reveal();
            // A note on the rules, as on taking the piece that pins, may take the name's place.
            let said = run.feedback().unwrap().explanation.text();
            named += usize::from(said.contains(&format!("That was {name}.")));
        }
        assert!(named >= 10, "{drill}: {named} of 12");
    }
}

#[test]
fn most_first_moves_of_a_pawn_ending_fail_and_the_learner_has_either_side() {
    for grade in Grade::ALL {
        let mut sides = HashSet::new();
        for run in built_in(Drill::PawnEnding, grade).into_iter().map(Run::new) {
            let position = run.game().position();
            assert!(2 * keys(&run).len() < position.count_moves());
            sides.insert(PawnEnding::of(position).unwrap().attacker == position.turn());
        }
        assert_eq!(sides.len(), 2, "{grade}");
    }
}

#[test]
fn a_draw_is_reached_soon_whichever_saving_moves_are_chosen() {
    let mut rng = fastrand::Rng::with_seed(1);
    for mut run in all(Drill::PawnEnding).map(Run::new) {
        let position = run.game().position();
        if PawnEnding::of(position).unwrap().attacker == position.turn() {
            continue;
        }
        while !run.is_solved() {
            let input = rng.choice(run.solutions()).unwrap();
            assert_ne!(run.apply(&input), Verdict::Wrong, "{}", run.exercise().id);
        }
        assert!(run.game().plies().len() <= 50, "{}", run.exercise().id);
    }
}
