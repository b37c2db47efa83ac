//! A pupil's page of a live class: joining it, and then the assignments that it has.

mod door;
mod room;

use egui::{Context, Rect, Ui};

use self::door::Door;
use self::room::Room;
use crate::app::class_line::ClassLine;
use crate::app::learner::Learner;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::widgets::{bar, layout};
use crate::classroom::PupilId;
use crate::classroom::live::{ClassCode, Seat};
use crate::explain::say;

pub(in crate::app) struct ClassScreen {
    door: Door,
    /// In front of the door, once the pupil is known.
    room: Option<Room>,
}

impl ClassScreen {
    /// With a `seat`, as after a reload, nobody is asked who they are.
    pub(in crate::app) fn new(code: Option<&ClassCode>, seat: Option<Seat>) -> Self {
        let code = code.or(seat.as_ref().map(|seat| &seat.code));
        Self { door: Door::new(code), room: seat.map(|seat| Room::new(seat, None)) }
    }

    pub(in crate::app) fn pupil(&self) -> Option<PupilId> {
        self.room.as_ref().map(|room| room.seat().secret.pupil())
    }

    /// For when the page is uncovered, and the work on it may have changed.
    pub(in crate::app) fn reload(&mut self) {
        self.room.iter_mut().for_each(Room::reload);
    }

    /// Call this in every frame, also while an assignment is in front.
    pub(in crate::app) fn keep_in_touch(&mut self, ctx: &Context, line: &mut ClassLine) {
        self.room.iter_mut().for_each(|room| room.listen(ctx, line));
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        (top, body): (Rect, Rect),
        line: &mut ClassLine,
        learner: &Learner,
    ) -> Option<Nav> {
        let leaving = bar::heading(ui, top, &say!("class-title"), None).then_some(Nav::Back);
        let Some(room) = &mut self.room else {
            self.room = layout::page(ui, body, NARROW_PAGE, |ui| self.door.ui(ui, line));
            self.room.iter().for_each(|_| ui.ctx().request_repaint());
            return leaving;
        };
        let page =
            |ui: &mut Ui| layout::page(ui, body, NARROW_PAGE, |ui| room.ui(ui, line, learner));
        match ui.push_id("room", page).inner {
            Some(room::Asked::Work(work)) => Some(Nav::Resume(work)),
            Some(room::Asked::Leave) => {
                *self = Self::new(Some(&room.seat().code.clone()), None);
                ui.ctx().request_repaint();
                None
            }
            None => leaving,
        }
    }

    #[cfg(test)]
    pub(in crate::app) fn is_busy(&self) -> bool {
        self.room.as_ref().is_some_and(Room::is_busy)
    }
}
