//! Which squares a piece attacks, from tables built at compile time.
//!
//! Sliders use "kindergarten" lookups: one multiplication gathers the six inner squares of a line
//! into an index. The tables take 8 KB, so they stay in cache and cost nothing at start-up.

use super::{Bitboard, Color, Piece, Role, Square};

type Direction = (i8, i8);

const KNIGHT_STEPS: [Direction; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const KING_STEPS: [Direction; 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const ALONG_RANK: [Direction; 2] = [(1, 0), (-1, 0)];
const ALONG_FILE: [Direction; 2] = [(0, 1), (0, -1)];

const A_FILE: u64 = 0x0101_0101_0101_0101;
const B_FILE: u64 = A_FILE << 1;
const C2_TO_H7: u64 = 0x0080_4020_1008_0400;

static KNIGHT: [u64; 64] = table(&KNIGHT_STEPS, !0);
static KING: [u64; 64] = table(&KING_STEPS, !0);
static PAWN: [[u64; 64]; 2] = [table(&[(-1, 1), (1, 1)], !0), table(&[(-1, -1), (1, -1)], !0)];
static RANK: [u64; 64] = table(&ALONG_RANK, 0);
static FILE: [u64; 64] = table(&ALONG_FILE, 0);
static RISING: [u64; 64] = table(&[(1, 1), (-1, -1)], 0);
static FALLING: [u64; 64] = table(&[(1, -1), (-1, 1)], 0);
static BETWEEN: [[u64; 64]; 64] = between_table();

/// By the slider's file and the line's occupancy: the files it reaches, repeated on every rank.
static FILES_REACHED: [[u64; 64]; 8] = files_reached();
/// By the slider's rank and the file's occupancy: the squares it would reach on the a-file.
static RANKS_REACHED: [[u64; 64]; 8] = ranks_reached();

/// Walks each step again and again from `origin`, up to and including the first occupied square.
const fn slide(origin: usize, steps: &[Direction], occupied: u64) -> u64 {
    let mut reached = 0;
    let mut i = 0;
    while i < steps.len() {
        let mut square = Square::from_index(origin);
        while let Some(next) = square.offset(steps[i].0, steps[i].1) {
            reached |= 1 << next.index();
            if Bitboard(occupied).contains(next) {
                break;
            }
            square = next;
        }
        i += 1;
    }
    reached
}

const fn table(steps: &[Direction], occupied: u64) -> [u64; 64] {
    let mut table = [0; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = slide(square, steps, occupied);
        square += 1;
    }
    table
}

const fn between_table() -> [[u64; 64]; 64] {
    let mut table = [[0; 64]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let (files, ranks) = Square::from_index(from).delta(Square::from_index(to));
        if from != to && (files == 0 || ranks == 0 || files.abs() == ranks.abs()) {
            let step = (files.signum(), ranks.signum());
            table[from][to] = slide(from, &[step], 1 << to) & !(1 << to);
        }
        pair += 1;
    }
    table
}

const fn files_reached() -> [[u64; 64]; 8] {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (file, inner) = (entry / 64, entry % 64);
        table[file][inner] = slide(file, &ALONG_RANK, (inner as u64) << 1) * A_FILE;
        entry += 1;
    }
    table
}

const fn ranks_reached() -> [[u64; 64]; 8] {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (rank, inner) = (entry / 64, entry % 64);
        let mut occupied = 0;
        let mut bit = 0;
        while bit < 6 {
            occupied |= (inner as u64 >> bit & 1) << (8 * (bit + 1));
            bit += 1;
        }
        table[rank][gather_a_file(occupied)] = slide(8 * rank, &ALONG_FILE, occupied);
        entry += 1;
    }
    table
}

const fn gather_a_file(occupied: u64) -> usize {
    ((occupied & A_FILE).wrapping_mul(C2_TO_H7) >> 58) as usize
}

/// Attacks along a line that has at most one square on each file.
#[inline(always)]
fn across_files(square: Square, line: u64, occupied: Bitboard) -> u64 {
    let inner = (occupied.0 & line).wrapping_mul(B_FILE) >> 58;
    FILES_REACHED[square.file().index()][inner as usize] & line
}

#[inline(always)]
pub(crate) fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(
        across_files(square, RISING[square.index()], occupied)
            | across_files(square, FALLING[square.index()], occupied),
    )
}

#[inline(always)]
pub(crate) fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    let file = square.file().index();
    let vertical = RANKS_REACHED[square.rank().index()][gather_a_file(occupied.0 >> file)] << file;
    Bitboard(vertical | across_files(square, RANK[square.index()], occupied))
}

pub(crate) fn knight(square: Square) -> Bitboard {
    Bitboard(KNIGHT[square.index()])
}

pub(crate) fn king(square: Square) -> Bitboard {
    Bitboard(KING[square.index()])
}

pub(crate) fn pawn(color: Color, square: Square) -> Bitboard {
    Bitboard(PAWN[color as usize][square.index()])
}

/// The squares that `piece` attacks from `square`.
pub(crate) fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, square),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => bishop(square, occupied) | rook(square, occupied),
        Role::King => king(square),
    }
}

/// The two diagonals through `square`, without the square itself.
pub(crate) fn diagonals(square: Square) -> Bitboard {
    Bitboard(RISING[square.index()] | FALLING[square.index()])
}

/// The rank and file through `square`, without the square itself.
pub(crate) fn straights(square: Square) -> Bitboard {
    Bitboard(RANK[square.index()] | FILE[square.index()])
}

/// The squares strictly between two squares on one line; empty if they share none.
pub(crate) fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a.index()][b.index()])
}

/// The whole line through `origin` and `other`, without `origin`; empty if they share none.
pub(crate) fn line(origin: Square, other: Square) -> Bitboard {
    [&RANK, &FILE, &RISING, &FALLING]
        .into_iter()
        .map(|lines| Bitboard(lines[origin.index()]))
        .find(|line| line.contains(other))
        .unwrap_or_default()
}
