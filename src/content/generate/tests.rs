use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, LazyLock};

use super::check_options::CheckOptions;
use super::near_mates::Escape;
use super::saving_moves::SavingMoves;
use super::spot::Twist;
use super::tour::Tour;
use super::*;
use crate::content::Library;
use crate::exercise::{Exercise, Run};
use crate::explain::Meaning;
use crate::rules::{Oddity, Piece, Position, Role};
use crate::search::difficulty::{self, pinned_rescuers};
use crate::search::mate::Solver;
use crate::testing::is_full_run;

static SPOTTING: LazyLock<Vec<Puzzle>> = LazyLock::new(|| run(Drill::Spot, None, 1200));

pub(super) fn run(drill: Drill, grade: Option<Grade>, count: usize) -> Vec<Puzzle> {
    generate(BatchSpec { drill, grade, seed: Seed(7) }, count)
}

pub fn generate(spec: BatchSpec, count: usize) -> Vec<Puzzle> {
    let mut batch = Batch::new(spec);
    let made = std::iter::repeat_with(|| {
        let puzzle = batch.puzzle_seed().make();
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

/// All that may be odd about a drill's boards.
pub fn missing_kings(drill: Drill) -> Vec<Oddity> {
    match drill {
        Drill::Move(Role::King) => vec![Oddity::NoKing(Color::Black)],
        Drill::Move(_) => vec![Oddity::NoKing(Color::White), Oddity::NoKing(Color::Black)],
        _ => Vec::new(),
    }
}

/// The board as the learner sees it.
pub(super) fn tour_of(exercise: &Arc<Exercise>) -> Tour {
    let overlay = Run::unprepared(Arc::clone(exercise)).overlay();
    let crosses = Square::all().filter(|&it| overlay.marks.contains(&Meaning::Blocked.at(it)));
    Tour { position: *exercise.game.position(), stars: overlay.stars, crosses: crosses.collect() }
}

#[test]
fn every_position_could_come_from_a_game() {
    for drill in Drill::all() {
        for puzzle in run(drill, None, if Drill::MAIN.contains(&drill) { 5 } else { 2 }) {
            let oddities = puzzle.exercise.game.start().oddities();
            assert_eq!(oddities, missing_kings(drill), "{}", puzzle.draft.to_toml());
        }
    }
}

/// The built-in puzzles of a drill, which stand for fresh ones where many are needed.
pub(super) fn built_in(drill: Drill, grade: Grade) -> Vec<Arc<Exercise>> {
    let sets = Library::sets_of(drill, grade).into_iter();
    sets.flat_map(|set| set.open().unwrap().steps.clone()).collect()
}

fn assert_levels_rise(drill: Drill, puzzles: impl Fn(Grade) -> Vec<Arc<Exercise>>) {
    let medians = Grade::ALL.map(|grade| {
        let mut ratings: Vec<u16> = puzzles(grade).iter().map(|it| it.rating.unwrap().0).collect();
        ratings.sort();
        ratings[ratings.len() / 2]
    });
    println!("{drill}: {medians:?}");
    assert!(medians.is_sorted_by(|a, b| a + 100 <= *b), "{drill}: {medians:?}");
}

#[test]
fn each_level_of_the_built_in_sets_is_rated_100_above_the_last() {
    let drills = Drill::MAIN.into_iter().chain(Library::PATTERNS.map(Drill::Pattern));
    for drill in drills.filter(|drill| drill.is_solved_by_moves()) {
        assert_levels_rise(drill, |grade| built_in(drill, grade));
    }
}

#[test]
#[ignore = "slow"]
fn each_level_of_fresh_puzzles_is_rated_100_above_the_last() {
    let is_wanted = |&drill: &Drill| is_full_run() || drill == Drill::MateIn1;
    for drill in Drill::all().filter(|drill| drill.is_solved_by_moves()).filter(is_wanted) {
        let fresh = |grade| run(drill, Some(grade), 36).into_iter().map(|it| it.exercise).collect();
        assert_levels_rise(drill, fresh);
    }
}

#[test]
fn a_rating_comes_from_the_position_and_its_solution() {
    for drill in Drill::MAIN.into_iter().filter(|drill| drill.is_solved_by_moves()) {
        for exercise in Grade::ALL.map(|grade| built_in(drill, grade).swap_remove(5)) {
            let line = Run::new(Arc::clone(&exercise)).solution_line();
            let rating = match drill {
                Drill::Move(_) => tour_of(&exercise).route().unwrap().rating(),
                Drill::GiveCheck => CheckOptions::of(exercise.game.position()).rating(),
                Drill::SavePiece | Drill::StopMate => {
                    SavingMoves::of(exercise.game.position()).rating()
                }
                Drill::PawnEnding => pawn_endings::rating(exercise.game.position()),
                _ => difficulty::estimate(exercise.game.position(), &line),
            };
            assert_eq!(exercise.rating, Some(rating), "{}", exercise.id);
        }
    }
}

#[test]
fn easy_mates_start_with_a_check_and_every_set_of_mates_uses_several_pieces() {
    for drill in [Drill::MateIn1, Drill::MateIn2, Drill::MateIn3] {
        for grade in Grade::ALL {
            let puzzles = built_in(drill, grade);
            for set in puzzles.chunks(Library::SET_SIZE) {
                let mut movers = HashSet::new();
                for exercise in set {
                    let key = Run::new(Arc::clone(exercise)).solution_line()[0];
                    let is_check = exercise.game.position().after(key).is_check();
                    assert!(is_check || grade.number() > 2, "{}", exercise.id);
                    movers.insert(key.role());
                }
                let smothered = set.iter().filter(|it| it.themes.contains(&"smothered".into()));
                assert!(movers.len() >= 3 && smothered.count() <= 2, "{drill} {grade}");
            }
        }
    }
}

#[test]
fn nothing_points_at_the_hanging_piece_and_a_fork_is_played_out() {
    for grade in Grade::ALL {
        let mut goals = HashSet::new();
        for exercise in built_in(Drill::HangingPiece, grade) {
            let run = Run::new(Arc::clone(&exercise));
            assert_ne!(run.solution_line()[0].to(), exercise.game.plies()[0].mv.to());
            goals.insert(run.goal());
        }
        assert_eq!(goals.len(), 1);
        for exercise in built_in(Drill::Fork, grade) {
            let (start, line) = (*exercise.game.position(), Run::new(exercise).solution_line());
            let last = start.after(line[0]).after(line[1]);
            assert!(last.captured_role(line[2]).is_some_and(|role| role != Role::Pawn));
            assert!(!last.after(line[2]).lacks_mating_material());
        }
    }
}

#[test]
fn a_promotion_is_needed_and_its_words_do_not_tell_the_piece() {
    let (mut words, mut pieces) = (HashSet::new(), HashSet::new());
    for exercise in Grade::ALL.into_iter().flat_map(|grade| built_in(Drill::Promote, grade)) {
        let (start, run) = (*exercise.game.position(), Run::new(Arc::clone(&exercise)));
        assert!(start.board().squares_of(Role::Queen.of(start.turn())).is_empty());
        words.insert((exercise.text.clone(), run.goal()));
        pieces.extend(run.solution_line()[0].promotion());
    }
    assert!(words.len() == 1 && pieces.len() >= 3, "{words:?} {pieces:?}");
}

#[test]
fn mate_spotting_has_defenders_and_every_kind_of_escape() {
    for grade in &Grade::ALL[2..] {
        let puzzles = run(Drill::SpotMate, Some(*grade), 60);
        let positions = || puzzles.iter().map(position);
        let defended = positions().filter(|it| near_mates::defenders(it).has_several()).count();
        assert!(3 * defended >= 2 * puzzles.len());
        let escapes: Vec<Escape> =
            positions().filter_map(|it| Some(Escape::of(it, *it.legal_moves().first()?))).collect();
        for way in [Escape::Flight, Escape::Block, Escape::Capture] {
            assert!(
                4 * escapes.iter().filter(|&&it| it == way).count() >= escapes.len(),
                "{way:?}"
            );
        }
        assert!(positions().any(|it| it.is_checkmate() && pinned_rescuers(it).any()));
        let is_early = |it: &Position| it.move_number().0 <= 7 && it.board().occupied().len() >= 30;
        assert!(positions().any(is_early));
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
    let puzzles = &SPOTTING[..480];
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    for puzzle in puzzles {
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

/// Checks that no clue in the material gets more than `most` in a hundred right.
fn assert_material_gives_nothing_away(drill: Drill, puzzles: &[Puzzle], most: usize) {
    let percentages = guessable_from_material(puzzles);
    println!("{drill}, from the count, the lead, the pieces, and all material: {percentages:?}");
    assert!(percentages.iter().all(|&percent| percent <= most), "{drill}: {percentages:?}");
    let by_moves = guessable(puzzles, |it| vec![it.is_check().into(), it.count_moves() as i32]);
    assert!(by_moves >= 95, "a real clue goes unnoticed");
}

/// Always giving the commonest answer gets 25 in a hundred right.
#[test]
fn material_gives_no_spotting_answer_away() {
    assert_material_gives_nothing_away(Drill::Spot, &SPOTTING, 30);
}

/// The commonest answer gets 58.
#[test]
fn material_gives_no_mate_away() {
    assert_material_gives_nothing_away(Drill::SpotMate, &run(Drill::SpotMate, None, 720), 63);
}

/// The commonest answer gets 50. Crowded stalemates are slow to find, so only a full run has them.
#[test]
fn material_gives_no_stalemate_away() {
    let grade = Some(Grade::ALL[2]).filter(|_| !is_full_run());
    let puzzles = run(Drill::SpotStalemate, grade, 720);
    assert_material_gives_nothing_away(Drill::SpotStalemate, &puzzles, 55);
}

fn guessable_from_material(puzzles: &[Puzzle]) -> [usize; 4] {
    let material = |position: &Position, with_pawns: bool| {
        let pieces = Piece::all().filter(|piece| with_pawns || piece.role != Role::Pawn);
        let ours =
            |piece: Piece| piece.role.of(piece.color.pick(position.turn(), !position.turn()));
        pieces.map(|piece| position.board().squares_of(ours(piece)).len() as i32).collect()
    };
    [
        guessable(puzzles, |it| vec![it.board().occupied().len() as i32]),
        guessable(puzzles, |it| vec![it.board().material_lead(it.turn())]),
        guessable(puzzles, |it| material(it, false)),
        guessable(puzzles, |it| material(it, true)),
    ]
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
fn a_learner_who_is_asked_for_material_a_draw_or_a_check_has_no_mate() {
    use Drill::*;
    for drill in [
        HangingPiece,
        Fork,
        Pin,
        Skewer,
        DiscoveredAttack,
        SavePiece,
        StopMate,
        ForceStalemate,
        GiveCheck,
    ] {
        for exercise in Grade::ALL.into_iter().flat_map(|grade| built_in(drill, grade)) {
            let mate = Solver::default().shortest(exercise.game.position(), 2);
            assert_eq!(mate, Ok(None), "{}", exercise.id);
        }
    }
}
