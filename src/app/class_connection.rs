//! Keeping in step with the class server that the page came from: work goes there, and news comes back.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::context::{platform, store};
use super::job::Job;
use super::learner::ActiveLearner;
use crate::classroom::live::{
    ApiError, ApiRoute, ClassCredentials, JoinResponse, PollRequest, RequestFailure, ServerReply,
    UploadStatus, Uploader,
};
use crate::classroom::{Assignment, HandIn, Work};
use crate::explain::{Text, say};
use crate::progress::{LearnerId, Time, WorkId};
use crate::store::{Identified, JoinedClass, Profile, Unidentified};

const POLL_EVERY: Duration = Duration::from_secs(10);
/// A child who waits to be let in should not wait long after that.
const POLL_WHILE_WAITING: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct ClassConnection {
    uploader: Uploader,
    posting: Job<ServerReply>,
    /// Finds the work from before, which may not all have been sent.
    loading: Job<Vec<(ClassCredentials, Work)>>,
    visit: ClassVisit,
}

/// What the class has told the learner who is signed in.
#[derive(Default)]
pub(super) struct ClassVisit {
    pupil: Option<LearnerId>,
    pub standing: ClassStanding,
    /// Until the server has been heard from, those that it gave out before.
    pub assignments: Vec<Arc<Assignment>>,
    /// What is wrong with those that cannot be read.
    pub unreadable: Vec<Text>,
    /// Grows whenever `assignments` changes.
    pub edition: usize,
    polling: Job<ServerReply>,
    last_poll: Option<Time>,
    /// The last answer that had news.
    news: JoinResponse,
    reading: Job<Vec<Identified>>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) enum ClassStanding {
    #[default]
    Unknown,
    In,
    Waiting,
    /// They must say who they are again.
    SignedOut(Text),
    Trouble(Text),
}

impl ClassConnection {
    /// Sends whatever anyone on this device has done for the class that they last joined.
    pub(super) fn send_earlier_work(&mut self, ctx: &Context, learner: &ActiveLearner) {
        self.uploader.retry_refused();
        let (store, listings, open) = (store(ctx), learner.everyone(), learner.assigned_actions());
        self.loading.start(ctx, move || {
            let addressed = |work: Work| {
                let (id, name) = (work.hand_in().id(), &work.hand_in().name);
                let (card, class) =
                    listings.iter().find_map(|it| Some((&it.card, it.card.class_for(id)?)))?;
                let is_latest = card.classes.last().is_some_and(|latest| latest.code == class.code);
                is_latest.then(|| class.credentials(name)).map(|it| (it, work))
            };
            store.kept_work(open).works.into_iter().filter_map(addressed).collect()
        });
    }

    /// Sees that the work reaches the teacher, and says how that stands. None, if it is not for a class.
    pub(super) fn send(&mut self, hand_in: &HandIn, profile: &Profile) -> Option<UploadStatus> {
        self.uploader
            .offer(&profile.card().class_for(hand_in.id())?.credentials(&hand_in.name), hand_in);
        Some(match self.uploader.status_of(hand_in)? {
            UploadStatus::Held(_) if profile.has_unsaved() => UploadStatus::AtRisk,
            status => status,
        })
    }

    pub(super) fn visit(&self) -> &ClassVisit {
        &self.visit
    }

    /// Asks for news now, and not only when it is time.
    pub(super) fn poll_soon(&mut self) {
        self.visit.last_poll = None;
    }

    /// Call this in every frame, whatever is in front.
    pub(super) fn poll_network(&mut self, ctx: &Context, learner: &mut ActiveLearner) {
        let now = platform(ctx).clock.now();
        for (credentials, work) in self.loading.finished().into_iter().flatten() {
            self.uploader.offer(&credentials, work.hand_in());
        }
        if let Some(reply) = self.posting.finished() {
            self.uploader.on_reply(reply, now);
            // Work that was lost at once would otherwise look like no news.
            self.visit.news.tag = None;
            ctx.request_repaint();
        }
        self.visit.follow(ctx, learner);
        if let Some(found) = self.visit.reading.finished() {
            self.visit.take_news(ctx, found, learner, &mut self.uploader);
            ctx.request_repaint();
        }
        if let Some(request) = self.uploader.next(now) {
            self.posting.post(ctx, ApiRoute::Work, &request);
        } else if let Some(wait) = self.uploader.wait(now) {
            ctx.request_repaint_after(Duration::from_millis(wait));
        }
    }
}

