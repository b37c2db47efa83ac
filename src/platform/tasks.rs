//! Work that is finished later: in the background, in a worker, or on a class server.

use crate::classroom::live::{ApiRoute, ServerReply};
use crate::explain::Language;

pub(crate) type Callback<T> = Box<dyn FnOnce(T) + Send>;

pub(crate) trait Tasks: Send + Sync {
    /// Runs `work` once. A browser has no thread for it, and runs it between two frames.
    fn spawn(&self, work: Box<dyn FnOnce() + Send>);
}

/// Another copy of the program, which shares no memory with this one.
pub(crate) trait Worker: Send + Sync {
    /// The reply is none if no worker could be had.
    fn ask(&self, request: Vec<u8>, on_reply: Callback<Option<Vec<u8>>>);
}

pub(crate) trait ClassServer: Send + Sync {
    /// A refusal is to be in this `language`.
    fn post(
        &self,
        route: ApiRoute,
        language: Language,
        json: String,
        on_reply: Callback<ServerReply>,
    );
}

#[cfg(desktop)]
pub(super) struct Threads;

#[cfg(desktop)]
impl Tasks for Threads {
    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(work);
    }
}
