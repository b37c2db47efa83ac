//! The learner's rating over time, and accuracy by theme.

use egui::{Rect, Role, Sense, Ui, pos2, vec2};
use egui_plot::{Line, Plot, PlotPoints};

use super::rating_in_words;
use crate::app::language;
use crate::app::language::Describe;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::{Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{bar, layout, text};
use crate::content::generate::Drill;
use crate::explain::{Text, say};
use crate::progress::Mode;
use crate::progress::training::{FirstTries, Training};

const PLOT_HEIGHT: f32 = 220.0;
/// A longer history is thinned out to about this many points.
const MAX_POINTS: usize = 600;
const BAR_HEIGHT: f32 = 12.0;

pub(in crate::app) fn statistics(
    ui: &mut Ui,
    top: Rect,
    body: Rect,
    learner: &ActiveLearner,
) -> Option<Nav> {
    let is_leaving = bar::heading(ui, top, say!("statistics"));
    let training = learner.progress().training();
    layout::page(ui, body, NARROW_PAGE, |ui| {
        layout::panel(ui, |ui| rating(ui, training));
        layout::panel(ui, |ui| accuracy(ui, training));
        layout::panel(ui, |ui| {
            text::plain(ui, say!("statistics-bests"), TextScale::Heading);
            let (sprint, streak) = (training.best(Mode::Sprint), training.best(Mode::Streak));
            text::plain(
                ui,
                say!("statistics-bests.detail", sprint = sprint, streak = streak),
                TextScale::Body,
            );
        });
    });
    is_leaving.then_some(Nav::Back)
}

fn rating(ui: &mut Ui, training: &Training) {
    text::plain(ui, say!("statistics-rating"), TextScale::Heading);
    let ratings = training.ratings();
    let Some(last) = ratings.len().checked_sub(1) else {
        text::muted(ui, say!("puzzles-unrated"));
        return;
    };
    text::muted(ui, rating_in_words(training));
    let shown = (0..last).step_by(last.div_ceil(MAX_POINTS)).chain([last]);
    let points: PlotPoints =
        shown.map(|index| [index as f64, f64::from(ratings[index].0)]).collect();
    let (palette, now) = (Palette::of(ui), f64::from(training.rating().0));
    let whole = |value: f64| if value.fract() == 0.0 { value.to_string() } else { String::new() };
    let plot = Plot::new("rating")
        .height(PLOT_HEIGHT)
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_axis_zoom_drag(false)
        .allow_boxed_zoom(false)
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .show_grid([false, true])
        .include_y(now - 60.0)
        .include_y(now + 60.0)
        .x_axis_formatter(|mark, _| whole(mark.value))
        .x_axis_label(language::words(ui, say!("statistics-rated-puzzles")))
        .show(ui, |plot| plot.line(Line::new("", points).color(palette.accent).width(3.0)));
    let [first, last] = [ratings[0], ratings[last]].map(|rating| u32::from(rating.0));
    plot.response.describe(Role::Image, || say!("statistics-plot", first = first, last = last));
}

fn accuracy(ui: &mut Ui, training: &Training) {
    text::plain(ui, say!("statistics-accuracy"), TextScale::Heading);
    let themes = training.weakest_first();
    text::muted(ui, say!("statistics-accuracy.detail", count = themes.len()));
    for (theme, tally) in themes {
        let title = theme.parse().map_or_else(|_| theme.into(), Drill::title);
        theme_bar(ui, &title, tally);
    }
}

fn theme_bar(ui: &mut Ui, title: &Text, tally: FirstTries) {
    let (palette, width) = (Palette::of(ui), ui.available_width());
    let percent = say!("percent", number = tally.percent_right());
    let counts = say!(
        "statistics-counts",
        right = tally.right,
        total = tally.decided(),
        illegal = tally.illegal
    );
    let figure = text::fitted(ui, &percent, TextScale::Strong, palette.accent, width, 1);
    let name = text::fitted(
        ui,
        title,
        TextScale::Strong,
        palette.text,
        width - figure.size().x - SMALL_GAP,
        1,
    );
    let detail = text::fitted(ui, &counts, TextScale::Body, palette.muted, width, 1);
    let bar_top = name.size().y + 2.0;
    let height = bar_top + BAR_HEIGHT + 4.0 + detail.size().y;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    response.describe(Role::Label, || {
        Text::join(": ", [title.clone(), Text::join(", ", [Text::from(&percent), counts.clone()])])
    });

    let track = Rect::from_min_size(rect.min + vec2(0.0, bar_top), vec2(width, BAR_HEIGHT));
    let filled = track.with_max_x(track.left() + width * tally.percent_right() as f32 / 100.0);
    let painter = ui.painter();
    painter.rect_filled(track, BAR_HEIGHT / 2.0, palette.border);
    painter.rect_filled(filled, BAR_HEIGHT / 2.0, palette.accent);
    painter.galley(pos2(rect.right() - figure.size().x, rect.top()), figure, palette.accent);
    painter.galley(rect.min, name, palette.text);
    painter.galley(track.left_bottom() + vec2(0.0, 4.0), detail, palette.muted);
}
