//! The card on which the tutor speaks.

use egui::{Align, Frame, Margin, Rect, Response, Role, Sense, Ui, Vec2, vec2};

use super::notice::tinted;
use super::{Button, Icon, announce, focus, text};
use crate::app::audio;
use crate::app::context::settings;
use crate::app::language::{Describe, locale, words};
use crate::app::nav::Nav;
use crate::app::theme::{GAP, Palette, SMALL_GAP, TOUCH, TextScale};
use crate::content::{Course, prose};
use crate::explain::{Explained, Explanation, Feedback, Mark, Point, Scene, Text, Tone, say};
use crate::link::Link;
use crate::platform::Sound;

/// The disc that holds the tick or the cross.
const SIGN: f32 = 28.0;

/// Which cards show only their headline, until the learner asks why.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::app) enum Brevity {
    None,
    #[default]
    Refusals,
    AllButHints,
}

pub(in crate::app) enum CardAction {
    Go(Nav),
    ShowAgain,
}

/// What a screen remembers about its card from frame to frame.
#[derive(Default)]
pub(in crate::app) struct FeedbackCard {
    is_new: bool,
    /// Tells each card from the last, so that the same words are spoken again.
    number: usize,
    /// The marks of the point under the pointer, which the board shows in place of the others.
    spotlight: Option<Vec<Mark>>,
    pub hides_link: bool,
    pub brevity: Brevity,
    /// Whether the learner has asked for the rest.
    is_opened: bool,
    must_scroll: bool,
    was_shown: bool,
    /// Whether its panel is short, so that it is drawn small and scrolled to the top.
    pub is_cramped: bool,
    /// Whether a refusal is what was asked for, and so is a success.
    pub praises_refusal: bool,
}

impl FeedbackCard {
    pub(in crate::app) fn in_full() -> Self {
        Self { brevity: Brevity::None, ..Self::default() }
    }

    /// The words have changed, so the card must come into view.
    pub(in crate::app) fn renew(&mut self) {
        self.is_new = true;
        self.number += 1;
        (self.spotlight, self.is_opened) = (None, false);
    }

    /// `scene`, with only the marks of the point that is being pointed at, if one is.
    pub(in crate::app) fn spotlit(&self, scene: Scene) -> Scene {
        Scene { marks: self.spotlight.clone().unwrap_or(scene.marks), ..scene }
    }

    pub(in crate::app) fn tone(&self, feedback: &Feedback) -> Tone {
        if self.is_praise(feedback) { Tone::Success } else { feedback.tone }
    }

    /// The words that are shown for `feedback`, to be read aloud.
    pub(in crate::app) fn script(&self, ui: &Ui, feedback: &Feedback) -> Vec<Text> {
        let rest = Explained { headline: Text::default(), ..feedback.explanation.clone() }.text();
        match self.is_folded(ui, feedback) {
            true => vec![self.headline(ui, feedback)],
            false if self.is_bare_hint(feedback) => vec![say!("hint"), rest],
            false => vec![self.headline(ui, feedback), rest],
        }
    }

