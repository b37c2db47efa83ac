//! A line of moves, split into its moves or written out.

use super::{numbered_san, san};
use crate::rules::{Color, Game, Ply};

/// The moves of a game with their numbers: `1. e4 e5 2. Nf3`.
pub(crate) fn movetext(game: &Game) -> String {
    let write = |(index, ply): (usize, &Ply)| {
        let needs_number = index == 0 || ply.before.turn() == Color::White;
        if needs_number { numbered_san(&ply.before, ply.mv) } else { san(&ply.before, ply.mv) }
    };
    game.plies().iter().enumerate().map(write).collect::<Vec<_>>().join(" ")
}

/// The moves in `text`, without move numbers, results and marks that stand alone.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == '\u{feff}')
        .map(without_move_number)
        .filter(|word| !is_filler(word))
}

/// `word` without a leading `12.` or `12...`.
pub(super) fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…', ' ']) } else { word }
}

fn is_filler(word: &str) -> bool {
    let is_number = !word.starts_with('0') && word.chars().all(|c| c.is_ascii_digit());
    is_number
        || word.chars().all(|c| "!?+#".contains(c))
        || matches!(word, "e.p." | "e.p" | "ep" | "e.p.+" | "1-0" | "0-1" | "1/2-1/2" | "½-½" | "*")
}
