//! Where the parts of a slide go. On a wide screen the board has the whole height, with no bar above it.

use egui::{Rect, Vec2, pos2, vec2};

use crate::app::theme::{GAP, SMALL_GAP};
use crate::app::widgets::TOOL_HEIGHT;
use crate::app::widgets::layout::{BoardLayout, RIM};

/// Seven tools fit side by side in this.
const MIN_PANEL_WIDTH: f32 = 320.0;
/// The panel for which text has its usual size.
const USUAL_PANEL: Vec2 = vec2(300.0, 460.0);
const MAX_TEXT_GROWTH: f32 = 2.5;
/// A panel that is lower than this has all its buttons in one row.
const ROOMY_HEIGHT: f32 = 440.0;

pub(super) struct ProjectorLayout {
    pub heading: Rect,
    pub stage: BoardLayout,
    /// The row for the tools of the board, if they do not share that of the slides.
    pub board_tools: Option<Rect>,
    pub rim: f32,
    pub text_growth: f32,
}

impl ProjectorLayout {
    pub(super) fn new(top: Rect, body: Rect) -> Self {
        let window = top.union(body);
        let rim = (window.height() / 40.0).round().max(RIM);
        let beside = (window.height() - SMALL_GAP - rim)
            .min(window.width() - rim - MIN_PANEL_WIDTH - GAP - SMALL_GAP);
        // Squares of a whole number of points have sharp edges.
        let side = (beside / 8.0).floor() * 8.0;
        let usual = BoardLayout::new(body);
        let is_upright = usual.board.bottom() <= usual.reading.top();
        if is_upright || side <= usual.board.width() {
            return Self::with_panel(top, usual, RIM);
        }
        let corner = pos2(window.left() + rim, window.center().y - (side + rim) / 2.0 + 2.0);
        let board = Rect::from_min_size(corner.round(), Vec2::splat(side));
        let column = window.with_min_x(board.right() + GAP);
        let (heading, rest) = column.split_top_bottom_at_y(top.bottom());
        let panel = Rect::from_min_max(rest.min + vec2(0.0, GAP), rest.max - vec2(GAP, SMALL_GAP));
        let (reading, tools) = panel.split_top_bottom_at_y(panel.bottom() - TOOL_HEIGHT);
        let reading = reading.with_max_y(reading.bottom() - SMALL_GAP);
        Self::with_panel(heading, BoardLayout { board, reading, tools }, rim)
    }

    fn with_panel(heading: Rect, mut stage: BoardLayout, rim: f32) -> Self {
        let board_tools = (stage.reading.height() >= ROOMY_HEIGHT).then(|| {
            let row = stage.tools.translate(vec2(0.0, -TOOL_HEIGHT - SMALL_GAP));
            stage.reading.max.y = row.top() - SMALL_GAP;
            row
        });
        let text_growth = (stage.reading.size() / USUAL_PANEL).min_elem();
        Self {
            heading,
            stage,
            board_tools,
            rim,
            text_growth: text_growth.clamp(1.0, MAX_TEXT_GROWTH),
        }
    }
}
