//! The assignments of a class, as one pupil sees them.

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use egui::{Context, Ui};

use crate::app::class_line::ClassLine;
use crate::app::job::Job;
use crate::app::learner::Learner;
use crate::app::screens::homework::cover::brief;
use crate::app::screens::homework::sending;
use crate::app::theme::Type;
use crate::app::widgets::{Button, Icon, layout, notice, text};
use crate::classroom::live::{Reply, Route, Seat, Setback, Welcome};
use crate::classroom::{Document, Fault, Work, documents_in};
use crate::explain::{Tone, say};
use crate::store::Store;

/// Seconds between one look for new assignments and the next.
const LOOK_EVERY: f64 = 10.0;

pub(super) struct Room {
    seat: Seat,
    welcome: Option<Welcome>,
    is_admitted: bool,
    asking: Option<Receiver<Reply>>,
    /// When to ask again, on egui's clock.
    next_look: f64,
    trouble: Option<String>,
    /// One for each assignment, begun or not; or why it cannot be read.
    works: Vec<Result<Work, String>>,
    is_stale: bool,
    loading: Job<Vec<Result<Work, String>>>,
}

pub(super) enum Asked {
    Work(Box<Work>),
    Leave,
}

impl Room {
    pub(super) fn new(seat: Seat, welcome: Option<Welcome>) -> Self {
        let (is_admitted, asking, next_look, trouble, works, loading) = Default::default();
        Self {
            seat,
            welcome,
            is_admitted,
            asking,
            next_look,
            trouble,
            works,
            is_stale: true,
            loading,
        }
    }

    pub(super) fn seat(&self) -> &Seat {
        &self.seat
    }

    pub(super) fn reload(&mut self) {
        self.is_stale = true;
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.loading.is_running()
    }

    pub(super) fn listen(&mut self, ctx: &Context, line: &mut ClassLine) {
        if !std::mem::replace(&mut self.is_admitted, true) {
            line.admit(ctx, &self.seat);
        }
        let Some(reply) = self.asking.as_ref().and_then(|it| it.try_recv().ok()) else { return };
        (self.asking, self.next_look) = (None, ctx.input(|input| input.time) + LOOK_EVERY);
        self.trouble = match reply.read() {
            Ok(welcome) => {
                self.is_stale |= self.welcome.as_ref() != Some(&welcome);
                self.welcome = Some(welcome);
                None
            }
            Err(Setback::Passing(None)) => Some(say!("class-unreachable")),
            Err(Setback::Passing(Some(why)) | Setback::Refused(why)) => Some(why),
        };
        ctx.request_repaint();
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        line: &mut ClassLine,
        learner: &Learner,
    ) -> Option<Asked> {
        self.keep_fresh(ui.ctx(), line, learner.store());
        text::plain(ui, &say!("class-greeting", name = self.seat.name.as_str()), Type::Title);
        if let Some(why) = &self.trouble {
            notice(ui, Tone::Missed, why, |_| {});
        }
        if self.welcome.as_ref().is_some_and(|welcome| welcome.assignments.is_empty()) {
            text::plain(ui, &say!("class-empty"), Type::Lead);
        }
        let is_open = |work: &&Work| work.next().is_some();
        let first_open = self.works.iter().flatten().find(is_open).map(|it| it.assignment().id());
        let mut asked = None;
        for work in &self.works {
            match work {
                Ok(work) => {
                    let is_next = first_open == Some(work.assignment().id());
                    if layout::panel(ui, |ui| work_ui(ui, work, is_next, line)) {
                        asked = Some(Asked::Work(Box::new(work.clone())));
                    }
                }
                Err(why) => drop(notice(ui, Tone::Refused, why, |_| {})),
            }
        }
        let is_leaving = Button::quiet(say!("class-leave")).icon(Icon::Person).pressed(ui);
        // Until the list is fresh, its work may lack the pupil's last moves.
        asked.filter(|_| !self.loading.is_running()).or(is_leaving.then_some(Asked::Leave))
    }

    fn keep_fresh(&mut self, ctx: &Context, line: &ClassLine, store: Option<&Store>) {
        let wait = self.next_look - ctx.input(|input| input.time);
        if self.asking.is_none() && wait <= 0.0 {
            self.asking = Some(line.ask(ctx, Route::Join, &self.seat));
        } else if self.asking.is_none() {
            ctx.request_repaint_after(Duration::from_secs_f64(wait));
        }
        if self.is_stale {
            let (welcome, seat, store) = (self.welcome.clone(), self.seat.clone(), store.cloned());
            self.loading.start(ctx, move || works(welcome.as_ref(), &seat, store.as_ref()));
            self.is_stale = false;
        }
        self.works = self.loading.finished().unwrap_or(std::mem::take(&mut self.works));
    }
}

/// Until the server has been heard from, the work that was begun will do.
fn works(
    welcome: Option<&Welcome>,
    seat: &Seat,
    store: Option<&Store>,
) -> Vec<Result<Work, String>> {
    let (pupil, kept) = (seat.secret.pupil(), store.map(Store::kept_work).unwrap_or_default());
    let Some(welcome) = welcome else {
        return kept.works.into_iter().filter(|it| it.hand_in().pupil == pupil).map(Ok).collect();
    };
    let work = |(_, document): (_, Result<Document, Fault>)| match document {
        Ok(Document::Assignment(assignment)) => {
            let mut own = kept.works.iter().map(Work::hand_in).filter(|it| it.pupil == pupil);
            let begun = own.find_map(|it| Work::resume(Arc::clone(&assignment), it.clone()));
            Some(Ok(begun.unwrap_or_else(|| Work::start(assignment, pupil, seat.name.clone()))))
        }
        Ok(Document::HandIn(_)) => None,
        Err(fault) => Some(Err(fault.to_string())),
    };
    welcome.assignments.iter().flat_map(|code| documents_in(code)).filter_map(work).collect()
}

/// Says whether the pupil wants to open it.
fn work_ui(ui: &mut Ui, work: &Work, is_next: bool, line: &mut ClassLine) -> bool {
    brief(ui, work.assignment(), Type::Heading);
    let (done, total) = (work.finished(), work.hand().len());
    let is_begun = work.hand_in().action_count() > 0;
    if is_begun {
        text::plain(ui, &say!("class-progress", done = done, total = total), Type::Strong);
        line.send(work.hand_in()).inspect(|state| sending::show(ui, state));
    }
    let label = match (is_begun, done == total) {
        (false, _) => say!("cover-start"),
        (true, false) => say!("cover-carry-on"),
        (true, true) => say!("class-review"),
    };
    let button = if is_next { Button::primary } else { Button::secondary };
    ui.push_id(work.assignment().id(), |ui| button(label).icon(Icon::Next).pressed(ui)).inner
}
