//! The board of the chosen exercise, on which its arrows and marks are drawn.

use egui::{Rect, Ui};

use crate::app::board::{BoardMode, BoardProps, BoardView, Gesture};
use crate::app::theme::SMALL_GAP;
use crate::app::widgets::{Button, Icon, choose_one, text};
use crate::classroom::editor::{Drawing, SetItem};
use crate::exercise::Overlay;
use crate::explain::{Meaning, Scene, id, say};
use crate::store::Settings;

pub(super) struct MarkedBoard {
    pub view: BoardView,
    /// Until this is switched on, a stray tap on the board changes nothing.
    is_drawing: bool,
    meaning: Meaning,
}

impl Default for MarkedBoard {
    fn default() -> Self {
        Self { view: BoardView::default(), is_drawing: false, meaning: Meaning::Focus }
    }
}

impl MarkedBoard {
    /// Gives the new drawing, if it was changed.
    pub(super) fn board_ui(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        item: &SetItem,
        settings: &Settings,
    ) -> Option<Drawing> {
        let exercise = item.exercise().ok()?;
        let (scene, overlay) = match item.reviewed() {
            Some(Ok(it)) => (it.run.scene(), Overlay { found: it.squares, ..it.run.overlay() }),
            _ => (Scene::of(&exercise.game), Overlay::default()),
        };
        // The review may be older than the marks.
        let scene = Scene { marks: [&exercise.marks[..], &overlay.marks].concat(), ..scene };
        let mode = if self.is_drawing { BoardMode::Draw } else { BoardMode::Look };
        let props =
            BoardProps { overlay, view: exercise.view, ..BoardProps::new(scene, mode, settings) };
        let Gesture::Draw(from, to) = self.view.show(ui, rect, &props, |_| Default::default())?
        else {
            return None;
        };
        let mut drawing = item.drawing();
        drawing.draw(self.meaning, from, to);
        Some(drawing)
    }

    /// Gives an empty drawing, if the marks were cleared.
    pub(super) fn tools_ui(&mut self, ui: &mut Ui, item: &SetItem) -> Option<Drawing> {
        let row = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = SMALL_GAP;
            let draw = Button::secondary(say!("marks-draw")).icon(Icon::Arrow);
            self.is_drawing ^= draw.selected(self.is_drawing).pressed(ui);
            !item.drawing().marks().is_empty() && Button::quiet(say!("marks-clear")).pressed(ui)
        });
        if self.is_drawing {
            let meanings = Meaning::ALL.iter().map(|&it| (it, say!(id!("marks-{}", it))));
            choose_one(ui, &mut self.meaning, meanings);
            text::muted(ui, say!("marks-advice"));
        }
        row.inner.then(Drawing::default)
    }
}
