//! The sets that have changed, until each is safe in the data folder.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::classroom::editor::{SetDocument, SetKey};
use crate::platform::FileError;
use crate::store::Store;

type Waiting = BTreeMap<SetKey, Arc<SetDocument>>;

/// Any thread may write it out, so a window that is closing need not wait for a job.
#[derive(Default)]
pub(super) struct Outbox {
    waiting: Mutex<Waiting>,
    /// Held while writing, so that an earlier state never lands on top of a later one.
    writing: Mutex<()>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Outbox {
    pub(super) fn put(&self, key: SetKey, document: &SetDocument) {
        lock(&self.waiting).insert(key, Arc::new(document.snapshot()));
    }

    pub(super) fn get(&self, key: &SetKey) -> Option<Arc<SetDocument>> {
        lock(&self.waiting).get(key).cloned()
    }

    /// What cannot be written stays, for the next try. A set with nothing in it is not kept.
    pub(super) fn write(&self, store: &Store) -> Result<(), FileError> {
        let _writing = lock(&self.writing);
        let (due, mut outcome) = (lock(&self.waiting).clone(), Ok(()));
        for (key, document) in due {
            let written = match document.is_blank() {
                true => store.delete_set(&key),
                false => store.keep_set(&key, &document.as_typed()),
            };
            if written.is_ok() {
                lock(&self.waiting).retain(|_, latest| !Arc::ptr_eq(latest, &document));
            }
            outcome = outcome.and(written);
        }
        outcome
    }

    pub(super) fn delete(&self, store: &Store, key: &SetKey) -> Result<(), FileError> {
        let _writing = lock(&self.writing);
        store.delete_set(key)?;
        lock(&self.waiting).remove(key);
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        lock(&self.waiting).is_empty()
    }
}
