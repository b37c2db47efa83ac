//! The `chess-tutor` program.

fn main() -> std::process::ExitCode {
    chess_tutor::main()
}
