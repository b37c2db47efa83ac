//! The certificate at the end of the path, or how far off it is.

use egui::{Rect, Ui};

use super::NARROW_PAGE;
use crate::app::context::today;
use crate::app::language::locale;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::theme::TextScale;
use crate::app::widgets::guide::{self, Mood};
use crate::app::widgets::{Art, Button, FileChooser, Icon, SavedFile, bar, layout, text};
use crate::classroom::Certificate;
use crate::explain::say;
use crate::link::Link;
use crate::platform::documents;

pub(in crate::app) struct CertificateScreen {
    chooser: FileChooser,
    saved: Option<SavedFile>,
}

impl CertificateScreen {
    pub(in crate::app) fn new() -> Self {
        let name = documents().join("chess-certificate.html");
        Self { chooser: FileChooser::save(name), saved: None }
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &ActiveLearner,
    ) -> Option<Nav> {
        let is_leaving = bar::heading(ui, top, say!("certificate"));
        let earned = Certificate::earned(learner.name(), learner.progress(), today(ui));
        let words = say!("certificate.standing", left = learner.progress().lessons_left());
        let mood = if earned.is_some() { Mood::Cheering } else { Mood::Talking };
        let nav = layout::page(ui, body, NARROW_PAGE, |ui| {
            guide::says(
                ui,
                mood,
                guide::MEDIUM,
                |_| vec![words.clone()],
                |ui| {
                    text::plain(ui, &words, TextScale::Lead);
                },
            );
            ui.vertical_centered(|ui| Art::Trophy.show(ui, 160.0));
            let Some(certificate) = earned else {
                let next = learner.progress().next_lesson()?;
                let label = say!("welcome-start", stage = "returning", title = &next.title);
                let button = Button::primary(label).icon(Icon::Next).width(ui.available_width());
                return button.pressed(ui).then(|| Nav::Replace(Link::Lesson(next.id.clone())));
            };
            text::muted(ui, say!("certificate.advice"));
            if let Some(chosen) = self.chooser.ui(ui) {
                let written = chosen.write(certificate.to_html(locale(ui)).as_bytes());
                self.saved = Some(SavedFile::new(written.map(|()| chosen.path)));
            }
            self.saved.take_if(|_| self.chooser.is_asking());
            if let Some(saved) = &mut self.saved {
                saved.ui(ui);
            }
            None
        });
        is_leaving.then_some(Nav::Back).or(nav)
    }
}
