//! Where the board, its panel and a page of text go. Only the window's size decides, never the content.

use std::ops::RangeInclusive;

use egui::{
    Align, Frame, Key, Layout, Modifiers, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, pos2,
    vec2,
};

use super::{Icon, TOOL_HEIGHT, text};
use crate::app::appearance::text_growth;
use crate::app::language::Describe;
use crate::app::theme::{GAP, MARGIN, NARROW, Palette, SMALL_GAP, TOUCH};
use crate::explain::say;

const PANEL_WIDTHS: RangeInclusive<f32> = 320.0..=470.0;
/// What the panel keeps for itself when it is under the board.
const MIN_PANEL_HEIGHT: f32 = 276.0;
/// The strip to the left of the board and under it, for its numbers and letters.
pub(in crate::app) const RIM: f32 = 14.0;
/// Four lines of text.
const MIN_READING_HEIGHT: f32 = 90.0;
/// Under the part of the panel that scrolls.
const FOOT_GAP: f32 = 6.0;
/// How much of what is in view one press scrolls away.
const PAGE_TURN: f32 = 0.8;

/// The three parts of a screen with a board.
#[derive(Clone, Copy)]
pub(in crate::app) struct BoardLayout {
    pub board: Rect,
    /// The part of the panel that scrolls.
    pub reading: Rect,
    /// The row of buttons that is always in reach.
    pub tools: Rect,
}

impl BoardLayout {
    pub(in crate::app) fn new(body: Rect) -> Self {
        let margin = if body.height() < 480.0 { SMALL_GAP } else { MARGIN };
        let edge = margin.max(RIM);
        let beside = (body.height() - margin - edge)
            .min(body.width() - PANEL_WIDTHS.start() - 2.0 * margin - edge);
        let above = (body.width() - 2.0 * RIM).min(body.height() - MIN_PANEL_HEIGHT);
        // Squares of a whole number of points have sharp edges.
        let side = (beside.max(above).max(160.0) / 8.0).floor() * 8.0;
        let (board, panel) = if beside >= above {
            let panel_width = (body.width() - side - 2.0 * margin - edge).min(*PANEL_WIDTHS.end());
            let center = body.center() + vec2(edge - margin, margin - edge) / 2.0;
            let corner = (center - vec2(side + margin + panel_width, side) / 2.0).round();
            let height = side.max(480.0).min(body.height() - 2.0 * margin);
            let panel = Rect::from_min_size(
                pos2(corner.x + side + margin, body.center().y - height / 2.0),
                vec2(panel_width, height),
            );
            (Rect::from_min_size(corner, Vec2::splat(side)), panel)
        } else {
            let board = Rect::from_min_size(
                pos2(body.center().x - side / 2.0, body.top()).round(),
                Vec2::splat(side),
            );
            let inset = ((body.width() - side.max(NARROW)) / 2.0).max(GAP);
            let corner = pos2(body.left() + inset, board.bottom() + RIM + 2.0);
            (board, Rect::from_min_max(corner, body.max - vec2(inset, 2.0)))
        };
        let (reading, tools) = panel.split_top_bottom_at_y(panel.bottom() - TOOL_HEIGHT);
        Self { board, reading: reading.with_max_y(reading.bottom() - FOOT_GAP), tools }
    }

    /// Whether the panel is as short as it is under a phone's board.
    pub(in crate::app) fn is_cramped(&self) -> bool {
        self.reading.height() < 360.0
    }

    /// Gives up the foot of the scrolling part for more tools, if there is room to spare.
    pub(in crate::app) fn take_tool_rows(&mut self, height: f32) -> Option<Rect> {
        self.take_foot(height, 400.0)
    }

    /// The same for what must stay in view, as long as a few lines are left to read.
    /// Text that has grown needs all the room, so then everything scrolls.
    pub(in crate::app) fn pin(&mut self, ui: &Ui, height: f32) -> Option<Rect> {
        (text_growth(ui) == 1.0).then(|| self.take_foot(height, MIN_READING_HEIGHT))?
    }

    /// Gives up the top of the scrolling part.
    pub(in crate::app) fn take_head(&mut self, height: f32) -> Rect {
        let (head, reading) = self.reading.split_top_bottom_at_y(self.reading.top() + height);
        self.reading = reading.with_min_y(reading.top() + FOOT_GAP);
        head
    }

    fn take_foot(&mut self, height: f32, least_left: f32) -> Option<Rect> {
        let (reading, foot) = self.reading.split_top_bottom_at_y(self.reading.bottom() - height);
        (reading.height() > least_left).then(|| {
            self.reading = reading.with_max_y(reading.bottom() - FOOT_GAP);
            foot
        })
    }

