//! The plan for a term, week by week.

use egui::{Rect, Ui};

use crate::app::nav::Nav;
use crate::app::widgets::bar;
use crate::classroom::AssignmentSpec;
use crate::explain::say;

#[derive(Default)]
pub(in crate::app) struct PlanScreen {}

impl PlanScreen {
    /// `assigning` draws the controls that give a week's homework, the easier level first.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        _body: Rect,
        _assigning: impl FnOnce(&mut Ui, &[AssignmentSpec; 2]),
    ) -> Option<Nav> {
        bar::heading(ui, top, say!("teach-plan")).then_some(Nav::Back)
    }
}
