//! Something that is worked out from a class, and again whenever the class changes.

use std::sync::{Arc, Weak};
use std::time::Duration;

use egui::Context;

use crate::app::context::pool;
use crate::app::job::Job;
use crate::store::ClassFolder;

/// The least time between two looks at a busy class.
pub(super) const PAUSE: Duration = Duration::from_millis(50);

pub(super) struct Watched<T> {
    value: Option<Arc<T>>,
    job: Job<Option<T>>,
    folder: Weak<ClassFolder>,
    seen: Option<u64>,
    /// By the window's clock.
    next_look: f64,
}

impl<T> Default for Watched<T> {
    fn default() -> Self {
        Self { value: None, job: Job::default(), folder: Weak::new(), seen: None, next_look: 0.0 }
    }
}

impl<T: Send + 'static> Watched<T> {
    /// The latest result for this class. `work_out` runs off the drawing thread.
    pub(super) fn get(
        &mut self,
        ctx: &Context,
        folder: &Arc<ClassFolder>,
        work_out: impl FnOnce(&ClassFolder) -> Option<T> + Send + 'static,
    ) -> Option<Arc<T>> {
        if !self.folder.ptr_eq(&Arc::downgrade(folder)) {
            *self = Self { folder: Arc::downgrade(folder), ..Self::default() };
        }
        let (edition, now) = (Some(folder.edition()), ctx.input(|input| input.time));
        if self.seen != edition && !self.job.is_running() && now >= self.next_look {
            (self.seen, self.next_look) = (edition, now + PAUSE.as_secs_f64());
            let folder = Arc::clone(folder);
            self.job.start(ctx, move || work_out(&folder));
        }
        if let Some(value) = self.job.finished() {
            self.value = value.map(Arc::new);
        }
        if self.seen != edition && !self.job.is_running() {
            pool(ctx).postpone();
            ctx.request_repaint_after(PAUSE);
        }
        self.value.clone()
    }
}
