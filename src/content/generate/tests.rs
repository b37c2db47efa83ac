use std::collections::{BTreeMap, HashMap, HashSet};

use super::spot::Twist;
use super::*;
use crate::exercise::Run;
use crate::rules::{Piece, Position};
use crate::search::mate::Solver;

fn run(drill: Drill, grade: Option<Grade>, count: usize) -> Vec<Puzzle> {
    generate(Order { drill, grade, seed: Seed(7) }, count)
}

pub fn generate(order: Order, count: usize) -> Vec<Puzzle> {
    let mut batch = Batch::new(order);
    let made = std::iter::repeat_with(|| {
        let puzzle = batch.ticket().make();
        batch.accept(&puzzle).then_some(puzzle)
    });
    made.flatten().take(count).collect()
}

fn position(puzzle: &Puzzle) -> &Position {
    puzzle.exercise.game.position()
}

fn answer(puzzle: &Puzzle) -> &str {
    puzzle.draft.get("answer").unwrap().as_str().unwrap()
}

#[test]
fn every_drill_grows_more_crowded_with_its_level_and_its_positions_could_come_from_a_game() {
    for drill in Drill::MAIN {
        let crowds = Grade::ALL.map(|grade| {
            let puzzles = run(drill, Some(grade), 4);
            for puzzle in &puzzles {
                assert_eq!(
                    puzzle.exercise.game.start().oddities(),
                    [],
                    "{}",
                    puzzle.draft.to_toml()
                );
            }
            puzzles.iter().map(|it| position(it).board().occupied().len()).sum::<usize>()
        });
        assert!(crowds.is_sorted_by(|a, b| a < b), "{drill}: {crowds:?}");
    }
}

#[test]
fn a_mate_takes_exactly_the_stated_number_of_moves() {
    for (drill, moves) in [(Drill::MateIn1, 1), (Drill::MateIn2, 2), (Drill::MateIn3, 3)] {
        for puzzle in run(drill, None, 10) {
            let mate = Solver::default().shortest(position(&puzzle), moves).unwrap().unwrap();
            assert_eq!(mate.moves, moves);
            assert!(Run::new(puzzle.exercise).solution_line().len() == 2 * moves as usize - 1);
        }
    }
}

#[test]
fn spotting_is_fair_between_answers_and_colours_and_full_of_near_misses() {
    let puzzles = run(Drill::Spot, None, 480);
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    for puzzle in &puzzles {
        *counts.entry((answer(puzzle), position(puzzle).turn())).or_default() += 1;
    }
    assert_eq!(counts.len(), 8);
    assert!(counts.values().all(|count| (40..=80).contains(count)), "{counts:?}");
    let twists: Vec<Twist> = puzzles.iter().map(|it| Twist::of(position(it)).unwrap()).collect();
    for twist in [
        Twist::Pin,
        Twist::Flight,
        Twist::KingCaptures,
        Twist::PawnMove,
        Twist::PieceMove,
        Twist::EnPassant,
    ] {
        assert!(twists.iter().filter(|&&it| it == twist).count() >= 4, "{twist:?}");
    }
    let boards: HashSet<_> = puzzles.iter().map(|it| *position(it).board()).collect();
    assert_eq!(boards.len(), puzzles.len());
}

/// The percentage of the second half that is guessed right, having learnt from the first half
/// which answer is commonest for each value of `clue`.
fn guessable(puzzles: &[Puzzle], clue: impl Fn(&Position) -> Vec<i32>) -> usize {
    let (lessons, exam) = puzzles.split_at(puzzles.len() / 2);
    let mut seen: HashMap<Vec<i32>, BTreeMap<&str, usize>> = HashMap::new();
    for puzzle in lessons {
        *seen.entry(clue(position(puzzle))).or_default().entry(answer(puzzle)).or_default() += 1;
    }
    let guess = |puzzle| {
        let commonest = seen.get(&clue(position(puzzle)))?.iter().max_by_key(|(_, count)| **count);
        commonest.map(|(answer, _)| *answer)
    };
    100 * exam.iter().filter(|it| guess(it).unwrap_or("check") == answer(it)).count() / exam.len()
}

#[test]
fn neither_the_number_of_pieces_nor_the_material_gives_a_spotting_answer_away() {
    let puzzles = run(Drill::Spot, None, 1200);
    let material = |position: &Position, with_pawns: bool| {
        let pieces = Piece::all().filter(|piece| with_pawns || piece.role != Role::Pawn);
        let ours =
            |piece: Piece| piece.role.of(piece.color.pick(position.turn(), !position.turn()));
        pieces.map(|piece| position.board().squares_of(ours(piece)).len() as i32).collect()
    };
    let percentages = [
        guessable(&puzzles, |it| vec![it.board().occupied().len() as i32]),
        guessable(&puzzles, |it| vec![it.board().material_lead(it.turn())]),
        guessable(&puzzles, |it| material(it, false)),
        guessable(&puzzles, |it| material(it, true)),
    ];
    println!("guessed from the count, the lead, the pieces, and all material: {percentages:?}");
    assert!(percentages.iter().all(|&percent| percent <= 30), "{percentages:?}");
    assert!(
        guessable(&puzzles, |it| vec![it.is_check().into()]) >= 45,
        "a real clue goes unnoticed"
    );
}

#[test]
fn half_the_moves_asked_about_are_allowed_and_the_rest_cover_the_rules() {
    for (drill, rules) in [(Drill::CanCastle, 6), (Drill::EnPassant, 4), (Drill::LegalOrNot, 12)] {
        let puzzles = run(drill, None, 180);
        let answers: Vec<&str> = puzzles.iter().map(answer).collect();
        assert!(answers.iter().filter(|&&it| it == "legal").count().abs_diff(90) <= 3, "{drill}");
        let kinds: HashSet<&str> = answers.into_iter().collect();
        assert!(kinds.len() > rules, "{drill}: {kinds:?}");
    }
}

#[test]
fn every_rule_with_a_drill_gets_questions_on_that_rule() {
    for rule in questions::rules() {
        let puzzles = run(Drill::Rule(rule), Some(Grade::ALL[1]), 6);
        assert!(puzzles.iter().any(|it| answer(it) == rule.name()), "{rule}");
    }
}

#[test]
fn the_stalemate_drills_hold_a_real_stalemate() {
    for puzzle in run(Drill::AvoidStalemate, None, 24) {
        let start = position(&puzzle);
        assert!(start.legal_moves().into_iter().any(|mv| start.after(mv).is_stalemate()));
    }
    for puzzle in run(Drill::ForceStalemate, None, 10) {
        let start = *position(&puzzle);
        assert!(start.board().material_lead(start.turn()) < 0, "{}", puzzle.draft.to_toml());
        let line = Run::new(puzzle.exercise).solution_line();
        assert!(line.into_iter().fold(start, |now, mv| now.after(mv)).is_stalemate());
    }
}

#[test]
fn every_drill_is_read_by_its_name() {
    for drill in Drill::all() {
        assert_eq!(drill.to_string().parse(), Ok(drill));
        assert!(!drill.title().is_empty() && !drill.summary().is_empty());
    }
}

#[test]
fn a_learner_who_is_asked_for_material_or_a_draw_has_no_mate() {
    for drill in [Drill::HangingPiece, Drill::Fork, Drill::ForceStalemate] {
        for puzzle in run(drill, None, 40) {
            let mate = Solver::default().shortest(position(&puzzle), 2);
            assert_eq!(mate, Ok(None), "{}", puzzle.draft.to_toml());
        }
    }
}
