//! Work that may take too long for one frame. Each piece runs once, and the [`Pool`] knows of all.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Duration;

use egui::Context;
use serde::Serialize;

use super::context::{platform, pool};
use super::language::locale;
use super::request::Request;
use crate::classroom::live::{ApiRoute, ServerReply};

/// Nearly everything is done within this, and so is answered without a frame of waiting.
const SHORT_WAIT: Duration = Duration::from_millis(5);

#[derive(Default)]
pub(super) struct Pool {
    running: AtomicUsize,
    /// Whether a job has ended, or was postponed, since this frame began.
    needs_a_frame: AtomicBool,
}

impl Pool {
    pub(super) fn begin_frame(&self) {
        self.needs_a_frame.store(false, SeqCst);
    }

    /// Notes that a screen will start a job in a later frame, with nothing asked of the user.
    pub(super) fn postpone(&self) {
        self.needs_a_frame.store(true, SeqCst);
    }

    /// Whether all work is done, and a frame has been drawn since.
    #[cfg(all(desktop, feature = "bench-support"))]
    pub(super) fn is_idle(&self) -> bool {
        self.running.load(SeqCst) == 0 && !self.needs_a_frame.load(SeqCst)
    }
}

/// All results travel as this one type, since a channel is much code to compile for each type.
type AnyResult = Box<dyn Any + Send>;

fn typed<T: 'static>(result: AnyResult) -> T {
    *result.downcast().expect("a job and its delivery are of one type")
}

/// The working end of a job. The job counts as running until this is dropped.
struct Delivery<T> {
    sender: Sender<AnyResult>,
    ctx: Context,
    result: PhantomData<fn(T)>,
}

impl<T: Send + 'static> Delivery<T> {
    fn deliver(self, result: T) {
        if self.sender.send(Box::new(result)).is_ok() {
            self.ctx.request_repaint();
        }
    }
}

impl<T> Drop for Delivery<T> {
    fn drop(&mut self) {
        let pool = pool(&self.ctx);
        pool.needs_a_frame.store(true, SeqCst);
        pool.running.fetch_sub(1, SeqCst);
    }
}

/// Starting one forgets any earlier work that it is still waiting for.
pub(super) struct Job<T> {
    running: Option<Receiver<AnyResult>>,
    is_fresh: bool,
    result: PhantomData<fn() -> T>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: None, is_fresh: false, result: PhantomData }
    }
}

impl Job<ServerReply> {
    pub(super) fn post(&mut self, ctx: &Context, route: ApiRoute, message: &impl Serialize) {
        let json = serde_json::to_string(message).expect("a message is plain data");
        let delivery = self.begin(ctx);
        match &platform(ctx).class_server {
            Some(server) => server.post(
                route,
                locale(ctx).language(),
                json,
                Box::new(|reply| delivery.deliver(reply)),
            ),
            None => delivery.deliver(ServerReply::Unreachable),
        }
    }
}

impl<T: Send + 'static> Job<T> {
    /// A browser does this between two frames, so there it must not search: see [`Self::request`].
    pub(super) fn start(&mut self, ctx: &Context, work: impl FnOnce() -> T + Send + 'static) {
        let delivery = self.begin(ctx);
        platform(ctx).tasks.spawn(Box::new(|| delivery.deliver(work())));
    }

    /// Has the request that `prepare` gives worked out, by the platform's worker if it has one.
    pub(super) fn request<R: Request<Reply = T>>(
        &mut self,
        ctx: &Context,
        prepare: impl FnOnce() -> R + Send + 'static,
    ) {
        let platform = platform(ctx);
        let Some(worker) = platform.worker.clone() else {
            return self.start(ctx, || prepare().work_out());
        };
        let delivery = self.begin(ctx);
        platform.tasks.spawn(Box::new(move || {
            let request = prepare();
            let bytes = request.to_bytes();
            let on_reply = |bytes: Option<Vec<u8>>| {
                let reply = bytes.and_then(|bytes| R::read_reply(&bytes));
                delivery.deliver(reply.unwrap_or_else(|| request.work_out()));
            };
            worker.ask(bytes, Box::new(on_reply));
        }));
    }

    fn begin(&mut self, ctx: &Context) -> Delivery<T> {
        let (sender, receiver) = mpsc::channel();
        *self = Self { running: Some(receiver), is_fresh: true, result: PhantomData };
        pool(ctx).running.fetch_add(1, SeqCst);
        ctx.request_repaint();
        Delivery { sender, ctx: ctx.clone(), result: PhantomData }
    }

    /// The result, once.
    pub(super) fn finished(&mut self) -> Option<T> {
        let running = self.running.as_ref()?;
        let result = if std::mem::take(&mut self.is_fresh) && cfg!(desktop) {
            running.recv_timeout(SHORT_WAIT).or_else(|_| running.try_recv())
        } else {
            running.try_recv()
        };
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.running = None;
        }
        result.ok().map(typed)
    }

    /// Waits for the work to end, for when the window is closing.
    #[cfg(desktop)]
    pub(super) fn join(&mut self) -> Option<T> {
        self.running.take()?.recv().ok().map(typed)
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }
}
