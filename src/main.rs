//! The `chess-tutor` program.

// `scripts/package` makes a second copy for Windows, which opens no console when it is double-clicked.
#![cfg_attr(no_console, windows_subsystem = "windows")]

#[cfg(desktop)]
fn main() -> std::process::ExitCode {
    chess_tutor::main()
}

/// In a browser, the page and its workers call the library's exports themselves.
#[cfg(web)]
fn main() {
    use chess_tutor as _;
}
