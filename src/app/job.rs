//! Work that may take too long for one frame. This is the only place where the app starts a thread.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, Weak};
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

    /// Waits for the work to end, for when the window is closing.
    pub(super) fn join(&mut self) -> Option<T> {
        self.running.take()?.recv().ok()
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }
}

/// A job that tells how far it has come, and that stops when it is dropped.
pub(super) struct LongJob<T, P> {
    job: Job<T>,
    progress: Arc<Mutex<P>>,
}

/// The working thread's end of a [`LongJob`].
pub(super) struct Reporter<P>(Weak<Mutex<P>>);

impl<P> Reporter<P> {
    /// Breaks, if nobody is waiting any more.
    pub(super) fn report(&self, progress: P) -> ControlFlow<()> {
        let Some(shared) = self.0.upgrade() else { return ControlFlow::Break(()) };
        if let Ok(mut latest) = shared.lock() {
            *latest = progress;
        }
        ControlFlow::Continue(())
    }
}

impl<T: Send + 'static, P: Copy + Default + Send + 'static> LongJob<T, P> {
    pub(super) fn start(
        ctx: &egui::Context,
        work: impl FnOnce(Reporter<P>) -> T + Send + 'static,
    ) -> Self {
        let (mut job, progress) = (Job::default(), Arc::default());
        let reporter = Reporter(Arc::downgrade(&progress));
        job.start(ctx, || work(reporter));
        Self { job, progress }
    }

    pub(super) fn progress(&self) -> P {
        self.progress.lock().map(|latest| *latest).unwrap_or_default()
    }

    pub(super) fn finished(&mut self) -> Option<T> {
        self.job.finished()
    }
}
