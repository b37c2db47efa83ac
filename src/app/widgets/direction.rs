//! Arabic and Hebrew on the screen. egui shapes each word rightly, but sets the words from left to right.

use egui::text::LayoutJob;
use egui::{TextFormat, Ui};

use crate::explain::direction::{VisualRun, is_leftward, visual_runs};

const MIRRORED: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];

/// `job`, with the words of each of its rows in the order in which they are to be drawn.
pub(super) fn in_visual_order(ui: &Ui, job: LayoutJob) -> LayoutJob {
    if !job.text.contains(is_leftward) {
        return job;
    }
    // Rows are broken in the order of reading. What is cut off is left to the second layout.
    let mut whole = job.clone();
    whole.wrap.max_rows = if job.wrap.max_rows == 1 { 1 } else { usize::MAX };
    let galley = ui.painter().layout_job(whole);
    let formats = job.sections.iter().flat_map(|section| {
        let bytes = section.byte_range.start.0..section.byte_range.end.0;
        job.text[bytes].chars().map(|c| (c, &section.format))
    });
    let letters: Vec<(char, &TextFormat)> = formats.collect();
    let (mut ordered, mut rest) =
        (LayoutJob { text: String::new(), sections: Vec::new(), ..job.clone() }, &letters[..]);
    for (index, row) in galley.rows.iter().enumerate() {
        let is_last = index + 1 == galley.rows.len();
        let length =
            if is_last { rest.len() } else { row.char_count_including_newline().0.min(rest.len()) };
        let (line, later) = rest.split_at(length);
        let end = line.iter().rposition(|it| !it.0.is_whitespace()).map_or(0, |at| at + 1);
        for word in reordered(&line[..end]).chunk_by(|a, b| a.1 == b.1) {
            ordered.append(&word.iter().map(|it| it.0).collect::<String>(), 0.0, word[0].1.clone());
        }
        if let Some((_, format)) = line.last().filter(|_| !is_last) {
            ordered.append("\n", 0.0, (*format).clone());
        }
        rest = later;
    }
    ordered
}

fn reordered<T: Copy>(line: &[(char, T)]) -> Vec<(char, T)> {
    let (text, mut ordered) = (line.iter().map(|it| it.0).collect::<String>(), Vec::new());
    for VisualRun { characters, is_leftward: is_turned } in visual_runs(&text) {
        if !is_turned {
            ordered.extend(&line[characters]);
            continue;
        }
        let is_in_a_word = |c: char| is_leftward(c) || matches!(c, '\u{200c}' | '\u{200d}');
        let words = line[characters].chunk_by(|a, b| is_in_a_word(a.0) && is_in_a_word(b.0));
        ordered.extend(words.rev().flatten().map(|&(c, format)| (mirrored(c), format)));
    }
    ordered
}

fn mirrored(c: char) -> char {
    let other =
        |&[open, close]: &[char; 2]| (c == open).then_some(close).or((c == close).then_some(open));
    MIRRORED.iter().find_map(other).unwrap_or(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_of_a_leftward_name_change_places_and_their_letters_do_not() {
        let drawn = |text: &str| {
            reordered(&Vec::from_iter(text.chars().map(|c| (c, ()))))
                .iter()
                .map(|it| it.0)
                .collect::<String>()
        };
        let (given, family) = ("\u{644}\u{64a}\u{644}\u{649}", "\u{62d}\u{633}\u{646}");
        assert_eq!(
            drawn(&format!("Hello, {given} {family}!")),
            format!("Hello, {family} {given}!")
        );
        assert_eq!(drawn(&format!("{given} ({family}) e4.")), format!(".e4 ({family}) {given}"));
    }
}
