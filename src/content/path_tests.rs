//! The main path, measured: few words, many moves, and no word before it is taught.

use std::sync::Arc;

use super::course_tests::kind;
use super::generate::Grade;
use super::{Course, Lesson, Library, Practice, prose};
use crate::exercise::{Exercise, Input, Run};
use crate::play::Variant;
use crate::rules::{Color, Role, Square};

/// The stems of the chess words that the path teaches.
const TAUGHT: [&str; 16] = [
    "king",
    "rook",
    "bishop",
    "queen",
    "knight",
    "pawn",
    "captur",
    "diagonal",
    "attack",
    "protect",
    "checkmate",
    "castl",
    "promot",
    "passant",
    "stalemate",
    "draw",
];
const FOR_SIDE_LESSONS: [&str; 14] = [
    "rank", "file", "legal", "illegal", "material", "threat", "pin", "mate", "fork", "defend",
    "guard", "cover", "hanging", "develop",
];

/// Those that the chapters after the certificate add.
const TAUGHT_LATER: [&str; 6] = ["threat", "fork", "pin", "skewer", "discover", "opposition"];

/// The steps up to the certificate.
fn steps() -> impl Iterator<Item = &'static Arc<Exercise>> {
    Course::built_in().certificate_path().flat_map(|it| &it.lesson.steps)
}

fn later_lessons() -> impl Iterator<Item = &'static Arc<Lesson>> {
    let course = Course::built_in();
    course.path().map(|it| &it.lesson).filter(|it| course.is_after_certificate(&it.id))
}

fn later_steps() -> impl Iterator<Item = &'static Arc<Exercise>> {
    later_lessons().flat_map(|lesson| &lesson.steps)
}

fn words(written: &str) -> Vec<String> {
    let text = prose::plain(written).to_lowercase();
    let words = text.split_whitespace().map(|it| it.trim_matches(|c: char| !c.is_alphanumeric()));
    words.map(str::to_owned).collect()
}

/// What the author wrote, in the order in which it is met.
fn texts(step: &Exercise) -> Vec<String> {
    [&step.text]
        .into_iter()
        .chain(&step.hints)
        .chain([&step.after])
        .map(|it| it.english())
        .collect()
}

/// A step that was solved in the shortest way.
struct Played {
    run: Run,
    moves: usize,
    /// The text, the headline of every card on the way, and the afterword.
    shown: Vec<String>,
}

fn play(step: &Arc<Exercise>) -> Played {
    let (mut run, mut moves) = (Run::new(Arc::clone(step)), 0);
    let mut shown = vec![step.text.english()];
    while !run.is_solved() {
        let input = run.solution().unwrap();
        run.apply(&input);
        moves += usize::from(matches!(input, Input::Move(_)) && !run.asks_for_a_refusal());
        shown.extend(run.feedback().map(|it| it.explanation.plain_headline().english()));
    }
    shown.push(step.after.english());
    Played { run, moves, shown }
}

#[test]
fn the_path_meets_its_targets() {
    let course = Course::built_in();
    let first = &course.path().next().unwrap().lesson;
    assert!(play(&first.steps[0]).moves > 0);
    let opening = words(&first.title.english()).len() + words(&first.steps[0].text.english()).len();

    let pieces: Vec<_> =
        Role::ALL.iter().map(|role| course.lesson(&format!("meet-{role}")).unwrap()).collect();
    let before = course.path().take_while(|it| !pieces.contains(&&it.lesson));
    let before: usize = before.map(|it| it.lesson.steps.len()).sum();
    let played: Vec<_> = pieces.iter().flat_map(|lesson| &lesson.steps).map(play).collect();
    let moves: usize = played.iter().map(|it| it.moves).sum();
    let read: usize = played.iter().flat_map(|it| &it.shown).map(|it| words(it).len()).sum();

    let (total, choices) = (steps().count(), steps().filter(|it| it.is_question()).count());
    let is_a_mate = |step: &Arc<Exercise>| {
        kind(step) == "move" && play(step).run.game().position().is_checkmate()
    };
    let mate = 1 + steps().position(is_a_mate).unwrap();
    let unaided = 1 + steps().position(|it| it.marks.is_empty() && is_a_mate(it)).unwrap();
    let offers_a_game =
        |it: &super::CourseLesson| matches!(it.practice, Some(Practice::Game(Variant::Mini(_))));
    let game = 1 + course.chapters.iter().position(|it| it.path.iter().any(offers_a_game)).unwrap();

    let lessons = course.certificate_path().count();
    println!("| The path to the certificate: {lessons} lessons, {total} steps | Ours | Target |");
    println!("|---|---|---|");
    println!("| Words before the first piece moves | {opening} | 15 |");
    println!("| Steps before the first piece lesson | {before} | 3 or fewer |");
    let rate = read as f32 / moves as f32;
    println!("| The six pieces: words for each move played | {rate:.1} | 4 or fewer |");
    println!("| The six pieces: moves played | {moves} | 200 or more |");
    println!("| Multiple choice | {}% | 15% |", (100 * choices).div_ceil(total));
    println!(
        "| First checkmate given; with no arrow | step {mate}; step {unaided} | by step 100 |"
    );
    println!("| First mini-game | chapter {game} | chapter 1 |");
    assert!(opening <= 15 && before <= 3);
    assert!(moves >= 200 && read <= 4 * moves);
    assert!(100 * choices <= 15 * total);
    assert!(unaided <= 100 && game == 1);
}

