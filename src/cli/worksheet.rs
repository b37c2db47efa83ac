//! `chess-tutor worksheet`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::output::{Output, write_file};
use super::{Failure, set, tell};
use crate::classroom::worksheet::{self, Format, Worksheet};

#[derive(Debug, Args)]
pub(super) struct Request {
    /// A lesson or puzzle set: a file, or the id of a built-in one
    set: PathBuf,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Diagrams on a page
    #[arg(long, value_name = "COUNT", default_value = "6")]
    per_page: PerPage,
    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum PerPage {
    #[value(name = "6")]
    Six,
    #[value(name = "12")]
    Twelve,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Paper {
    A4,
    Letter,
}

impl Request {
    fn format(&self) -> Format {
        let per_page = match self.per_page {
            PerPage::Six => worksheet::PerPage::Six,
            PerPage::Twelve => worksheet::PerPage::Twelve,
        };
        let paper = match self.paper {
            Paper::A4 => worksheet::Paper::A4,
            Paper::Letter => worksheet::Paper::Letter,
        };
        Format { per_page, paper }
    }
}

pub(super) fn run(request: &Request) -> Result<(), Failure> {
    Output { path: Some(request.output.clone()), force: request.force }.check()?;
    let real = |path: &PathBuf| path.canonicalize().ok();
    if real(&request.set).is_some() && real(&request.set) == real(&request.output) {
        return Err(Failure::input("the PDF would replace the set itself; give -o another name"));
    }
    let set = set::file_or_built_in(&request.set)?;
    let sheet = Worksheet::of(&set, request.format()).map_err(Failure::input)?;
    for warning in &sheet.warnings {
        tell(format_args!("warning: {warning}"));
    }
    write_file(&request.output, &sheet.pdf, request.force)?;
    tell(format_args!("{}: {}", request.output.display(), sheet.summary()));
    Ok(())
}
