//! One chapter on the Learn tab: its banner, its stretch of the path, and its side lessons.

use std::collections::BTreeSet;

use egui::style::ScrollAnimation;
use egui::{Align, Color32, Frame, Layout, Margin, Role, Sense, Ui, Vec2};

use super::stop::{PathStop, Road};
use crate::app::language::Describe;
use crate::app::theme::TextScale;
use crate::app::widgets::{Art, Badge, Button, Icon, Tile, text, tiles};
use crate::content::{Chapter, CourseLesson, Lesson, Practice};
use crate::exercise::Id;
use crate::explain::{Text, say};
use crate::link::Link;
use crate::progress::Progress;

const MEDAL: f32 = 48.0;

pub(super) struct ChapterView<'a> {
    pub progress: &'a Progress,
    pub next: Option<&'a Id>,
    pub scrolls_to_next: bool,
    /// The chapters whose side lessons are shown.
    pub opened: &'a mut BTreeSet<Id>,
}

impl ChapterView<'_> {
    pub(super) fn on_the_path(
        &mut self,
        ui: &mut Ui,
        number: usize,
        chapter: &Chapter,
        colour: Color32,
    ) -> Option<Link> {
        self.banner(ui, number, chapter, colour);
        let mut link = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut road = Road::new(colour);
            for entry in &chapter.path {
                let stop = self.stop(chapter, entry);
                let response = road.add(ui, &stop);
                if stop.is_next && self.scrolls_to_next {
                    response.scroll_to_me_animation(Some(Align::Center), ScrollAnimation::none());
                }
                if response.clicked() {
                    link = Some(Link::Lesson(entry.lesson.id.clone()));
                }
            }
            if let Some(check_up) = chapter.check_up()
                && let Some(Practice::Game(variant)) = check_up.practice
            {
                let game = PathStop {
                    is_reached: self.progress.stars_for(check_up).is_some(),
                    ..PathStop::new(
                        say!("end-play", title = variant.title()),
                        Art::Icon(Icon::Play),
                    )
                };
                if road.add(ui, &game).clicked() {
                    link = Some(Link::first_game(variant));
                }
            }
        });
        if chapter.side.is_empty() {
            return link;
        }
        let label = say!("side-lessons", title = &chapter.title);
        self.side_lessons(ui, chapter, label).or(link)
    }

    /// A button with this `label`, and under it the lessons if it has been pressed.
    pub(super) fn side_lessons(
        &mut self,
        ui: &mut Ui,
        chapter: &Chapter,
        label: Text,
    ) -> Option<Link> {
        let is_open = self.opened.contains(&chapter.id);
        let button = Button::quiet(label).icon(if is_open { Icon::Up } else { Icon::Down });
        if button.pressed(ui) && !self.opened.remove(&chapter.id) {
            self.opened.insert(chapter.id.clone());
        }
        let tile = |CourseLesson { lesson, .. }: &CourseLesson| {
            let is_highlighted = self.next == Some(&lesson.id);
            (Tile { is_highlighted, ..lesson_tile(lesson, self.progress) }, lesson.id.clone())
        };
        // The scope is always there, so that the controls below keep their focus.
        let shown = ui.scope(|ui| is_open.then(|| tiles(ui, chapter.side.iter().map(tile)))?);
        shown.inner.map(Link::Lesson)
    }

    fn banner(&self, ui: &mut Ui, number: usize, chapter: &Chapter, colour: Color32) {
        let frame = Frame::new().fill(colour).corner_radius(16);
        frame.inner_margin(Margin::symmetric(16, 6)).show(ui, |ui| {
            let size = Vec2::new(ui.available_width(), MEDAL);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                let (place, response) = ui.allocate_exact_size(Vec2::splat(MEDAL), Sense::hover());
                if self.progress.has_badge(chapter) {
                    medal(chapter).paint(ui, place, 1.0);
                    response.describe(Role::Image, || {
                        say!("badge", title = &chapter.title, earned = true)
                    });
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let title = say!("chapter", number = number, title = &chapter.title);
                    text::coloured(ui, title, TextScale::Heading, Color32::WHITE);
                });
            });
        });
    }

    fn stop(&self, chapter: &Chapter, entry: &CourseLesson) -> PathStop {
        let lesson = &entry.lesson;
        let is_check_up = chapter.check_up().is_some_and(|it| it.lesson.id == lesson.id);
        let art = lesson.icon.filter(|_| !is_check_up).map_or(medal(chapter), Art::Piece);
        let (stars, is_next) = (self.progress.stars_for(entry), self.next == Some(&lesson.id));
        PathStop {
            stars,
            is_next,
            is_reached: is_next || stars.is_some(),
            ..PathStop::new(lesson.title.clone(), art)
        }
    }
}

/// The badge of a chapter shows the piece of its check-up.
pub(in crate::app::screens) fn medal(chapter: &Chapter) -> Art {
    Art::Medal(chapter.check_up().and_then(|it| it.lesson.icon))
}

pub(in crate::app::screens) fn lesson_tile(lesson: &Lesson, progress: &Progress) -> Tile {
    let summary = progress.summary_of(lesson);
    let badge = match summary.stars {
        Some(stars) => Badge::Stars(stars.count()),
        None if summary.done > 0 => Badge::Steps(summary.done, summary.total),
        None => Badge::None,
    };
    Tile { piece: lesson.icon, badge, ..Tile::new(lesson.title.clone(), lesson.summary.clone()) }
}
