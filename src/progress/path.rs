//! How far a learner has come along the path: the next lesson, their badges, and what to practise.

use std::sync::Arc;

use super::{Progress, Stars};
use crate::content::generate::Drill;
use crate::content::{Chapter, Course, CourseLesson, Lesson, Practice};

impl Progress {
    /// The stars of a lesson, or of the side lesson that covers it if those are better.
    pub(crate) fn stars_for(&self, entry: &CourseLesson) -> Option<Stars> {
        with_its_cover(entry).filter_map(|lesson| self.summary_of(lesson).stars).max()
    }

    /// A check-up is passed when it is finished, and half its steps or more were done with no slip.
    pub(crate) fn has_badge(&self, chapter: &Chapter) -> bool {
        chapter.check_up().into_iter().flat_map(with_its_cover).any(|check_up| {
            let stars = self.stars_in(check_up);
            let clean = stars.iter().filter(|&&it| it == Some(Stars::Three)).count();
            !stars.contains(&None) && 2 * clean >= stars.len()
        })
    }

    /// How many lessons are still to be finished for the certificate.
    pub(crate) fn lessons_left(&self) -> usize {
        Course::built_in().certificate_path().filter(|it| self.stars_for(it).is_none()).count()
    }

    /// The lesson that was left half-way, or that the placement test has advised since. Otherwise
    /// the first unfinished one of the path from there on. None, at the end of the path.
    pub(crate) fn next_lesson(&self) -> Option<&'static Arc<Lesson>> {
        let course = Course::built_in();
        let advised = || Some(&self.placement()?.chapter.lessons().next()?.id);
        let last = self.resume().map(|at| &at.lesson).or_else(advised);
        let last = last.and_then(|id| course.entry(id.as_str()));
        if let Some(last) = last.filter(|it| self.summary_of(&it.lesson).stars.is_none()) {
            return Some(&last.lesson);
        }
        let id = last.map(|last| &last.lesson.id);
        let chapters = course.chapters.iter().skip_while(|it| id.is_some_and(|id| !it.has(id)));
        let onwards = chapters
            .flat_map(|chapter| &chapter.path)
            .skip_while(|it| id.is_some_and(|id| course.is_on_the_path(id) && it.lesson.id != *id));
        // What was left out on the way to the certificate comes before what lies beyond it.
        let is_beyond = id.is_some_and(|id| course.is_after_certificate(id));
        let onwards = onwards.filter(|it| is_beyond || !course.is_after_certificate(&it.lesson.id));
        let next = onwards.chain(course.path()).find(|it| self.stars_for(it).is_none());
        next.map(|it| &it.lesson)
    }

    /// The drills of the finished lessons, with the one that was learnt last first.
    pub(crate) fn drills_learnt(&self) -> Vec<Drill> {
        let course = Course::built_in();
        let last = self.resume().and_then(|at| course.entry(at.lesson.as_str()));
        let mut lessons: Vec<&CourseLesson> = course.path().chain(last).collect();
        lessons.retain(|it| self.stars_for(it).is_some());
        let mut drills = Vec::new();
        for lesson in lessons.into_iter().rev() {
            if let Some(Practice::Drill(drill)) = lesson.practice
                && !drills.contains(&drill)
            {
                drills.push(drill);
            }
        }
        drills
    }
}

fn with_its_cover(entry: &CourseLesson) -> impl Iterator<Item = &Arc<Lesson>> {
    let cover = entry.covered_by.as_ref().and_then(|id| Course::built_in().lesson(id.as_str()));
    [&entry.lesson].into_iter().chain(cover)
}
