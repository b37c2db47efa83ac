//! Tapping a name on the class's list, and then that child's three pictures.

use egui::{Context, Ui};

use super::join_form::enter;
use crate::app::job::Job;
use crate::app::learner::ActiveLearner;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, notice, password_pictures, picture_grid, text};
use crate::classroom::class::PicturePassword;
use crate::classroom::live::{
    ApiRoute, ClassCode, ListedName, RequestFailure, ServerReply, SignInRequest, SignInResponse,
};
use crate::explain::{Text, Tone, say};
use crate::link::Link;
use crate::progress::{Avatar, LearnerId, ProfileName};
use crate::store::JoinedClass;

const MIN_NAME_WIDTH: f32 = 150.0;

pub(super) fn name_buttons<'a>(ui: &mut Ui, names: &'a [ListedName]) -> Option<&'a ListedName> {
    let across = ((ui.available_width() + SMALL_GAP)
        / (MIN_NAME_WIDTH * text::growth(ui) + SMALL_GAP))
        .floor()
        .max(1.0);
    let width = ((ui.available_width() + SMALL_GAP) / across - SMALL_GAP).floor();
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SMALL_GAP);
        names
            .iter()
            .filter(|it| Button::secondary(it.name.as_str()).width(width).tall().pressed(ui))
            .last()
    });
    row.inner
}

pub(super) enum PadAction {
    In(Link),
    NotMe,
}

pub(super) struct PicturePad {
    code: ClassCode,
    pupil: LearnerId,
    /// None, for a card, until the list has come.
    name: Option<ProfileName>,
    tapped: Vec<Avatar>,
    signing_in: Job<ServerReply>,
    objection: Option<Text>,
}

impl PicturePad {
    pub(super) fn new(code: ClassCode, ListedName { pupil, name }: ListedName) -> Self {
        let (tapped, signing_in, objection) = Default::default();
        Self { code, pupil, name: Some(name), tapped, signing_in, objection }
    }

    pub(super) fn with_card(ctx: &Context, card: SignInRequest) -> Self {
        let mut signing_in = Job::default();
        signing_in.post(ctx, ApiRoute::SignIn, &card);
        Self {
            code: card.code,
            pupil: card.pupil,
            name: None,
            tapped: card.pictures.0.into(),
            signing_in,
            objection: None,
        }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        names: &[ListedName],
        learner: &mut ActiveLearner,
    ) -> Option<PadAction> {
        if let Some(link) =
            self.signing_in.finished().and_then(|reply| self.on_reply(reply, learner))
        {
            return Some(PadAction::In(link));
        }
        let name = self
            .name
            .as_ref()
            .or_else(|| Some(&names.iter().find(|it| it.pupil == self.pupil)?.name));
        text::plain(
            ui,
            name.map_or_else(|| say!("class-join-title"), |it| it.as_str().into()),
            TextScale::Title,
        );
        text::plain(ui, say!("class-tap-pictures"), TextScale::Lead);
        password_pictures(ui, &self.tapped);
        let is_waiting = self.signing_in.is_running();
        if let Some(picture) =
            picture_grid(ui, &self.tapped).filter(|it| !is_waiting && !self.tapped.contains(it))
        {
            self.tapped.push(picture);
            self.objection = None;
            if let Some(pictures) = self.password() {
                let request =
                    SignInRequest { code: self.code.clone(), pupil: self.pupil, pictures };
                self.signing_in.post(ui.ctx(), ApiRoute::SignIn, &request);
            }
        }
        if let Some(why) = &self.objection {
            notice(ui, Tone::Missed, why, |_| {});
        }
        let row = ui.horizontal_wrapped(|ui| {
            let undo = Button::secondary(say!("board-undo")).icon(Icon::Undo);
            if undo.enabled(!self.tapped.is_empty() && !is_waiting).pressed(ui) {
                self.tapped.pop();
            }
            Button::quiet(say!("class-leave")).icon(Icon::Person).pressed(ui)
        });
        row.inner.then_some(PadAction::NotMe)
    }

    fn password(&self) -> Option<PicturePassword> {
        self.tapped.clone().try_into().ok().map(PicturePassword)
    }

    fn on_reply(&mut self, reply: ServerReply, learner: &mut ActiveLearner) -> Option<Link> {
        let pictures = self.password();
        self.tapped.clear();
        self.objection = Some(match reply.read() {
            Ok(SignInResponse { pupil, name, secret }) => {
                let class = JoinedClass {
                    pupil: Some(pupil),
                    pictures,
                    ..JoinedClass::new(self.code.clone(), secret)
                };
                return Some(enter(learner, &name, class));
            }
            Err(RequestFailure::Passing(None)) => {
                // A device that has let them in before knows their pictures.
                let known = learner.everyone().into_iter().find_map(|it| {
                    let class = it
                        .card
                        .membership(&self.code, self.pupil)
                        .filter(|it| it.pictures == pictures)?;
                    Some((class.clone(), it.name))
                });
                match known {
                    Some((class, name)) => return Some(enter(learner, &name, class)),
                    None => say!("class-unreachable"),
                }
            }
            Err(RequestFailure::Passing(Some(why)) | RequestFailure::Refused(why)) => why,
        });
        None
    }
}
