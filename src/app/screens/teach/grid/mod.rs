//! A row for each pupil, under headings and beside names that stay in view. Only the cells in view
//! are drawn, so a class may be of any size.

mod content;
mod cursor;
mod sign;

use std::ops::Range;
use std::sync::Arc;

use egui::{
    Align, Align2, Color32, Galley, Pos2, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, UiBuilder,
    Vec2, pos2, vec2,
};

pub(super) use self::content::{ColumnHeading, GridCell, GridContent};
use self::cursor::Cursor;
pub(super) use self::sign::ResultIcon;
use crate::app::board::thumbnail;
use crate::app::language::Describe;
use crate::app::screens::WIDE_PAGE;
use crate::app::theme::{GAP, MARGIN, NARROW, Palette, RADIUS, SMALL_GAP, TOUCH, TextScale};
use crate::app::widgets::{layout, paint_pressable, text};
use crate::explain::{Text, say};

const ROW: f32 = TOUCH;
/// Below this height, the grid needs all the room.
pub(super) const SHORT: f32 = 400.0;
const TINY: f32 = 230.0;
/// The height of a line of a heading.
const LINE: f32 = 17.0;
/// The side of the picture that pointing at a puzzle's heading brings up.
const PICTURE: f32 = 240.0;

/// Gives the row and the column of the cell that was pressed.
pub(super) fn page<C: GridContent>(ui: &mut Ui, body: Rect, columns: &C) -> Option<(usize, usize)> {
    let is_narrow = body.width() < NARROW;
    let names = if is_narrow { 116.0 } else { 216.0 };
    // A grid that would not fit a page takes the whole window.
    let needed = (names + C::WIDTHS.start() * columns.count() as f32).max(WIDE_PAGE);
    let margin = if is_narrow { SMALL_GAP } else { MARGIN };
    let size = vec2(needed.min(body.width() - 2.0 * margin), body.height() - 2.0 * GAP);
    let room = Rect::from_center_size(body.center(), size);
    layout::within(ui, room, |ui| {
        if columns.count() == 0 {
            text::muted(ui, say!(C::NONE));
            return None;
        }
        let is_short = body.height() < SHORT;
        let kind = if is_narrow || is_short { TextScale::Caption } else { TextScale::Body };
        // On two lines, it would leave the smallest window no row.
        if !(is_narrow && body.height() < TINY) {
            legend(ui, columns, kind);
        }
        if !is_short {
            text::coloured(ui, columns.advice(), kind, Palette::of(ui).muted);
            ui.add_space(2.0);
        }
        let width = ((room.width() - names - GAP) / columns.count() as f32).floor();
        let column = width.clamp(*C::WIDTHS.start(), *C::WIDTHS.end());
        let corner = vec2(names, LINE * (C::TITLE_LINES + 1) as f32 + GAP);
        PupilGrid { columns, corner, cell: vec2(column, ROW) }.ui(ui)
    })
}

fn legend<C: GridContent>(ui: &mut Ui, columns: &C, kind: TextScale) {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing = vec2(GAP, SMALL_GAP);
    ui.horizontal_wrapped(|ui| {
        for (sign, meaning) in columns.legend() {
            let words = text::fitted(ui, &meaning, kind, palette.text, f32::INFINITY, 1);
            let swatch = Vec2::splat(words.size().y.max(ResultIcon::SIZE) + 4.0);
            let size = swatch + vec2(SMALL_GAP + words.size().x, 0.0);
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            response.describe(Role::Label, || &meaning);
            let swatch = Rect::from_min_size(rect.min, swatch);
            let paper = sign.tint(palette).paper;
            ui.painter().rect(swatch, 6, paper, (1.0, palette.border), StrokeKind::Inside);
            sign.paint(ui, swatch.center());
            paint_at(ui, swatch.right_center() + vec2(SMALL_GAP, 0.0), Align2::LEFT_CENTER, words);
        }
    });
}

struct PupilGrid<'a, C> {
    columns: &'a C,
    /// The width of the names, and the height of the headings.
    corner: Vec2,
    cell: Vec2,
}

