//! The Teach tab on the pupils' page, which leaves out the teacher's tools to keep the download small.

use egui::{OpenUrl, Rect, Ui};

use super::NARROW_PAGE;
use crate::app::context::platform;
use crate::app::nav::Nav;
use crate::app::theme::TextScale;
use crate::app::widgets::{Button, Icon, layout, text};
use crate::explain::say;
use crate::link::Link;

pub(in crate::app) fn teach_elsewhere(ui: &mut Ui, body: Rect) -> Option<Nav> {
    layout::page(ui, body, NARROW_PAGE, |ui| {
        layout::panel(ui, |ui| {
            text::plain(ui, say!("teach-title"), TextScale::Title);
            let site = platform(ui.ctx()).site.clone();
            text::markdown(ui, say!("teach-elsewhere", hosted = site.is_some()), TextScale::Lead);
            if let Some(site) = site
                && Button::primary(say!("teach-elsewhere-open")).icon(Icon::Teach).pressed(ui)
            {
                ui.ctx().open_url(OpenUrl::same_tab(format!("{site}teach/")));
            }
            let pupil = Button::secondary(say!("teach-elsewhere-pupil")).icon(Icon::Page);
            pupil.pressed(ui).then_some(Nav::Go(Link::Assignments))
        })
    })
}
