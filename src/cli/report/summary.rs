//! The report as a person reads it in a terminal.

use std::io::{self, Write};

use crate::classroom::ClassReport;
use crate::cli::tell_line;
use crate::explain::{Locale, Text, id, say};
use crate::notation::excerpt;

/// Of the rules, the exercises and the mistakes, only this many of the worst are listed.
const MOST: usize = 5;

pub(super) fn write(report: &ClassReport, out: &mut impl Write) -> io::Result<()> {
    let (solved, first) = (report.solved().as_percent(), report.first_try().as_percent());
    writeln!(out, "{}", report.assignment.spec().title)?;
    tell_line(
        out,
        say!("marks-overall", pupils = pupils(report.pupils.len()), solved = solved, first = first),
    )?;

    // Names come last, since their width on screen cannot be known.
    let mut headings = Locale::of_the_terminal().list(id!("marks-columns"));
    let of_names = headings.pop().unwrap_or_default();
    let widths: Vec<_> = headings.iter().map(|it| it.chars().count() + 1).collect();
    let row = |cells: &[String], name: &str| {
        let cells: Vec<_> =
            cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}")).collect();
        format!("{}  {name}", cells.join(" "))
    };
    let rows = report.pupils.iter().map(|pupil| {
        let late = pupil.score.is_late.then(|| say!("marks-late"));
        let name = Text::paragraph([Text::from(&pupil.label)].into_iter().chain(late));
        let cells = [
            format!("{}/{}", pupil.score.solved.count, pupil.score.solved.of),
            format!("{}/{}", pupil.score.first_try.count, pupil.score.first_try.of),
            pupil.total(|tally| tally.wrong).to_string(),
            pupil.total(|tally| tally.illegal).to_string(),
            pupil.total(|tally| tally.hints).to_string(),
            pupil.total(|tally| tally.trial_moves).to_string(),
            pupil.seconds().div_ceil(60).to_string(),
        ];
        row(&cells, &name.for_the_terminal())
    });
    section(out, row(&headings, &of_names).into(), rows)?;
    section(out, say!("marks-missing"), report.missing.iter().map(|name| format!("  {name}")))?;

    let broken = report.rules.iter().map(|&rule| (report.breakers(rule), rule.title()));
    let broken = broken.filter(|&(count, _)| count > 0).take(MOST);
    let broken = broken.map(|(count, title)| indented(Text::join(": ", [pupils(count), title])));
    section(out, say!("marks-rules"), broken)?;

    let hardest = report.missed_items().into_iter().take(MOST).map(|(item, right)| {
        let line = say!(
            "marks-hardest.line",
            task = item.exercise.in_brief(),
            count = right.count,
            of = right.of
        );
        indented(Text::join(". ", [Text::verbatim(item.number), line]))
    });
    section(out, say!("marks-hardest"), hardest)?;

    let mistakes = report.mistakes.iter().take(MOST).map(|mistake| {
        indented(say!(
            "marks-mistakes.line",
            answer = excerpt(&mistake.answer.for_the_terminal()),
            number = mistake.item.to_string(),
            pupils = pupils(mistake.pupils.len()),
            why = mistake.why()
        ))
    });
    section(out, say!("marks-mistakes"), mistakes)
}

pub(super) fn pupils(count: usize) -> Text {
    say!("terminal-pupils", count = count)
}

fn indented(line: Text) -> String {
    format!("  {}", line.for_the_terminal())
}

fn section(
    out: &mut impl Write,
    heading: Text,
    lines: impl Iterator<Item = String>,
) -> io::Result<()> {
    let lines: Vec<String> = lines.collect();
    let heading = heading.for_the_terminal();
    if lines.is_empty() { Ok(()) } else { writeln!(out, "\n{heading}\n{}", lines.join("\n")) }
}
