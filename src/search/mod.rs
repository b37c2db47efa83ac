//! Looking ahead: exchanges, dead positions and the computer's moves.
