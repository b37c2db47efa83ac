//! What a refusal or a mate says about the board is true. The geometry here is the test's own.

use chess_tutor::explain::{self, Explanation, Meaning};
use chess_tutor::notation::fen;
use chess_tutor::rules::{
    Attempt, Bitboard, Board, Color, Game, Illegal, MoveNumber, Role, RookFate, Square, Wing,
};
use fastrand::Rng;
use proptest::prelude::*;

use crate::random::{any_game, every_attempt, play_on, seeded};

fn offset(from: Square, to: Square) -> (i32, i32) {
    let index = |square: Square| square.index() as i32;
    (index(to) % 8 - index(from) % 8, index(to) / 8 - index(from) / 8)
}

fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    let is_near = |(files, ranks): (i32, i32)| files.abs().max(ranks.abs()) == 1;
    Square::all().filter(move |&other| is_near(offset(square, other)))
}

/// The squares between two on one line, nearest first.
fn path(from: Square, to: Square) -> Vec<Square> {
    let (files, ranks) = offset(from, to);
    let step = |count| (count * files.signum(), count * ranks.signum());
    let at = |count| Square::all().find(|&square| offset(from, square) == step(count)).unwrap();
    (1..files.abs().max(ranks.abs())).map(at).collect()
}

fn attacks(board: &Board, from: Square, to: Square) -> bool {
    let Some(piece) = board.piece_at(from).filter(|_| from != to) else { return false };
    let (files, ranks) = offset(from, to);
    let (is_straight, is_diagonal) = (files * ranks == 0, files.abs() == ranks.abs());
    let is_clear = || path(from, to).iter().all(|&square| board.piece_at(square).is_none());
    match piece.role {
        Role::Pawn => files.abs() == 1 && ranks == if piece.color == Color::White { 1 } else { -1 },
        Role::Knight => (files * ranks).abs() == 2,
        Role::King => files.abs().max(ranks.abs()) == 1,
        Role::Bishop => is_diagonal && is_clear(),
        Role::Rook => is_straight && is_clear(),
        Role::Queen => (is_straight || is_diagonal) && is_clear(),
    }
}

fn attackers(board: &Board, of: Square, side: Color) -> Bitboard {
    board.side(side).into_iter().filter(|&from| attacks(board, from, of)).collect()
}

/// Whether the evidence of `why` is true of the board and the history.
fn is_true(game: &Game, Attempt { from, to, .. }: Attempt, why: Illegal) -> bool {
    let (board, us) = (game.position().board(), game.position().turn());
    let mut after = *board;
    if let Some(piece) = after.take(from) {
        after.put(to, piece);
    }
    let threats = |board: &Board| board.king(us).map(|king| attackers(board, king, !us));
    let threatens = |board: &Board, by| threats(board).is_some_and(|all| all.contains(by));
    let back_rank = |short: char, long: char, wing| -> Square {
        format!("{}{}", if wing == Wing::Short { short } else { long }, from.rank())
            .parse()
            .unwrap()
    };
    let played = |side, on: MoveNumber| {
        game.plies().iter().find(|it| it.before.turn() == side && it.number() == on).map(|it| it.mv)
    };
    let is_beside = |pawn: Square| {
        board.piece_at(pawn) == Some(Role::Pawn.of(!us))
            && pawn == Square::new(to.file(), from.rank())
    };
    match why {
        Illegal::NoPiece { .. } => board.piece_at(from).is_none(),
        Illegal::NotYourTurn => board.side(!us).contains(from),
        Illegal::Blocked { by } => {
            path(from, to).into_iter().find(|&on| board.occupied().contains(on)) == Some(by)
        }
        Illegal::OwnPiece { on } => on == to && board.side(us).contains(to),
        Illegal::CapturesKing => board.king(!us) == Some(to),
        Illegal::PawnCapturesStraight { by } => by == to && board.side(!us).contains(to),
        Illegal::PawnNeedsCapture => board.piece_at(to).is_none(),
        Illegal::EnPassantWrongRank { pawn } | Illegal::EnPassantNoRight { pawn } => {
            is_beside(pawn)
        }
        Illegal::EnPassantExpired { pawn, arrived } => {
            let step = played(!us, arrived).filter(|mv| mv.to() == pawn);
            is_beside(pawn) && step.is_some_and(|mv| path(mv.from(), pawn) == [to])
        }
        Illegal::EnPassantNotDoubleStep { pawn, came_from } => {
            let came =
                game.plies().iter().any(|it| (it.mv.from(), it.mv.to()) == (came_from, pawn));
            is_beside(pawn) && came && offset(came_from, pawn).1.abs() == 1
        }
        Illegal::CastleKingMoved { on, .. } => {
            played(us, on).is_some_and(|mv| mv.role() == Role::King)
        }
        Illegal::CastleRookMoved { on, .. } => {
            played(us, on).is_some_and(|mv| mv.role() == Role::Rook || mv.promotion().is_some())
        }
        Illegal::CastleNoRook { wing, fate } => {
            let corner = back_rank('h', 'a', wing);
            match fate {
                RookFate::Left(on) => played(us, on).is_some_and(|mv| mv.from() == corner),
                RookFate::Captured(on) => played(!us, on).is_some_and(|mv| mv.to() == corner),
                _ => board.piece_at(corner) != Some(Role::Rook.of(us)),
            }
        }
        Illegal::CastleBlocked { wing, by } => {
            let between: Bitboard = path(from, back_rank('h', 'a', wing)).into_iter().collect();
            by == between & board.occupied()
        }
        Illegal::CastleInCheck { by, .. } | Illegal::DoubleCheck { by, .. } => {
            threats(board) == Some(by)
        }
        Illegal::CastleThroughCheck { wing, by } => {
            by == attackers(board, back_rank('f', 'd', wing), !us)
        }
        Illegal::CastleIntoCheck { wing, by } => {
            by == attackers(board, back_rank('g', 'c', wing), !us)
        }
        Illegal::KingsTouch { other } => board.king(!us) == Some(other) && threatens(&after, other),
        Illegal::PieceDefended { by } => {
            board.side(!us).contains(to) && threats(&after) == Some(by)
        }
        Illegal::IntoCheck { by } => board.piece_at(to).is_none() && threats(&after) == Some(by),
        Illegal::StillInCheck { by, .. } => threatens(board, by) && threatens(&after, by),
        Illegal::Pinned { by, .. } => !threatens(board, by) && threatens(&after, by),
        Illegal::EnPassantExposesKing { by, pawn, .. } => {
            let was_shielded = !threatens(&after, by);
            after.take(pawn);
            is_beside(pawn) && was_shielded && threatens(&after, by)
        }
        // The rest blame no piece and cite no move.
        _ => why.culprits().is_empty(),
    }
}

