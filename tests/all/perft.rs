//! Move counts that many programs agree on.

use std::path::Path;
use std::{env, fs};

use chess_tutor::notation::read_fen;
use chess_tutor::rules::perft;

/// An outside position is counted to its deepest depth within this many nodes, or else to its first.
const NODE_CAP: u64 = 150_000;

#[test]
fn the_standard_positions_have_their_known_counts() {
    for (fen, depth, nodes) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 0, 1),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
    ] {
        assert_eq!(perft(&read_fen(fen).unwrap().0, depth), nodes, "{fen}");
    }
}

/// `FEN; D1 20; D2 400`.
fn read_line(line: &str) -> (String, Vec<(u8, u64)>) {
    // The lines of one suite end in a NUL.
    let mut parts = line.split([';', '\0']).map(str::trim).filter(|part| !part.is_empty());
    let fen = parts.next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    let count = |part: &str| {
        let (depth, nodes) = part.trim_start_matches('D').split_once(' ').unwrap();
        (depth.parse().unwrap(), nodes.trim().parse().unwrap())
    };
    (fen, parts.map(count).collect())
}

#[test]
#[ignore = "needs CHESS_TUTOR_DATA"]
fn every_position_of_the_outside_suites_has_its_published_count() {
    let folder = Path::new(&env::var_os("CHESS_TUTOR_DATA").unwrap()).join("perft");
    let mut positions = 0;
    for file in fs::read_dir(folder).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for (fen, counts) in text.lines().filter(|line| line.contains('/')).map(read_line) {
            let position = read_fen(&fen).unwrap_or_else(|error| panic!("{fen}: {error}")).0;
            let affordable = counts.iter().rfind(|&&(_, nodes)| nodes <= NODE_CAP);
            let &(depth, nodes) = affordable.unwrap_or(&counts[0]);
            assert_eq!(perft(&position, depth), nodes, "{fen}");
            positions += 1;
        }
    }
    assert!(positions > 0);
    println!("{positions} positions agree");
}
