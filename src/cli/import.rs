//! `chess-tutor import`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::output::Output;
use super::{CliError, tell};
use crate::content::import::{Filter, Import, ImportError, PuzzleTheme, RatingRange};
use crate::explain::{Language, Text};
use crate::platform::Disk;
use crate::store::{ImportProgress, import_file};

#[derive(Debug, Args)]
pub(super) struct ImportArguments {
    /// A Lichess puzzle CSV (plain or .zst), PGN, EPD, a list of FENs, or a spreadsheet (CSV, .xlsx, .ods) with a FEN column
    file: PathBuf,
    /// Take only puzzles of this theme, such as fork or mate-in-2; several must all apply
    #[arg(long = "theme", value_name = "THEME", value_delimiter = ',')]
    themes: Vec<String>,
    /// Take only puzzles rated in this range, such as 600-1200
    #[arg(long, value_name = "LOW-HIGH", allow_hyphen_values = true, value_parser = ratings)]
    rating: Option<RatingRange>,
    /// Stop after this many puzzles [default: all, up to 20,000]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroUsize>,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(
    arguments: &ImportArguments,
    language: Option<Language>,
    out: &mut impl Write,
) -> Result<(), CliError> {
    let ImportArguments { file, themes, rating, count, output } = arguments;
    output.check()?;
    let themes = themes.iter().map(|spelling| PuzzleTheme::new(spelling)).collect();
    let filter = Filter {
        themes,
        ratings: *rating,
        count: *count,
        language: language.and_then(Language::locale),
    };

    let style = ProgressStyle::with_template("{bar:30} {bytes}/{total_bytes}, {msg}");
    let bar = ProgressBar::no_length().with_style(style.expect("the template is sound"));
    let imported =
        import_file(&Disk, file, &filter, |ImportProgress { bytes_read, bytes, puzzles }| {
            bar.set_length(bytes.max(bytes_read));
            bar.set_position(bytes_read);
            bar.set_message(format!("{puzzles} taken"));
            ControlFlow::Continue(())
        });
    bar.finish_and_clear();

    match imported {
        Ok(Import { set, notes, counts }) => {
            notes.iter().for_each(tell);
            output.write(set.to_toml().as_bytes(), out)?;
            out.flush()?;
            tell(counts);
            Ok(())
        }
        Err(ImportError::Empty { why, notes }) => {
            notes.iter().for_each(tell);
            Err(CliError::Input(format!("{}: {}", file.display(), why.for_the_terminal())))
        }
        Err(error) => Err(CliError::input(error)),
    }
}

fn ratings(typed: &str) -> Result<RatingRange, String> {
    typed.parse().map_err(|why: Text| why.for_the_terminal())
}