fn names(explanation: &Explanation, square: Square) -> bool {
    explanation.text().contains(&square.to_string())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_evidence_of_every_refusal_is_true(seed: u64) {
        let game = any_game(seed);
        for attempt in every_attempt() {
            if let Err(refusal) = game.judge(attempt) {
                prop_assert!(is_true(&game, attempt, refusal.why), "{refusal:?} in {}", fen(game.position()));
            }
        }
    }

    /// A message that is missing, or that lacks a fact, panics in a test build.
    #[test]
    fn explanations_name_and_mark_their_culprits_and_suggest_only_legal_moves(seed: u64) {
        let game = any_game(seed);
        let mut told = Vec::new();
        for attempt in every_attempt() {
            let explanations = match game.judge(attempt) {
                Ok(mv) => game.notes(mv).iter().map(|it| explain::note(&game, mv, it)).collect(),
                Err(refusal) if told.contains(&refusal.why) => continue,
                Err(refusal) => {
                    told.push(refusal.why);
                    let explanation = explain::refusal(&game, &refusal);
                    for culprit in refusal.culprits() {
                        prop_assert!(names(&explanation, culprit), "{explanation:?}");
                        prop_assert!(explanation.marks.iter().any(|mark| mark.to == culprit));
                    }
                    vec![explanation]
                }
            };
            for explanation in explanations {
                prop_assert!(!explanation.detail.is_empty() && explanation.lesson().is_some());
                for mv in explanation.suggestions {
                    prop_assert_eq!(game.judge(mv.attempt()), Ok(mv));
                }
            }
        }
        for mv in explain::position(&game).suggestions {
            prop_assert_eq!(game.judge(mv.attempt()), Ok(mv));
        }
    }
}

#[test]
fn every_square_beside_a_mated_or_stalemated_king_is_accounted_for() {
    let (mut mates, mut stalemates) = (0, 0);
    for seed in 0..1500 {
        let game = play_on(any_game(seed), 200, &mut Rng::with_seed(seed));
        let position = game.position();
        if !position.is_checkmate() && !position.is_stalemate() {
            continue;
        }
        *(if position.is_check() { &mut mates } else { &mut stalemates }) += 1;
        let mut board = *position.board();
        let king = board.king(position.turn()).unwrap();
        board.take(king);
        let explanation = explain::position(&game);
        for square in neighbours(king) {
            let is_own = board.side(position.turn()).contains(square);
            let accounts = |mark: &explain::Mark| match (mark.meaning, mark.from) {
                (Meaning::Threat, Some(guard)) => {
                    mark.to == square && attacks(&board, guard, square)
                }
                (Meaning::Blocked, None) => mark.to == square && is_own,
                _ => false,
            };
            let point = explanation.points.iter().find(|point| point.marks.iter().any(accounts));
            let is_told = point.is_some_and(|point| point.text.contains(&square.to_string()));
            assert!(is_told, "{square} in {}", fen(position));
        }
        let others = board.side(position.turn()).into_iter().filter(|_| position.is_stalemate());
        assert!(others.into_iter().all(|square| names(&explanation, square)), "{}", fen(position));
    }
    assert!(mates >= 100 && stalemates >= 20, "{mates} mates and {stalemates} stalemates");
}
