//! The command line.

mod arguments;
mod assign;
mod check;
mod class;
mod completions;
mod examples;
mod generate;
mod import;
mod new;
mod output;
mod perft;
mod plan;
mod remake_sets;
mod report;
mod review;
mod serve;
mod set;
mod solve;
mod translation;
mod why;
mod worksheet;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::{Arguments, CliCommand};
use clap::FromArgMatches;
use clap::error::ErrorKind;
#[cfg(feature = "bench-support")]
pub(crate) use why::batch::run as answer_batch;

use crate::content::{self, Course};
use crate::exercise::keys::closest;
use crate::explain::{Language, Text};
use crate::link::{Link, language_in};

/// What the command line asked for.
pub(crate) enum Launch {
    /// A command, which has run.
    Done(ExitCode),
    /// The window, on a lesson or an assignment if one was named.
    Window(Option<Link>, Option<Language>),
}

/// Why a command stopped short.
#[derive(Debug, thiserror::Error)]
enum CliError {
    /// Faulty input, in words for standard error.
    #[error("error: {0}")]
    Input(String),
    /// Faulty input that has been described already, or is laid out here in full.
    #[error("{0}")]
    Faults(String),
    #[error("error: {0}")]
    Io(#[from] io::Error),
}

impl From<Text> for CliError {
    fn from(why: Text) -> Self {
        Self::Input(why.for_the_terminal())
    }
}

impl CliError {
    fn input(cause: impl ToString) -> Self {
        Self::Input(cause.to_string())
    }
}

/// Reads the arguments, and runs the command if there is one. A wrong call exits here, with 2.
pub(crate) fn run() -> Launch {
    let matches = examples::command().get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let language = arguments.lang.as_deref().and_then(Language::find);
    if arguments.command.is_some() {
        if arguments.file.is_some() || arguments.lesson.is_some() {
            let message = "a file or --lesson opens the window, and cannot be given with a command";
            examples::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        language.and_then(Language::locale).unwrap_or_default().use_in_the_terminal();
    }
    let out = &mut io::BufWriter::new(io::stdout().lock());
    let result = match &arguments.command {
        Some(CliCommand::Why(question)) => why::run(question, out),
        Some(CliCommand::Check { paths, accept }) => check::run(paths, *accept, out),
        Some(CliCommand::Import(arguments)) => import::run(arguments, language, out),
        Some(CliCommand::Generate(order)) => generate::run(order, out),
        Some(CliCommand::RemakeSets(sets)) => remake_sets::run(sets, out),
        Some(CliCommand::Perft(call)) => perft::run(call, out),
        Some(CliCommand::Completions { shell }) => completions::run(*shell, out),
        Some(CliCommand::New(output)) => new::run(output, out),
        Some(CliCommand::Worksheet(request)) => worksheet::run(request),
        Some(CliCommand::Plan(call)) => plan::run(call, out),
        Some(CliCommand::Solve(problem)) => solve::run(problem, out),
        Some(CliCommand::Review(call)) => review::run(call, out),
        Some(CliCommand::Assign(call)) => assign::run(call, out),
        Some(CliCommand::Report(call)) => report::run(call, out),
        Some(CliCommand::Class(call)) => class::run(call, out),
        Some(CliCommand::Serve(call)) => serve::run(call, out),
        None => match what_to_open(&arguments) {
            Ok(start) => {
                let linked = || language_in(arguments.file.as_ref()?.to_str()?);
                return Launch::Window(start, language.or_else(linked));
            }
            Err(failure) => Err(failure),
        },
    };
    let flushed = out.flush().map_err(CliError::from);
    Launch::Done(match result.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads the output has seen enough.
        Err(CliError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell(failure);
            ExitCode::FAILURE
        }
    })
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn tell_line(out: &mut impl Write, text: Text) -> io::Result<()> {
    writeln!(out, "{}", text.for_the_terminal())
}

/// What a pupil's file says must not steer the terminal.
fn warn(text: &str) {
    tell(format!("warning: {}", text.replace(|c: char| c.is_control() && c != '\n', " ")));
}

fn what_to_open(arguments: &Arguments) -> Result<Option<Link>, CliError> {
    if let Some(path) = &arguments.file {
        return set::file_or_code(path).map(Some);
    }
    let Some(id) = &arguments.lesson else { return Ok(None) };
    let course = Course::built_in();
    let test = || content::placement::test().filter(|test| test.id.as_str() == id);
    content::built_in(id)
        .or_else(test)
        .map(|lesson| Some(Link::Lesson(lesson.id.clone())))
        .ok_or_else(|| {
            let ids: Vec<&str> = course.lessons().map(|lesson| lesson.id.as_str()).collect();
            CliError::Input(match closest(id, &content::built_in_ids()) {
                Some(meant) => format!("there is no lesson `{id}`; did you mean `{meant}`?"),
                None => format!("there is no lesson `{id}`; the lessons are: {}", ids.join(", ")),
            })
        })
}
