use super::*;
use crate::explain::{Mark, Meaning};
use crate::testing::game;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn shapes(marks: Vec<Mark>, overlay: &Overlay, view: Color) -> Vec<Shape> {
    shapes_in(&BoardColours::PAPER, marks, overlay, view)
}

fn shapes_in(
    colours: &BoardColours,
    marks: Vec<Mark>,
    overlay: &Overlay,
    view: Color,
) -> Vec<Shape> {
    let scene = &Scene { marks, ..Scene::of(&game("4r1k1/8/8/8/8/8/4N3/4K3 w", "")) };
    Picture { scene, overlay, view, coordinates: Coordinates::Inside(0.2), colours }.still()
}

#[test]
fn each_player_has_a_light_square_on_the_right_unless_the_board_is_turned() {
    let dark_corner = Shape::square(Spot(7.5, 7.5), 1.0, BoardColours::PAPER.dark);
    for (&view, is_turned) in Color::ALL.iter().flat_map(|view| [(view, false), (view, true)]) {
        let shapes = shapes(Vec::new(), &Overlay { is_turned, ..Overlay::default() }, view);
        assert_eq!(shapes.contains(&dark_corner), is_turned);
        let labels = shapes.iter().filter(|shape| matches!(shape, Shape::Label { .. }));
        assert_eq!(labels.count(), if is_turned { 0 } else { 16 });
    }
}

#[test]
fn in_black_and_white_no_two_marks_look_alike() {
    let marks = Meaning::ALL
        .iter()
        .flat_map(|it| [it.at(square("c4")), it.arrow(square("a1"), square("c4"))]);
    let pictures: Vec<_> =
        marks.map(|it| shapes(vec![it], &Overlay::default(), Color::White)).collect();
    for (index, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..index].contains(picture), "mark {index}");
    }
}

#[test]
fn an_arrow_goes_under_a_piece_that_it_crosses_and_on_paper_under_every_piece() {
    let is_over_the_pieces = |colours, to| {
        let arrow = Meaning::Threat.arrow(square("e8"), square(to));
        let shapes = shapes_in(&colours, vec![arrow], &Overlay::default(), Color::White);
        !matches!(shapes.last(), Some(Shape::Piece { .. }))
    };
    let (screen, paper) = (BoardColours::WOOD, BoardColours::PAPER);
    assert!(is_over_the_pieces(screen, "e2") && !is_over_the_pieces(screen, "e1"));
    assert!(!is_over_the_pieces(paper, "e2") && !is_over_the_pieces(paper, "e1"));
}
