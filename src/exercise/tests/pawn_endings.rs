//! King and pawn, with every move marked by the table.

use super::{SOLVED, start};
use crate::content;
use crate::exercise::Run;
use crate::exercise::Verdict::Continue;
use crate::exercise::teacher::{Solved, Unprintable};

fn ending(goal: &str, board: &str) -> Run {
    start("play", &format!("goal = '{goal}'; perfect = true; board = '{board}'"))
}

#[test]
fn a_move_that_gives_the_win_away_is_taken_back_with_the_reason() {
    ending("promote", "8/8/8/1P3k2/8/8/8/7K w").misses("Kg2", "stepped into the pawn's square");
    ending("promote", "8/3k4/8/8/2KP4/8/8/8 w")
        .misses("Kc5", "Black takes the opposition")
        .types("Kd5", Continue, "");
    ending("promote", "4k3/4P3/8/6K1/8/8/8/8 w").misses("Kf5", "The king takes your pawn");
}

#[test]
fn a_promotion_passes_only_if_it_wins() {
    ending("promote", "8/k1P5/2K5/8/8/8/8/8 w")
        .misses("c8=Q", "stalemate")
        .misses("c8=B", "draw")
        .types("c8=R", SOLVED, "");
    ending("promote", "8/1kP5/3K4/8/8/8/8/8 w").misses("c8=Q+", "The king takes your piece");
}

#[test]
fn a_move_that_gives_the_draw_away_is_taken_back_with_the_reason() {
    ending("draw", "7K/8/8/1P3k2/8/8/8/8 b").misses("Kf6", "outside the pawn's square");
    ending("draw", "8/4k3/4P3/3K4/8/8/8/8 b")
        .misses("Kd8", "White takes the opposition")
        .types("Ke8", Continue, "");
    ending("draw", "8/8/1P1k4/8/8/8/8/7K b")
        .types("Kd7", Continue, "")
        .types("Kc7", Continue, "")
        .misses("Kd7", "The new queen gets away")
        .types("Kxb8", SOLVED, "You saved the game");
}

#[test]
fn a_draw_that_is_held_for_all_the_moves_passes() {
    start("play", "goal = 'draw'; perfect = true; within = 1; board = '3k4/8/8/4K3/4P3/8/8/8 b'")
        .types("Ke7", SOLVED, "The pawn cannot get through");
}

#[test]
fn the_first_hint_draws_the_square() {
    let mut run = ending("draw", "7K/8/8/1P3k2/8/8/8/8 b");
    run.hint();
    let marked: Vec<String> = run.scene().marks.iter().map(|it| it.to.to_string()).collect();
    assert!(marked.contains(&"e5".into()) && !marked.contains(&"f5".into()), "{marked:?}");
}

#[test]
fn on_paper_it_asks_for_the_first_move() {
    let run = ending("draw", "7K/8/8/1P3k2/8/8/8/8 b");
    let (solved, teacher) = (Solved::of(&run).unwrap(), run.exercise().for_teachers());
    assert_eq!(
        teacher.on_paper(&run, &solved).unwrap().task.unwrap(),
        "Write a first move that draws."
    );
    assert_eq!(teacher.answer_key(&run, &solved).short, "Ke5 or Ke6");
    let free = start("play", "goal = 'promote'; board = '8/8/8/1P3k2/8/8/8/7K w'");
    assert_eq!(Solved::of(&free).err(), Some(Unprintable::NeedsOpponent));
}

#[test]
fn a_goal_that_the_table_does_not_grant_is_a_fault() {
    for (goal, board, fault) in [
        ("promote", "8/8/8/1P2k3/8/8/8/7K w", "this is drawn for White"),
        ("draw", "7K/8/8/1P4k1/8/8/8/8 b", "this is lost for Black"),
        ("mate", "8/8/8/1P3k2/8/8/8/7K w", "goal here is `promote`"),
        ("promote", "8/8/8/PP3k2/8/8/8/7K w", "two kings and one pawn"),
    ] {
        let source = format!(
            "format = 1\nid = 'x'\ntitle = 'X'\n[[step]]\nid = 'a'\nkind = 'play'\n\
             goal = '{goal}'\nperfect = true\nboard = '{board}'"
        );
        let report = content::check("test.toml", &source).unwrap_err().to_string();
        assert!(report.contains(fault), "{report}");
    }
}
