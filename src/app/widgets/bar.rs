//! The bar along the top: the tabs, or the heading of a page. Also the warning that floats over everything.

use egui::{
    Align2, Area, Context, Id, Label, Order, Rect, Role, Sense, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::{Art, Button, Icon, TOOL_HEIGHT, focus, layout, notice, paint_logo, text, tool_row};
use crate::app::language::Describe;
use crate::app::nav::Nav;
use crate::app::theme::{GAP, MARGIN, NARROW, Palette, RADIUS, SMALL_GAP, TOUCH, TextScale};
use crate::explain::{Text, Tone, say};
use crate::link::{Link, Tab};
use crate::progress::Avatar;
use crate::session::{StepMark, Steps};

/// The room that the logo and the learner's name need. With less, the tabs put their words under their icons.
const BESIDE_THE_TABS: f32 = 310.0;
/// What a wide tab needs beside its word: an icon, and some air.
const TAB_TRIMMINGS: f32 = 48.0;
/// A tab narrower than this has no room for its word.
const MIN_TAB: f32 = 58.0;
/// The most room that a heading gives to the learner's name.
const NAME_WIDTH: f32 = 110.0;
/// The most of a heading that a score takes, so that a long one leaves room for the title.
const MAX_SCORE_SHARE: f32 = 0.5;
const AVATAR: f32 = 32.0;
const MAX_SEGMENTS: usize = 100;

pub(in crate::app) fn height(window: Rect) -> f32 {
    if window.width() < NARROW || window.height() < 540.0 { 52.0 } else { 60.0 }
}

/// Paints the bar, and gives the room inside it.
fn backdrop(ui: &Ui, bar: Rect) -> Rect {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(bar, 0, palette.surface);
    ui.painter().hline(bar.x_range(), bar.bottom() - 0.5, (1.0, palette.border));
    inside(bar)
}

fn inside(bar: Rect) -> Rect {
    bar.shrink2(vec2(if bar.width() < NARROW { 2.0 } else { GAP }, 0.0))
}

/// Who is learning.
#[derive(Default)]
pub(in crate::app) struct NameTag {
    pub name: Text,
    pub avatar: Option<Avatar>,
}

impl NameTag {
    /// Paints the picture at the far end of the bar, and gives what is left of that.
    fn paint_avatar(&self, ui: &Ui, inside: Rect) -> Rect {
        let Some(avatar) = self.avatar else { return inside };
        let corner = inside.right_center() - vec2(4.0, 2.0);
        let place = Align2::RIGHT_CENTER.anchor_size(corner, Vec2::splat(AVATAR));
        Art::Avatar(avatar).paint(ui, place, 1.0);
        inside.with_max_x(place.left())
    }
}

pub(in crate::app) fn tabs(ui: &mut Ui, bar: Rect, current: Tab, who: &NameTag) -> Option<Tab> {
    let inside = backdrop(ui, bar);
    let tab_width = |ui: &Ui, tab: Tab| {
        let ink = Palette::of(ui).text;
        let word = text::fitted(ui, tab.title(), TextScale::Strong, ink, f32::INFINITY, 1);
        word.size().x.ceil() + TAB_TRIMMINGS
    };
    let all_tabs: f32 = Tab::ALL.iter().map(|&tab| tab_width(ui, tab) + SMALL_GAP).sum();
    if bar.width() < all_tabs + BESIDE_THE_TABS {
        let row = Rect::from_center_size(inside.center(), vec2(inside.width(), TOOL_HEIGHT));
        return layout::within(ui, row, |ui| small_tabs(ui, current));
    }
    let inside = who.paint_avatar(ui, inside);
    layout::row(ui, inside, |ui| {
        let (logo, _) = ui.allocate_exact_size(Vec2::splat(44.0), Sense::hover());
        paint_logo(ui, logo.shrink(5.0));
        text::plain(ui, say!("app-title"), TextScale::Heading);
        ui.add_space(MARGIN);
        let tab_button = |ui: &mut Ui, &tab: &Tab| {
            Button::quiet(tab.title())
                .icon(tab.icon())
                .width(tab_width(ui, tab))
                .selected(tab == current)
                .pressed(ui)
                .then_some(tab)
        };
        let pressed = Tab::ALL.iter().filter_map(|tab| tab_button(ui, tab)).last();
        let name = text::fitted(
            ui,
            &who.name,
            TextScale::Body,
            Palette::of(ui).muted,
            ui.available_width() - GAP,
            1,
        );
        ui.painter().galley(
            inside.right_center() - vec2(name.size().x + 8.0, name.size().y / 2.0),
            name,
            Palette::of(ui).muted,
        );
        pressed
    })
}

/// Where the tabs do not all fit, the last button swaps them for the rest.
fn small_tabs(ui: &mut Ui, current: Tab) -> Option<Tab> {
    let slots = (ui.available_width() / MIN_TAB) as usize;
    let (first, rest) =
        Tab::ALL.split_at(if slots < Tab::ALL.len() { slots.max(2) - 1 } else { Tab::ALL.len() });
    let swapped = Id::unique("tabs swapped");
    let is_swapped = ui.data(|data| data.get_temp(swapped)).unwrap_or(false) && !rest.is_empty();
    let shows_rest = rest.contains(&current) != is_swapped;
    let tab =
        |&tab: &Tab| (Button::tool(tab.icon(), tab.title()).selected(tab == current), Some(tab));
    let more = (!rest.is_empty()).then(|| (Button::tool(Icon::More, say!("tab-more")), None));
    let pressed = tool_row(ui, if shows_rest { rest } else { first }.iter().map(tab).chain(more))?;
    ui.data_mut(|data| data.insert_temp(swapped, pressed.is_none() && !is_swapped));
    if pressed.is_none() {
        focus::stay_in_the_bar(ui.ctx());
    }
    ui.ctx().request_repaint();
    pressed
}

/// The heading of a page in front of the tabs. Says whether the learner asked to leave.
pub(in crate::app) fn heading(ui: &mut Ui, bar: Rect, title: impl Into<Text>) -> bool {
    heading_beside(ui, bar, title, 0.0)
}

/// A [`heading`] with the choice of a language at its far end, and the learner's name over their `score` or their step.
pub(in crate::app) fn session_heading(
    ui: &mut Ui,
    bar: Rect,
    title: Text,
    who: &NameTag,
    score: Text,
    steps: Option<&Steps>,
) -> Option<Nav> {
    let score = match steps {
        Some(Steps { current, marks }) if *current < marks.len() => {
            say!("step-count", step = current + 1, total = marks.len())
        }
        Some(_) => Text::default(),
        None => score,
    };
    let palette = Palette::of(ui);
    let lines = [
        (&who.name, TextScale::Caption, palette.muted, NAME_WIDTH),
        (&score, TextScale::Strong, palette.text, bar.width() * MAX_SCORE_SHARE),
    ];
    let lines = lines.into_iter().filter(|(words, ..)| !words.is_empty());
    let lines: Vec<_> = lines
        .map(|(words, scale, ink, room)| text::fitted(ui, words, scale, ink, room, 1))
        .collect();
    let width = lines.iter().map(|line| line.size().x).fold(0.0, f32::max);
    // A phone has no room for both pictures.
    let avatar = who.avatar.filter(|_| bar.width() >= NARROW);
    let is_leaving =
        heading_beside(ui, bar, title, width + SMALL_GAP + avatar.map_or(0.0, |_| AVATAR) + TOUCH);
    let (rest, corner) = inside(bar).split_left_right_at_x(inside(bar).right() - TOUCH);
    let globe = Button::icon_only(Icon::Globe, say!("settings-language"));
    let wants_language = layout::row(ui, corner, |ui| globe.pressed(ui));
    let rest = if avatar.is_some() { who.paint_avatar(ui, rest) } else { rest };
    let height: f32 = lines.iter().map(|line| line.size().y).sum();
    let mut corner = pos2(rest.right() - SMALL_GAP, bar.center().y - height / 2.0 - 2.0);
    for line in lines {
        let place = Align2::RIGHT_TOP.anchor_size(corner, line.size());
        corner.y = place.bottom();
        ui.place(place, Label::new(line));
    }
    steps.inspect(|steps| paint_steps(ui, bar, steps));
    is_leaving.then_some(Nav::Back).or(wants_language.then_some(Nav::Go(Link::Languages)))
}

/// A [`heading`] that leaves so much of its far end free for tools.
pub(in crate::app) fn heading_beside(
    ui: &mut Ui,
    bar: Rect,
    title: impl Into<Text>,
    tools: f32,
) -> bool {
    let (inside, palette, title) = (backdrop(ui, bar), Palette::of(ui), &title.into());
    layout::row(ui, inside.with_max_x(inside.right() - tools), |ui| {
        let is_leaving = Button::icon_only(Icon::Leave, say!("leave")).pressed(ui);
        let room = ui.available_width() - GAP - SMALL_GAP;
        let galley = Some(text::fitted(ui, title, TextScale::Heading, palette.text, room, 1))
            .filter(|line| !line.elided)
            .unwrap_or_else(|| text::fitted(ui, title, TextScale::Strong, palette.text, room, 2));
        let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
        response.describe(Role::Heading, || title);
        text::mark_heading(&response, title, 1);
        ui.painter().galley(rect.min + vec2(0.0, 1.0), galley, palette.text);
        is_leaving
    })
}

/// One segment a step along the bottom of the bar: thin while it is to do, and tall while it is the
/// current one. Where there are too many, each segment stands for several.
fn paint_steps(ui: &Ui, bar: Rect, steps: &Steps) {
    let palette = Palette::of(ui);
    let together = steps.marks.len().div_ceil(MAX_SEGMENTS).max(1);
    let segments = steps.marks.chunks(together);
    let pitch = bar.width() / segments.len() as f32;
    for (index, marks) in segments.enumerate() {
        let is_current = steps.current < steps.marks.len() && index == steps.current / together;
        let mark = marks.iter().copied().min().unwrap_or(StepMark::Open);
        let (height, colour) = match mark {
            StepMark::Open => (2.0, if is_current { palette.muted } else { palette.border }),
            StepMark::Wrong => (4.5, palette.tint(Tone::Refused).ink),
            StepMark::Done => (4.5, palette.accent),
        };
        let height = if is_current { 8.0 } else { height };
        let segment = Rect::from_min_size(
            pos2(bar.left() + pitch * index as f32, bar.bottom() - height),
            vec2(pitch, height),
        );
        let segment = segment.shrink2(vec2((pitch / 10.0).min(1.5), 0.0));
        // A wrong step is hollow, so that it does not differ in colour alone.
        let fill = if mark == StepMark::Wrong { palette.surface } else { colour };
        ui.painter().rect(segment, 2, fill, (1.5, colour), StrokeKind::Inside);
    }
}

/// Floats a warning over the window, so that the board does not move. Says whether it was dismissed.
pub(in crate::app) fn warning(
    ctx: &Context,
    window: Rect,
    title: Text,
    message: &Text,
    remedy: impl FnOnce(&mut Ui),
) -> bool {
    let area = Area::new(Id::unique("warning"))
        .order(Order::Foreground)
        .anchor(Align2::RIGHT_TOP, vec2(-GAP, height(window) + GAP));
    let shown = area.show(ctx, |ui| {
        ui.set_width((window.width() - 2.0 * GAP).min(440.0));
        let mut is_dismissed = false;
        let card = notice(ui, Tone::Missed, title, |ui| {
            text::plain(ui, message, TextScale::Body);
            ui.horizontal_wrapped(|ui| {
                remedy(ui);
                is_dismissed = Button::secondary(say!("dismiss")).pressed(ui);
            });
        });
        ui.painter().rect_stroke(
            card.rect,
            RADIUS,
            (2.0, Palette::of(ui).tint(Tone::Missed).ink),
            StrokeKind::Inside,
        );
        is_dismissed
    });
    shown.inner
}
