//! `chess-tutor report --term`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::json::share;
use super::summary::pupils;
use super::{ReportArguments, class_list, warn};
use crate::classroom::class::{Given, Term, TermPupil};
use crate::classroom::report::WorkStage;
use crate::classroom::{Spreadsheet, Submissions};
use crate::cli::CliError;
use crate::cli::output::Output;
use crate::explain::{Locale, Text, say};
use crate::platform::Platform;
use crate::store::{Access, ClassFolder, collect, collect_subfolders};

pub(super) fn run(call: &ReportArguments, out: &mut impl Write) -> Result<(), CliError> {
    if call.csv.is_some() && call.csv == call.xlsx {
        return Err(CliError::input("each export needs a file of its own"));
    }
    let output = |path: &Option<PathBuf>| Output { path: path.clone(), force: call.force };
    let (csv, xlsx) = (output(&call.csv), output(&call.xlsx));
    csv.check().and(xlsx.check())?;
    let folder = open(call)?;
    if let Some(list) = call.class.as_deref().map(class_list).transpose()? {
        folder.include_names(&list)?;
    }
    let term = folder.term();
    let warnings: Vec<_> = term.warnings().iter().map(Text::for_the_terminal).collect();
    warn(&warnings);
    if term.class.all_given().is_empty() {
        return Err(CliError::Input(format!(
            "there is no assignment in {}",
            call.paths[0].display()
        )));
    }
    if csv.path.is_some() {
        csv.write(term.mark_book(Locale::of_the_terminal()).to_csv().as_bytes(), out)?;
    }
    if xlsx.path.is_some() {
        let sheets = [
            term.mark_book(Locale::of_the_terminal()),
            term.result_list(Locale::of_the_terminal()),
        ];
        xlsx.write(&Spreadsheet::workbook(&sheets)?, out)?;
    }
    Ok(if call.json {
        writeln!(out, "{}", to_json(&term, &warnings))
    } else {
        summarise(&term, out)
    }?)
}

/// The class in the first folder, with all that is in its subfolders and at the other paths.
pub(super) fn open(call: &ReportArguments) -> Result<Arc<ClassFolder>, CliError> {
    let (first, except) = (&call.paths[0], Vec::from_iter(call.class.as_deref()));
    if let Some(missing) = call.paths.iter().find(|path| !path.exists()) {
        return Err(CliError::Input(format!("{} does not exist", missing.display())));
    } else if !first.is_dir() {
        return Err(CliError::Input(format!("{} is not a folder", first.display())));
    }
    let folder = ClassFolder::open(&Platform::in_folder(""), first.clone(), Access::Read)?;
    let mut others = Submissions::default();
    collect_subfolders(first, &except, &mut others);
    call.paths[1..].iter().for_each(|path| collect(path, &except, &mut others));
    folder.include("", others);
    Ok(folder)
}

fn to_json(term: &Term, warnings: &[String]) -> Value {
    let given = term.class.all_given();
    let assignment = |(index, it): (usize, &Given)| {
        json!({
            "assignment": it.id(), "title": it.title(), "due": it.assignment.spec().due, "state": it.state(),
            "finished": share(term.finished(index)),
        })
    };
    let pupil = |pupil: &TermPupil| {
        let all = given
            .iter()
            .zip(&pupil.results)
            .filter_map(|(given, result)| Some((given.id(), result.as_ref()?)));
        let (results, missing): (Vec<_>, Vec<_>) =
            all.partition(|(_, result)| result.rules.is_some());
        let results = results.into_iter().map(|(id, result)| {
            let score = result.score;
            json!({
                "assignment": id, "solved": share(score.solved), "first_try": share(score.first_try),
                "stage": score.stage.name(), "late": score.is_late, "last_day": score.last_day,
            })
        });
        let member = &pupil.member;
        json!({
            "name": member.name, "label": member.label, "group": member.group, "listed": member.is_listed,
            "results": results.collect::<Value>(), "missing": missing.into_iter().map(|it| json!(it.0)).collect::<Value>(),
        })
    };
    json!({
        "assignments": given.iter().enumerate().map(assignment).collect::<Value>(),
        "pupils": term.pupils.iter().map(pupil).collect::<Value>(),
        "warnings": warnings,
    })
}

fn summarise(term: &Term, out: &mut impl Write) -> io::Result<()> {
    let given = term.class.all_given();
    let counts = [pupils(term.pupils.len()), say!("terminal-assignments", count = given.len())];
    writeln!(out, "{}\n", Text::join(", ", counts).for_the_terminal())?;
    for (index, given) in given.iter().enumerate() {
        let line = say!(
            "marks-finished",
            title = given.title(),
            finished = term.finished(index).in_words()
        );
        writeln!(out, "{:>3}. {}", index + 1, line.for_the_terminal())?;
    }
    writeln!(out, "\n{}", say!("marks-term-key").for_the_terminal())?;
    let numbers: String = (1..=given.len()).map(|number| format!("{number:>7} ")).collect();
    writeln!(out, "{numbers}  {}", say!("grid-pupil").for_the_terminal())?;
    for pupil in &term.pupils {
        for result in &pupil.results {
            let (figure, mark) = match result.as_ref().map(|it| it.score) {
                None => (String::new(), ' '),
                Some(score) if score.stage == WorkStage::NotBegun => ("–".to_owned(), ' '),
                Some(score) => (
                    format!("{}/{}", score.solved.count, score.solved.of),
                    if score.stage == WorkStage::Begun { '…' } else { ' ' },
                ),
            };
            write!(out, "{figure:>7}{mark}")?;
        }
        // Names come last, since their width on screen cannot be known.
        writeln!(out, "  {}", pupil.member.label)?;
    }
    Ok(())
}
