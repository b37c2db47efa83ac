//! The teacher's pages, and what they keep while another page is in front.

use std::mem::discriminant;

use egui::{Context, Rect, Ui};

use super::assign::{AssignScreen, GivenScreen, PickToProject, WeekAssigning};
use super::class::{
    AddPupilsForm, AddWorkForm, ClassScreen, NewClassForm, OpenClassForm, PupilScreen,
};
use super::classes::Classes;
use super::editor::SetEditor;
use super::home::home;
use super::host::HostScreen;
use super::plan::PlanScreen;
use super::projector::ProjectorView;
use super::report::ReportScreen;
use crate::app::context::store;
use crate::app::language::locale;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::screens::WIDE_PAGE;
use crate::app::widgets::layout;
use crate::classroom::AssignmentForm;
use crate::classroom::class::Audience;
use crate::link::{Link, TeachRoute};
use crate::store::IntakeSource;

pub(in crate::app) enum TeachPage {
    Editor,
    Assign(Box<AssignScreen>),
    Given(Box<GivenScreen>),
    Report(Box<ReportScreen>),
    NewClass,
    OpenClass(Box<OpenClassForm>),
    Class(Box<ClassScreen>),
    AddPupils(Box<AddPupilsForm>),
    AddWork(Box<AddWorkForm>),
    Pupil(Box<PupilScreen>),
    Host,
    Plan(Box<(PlanScreen, WeekAssigning)>),
    PickToProject(Box<PickToProject>),
    Projector(Box<ProjectorView>),
}

impl TeachPage {
    /// Whether both are views of one thing, so that only one should be open.
    pub(in crate::app) fn is_twin_of(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other) && !matches!(self, Self::Assign(_))
    }

    /// Whether hand-ins that are dropped or pasted on it go into the class.
    pub(in crate::app) fn takes_hand_ins(&self) -> bool {
        matches!(
            self,
            Self::Class(_) | Self::Report(_) | Self::AddWork(_) | Self::Given(_) | Self::Pupil(_)
        )
    }

    /// A form has done its job when it leads on.
    fn is_a_form(&self) -> bool {
        matches!(self, Self::NewClass | Self::OpenClass(_) | Self::AddWork(_) | Self::Assign(_))
    }
}

pub(in crate::app) struct TeachTab {
    editor: SetEditor,
    /// A list that was half typed is still there after Back.
    new_class: NewClassForm,
    /// It comes before `classes`, so that the server stops first.
    hosting: HostScreen,
    classes: Classes,
}

impl TeachTab {
    pub(in crate::app) fn new(ctx: &Context) -> Self {
        Self {
            editor: SetEditor::restored(store(ctx)),
            new_class: NewClassForm::default(),
            hosting: HostScreen::default(),
            classes: Classes::new(ctx),
        }
    }

    pub(in crate::app) fn tab_ui(&mut self, ui: &mut Ui, body: Rect) -> Option<Nav> {
        self.classes.wake(ui.ctx());
        let asked = layout::page(ui, body, WIDE_PAGE, |ui| {
            home(ui, &mut self.classes, &self.editor, self.hosting.tile())
        });
        asked
            .inspect(|_| self.classes.forget_news())
            .or_else(|| self.classes.take_route().map(super::go))
    }

