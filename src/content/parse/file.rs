//! The text of a file as TOML, and its format.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::content::ParseCost;
use crate::content::diagnostic::line_around;
use crate::exercise::keys::{Diagnostic, Keys, MAX_FAULTS};

/// The newest version of the file format that this program reads.
const FORMAT: i64 = 1;

/// The top of a file, unless it is not TOML or is of a format that cannot be read.
pub(crate) fn top_keys<'s, 'd>(
    source: &'s str,
    diagnostics: &'d mut Vec<Diagnostic>,
) -> Option<Keys<'s, 'd>> {
    if let Err(excess) = ParseCost::of(source).within(ParseCost::LESSON) {
        diagnostics.push(Diagnostic::new(0..0, format!("this file cannot be used; {excess}")));
        return None;
    }
    let (table, errors) = DeTable::parse_recoverable(source);
    let mut lines_told: Vec<Range<usize>> = Vec::new();
    for error in &errors {
        let span = error.span().unwrap_or_default();
        if !lines_told.iter().rev().any(|line| (line.start..=line.end).contains(&span.start)) {
            lines_told.push(line_around(source, span.start));
            diagnostics.push(syntax_fault(source, span, error.message()));
        }
        // A list that is left open swallows every line after it.
        if error.message().starts_with("missing comma") || lines_told.len() == MAX_FAULTS {
            break;
        }
    }
    // Only a newer format is worth telling about a file that is not TOML.
    if !errors.is_empty() && !table.get_ref().get("format").is_some_and(is_integer) {
        return None;
    }
    let mut file = Keys::new(table, diagnostics);
    match file.required::<i64>("format") {
        Some(FORMAT) | None => errors.is_empty().then_some(file),
        Some(other) => {
            let advice =
                if other > FORMAT { "update Chess Tutor to open it" } else { "write `format = 1`" };
            file.fault(
                "format",
                format!(
                    "this file has format {other}, and this program reads format {FORMAT}: {advice}"
                ),
            );
            None
        }
    }
}

fn is_integer(value: &Spanned<DeValue<'_>>) -> bool {
    value.get_ref().is_integer()
}

fn syntax_fault(source: &str, span: Range<usize>, message: &str) -> Diagnostic {
    let culprit = source.get(span.start..).and_then(|rest| rest.chars().next());
    let diagnostic = Diagnostic::new(span, format!("this is not valid TOML: {message}"));
    match culprit {
        Some('“' | '”' | '‘' | '„') => {
            diagnostic.with_help("use straight quotes (\"), not a word processor's curly ones")
        }
        Some('\u{a0}') => diagnostic
            .with_help("this is a no-break space, as web pages have: type an ordinary one"),
        _ => diagnostic,
    }
}
