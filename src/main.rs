//! The `chess-tutor` program.

#[cfg(desktop)]
fn main() -> std::process::ExitCode {
    chess_tutor::main()
}

/// In a browser, the page and its workers call the library's exports themselves.
#[cfg(web)]
fn main() {
    use chess_tutor as _;
}
