//! The Learn tab: the guide with the next step, and the path. Nothing is locked.

mod chapter;
mod first_run;
mod stop;
mod welcome;

use std::collections::BTreeSet;

use egui::{Rect, Ui};

use self::chapter::ChapterView;
pub(super) use self::chapter::{lesson_tile, medal};
use self::first_run::FirstRunForm;
use self::stop::{PathStop, Road};
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::theme::{CHAPTER_COLOURS, Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{Art, layout, tap_guard, text};
use crate::content::Course;
use crate::exercise::Id;
use crate::explain::{Text, say};
use crate::link::Link;

/// From this width on, the guide stays beside the path.
const TWO_COLUMNS: f32 = 880.0;
const COLUMN: f32 = 500.0;

#[derive(Default)]
pub(in crate::app) struct CourseScreen {
    first_run: FirstRunForm,
    /// The chapters whose side lessons are shown.
    opened: BTreeSet<Id>,
    /// The lesson that the path was last scrolled to.
    scrolled_to: Option<Id>,
}

impl CourseScreen {
    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        learner: &mut ActiveLearner,
        has_class: bool,
    ) -> Option<Nav> {
        let link = if body.width() < TWO_COLUMNS {
            layout::page(ui, body, COLUMN, |ui| {
                let welcomed = self.welcome(ui, learner, has_class);
                self.path(ui, learner, false).or(welcomed)
            })
        } else {
            let (left, right) = body.split_left_right_at_x(body.center().x);
            let left = left.with_min_x(left.left().max(left.right() - COLUMN));
            let welcome = |ui: &mut Ui| self.welcome(ui, learner, has_class);
            let welcomed =
                ui.push_id("welcome", |ui| layout::page(ui, left, COLUMN, welcome)).inner;
            layout::page(ui, right, COLUMN, |ui| self.path(ui, learner, true)).or(welcomed)
        };
        link.map(Nav::Go)
    }

    fn welcome(
        &mut self,
        ui: &mut Ui,
        learner: &mut ActiveLearner,
        has_class: bool,
    ) -> Option<Link> {
        // The guide speaks up when the learner comes back from a lesson, and not on starting.
        let next = learner.progress().next_lesson().map(|lesson| &lesson.id);
        let is_back = self.scrolled_to.is_some() && self.scrolled_to.as_ref() != next;
        let link = welcome::show(ui, learner, has_class, is_back);
        // The scope is always there, so that the controls below keep their focus.
        ui.scope(|ui| {
            if learner.is_first_run() {
                layout::panel(ui, |ui| self.first_run.ui(ui, learner));
            }
        });
        link
    }

    fn path(
        &mut self,
        ui: &mut Ui,
        learner: &ActiveLearner,
        scrolls_to_next: bool,
    ) -> Option<Link> {
        let (course, progress) = (Course::built_in(), learner.progress());
        let next = progress.next_lesson().map(|lesson| lesson.id.clone());
        let has_moved_on = std::mem::replace(&mut self.scrolled_to, next.clone()) != next;
        if let Some(side) = next.as_ref().filter(|id| has_moved_on && !course.is_on_the_path(id)) {
            self.opened
                .extend(course.chapters.iter().find(|it| it.has(side)).map(|it| it.id.clone()));
        }
        let mut view = ChapterView {
            progress,
            next: next.as_ref(),
            scrolls_to_next: scrolls_to_next && has_moved_on,
            opened: &mut self.opened,
        };
        let mut link = None;
        let colours = CHAPTER_COLOURS.into_iter().cycle();
        let chapters = (1..).zip(course.chapters_on_the_path()).zip(colours);
        let (later, first): (Vec<_>, Vec<_>) =
            chapters.partition(|((_, chapter), _)| chapter.is_after_certificate);
        for ((number, chapter), colour) in first {
            link = view.on_the_path(ui, number, chapter, colour).or(link);
        }
        let certificate = PathStop {
            is_reached: progress.lessons_left() == 0,
            ..PathStop::new(say!("certificate"), Art::Trophy)
        };
        if Road::new(Palette::of(ui).star).add(ui, &certificate).clicked() {
            link = Some(Link::Certificate);
        }
        for ((number, chapter), colour) in later {
            link = view.on_the_path(ui, number, chapter, colour).or(link);
        }
        text::plain(ui, say!("side-chapters"), TextScale::Heading);
        for chapter in course.chapters.iter().filter(|chapter| chapter.path.is_empty()) {
            link = view.side_lessons(ui, chapter, Text::from(&chapter.title)).or(link);
        }
        ui.add_space(SMALL_GAP);
        text::muted(ui, say!("own-lessons"));
        link.filter(|_| !tap_guard::blocks(ui.ctx()))
    }
}