impl<C: GridContent> PupilGrid<'_, C> {
    fn ui(&self, ui: &mut Ui) -> Option<(usize, usize)> {
        let counts = vec2(self.columns.count() as f32, self.columns.rows() as f32);
        // The scroll bars run beyond the last cells, and not over them.
        let whole = self.corner + self.cell * counts + Vec2::splat(GAP);
        let mut frame = ui.available_rect_before_wrap();
        frame.set_height(frame.height().min(whole.y + 4.0));
        let palette = Palette::of(ui);
        ui.painter().rect(
            frame,
            RADIUS,
            palette.surface,
            (1.5, palette.border),
            StrokeKind::Outside,
        );
        layout::within(ui, frame, |ui| {
            let scrolled = ScrollArea::both().auto_shrink(false).show_viewport(ui, |ui, view| {
                ui.set_min_size(whole);
                self.view_ui(ui, frame, view.min.to_vec2())
            });
            scrolled.inner
        })
    }

    fn view_ui(&self, ui: &mut Ui, frame: Rect, offset: Vec2) -> Option<(usize, usize)> {
        let cells = Rect::from_min_max(frame.min + self.corner, frame.max);
        let rows = in_view(offset.y, cells.height(), self.cell.y, self.columns.rows());
        let columns = in_view(offset.x, cells.width(), self.cell.x, self.columns.count());
        let place = |row: usize, column: usize| {
            let corner = cells.min - offset + self.cell * vec2(column as f32, row as f32);
            Rect::from_min_size(corner, self.cell)
        };
        let (names, headings) = (frame.left()..=cells.left(), frame.top()..=cells.top());

        let beside = &clipped(ui, frame.with_min_y(cells.top()));
        for row in rows.clone() {
            let line = Rect::from_x_y_ranges(frame.x_range(), place(row, 0).y_range());
            if beside.rect_contains_pointer(line) {
                beside.painter().rect_filled(line, 0, Palette::of(ui).hover);
            }
            name(
                beside,
                Rect::from_x_y_ranges(names.clone(), line.y_range()),
                row,
                self.columns.row(row),
            );
        }
        let above = &clipped(ui, frame.with_min_x(cells.left()));
        for column in columns.clone() {
            let rect = Rect::from_x_y_ranges(place(0, column).x_range(), headings.clone());
            self.heading(above, rect, column);
        }
        self.corner_ui(ui, frame, cells);
        let inside = &clipped(ui, cells);
        let mut asked = None;
        for row in rows {
            for column in columns.clone() {
                asked = self.cell(inside, place(row, column), row, column).or(asked);
            }
        }
        self.cursor_ui(inside, place).or(asked)
    }

    fn cursor_ui(&self, ui: &Ui, place: impl Fn(usize, usize) -> Rect) -> Option<(usize, usize)> {
        let counts = (self.columns.rows(), self.columns.count());
        let Cursor { row, column, has_moved, is_pressed } =
            Cursor::listen(ui, ui.max_rect(), counts, |row, column| self.describe(row, column))?;
        let (rect, ink) = (place(row, column), Palette::of(ui).text);
        ui.painter().rect_stroke(rect.shrink(1.0), RADIUS, (2.5, ink), StrokeKind::Inside);
        if has_moved {
            // In view means clear of the names and the headings too.
            ui.scroll_to_rect(Rect::from_min_max(rect.min - self.corner, rect.max), None);
        }
        is_pressed.then(|| self.pressed(row, column))?
    }

    fn describe(&self, row: usize, column: usize) -> Text {
        Text::join(", ", [Text::from(self.columns.row(row).0), self.columns.describe(row, column)])
    }

    fn pressed(&self, row: usize, column: usize) -> Option<(usize, usize)> {
        self.columns.cell(row, column)?.can_be_pressed.then_some((row, column))
    }

    fn corner_ui(&self, ui: &Ui, frame: Rect, cells: Rect) {
        let (palette, words) = (Palette::of(ui), say!(C::FIGURE));
        let words =
            text::fitted(ui, &words, TextScale::Caption, palette.muted, self.corner.x - GAP, 1);
        paint_at(ui, cells.min - vec2(GAP, SMALL_GAP), Align2::RIGHT_BOTTOM, words);
        ui.painter().hline(frame.x_range(), cells.top(), (1.0, palette.border));
        ui.painter().vline(cells.left(), frame.y_range(), (1.0, palette.border));
    }

    fn heading(&self, ui: &Ui, rect: Rect, column: usize) {
        let ColumnHeading { title, figure, about, item } = self.columns.heading(column);
        let (palette, width) = (Palette::of(ui), rect.width() - SMALL_GAP);
        let figure = text::fitted(ui, &figure, TextScale::Caption, palette.muted, width, 1);
        let mut title = text::job(
            ui,
            &title,
            item.map_or(TextScale::Caption, |_| TextScale::Strong),
            palette.text,
        );
        title.halign = Align::Center;
        let title = text::fit(ui, title, width, C::TITLE_LINES);
        let foot = rect.center_bottom() - vec2(0.0, SMALL_GAP);
        ui.painter().galley(foot - vec2(0.0, LINE + title.size().y - 2.0), title, palette.text);
        paint_at(ui, foot, Align2::CENTER_BOTTOM, figure);

        let response = ui.interact(rect, ui.make_persistent_id(("column", column)), Sense::hover());
        response.describe(Role::ColumnHeader, || &about);
        response.on_hover_ui(|ui| {
            ui.set_max_width(PICTURE);
            if let Some(item) = item {
                let (picture, _) = ui.allocate_exact_size(Vec2::splat(PICTURE), Sense::hover());
                thumbnail(ui, picture, &item.exercise);
            }
            text::plain(ui, &about, TextScale::Body);
        });
    }

    fn cell(&self, ui: &Ui, rect: Rect, row: usize, column: usize) -> Option<(usize, usize)> {
        let GridCell { sign, figure, can_be_pressed } = self.columns.cell(row, column)?;
        let sense = if can_be_pressed { Sense::CLICK } else { Sense::hover() };
        let response = ui.interact(rect, ui.make_persistent_id((row, column)), sense);
        let words = || self.describe(row, column);
        response.describe(Role::GridCell, words);

        let (tint, none) = (sign.tint(Palette::of(ui)), Color32::TRANSPARENT);
        let face = response.clone().with_new_rect(rect.shrink(2.5));
        paint_pressable(ui, &face, tint.paper, none, can_be_pressed);
        let number = figure
            .map(|figure| text::fitted(ui, figure, TextScale::Caption, tint.ink, f32::INFINITY, 1));
        let center =
            rect.center() - vec2(number.as_ref().map_or(0.0, |it| it.size().x / 2.0 + 1.0), 0.0);
        sign.paint(ui, center);
        if let Some(number) = number {
            paint_at(
                ui,
                center + vec2(ResultIcon::SIZE / 2.0 + 1.0, 0.0),
                Align2::LEFT_CENTER,
                number,
            );
        }
        let response = response.on_hover_ui(|ui| drop(text::plain(ui, words(), TextScale::Body)));
        response.clicked().then(|| self.pressed(row, column))?
    }
}

