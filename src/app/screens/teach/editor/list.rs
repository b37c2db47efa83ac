//! Puzzles in rows. Only the rows in view are drawn, so a list may be of any length.

use std::sync::Arc;

use egui::{CursorIcon, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, pos2, vec2};

use crate::app::board::thumbnail;
use crate::app::language;
use crate::app::language::Describe;
use crate::app::theme::{GAP, Palette, SMALL_GAP, TOUCH, TextScale};
use crate::app::widgets::{Icon, paint_pressable, text};
use crate::classroom::editor::SetItem;
use crate::content::prose;
use crate::explain::{Text, Tone, say};
use crate::search::Rating;

const PICTURE: f32 = 96.0;
const ROW: f32 = PICTURE + 2.0 * SMALL_GAP;
const PITCH: f32 = ROW + SMALL_GAP;
/// How far the list scrolls in a frame, while a row is held at its edge.
const EDGE_STEP: f32 = 14.0;

pub(super) enum ListAction {
    Pressed(usize),
    Moved { from: usize, to: usize },
}

#[derive(Default)]
pub(super) struct PuzzleList {
    /// The row that was last brought into view.
    followed: Option<usize>,
    dragged: Option<usize>,
}

impl PuzzleList {
    /// A list in which one row is chosen, and rows are moved by their grips.
    pub(super) fn ordering_ui(
        &mut self,
        ui: &mut Ui,
        items: &[Arc<SetItem>],
        selected: Option<usize>,
    ) -> Option<ListAction> {
        rows(ui, items.len(), |ui, shown, first_row| {
            if std::mem::replace(&mut self.followed, selected) != selected {
                let offset = vec2(0.0, PITCH * selected.unwrap_or_default() as f32);
                ui.scroll_to_rect(first_row.translate(offset), None);
            }
            let mut touched = None;
            for index in shown {
                let response =
                    row(ui, index, &items[index], self.dragged.or(selected) == Some(index));
                touched = touched.or(response.clicked().then_some(ListAction::Pressed(index)));
                let gesture_state =
                    ui.interact(end_of(response.rect), response.id.with("grip"), Sense::DRAG);
                paint_end(ui, gesture_state.rect, Icon::Grip, Palette::of(ui).muted);
                if gesture_state.on_hover_cursor(CursorIcon::Grab).drag_started() {
                    self.dragged = Some(index);
                }
            }
            touched.or(self.drag(ui, first_row, items.len()))
        })
    }

    /// Shows where the row that is held would land, and lets it go.
    fn drag(&mut self, ui: &Ui, first_row: Rect, count: usize) -> Option<ListAction> {
        let from = self.dragged?;
        let (pointer, is_held) =
            ui.input(|it| (it.pointer.interact_pos(), it.pointer.primary_down()));
        self.dragged.take_if(|_| !is_held);
        let (y, view) = (pointer?.y, ui.clip_rect());
        let gap = (((y - first_row.top()) / PITCH).round() as usize).min(count);
        let line = (first_row.top() + gap as f32 * PITCH - SMALL_GAP / 2.0).max(view.top() + 2.0);
        ui.painter().hline(first_row.x_range(), line, (4.0, Palette::of(ui).accent));
        let towards_top = f32::from(y < view.top() + GAP) - f32::from(y > view.bottom() - GAP);
        ui.scroll_with_delta(vec2(0.0, towards_top * EDGE_STEP));
        ui.ctx().request_repaint();
        (!is_held).then_some(ListAction::Moved { from, to: gap - usize::from(gap > from) })
    }
}

/// A list in which each row is ticked or not.
pub(super) fn ticking_ui(ui: &mut Ui, items: &[Arc<SetItem>], ticks: &mut [bool]) {
    rows(ui, items.len(), |ui, shown, _| {
        for index in shown {
            let response = row(ui, index, &items[index], ticks[index]);
            let (palette, end) = (Palette::of(ui), end_of(response.rect));
            if ticks[index] {
                paint_end(ui, end, Icon::Success, palette.accent);
            } else {
                ui.painter().circle_stroke(end.center(), 9.0, (1.5, palette.muted));
            }
            if response.clicked() {
                ticks[index] ^= true;
                ui.ctx().request_repaint();
            }
        }
    });
}

/// Gives `content` the rows that are in view, and the place of the very first row.
fn rows<T>(
    ui: &mut Ui,
    count: usize,
    content: impl FnOnce(&mut Ui, std::ops::Range<usize>, Rect) -> T,
) -> T {
    ui.spacing_mut().item_spacing.y = SMALL_GAP;
    let area = ScrollArea::vertical().id_salt("rows").auto_shrink(false);
    let scrolled = area.show_rows(ui, ROW, count, |ui, shown| {
        // The scroll bar runs beside the rows, and not over their grips.
        ui.set_max_width(ui.available_width() - GAP);
        let corner = ui.cursor().min - vec2(0.0, PITCH * shown.start as f32);
        content(ui, shown, Rect::from_min_size(corner, vec2(ui.available_width(), ROW)))
    });
    scrolled.inner
}

fn row(ui: &mut Ui, index: usize, item: &SetItem, is_marked: bool) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    let headline = Text::join(". ", [Text::verbatim(index + 1), item.task()]);
    response.describe_choice(Role::Button, is_marked, || &headline);
    let (fill, border) = if is_marked {
        (palette.accent_paper, palette.accent)
    } else {
        (palette.surface, palette.border)
    };
    paint_pressable(ui, &response, fill, border, true);

    let picture = Rect::from_min_size(rect.min + Vec2::splat(SMALL_GAP), Vec2::splat(PICTURE));
    let (about, colour) = match item.exercise() {
        Ok(exercise) => {
            thumbnail(ui, picture, exercise);
            let words = Text::from(prose::plain(&language::words(ui, &exercise.text)));
            let words = Text::join(": ", exercise.title.iter().map(Text::from).chain([words]));
            let turn = say!("to-move", side = exercise.game.position().turn());
            let rated = |it: Rating| say!("set-rated", turn = &turn, rating = it.to_string());
            let turn = exercise.rating.map(rated).unwrap_or(turn);
            (if words.is_empty() { turn } else { words }, palette.muted)
        }
        Err(fault) => (fault.0.clone(), palette.tint(Tone::Refused).ink),
    };
    let (left, width) = (picture.right() + GAP, rect.width() - PICTURE - SMALL_GAP - GAP - TOUCH);
    let headline = text::fitted(ui, &headline, TextScale::Strong, palette.text, width, 2);
    let about = text::fitted(ui, &about, TextScale::Body, colour, width, 4 - headline.rows.len());
    let top = rect.center().y - (headline.size().y + about.size().y) / 2.0 + 1.0;
    ui.painter().galley(pos2(left, top + headline.size().y), about, colour);
    ui.painter().galley(pos2(left, top), headline, palette.text);
    response
}

fn end_of(row: Rect) -> Rect {
    row.with_min_x(row.right() - TOUCH - SMALL_GAP)
}

fn paint_end(ui: &Ui, end: Rect, icon: Icon, colour: egui::Color32) {
    icon.paint(ui, Rect::from_center_size(end.center(), Vec2::splat(24.0)), colour);
}
