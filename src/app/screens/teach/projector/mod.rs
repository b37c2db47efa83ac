//! Showing boards to the whole class.

use egui::{Rect, Ui};

use crate::app::nav::Nav;
use crate::app::widgets::bar;
use crate::classroom::Slides;
use crate::store::Settings;

pub(in crate::app) struct ProjectorView {
    slides: Slides,
}

impl ProjectorView {
    pub(super) fn new(_ctx: &egui::Context, slides: Slides) -> Self {
        Self { slides }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        _body: Rect,
        _settings: &Settings,
    ) -> Option<Nav> {
        bar::heading(ui, top, &self.slides.title).then_some(Nav::Back)
    }
}
