//! The keyboard's place in a grid. The whole grid takes the focus, since most cells are not drawn.

use egui::{EventFilter, FocusDirection, Key, Modifiers, Rect, Role, Sense, Ui};

use crate::app::language::Describe;
use crate::explain::{Text, say};

/// Each key, with how far it goes down and to the right.
const STEPS: [(Key, isize, isize); 8] = [
    (Key::ArrowUp, -1, 0),
    (Key::ArrowDown, 1, 0),
    (Key::ArrowLeft, 0, -1),
    (Key::ArrowRight, 0, 1),
    (Key::PageUp, -10, 0),
    (Key::PageDown, 10, 0),
    (Key::Home, isize::MIN, 0),
    (Key::End, isize::MAX, 0),
];

pub(super) struct Cursor {
    pub row: usize,
    pub column: usize,
    pub has_moved: bool,
    pub is_pressed: bool,
}

impl Cursor {
    /// None, unless the grid has the focus. `describe` puts a row and a column in words.
    pub(super) fn listen(
        ui: &Ui,
        grid: Rect,
        (rows, columns): (usize, usize),
        describe: impl Fn(usize, usize) -> Text,
    ) -> Option<Self> {
        let id = ui.make_persistent_id("cursor");
        let response = ui.interact(grid, id, Sense::focusable_noninteractive());
        let pressed = |key| {
            let consume = |input: &mut egui::InputState| input.consume_key(Modifiers::NONE, key);
            response.has_focus() && ui.input_mut(consume)
        };
        let before: (usize, usize) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let (mut row, mut column) = before;
        for (_, down, right) in STEPS.into_iter().filter(|&(key, ..)| pressed(key)) {
            (row, column) = (row.saturating_add_signed(down), column.saturating_add_signed(right));
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        let (row, column) = (row.min(rows.checked_sub(1)?), column.min(columns.checked_sub(1)?));
        ui.data_mut(|data| data.insert_temp(id, (row, column)));
        let label = || say!("report-grid", cell = describe(row, column));
        response.describe(Role::Grid, label);

        response.has_focus().then(|| {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
            let has_moved = response.gained_focus() || (row, column) != before;
            Self { row, column, has_moved, is_pressed: pressed(Key::Enter) || pressed(Key::Space) }
        })
    }
}
