//! The teacher's sets in the data folder. They are listed and written off the drawing thread.

use std::sync::Arc;

use egui::Context;

use super::outbox::Outbox;
use crate::app::job::Job;
use crate::classroom::editor::{SetDocument, SetKey, SetSummary};
use crate::content::SetDraft;
use crate::explain::Text;
use crate::platform::FileError;
use crate::search::Seed;
use crate::store::{Store, UnreadSet};

type ListedSets = (Vec<SetSummary>, Vec<UnreadSet>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SaveState {
    Saved,
    Saving,
    Failed,
}

pub(super) struct KeptSets {
    store: Store,
    outbox: Arc<Outbox>,
    writing: Job<Result<(), FileError>>,
    /// Whether the outbox has gained something since the last job began.
    is_behind: bool,
    failure: Option<FileError>,
    reading: Job<ListedSets>,
    listing: Option<ListedSets>,
    /// What this window has changed, the latest first. None stands for a set that is gone.
    changed: Vec<(SetKey, Option<SetSummary>)>,
}

impl KeptSets {
    pub(super) fn new(store: Store) -> Self {
        let (outbox, writing, is_behind, failure) = Default::default();
        let (reading, listing, changed) = Default::default();
        Self { store, outbox, writing, is_behind, failure, reading, listing, changed }
    }

    pub(super) fn new_key(&self) -> SetKey {
        self.store.new_set_key(Seed(fastrand::u64(..)))
    }

    pub(super) fn find(&self, set: &SetDraft) -> Option<SetKey> {
        self.store.find_set(set).filter(|key| self.outbox.get(key).is_none())
    }

    pub(super) fn open(&self, key: &SetKey) -> Result<SetDocument, UnreadSet> {
        match self.outbox.get(key) {
            Some(unwritten) => Ok(unwritten.snapshot()),
            None => self.store.read_set(key).map(SetDocument::of),
        }
    }

    pub(super) fn keep(&mut self, key: &SetKey, document: &SetDocument) {
        self.outbox.put(key.clone(), document);
        self.is_behind = true;
        self.note(key, (!document.is_blank()).then(|| document.summary(key.clone())));
    }

    pub(super) fn delete(&mut self, key: &SetKey) -> Result<(), FileError> {
        self.outbox.delete(&self.store, key)?;
        self.note(key, None);
        Ok(())
    }

    fn note(&mut self, key: &SetKey, summary: Option<SetSummary>) {
        self.changed.retain(|(other, _)| other != key);
        self.changed.insert(0, (key.clone(), summary));
    }

    /// Call this in every frame.
    pub(super) fn poll(&mut self, ctx: &Context) {
        if let Some(outcome) = self.writing.finished() {
            self.failure = outcome.err();
            ctx.request_repaint();
        }
        if !self.writing.is_running() && std::mem::take(&mut self.is_behind) {
            let (store, outbox) = (self.store.clone(), Arc::clone(&self.outbox));
            self.writing.start(ctx, move || outbox.write(&store));
        }
        if let Some(listing) = self.reading.finished() {
            self.listing = Some(listing);
            ctx.request_repaint();
        }
        if self.listing.is_none() && !self.reading.is_running() {
            let store = self.store.clone();
            let summary = |key, set| SetDocument::of(set).summary(key);
            self.reading.start(ctx, move || store.own_sets(summary));
        }
    }

    /// The latest first. Those of earlier days arrive a few frames after the start.
    pub(super) fn summaries(&self) -> Vec<&SetSummary> {
        let listed = self.listing.iter().flat_map(|(sets, _)| sets);
        let changed = self.changed.iter().filter_map(|(_, summary)| summary.as_ref());
        changed.chain(listed.filter(|set| !self.has_changed(&set.key))).collect()
    }

    /// All of them whole, the latest first. This reads every file.
    pub(super) fn documents(&self) -> Vec<SetDocument> {
        let (stored, _) = self.store.own_sets(|key, set| (key, SetDocument::of(set)));
        let changed = self.changed.iter().filter_map(|(key, _)| self.open(key).ok());
        let others = stored.into_iter().filter(|(key, _)| !self.has_changed(key));
        changed.chain(others.map(|(_, document)| document)).collect()
    }

    fn has_changed(&self, key: &SetKey) -> bool {
        self.changed.iter().any(|(changed, _)| changed == key)
    }

    pub(super) fn state(&self, key: &SetKey) -> SaveState {
        match (self.outbox.get(key), &self.failure) {
            (None, _) => SaveState::Saved,
            (Some(_), None) => SaveState::Saving,
            (Some(_), Some(_)) => SaveState::Failed,
        }
    }

    /// Why some changes are not in the data folder.
    pub(super) fn failure(&self) -> Option<Text> {
        self.failure.as_ref().filter(|_| !self.outbox.is_empty()).map(FileError::text)
    }

    pub(super) fn unread(&self) -> &[UnreadSet] {
        self.listing.as_ref().map_or(&[], |(_, unread)| unread)
    }
}

impl Drop for KeptSets {
    fn drop(&mut self) {
        // The window is closing, and there is nobody left to tell of a failure.
        let _ = self.outbox.write(&self.store);
    }
}