#[test]
fn the_learner_is_white_until_the_certificate_and_then_is_told_when_they_are_black() {
    assert!(steps().all(|step| step.view == Color::White));
    let mut as_black = 0;
    for lesson in later_lessons() {
        let black: Vec<_> = lesson.steps.iter().skip_while(|it| it.view == Color::White).collect();
        assert!(black[0].text.english().contains("ou are Black."), "{}", lesson.id);
        assert!(black.iter().all(|it| it.view == Color::Black), "{}", lesson.id);
        as_black += black.len();
    }
    let total = later_steps().count();
    println!("After it: {} lessons, {total} steps, {as_black} as Black", later_lessons().count());
    assert!((45..=55).contains(&(100 * as_black / total)));
    assert!(later_steps().all(|step| step.view == step.game.position().turn()));
}

#[test]
fn no_answer_after_the_certificate_rests_on_the_authors_word() {
    for step in later_steps() {
        assert!(step.task.traits().is_proved, "{}", step.id);
        assert_eq!(step.game.start().oddities(), [], "{}", step.id);
    }
}

#[test]
fn each_lesson_on_a_tactic_is_solved_by_that_tactic() {
    for (id, name) in [
        ("meet-fork", "a fork"),
        ("meet-pin", "a pin"),
        ("meet-skewer", "a skewer"),
        ("meet-discovered-attack", "a discovered attack"),
    ] {
        for step in &Course::built_in().lesson(id).unwrap().steps {
            let said = play(step).run.feedback().unwrap().explanation.text();
            assert!(said.contains(&format!("That was {name}.")), "{id}, {}: {said}", step.id);
        }
    }
}

#[test]
fn every_step_is_short_and_names_no_square() {
    for step in steps().chain(later_steps()) {
        let id = &step.id;
        assert!(!step.text.is_empty() && step.title.is_none() && step.prompt.is_none(), "{id}");
        assert!(
            ["stars", "move", "click", "place", "play", "classify"].contains(&kind(step)),
            "{id}"
        );
        for text in texts(step) {
            assert!(words(&text).len() <= 12, "{id}: {text}");
        }
        for text in [texts(step), play(step).shown].concat() {
            assert!(words(&text).iter().all(|it| it.parse::<Square>().is_err()), "{id}: {text}");
        }
    }
}

#[test]
fn no_word_is_used_before_it_is_taught() {
    let stem_of = |word: &str| match word {
        "check" | "checks" | "checking" => Some("check"),
        _ => TAUGHT.into_iter().chain(TAUGHT_LATER).find(|stem| word.starts_with(stem)),
    };
    let mut taught = Vec::new();
    for (step, is_later) in steps().map(|it| (it, false)).chain(later_steps().map(|it| (it, true)))
    {
        let spans = texts(step).into_iter().flat_map(|it| prose::paragraphs(&it)).flatten();
        let bold = spans.filter(|span| span.is_bold).flat_map(|span| words(&span.text));
        taught.extend(bold.filter_map(|word| stem_of(&word)));
        for text in [texts(step), play(step).shown].concat() {
            for word in words(&text) {
                let root = word.trim_end_matches("ed").trim_end_matches('s');
                let is_known = stem_of(&word).is_none_or(|stem| taught.contains(&stem));
                let is_due = is_later && TAUGHT_LATER.contains(&root);
                assert!(
                    is_known && (is_due || !FOR_SIDE_LESSONS.contains(&root)),
                    "{}: {word} in {text:?}",
                    step.id
                );
            }
        }
    }
    assert!(
        TAUGHT.iter().chain(&TAUGHT_LATER).all(|stem| taught.contains(stem)),
        "only {taught:?}"
    );
}

#[test]
fn every_lesson_but_the_welcome_offers_practice_that_exists() {
    let course = Course::built_in();
    for entry in course.path().skip(1).chain(course.side_lessons()) {
        let practice =
            entry.practice.unwrap_or_else(|| panic!("{} offers nothing", entry.lesson.id));
        if let Practice::Drill(drill) = practice {
            assert!(!Library::sets_of(drill, Grade::EASIEST).is_empty(), "{drill} has no set");
        }
    }
    for id in course.certificate_path().map(|it| it.covered_by.as_ref().unwrap()) {
        assert!(course.side_lessons().any(|it| it.lesson.id == *id), "{id} is no side lesson");
    }
}

#[test]
fn every_forbidden_move_that_can_be_dragged_has_an_arrow_until_it_is_tried() {
    let all = Course::built_in().lessons().flat_map(|lesson| &lesson.steps);
    let runs = all.map(|step| Run::unprepared(Arc::clone(step))).filter(Run::asks_for_a_refusal);
    let mut count = 0;
    for mut run in runs {
        let Some(input @ Input::Move(tried)) = run.solution() else { continue };
        let has_arrow = |run: &Run| {
            run.overlay().marks.iter().any(|it| (it.from, it.to) == (Some(tried.from), tried.to))
        };
        assert!(has_arrow(&run), "{}", run.exercise().id);
        run.apply(&input);
        assert!(!has_arrow(&run), "{}", run.exercise().id);
        count += 1;
    }
    assert!(count > 41, "{count}");
}
