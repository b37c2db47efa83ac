//! What a teacher shows to the whole class.

use crate::content::Draft;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slides {
    pub title: String,
    pub exercises: Vec<Draft>,
}

impl Slides {
    pub(crate) fn of_exercises(title: &str, exercises: Vec<Draft>) -> Self {
        Self { title: title.to_owned(), exercises }
    }
}
