//! The assignments of a class, as one pupil sees them.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::intro::brief;
use crate::app::class_connection::{ClassConnection, ClassStanding};
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::TextScale;
use crate::app::widgets::{Button, Icon, bar, layout, notice, text, upload_status};
use crate::classroom::live::UploadStatus;
use crate::classroom::{Assignment, Work};
use crate::explain::{Tone, say};
use crate::link::Link;
use crate::progress::Recorder;

#[derive(Default)]
pub(in crate::app) struct ClassHome {
    /// The work on each assignment, begun or not.
    works: Vec<Work>,
    /// The edition of the assignments, and the length of the log, that it was made from.
    made_from: Option<(usize, usize)>,
}

impl ClassHome {
    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &mut ActiveLearner,
        connection: &mut ClassConnection,
    ) -> Option<Nav> {
        let (Some(seat), log, visit) = (learner.seat(), learner.profile.log(), connection.visit())
        else {
            return Some(Nav::Replace(Link::Class(None)));
        };
        let now = Some((visit.edition, log.lines().len()));
        if std::mem::replace(&mut self.made_from, now) != now {
            let work = |it: &Arc<Assignment>| {
                Work::in_log(
                    Arc::clone(it),
                    seat.id_for(it.id()),
                    learner.name().clone(),
                    log.actions(),
                )
            };
            self.works = visit.assignments.iter().map(work).collect();
        }
        let leaving = bar::heading(ui, top, say!("class-title")).then_some(Nav::Back);
        leaving.or(layout::page(ui, body, NARROW_PAGE, |ui| self.page(ui, learner, connection)))
    }

    fn page(
        &self,
        ui: &mut Ui,
        learner: &mut ActiveLearner,
        connection: &mut ClassConnection,
    ) -> Option<Nav> {
        text::plain(ui, say!("class-greeting", name = learner.name().as_str()), TextScale::Title);
        let (standing, mut nav) = (connection.visit().standing.clone(), None);
        let mut leave = Button::quiet(say!("class-leave"));
        match &standing {
            ClassStanding::Trouble(why) => _ = notice(ui, Tone::Missed, why, |_| {}),
            ClassStanding::SignedOut(why) => {
                notice(ui, Tone::Missed, why, |_| {});
                leave = Button::primary(say!("class-sign-in-again"));
            }
            ClassStanding::Waiting => {
                notice(ui, Tone::Info, say!("class-waiting"), |ui| {
                    _ = text::plain(ui, say!("class-waiting.advice"), TextScale::Body)
                });
                leave = Button::secondary(say!("class-find-name"));
            }
            ClassStanding::In if self.works.is_empty() => {
                _ = text::plain(ui, say!("class-empty"), TextScale::Lead)
            }
            ClassStanding::In | ClassStanding::Unknown => {}
        }
        let is_out = matches!(standing, ClassStanding::SignedOut(_) | ClassStanding::Waiting);
        let first_open = self.works.iter().position(|work| work.entry().is_some());
        for (index, work) in self.works.iter().enumerate().filter(|_| !is_out) {
            let upload = connection.send(work.hand_in(), &learner.profile);
            if layout::panel(ui, |ui| work_ui(ui, work, first_open == Some(index), upload)) {
                nav =
                    Some(Nav::Go(Link::Work(Arc::clone(work.assignment()), work.hand_in().pupil)));
            }
        }
        for why in &connection.visit().unreadable {
            notice(ui, Tone::Refused, why, |_| {});
        }
        if leave.icon(Icon::Person).pressed(ui) {
            let code = learner.seat().map(|seat| seat.code.clone());
            learner.sign_out();
            return Some(Nav::Replace(Link::Class(code)));
        }
        nav
    }
}

/// Says whether the pupil wants to open it.
fn work_ui(ui: &mut Ui, work: &Work, is_next: bool, upload: Option<UploadStatus>) -> bool {
    brief(ui, work.assignment(), TextScale::Heading);
    let (done, total) = (work.finished(), work.total());
    let is_begun = work.hand_in().action_count() > 0;
    if is_begun {
        text::plain(ui, say!("class-progress", done = done, total = total), TextScale::Strong);
        upload.inspect(|upload| upload_status::show(ui, upload));
    }
    let label = match (is_begun, done == total) {
        (false, _) => say!("intro-start"),
        (true, false) => say!("intro-carry-on"),
        (true, true) => say!("class-review"),
    };
    let button = if is_next { Button::primary } else { Button::secondary };
    ui.push_id(work.assignment().id(), |ui| button(label).icon(Icon::Next).pressed(ui)).inner
}
