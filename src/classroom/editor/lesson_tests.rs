//! Pages to read, quizzes, squares to pick and marks.

use super::*;
use crate::content::{Course, Draft, SetDraft, check};
use crate::exercise::{Controls, Run};
use crate::explain::Meaning;
use crate::rules::{Game, Square};
use crate::search::Seed;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn composing(kind: StepKind, text: &str) -> Composition {
    let mut recipe = Composition::new(Game::default(), PuzzleAim::OwnMoves);
    recipe.set_kind(kind);
    recipe.text = text.into();
    recipe
}

fn quiz() -> Composition {
    let mut recipe = composing(StepKind::Quiz, "Who jumps?");
    recipe.quiz.right.text = "The nite".into();
    (recipe.quiz.wrong[0].text, recipe.quiz.wrong[0].why) = ("The rok".into(), "It slides.".into());
    recipe
}

/// What hand-ins call the choices, sorted.
fn choice_names(draft: &Draft) -> Vec<String> {
    let Controls::Choices(choices) = Run::unprepared(draft.exercise().unwrap()).controls() else {
        return Vec::new();
    };
    let mut names: Vec<_> = choices.into_iter().map(|choice| choice.name).collect();
    names.sort();
    names
}

fn changing(draft: &Draft) -> Composition {
    Composition::changing(&SetItem::new(draft.clone())).unwrap()
}

#[test]
fn a_lesson_of_every_kind_passes_check_and_each_change_is_undone() {
    let mut picking = composing(StepKind::Squares, "Where may the knight go?");
    picking.squares.set_rule(SquareRule::MovesOf);
    picking.squares.press(square("g1"));
    let mut document = SetDocument::empty(Seed(1));
    for recipe in [composing(StepKind::Page, "Knights jump."), quiz(), picking] {
        document.add("", vec![recipe.draft().unwrap()]);
    }
    let plain = document.to_set();
    let mut drawing = Drawing::default();
    drawing.draw(Meaning::Threat, square("g1"), square("f3"));
    document.redraw(0, &drawing);
    document.reword(0, Wording::Title, "The knight");
    let lesson = check("", &document.to_set().to_toml()).unwrap();
    assert!(!lesson.is_set);
    assert_eq!(lesson.steps[0].marks, drawing.marks());
    assert_eq!(lesson.steps[0].title.clone().unwrap(), "The knight");
    document.set_kind(SetKind::Puzzles);
    assert!(check("", &document.to_set().to_toml()).unwrap().is_set);
    (0..3).for_each(|_| document.undo());
    assert_eq!(document.to_set(), plain);
}

#[test]
fn a_choice_keeps_its_name_when_its_words_are_mended() {
    let without_ids = "id = 'q'\nkind = 'quiz'\ntext = 'Who?'\nright = 'The nite'\n\
                       wrong = [{ text = 'The rok', why = 'No.' }]";
    for draft in [quiz().draft().unwrap(), toml::from_str(without_ids).unwrap()] {
        let mut recipe = changing(&draft);
        recipe.quiz.right.text = "The knight".into();
        recipe.quiz.wrong[0].text = "The rook".into();
        assert_eq!(choice_names(&recipe.draft().unwrap()), choice_names(&draft));
        // A new choice may take the words that another has given up.
        recipe.quiz.add_wrong();
        (recipe.quiz.wrong[1].text, recipe.quiz.wrong[1].why) = ("The rok".into(), "No.".into());
        assert_eq!(choice_names(&recipe.draft().unwrap()).len(), 3);
    }
}

#[test]
fn an_unfinished_quiz_says_what_it_lacks() {
    let lacks = |change: fn(&mut Composition)| {
        let mut recipe = quiz();
        change(&mut recipe);
        assert!(recipe.draft().is_none());
        recipe.missing().unwrap().english()
    };
    assert_eq!(lacks(|it| it.text.clear()), "Write the question.");
    assert_eq!(lacks(|it| it.quiz.right.text.clear()), "Write the right answer.");
    assert_eq!(lacks(|it| it.quiz.wrong.clear()), "Write a wrong answer.");
    assert_eq!(lacks(|it| it.quiz.wrong[0].why.clear()), "Say why “The rok” is wrong.");
    assert_eq!(lacks(|it| it.quiz.right.text = "The rok ".into()), "Two answers are the same.");
}

#[test]
fn the_engine_works_out_the_squares_and_refuses_a_task_without_any() {
    let mut recipe = composing(StepKind::Squares, "Where to?");
    recipe.squares.set_rule(SquareRule::MovesOf);
    recipe.squares.press(square("a1"));
    assert!(CheckedPuzzle::of(&recipe.draft().unwrap()).is_err());
    recipe.squares.press(square("g1"));
    let review = CheckedPuzzle::of(&recipe.draft().unwrap()).unwrap();
    assert_eq!(Vec::from_iter(review.squares), [square("f3"), square("h3")]);
}

#[test]
fn every_built_in_page_quiz_and_pick_survives_being_changed() {
    let steps = Course::built_in().lessons().flat_map(|lesson| SetDraft::of(lesson).steps);
    let steps: Vec<_> = steps.filter(|it| StepKind::from_name(it.kind()).is_some()).collect();
    assert!(steps.len() > 50);
    for step in steps {
        let mut document = SetDocument::of(SetDraft::new("set".into(), "", vec![step.clone()]));
        let mut recipe = changing(&step);
        recipe.set_start(*recipe.start());
        document.replace(0, recipe.draft().unwrap());
        let [before, after] =
            [&step, document.items()[0].draft()].map(|it| format!("{:?}", it.exercise().unwrap()));
        assert_eq!(after, before);
    }
}

#[test]
fn the_same_stroke_again_rubs_a_mark_out_and_another_replaces_it() {
    let (mut drawing, e4) = (Drawing::default(), square("e4"));
    drawing.draw(Meaning::Focus, e4, e4);
    drawing.draw(Meaning::Blocked, e4, e4);
    assert_eq!(drawing.marks(), [Meaning::Blocked.at(e4)]);
    drawing.draw(Meaning::Blocked, e4, e4);
    assert_eq!(drawing.marks(), []);
}
