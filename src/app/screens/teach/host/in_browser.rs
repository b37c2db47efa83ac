//! A browser cannot be a server, so there no class is ever running and none is offered.

use std::sync::Arc;

use egui::{Context, Rect, Ui};

use super::classes::Classes;
use crate::app::nav::Nav;
use crate::app::widgets::{Button, Tile};
use crate::link::{CardLinks, TeachRoute};
use crate::store::ClassFolder;

#[derive(Default)]
pub(super) struct HostScreen {}

impl HostScreen {
    pub(super) fn is_serving(&self, _: &Arc<ClassFolder>) -> bool {
        false
    }

    pub(super) fn tile(&self) -> Option<Tile> {
        None
    }

    pub(super) fn button(&self) -> Option<Button> {
        None
    }

    pub(super) fn card_links(&self, _: &Arc<ClassFolder>) -> Option<CardLinks> {
        None
    }

    pub(super) fn take_server(&mut self, _: &Context) {}

    pub(super) fn ui(&mut self, _: &mut Ui, _: Rect, _: Rect, _: &mut Classes) -> Option<Nav> {
        Some(Nav::Back)
    }

    pub(super) fn register_ui(&mut self, _: &mut Ui, _: &mut Classes) -> Option<TeachRoute> {
        None
    }
}
