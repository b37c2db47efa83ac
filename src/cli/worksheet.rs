//! `chess-tutor worksheet`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::output::{Output, write_file};
use super::{CliError, set, tell};
use crate::classroom::print::{self, PageFormat, Worksheet};
use crate::explain::Locale;

#[derive(Debug, Args)]
pub(super) struct WorksheetArguments {
    /// A lesson or puzzle set: a file, or the id of a built-in one
    set: PathBuf,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Diagrams on a page
    #[arg(long, value_name = "COUNT", default_value = "6")]
    per_page: PerPageArgument,
    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperArgument,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum PerPageArgument {
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
    #[value(name = "12")]
    Twelve,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum PaperArgument {
    A4,
    Letter,
}

impl WorksheetArguments {
    fn format(&self) -> PageFormat {
        let per_page = match self.per_page {
            PerPageArgument::Two => print::PerPage::Two,
            PerPageArgument::Four => print::PerPage::Four,
            PerPageArgument::Six => print::PerPage::Six,
            PerPageArgument::Twelve => print::PerPage::Twelve,
        };
        let paper = match self.paper {
            PaperArgument::A4 => print::Paper::A4,
            PaperArgument::Letter => print::Paper::Letter,
        };
        PageFormat { per_page, paper }
    }
}

pub(super) fn run(request: &WorksheetArguments) -> Result<(), CliError> {
    Output { path: Some(request.output.clone()), force: request.force }.check()?;
    let real = |path: &PathBuf| path.canonicalize().ok();
    if real(&request.set).is_some() && real(&request.set) == real(&request.output) {
        return Err(CliError::input("the PDF would replace the set itself; give -o another name"));
    }
    let set = set::file_or_built_in(&request.set)?;
    let sheet = Worksheet::of(&set, request.format(), Locale::of_the_terminal())
        .map_err(CliError::input)?;
    for warning in &sheet.warnings {
        tell(format_args!("warning: {warning}"));
    }
    write_file(&request.output, &sheet.pdf, request.force)?;
    tell(format_args!("{}: {}", request.output.display(), sheet.summary().for_the_terminal()));
    Ok(())
}
