//! The plan for a term, week by week.

mod copy_form;
mod open_form;
mod printing;
mod week_list;
mod week_page;

use egui::{Context, Rect, Ui};

use self::copy_form::CopyForm;
use self::open_form::OpenPlanForm;
use self::week_list::{PlanAction, week_list};
use self::week_page::WeekPage;
use crate::app::context::store;
use crate::app::job::Job;
use crate::app::language::locale;
use crate::app::nav::Nav;
use crate::app::widgets::{bar, tap_guard};
use crate::classroom::AssignmentSpec;
use crate::classroom::plan::TermPlan;
use crate::classroom::print::Paper;
use crate::explain::{Text, say};
use crate::platform::FileError;
use crate::store::PlanInUse;

#[derive(Default)]
pub(in crate::app) struct PlanScreen {
    loading: Job<PlanInUse>,
    in_use: Option<PlanInUse>,
    page: PlanPage,
    /// It holds for every week.
    paper: Paper,
    /// What could not be done in the data folder, and why.
    failure: Option<(Text, FileError)>,
}

#[derive(Default)]
enum PlanPage {
    #[default]
    Weeks,
    Week(Box<WeekPage>),
    Copy(Box<CopyForm>),
    Open(Box<OpenPlanForm>),
}

impl PlanScreen {
    /// `assigning` draws the controls that give a week's homework, the easier level first.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        assigning: impl FnOnce(&mut Ui, &[AssignmentSpec; 2]),
    ) -> Option<Nav> {
        let title = match &self.page {
            PlanPage::Weeks => say!("teach-plan"),
            PlanPage::Week(page) => page.heading(),
            PlanPage::Copy(_) => say!("plan-copy"),
            PlanPage::Open(_) => say!("plan-open"),
        };
        // Each page has an id of its own, and so is scrolled on its own.
        let id = title.english();
        let is_leaving = bar::heading(ui, top, title);
        let nav = ui.push_id(id, |ui| self.page_ui(ui, body, assigning)).inner;
        match self.page {
            PlanPage::Weeks if is_leaving => return Some(Nav::Back),
            _ if is_leaving => self.show(ui.ctx(), PlanPage::Weeks),
            _ => {}
        }
        nav
    }

    fn page_ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        assigning: impl FnOnce(&mut Ui, &[AssignmentSpec; 2]),
    ) -> Option<Nav> {
        match &mut self.page {
            PlanPage::Weeks => self.list_ui(ui, body),
            PlanPage::Week(page) => return page.ui(ui, body, &mut self.paper, assigning),
            PlanPage::Copy(form) => form.ui(ui, body),
            PlanPage::Open(form) => {
                let plan = form.ui(ui, body)?;
                let kept = store(ui.ctx()).keep_plan(&plan);
                self.failure = kept.err().map(|why| (say!("plan-not-kept"), why));
                self.in_use = Some(PlanInUse::Own(plan));
                self.show(ui.ctx(), PlanPage::Weeks);
            }
        }
        None
    }

    fn list_ui(&mut self, ui: &mut Ui, body: Rect) {
        if self.in_use.is_none() && !self.loading.is_running() {
            let store = store(ui.ctx());
            self.loading.start(ui.ctx(), move || store.plan_in_use());
        }
        if let Some(loaded) = self.loading.finished() {
            self.in_use = Some(loaded);
        }
        let Some(in_use) = &self.in_use else { return };
        let page = match week_list(ui, body, in_use, self.failure.as_ref()) {
            None => return,
            Some(PlanAction::Week(week)) => {
                PlanPage::Week(Box::new(WeekPage::new(week, locale(ui))))
            }
            Some(PlanAction::Copy) => PlanPage::Copy(Box::new(CopyForm::new(in_use.plan()))),
            Some(PlanAction::Open) => PlanPage::Open(Box::default()),
            Some(PlanAction::Restore) => {
                let forgotten = store(ui.ctx()).forget_plan();
                self.failure = forgotten.err().map(|why| (say!("plan-not-forgotten"), why));
                self.in_use = Some(PlanInUse::BuiltIn(TermPlan::built_in()));
                PlanPage::Weeks
            }
        };
        self.show(ui.ctx(), page);
    }

    fn show(&mut self, ctx: &Context, page: PlanPage) {
        self.page = page;
        tap_guard::start(ctx);
        ctx.request_repaint();
    }
}
