//! The guide's greeting, and the one thing to do next.

use egui::Ui;

use crate::app::audio;
use crate::app::context::platform;
use crate::app::learner::ActiveLearner;
use crate::app::screens::languages;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::guide::{self, Mood};
use crate::app::widgets::{Art, Button, Icon, text};
use crate::content::placement;
use crate::explain::{Text, say};
use crate::link::Link;
use crate::play::Variant;
use crate::progress::training::TrainingPlan;

pub(super) fn show(
    ui: &mut Ui,
    learner: &ActiveLearner,
    has_class: bool,
    speaks: bool,
) -> Option<Link> {
    let progress = learner.progress();
    let (next, placement) = (progress.next_lesson(), progress.placement());
    let (stage, mood) = match next {
        None => ("finished", Mood::Cheering),
        Some(_) if progress.resume().is_none() && placement.is_none() => ("new", Mood::Talking),
        Some(_) => ("returning", Mood::Happy),
    };
    let (label, link) = match next {
        Some(lesson) => (
            say!("welcome-start", stage = stage, title = &lesson.title),
            Link::Lesson(lesson.id.clone()),
        ),
        None => (say!("play-title"), Link::first_game(Variant::Chess)),
    };
    let name = Some(learner.name()).filter(|name| !name.is_unnamed());
    let greeting =
        name.map(|name| say!("class-greeting", name = name.as_str())).unwrap_or_default();
    let title = say!("welcome-title", stage = stage);
    let has_practice = !progress.drills_learnt().is_empty();
    let script = |_: &Ui| {
        let daily = has_practice.then(|| say!("voice-other-way", label = say!("mode-daily")));
        let way_on = say!("voice-way-on", label = &label);
        vec![greeting.clone(), title.clone(), way_on, daily.unwrap_or_default()]
    };
    if speaks {
        audio::mark_for_beginners(ui);
        audio::narrate(ui, script(ui));
    }
    guide::says(ui, mood, guide::LARGE, script, |ui| {
        if name.is_some() || !learner.is_first_run() {
            greet(ui, learner, &greeting);
        }
        text::plain(ui, &title, TextScale::Title);
    });
    if let Some(it) = &placement {
        let chapter = &it.chapter.title;
        text::muted(
            ui,
            say!("placement-advice", right = it.right, total = it.total, chapter = chapter),
        );
    }
    let start = Button::primary(label).icon(Icon::Next).tall().width(ui.available_width());
    let started = start.pressed(ui).then_some(link);
    let daily = has_practice.then(|| daily_practice(ui, learner)).flatten();
    started.or(daily).or(other_ways(ui, has_class))
}

fn greet(ui: &mut Ui, learner: &ActiveLearner, greeting: &Text) {
    ui.horizontal_top(|ui| {
        Art::Avatar(learner.avatar()).show(ui, 28.0);
        text::plain(ui, greeting, TextScale::Lead);
    });
}

fn daily_practice(ui: &mut Ui, learner: &ActiveLearner) -> Option<Link> {
    let last = learner.progress().training().last_daily();
    let is_done = last.is_some_and(|time| platform(ui).clock.is_today(time));
    let button = Button::secondary(say!("mode-daily.offer", done = is_done));
    let button = button.icon(if is_done { Icon::Tick } else { Icon::Sun }).tall();
    button.width(ui.available_width()).pressed(ui).then_some(Link::Train(TrainingPlan::Daily))
}

fn other_ways(ui: &mut Ui, has_class: bool) -> Option<Link> {
    let class = (Button::secondary(say!("class-title")).icon(Icon::Teach), Link::Class(None));
    let ways = has_class.then_some(class).into_iter().chain([
        (Button::quiet(say!("welcome-placement")), Link::Lesson(placement::ID.into())),
        (Button::quiet(say!("assignments-title")).icon(Icon::Page), Link::Assignments),
    ]);
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        let way = ways.filter_map(|(button, link)| button.pressed(ui).then_some(link)).last();
        way.or(languages::way_there(ui, Button::quiet))
    });
    row.inner
}
