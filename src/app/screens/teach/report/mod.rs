//! The class report: gathering hand-ins, and the forms that open in front of what they show.

mod clerk;
mod columns;
mod cursor;
mod export;
mod grid;
mod intake;
mod mistakes;
mod overview;
mod replay;
mod sign;
mod summary;

use std::sync::Arc;

use egui::{Context, Rect, Ui, UiBuilder};

use self::clerk::Clerk;
use self::export::ExportForm;
use self::intake::{ClassForm, Intake, SaveForm};
use self::overview::Overview;
use self::replay::Replay;
use super::watch::Watch;
use crate::app::nav::Nav;
use crate::app::widgets::{bar, pasted_text, take_dropped};
use crate::classroom::{ItemNumber, Standing};
use crate::explain::say;
use crate::store::{Errand, Settings, Store};

/// What stands in front of the overview.
enum Form {
    Add(Intake),
    Class(ClassForm),
    Save(SaveForm),
    Export(ExportForm),
    Replay(Box<Replay>),
}

/// How a form ends, or what the overview asks for.
enum Asked {
    Close,
    Show(Form),
    Run(Errand),
    /// The attempt of the pupil with this index.
    Replay(usize, ItemNumber),
    Go(Nav),
}

pub(in crate::app) struct ReportScreen {
    clerk: Clerk,
    /// Stands in for the overview until there is something to report.
    intake: Intake,
    overview: Overview,
    form: Option<Form>,
}

impl ReportScreen {
    pub(super) fn new(ctx: &Context, store: Option<Store>, first: Option<Errand>) -> Self {
        let mut clerk = Clerk::new(store, None);
        first.into_iter().for_each(|errand| clerk.run(ctx, errand));
        Self::with(clerk)
    }

    /// A report that follows a running class.
    pub(super) fn live(store: Option<Store>, watch: Option<Watch>) -> Self {
        Self::with(Clerk::new(store, watch))
    }

    fn with(clerk: Clerk) -> Self {
        Self { clerk, intake: Intake::default(), overview: Overview::default(), form: None }
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        settings: &Settings,
    ) -> Option<Nav> {
        if let Some(errand) = self.delivery(ui) {
            self.clerk.run(ui.ctx(), errand);
        }
        if let Some(has_succeeded) = self.clerk.finished(ui.ctx()) {
            // A form that took the errand stays, to say why it failed.
            let left = self.form.take_if(|form| has_succeeded || !form.runs_errands());
            let is_all_saved = self.clerk.inbox().unsaved().len() == 0;
            if is_all_saved && matches!(left, Some(Form::Save(save)) if save.is_leaving) {
                return Some(Nav::Back);
            }
            self.overview.show_summary();
            if has_succeeded {
                self.intake = Intake::default();
            }
        }
        self.clerk.catch_up(ui.ctx());
        // Each form keeps its own scroll position and focus.
        let place = UiBuilder::new().id_salt(self.form.as_ref().map(std::mem::discriminant));
        let asked = ui.scope_builder(place, |ui| self.front(ui, top, body, settings)).inner?;
        ui.ctx().request_repaint();
        self.obey(ui.ctx(), asked)
    }

    /// Whatever was dropped, or pasted outside a text box.
    fn delivery(&self, ui: &Ui) -> Option<Errand> {
        let paths = take_dropped(ui.ctx());
        let is_for_the_class = matches!(self.form, Some(Form::Class(_)));
        match &paths[..] {
            [] if is_for_the_class => pasted_text(ui).map(Errand::TypeClass),
            [] => pasted_text(ui).map(Errand::Paste),
            [path] if is_for_the_class && path.is_file() => Some(Errand::ReadClass(path.clone())),
            _ => Some(Errand::Read(paths)),
        }
    }

    fn front(&mut self, ui: &mut Ui, top: Rect, body: Rect, settings: &Settings) -> Option<Asked> {
        let clerk = &self.clerk;
        let Some(form) = &mut self.form else {
            if let Standing::Marked(report) = clerk.standing() {
                return self.overview.ui(ui, top, body, report, clerk);
            }
            let leaving = bar::heading(ui, top, &say!("teach-report"), None);
            return leaving.then_some(Asked::Close).or(self.intake.ui(ui, body, clerk));
        };
        let leaving = bar::heading(ui, top, &form.title(), None).then_some(Asked::Close);
        leaving.or(match form {
            Form::Add(intake) => intake.ui(ui, body, clerk),
            Form::Class(class) => class.ui(ui, body, clerk),
            Form::Save(save) => save.ui(ui, body, clerk),
            Form::Export(export) => export.ui(ui, body),
            Form::Replay(replay) => replay.ui(ui, body, settings),
        })
    }

    fn obey(&mut self, ctx: &Context, asked: Asked) -> Option<Nav> {
        self.clerk.forget_news();
        match (asked, self.clerk.standing()) {
            (Asked::Close, _) if self.form.is_some() => self.form = None,
            (Asked::Close, _) if self.clerk.inbox().unsaved().len() > 0 => {
                self.form = Some(Form::Save(SaveForm::new(&self.clerk, true)));
            }
            (Asked::Close, _) => return Some(Nav::Back),
            (Asked::Show(form), _) => self.form = Some(form),
            (Asked::Run(errand), _) => self.clerk.run(ctx, errand),
            (Asked::Replay(pupil, item), Standing::Marked(report)) => {
                let replay = Replay::new(ctx, Arc::clone(report), pupil, item);
                self.form = Some(Form::Replay(Box::new(replay)));
            }
            (Asked::Replay(..), _) => {}
            (Asked::Go(nav), _) => return Some(nav),
        }
        None
    }
}

impl Form {
    fn title(&self) -> String {
        match self {
            Self::Add(_) => say!("report-add"),
            Self::Class(_) => say!("report-class"),
            Self::Save(_) => say!("report-save"),
            Self::Export(_) => say!("report-export"),
            Self::Replay(replay) => replay.title(),
        }
    }

    fn runs_errands(&self) -> bool {
        matches!(self, Self::Add(_) | Self::Class(_) | Self::Save(_))
    }
}

/// What the tests need to know that the accessibility tree does not say.
#[cfg(test)]
impl ReportScreen {
    pub(in crate::app) fn is_busy(&self) -> bool {
        self.clerk.is_busy()
            || self.clerk.is_behind()
            || match &self.form {
                Some(Form::Export(export)) => export.is_busy(),
                Some(Form::Replay(replay)) => replay.is_busy(),
                _ => false,
            }
    }
}
