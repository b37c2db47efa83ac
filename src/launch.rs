//! The choice between the two faces of the program, which know nothing of each other.

use std::process::ExitCode;

use crate::classroom::print;
use crate::cli::{self, Launch};
use crate::platform;

const WITHOUT_A_WINDOW: &str = "\
The command line works without one:
  chess-tutor why --moves \"e4 e5\" Ke3    explain a move
  chess-tutor --help                     list the commands";

/// The whole `chess-tutor` program. It is public only for `main.rs`, and is not part of the API.
pub fn main() -> ExitCode {
    print::use_system_fonts(platform::font_with);
    let (start, language) = match cli::run() {
        Launch::Done(code) => return code,
        Launch::Window(start, language) => (start, language),
    };
    match open_window(start, language) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            cli::tell(format_args!("error: cannot open a window: {cause}\n\n{WITHOUT_A_WINDOW}"));
            ExitCode::FAILURE
        }
    }
}

#[cfg(feature = "gui")]
use crate::app::run as open_window;

#[cfg(not(feature = "gui"))]
fn open_window<T, L>(_start: T, _language: L) -> Result<(), &'static str> {
    Err("this program was built without the `gui` feature")
}
