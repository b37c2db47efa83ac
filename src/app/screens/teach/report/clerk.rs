//! Running errands on the inbox and marking it, one at a time and off the drawing thread.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};
use jiff::tz::TimeZone;

use crate::app::job::Job;
use crate::app::screens::teach::watch::Watch;
use crate::app::theme::Type;
use crate::app::widgets::{notice, text};
use crate::classroom::{Batch, Inbox, Standing};
use crate::explain::{Tone, say};
use crate::store::{Errand, Store, suggested_file};

/// How things stand after an errand.
#[derive(Default)]
struct Desk {
    inbox: Arc<Inbox>,
    batches: Vec<Batch>,
    standing: Standing,
    news: Option<String>,
}

impl Desk {
    fn marking(mut inbox: Inbox, store: Option<Store>, news: Option<String>) -> Self {
        let standing = inbox.mark(|id| store?.kept_assignment(id), &TimeZone::system());
        Self { batches: inbox.batches(), inbox: Arc::new(inbox), standing, news }
    }
}

#[derive(Default)]
pub(super) struct Clerk {
    store: Option<Store>,
    desk: Desk,
    job: Job<Result<Desk, String>>,
    waiting: VecDeque<Errand>,
    failure: Option<String>,
    /// The folder that hand-ins last came from.
    folder: Option<PathBuf>,
    /// A running class, whose work is taken in between the errands.
    watch: Option<Watch>,
    catching_up: Job<Desk>,
}

impl Clerk {
    pub(super) fn new(store: Option<Store>, watch: Option<Watch>) -> Self {
        Self { store, watch, ..Self::default() }
    }

    pub(super) fn inbox(&self) -> &Inbox {
        &self.desk.inbox
    }

    pub(super) fn batches(&self) -> &[Batch] {
        &self.desk.batches
    }

    pub(super) fn standing(&self) -> &Standing {
        &self.desk.standing
    }

    pub(super) fn is_live(&self) -> bool {
        self.watch.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_running()
    }

    /// Where to suggest that pasted hand-ins go: to the others, if there are any.
    pub(super) fn folder(&self) -> PathBuf {
        self.folder.clone().unwrap_or_else(|| {
            let title = self.batches().first().map_or("", |batch| &batch.title);
            suggested_file(&say!("report-folder", title = title), "")
        })
    }

    pub(super) fn run(&mut self, ctx: &Context, errand: Errand) {
        if let Errand::Read(paths) = &errand
            && let Some(folder) = paths.first().filter(|path| path.is_dir())
        {
            self.folder = Some(folder.clone());
        }
        self.forget_news();
        self.waiting.push_back(errand);
        self.start_next(ctx);
    }

    fn start_next(&mut self, ctx: &Context) {
        let Some(errand) = self.waiting.pop_front_if(|_| !self.job.is_running()) else { return };
        let (inbox, store) = (Arc::clone(&self.desk.inbox), self.store.clone());
        self.job.start(ctx, move || {
            let mut inbox = Arc::unwrap_or_clone(inbox);
            let news = errand.run(&mut inbox)?;
            Ok(Desk::marking(inbox, store, news))
        });
        // What is being marked meanwhile would lack this errand's result.
        self.catching_up = Job::default();
        self.watch.iter_mut().for_each(Watch::forget);
    }

    /// Takes in what a running class has sent, without a word and without moving the teacher.
    pub(super) fn catch_up(&mut self, ctx: &Context) {
        if let Some(desk) = self.catching_up.finished() {
            self.desk = Desk { news: self.desk.news.take(), ..desk };
        }
        let is_free = !self.job.is_running() && !self.catching_up.is_running();
        let Some(class) = self.watch.as_mut().filter(|_| is_free).and_then(|it| it.news(ctx))
        else {
            return;
        };
        let (inbox, store) = (Arc::clone(&self.desk.inbox), self.store.clone());
        self.catching_up.start(ctx, move || {
            let mut inbox = Arc::unwrap_or_clone(inbox);
            inbox.pile.catch_up(class.pile());
            // The report stays with one assignment, even if another gets more work.
            inbox.chosen = inbox.wanted().map(|batch| batch.assignment);
            Desk::marking(inbox, store, None)
        });
    }

    #[cfg(test)]
    pub(super) fn is_behind(&self) -> bool {
        self.catching_up.is_running() || self.watch.as_ref().is_some_and(Watch::is_behind)
    }

    /// Whether an errand succeeded, in the frame in which it ends.
    pub(super) fn finished(&mut self, ctx: &Context) -> Option<bool> {
        let result = self.job.finished()?;
        let has_succeeded = result.is_ok();
        match result {
            Ok(mut desk) => {
                match (&self.desk.standing, &desk.standing) {
                    (_, Standing::Empty) => {
                        desk.news = desk.news.or(Some(say!("inbox-no-hand-ins")))
                    }
                    (Standing::Lacking(before), Standing::Lacking(after))
                        if before == after
                            && desk.inbox.pile.assignments().len()
                                > self.inbox().pile.assignments().len() =>
                    {
                        self.failure = Some(say!("inbox-wrong-assignment"));
                        desk.news = None;
                    }
                    (Standing::Lacking(_), Standing::Marked(_)) => desk.news = None,
                    _ => {}
                }
                self.desk = desk;
            }
            Err(why) => self.failure = Some(why),
        }
        self.start_next(ctx);
        Some(has_succeeded)
    }

    pub(super) fn forget_news(&mut self) {
        (self.desk.news, self.failure) = (None, None);
    }

    /// Says that an errand is under way, or how the last one went.
    pub(super) fn news_ui(&self, ui: &mut Ui) {
        let say_it = |ui: &mut Ui, words| drop(text::plain(ui, words, Type::Body));
        if self.is_busy() {
            notice(ui, Tone::Info, &say!("report-working"), |_| {});
        } else if let Some(why) = &self.failure {
            notice(ui, Tone::Refused, &say!("profile-failed"), |ui| say_it(ui, why));
        } else if let Some(news) = &self.desk.news {
            notice(ui, Tone::Info, news, |_| {});
        }
    }
}
