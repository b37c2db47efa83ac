//! `chess-tutor assign`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use jiff::civil::Date;

use super::check::counted;
use super::output::Output;
use super::{CliError, set, tell};
use crate::classroom::{Assignment, AssignmentRules, AssignmentSpec, read_due};
use crate::content::SetDraft;
use crate::explain::Text;
use crate::link::{Link, read_site};
use crate::platform::{Clock, SystemClock, unguessable};
use crate::progress::AssignmentId;
use crate::store::{Identified, identify};

#[derive(Debug, Args)]
pub(super) struct Assign {
    /// Lesson or set files, or the ids of built-in ones. An assignment alone is written again
    #[arg(value_name = "SET", required = true)]
    sets: Vec<PathBuf>,
    /// What to call it [default: the title of the first SET]
    #[arg(long)]
    title: Option<String>,
    /// A few words to the pupils
    #[arg(long)]
    note: Option<String>,
    /// The last day on which work is on time
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = read_due)]
    due: Option<Date>,
    /// Give no hints, and show no solutions
    #[arg(long)]
    no_hints: bool,
    /// Let a wrong answer end the exercise
    #[arg(long)]
    no_retries: bool,
    /// Deal each pupil this many of the puzzles
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    deal: Option<u16>,
    /// Make it a later version of this assignment, so that work on unchanged exercises stands
    #[arg(long, value_name = "FILE")]
    replaces: Option<PathBuf>,
    /// Make it a new assignment, even if one with the same content was given before
    #[arg(long, conflicts_with = "replaces")]
    again: bool,
    /// Write a code to paste, and not a file
    #[arg(long)]
    code: bool,
    /// Write a link that opens it in the tutor hosted at this address, and not a file
    #[arg(long, value_name = "SITE", conflicts_with = "code", value_parser = site)]
    link: Option<String>,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(call: &Assign, out: &mut impl Write) -> Result<(), CliError> {
    call.output.check()?;
    let mut plans = call.sets.iter().map(|path| spec_of(path));
    let (mut spec, first) = plans.next().transpose()?.unwrap_or_default();
    for other in plans {
        for part in other?.0.parts {
            if spec.parts.contains(&part) {
                tell(format!("warning: “{}” was named twice, and is given once", part.title));
            } else {
                spec.parts.push(part);
            }
        }
    }
    let AssignmentRules { hints, retries } = spec.rules;
    let spec = AssignmentSpec {
        title: call.title.clone().unwrap_or(spec.title),
        note: call.note.clone().unwrap_or(spec.note),
        due: call.due.or(spec.due),
        rules: AssignmentRules {
            hints: hints && !call.no_hints,
            retries: retries && !call.no_retries,
        },
        deal: call.deal.map(usize::from).or(spec.deal),
        parts: spec.parts,
    };
    if let Some(due) = spec.due.filter(|&due| due < SystemClock.today()) {
        tell(format!("warning: the due date, {due}, has passed"));
    }
    let replaced =
        match &call.replaces {
            Some(path) => Some(spec_of(path)?.1.ok_or_else(|| {
                CliError::Input(format!("{} is not an assignment", path.display()))
            })?),
            // A file that names its id keeps it.
            None => first.filter(|it| !it.is_known_by_content()),
        };
    let assignment = match replaced {
        _ if call.again => Assignment::with_id(spec, AssignmentId(unguessable() as u64)),
        Some(replaced) => replaced.revised(spec),
        None => Assignment::new(spec),
    };
    let assignment = Arc::new(assignment.map_err(CliError::input)?);
    let text = match &call.link {
        Some(site) => Link::Assignment(Arc::clone(&assignment)).at(site) + "\n",
        None if call.code => assignment.to_code() + "\n",
        None => assignment.to_toml(),
    };
    call.output.write(text.as_bytes(), out)?;
    if let Some(path) = &call.output.path {
        let exercises = counted(assignment.items().len(), "exercise");
        tell(format!("wrote {exercises} to {}", path.display()));
    }
    Ok(())
}

/// What assigns this one file, or this built-in lesson or set; and the assignment, if it is one.
fn spec_of(path: &Path) -> Result<(AssignmentSpec, Option<Arc<Assignment>>), CliError> {
    let name = path.display();
    let lesson = match path.is_file().then(|| identify(&name.to_string(), path)) {
        None => set::file_or_built_in(path)?,
        Some(Identified::Lesson(lesson)) => lesson,
        Some(Identified::Assignment(assignment)) => match assignment.faults().first() {
            Some(fault) => return Err(CliError::Input(format!("{name}: {fault}"))),
            None => return Ok((assignment.spec().clone(), Some(assignment))),
        },
        Some(Identified::Faulty(why)) => return Err(faulty(path, why)),
        Some(_) => {
            return Err(CliError::Input(format!("{name} is not a lesson or a set")));
        }
    };
    let part = SetDraft::of(&lesson);
    Ok((AssignmentSpec::of_part(part), None))
}

/// Names the file, unless the description of its faults does.
pub(super) fn faulty(path: &Path, why: Text) -> CliError {
    let (path, why) = (path.display().to_string(), why.for_the_terminal());
    match why {
        _ if why.starts_with("error") => CliError::Faults(why),
        _ if why.contains(&path) => CliError::Input(why),
        _ => CliError::Input(format!("{path}: {why}")),
    }
}

fn site(typed: &str) -> Result<String, String> {
    read_site(typed).map_err(|why| why.for_the_terminal())
}
