//! The report on one assignment of the open class. It follows the work as that comes in.

mod columns;
mod mistakes;
mod overview;
mod replay;
mod summary;

use std::sync::Arc;

use egui::{Rect, Ui, UiBuilder};

use self::overview::ReportOverview;
use self::replay::ReplayScreen;
use super::classes::Classes;
use super::export::{Export, ExportForm};
use super::host::HostScreen;
use super::watch::Watched;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::widgets::{bar, layout, text};
use crate::classroom::ClassReport;
use crate::explain::say;
use crate::progress::{AssignmentId, ItemNumber};
use crate::store::Settings;

/// What stands in front of the overview.
enum ReportForm {
    Export(Box<ExportForm>),
    Replay(Box<ReplayScreen>),
}

/// How a form ends, or what the overview asks for.
enum ReportAction {
    Close,
    Export,
    /// The attempt of the pupil with this index.
    Replay(usize, ItemNumber),
    Go(Nav),
}

pub(in crate::app) struct ReportScreen {
    id: AssignmentId,
    report: Watched<ClassReport>,
    overview: ReportOverview,
    form: Option<ReportForm>,
}

impl ReportScreen {
    pub(super) fn new(id: AssignmentId) -> Self {
        Self { id, report: Watched::default(), overview: ReportOverview::default(), form: None }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        classes: &mut Classes,
        hosting: &mut HostScreen,
        settings: &Settings,
    ) -> Option<Nav> {
        let id = self.id;
        let Some(folder) = classes.folder().filter(|it| it.class().given(id).is_some()) else {
            return Some(Nav::Back);
        };
        let report = self.report.get(ui.ctx(), folder, move |folder| {
            let class = folder.class();
            Some(folder.report(&class, class.given(id)?))
        });
        let Some(report) = report else {
            layout::page(ui, body, NARROW_PAGE, |ui| text::muted(ui, say!("report-working")));
            return bar::heading(ui, top, say!("html-kind")).then_some(Nav::Back);
        };
        // Each form keeps its own scroll position and focus.
        let place = UiBuilder::new().id_salt(self.form.as_ref().map(std::mem::discriminant));
        let front = |ui: &mut Ui| match &mut self.form {
            None => self.overview.ui(ui, top, body, &report, classes, hosting),
            Some(ReportForm::Export(form)) => {
                let leaving =
                    bar::heading(ui, top, say!("report-export")).then_some(ReportAction::Close);
                layout::page(ui, body, NARROW_PAGE, |ui| form.ui(ui, &exports(&report)));
                leaving
            }
            Some(ReportForm::Replay(replay)) => {
                let leaving = bar::heading(ui, top, replay.title()).then_some(ReportAction::Close);
                leaving.or(replay.ui(ui, body, settings))
            }
        };
        let asked = ui.scope_builder(place, front).inner?;
        ui.ctx().request_repaint();
        self.form = match asked {
            ReportAction::Close if self.form.is_none() => return Some(Nav::Back),
            ReportAction::Close => None,
            ReportAction::Export => Some(ReportForm::Export(Box::default())),
            ReportAction::Replay(pupil, item) => {
                Some(ReportForm::Replay(Box::new(ReplayScreen::new(ui.ctx(), report, pupil, item))))
            }
            ReportAction::Go(nav) => return Some(nav),
        };
        None
    }
}

fn exports(report: &Arc<ClassReport>) -> [Export; 2] {
    let name = say!("export-name", title = report.assignment.spec().title.as_str());
    let (page, table) = (Arc::clone(report), Arc::clone(report));
    [
        Export::new(advised!("export-html"), name.clone(), "html", move |file, locale| {
            file.write(page.to_html(locale).as_bytes())
        }),
        Export::new(advised!("export-csv"), name, "csv", move |file, locale| {
            file.write(table.to_csv(locale).as_bytes())
        }),
    ]
}