    /// Shows `feedback`, with the author's `afterword` inside it.
    pub(in crate::app) fn show(
        &mut self,
        ui: &mut Ui,
        feedback: Option<&Feedback>,
        afterword: &Text,
    ) -> Option<CardAction> {
        let spotlight = self.spotlight.take();
        let Some(feedback) = feedback.filter(|it| !it.explanation.headline.is_empty()) else {
            // A card that has gone must not leave the panel scrolled past the task.
            if std::mem::take(&mut self.was_shown) && self.is_cramped {
                ui.scroll_to_rect(ui.min_rect(), Some(Align::Min));
            }
            return None;
        };
        self.was_shown = true;
        let (afterword_aloud, mut action) = (words(ui, afterword), None);
        announce(ui, ("card", self.number), || aloud(&feedback.explanation, &afterword_aloud));
        let is_new = std::mem::take(&mut self.is_new);
        if is_new {
            audio::narrate(ui, self.script(ui, feedback).into_iter().chain([afterword.clone()]));
            match self.tone(feedback) {
                Tone::Success => audio::play(ui, Sound::Right),
                Tone::Refused | Tone::Missed => audio::play(ui, Sound::Refused),
                Tone::Hint | Tone::Info => {}
            }
        }
        let (is_folded, mut asks_why) = (self.is_folded(ui, feedback), false);
        let margin =
            if self.is_cramped { Margin::symmetric(8, 4) } else { Margin::symmetric(14, 12) };
        let response = tinted(ui, self.tone(feedback), margin, |ui| {
            if self.is_cramped {
                ui.spacing_mut().item_spacing.y = 2.0;
            }
            asks_why = self.head(ui, feedback, is_folded && has_a_reason(feedback));
            let explanation = (!is_folded).then(|| feedback.explanation.render(locale(ui)));
            explanation.iter().for_each(|explanation| self.body(ui, feedback, explanation));
            text::markdown(ui, afterword, TextScale::Body);
            action = explanation.and_then(|explanation| self.footer(ui, feedback, &explanation));
        });
        if asks_why {
            (self.is_opened, self.must_scroll) = (true, true);
            audio::narrate(ui, self.script(ui, feedback));
            focus::pass_on(ui.ctx());
        } else if std::mem::take(&mut self.must_scroll) || is_new {
            self.scroll_to(ui, response.rect);
        }
        if self.spotlight != spotlight {
            ui.ctx().request_repaint();
        }
        action
    }

    fn is_praise(&self, feedback: &Feedback) -> bool {
        self.praises_refusal && feedback.tone == Tone::Refused
    }

    /// In a short panel the sign is enough to say that it is a hint, and its words stand beside that.
    fn is_bare_hint(&self, feedback: &Feedback) -> bool {
        self.is_cramped && feedback.tone == Tone::Hint && !feedback.explanation.detail.is_empty()
    }

    pub(in crate::app) fn is_folded(&self, ui: &Ui, feedback: &Feedback) -> bool {
        let folds = match self.brevity {
            Brevity::None => false,
            Brevity::Refusals => feedback.tone == Tone::Refused,
            Brevity::AllButHints => feedback.tone != Tone::Hint,
        };
        folds && !self.is_opened && !settings(ui).full_explanations
    }

    fn headline(&self, ui: &Ui, feedback: &Feedback) -> Text {
        let headline = match feedback.tone {
            Tone::Refused if self.is_folded(ui, feedback) => feedback.explanation.plain_headline(),
            _ if self.is_bare_hint(feedback) => feedback.explanation.detail.clone(),
            _ => feedback.explanation.headline.clone(),
        };
        if self.is_praise(feedback) {
            say!("refused-as-asked", reason = headline)
        } else {
            headline
        }
    }

