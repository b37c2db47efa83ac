use fastrand::Rng;

use super::{forced_winner, quickest_mate};
use crate::rules::{Color, Ending, Game, Role};
use crate::search::best_move;
use crate::search::sparring::{against_bare_king, game, play_out, random_move};

/// The men, and the most moves that they need to mate.
const ARMIES: [(&[Role], usize); 3] =
    [(&[Role::Queen], 10), (&[Role::Rook], 16), (&[Role::Rook, Role::Rook], 7)];

/// How many moves the side that began took to mate, which it did without losing anything.
fn moves_to_mate(game: &Game) -> usize {
    let winner = game.start().turn();
    assert_eq!(game.ending(), Some(Ending::Checkmate { winner }), "{game:?}");
    assert_eq!(game.position().board().occupied().len(), game.start().board().occupied().len());
    game.plies().len().div_ceil(2)
}

fn best(fen: &str) -> String {
    best_move(&game(fen)).unwrap().to_string()
}

#[test]
fn the_hardest_positions_take_ten_moves_with_a_queen_and_sixteen_with_a_rook() {
    assert_eq!(moves_to_mate(&play_out(game("8/8/8/5k2/8/8/1Q6/K7 w"), best_move)), 10);
    assert_eq!(moves_to_mate(&play_out(game("8/8/8/8/8/2k5/1R6/K7 w"), best_move)), 16);
}

#[test]
fn best_play_by_both_sides_mates_in_exactly_the_promised_number_of_moves() {
    let mut rng = Rng::with_seed(1);
    for (men, most) in ARMIES {
        for &attacker in Color::ALL.iter().cycle().take(200) {
            let start = against_bare_king(attacker, men, &mut rng);
            let promised = 1 + quickest_mate(start.position()).unwrap().1;
            assert!(promised <= most);
            assert_eq!(moves_to_mate(&play_out(start, best_move)), promised);
        }
    }
}

#[test]
fn no_other_defence_lasts_longer() {
    let mut rng = Rng::with_seed(2);
    for (men, _) in ARMIES {
        for &attacker in Color::ALL.iter().cycle().take(200) {
            let start = against_bare_king(attacker, men, &mut rng);
            let promised = 1 + quickest_mate(start.position()).unwrap().1;
            let end = play_out(start, |game| {
                let attacks = game.position().turn() == attacker;
                if attacks { best_move(game) } else { random_move(game, &mut rng) }
            });
            assert!(moves_to_mate(&end) <= promised);
        }
    }
}

#[test]
fn a_lone_pawn_wins_or_draws_as_promised() {
    let mut rng = Rng::with_seed(3);
    let mut draws = 0;
    for &attacker in Color::ALL.iter().cycle().take(200) {
        let start = against_bare_king(attacker, &[Role::Pawn], &mut rng);
        if let Some((_, more)) = quickest_mate(start.position()) {
            assert_eq!(moves_to_mate(&play_out(start, best_move)), 1 + more);
            continue;
        }
        let end = play_out(start, |game| {
            assert_ne!(forced_winner(game.position()), Some(Some(attacker)));
            let attacks = game.position().turn() == attacker;
            if attacks { random_move(game, &mut rng) } else { best_move(game) }
        });
        assert_eq!(end.ending().unwrap().winner(), None);
        draws += 1;
    }
    assert!((20..80).contains(&draws), "about a quarter are drawn, not {draws} of 200");
}

#[test]
fn the_opposition_decides_a_pawn_ending() {
    let winner = |fen| forced_winner(game(fen).position()).unwrap();
    assert_eq!(winner("8/4k3/8/4K3/4P3/8/8/8 w"), None);
    assert_eq!(winner("8/4k3/8/4K3/4P3/8/8/8 b"), Some(Color::White));
    assert_eq!(best("8/4k3/4P3/4K3/8/8/8/8 b"), "e7e8");
}

#[test]
fn a_pawn_becomes_a_rook_when_a_queen_would_stalemate() {
    assert_eq!(best("8/k1P5/2K5/8/8/8/8/8 w"), "c7c8r");
}

#[test]
fn the_bare_king_takes_a_loose_piece() {
    assert_eq!(best("8/8/8/3kQ3/8/8/8/K7 b"), "d5e5");
    assert_eq!(best("k6r/8/8/8/3K4/2r5/8/8 w"), "d4c3");
}
