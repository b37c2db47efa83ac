//! Making an assignment or changing one, and giving it to a class.

mod audience;
mod form;
mod giving;
mod picker;
mod week;

use std::sync::Arc;

use egui::{Context, Rect, Ui};

pub(in crate::app) use self::giving::GivenScreen;
use self::picker::PartPicker;
pub(in crate::app) use self::picker::PickToProject;
pub(in crate::app) use self::week::WeekAssigning;
use super::classes::{Classes, Done};
use super::editor::SetEditor;
use crate::app::context::{store, today};
use crate::app::job::Job;
use crate::app::language::locale;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Confirmation, FormError, Icon, Tile, bar, layout, text, tiles};
use crate::classroom::class::{Audience, Class};
use crate::classroom::{Assignment, AssignmentForm, VoidedWork};
use crate::explain::{Text, id, say};
use crate::link::TeachRoute;
use crate::platform::unguessable;
use crate::progress::AssignmentId;

/// An assignment that is proved, and the work that giving it would void.
type Checked = (Arc<Assignment>, Option<VoidedWork>);

pub(in crate::app) struct AssignScreen {
    form: AssignmentForm,
    audience: Audience,
    /// It is drawn once, so that a second press makes no second assignment.
    new_id: AssignmentId,
    picker: Option<PartPicker>,
    checking: Job<Result<Checked, Text>>,
    /// The form as it was when it was last checked. What was said of it holds only until that changes.
    checked: AssignmentForm,
    failure: Option<FormError>,
    to_confirm: Option<(Arc<Assignment>, VoidedWork)>,
    confirmation: Confirmation,
    /// Those in the data folder, which were made before it had classes or were opened as a pupil.
    earlier: Vec<Arc<Assignment>>,
    loading: Job<Vec<Arc<Assignment>>>,
}

impl AssignScreen {
    pub(super) fn new(ctx: &Context, form: AssignmentForm, audience: Audience) -> Self {
        let (picker, checking, checked, failure, to_confirm, confirmation, earlier, loading) =
            Default::default();
        let new_id = AssignmentId(unguessable() as u64);
        let mut screen = Self {
            form,
            audience,
            new_id,
            picker,
            checking,
            checked,
            failure,
            to_confirm,
            confirmation,
            earlier,
            loading,
        };
        let store = store(ctx);
        screen.loading.start(ctx, move || store.kept_assignments());
        screen
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        classes: &mut Classes,
        editor: &SetEditor,
    ) -> Option<Nav> {
        self.earlier.extend(self.loading.finished().into_iter().flatten());
        match self.checking.finished() {
            Some(Ok((assignment, None))) => self.give(ui.ctx(), assignment, classes),
            Some(Ok((assignment, Some(voided)))) => {
                self.to_confirm = Some((assignment, voided));
                self.confirmation.ask(ui);
            }
            Some(Err(why)) => self.failure = Some(FormError::new(why)),
            None => {}
        }
        let title = match (&self.picker, &self.form.edited) {
            (Some(_), _) => id!("assign-add"),
            (_, Some(_)) => id!("assign-edit"),
            _ => id!("teach-assign"),
        };
        if bar::heading(ui, top, say!(title)) && self.picker.take().is_none() {
            return Some(Nav::Back);
        }
        let is_picking = self.picker.is_some();
        ui.push_id(is_picking, |ui| {
            layout::page(ui, body, NARROW_PAGE, |ui| self.page(ui, classes, editor))
        });
        if is_picking != self.picker.is_some() {
            ui.ctx().request_repaint();
        }
        None
    }

    fn page(&mut self, ui: &mut Ui, classes: &mut Classes, editor: &SetEditor) {
        let class = classes.folder().map(|folder| folder.class()).unwrap_or_default();
        if let Some(picker) = &mut self.picker {
            if let Some(part) = picker.ui(ui) {
                self.form.add(part, locale(ui));
                self.picker = None;
            }
        } else if form::parts(ui, &mut self.form) {
            self.picker = Some(PartPicker::new(editor.own_sets()));
        } else if self.form.parts.is_empty() {
            self.earlier_ui(ui, &class);
        } else {
            form::rules(ui, &mut self.form);
            self.audience_ui(ui, &class, classes);
            self.making_ui(ui, class, classes);
        }
    }

    fn audience_ui(&mut self, ui: &mut Ui, class: &Class, classes: &mut Classes) {
        let is_here = self.form.edited.as_ref().is_some_and(|it| class.given(it.id()).is_some());
        let can_move = classes.listings().len() > 1 && !is_here;
        if can_move || class.roster().has_list() || self.audience != Audience::Class {
            layout::panel(ui, |ui| {
                text::plain(ui, say!("assign-who"), TextScale::Heading);
                if can_move && audience::choose_class(ui, classes) {
                    self.audience = Audience::Class;
                }
                audience::choose_audience(ui, class, &mut self.audience);
            });
        }
    }

    fn making_ui(&mut self, ui: &mut Ui, class: Class, classes: &mut Classes) {
        if (self.failure.is_some() || self.to_confirm.is_some()) && self.checked != self.form {
            (self.failure, self.to_confirm) = (None, None);
        }
        if let Some((assignment, voided)) = self.to_confirm.clone() {
            return self.confirm_ui(ui, assignment, voided, classes);
        }
        let label =
            say!(if self.form.edited.is_some() { id!("assign-save") } else { id!("assign-make") });
        let is_free = !self.checking.is_running() && !classes.is_working();
        if Button::primary(label).icon(Icon::Next).enabled(is_free).pressed(ui) {
            let (form, today, new_id) = (self.form.clone(), today(ui.ctx()), self.new_id);
            (self.checked, self.failure) = (form.clone(), None);
            self.checking.start(ui.ctx(), move || {
                let assignment =
                    Arc::new(form.assignment(today, new_id).map_err(|fault| fault.text())?);
                let voided = class.work_voided_by(&assignment);
                Ok((assignment, voided))
            });
        }
        if let Some(failure) = &mut self.failure {
            failure.ui(ui, &say!("assign-failed"));
        }
        classes.news_ui(ui);
    }

    fn confirm_ui(
        &mut self,
        ui: &mut Ui,
        assignment: Arc<Assignment>,
        voided: VoidedWork,
        classes: &mut Classes,
    ) {
        if let Some(is_agreed) =
            self.confirmation.question_ui(ui, say!("assign-voids"), voided.text())
        {
            self.to_confirm = None;
            if is_agreed {
                self.give(ui.ctx(), assignment, classes);
            }
        }
    }

    fn give(&self, ctx: &Context, assignment: Arc<Assignment>, classes: &mut Classes) {
        let audience = self.audience.clone();
        classes.run(ctx, move |library, path| {
            let folder = library.open_or_any(path.as_deref())?;
            folder.give(&assignment, audience)?;
            Ok(Done { then: Some(TeachRoute::Given(assignment.id())), ..Done::opening(folder) })
        });
    }

    fn earlier_ui(&mut self, ui: &mut Ui, class: &Class) {
        let mut earlier =
            self.earlier.iter().filter(|it| class.given(it.id()).is_none()).peekable();
        if earlier.peek().is_none() {
            return;
        }
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("assign-earlier"), TextScale::Heading);
        let today = today(ui.ctx());
        let tile = |it: &Assignment| {
            Tile::new(it.spec().title.clone(), Text::paragraph(it.in_words(today)))
        };
        if let Some(assignment) = tiles(ui, earlier.map(|it| (tile(it), it))) {
            self.form = AssignmentForm::editing(assignment);
            ui.ctx().request_repaint();
        }
    }
}
