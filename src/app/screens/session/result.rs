//! The last page: the stars, the badge or the score, and where to go next.

use egui::{Align, Layout, Rect, Role, Sense, Ui, vec2};

use super::SessionAction;
use crate::app::audio;
use crate::app::language::Describe;
use crate::app::nav::Nav;
use crate::app::screens::course::medal;
use crate::app::theme::{Palette, SMALL_GAP, TextScale};
use crate::app::widgets::guide::{self, Mood};
use crate::app::widgets::{
    Animation, Art, Button, Icon, announce, layout, paint_flying_stars, paint_stars, text,
};
use crate::explain::{Text, say};
use crate::link::{Link, Tab};
use crate::platform::Sound;
use crate::progress::training::TrainingPlan;
use crate::session::{Command, ResultChoice, SessionResult};

pub(super) struct ResultPage {
    result: SessionResult,
    /// None, until the page has been drawn.
    fanfare: Option<Animation>,
}

impl ResultPage {
    /// If it only brings the page `before` up to date, nothing is celebrated again.
    pub(super) fn new(result: SessionResult, before: Option<Self>) -> Self {
        Self { result, fanfare: before.and_then(|page| page.fanfare) }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, body: Rect) -> Option<SessionAction> {
        if self.fanfare.is_none() {
            audio::narrate(ui, self.script());
            if self.result.is_a_success {
                audio::play(ui, Sound::Finished);
            }
        }
        let progress = self.fanfare.get_or_insert_default().progress(ui, 1.6);
        let result = &self.result;
        layout::page(ui, body, 420.0, |ui| {
            ui.add_space((body.height() / 2.0 - 300.0).max(0.0));
            let column = ui.with_layout(Layout::top_down(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.y = 8.0;
                let figures = self.figures(ui);
                if let Some(progress) = progress.filter(|_| result.is_a_success) {
                    let (reach, count) =
                        if result.badge.is_some() { (280.0, 40) } else { (160.0, 14) };
                    paint_flying_stars(ui, figures.center(), reach, count, progress);
                }
                let score = score(ui, result);
                text::plain(ui, &result.title, TextScale::Title);
                text::plain(ui, &result.words, TextScale::Lead);
                announce(ui, "result", || Text::join(". ", [score.clone(), result.words.clone()]));
                ui.add_space(SMALL_GAP);
                ways_on(ui, &result.ways)
            });
            column.inner
        })
    }

    fn script(&self) -> Vec<Text> {
        let SessionResult { title, words, ways, .. } = &self.result;
        let first_way = ways.first().map(|(label, _)| say!("voice-way-on", label = label));
        let is_practice = |way: &&(Text, ResultChoice)| {
            matches!(way.1, ResultChoice::Drill(_) | ResultChoice::Game(_))
        };
        let practice =
            ways.get(1).filter(is_practice).map(|it| say!("voice-other-way", label = &it.0));
        [title.clone(), words.clone()].into_iter().chain(first_way).chain(practice).collect()
    }

    /// The guide, and beside it the badge.
    fn figures(&self, ui: &mut Ui) -> Rect {
        let (mood, count) = match self.result.badge {
            Some(_) => (Mood::Cheering, 2.0),
            None if self.result.is_a_success => (Mood::Happy, 1.0),
            None => (Mood::Talking, 1.0),
        };
        let size = vec2(count * (guide::LARGE + SMALL_GAP), guide::LARGE);
        let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Min), |ui| {
            guide::figure(ui, mood, guide::LARGE, |_| self.script());
            if let Some(chapter) = self.result.badge {
                medal(chapter).show(ui, guide::LARGE);
            }
        });
        row.response.rect
    }
}

/// Shows it, and gives it in words.
fn score(ui: &mut Ui, result: &SessionResult) -> Text {
    if let Some(stars) = result.stars {
        let (rect, response) = ui.allocate_exact_size(vec2(180.0, 60.0), Sense::hover());
        response.describe(Role::Image, || say!("stars-earned", count = stars));
        paint_stars(ui, rect, stars);
        say!("stars-earned", count = stars)
    } else if result.score.is_empty() {
        result.title.clone()
    } else {
        text::coloured(ui, &result.score, TextScale::Figure, Palette::of(ui).accent);
        result.score.clone()
    }
}

fn ways_on(ui: &mut Ui, ways: &[(Text, ResultChoice)]) -> Option<SessionAction> {
    let mut taken = None;
    for (index, (label, way)) in ways.iter().enumerate() {
        let button = match index {
            0 => Button::primary(label),
            _ if index + 1 == ways.len() => Button::quiet(label),
            _ => Button::secondary(label),
        };
        let go = |link| SessionAction::Go(Nav::Go(link));
        let (button, action) = match way.clone() {
            ResultChoice::Lesson(id) => {
                (button.icon(Icon::Next), SessionAction::Go(Nav::Replace(Link::Lesson(id))))
            }
            ResultChoice::Drill(set) => (button.icon(Icon::Puzzle), go(Link::Lesson(set))),
            ResultChoice::Game(variant) => (button.icon(Icon::Play), go(Link::first_game(variant))),
            ResultChoice::Certificate => (button.art(Art::Trophy), go(Link::Certificate)),
            ResultChoice::Review => {
                let review = Link::Train(TrainingPlan::Review);
                (button.icon(Icon::Puzzle), SessionAction::Go(Nav::Replace(review)))
            }
            ResultChoice::Stay(again @ Command::Again) => {
                (button.icon(Icon::Retry), SessionAction::Command(again))
            }
            ResultChoice::Stay(command) => {
                (button.icon(Icon::Undo), SessionAction::Command(command))
            }
            ResultChoice::Course => (button.icon(Icon::Learn), go(Link::Tab(Tab::Learn))),
            ResultChoice::Leave => (button.icon(Icon::Tick), SessionAction::Go(Nav::Back)),
        };
        if button.width(ui.available_width()).pressed(ui) {
            taken = Some(action);
        }
    }
    taken
}
