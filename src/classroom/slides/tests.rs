use super::*;
use crate::content::{Course, SetDraft};
use crate::exercise::{Input, Run};
use crate::explain::Tone;

fn shown(keys: &str) -> ShownSlide {
    let draft = toml::from_str(&format!("id = 'one'\n{keys}")).unwrap();
    opened(&Slides::of_exercises("Test", vec![draft]))
}

fn opened(slides: &Slides) -> ShownSlide {
    let mut slide = slides.show().unwrap().unwrap();
    slide.prepare(Run::new(slide.question().exercise().clone()));
    slide
}

fn reveal(slide: &mut ShownSlide) {
    let mut run = slide.question().clone();
    run.reveal();
    slide.answer(run);
}

fn told(slide: &mut ShownSlide, typed: &str) -> String {
    slide.try_move(&Input::Typed(typed.into()));
    slide.feedback().unwrap().explanation.text().english()
}

#[test]
fn moves_are_tried_for_both_sides_and_taken_back_one_by_one() {
    let mut slide = shown("kind = 'move'\nboard = '6k1/5ppp/8/8/8/8/8/R5K1 w'\ngoal = 'mate'");
    let start = slide.scene();
    told(&mut slide, "Ra7");
    told(&mut slide, "h6");
    told(&mut slide, "Rb8");
    assert_eq!((slide.feedback().unwrap().tone, slide.game().plies().len()), (Tone::Refused, 2));
    for left in [2, 1, 0] {
        slide.take_back();
        assert_eq!(slide.game().plies().len(), left);
    }
    assert!(!slide.can_take_back() && slide.scene() == start);
}

#[test]
fn a_move_that_is_tried_does_not_answer_the_question() {
    let mut slide =
        shown("kind = 'classify'\nboard = '7k/5Q2/6K1/8/8/8/8/8 b'\nanswer = 'stalemate'");
    assert!(!told(&mut slide, "Kg8").to_lowercase().contains("stalemate"));
    assert!(slide.choices().iter().all(|(_, is_right)| !is_right));
    assert_eq!(slide.turn(), "Black to move");
    reveal(&mut slide);
    assert_ne!(slide.turn(), "Black to move");
    let right: Vec<_> = slide.choices().into_iter().filter(|it| it.1).map(|it| it.0).collect();
    assert_eq!(right, ["Stalemate"]);
}

#[test]
fn turning_stops_at_the_ends_and_an_empty_set_has_nothing_to_show() {
    let mut slides = Slides::of_exercises("Empty", Vec::new());
    assert!(!slides.turn_to(1) && slides.show().is_none());
    let steps = SetDraft::of(Course::built_in().lesson("pins").unwrap()).steps;
    let mut slides = Slides::of_exercises("Pins", steps).starting_at(usize::MAX);
    assert_eq!(slides.index(), slides.count() - 1);
    assert!(!slides.turn_to(slides.count()) && slides.turn_to(0));
}

#[test]
fn every_kind_of_exercise_has_an_answer_that_can_be_hidden_again() {
    let text = include_str!("../../../tests/samples/lesson-format-1.toml");
    let mut slides = Slides::of_exercises("All", toml::from_str::<SetDraft>(text).unwrap().steps);
    for index in 0..slides.count() {
        slides.turn_to(index);
        let mut slide = opened(&slides);
        if !slide.question().is_reading() {
            let start = slide.scene();
            assert_eq!(slide.next_disclosure(), Some(Disclosure::Answer));
            reveal(&mut slide);
            assert_eq!(slide.feedback().map(|it| it.tone), Some(Tone::Info), "step {index}");
            slide.hide();
            assert_eq!(slide.scene(), start);
        }
    }
}
