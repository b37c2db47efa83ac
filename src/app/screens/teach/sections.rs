//! A row of tabs across the top of a page.

use egui::{Rect, Ui, vec2};

use crate::app::theme::{Palette, SMALL_GAP};
use crate::app::widgets::{Button, Icon, TOOL_HEIGHT, layout, tool_row};
use crate::explain::Text;

const MAX_WIDTH: f32 = 560.0;

/// Gives what is left of `body`.
pub(super) fn section_tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    body: Rect,
    chosen: &mut T,
    sections: impl IntoIterator<Item = (T, Icon, Text)>,
) -> Rect {
    let (strip, rest) = body.split_top_bottom_at_y(body.top() + TOOL_HEIGHT + SMALL_GAP);
    ui.painter().hline(strip.x_range(), strip.bottom(), (1.0, Palette::of(ui).border));
    let row = Rect::from_center_size(
        strip.center(),
        vec2((strip.width() - 4.0).min(MAX_WIDTH), TOOL_HEIGHT),
    );
    let tabs = sections
        .into_iter()
        .map(|(it, icon, label)| (Button::tool(icon, label).selected(it == *chosen), it));
    *chosen = layout::within(ui, row, |ui| tool_row(ui, tabs)).unwrap_or(*chosen);
    rest.with_min_y(rest.top() + 1.0)
}
