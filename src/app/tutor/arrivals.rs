//! What is dropped on the window or pasted into it, when the page in front has no use for it.

use std::path::PathBuf;

use egui::Context;

use super::Tutor;
use crate::app::context::platform;
use crate::app::job::Job;
use crate::app::widgets::take_dropped;
use crate::explain::say;
#[cfg(teacher)]
use crate::link::{EditorStart, TeachRoute};
use crate::link::{Link, Tab};
use crate::play::BoardRequest;
use crate::store::{Identified, Unidentified, file_name};

#[derive(Default)]
pub(super) struct DroppedFiles {
    paths: Vec<PathBuf>,
    identifying: Job<Vec<Identified>>,
}

impl Tutor {
    /// Opens a class in time for it to take the codes, except on a pupil's own pages.
    #[cfg(teacher)]
    pub(super) fn notice_pasted_hand_ins(&mut self, ui: &egui::Ui) {
        use super::Page;
        use crate::app::widgets::pasted_text;
        use crate::classroom::has_hand_in_code;

        let is_wanted_here = self.pages.last().is_some_and(|open| {
            matches!(&open.page, Page::Teach(page) if page.takes_hand_ins())
                || matches!(
                    open.link,
                    Some(Link::Assignments | Link::Assignment(_) | Link::Work(..))
                )
        });
        if !is_wanted_here && pasted_text(ui).is_some_and(|text| has_hand_in_code(&text)) {
            self.open(ui.ctx(), Link::Teach(TeachRoute::Class));
        }
    }

    /// Opens the hand-ins, if there are any among the files, and otherwise the first file.
    pub(super) fn take_dropped_files(&mut self, ctx: &Context) {
        let paths = take_dropped(ctx);
        if !paths.is_empty() {
            self.dropped.paths.clone_from(&paths);
            let files = platform(ctx).files.clone();
            let read = move |path: PathBuf| Unidentified::read(&*files, &file_name(&path), &path);
            self.dropped.identifying.request(ctx, || Vec::from_iter(paths.into_iter().map(read)));
        }
        let Some(mut found) = self.dropped.identifying.finished() else { return };
        ctx.request_repaint();
        let paths = std::mem::take(&mut self.dropped.paths);
        let (path, name) = (&paths[0], file_name(&paths[0]));
        let hand_ins = found.iter().position(|it| matches!(it, Identified::HandIns));
        let link = match found.swap_remove(hand_ins.unwrap_or(0)) {
            Identified::Lesson(lesson) => Link::OwnLesson(lesson),
            Identified::Assignment(assignment) => Link::Assignment(assignment),
            Identified::Game(text) => {
                self.board.request(ctx, BoardRequest::Paste(text));
                Link::Tab(Tab::Board)
            }
            Identified::Profile => {
                // What was open is left by the learner whose it is.
                self.show_tab(ctx, Tab::Progress);
                return self.progress.import(ctx, path, &mut self.learner);
            }
            #[cfg(teacher)]
            Identified::HandIns => Link::Teach(TeachRoute::TakeIn(paths)),
            #[cfg(teacher)]
            Identified::Table | Identified::Positions => {
                Link::Teach(TeachRoute::Edit(EditorStart::Import(path.clone())))
            }
            #[cfg(not(teacher))]
            Identified::HandIns | Identified::Table | Identified::Positions => {
                Link::Faults(name, say!("needs-desktop"))
            }
            Identified::Faulty(why) => Link::Faults(name, why),
            Identified::Other => Link::Faults(name, say!("dropped-unknown")),
        };
        self.open(ctx, link);
    }
}
