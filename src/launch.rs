//! The choice between the two faces of the program, which know nothing of each other.

use std::process::ExitCode;

use crate::cli::{self, Request};

/// The whole `chess-tutor` program. It is public only for `main.rs`, and is not part of the API.
pub fn main() -> ExitCode {
    match cli::run() {
        Request::Done(code) => code,
        Request::Window(_) => ExitCode::FAILURE,
    }
}
