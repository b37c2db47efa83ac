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
    let formats = job.sections.iter().flat_map(|section| {
        let bytes = section.byte_range.start.0..section.byte_range.end.0;
        job.text[bytes].chars().map(|c| (c, &section.format))
    });
    let letters: Vec<StyledLetter<'_>> = formats.collect();
    // What is cut off a single row is left to egui.
    let room = if job.wrap.max_rows == 1 { f32::INFINITY } else { job.wrap.max_width };
    let fits = |row: &[StyledLetter<'_>]| {
        let mut measured = LayoutJob::default();
        append(&mut measured, &reordered(row));
        ui.painter().layout_job(measured).size().x <= room
    };
    let mut ordered = LayoutJob { text: String::new(), sections: Vec::new(), ..job.clone() };
    let paragraphs = letters.split(|it| it.0 == '\n');
    for (index, row) in paragraphs.flat_map(|paragraph| rows(paragraph, fits)).enumerate() {
        if index > 0 {
            append(&mut ordered, &[('\n', row.first().unwrap_or(&letters[0]).1)]);
        }
        append(&mut ordered, &reordered(row));
    }
    ordered
}

type StyledLetter<'a> = (char, &'a TextFormat);

fn append(job: &mut LayoutJob, letters: &[StyledLetter<'_>]) {
    for run in letters.chunk_by(|a, b| a.1 == b.1) {
        job.append(&run.iter().map(|it| it.0).collect::<String>(), 0.0, run[0].1.clone());
    }
}

/// Breaks a paragraph at spaces, in the order of reading. egui's own rows cannot be used, since
/// they miscount the letters of a leftward word.
fn rows<T>(paragraph: &[(char, T)], fits: impl Fn(&[(char, T)]) -> bool) -> Vec<&[(char, T)]> {
    let (mut rows, mut start, mut end) = (Vec::new(), 0, 0);
    let spaces = (0..paragraph.len()).filter(|&at| paragraph[at].0 == ' ');
    for word_end in spaces.chain([paragraph.len()]) {
        if end > start && !fits(&paragraph[start..word_end]) {
            rows.push(&paragraph[start..end]);
            start = end + 1;
        }
        end = word_end;
    }
    rows.push(&paragraph[start..]);
    rows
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
    fn a_leftward_text_that_wraps_starts_on_its_first_row_and_is_not_wrapped_again() {
        let words = ["שיעור", "ראשון", "בכיתה", "שלנו", "היום", "בבוקר", "ליד", "החלון"];
        let (ctx, font) = (egui::Context::default(), egui::FontId::proportional(20.0));
        crate::app::theme::install(&ctx);
        let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
            let job = LayoutJob::simple(words.join(" "), font.clone(), egui::Color32::BLACK, 150.0);
            let ordered = in_visual_order(ui, job);
            let read = ordered.text.lines().flat_map(|row| row.split(' ').rev());
            assert_eq!(Vec::from_iter(read), words);
            let rows = ordered.text.lines().count();
            assert!(rows > 2 && rows < words.len(), "{rows}");
            assert_eq!(ui.painter().layout_job(ordered).rows.len(), rows);
        });
        output.textures_delta.clear();
    }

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
