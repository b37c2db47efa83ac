//! The report as a person reads it in a terminal.

use std::io::{self, Write};

use crate::classroom::ClassReport;
use crate::cli::check::counted;
use crate::notation::excerpt;

/// Of the rules, the exercises and the mistakes, only this many of the worst are listed.
const MOST: usize = 5;

pub(super) fn write(report: &ClassReport, out: &mut impl Write) -> io::Result<()> {
    let (title, hand_ins) =
        (&report.assignment.spec().title, counted(report.pupils.len(), "pupil"));
    let (solved, first_try) = (report.solved(), report.first_try());
    writeln!(out, "{title}\n{hand_ins}, {solved} solved, {first_try} of first tries right")?;

    // Names come last, since their width on screen cannot be known.
    let pupils = report.pupils.iter().map(|pupil| {
        format!(
            "{:>7} {:>10} {:>6} {:>8} {:>6} {:>6} {:>8}  {}{}",
            format!("{}/{}", pupil.score.solved.count, pupil.score.solved.of),
            format!("{}/{}", pupil.score.first_try.count, pupil.score.first_try.of),
            pupil.total(|tally| tally.wrong),
            pupil.total(|tally| tally.illegal),
            pupil.total(|tally| tally.hints),
            pupil.total(|tally| tally.trial_moves),
            pupil.seconds().div_ceil(60),
            pupil.label,
            if pupil.score.is_late { " (late)" } else { "" },
        )
    });
    section(out, " Solved  First try  Wrong  Illegal  Hints  Tried  Minutes  Pupil", pupils)?;
    section(out, "Not handed in", report.missing.iter().map(|name| format!("  {name}")))?;

    let broken = report.rules.iter().map(|&rule| (report.breakers(rule), rule.title().english()));
    let broken = broken.filter(|&(count, _)| count > 0).take(MOST);
    let broken = broken.map(|(count, title)| format!("  {}: {title}", counted(count, "pupil")));
    section(out, "Rules that went wrong", broken)?;

    let hardest = report.missed_items().into_iter().take(MOST).map(|(item, right)| {
        let (number, task) = (item.number, item.exercise.in_brief().english());
        format!("  {number}. {task} ({} of {} right first time)", right.count, right.of)
    });
    section(out, "Hardest exercises", hardest)?;

    let mistakes = report.mistakes.iter().take(MOST).map(|mistake| {
        let (answer, pupils) =
            (excerpt(&mistake.answer.english()), counted(mistake.pupils.len(), "pupil"));
        format!("  {answer} in exercise {}, {pupils}: {}", mistake.item, mistake.why().english())
    });
    section(out, "Commonest mistakes", mistakes)
}

fn section(
    out: &mut impl Write,
    heading: &str,
    lines: impl Iterator<Item = String>,
) -> io::Result<()> {
    let lines: Vec<String> = lines.collect();
    if lines.is_empty() { Ok(()) } else { writeln!(out, "\n{heading}\n{}", lines.join("\n")) }
}
