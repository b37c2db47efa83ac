//! The teacher's pages, and what they keep while another page is in front.

use egui::{Context, Rect, Ui};

use super::assign::{AssignContext, AssignScreen};
use super::class::HostScreen;
use super::editor::SetEditor;
use super::plan::PlanScreen;
use super::projector::ProjectorView;
use super::report::ReportScreen;
use crate::app::context::store;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::link::TeachRoute;
use crate::store::ReportCommand;

pub(in crate::app) enum TeachPage {
    Editor,
    Assign(Box<AssignScreen>),
    Report(Box<ReportScreen>),
    Class,
    Plan(Box<PlanScreen>),
    Projector(Box<ProjectorView>),
}

impl TeachPage {
    /// Whether both are views of one thing, so that only one should be open.
    pub(in crate::app) fn is_twin_of(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Editor, Self::Editor) | (Self::Class, Self::Class))
    }
}

pub(in crate::app) struct TeachTab {
    editor: SetEditor,
    hosting: HostScreen,
}

impl TeachTab {
    pub(in crate::app) fn new(ctx: &Context) -> Self {
        Self { editor: SetEditor::restored(store(ctx)), hosting: HostScreen::default() }
    }

    pub(in crate::app) fn tab_ui(&self, ui: &mut Ui, body: Rect) -> Option<Nav> {
        super::teach(ui, body, &self.editor, &self.hosting)
    }

    pub(in crate::app) fn open(
        &mut self,
        ctx: &Context,
        route: TeachRoute,
        learner: &ActiveLearner,
    ) -> TeachPage {
        match route {
            TeachRoute::Edit(start) => {
                self.editor.start(start);
                TeachPage::Editor
            }
            TeachRoute::Assign(set) => {
                TeachPage::Assign(Box::new(AssignScreen::new(ctx, set.map(|set| *set))))
            }
            TeachRoute::Report(paths) => {
                let first = (!paths.is_empty()).then_some(ReportCommand::Read(paths));
                TeachPage::Report(Box::new(ReportScreen::new(ctx, first)))
            }
            TeachRoute::Class(assignment) => {
                self.hosting.open(ctx, assignment, learner);
                TeachPage::Class
            }
            TeachRoute::Plan => TeachPage::Plan(Box::default()),
            TeachRoute::Project(slides) => {
                TeachPage::Projector(Box::new(ProjectorView::new(ctx, slides)))
            }
            TeachRoute::LiveReport => {
                TeachPage::Report(Box::new(ReportScreen::live(self.hosting.watch())))
            }
        }
    }

    pub(in crate::app) fn page_ui(
        &mut self,
        page: &mut TeachPage,
        ui: &mut Ui,
        (top, body): (Rect, Rect),
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        match page {
            TeachPage::Editor => self.editor.ui(ui, top, body, learner.settings()),
            TeachPage::Assign(assign) => {
                let around = AssignContext {
                    document: self.editor.document(),
                    is_class_running: self.hosting.is_running(),
                    learner,
                };
                assign.ui(ui, top, body, around)
            }
            TeachPage::Class => self.hosting.ui(ui, top, body, learner),
            TeachPage::Plan(plan) => plan.ui(ui, top, body, |_, _| {}),
            TeachPage::Projector(view) => view.ui(ui, top, body, learner.settings()),
            TeachPage::Report(report) => report.ui(ui, top, body, learner.settings()),
        }
    }

    /// Call this in every frame, whatever is in front.
    pub(in crate::app) fn tidy(&mut self, ctx: &Context) {
        self.editor.keep_draft(ctx);
        self.hosting.take_server(ctx);
    }
}

/// What the tests need to know that the accessibility tree does not say.
#[cfg(test)]
impl TeachTab {
    pub(in crate::app) fn previewed(&self) -> Option<&crate::app::screens::SessionScreen> {
        self.editor.previewed()
    }
}
