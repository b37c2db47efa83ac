//! `chess-tutor perft`.

use std::io::Write;

use super::{Failure, tell};
use crate::notation::read_fen;
use crate::rules::perft;

/// Prints the count under each first move, which is what finds a fault, and then the total.
pub(super) fn run(depth: u8, fen: Option<&str>, out: &mut impl Write) -> Result<(), Failure> {
    let (position, dropped) =
        fen.map(read_fen).transpose().map_err(Failure::input)?.unwrap_or_default();
    for flag in dropped {
        tell(format_args!("warning: {flag}"));
    }
    let mut total = u64::from(depth == 0);
    for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
        let nodes = perft(&position.after(mv), depth - 1);
        writeln!(out, "{mv}: {nodes}")?;
        total += nodes;
    }
    Ok(writeln!(out, "{total}")?)
}
