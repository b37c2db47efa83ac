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

fn pin(squares: [&str; 3]) -> Tactic {
    let [by, pinned, behind] = squares.map(square);
    Tactic::Pin { by, pinned, behind }
}

#[test]
fn a_pin_counts_if_the_pinned_piece_is_won() {
    let queen = "4k3/7p/8/4q3/8/8/3K3P/R7 w";
    assert_eq!(found(queen, "Re1 Qxe1+ Kxe1"), [pin(["e1", "e5", "e8"])]);
    assert_eq!(found(queen, "Re1 h6 Rxe5+"), [pin(["e1", "e5", "e8"])]);
    assert_eq!(found(queen, "Re1 h6 h3"), []);
    let knight = "4k3/1p6/2n5/1B6/3P4/8/8/4K3 w";
    assert_eq!(found(knight, "d5 Ke7 dxc6"), [pin(["b5", "c6", "e8"])]);
    assert_eq!(found(knight, "Ba4 Ke7 Bxc6"), [], "that is an even trade");
}

#[test]
fn a_pinned_piece_protects_nothing() {
    let line = found("4k3/4n3/8/3p4/8/8/8/3QR1K1 w", "Qxd5");
    assert_eq!(line, [pin(["e1", "e7", "e8"])]);
}

#[test]
fn taking_a_piece_that_can_take_back_along_its_line_is_no_pin() {
    assert_eq!(found("6k1/8/6r1/8/6n1/8/8/K5R1 w", "Rxg4 Rxg4 Kb2"), []);
}

#[test]
fn a_skewer_drives_the_dearer_piece_away_and_wins_the_one_behind() {
    let [by, front, behind] = ["e1", "e5", "e8"].map(square);
    let loose = found("4r3/8/8/4k3/8/8/3K3P/R7 w", "Re1+ Kd5 Rxe8");
    assert_eq!(loose, [Tactic::Skewer { by, front, behind }]);
    assert_eq!(found("4r3/8/6b1/4k3/8/8/3K3P/R7 w", "Re1+ Kd5 Rxe8"), [], "it is protected");
}

#[test]
fn a_discovered_attack_is_a_check_or_wins_the_piece_that_it_uncovers() {
    let discovered = |squares: [&str; 3]| {
        let [by, moved, target] = squares.map(square);
        Tactic::Discovered { by, moved, target }
    };
    let queen = "6k1/3q3p/8/8/8/3B4/7P/3R3K w";
    assert_eq!(found(queen, "Bxh7+ Kxh7 Rxd7+"), [discovered(["d1", "h7", "d7"])]);
    assert_eq!(found(queen, "Be2 Qe7 Bf3"), []);
    let check = found("4k3/7q/8/8/4B3/8/8/K3R3 w", "Bc2+ Kd8 Bxh7");
    assert_eq!(check, [discovered(["e1", "c2", "e8"])]);
}
