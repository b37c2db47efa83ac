//! What the built-in plan promises a teacher.

use std::collections::HashSet;
use std::sync::Arc;

use super::TermPlan;
use super::selection::Selection;
use crate::classroom::Assignment;
use crate::classroom::print::PageFormat;
use crate::exercise::{Controls, Exercise, Run};
use crate::explain::Locale;
use crate::notation::san;
use crate::rules::{Color, Role};

/// The week in which each rule is taught, by the word that gives it away.
const WORDS: [(&str, usize); 6] = [
    ("check", 5),
    ("checkmate", 7),
    ("castl", 9),
    ("promot", 10),
    ("passant", 10),
    ("stalemate", 11),
];

fn week_of(role: Role) -> usize {
    match role {
        Role::Rook | Role::Bishop | Role::Queen => 1,
        Role::King | Role::Knight => 2,
        Role::Pawn => 3,
    }
}

/// The first week in which a pupil knows all that the exercise says, shows and asks for.
fn first_week_for(exercise: &Arc<Exercise>) -> usize {
    let mut run = Run::new(Arc::clone(exercise));
    let mut words = vec![exercise.text.english(), exercise.after.english(), run.goal().english()];
    words.extend(exercise.hints.iter().map(|it| it.english()));
    words.extend(run.rules_tested().iter().map(ToString::to_string));
    while !run.is_solved() {
        if let Controls::Choices(choices) = run.controls() {
            words.extend(choices.iter().map(|choice| choice.label.english()));
        }
        run.apply(&run.solution().unwrap());
    }
    let mut weeks = vec![1];
    for ply in run.game().plies() {
        let (before, after) = (&ply.before, ply.before.after(ply.mv));
        let written = san(before, ply.mv);
        let letters = [('R', Role::Rook), ('B', Role::Bishop), ('Q', Role::Queen)];
        let letters = letters.into_iter().chain([('K', Role::King), ('N', Role::Knight)]);
        let mover = letters.into_iter().find(|(letter, _)| written.starts_with(*letter));
        weeks.push(week_of(mover.map_or(Role::Pawn, |(_, role)| role)));
        let victims = before.board().side(!before.turn());
        let is_in_passing = written.contains('x')
            && victims
                .without(after.board().side(!before.turn()))
                .into_iter()
                .all(|square| after.board().piece_at(square).is_none());
        let has_kings = Color::ALL.iter().all(|&side| after.board().king(side).is_some());
        let rules = [
            (before.is_check() || after.is_check(), "check"),
            (after.is_checkmate(), "checkmate"),
            (written.starts_with("O-O"), "castling"),
            (written.contains('='), "promotion"),
            (is_in_passing, "en passant"),
            (has_kings && !after.is_check() && !after.has_legal_move(), "stalemate"),
        ];
        words.extend(rules.iter().filter(|(is_used, _)| *is_used).map(|it| it.1.to_owned()));
    }
    let words = words.join(" ").to_lowercase();
    weeks.extend(WORDS.iter().filter(|(word, _)| words.contains(word)).map(|(_, week)| week));
    weeks.into_iter().max().unwrap()
}

#[test]
fn every_exercise_of_the_twelve_weeks_is_proved() {
    let checked = TermPlan::check("term-plan.toml", TermPlan::BUILT_IN_TEXT);
    let (plan, proved) = checked.unwrap_or_else(|report| panic!("{report}"));
    assert_eq!(plan.weeks.len(), 12);
    assert!(proved > 300, "{proved}");
    for week in &plan.weeks {
        assert!(!week.mistakes.is_empty() && !week.game_advice.is_empty(), "{}", week.title);
        let slides = week.slides();
        for index in 0..slides.count() {
            assert!(slides.clone().starting_at(index).show().unwrap().is_ok());
        }
    }
}

#[test]
fn all_homework_is_short_and_makes_a_sound_assignment() {
    for spec in TermPlan::built_in().weeks.iter().flat_map(|it| it.assignments(Locale::English)) {
        let assignment = Assignment::new(spec).unwrap();
        assert!((8..=15).contains(&assignment.items().len()), "{}", assignment.spec().title);
        assert_eq!(assignment.faults(), []);
    }
}

#[test]
fn every_week_prints_with_nothing_left_out() {
    for week in &TermPlan::built_in().weeks {
        let sheet = week.print(PageFormat::default(), Locale::English).unwrap();
        assert_eq!(sheet.warnings, [], "{}", week.title);
    }
}

#[test]
fn a_worksheet_names_its_squares_and_does_not_speak_of_a_screen() {
    for draft in TermPlan::built_in().weeks.iter().flat_map(|it| it.worksheet.paper_drafts()) {
        let exercise = draft.exercise().unwrap();
        let text = exercise.text.english();
        // A question is answered with a tick, and the letters would give a turned board away.
        assert!(exercise.coordinates || exercise.is_question(), "{}", exercise.id);
        assert!(!["Tap", "Type", "Drag"].iter().any(|word| text.contains(word)), "{text}");
    }
}

#[test]
fn no_worksheet_or_homework_uses_a_rule_before_its_week() {
    let mut early = Vec::new();
    for week in &TermPlan::built_in().weeks {
        let lists = week.homework.iter().chain([&week.worksheet]);
        let weeks: Vec<_> =
            lists.flat_map(|it| &it.0).map(|it| (it, first_week_for(it.exercise()))).collect();
        let too_early = weeks.iter().filter(|(_, first)| *first > week.number);
        early.extend(too_early.map(|(it, first)| (week.number, it.full_id(), *first)));
        // A week that brings a rule also practises it, which shows that the rule is detected.
        if WORDS.iter().any(|(_, number)| *number == week.number) {
            assert!(weeks.iter().any(|(_, first)| *first == week.number), "{}", week.title);
        }
    }
    assert_eq!(early, []);
}

#[test]
fn the_harder_homework_is_rated_well_above_the_easier() {
    let mean_rating = |homework: &Selection| {
        let ratings: Vec<_> = homework.exercises().filter_map(|it| it.rating).collect();
        ratings.iter().map(|it| usize::from(it.0)).sum::<usize>() / ratings.len()
    };
    for week in &TermPlan::built_in().weeks {
        let [easier, harder] = week.homework.each_ref().map(mean_rating);
        assert!(harder >= easier + 100, "{}: {easier} and {harder}", week.title);
    }
}

#[test]
fn no_pupil_is_given_an_exercise_twice() {
    let plan = TermPlan::built_in();
    for level in 0..2 {
        let lists = plan.weeks.iter().flat_map(|week| [&week.worksheet, &week.homework[level]]);
        let mut seen = HashSet::new();
        for listed in lists.flat_map(|it| &it.0) {
            assert!(seen.insert(listed.full_id()), "{}", listed.full_id());
        }
    }
}