fn name(ui: &Ui, rect: Rect, row: usize, (label, score): (&str, Text)) {
    let (palette, inside) = (Palette::of(ui), rect.shrink2(vec2(GAP - 2.0, 2.0)));
    let response = ui.interact(rect, ui.make_persistent_id(("row", row)), Sense::hover());
    response.describe(Role::RowHeader, || Text::join(": ", [label.into(), Text::from(&score)]));
    let name = text::fitted(ui, label, TextScale::Strong, palette.text, inside.width(), 1);
    if name.elided {
        response.on_hover_ui(|ui| drop(text::plain(ui, label, TextScale::Body)));
    }
    let score = text::fitted(ui, &score, TextScale::Caption, palette.muted, inside.width(), 1);
    paint_at(ui, inside.left_top() + vec2(0.0, 1.0), Align2::LEFT_TOP, name);
    paint_at(ui, inside.left_bottom(), Align2::LEFT_BOTTOM, score);
}

/// The rows or columns in view.
fn in_view(offset: f32, room: f32, pitch: f32, count: usize) -> Range<usize> {
    let (first, last) = ((offset / pitch) as usize, ((offset + room) / pitch) as usize);
    first..(last + 1).min(count)
}

fn clipped(ui: &mut Ui, rect: Rect) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().max_rect(rect));
    part.set_clip_rect(rect.intersect(ui.clip_rect()));
    part
}

fn paint_at(ui: &Ui, point: Pos2, align: Align2, words: Arc<Galley>) {
    let corner = align.anchor_size(point, words.size()).min;
    ui.painter().galley(pos2(corner.x, corner.y + 1.0), words, Color32::PLACEHOLDER);
}
