//! `chess-tutor plan`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::check::counted;
use super::output::{Output, write_file};
use super::{CliError, tell};
use crate::classroom::plan::TermPlan;
use crate::classroom::print::{PageFormat, Paper};
use crate::explain::Locale;
use crate::platform::{Disk, Files};

#[derive(Debug, Args)]
pub(super) struct PlanArguments {
    /// The plan to print a week of [default: the built-in one]
    #[arg(requires = "week")]
    file: Option<PathBuf>,
    /// The week to print; the first is 1
    #[arg(long, value_name = "N", requires = "pdf")]
    week: Option<usize>,
    /// The PDF to write: the teacher's page, the worksheet and its key
    #[arg(long, value_name = "FILE", requires = "week", conflicts_with = "path")]
    pdf: Option<PathBuf>,
    /// The size of the paper [default: a4]
    #[arg(long, ignore_case = true, requires = "pdf")]
    paper: Option<PaperSize>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum PaperSize {
    A4,
    Letter,
}

pub(super) fn run(call: &PlanArguments, out: &mut impl Write) -> Result<(), CliError> {
    if let Some((number, pdf)) = call.week.zip(call.pdf.as_deref()) {
        return print(call, number, pdf);
    }
    call.output.check()?;
    call.output.write(
        TermPlan::to_copy(TermPlan::BUILT_IN_TEXT, Locale::of_the_terminal()).as_bytes(),
        out,
    )
}

fn print(call: &PlanArguments, number: usize, pdf: &Path) -> Result<(), CliError> {
    let force = call.output.force;
    Output { path: Some(pdf.to_owned()), force }.check()?;
    let real = |path: &Path| path.canonicalize().ok();
    if call.file.as_deref().and_then(real).is_some_and(|file| Some(file) == real(pdf)) {
        return Err(CliError::input("the PDF would replace the plan; give --pdf another name"));
    }
    let plan = call.file.as_deref().map_or_else(|| Ok(TermPlan::built_in()), proved_file)?;
    let week = plan.week(number).ok_or_else(|| {
        let weeks = counted(plan.weeks.len(), "week");
        CliError::Input(format!("there is no week {number}; the plan has {weeks}"))
    })?;
    let paper = match call.paper {
        None | Some(PaperSize::A4) => Paper::A4,
        Some(PaperSize::Letter) => Paper::Letter,
    };
    let sheet = week
        .print(PageFormat { paper, ..PageFormat::default() }, Locale::of_the_terminal())
        .map_err(|why| CliError::Input(why.for_the_terminal()))?;
    for warning in &sheet.warnings {
        tell(format_args!("warning: {warning}"));
    }
    write_file(pdf, &sheet.pdf, force)?;
    tell(format_args!("{}: {}", pdf.display(), sheet.summary().for_the_terminal()));
    Ok(())
}

fn proved_file(path: &Path) -> Result<Arc<TermPlan>, CliError> {
    let text = Disk.read_text(path).map_err(CliError::input)?;
    let checked = TermPlan::check(&path.display().to_string(), &text);
    checked.map(|(plan, _)| Arc::new(plan)).map_err(|report| CliError::Faults(report.to_string()))
}
