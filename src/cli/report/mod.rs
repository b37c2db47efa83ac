//! `chess-tutor report`.

mod json;
mod summary;
mod term;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use jiff::tz::TimeZone;

use super::assign::faulty;
use super::output::Output;
use super::{CliError, tell};
use crate::classroom::class::Given;
use crate::classroom::{Assignment, ClassList, ClassReport, Submissions};
use crate::explain::Locale;
use crate::notation::excerpt;
use crate::platform::Disk;
use crate::store::{ClassFolder, Identified, collect, identify, read_class_text};

/// The JSON and the page have them all.
const MAX_WARNINGS: usize = 100;

#[derive(Debug, Args)]
pub(super) struct ReportArguments {
    /// Hand-ins, text files with their codes, or folders of either
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The assignment's file, or a file with its code [default: the one among the hand-ins]
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
    /// A list of the pupils' names, as text, CSV, .xlsx or .ods, to see who has not handed in
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    /// Report on every assignment in the folder, with each pupil once
    #[arg(long, conflicts_with_all = ["assignment", "html", "follow_up"])]
    term: bool,
    /// Write the term's mark book as a workbook
    #[arg(long, value_name = "FILE", requires = "term")]
    xlsx: Option<PathBuf>,
    /// Write a table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a page to read in a browser, or to print
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write a set of what the class missed
    #[arg(long, value_name = "FILE")]
    follow_up: Option<PathBuf>,
    /// Print everything as JSON, and not a summary
    #[arg(long)]
    json: bool,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

type ReportWriter = fn(&ClassReport) -> Option<String>;

pub(super) fn run(call: &ReportArguments, out: &mut impl Write) -> Result<(), CliError> {
    if call.term {
        return term::run(call, out);
    }
    let exports = call.exports()?;
    let class = call.class.as_deref().map(class_list).transpose()?;
    let report = if ClassFolder::is_at(&Disk, &call.paths[0]) {
        call.report_on_class(class.as_ref())?
    } else {
        let submissions = call.submissions()?;
        let assignment =
            call.assignment(&submissions).inspect_err(|_| warn(submissions.notices()))?;
        ClassReport::new(assignment, &submissions, class.as_ref(), &TimeZone::system())
    };
    warn(&report.notices);
    if report.pupils.is_empty() && report.missing.is_empty() {
        let title = &report.assignment.spec().title;
        return Err(CliError::Input(format!("there is no hand-in for “{title}”")));
    }
    for (output, export) in exports {
        match export(&report) {
            Some(text) => output.write(text.as_bytes(), out)?,
            None => tell("warning: nobody missed anything, so no follow-up set was written"),
        }
    }
    Ok(if call.json {
        writeln!(out, "{}", json::of(&report))
    } else {
        summary::write(&report, out)
    }?)
}

fn warn(notices: &[impl ToString]) {
    if notices.len() > MAX_WARNINGS {
        super::warn(&format!("of {} warnings, these are the first {MAX_WARNINGS}", notices.len()));
    }
    notices.iter().take(MAX_WARNINGS).for_each(|notice| super::warn(&notice.to_string()));
}

pub(super) fn class_list(path: &Path) -> Result<ClassList, CliError> {
    let text = read_class_text(&Disk, path).map_err(CliError::input)?;
    ClassList::read(&text).map_err(|fault| CliError::Input(format!("{}: {fault}", path.display())))
}

impl ReportArguments {
    /// The files to write, none of which is in the way.
    fn exports(&self) -> Result<Vec<(Output, ReportWriter)>, CliError> {
        let all: [(_, ReportWriter); 3] = [
            (&self.csv, |report| Some(report.to_csv(Locale::of_the_terminal()))),
            (&self.html, |report| Some(report.to_html(Locale::of_the_terminal()))),
            (&self.follow_up, |report| report.follow_up().map(|set| set.to_toml())),
        ];
        let mut exports: Vec<(Output, ReportWriter)> = Vec::new();
        for (path, export) in all.into_iter().filter(|(path, _)| path.is_some()) {
            if exports.iter().any(|(other, _)| other.path == *path) {
                return Err(CliError::input("each export needs a file of its own"));
            }
            let output = Output { path: path.clone(), force: self.force };
            output.check()?;
            exports.push((output, export));
        }
        Ok(exports)
    }

    fn submissions(&self) -> Result<Submissions, CliError> {
        let mut submissions = Submissions::default();
        for path in &self.paths {
            if !path.exists() {
                return Err(CliError::Input(format!("{} does not exist", path.display())));
            }
            collect(path, self.class.as_deref().as_slice(), &mut submissions);
        }
        Ok(submissions)
    }

    /// The folder knows the assignment as it was last edited, and may know who each pupil is.
    fn report_on_class(&self, list: Option<&ClassList>) -> Result<ClassReport, CliError> {
        let folder = term::open(self)?;
        let class = folder.class();
        let mut submissions = class.submissions();
        let named = self.assignment(&submissions).inspect_err(|_| warn(submissions.notices()))?;
        let from_that_file =
            |it: &&Given| it.source.as_ref().is_some_and(|it| it.checksum == named.checksum());
        let given =
            class.given(named.id()).or_else(|| class.all_given().iter().find(from_that_file));
        if let Some(given) = given.filter(|_| list.is_none() && class.roster().has_list()) {
            return Ok(folder.report(&class, given));
        }
        let assignment = given.map_or(named, |it| Arc::clone(&it.assignment));
        submissions.retain_work_for(assignment.id());
        Ok(ClassReport::new(assignment, &submissions, list, &TimeZone::system()))
    }

    fn assignment(&self, submissions: &Submissions) -> Result<Arc<Assignment>, CliError> {
        let Some(path) = &self.assignment else {
            return submissions.likeliest_assignment().ok_or_else(|| match submissions.hand_ins().next() {
                Some(hand_in) => CliError::Input(format!(
                    "the assignment “{}” is not among the hand-ins; name its file with --assignment",
                    excerpt(&hand_in.title)
                )),
                None => CliError::input("there is no hand-in"),
            });
        };
        match identify(&path.display().to_string(), path) {
            Identified::Assignment(assignment) => Ok(assignment),
            Identified::Faulty(why) => Err(faulty(path, why)),
            _ => Err(CliError::Input(format!("{} is not an assignment", path.display()))),
        }
    }
}
