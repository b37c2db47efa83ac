//! The recognisers against the themes that Lichess gives its puzzles.
//!
//! Those themes come from a program too, and where it departs from the textbook we do not follow.
//! The floors record how far the two agree.

use crate::rules::{Position, attacks};
use crate::search::motif::MatePattern::{self, *};
use crate::search::motif::{Tactic, mate_patterns, tactics};
use crate::testing::{LichessPuzzle, lichess_puzzles};

/// Each pattern, its theme, and the least precision and recall in per cent.
const FLOORS: &[(MatePattern, &str, usize, usize)] = &[
    (Smothered, "smotheredMate", 99, 99),
    (Arabian, "arabianMate", 99, 99),
    (Anastasia, "anastasiaMate", 99, 99),
    (Hook, "hookMate", 99, 99),
    (Triangle, "triangleMate", 90, 99),
    (BlindSwine, "blindSwineMate", 95, 99),
    // Lichess names these even if the second bishop takes no part in the mate.
    (DoubleBishop, "doubleBishopMate", 99, 90),
    (Boden, "bodenMate", 95, 50),
    // It passes these over if another piece happens to attack a square next to the king.
    (BackRank, "backRankMate", 65, 99),
    (Dovetail, "dovetailMate", 65, 99),
    (SwallowsTail, "swallowstailMate", 35, 99),
    // It names these in the middle of the board too, or with the pieces otherwise placed. It also
    // leaves some textbook opera and Pillsbury mates without a name.
    (Opera, "operaMate", 80, 80),
    (Pillsbury, "pillsburysMate", 75, 65),
    (Epaulette, "epauletteMate", 75, 55),
    (Vukovic, "vukovicMate", 99, 70),
    (KillBox, "killBoxMate", 95, 50),
    (Morphy, "morphysMate", 75, 10),
    (Corner, "cornerMate", 65, 10),
];

/// Prints the precision and the recall, and gives them in whole per cent.
fn agreement<'a>(
    theme: &str,
    puzzles: impl IntoIterator<Item = &'a LichessPuzzle>,
    is_found: impl Fn(&LichessPuzzle) -> bool,
) -> (usize, usize) {
    let (mut ours, mut theirs, mut both) = (0, 0, 0);
    for puzzle in puzzles {
        let (is_ours, is_theirs) = (is_found(puzzle), puzzle.has_theme(theme));
        ours += usize::from(is_ours);
        theirs += usize::from(is_theirs);
        both += usize::from(is_ours && is_theirs);
    }
    let (precision, recall) = (100 * both / ours, 100 * both / theirs);
    println!("{theme:17} precision {precision:3}% of {ours:4}, recall {recall:3}% of {theirs:4}");
    (precision, recall)
}

fn shows(puzzle: &LichessPuzzle, pattern: MatePattern) -> bool {
    mate_patterns(&puzzle.end()).contains(&pattern)
}

#[test]
#[ignore = "needs CHESS_TUTOR_DATA"]
fn mating_patterns_agree_with_lichess() {
    assert_eq!(FLOORS.len(), MatePattern::ALL.len());
    let puzzles = lichess_puzzles();
    let mut short = FLOORS.to_vec();
    short.retain(|&(pattern, theme, least_precision, least_recall)| {
        let (precision, recall) = agreement(theme, &puzzles, |puzzle| shows(puzzle, pattern));
        precision < least_precision || recall < least_recall
    });
    assert_eq!(short, []);
}

/// Whether each square next to the king is barred in just one way, as problem composers like it.
fn is_pure(mate: &Position) -> bool {
    let (board, king) = (mate.board(), mate.king().unwrap());
    attacks::king(king).into_iter().all(|square| {
        let guards = board.attackers_through(square, !mate.turn(), board.occupied().without(king));
        guards.len() + usize::from(board.side(mate.turn()).contains(square)) == 1
    })
}

#[test]
#[ignore = "needs CHESS_TUTOR_DATA"]
fn on_pure_mates_lichess_names_the_back_ranks_and_dovetails_that_we_do() {
    let mut puzzles = lichess_puzzles();
    puzzles.retain(|puzzle| is_pure(&puzzle.end()));
    for (pattern, theme) in [(BackRank, "backRankMate"), (Dovetail, "dovetailMate")] {
        let (precision, recall) = agreement(theme, &puzzles, |puzzle| shows(puzzle, pattern));
        assert!(precision >= 99 && recall >= 99, "{theme}");
    }
}

#[test]
#[ignore = "needs CHESS_TUTOR_DATA"]
fn forks_agree_with_lichess() {
    let (precision, recall) = agreement("fork", &lichess_puzzles(), |puzzle| {
        tactics(&puzzle.position, &puzzle.line).iter().any(|it| matches!(it, Tactic::Fork { .. }))
    });
    assert!(precision >= 97 && recall >= 97);
}

/// These were tuned on the first row of the sample, the third and so on, and are measured on the rest.
#[test]
#[ignore = "needs CHESS_TUTOR_DATA"]
fn pins_skewers_and_discovered_attacks_agree_with_lichess_on_rows_that_were_held_out() {
    let puzzles = lichess_puzzles();
    let theme_of = |tactic: &Tactic| match tactic {
        Tactic::Fork { .. } => "fork",
        Tactic::Hanging { .. } => "hangingPiece",
        Tactic::Pin { .. } => "pin",
        Tactic::Skewer { .. } => "skewer",
        Tactic::Discovered { .. } => "discoveredAttack",
    };
    for (theme, least_recall) in [("pin", 60), ("skewer", 90), ("discoveredAttack", 85)] {
        let (precision, recall) = agreement(theme, puzzles.iter().skip(1).step_by(2), |puzzle| {
            tactics(&puzzle.position, &puzzle.line).iter().any(|it| theme_of(it) == theme)
        });
        assert!(precision >= 90 && recall >= least_recall, "{theme}");
    }
}

/// Lichess sees the move before, so it knows which captures only take back. We have to guess,
/// unless that move was a quiet one.
#[test]
#[ignore = "needs CHESS_TUTOR_DATA"]
fn hanging_pieces_agree_with_lichess() {
    let hangs = |puzzle: &LichessPuzzle| {
        matches!(tactics(&puzzle.position, &puzzle.line)[..], [Tactic::Hanging { .. }, ..])
    };
    let puzzles = lichess_puzzles();
    let (precision, recall) = agreement("hangingPiece", &puzzles, hangs);
    assert!(precision >= 88 && recall >= 68);

    println!("after a quiet move:");
    let after_quiet = puzzles.iter().filter(|puzzle| puzzle.position.setup().quiet_plies > 0);
    let (precision, recall) = agreement("hangingPiece", after_quiet, hangs);
    assert!(precision >= 97 && recall >= 97);
}
