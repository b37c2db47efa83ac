//! Games and boards made from a seed.

use chess_tutor::rules::{Attempt, Board, CastlingRights, Color, Game, Rank, Role, Setup, Square};
use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Plays up to `plies` random moves, with a liking for pawns and castling, whose rules are rarest.
pub fn play_on(mut game: Game, plies: usize, rng: &mut Rng) -> Game {
    for _ in 0..plies {
        let mut moves = game.position().legal_moves();
        rng.shuffle(&mut moves);
        let liked = moves.iter().find(|mv| mv.castling().is_some() && rng.bool());
        let liked = liked.or(moves.iter().take(2).find(|mv| mv.role() == Role::Pawn));
        match liked.or(moves.first()) {
            Some(&mv) if game.ending().is_none() => game.play(mv),
            _ => break,
        }
    }
    game
}

/// Scattered pieces, with each king missing now and then, and often at home between its rooks.
fn scattered(rng: &mut Rng) -> Game {
    loop {
        let mut board = Board::default();
        let mut put = |rng: &mut Rng, piece, square: Option<Square>| {
            board.put(square.or(Square::all().nth(rng.usize(..64))).unwrap(), piece);
        };
        for (color, rank) in [(Color::White, '1'), (Color::Black, '8')] {
            for _ in 0..rng.usize(..10) {
                let role = rng.choice(Role::PROMOTIONS).filter(|_| rng.bool());
                put(rng, role.unwrap_or(Role::Pawn).of(color), None);
            }
            let home = Square::all().filter(|it| Some(it.rank()) == Rank::from_digit(rank));
            match (rng.u8(..6), home.collect::<Vec<_>>()) {
                (0, _) => {}
                (1 | 2, home) => {
                    for (role, file) in [(Role::Rook, 0), (Role::King, 4), (Role::Rook, 7)] {
                        put(rng, role.of(color), Some(home[file]));
                    }
                }
                _ => put(rng, Role::King.of(color), None),
            }
        }
        let turn = if rng.bool() { Color::White } else { Color::Black };
        let setup = Setup { turn, castling: CastlingRights::ALL, ..Setup::new(board) };
        if let Ok((position, _)) = setup.validate() {
            return Game::new(position);
        }
    }
}

/// A game from the start, or some moves on a scattered board, by both sides or by one.
pub fn any_game(seed: u64) -> Game {
    let rng = &mut Rng::with_seed(seed);
    match rng.u8(..5) {
        0 | 1 => play_on(Game::default(), rng.usize(..120), rng),
        2 => play_on(scattered(rng).solo(), rng.usize(..8), rng),
        _ => play_on(scattered(rng), rng.usize(..12), rng),
    }
}

/// Every origin with every target, and no promotion.
pub fn every_attempt() -> impl Iterator<Item = Attempt> {
    Square::all().flat_map(|from| Square::all().map(move |to| Attempt::new(from, to)))
}
