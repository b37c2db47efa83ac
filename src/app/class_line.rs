//! A pupil's line to the class server that the page came from.

use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::Context;
use serde::Serialize;

use super::job::Job;
use crate::classroom::live::{Courier, Reply, Route, Seat, Sending};
use crate::classroom::{HandIn, PupilId, Work};
use crate::store::{Store, now};

/// Posts JSON, and later calls back with what came of it.
pub(super) type Post = Rc<dyn Fn(Route, String, Box<dyn FnOnce(Reply)>)>;

pub(super) struct ClassLine {
    post: Post,
    store: Option<Store>,
    /// Everyone who has joined a class on this device.
    seats: Vec<Seat>,
    courier: Courier,
    delivery: Option<Receiver<Reply>>,
    /// Finds the work from before, which may not all have been sent.
    loading: Job<Vec<Work>>,
}

impl ClassLine {
    pub(super) fn new(post: Post, store: Option<Store>) -> Self {
        let seats = store.as_ref().map(Store::seats).unwrap_or_default();
        let (courier, delivery, loading) = Default::default();
        Self { post, store, seats, courier, delivery, loading }
    }

    pub(super) fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub(super) fn seat_of(&self, pupil: PupilId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.secret.pupil() == pupil)
    }

    /// For when the server has taken a seat's code. Whatever anyone here has done for that class is sent.
    pub(super) fn admit(&mut self, ctx: &Context, seat: &Seat) {
        self.seats.retain(|known| known != seat);
        self.seats.push(seat.clone());
        self.courier.retry_refused();
        if let Some(store) = self.store.clone() {
            // Storage that fails has a warning of its own, and the work is sent all the same.
            let _ = store.keep_seat(seat);
            let classmates = self.seats.iter().filter(|other| other.code == seat.code);
            let pupils: Vec<PupilId> = classmates.map(|seat| seat.secret.pupil()).collect();
            self.loading.start(ctx, move || {
                let mut works = store.kept_work().works;
                works.retain(|work| pupils.contains(&work.hand_in().pupil));
                works
            });
        }
    }

    pub(super) fn ask(
        &self,
        ctx: &Context,
        route: Route,
        message: &impl Serialize,
    ) -> Receiver<Reply> {
        let ((sender, receiver), waker) = (mpsc::channel(), ctx.clone());
        let json = serde_json::to_string(message).expect("a message is plain data");
        let deliver = move |reply| {
            let _ = sender.send(reply);
            waker.request_repaint();
        };
        (self.post)(route, json, Box::new(deliver));
        receiver
    }

    /// Sees that the work reaches the teacher, and says how that stands. None, if it is not for a class.
    pub(super) fn send(&mut self, hand_in: &HandIn) -> Option<Sending> {
        let seat = self.seat_of(hand_in.pupil)?.clone();
        self.courier.offer(&seat, hand_in);
        self.courier.sending(hand_in)
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.loading.is_running()
    }

    /// Call this in every frame, whatever is in front.
    pub(super) fn keep_in_touch(&mut self, ctx: &Context) {
        for work in self.loading.finished().into_iter().flatten() {
            self.send(work.hand_in());
        }
        if let Some(reply) = self.delivery.as_ref().and_then(|it| it.try_recv().ok()) {
            self.courier.hear(reply, now());
            ctx.request_repaint();
        }
        if let Some(delivery) = self.courier.next(now()) {
            self.delivery = Some(self.ask(ctx, Route::Work, &delivery));
        } else if let Some(wait) = self.courier.wait(now()) {
            ctx.request_repaint_after(Duration::from_millis(wait));
        }
    }
}