impl ClassVisit {
    fn follow(&mut self, ctx: &Context, learner: &mut ActiveLearner) {
        let (seat, now) = (learner.seat(), platform(ctx).clock.now());
        if self.pupil != seat.map(JoinedClass::id) {
            let kept = seat.iter().flat_map(|it| it.open.as_ref().unwrap_or(&it.assignments));
            let assignments = kept.filter_map(|&id| store(ctx).kept_assignment(id)).collect();
            *self = Self {
                pupil: seat.map(JoinedClass::id),
                assignments,
                edition: self.edition + 1,
                ..Self::default()
            };
            ctx.request_repaint();
        }
        let Some(seat) = seat else { return };
        let pause =
            if self.standing == ClassStanding::Waiting { POLL_WHILE_WAITING } else { POLL_EVERY };
        let since = self.last_poll.map(|at| Duration::from_millis(now.0.abs_diff(at.0)));
        if let Some(reply) = self.polling.finished() {
            self.last_poll = Some(now);
            self.on_reply(ctx, reply, seat.clone(), learner);
            ctx.request_repaint();
        } else if let Some(left) = since.and_then(|since| pause.checked_sub(since)) {
            ctx.request_repaint_after(left);
        } else if !self.polling.is_running() {
            let request = PollRequest {
                join: seat.credentials(learner.name()),
                seen: self.news.tag,
                pupil: seat.pupil,
            };
            self.polling.post(ctx, ApiRoute::Join, &request);
        }
    }

    fn on_reply(
        &mut self,
        ctx: &Context,
        reply: ServerReply,
        seat: JoinedClass,
        learner: &mut ActiveLearner,
    ) {
        let must_sign_in =
            reply.is_refusal(ApiError::SignedOut) || reply.is_refusal(ApiError::WrongCode);
        let response = match reply.read::<JoinResponse>() {
            Ok(response) => response,
            Err(RequestFailure::Refused(why)) if must_sign_in => {
                return self.standing = ClassStanding::SignedOut(why);
            }
            Err(RequestFailure::Refused(why)) => {
                return self.standing = ClassStanding::Trouble(why);
            }
            Err(RequestFailure::Passing(why)) => {
                return self.standing =
                    ClassStanding::Trouble(why.unwrap_or_else(|| say!("class-unreachable")));
            }
        };
        self.standing =
            if response.is_waiting { ClassStanding::Waiting } else { ClassStanding::In };
        if let Some(given) = response
            .seat
            .as_ref()
            .filter(|it| Some(it.pupil) != seat.pupil || Some(*it) != self.news.seat.as_ref())
        {
            self.pupil = Some(given.pupil);
            learner.keep_seat(
                &given.name,
                JoinedClass {
                    pupil: Some(given.pupil),
                    ..JoinedClass::new(seat.code, given.secret)
                },
            );
            self.news.seat = Some(given.clone());
        }
        if response.tag.map_or(response != self.news, |tag| Some(tag) != self.news.tag) {
            let unread =
                |code: &String| Unidentified::Text { name: String::new(), text: code.clone() };
            let unread: Vec<_> = response.assignments.iter().map(unread).collect();
            self.news = response;
            self.reading.request(ctx, || unread);
        }
    }

    fn take_news(
        &mut self,
        ctx: &Context,
        found: Vec<Identified>,
        learner: &mut ActiveLearner,
        uploader: &mut Uploader,
    ) {
        let Some(mut seat) = learner.seat().cloned() else { return };
        let before = std::mem::take(&mut self.assignments);
        self.unreadable.clear();
        for found in found {
            match found {
                Identified::Assignment(assignment) => self.assignments.push(assignment),
                Identified::Faulty(why) => self.unreadable.push(why),
                _ => {}
            }
        }
        self.edition += 1;
        let work: Vec<_> =
            self.news.work.iter().filter_map(|text| HandIn::from_json(text).ok()).collect();
        for assignment in &self.assignments {
            if !before.contains(assignment) {
                store(ctx).keep_assignment(assignment);
            }
            let id = assignment.id();
            let copy = work.iter().find(|it| it.assignment == id);
            if let Some(copy) = copy {
                // Under another id they would be dealt other puzzles, or not see what this device has.
                if copy.pupil != seat.id_for(id)
                    && (assignment.spec().deal.is_some() || learner.profile.is_known_as(copy.pupil))
                {
                    seat.begun_as.insert(id, copy.pupil);
                }
                learner.profile.take_over(&copy.clone().under(seat.id_for(id)));
            }
            uploader.compare(WorkId { assignment: id, pupil: seat.id_for(id) }, copy);
        }
        seat.not_theirs.clone_from(&self.news.not_theirs);
        let open: Vec<_> = self.assignments.iter().map(|it| it.id()).collect();
        if seat.open.as_ref() != Some(&open) || learner.seat() != Some(&seat) {
            learner.profile.change_card(|card| {
                card.join(JoinedClass { assignments: open.clone(), open: Some(open), ..seat })
            });
        }
    }
}
