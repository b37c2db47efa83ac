//! The pupil's side of an assignment: finding it, working on it, and handing it in.

mod cover;
mod desk;
mod finish;
mod saved_work;
mod shelf;

use std::sync::Arc;

use egui::{Context, Rect, Ui};

use self::cover::Cover;
use self::desk::Desk;
use self::finish::Finish;
use self::saved_work::SavedWork;
pub(in crate::app) use self::shelf::Shelf;
use crate::app::learner::Learner;
use crate::app::nav::Nav;
use crate::classroom::{Assignment, ItemNumber, Work};

pub(in crate::app) enum HomeworkScreen {
    Cover(Cover),
    Desk(Box<Desk>),
    Finish(Box<Finish>),
}

/// Where one of the three asks to go.
enum Move {
    /// To this item, or to the hand-in page if there is none.
    Work(Box<SavedWork>, Option<ItemNumber>),
    Go(Nav),
}

impl HomeworkScreen {
    pub(in crate::app) fn opening(
        ctx: &Context,
        assignment: Arc<Assignment>,
        learner: &Learner,
    ) -> Self {
        Self::Cover(Cover::new(ctx, assignment, learner))
    }

    pub(in crate::app) fn resuming(ctx: &Context, work: Work, learner: &Learner) -> Self {
        let next = work.next();
        Self::at(ctx, SavedWork::new(work, learner.store().cloned()), next)
    }

    fn at(ctx: &Context, work: SavedWork, item: Option<ItemNumber>) -> Self {
        ctx.request_repaint();
        match item {
            Some(item) => Self::Desk(Box::new(Desk::new(ctx, work, item))),
            None => Self::Finish(Box::new(Finish::new(work))),
        }
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &Learner,
    ) -> Option<Nav> {
        let asked = ui.push_id(std::mem::discriminant(self), |ui| match self {
            Self::Cover(cover) => cover.ui(ui, top, body, learner),
            Self::Desk(desk) => desk.ui(ui, top, body, learner.settings()),
            Self::Finish(finish) => finish.ui(ui, top, body),
        });
        match asked.inner? {
            Move::Work(work, item) => *self = Self::at(ui.ctx(), *work, item),
            Move::Go(nav) => return Some(nav),
        }
        None
    }
}

/// What the tests need to know that the accessibility tree does not say.
#[cfg(test)]
impl HomeworkScreen {
    pub(in crate::app) fn run(&self) -> Option<&crate::exercise::Run> {
        if let Self::Desk(desk) = self { Some(desk.pane.run()) } else { None }
    }

    pub(in crate::app) fn is_busy(&self) -> bool {
        match self {
            Self::Cover(cover) => cover.is_busy(),
            Self::Desk(desk) => desk.pane.is_busy(),
            Self::Finish(_) => false,
        }
    }
}
