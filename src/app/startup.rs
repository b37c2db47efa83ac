//! Reads the learner's log while the window is being made, so that a long log does not hold it up.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use egui::{Rect, Ui, Vec2};

use super::learner::ActiveLearner;
use super::theme::Palette;
use super::tutor::Tutor;
use super::widgets::paint_logo;
use crate::content::Course;
use crate::link::Link;
use crate::platform::Platform;

/// Until the log is read, the logo is shown. Each frame but the first waits so long for it.
const MAX_WAIT: Duration = Duration::from_millis(15);
const LOGO: f32 = 112.0;

pub(super) struct Startup {
    platform: Platform,
    start: Option<Link>,
    learner: Receiver<ActiveLearner>,
    tutor: Option<Tutor>,
}

impl Startup {
    pub(super) fn begin(platform: Platform, start: Option<Link>) -> Self {
        let ((sender, learner), for_the_task) = (mpsc::channel(), platform.clone());
        platform.tasks.spawn(Box::new(move || {
            let learner = ActiveLearner::new(&for_the_task);
            // The first page needs both, and each is worked out when it is first asked for.
            let _ = (learner.progress(), Course::built_in());
            let _ = sender.send(learner);
        }));
        Self { platform, start, learner, tutor: None }
    }

    /// The [theme](super::theme::install) must be installed before the first frame.
    pub(super) fn show(&mut self, ui: &mut Ui) {
        if self.tutor.is_none() {
            let is_first_frame = ui.ctx().cumulative_frame_nr() == 0;
            let wait = if is_first_frame { Duration::ZERO } else { MAX_WAIT };
            let learner = match self.learner.recv_timeout(wait) {
                Err(RecvTimeoutError::Timeout) => None,
                read => Some(read.expect("reading a profile does not panic")),
            };
            let open = |it| Tutor::new(ui.ctx(), self.platform.clone(), it, self.start.take());
            self.tutor = learner.map(open);
        }
        if let Some(tutor) = &mut self.tutor {
            return tutor.ui(ui);
        }
        ui.painter().rect_filled(ui.max_rect(), 0, Palette::of(ui).background);
        paint_logo(ui, Rect::from_center_size(ui.max_rect().center(), Vec2::splat(LOGO)));
        ui.ctx().request_repaint();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Mutex};

    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::platform::{Tasks, locked};

    #[derive(Default)]
    struct HeldTasks(Mutex<Vec<Box<dyn FnOnce() + Send>>>);

    impl Tasks for HeldTasks {
        fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
            locked(&self.0).push(work);
        }
    }

    #[test]
    fn frames_are_drawn_before_the_log_is_read_and_the_link_is_followed_after() {
        let (home, tasks) = (tempfile::tempdir().unwrap(), Arc::new(HeldTasks::default()));
        let platform = Platform { tasks: tasks.clone(), ..Platform::in_folder(home.path()) };
        let startup = Startup::begin(platform, Some(Link::Tab(crate::link::Tab::Rules)));
        let draw = |ui: &mut Ui, it: &mut Option<Startup>| it.iter_mut().for_each(|it| it.show(ui));
        let mut harness = Harness::new_ui_state(draw, None);
        crate::app::theme::install(&harness.ctx);
        *harness.state_mut() = Some(startup);
        harness.run_steps(2);
        assert!(harness.query_by_label("The rules of chess").is_none());
        let read_the_log = locked(&tasks.0).remove(0);
        read_the_log();
        harness.run_steps(2);
        assert!(harness.query_by_label("The rules of chess").is_some());
    }
}
