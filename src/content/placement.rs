//! The placement test, which lets someone who knows the moves skip ahead.

use std::sync::{Arc, LazyLock};

use super::course::built_in_lesson;
use super::{Chapter, Course, Lesson};
use crate::exercise::Exercise;

pub(crate) const ID: &str = "placement";

pub(crate) fn is_the_test(lesson: &Lesson) -> bool {
    lesson.id.as_str() == ID
}

/// The test. Each of its steps names, as its theme, the chapter that it probes.
pub(crate) fn test() -> Option<Arc<Lesson>> {
    static TEST: LazyLock<Option<Arc<Lesson>>> = LazyLock::new(|| built_in_lesson(ID));
    TEST.clone()
}

/// The first chapter with a step that was not passed; the last before the certificate, if all were.
pub(crate) fn advice<'a>(
    course: &'a Course,
    test: &Lesson,
    passed: impl Fn(&Exercise) -> bool,
) -> Option<&'a Chapter> {
    let is_shaky = |chapter: &&Chapter| {
        test.steps.iter().any(|step| {
            step.themes.iter().any(|theme| theme == chapter.id.as_str()) && !passed(step)
        })
    };
    course.chapters.iter().find(is_shaky).or(course.certificate_chapters().last())
}