    /// The sign and the headline. Says whether the learner asked why.
    fn head(&self, ui: &mut Ui, feedback: &Feedback, offers_why: bool) -> bool {
        let tone = self.tone(feedback);
        let tint = Palette::of(ui).tint(tone);
        let icon = match tone {
            Tone::Refused | Tone::Missed => Icon::Cross,
            Tone::Success if self.is_praise(feedback) => Icon::Star,
            Tone::Success => Icon::Tick,
            Tone::Hint => Icon::Hint,
            Tone::Info => Icon::Info,
        };
        let scale = if self.is_cramped { TextScale::Strong } else { TextScale::Heading };
        let why = offers_why.then(|| Button::tool(Icon::Question, say!("why")).width(TOUCH + 2.0));
        let beside = why.as_ref().map_or(Vec2::ZERO, |why| why.measure(ui).1 + vec2(8.0, 0.0));
        let width = ui.available_width() - SIGN - 8.0 - beside.x;
        let headline = self.headline(ui, feedback);
        let galley = text::growing(ui, &headline, scale, tint.ink, width, usize::from(u8::MAX));
        let height = galley.size().y.max(beside.y).max(SIGN);
        let row = ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(SIGN, height), Sense::hover());
            ui.painter().circle_filled(rect.center(), SIGN / 2.0, tint.ink);
            icon.paint(ui, Rect::from_center_size(rect.center(), Vec2::splat(19.0)), tint.paper);
            let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
            response.describe(Role::Heading, || &headline);
            text::mark_heading(&response, &headline, 2);
            let corner = rect.left_center() - vec2(0.0, galley.size().y / 2.0 - 1.0);
            ui.painter().galley(corner, galley, tint.ink);
            why.is_some_and(|why| why.pressed(ui))
        });
        row.inner
    }

    fn body(&mut self, ui: &mut Ui, feedback: &Feedback, explanation: &Explanation) {
        if !explanation.detail.is_empty() && !self.is_bare_hint(feedback) {
            text::plain(ui, &explanation.detail, TextScale::Body);
        }
        for point in &explanation.points {
            let is_pointed_at = bullet(ui, point).contains_pointer();
            if is_pointed_at && !point.marks.is_empty() && !feedback.replay.is_taken_back {
                self.spotlight = Some(point.marks.clone());
            }
        }
        if !explanation.help.is_empty() {
            text::plain(ui, &explanation.help, TextScale::Body);
        }
    }

    /// What is above the card stays in view if both fit.
    fn scroll_to(&self, ui: &Ui, card: Rect) {
        let view = ui.clip_rect().height();
        let with_task = card.with_min_y(ui.min_rect().top());
        if with_task.height() <= view {
            ui.scroll_to_rect(with_task, Some(Align::Min));
        } else {
            let leads = self.is_cramped || card.height() > view - 2.0 * SMALL_GAP;
            // egui leaves a gap above, through which the line before would show cut in half.
            ui.scroll_to_rect(card.with_min_y(card.top() + GAP), leads.then_some(Align::Min));
        }
    }

    fn footer(
        &self,
        ui: &mut Ui,
        feedback: &Feedback,
        explanation: &Explanation,
    ) -> Option<CardAction> {
        let mut action = None;
        if let Some(lasting) = explanation.lasting {
            let tint = Palette::of(ui).tint(feedback.tone);
            let pill = Frame::new()
                .stroke((1.0, tint.ink))
                .corner_radius(12)
                .inner_margin(Margin::symmetric(10, 1));
            pill.show(ui, |ui| text::coloured(ui, lasting.label(), TextScale::Strong, tint.ink));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        if feedback.replay.is_taken_back
            && Button::quiet(say!("show-again")).icon(Icon::Retry).pressed(ui)
        {
            action = Some(CardAction::ShowAgain);
        }
        if let (Some(topic), Some(lesson), false) =
            (explanation.topic, explanation.lesson(), self.hides_link)
            && Button::quiet(source(explanation)).icon(Icon::Rules).pressed(ui)
        {
            action = Some(CardAction::Go(Nav::Go(Link::Rule(topic, lesson))));
        }
        action
    }
}

/// Praise for a plain move has nothing behind it but the move.
fn has_a_reason(feedback: &Feedback) -> bool {
    let Explained { detail, points, help, topic, .. } = &feedback.explanation;
    let has_detail = feedback.tone != Tone::Success && !detail.is_empty();
    has_detail || !points.is_empty() || !help.is_empty() || topic.is_some()
}

/// The whole card in one piece, since a screen reader would speak its lines in any order.
fn aloud(explanation: &Explained, afterword: &str) -> Text {
    Text::paragraph([explanation.text(), prose::plain(afterword).into()])
}

/// "FIDE 3.9.2 · Lesson: Pins".
fn source(explanation: &Explanation) -> Text {
    let article = explanation.article().map(|article| say!("article", article = article));
    let lesson = explanation.lesson().and_then(|id| Course::built_in().lesson(id));
    let lesson = lesson.map(|lesson| say!("lesson-link", title = &lesson.title));
    Text::join(" · ", article.into_iter().chain(lesson))
}

fn bullet(ui: &mut Ui, point: &Point) -> Response {
    let row = ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(10.0, 20.0), Sense::hover());
        ui.painter().circle_filled(rect.center(), 2.5, Palette::of(ui).text);
        text::plain(ui, &point.text, TextScale::Body);
    });
    row.response
}
