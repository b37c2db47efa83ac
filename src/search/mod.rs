//! Looking ahead: exchanges, dead positions and the computer's moves.

pub(crate) mod dead;
pub(crate) mod exchange;
