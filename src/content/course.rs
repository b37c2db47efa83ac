//! The built-in course: the files of `lessons/`, in the order of `course.toml`.

use std::sync::{Arc, LazyLock};

use super::outline::{Outline, OutlineChapter, OutlineLesson};
use super::{Lesson, Practice, parse};
use crate::exercise::Id;
use crate::explain::Text;
use crate::packed::{TextFiles, built_in_files};

static FILES: LazyLock<TextFiles> = LazyLock::new(|| built_in_files!("lessons"));

static BUILT_IN: LazyLock<Course> = LazyLock::new(|| {
    let outline = source("course")
        .and_then(|text| Outline::parse(text).ok())
        .expect("the course outline is checked by a test");
    let read = |lessons: Vec<OutlineLesson>| lessons.into_iter().filter_map(CourseLesson::read);
    let chapter = |OutlineChapter { id, title, is_after_certificate, path, side }| Chapter {
        title: Text::passage(id.as_str(), &title),
        id,
        is_after_certificate,
        path: read(path).collect(),
        side: read(side).collect(),
    };
    Course { chapters: outline.chapters.into_iter().map(chapter).collect() }
});

#[derive(Debug)]
pub(crate) struct Course {
    pub chapters: Vec<Chapter>,
}

#[derive(Debug)]
pub(crate) struct Chapter {
    pub id: Id,
    pub title: Text,
    /// Whether it carries the path on beyond the certificate, which does not wait for it.
    pub is_after_certificate: bool,
    /// Its stretch of the main path, which ends in a check-up. It may have none.
    pub path: Vec<CourseLesson>,
    pub side: Vec<CourseLesson>,
}

/// A lesson, and what the course says about it.
#[derive(Debug)]
pub(crate) struct CourseLesson {
    pub lesson: Arc<Lesson>,
    /// What it offers at its end.
    pub practice: Option<Practice>,
    /// A side lesson that teaches all of it.
    pub covered_by: Option<Id>,
}

impl CourseLesson {
    fn read(listed: OutlineLesson) -> Option<Self> {
        let covered_by = listed.covered_by.as_deref().map(Id::from);
        Some(Self { lesson: built_in_lesson(&listed.lesson)?, practice: listed.then, covered_by })
    }
}

impl Chapter {
    pub(crate) fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.path.iter().chain(&self.side).map(|it| &it.lesson)
    }

    /// The lesson that earns its badge.
    pub(crate) fn check_up(&self) -> Option<&CourseLesson> {
        self.path.last()
    }

    pub(crate) fn has(&self, id: &Id) -> bool {
        self.lessons().any(|lesson| lesson.id == *id)
    }
}

impl Course {
    pub(crate) fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// The path and the text of every built-in file.
    pub(crate) fn files() -> impl Iterator<Item = (String, &'static str)> {
        FILES.iter().map(|(name, text)| (format!("lessons/{name}"), text.as_str()))
    }

    pub(crate) fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.chapters.iter().flat_map(Chapter::lessons)
    }

    pub(crate) fn path(&self) -> impl Iterator<Item = &CourseLesson> {
        self.chapters.iter().flat_map(|chapter| &chapter.path)
    }

    pub(crate) fn side_lessons(&self) -> impl Iterator<Item = &CourseLesson> {
        self.chapters.iter().flat_map(|chapter| &chapter.side)
    }

    pub(crate) fn chapters_on_the_path(&self) -> impl Iterator<Item = &Chapter> {
        self.chapters.iter().filter(|chapter| !chapter.path.is_empty())
    }

    pub(crate) fn certificate_chapters(&self) -> impl Iterator<Item = &Chapter> {
        self.chapters_on_the_path().filter(|chapter| !chapter.is_after_certificate)
    }

    /// The stretch of the path that earns the certificate.
    pub(crate) fn certificate_path(&self) -> impl Iterator<Item = &CourseLesson> {
        self.certificate_chapters().flat_map(|chapter| &chapter.path)
    }

    pub(crate) fn is_after_certificate(&self, id: &Id) -> bool {
        self.chapters.iter().any(|chapter| chapter.is_after_certificate && chapter.has(id))
    }

    pub(crate) fn entry(&self, id: &str) -> Option<&CourseLesson> {
        self.path().chain(self.side_lessons()).find(|it| it.lesson.id.as_str() == id)
    }

    pub(crate) fn lesson(&self, id: &str) -> Option<&Arc<Lesson>> {
        self.entry(id).map(|it| &it.lesson)
    }

    pub(crate) fn is_on_the_path(&self, id: &Id) -> bool {
        self.path().any(|it| it.lesson.id == *id)
    }

    /// The path leads on along the path, and a side lesson to the next side lesson.
    pub(crate) fn lesson_after(&self, id: &Id) -> Option<&Arc<Lesson>> {
        let is_before = |it: &&CourseLesson| it.lesson.id != *id;
        let on_the_path = self.path().skip_while(is_before).nth(1);
        on_the_path
            .or_else(|| self.side_lessons().skip_while(is_before).nth(1))
            .map(|it| &it.lesson)
    }
}

fn source(name: &str) -> Option<&'static str> {
    FILES.get(&format!("{name}.toml")).map(String::as_str)
}

/// Reads a built-in file without proving it: the tests have done that.
pub(super) fn built_in_lesson(name: &str) -> Option<Arc<Lesson>> {
    parse::lesson(source(name)?).lesson.map(Arc::new)
}
