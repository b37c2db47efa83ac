//! Which side is at the bottom of a diagram. The screen turns the board to the side to move, but a
//! beginner with a sheet of paper expects White at the bottom, as in a book.

use crate::content::Draft;
use crate::exercise::Exercise;
use crate::rules::Color;

/// Words with which an author describes the board as the screen shows it.
const DIRECTIONS: [&str; 12] = [
    "left",
    "right",
    "top",
    "bottom",
    "up",
    "down",
    "above",
    "below",
    "upwards",
    "downwards",
    "upside",
    "seen",
];

/// `written` is the exercise as its author wrote it.
pub(super) fn on_paper(exercise: &Exercise, written: &Draft) -> Color {
    let words = ["text", "prompt"].into_iter().filter_map(|key| written.get(key)?.as_str());
    let names_a_direction = words
        .flat_map(|text| text.split(|c: char| !c.is_alphabetic()))
        .any(|word| DIRECTIONS.iter().any(|it| word.eq_ignore_ascii_case(it)));
    // Without coordinates, nothing would show that the board had been turned.
    let depends_on_it = names_a_direction || !exercise.coordinates || exercise.turned;
    if written.get("view").is_some() || depends_on_it { exercise.view } else { Color::White }
}
