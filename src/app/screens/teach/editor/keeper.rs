//! Keeping unsaved work in the data folder, after every change and off the drawing thread.

use egui::Context;

use crate::app::job::Job;
use crate::classroom::editor::{Revision, Workbench};
use crate::explain::say;
use crate::store::{Cause, Store, Unrestored};

/// What the folder should hold: this state of the set, or nothing.
type Wanted = Option<Revision>;

fn wanted(bench: &Workbench) -> Wanted {
    bench.has_unsaved_work().then(|| bench.revision())
}

fn write(store: &Store, bench: &Workbench) -> Result<(), Cause> {
    match wanted(bench) {
        Some(_) => store.keep_unsaved(&bench.as_typed()),
        None => store.forget_unsaved(bench.id()),
    }
}

pub(super) struct Keeper {
    store: Option<Store>,
    job: Job<Result<(), Cause>>,
    /// What was last handed to the job.
    kept: Wanted,
    unrestored: Option<String>,
    failure: Option<String>,
}

impl Keeper {
    pub(super) fn new(store: Option<Store>) -> (Self, Option<Workbench>) {
        let (set, trouble) = store.as_ref().map(Store::restore_unsaved).unwrap_or_default();
        let unrestored = trouble.map(|trouble| match trouble {
            Unrestored::Damaged(path) => say!("set-damaged", path = path.display().to_string()),
            Unrestored::NewerVersion(path) => say!("set-newer", path = path.display().to_string()),
        });
        let bench = set.map(Workbench::unsaved);
        let (kept, failure) = (bench.as_ref().and_then(wanted), None);
        (Self { store, job: Job::default(), kept, unrestored, failure }, bench)
    }

    pub(super) fn trouble(&self) -> Option<&str> {
        self.failure.as_deref().or(self.unrestored.as_deref())
    }

    pub(super) fn is_working(&self) -> bool {
        self.store.is_some() && self.failure.is_none()
    }

    /// Writes one at a time, so that an earlier state never lands on top of a later one.
    pub(super) fn keep(&mut self, ctx: &Context, bench: &Workbench) {
        if let Some(result) = self.job.finished() {
            self.failure = result.err().map(|why| say!("set-not-kept", cause = why.to_string()));
        }
        if let Some(store) = self.store.clone()
            && !self.job.is_running()
            && self.kept != wanted(bench)
        {
            let snapshot = bench.snapshot();
            self.kept = wanted(bench);
            self.job.start(ctx, move || write(&store, &snapshot));
        }
    }

    /// Catches up at once, for when the window is closing.
    pub(super) fn flush(&mut self, bench: &Workbench) {
        let has_failed = self.job.join().map_or(self.failure.is_some(), |result| result.is_err());
        let is_behind = has_failed || self.kept != wanted(bench);
        if let Some(store) = self.store.as_ref().filter(|_| is_behind) {
            let _ = write(store, bench);
        }
    }

    /// Forgets a set that is being closed on purpose.
    pub(super) fn let_go(&mut self, bench: &Workbench) {
        self.job.join();
        if let (Some(store), Some(_)) = (&self.store, self.kept.take()) {
            // If this fails, the set merely comes back at the next start.
            let _ = store.forget_unsaved(bench.id());
        }
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_running()
    }
}
