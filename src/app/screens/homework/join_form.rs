//! Getting into a class: by its code, and then a name from its list or a typed one.

use egui::{Context, Rect, Ui};

use super::sign_in::{PadAction, PicturePad, name_buttons};
use super::who::{Who, WhoForm};
use crate::app::job::Job;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::TextScale;
use crate::app::widgets::{Button, Field, Icon, Tile, bar, layout, text};
use crate::classroom::live::{
    ApiRoute, ClassCode, ClassCredentials, JoinResponse, ListedName, NamesRequest, NamesResponse,
    RequestFailure, ServerReply, SignInRequest,
};
use crate::explain::{id, say};
use crate::link::Link;
use crate::progress::ProfileName;
use crate::store::{JoinedClass, ProfileListing};

#[derive(Default)]
pub(in crate::app) struct JoinForm {
    code: String,
    /// Whether the code came with the link, and has not been refused.
    is_code_given: bool,
    /// The code whose list was asked for.
    asked: Option<ClassCode>,
    asking: Job<ServerReply>,
    names: Vec<ListedName>,
    /// Whether the child has said that their name is not on the list.
    is_unlisted: bool,
    pad: Option<PicturePad>,
    who: WhoForm,
    /// What was last sent. The server may have heard a try whose answer was lost.
    sent: Option<ClassCredentials>,
    joining: Job<ServerReply>,
}

impl JoinForm {
    pub(in crate::app) fn new(code: Option<&ClassCode>) -> Self {
        let typed = code.map(ToString::to_string).unwrap_or_default();
        Self { code: typed, is_code_given: code.is_some(), ..Self::default() }
    }

    pub(in crate::app) fn with_card(ctx: &Context, card: SignInRequest) -> Self {
        let form = Self::new(Some(&card.code));
        Self { pad: Some(PicturePad::with_card(ctx, card)), ..form }
    }

    /// Lets someone new in once the server has taken them, and a member even while it does not answer.
    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        self.ask_for_names(ui.ctx());
        let admitted = self.joining.finished().and_then(|reply| self.on_reply(reply, learner));
        if bar::heading(ui, top, say!("class-title")) && self.pad.take().is_none() {
            return Some(Nav::Back);
        }
        let page = |ui: &mut Ui| layout::page(ui, body, NARROW_PAGE, |ui| self.page(ui, learner));
        admitted.or(ui.scope(page).inner).map(Nav::Replace)
    }

    fn ask_for_names(&mut self, ctx: &Context) {
        let code = self.code.parse::<ClassCode>().ok();
        if code != self.asked {
            (self.names, self.asking) = Default::default();
            if let Some(code) = code.clone() {
                self.asking.post(ctx, ApiRoute::Names, &NamesRequest { code });
            }
            self.asked = code;
        }
        match self.asking.finished().map(ServerReply::read) {
            Some(Ok(NamesResponse { pupils })) => (self.names, self.who.objection) = (pupils, None),
            Some(Err(RequestFailure::Refused(why))) => {
                (self.is_code_given, self.who.objection) = (false, Some(why))
            }
            Some(Err(RequestFailure::Passing(_))) | None => {}
        }
    }

    fn page(&mut self, ui: &mut Ui, learner: &mut ActiveLearner) -> Option<Link> {
        if let Some(pad) = &mut self.pad {
            match pad.ui(ui, &self.names, learner)? {
                PadAction::In(link) => return Some(link),
                PadAction::NotMe => self.pad = None,
            }
        } else if self.is_code_given && self.asking.is_running() {
            text::muted(ui, say!("class-joining"));
        } else if let Some(code) =
            self.asked.clone().filter(|_| !self.names.is_empty() && !self.is_unlisted)
        {
            text::plain(ui, say!("class-tap-name"), TextScale::Title);
            self.pad =
                name_buttons(ui, &self.names).map(|listed| PicturePad::new(code, listed.clone()));
            self.is_unlisted =
                Button::quiet(say!("class-not-listed")).icon(Icon::Question).pressed(ui);
        } else {
            let who = self.form(ui, learner).filter(|_| !self.joining.is_running())?;
            return self.join(ui.ctx(), who, learner);
        }
        None
    }

    fn form(&mut self, ui: &mut Ui, learner: &mut ActiveLearner) -> Option<Who<ProfileName>> {
        text::plain(ui, say!("class-join-title"), TextScale::Title);
        if !self.is_code_given {
            text::muted(ui, say!("class-code-advice"));
            Field::new(&mut self.code, say!("class-code-field")).show(ui, ui.available_width());
        }
        if self.is_unlisted && Button::quiet(say!("class-find-name")).icon(Icon::Back).pressed(ui) {
            self.is_unlisted = false;
        }
        let tile = |it: ProfileListing| {
            let is_member = self.asked.as_ref().is_some_and(|code| it.card.class(code).is_some());
            let label = say!(if is_member { id!("intro-carry-on") } else { id!("class-join") });
            (Tile::new(it.name.as_str(), label), it.name)
        };
        let known =
            learner.everyone().into_iter().filter(|it| !it.name.is_unnamed()).map(tile).collect();
        let is_joining = self.joining.is_running();
        let join = Button::primary(say!(if is_joining {
            id!("class-joining")
        } else {
            id!("class-join")
        }));
        self.who.ui(ui, known, learner, join.enabled(!is_joining), self.is_code_given)
    }

    fn join(
        &mut self,
        ctx: &Context,
        who: Who<ProfileName>,
        learner: &mut ActiveLearner,
    ) -> Option<Link> {
        let code = self.code.parse::<ClassCode>();
        self.who.objection = code.clone().err();
        let code = code.ok()?;
        let (name, secret) = match who {
            Who::Known(name) => {
                let card = learner.everyone().into_iter().find(|it| it.name == name)?.card;
                // Whoever is on a list gets in by their pictures alone.
                if let Some(pupil) =
                    card.classes.iter().rev().filter(|it| it.code == code).find_map(|it| it.pupil)
                {
                    self.pad = Some(PicturePad::new(code, ListedName { pupil, name }));
                    return None;
                } else if let Some(class) = card.class(&code) {
                    return Some(enter(learner, &name, class.clone()));
                }
                learner.switch_to(&name);
                (name, learner.profile.secret())
            }
            Who::New(name) => {
                let earlier = self.sent.as_ref().filter(|sent| !learner.is_taken(&sent.name));
                (name, earlier.map_or_else(|| learner.newcomers_secret(), |sent| sent.secret))
            }
        };
        self.joining.post(
            ctx,
            ApiRoute::Join,
            self.sent.insert(ClassCredentials { code, secret, name }),
        );
        None
    }

    fn on_reply(&mut self, reply: ServerReply, learner: &mut ActiveLearner) -> Option<Link> {
        self.who.objection = Some(match reply.read::<JoinResponse>() {
            Ok(_) => {
                let ClassCredentials { code, secret, name } = self.sent.take()?;
                return Some(enter(learner, &name, JoinedClass::new(code, secret)));
            }
            Err(RequestFailure::Passing(why)) => why.unwrap_or_else(|| say!("class-unreachable")),
            Err(RequestFailure::Refused(why)) => {
                self.is_code_given = false;
                why
            }
        });
        None
    }
}

pub(super) fn enter(learner: &mut ActiveLearner, name: &ProfileName, class: JoinedClass) -> Link {
    let home = Link::ClassHome(class.code.clone(), class.id());
    learner.sign_in(name, class);
    home
}
