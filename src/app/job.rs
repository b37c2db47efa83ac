//! Work that may take too long for one frame. This is the only place where the app starts a thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// Nearly everything is done within this, and so is answered without a frame of waiting.
const PATIENCE: Duration = Duration::from_millis(5);

pub(super) struct Job<T> {
    running: Option<Receiver<T>>,
    is_fresh: bool,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: None, is_fresh: false }
    }
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and forgets any earlier work that is still running.
    pub(super) fn start(&mut self, ctx: &egui::Context, work: impl FnOnce() -> T + Send + 'static) {
        let (sender, receiver) = mpsc::channel();
        let waker = ctx.clone();
        std::thread::spawn(move || {
            if sender.send(work()).is_ok() {
                waker.request_repaint();
            }
        });
        *self = Self { running: Some(receiver), is_fresh: true };
        ctx.request_repaint();
    }

    /// The result, once.
    pub(super) fn finished(&mut self) -> Option<T> {
        let wait = if std::mem::take(&mut self.is_fresh) { PATIENCE } else { Duration::ZERO };
        let result = self.running.as_ref()?.recv_timeout(wait);
        if !matches!(result, Err(RecvTimeoutError::Timeout)) {
            self.running = None;
        }
        result.ok()
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }
}