    /// `key` names the content: when it changes, the panel starts again from its top.
    pub(in crate::app) fn reading<T>(
        &self,
        ui: &mut Ui,
        key: impl egui::AsIdSalt,
        content: impl FnOnce(&mut Ui) -> T,
    ) -> T {
        // The scroll bar runs in the margin, beside the content and not over it.
        let with_bar = self.reading.with_max_x(self.reading.right() + SMALL_GAP + 2.0);
        let turn_page = ui.make_persistent_id("more");
        let is_turning = ui.data_mut(|data| data.remove_temp(turn_page)).unwrap_or(false);
        let (result, hidden) = within(ui, with_bar, |ui| {
            ui.set_clip_rect(with_bar);
            let scrolled = ScrollArea::vertical().id_salt(key).auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(self.reading.width());
                text::let_grow(ui, text_growth(ui));
                let result = content(ui);
                scroll_by_pages(ui, f32::from(is_turning));
                (result, ui.min_rect().bottom() - self.reading.bottom())
            });
            scrolled.inner
        });
        let rule = self.tools.top() - FOOT_GAP / 2.0;
        ui.painter().hline(self.tools.x_range(), rule, (1.0, Palette::of(ui).border));
        if hidden > GAP && more_below(ui, self.reading) {
            ui.data_mut(|data| data.insert_temp(turn_page, true));
            ui.ctx().request_repaint();
        }
        result
    }

    pub(in crate::app) fn tools<T>(&self, ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
        row(ui, self.tools, content)
    }
}

/// Shows that the panel goes on below, which a cut-off line alone does not tell a child. The sign
/// has a strip of its own, so that it covers no word. Says whether it was pressed.
fn more_below(ui: &Ui, panel: Rect) -> bool {
    let palette = Palette::of(ui);
    let strip =
        Rect::from_x_y_ranges(panel.x_range(), panel.bottom() - GAP..=panel.bottom() + FOOT_GAP);
    let target = Rect::from_center_size(strip.center(), vec2(TOUCH + GAP, TOUCH));
    let response = ui.interact(target, ui.make_persistent_id("more"), Sense::CLICK);
    response.describe(Role::Button, || say!("more-below"));

    let pill = Rect::from_center_size(strip.center(), vec2(target.width(), strip.height() - 2.0));
    ui.painter().rect_filled(strip, 0, palette.background);
    ui.painter().rect_filled(pill, pill.height() / 2.0, palette.text);
    Icon::Down.paint(
        ui,
        Rect::from_center_size(pill.center(), Vec2::splat(16.0)),
        palette.background,
    );
    response.clicked()
}

/// Scrolls down by `pages`, and by Page Down and Page Up: text has nothing that Tab could stop at.
fn scroll_by_pages(ui: &Ui, pages: f32) {
    let presses =
        |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as f32;
    let pages = pages + presses(Key::PageDown) - presses(Key::PageUp);
    if pages != 0.0 {
        let page = (ui.clip_rect().height() - GAP) * PAGE_TURN;
        ui.scroll_with_delta(vec2(0.0, -pages * page));
    }
}

/// Lays `content` out downwards inside `rect`.
pub(in crate::app) fn within<T>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// Lays `content` out across `rect`.
pub(in crate::app) fn row<T>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    content(
        &mut ui.new_child(
            UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)),
        ),
    )
}

/// Takes the foot off `body`, for a row of buttons that is always in reach. Gives the rest, and that row.
pub(in crate::app) fn with_foot(ui: &Ui, body: Rect) -> (Rect, Rect) {
    let (rest, foot) = body.split_top_bottom_at_y(body.bottom() - TOUCH - 2.0 * GAP);
    ui.painter().hline(foot.x_range(), foot.top(), (1.0, Palette::of(ui).border));
    (
        rest,
        Rect::from_center_size(foot.center(), vec2((foot.width() - 2.0 * GAP).min(440.0), TOUCH)),
    )
}

/// A scrolling column in the middle of `body`, at most `width` wide.
pub(in crate::app) fn page<T>(
    ui: &mut Ui,
    body: Rect,
    width: f32,
    content: impl FnOnce(&mut Ui) -> T,
) -> T {
    let margin = if body.width() < NARROW { GAP } else { MARGIN };
    within(ui, body, |ui| {
        ui.set_clip_rect(body);
        let scrolled = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            text::let_grow(ui, text_growth(ui));
            let side = ((ui.available_width() - width) / 2.0).max(margin);
            let column = ui
                .available_rect_before_wrap()
                .shrink2(vec2(side, 0.0))
                .translate(vec2(0.0, margin));
            let result = ui.scope_builder(UiBuilder::new().max_rect(column), content).inner;
            ui.add_space(MARGIN);
            scroll_by_pages(ui, 0.0);
            result
        });
        scrolled.inner
    })
}

/// A card across the page.
pub(in crate::app) fn panel<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.surface).stroke((1.5, palette.border));
    let shown = frame.corner_radius(14).inner_margin(MARGIN).show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui)
    });
    shown.inner
}
