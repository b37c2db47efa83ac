//! Waiting for the disk, away from the thread that draws.
//!
//! A written line already survives the death of the process. Syncing makes it survive a power cut,
//! but can take many frames on a hard disk or a network share.

use std::fs::File;
use std::sync::mpsc::{self, SendError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use crate::platform::FileError;

/// Syncs one file in the background. Dropping it waits for the last sync.
#[derive(Debug, Default)]
pub(super) struct Syncer {
    worker: Option<(Sender<File>, JoinHandle<()>)>,
    failure: Arc<Mutex<Option<FileError>>>,
}

impl Syncer {
    pub(super) fn request(&mut self, file: File) {
        if self.worker.is_none() {
            self.worker = self.start();
        }
        let sent = match &self.worker {
            Some((requests, _)) => requests.send(file),
            None => Err(SendError(file)),
        };
        if let Err(SendError(file)) = sent {
            sync(&file, &self.failure);
        }
    }

    /// Why the latest sync failed, if it did.
    pub(super) fn failure(&self) -> Option<FileError> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn start(&self) -> Option<(Sender<File>, JoinHandle<()>)> {
        let (requests, queue) = mpsc::channel();
        let failure = Arc::clone(&self.failure);
        let work = move || {
            while let Ok(file) = queue.recv() {
                // One sync covers every write before it.
                sync(&queue.try_iter().last().unwrap_or(file), &failure);
            }
        };
        Some((requests, thread::Builder::new().spawn(work).ok()?))
    }
}

fn sync(file: &File, failure: &Mutex<Option<FileError>>) {
    let outcome = super::durable::sync(file).err().map(FileError::from);
    *failure.lock().unwrap_or_else(PoisonError::into_inner) = outcome;
}

impl Drop for Syncer {
    fn drop(&mut self) {
        if let Some((requests, worker)) = self.worker.take() {
            drop(requests);
            let _ = worker.join();
        }
    }
}
