//! What the tests need to know that the accessibility tree does not say.

use std::sync::Arc;

use super::{ActiveLearner, Page, SessionScreen, TeachPage, Tutor};
use crate::store::ClassFolder;

impl Tutor {
    pub(in crate::app) fn learner(&self) -> &ActiveLearner {
        &self.learner
    }

    pub(in crate::app) fn session_screen(&self) -> Option<&SessionScreen> {
        match &self.pages.last()?.page {
            Page::Session(session) => Some(session),
            Page::Teach(TeachPage::Editor) => self.teach_tab.previewed(),
            _ => None,
        }
    }

    pub(in crate::app) fn class_folder(&self) -> &Arc<ClassFolder> {
        self.teach_tab.class_folder().expect("a class is open")
    }

    pub(in crate::app) fn run(&self) -> Option<&crate::exercise::Run> {
        self.session_screen()?.session().run()
    }
}