    pub(in crate::app) fn open(&mut self, ctx: &Context, route: TeachRoute) -> TeachPage {
        self.classes.wake(ctx);
        match route {
            TeachRoute::Edit(start) => {
                self.editor.start(start);
                TeachPage::Editor
            }
            TeachRoute::Assign(set) => {
                let mut form = AssignmentForm::default();
                if let Some(set) = set {
                    form.add(*set, locale(ctx));
                }
                TeachPage::Assign(Box::new(AssignScreen::new(ctx, form, Audience::Class)))
            }
            TeachRoute::AssignAs(form, audience) => {
                TeachPage::Assign(Box::new(AssignScreen::new(ctx, *form, audience)))
            }
            TeachRoute::Given(id) => TeachPage::Given(Box::new(GivenScreen::new(id))),
            TeachRoute::Report(id) => TeachPage::Report(Box::new(ReportScreen::new(id))),
            TeachRoute::NewClass => TeachPage::NewClass,
            TeachRoute::OpenClass => TeachPage::OpenClass(Box::default()),
            TeachRoute::Class => TeachPage::Class(Box::default()),
            TeachRoute::TakeIn(paths) => {
                self.classes.take_in(ctx, IntakeSource::Files(paths));
                TeachPage::Class(Box::default())
            }
            TeachRoute::AddPupils => TeachPage::AddPupils(Box::default()),
            TeachRoute::AddWork => TeachPage::AddWork(Box::default()),
            TeachRoute::Pupil(id) => TeachPage::Pupil(Box::new(PupilScreen::new(id))),
            TeachRoute::Host => TeachPage::Host,
            TeachRoute::Plan => TeachPage::Plan(Box::default()),
            TeachRoute::PickToProject => {
                TeachPage::PickToProject(Box::new(PickToProject::new(self.editor.own_sets())))
            }
            TeachRoute::Project(slides) => {
                TeachPage::Projector(Box::new(ProjectorView::new(ctx, slides)))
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
        let (classes, hosting) = (&mut self.classes, &mut self.hosting);
        classes.wake(ui.ctx());
        if page.takes_hand_ins() {
            classes.take_brought_in(ui);
        }
        let asked = match page {
            TeachPage::Editor => self.editor.ui(ui, top, body, learner.settings()),
            TeachPage::Assign(assign) => assign.ui(ui, top, body, classes, &self.editor),
            TeachPage::Given(given) => given.ui(ui, top, body, classes, hosting, learner),
            TeachPage::Report(report) => {
                report.ui(ui, top, body, classes, hosting, learner.settings())
            }
            TeachPage::NewClass => self.new_class.ui(ui, top, body, classes),
            TeachPage::OpenClass(form) => form.ui(ui, top, body, classes),
            TeachPage::Class(class) => class.ui(ui, top, body, classes, hosting),
            TeachPage::AddPupils(form) => form.ui(ui, top, body, classes),
            TeachPage::AddWork(form) => form.ui(ui, top, body, classes),
            TeachPage::Pupil(pupil) => pupil.ui(ui, top, body, classes),
            TeachPage::Host => hosting.ui(ui, top, body, classes),
            TeachPage::Plan(plan) => {
                let (plan, assigning) = &mut **plan;
                plan.ui(ui, top, body, |ui, homework| assigning.ui(ui, homework, classes))
            }
            TeachPage::PickToProject(picker) => picker.ui(ui, top, body),
            TeachPage::Projector(view) => view.ui(ui, top, body, learner.settings()),
        };
        if matches!(asked, Some(Nav::Go(_)))
            || matches!(asked, Some(Nav::Back)) && !matches!(page, TeachPage::AddPupils(_))
        {
            classes.forget_news();
        }
        let leads_on = if page.is_a_form() { Nav::Replace } else { Nav::Go };
        asked.or_else(|| {
            let route = classes.take_route()?;
            if matches!(page, TeachPage::NewClass) {
                self.new_class = NewClassForm::default();
            }
            Some(leads_on(Link::Teach(route)))
        })
    }

    /// Call this in every frame, whatever is in front.
    pub(in crate::app) fn tidy(&mut self, ctx: &Context) {
        self.editor.keep_draft(ctx);
        self.classes.poll(ctx);
        self.hosting.take_server(ctx);
    }
}

/// What the tests need to know that the accessibility tree does not say.
#[cfg(test)]
impl TeachTab {
    pub(in crate::app) fn previewed(&self) -> Option<&crate::app::screens::SessionScreen> {
        self.editor.previewed()
    }

    pub(in crate::app) fn class_folder(
        &self,
    ) -> Option<&std::sync::Arc<crate::store::ClassFolder>> {
        self.classes.folder()
    }
}
