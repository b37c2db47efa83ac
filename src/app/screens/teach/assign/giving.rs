//! An assignment that a class has been given: its state, and the ways to pass it on.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::app::context::{platform, today};
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::screens::teach::classes::Classes;
use crate::app::screens::teach::go;
use crate::app::screens::teach::host::HostScreen;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{
    Button, Field, Icon, SharePanel, bar, choose_one, field_with_button, layout, notice, text,
};
use crate::classroom::class::{AssignmentState, Given};
use crate::classroom::{Assignment, AssignmentForm, Slides};
use crate::explain::{Text, Tone, id, say};
use crate::link::{Link, TeachRoute, read_site};
use crate::progress::AssignmentId;

pub(in crate::app) struct GivenScreen {
    id: AssignmentId,
    /// With the version that it is of.
    share_panel: Option<(Arc<Assignment>, SharePanel)>,
    /// The address of a hosted tutor, as it is being typed.
    site: Option<String>,
    /// Whether the link was copied, or why not.
    linked: Option<Result<(), Text>>,
}

impl GivenScreen {
    pub(in crate::app::screens::teach) fn new(id: AssignmentId) -> Self {
        Self { id, share_panel: None, site: None, linked: None }
    }

    pub(in crate::app::screens::teach) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        classes: &mut Classes,
        hosting: &HostScreen,
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        let class = classes.folder().map(|folder| folder.class()).unwrap_or_default();
        let Some(given) = class.given(self.id) else { return Some(Nav::Back) };
        let leaving = bar::heading(ui, top, say!("intro-title")).then_some(Nav::Back);
        leaving.or(layout::page(ui, body, NARROW_PAGE, |ui| {
            classes.news_ui(ui);
            text::plain(ui, given.title(), TextScale::Title);
            let to = say!(
                "given-to",
                class = classes.folder()?.name(),
                who = given.audience.label(class.roster())
            );
            text::muted(
                ui,
                Text::paragraph([to].into_iter().chain(given.assignment.in_words(today(ui.ctx())))),
            );
            let asked = buttons(ui, given, hosting);
            layout::panel(ui, |ui| state_ui(ui, given, classes));
            text::markdown(ui, say!("assign-advice"), TextScale::Body);
            self.share_panel.take_if(|(shared, _)| *shared != given.assignment);
            let (assignment, panel) = self.share_panel.get_or_insert_with(|| {
                let assignment = Arc::clone(&given.assignment);
                let panel = SharePanel::new(
                    given.code.to_string(),
                    &assignment.file_name(),
                    assignment.to_toml(),
                );
                (assignment, panel)
            });
            panel.ui(ui, true);
            let assignment = Arc::clone(assignment);
            layout::panel(ui, |ui| self.link_ui(ui, &assignment, learner));
            let is_trying = Button::quiet(say!("assign-try")).icon(Icon::Play).pressed(ui);
            asked.map(go).or(is_trying.then_some(Nav::Go(Link::Assignment(assignment))))
        }))
    }

    fn link_ui(&mut self, ui: &mut Ui, assignment: &Arc<Assignment>, learner: &mut ActiveLearner) {
        text::plain(ui, say!("assign-link"), TextScale::Heading);
        text::muted(ui, say!("assign-link.advice"));
        let remembered = || {
            learner.device().site.clone().or(platform(ui.ctx()).site.clone()).unwrap_or_default()
        };
        let field = Field::new(self.site.get_or_insert_with(remembered), say!("assign-link.site"));
        if let Some(typed) = field_with_button(ui, field, say!("assign-link.copy")) {
            self.linked = Some(read_site(&typed).map(|site| {
                ui.ctx().copy_text(Link::Assignment(Arc::clone(assignment)).at(&site));
                learner.change_device(|device| device.site = Some(site));
            }));
        }
        match &self.linked {
            Some(Ok(())) => _ = notice(ui, Tone::Success, say!("assign-link.copied"), |_| {}),
            Some(Err(why)) => _ = notice(ui, Tone::Refused, why, |_| {}),
            None => {}
        }
    }
}

fn buttons(ui: &mut Ui, given: &Given, hosting: &HostScreen) -> Option<TeachRoute> {
    let (assignment, mut route) = (&given.assignment, None);
    let form = |form: AssignmentForm| TeachRoute::AssignAs(Box::new(form), given.audience.clone());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SMALL_GAP);
        let mut pressed = |label, icon| Button::secondary(label).icon(icon).pressed(ui);
        if pressed(say!("host-report"), Icon::Chart) {
            route = Some(TeachRoute::Report(given.id()));
        }
        if pressed(say!("given-change"), Icon::Edit) {
            route = Some(form(AssignmentForm::editing(assignment)));
        }
        if pressed(say!("given-again"), Icon::Retry) {
            route = Some(form(AssignmentForm {
                due: String::new(),
                ..AssignmentForm::of(assignment.spec())
            }));
        }
        if pressed(say!("given-project"), Icon::Eye) {
            let drafts = assignment.items().iter().map(|item| item.draft.clone()).collect();
            route = Some(TeachRoute::Project(Slides::of_exercises(given.title(), drafts)));
        }
        if hosting.button().is_some_and(|button| button.pressed(ui)) {
            route = Some(TeachRoute::Host);
        }
    });
    route
}

fn state_ui(ui: &mut Ui, given: &Given, classes: &mut Classes) {
    let (id, mut state) = (given.id(), given.state());
    choose_one(ui, &mut state, AssignmentState::ALL.iter().map(|&it| (it, it.label())));
    text::muted(ui, say!(id!("state-{}.advice", state)));
    if state != given.state() {
        classes.change(ui.ctx(), move |folder| {
            folder.change_given(id, |it| it.set_state(state)).map(|()| Text::default())
        });
    }
}
