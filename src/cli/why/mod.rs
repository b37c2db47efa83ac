//! `chess-tutor why`.

mod answer;
pub(super) mod batch;
mod diagram;
mod json;
mod question;

use std::io::{self, Write};

use answer::{WhyAnswer, WhySubject};
use question::WhyQuestion;

use super::arguments::Why;
use super::{CliError, tell};
use crate::content::Course;
use crate::explain::{Lasting, Text, say};

pub(super) fn run(arguments: &Why, out: &mut impl Write) -> Result<(), CliError> {
    if arguments.batch {
        return Ok(batch::run(io::stdin().lock(), out)?);
    }
    let answer = WhyAnswer::to(&WhyQuestion::from(arguments));
    if arguments.json {
        json::write(&answer, out)?;
    }
    let answer = answer.map_err(CliError::Input)?;
    for warning in &answer.warnings {
        tell(format_args!("warning: {warning}"));
    }
    if !arguments.json {
        write_for_a_person(&answer, out)?;
    }
    Ok(())
}

fn write_for_a_person(answer: &WhyAnswer, out: &mut impl Write) -> io::Result<()> {
    let explanation = &answer.explanation;
    writeln!(
        out,
        "{}\n",
        diagram::draw(answer.game.position(), &explanation.marks, answer.attempt())
    )?;
    writeln!(out, "{}", explanation.headline)?;
    let points = explanation.points.iter().map(|point| format!("- {}", point.text));
    let mate = match &answer.subject {
        WhySubject::Loss { helpmate, .. } => answer.numbered(&helpmate.clone().into_line()),
        _ => Text::default(),
    };
    let example = if mate.is_empty() { Text::default() } else { say!("for-example", line = mate) };
    for line in [explanation.detail.clone()].into_iter().chain(points).chain([Text::paragraph([
        Text::from(&explanation.help),
        example,
    ])
    .for_the_terminal()])
    {
        if !line.is_empty() {
            writeln!(out, "{line}")?;
        }
    }
    let lesson = explanation.lesson().and_then(|id| Course::built_in().lesson(id));
    let sources = [
        explanation.lasting.map(Lasting::label),
        explanation.article().map(|article| say!("article", article = article)),
        lesson.map(|lesson| {
            let command = format!("(chess-tutor --lesson {})", lesson.id);
            Text::paragraph([say!("lesson-link", title = &lesson.title), command.into()])
        }),
    ];
    let sources = Text::join(" · ", sources.into_iter().flatten());
    if sources.is_empty() { Ok(()) } else { writeln!(out, "\n{}", sources.for_the_terminal()) }
}
