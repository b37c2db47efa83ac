//! Keeping the address bar and the Back button in step with the tutor.

use egui::Context;

use super::host;
use crate::app::tutor::Tutor;
use crate::link::{HistoryStep, Trail};

#[derive(Default)]
pub(super) struct History {
    /// What the current entry holds. None, when the browser has just moved to it.
    recorded: Option<Trail>,
}

impl History {
    /// Goes where the browser has gone: to an entry of ours, or else to a link from outside.
    pub(super) fn handle(&mut self, ctx: &Context, tutor: &mut Tutor) {
        let Some(arrival) = host::take_arrival() else { return };
        match arrival.trail().as_deref().and_then(Trail::from_json) {
            Some(trail) => tutor.retrace(ctx, trail),
            None => tutor.follow_address(ctx, &arrival.fragment()),
        }
        self.recorded = None;
    }

    pub(super) fn record(&mut self, trail: Trail) {
        if self.recorded.as_ref() == Some(&trail) {
            return;
        }
        let write = match self.recorded.as_ref().map(|before| trail.step_from(before)) {
            Some(HistoryStep::Onwards) => host::push_entry,
            Some(HistoryStep::Back) => host::leave_entry,
            Some(HistoryStep::Within) | None => host::replace_entry,
        };
        write(&trail.link().to_string(), &trail.to_json());
        self.recorded = Some(trail);
    }
}
