//! Saving the plan's text, for a teacher to change.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, Ui};

use crate::app::language::locale;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::TextScale;
use crate::app::widgets::{FileChooser, layout, notice, text};
use crate::classroom::plan::TermPlan;
use crate::explain::{Text, Tone, say};

pub(super) struct CopyForm {
    plan: Arc<TermPlan>,
    chooser: FileChooser,
    saved: Option<Result<PathBuf, Text>>,
}

impl CopyForm {
    pub(super) fn new(plan: &Arc<TermPlan>) -> Self {
        let chooser = FileChooser::save("my-term-plan.toml".into());
        Self { plan: Arc::clone(plan), chooser, saved: None }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, body: Rect) {
        layout::page(ui, body, NARROW_PAGE, |ui| {
            text::plain(ui, say!("plan-copy.advice"), TextScale::Lead);
            if let Some(chosen) = self.chooser.ui(ui) {
                let text = TermPlan::to_copy(&self.plan.written, locale(ui));
                self.saved = Some(chosen.write(text.as_bytes()).map(|()| chosen.path));
            }
            self.saved.take_if(|_| self.chooser.is_asking());
            let (tone, headline, detail) = match &self.saved {
                Some(Ok(path)) => (Tone::Success, say!("plan-copy.done"), path.into()),
                Some(Err(why)) => (Tone::Refused, say!("profile-failed"), why.clone()),
                None => return,
            };
            notice(ui, tone, headline, |ui| drop(text::plain(ui, detail, TextScale::Body)));
        });
    }
}
