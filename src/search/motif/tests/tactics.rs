use crate::rules::Square;
use crate::search::motif::{Tactic, tactics};
use crate::testing::{game, moves_of};

fn found(fen: &str, line: &str) -> Vec<Tactic> {
    let game = game(fen, line);
    tactics(game.start(), &moves_of(&game))
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn fork(by: &str, targets: [&str; 2]) -> Tactic {
    Tactic::Fork { by: square(by), targets: targets.into_iter().map(square).collect() }
}

#[test]
fn a_fork_threatens_two_pieces_that_are_dearer_or_loose() {
    let knight = found("r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8");
    assert_eq!(knight, [fork("c7", ["a8", "e8"])]);
    let pawn = found("4k3/8/3p4/4p3/8/3N1B2/8/4K3 b", "e4 Bxe4 d5");
    assert_eq!(pawn, [], "nothing protects the pawn");
    let pawn = found("4k3/8/8/3pp3/8/3N1B2/8/4K3 b", "e4 Be2 exd3");
    assert_eq!(pawn, [fork("e4", ["d3", "f3"])]);
}

#[test]
fn a_queen_forks_a_bishop_only_if_it_is_loose() {
    let loose = found("4k3/8/8/8/7b/8/8/3Q2K1 w", "Qa4+ Kf7 Qxh4");
    assert_eq!(loose, [fork("a4", ["h4", "e8"])]);
    assert_eq!(found("4k3/8/8/6p1/7b/8/8/3Q2K1 w", "Qa4+ Kf7 Kg2"), []);
}

#[test]
fn the_defender_s_fork_is_not_the_solver_s() {
    assert_eq!(found("r3k3/7p/8/3N4/8/8/7P/4K3 b", "h6 Nc7+ Kd7"), []);
}

#[test]
fn a_piece_hangs_if_nothing_could_take_back() {
    let hanging = Tactic::Hanging { square: square("d5") };
    assert_eq!(found("4k3/8/8/3n4/8/8/3R4/4K3 w", "Rxd5"), [hanging]);
    assert_eq!(found("4k3/8/4p3/3n4/8/8/3R4/4K3 w", "Rxd5"), [], "a pawn protects it");
    assert_eq!(
        found("4k3/8/8/3n4/8/8/3R3K/3r4 w - - 1 9", "Rxd5"),
        [],
        "so does a rook, from behind"
    );
    assert_eq!(found("4k3/8/8/3p4/8/8/3R4/4K3 w", "Rxd5"), [], "a pawn is not a piece");
    assert_eq!(found("4k3/8/8/3n4/8/8/3R4/4K3 w", ""), []);
}

#[test]
fn taking_back_is_not_winning_a_hanging_piece() {
    let after = |quiet_plies| format!("r3k3/8/8/3n4/8/8/3R4/4K3 w - - {quiet_plies} 9");
    assert_eq!(found(&after(0), "Rxd5"), []);
    assert_eq!(found(&after(1), "Rxd5"), [Tactic::Hanging { square: square("d5") }]);
}
