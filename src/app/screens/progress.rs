//! What the learner has earned and can do, and which rules they keep breaking.

use std::path::Path;

use egui::{Context, Rect, Role, Sense, Ui, Vec2};

use super::WIDE_PAGE;
use super::course::medal;
use super::profiles::ProfilesPanel;
use crate::app::context::platform;
use crate::app::language::Describe;
use crate::app::learner::{ActiveLearner, shown_name};
use crate::app::nav::Nav;
use crate::app::theme::{Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{Art, Button, Icon, Tile, layout, text, tiles};
use crate::content::{Course, CourseLesson};
use crate::explain::{MessageId, Tone, Topic, id, say};
use crate::link::Link;
use crate::progress::games::HabitCount;
use crate::progress::{Progress, RuleMastery};
use crate::rules::Reason;

const HABITS_SHOWN: usize = 3;

#[derive(Default)]
pub(in crate::app) struct ProgressScreen {
    profiles: ProfilesPanel,
}

impl ProgressScreen {
    pub(in crate::app) fn import(
        &mut self,
        ctx: &Context,
        path: &Path,
        learner: &mut ActiveLearner,
    ) {
        self.profiles.import(&*platform(ctx).files, path, learner);
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        layout::page(ui, body, WIDE_PAGE, |ui| {
            ui.horizontal_top(|ui| {
                Art::Avatar(learner.avatar()).show(ui, 72.0);
                ui.add_space(SMALL_GAP);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = SMALL_GAP;
                    text::plain(ui, shown_name(learner.name()), TextScale::Title);
                    totals(ui, learner.progress());
                });
            });
            let certificate = badges(ui, learner.progress());
            self.profiles.ui(ui, learner);
            let lesson = habits(ui, learner.progress());
            abilities(ui, learner.progress());
            let groups = [
                (RuleMastery::KeepsBreaking, id!("standing-breaking")),
                (RuleMastery::Learning, id!("standing-learning")),
                (RuleMastery::Known, id!("standing-known")),
            ];
            groups
                .into_iter()
                .filter_map(|(standing, heading)| rules(ui, learner.progress(), standing, heading))
                .last()
                .or(certificate)
                .or(lesson)
        })
    }
}

fn totals(ui: &mut Ui, progress: &Progress) {
    let lessons = Course::built_in().lessons().filter_map(|it| progress.summary_of(it).stars);
    text::plain(ui, say!("progress-totals", done = lessons.count()), TextScale::Lead);
    let (done, stars) =
        progress.all_stars().fold((0_usize, 0), |(done, sum), it| (done + 1, sum + it.count()));
    if done > 0 {
        text::muted(ui, say!("progress-exercises", done = done, stars = stars));
    }
}

/// Those that are still to be earned are faint.
fn badges(ui: &mut Ui, progress: &Progress) -> Option<Nav> {
    text::plain(ui, say!("progress-badges"), TextScale::Heading);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        for chapter in Course::built_in().chapters_on_the_path() {
            let (place, response) = ui.allocate_exact_size(Vec2::splat(76.0), Sense::hover());
            let is_earned = progress.has_badge(chapter);
            let name = || say!("badge", title = &chapter.title, earned = is_earned);
            response.describe(Role::Image, name);
            medal(chapter).paint(ui, place, if is_earned { 1.0 } else { 0.18 });
        }
    });
    let certificate = Button::secondary(say!("certificate-open")).art(Art::Trophy);
    (progress.lessons_left() == 0 && certificate.pressed(ui)).then_some(Nav::Go(Link::Certificate))
}

/// The mistakes that the learner makes most, each of which leads to its lesson.
fn habits(ui: &mut Ui, progress: &Progress) -> Option<Nav> {
    progress.games().played().next()?;
    let habits = progress.games().habits();
    text::plain(ui, say!("habits-title"), TextScale::Heading);
    if habits.games == 0 {
        text::muted(ui, say!("habits-none"));
    } else if habits.counts.is_empty() {
        text::muted(ui, say!("habits-clean", games = habits.games));
    }
    let tile = |&count: &HabitCount| {
        (Tile::new(count.habit.title(), habits.in_words(count)).icon(Icon::Learn), count.habit)
    };
    let chosen = tiles(ui, habits.counts.iter().take(HABITS_SHOWN).map(tile))?;
    Some(Nav::Go(Link::Lesson(chosen.lesson().into())))
}

/// The summary of each lesson of the path says what it enables.
fn abilities(ui: &mut Ui, progress: &Progress) {
    text::plain(ui, say!("progress-abilities"), TextScale::Heading);
    let path = Course::built_in().path();
    let finished: Vec<_> = path.filter(|it| progress.stars_for(it).is_some()).collect();
    if finished.is_empty() {
        text::muted(ui, say!("progress-abilities.none"));
    }
    for CourseLesson { lesson, .. } in finished {
        ui.horizontal_top(|ui| {
            let (place, _) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
            Icon::Success.paint(ui, place, Palette::of(ui).tint(Tone::Success).ink);
            text::plain(ui, &lesson.summary, TextScale::Lead);
        });
    }
}

fn rules(
    ui: &mut Ui,
    progress: &Progress,
    standing: RuleMastery,
    heading: MessageId,
) -> Option<Nav> {
    let reasons: Vec<Reason> = Reason::ALL
        .iter()
        .copied()
        .filter(|&reason| progress.rule(reason).standing() == standing)
        .collect();
    if reasons.is_empty() {
        return None;
    }
    ui.add_space(SMALL_GAP);
    text::plain(ui, say!(heading, count = reasons.len()), TextScale::Heading);
    let tile = |reason| {
        let (record, lesson) =
            (progress.rule(reason), Course::built_in().lesson(Topic::Refusal(reason).lesson())?);
        let subtitle = say!("standing-record", broken = record.broken, title = &lesson.title);
        Some((Tile::new(say!(id!("rule-{}", reason)), subtitle), lesson))
    };
    tiles(ui, reasons.into_iter().filter_map(tile))
        .map(|lesson| Nav::Go(Link::Lesson(lesson.id.clone())))
}
