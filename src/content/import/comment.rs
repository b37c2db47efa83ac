//! Other people's words: PGN comments taken apart, and any text made fit for a lesson file.

use unicode_normalization::UnicodeNormalization;

use crate::explain::{Mark, Meaning};

/// A PGN comment, without its `[%...]` commands.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Comment {
    pub text: String,
    /// Whatever follows "Hint:" in a paragraph.
    pub hints: Vec<String>,
    /// The arrows of `[%cal]` and the squares of `[%csl]`.
    pub marks: Vec<Mark>,
}

impl Comment {
    pub(super) fn read(written: &str) -> Self {
        let mut comment = Self::default();
        let mut pieces = written.split("[%");
        let mut words = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (command, after) = piece.split_once(']').unwrap_or((piece, ""));
            if command.starts_with("cal") || command.starts_with("csl") {
                comment.marks.extend(command[3..].split(',').filter_map(|it| mark(it.trim())));
            }
            words += after;
        }
        for paragraph in paragraphs(&words) {
            let mut parts = paragraph.split("Hint:");
            comment.text.extend([parts.next().unwrap_or_default(), "\n\n"]);
            comment.hints.extend(parts.map(str::to_owned));
        }
        comment.text = comment.text.trim().to_owned();
        comment
    }
}

/// `Ge4` or `Re2e4`: a colour, and one square or two.
fn mark(code: &str) -> Option<Mark> {
    let first = code.get(1..3)?.parse().ok()?;
    let red_or = |other| if code.starts_with('R') { Meaning::Threat } else { other };
    match &code[3..] {
        "" => Some(red_or(Meaning::Focus).at(first)),
        second => Some(red_or(Meaning::Path).arrow(first, second.parse().ok()?)),
    }
}

/// `text` on one line, with single spaces.
pub(super) fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect()
}

fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().collect();
    let blocks = lines.split(|line| line.trim().is_empty());
    blocks.map(|block| one_line(&block.join(" "))).filter(|it| !it.is_empty()).collect()
}

/// Markdown that shows `text` as it stands, in paragraphs.
pub(super) fn as_markdown(text: &str) -> String {
    let escaped = |paragraph: String| {
        let has_link = paragraph.contains("](") || paragraph.contains("]:");
        let mut markdown = String::new();
        for (at, c) in paragraph.char_indices() {
            let opens_a_block = at == 0 && "#>~".contains(c);
            if "\\*_`".contains(c) || opens_a_block || (c == '[' && has_link) {
                markdown.push('\\');
            }
            markdown.push(c);
        }
        markdown
    };
    paragraphs(text).into_iter().map(escaped).collect::<Vec<_>>().join("\n\n")
}
