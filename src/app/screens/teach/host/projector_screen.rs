//! A running class as it is projected: how to join, and who has.

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::{Color32, Context, Mesh, Rect, Role, Sense, Ui, Vec2, vec2};

use crate::app::language::Describe;
use crate::app::screens::teach::watch::Watched;
use crate::app::theme::{self, GAP, MARGIN, NARROW, Palette, RADIUS, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, chips, layout, notice, text};
use crate::classroom::Qr;
use crate::explain::{Tone, say};
use crate::link::{CardLinks, TeachRoute};
use crate::server::{Reach, Register, Server};

/// The type sizes that can be read from the back of a room, if the window is as wide.
const ADDRESS_SIZE: f32 = 48.0;
const CODE_SIZE: f32 = 88.0;
const MAX_NAMES: usize = 120;

pub(super) enum ProjectorAction {
    Do(TeachRoute),
    Stop,
}

pub(super) struct ProjectorScreen {
    pub server: Server,
    /// The one on show, of a computer that is on several networks.
    address: String,
    qr: Option<Qr>,
    register: Watched<Register>,
    has_copied: bool,
}

impl ProjectorScreen {
    pub(super) fn new(server: Server) -> Self {
        let address = server.invitation().address();
        let qr = Qr::of(&server.invitation().link_to(&address));
        Self { server, address, qr, register: Watched::default(), has_copied: false }
    }

    pub(super) fn card_links(&self) -> CardLinks {
        CardLinks { site: self.address.clone(), code: self.server.invitation().code().clone() }
    }

    pub(super) fn register(&mut self, ctx: &Context) -> Option<Arc<Register>> {
        let class = Arc::clone(self.server.class());
        self.register.get(ctx, self.server.class().folder(), move |_| Some(class.register()))
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, body: Rect) -> Option<ProjectorAction> {
        if body.width() < NARROW {
            return layout::page(ui, body, NARROW, |ui| {
                let side = ui.available_width().min(body.height() - 2.0 * GAP);
                let (room, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
                self.qr_ui(ui, room);
                self.words_ui(ui)
            });
        }
        let side = body.height().min(body.width() * 0.48);
        let (picture, words) = body.split_left_right_at_x(body.left() + side);
        self.qr_ui(ui, picture.with_max_y(picture.top() + side).shrink(MARGIN));
        layout::page(ui, words, words.width(), |ui| self.words_ui(ui))
    }

    /// Black on white in either theme, and every module of the same whole number of pixels.
    fn qr_ui(&self, ui: &Ui, room: Rect) {
        let Some(qr) = &self.qr else { return };
        let (scale, modules) = (ui.pixels_per_point(), qr.side() as f32);
        let module = (room.size().min_elem() * scale / modules).floor() / scale;
        let square = Rect::from_center_size(room.center(), Vec2::splat(module * modules));
        ui.interact(square, ui.make_persistent_id("qr"), Sense::hover())
            .describe(Role::Image, || say!("live-qr"));
        ui.painter().rect_filled(square, RADIUS, Color32::WHITE);
        let (corner, mut mesh) = (square.min.round_to_pixels(scale), Mesh::default());
        for (x, y) in qr.dark() {
            let at = corner + vec2(x as f32, y as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
        ui.painter().add(mesh);
    }

    fn words_ui(&mut self, ui: &mut Ui) -> Option<ProjectorAction> {
        let register = self.register(ui.ctx()).unwrap_or_default();
        ui.scope(|ui| self.warnings_ui(ui, &register));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let palette = Palette::of(ui);
            text::coloured(ui, say!("live-scan"), TextScale::Lead, palette.muted);
            poster(ui, self.address.trim_end_matches('/'), ADDRESS_SIZE, palette.text);
            ui.add_space(GAP);
            text::coloured(ui, say!("live-code"), TextScale::Lead, palette.muted);
            poster(ui, &self.server.invitation().code().to_string(), CODE_SIZE, palette.accent);
        });
        let buttons = ui.horizontal_wrapped(|ui| {
            let watching = Button::primary(say!("host-watch")).icon(Icon::Chart).pressed(ui);
            let stop = Button::secondary(say!("host-stop")).icon(Icon::Stop).pressed(ui);
            watching
                .then_some(ProjectorAction::Do(TeachRoute::Class))
                .or(stop.then_some(ProjectorAction::Stop))
        });
        ui.scope(|ui| roll_ui(ui, &register));
        buttons.inner.or(self.details_ui(ui))
    }

    /// The whole room sees this page, so whatever may name a child is left to the class's own.
    fn warnings_ui(&self, ui: &mut Ui, register: &Register) {
        let is_private = self.server.invitation().reach() == Reach::ThisComputer;
        let needs_teacher = register.waiting.len() + register.locked_out.len();
        let warnings = (register.troubles.iter().cloned())
            .chain(self.server.missing_build())
            .chain(is_private.then(|| say!("host-private.warning")))
            .chain((needs_teacher > 0).then(|| say!("host-needed", count = needs_teacher)));
        for warning in warnings {
            notice(ui, Tone::Missed, &warning, |_| {});
        }
    }

    fn details_ui(&mut self, ui: &mut Ui) -> Option<ProjectorAction> {
        let invitation = self.server.invitation();
        ui.add_space(SMALL_GAP);
        text::muted(ui, invitation.reach_in_words());
        let buttons = ui.horizontal_wrapped(|ui| {
            let is_adding = Button::quiet(say!("host-add")).icon(Icon::Plus).pressed(ui);
            let label = say!("host-copy", copied = self.has_copied);
            if Button::quiet(label).icon(Icon::Copy).pressed(ui) {
                ui.ctx().copy_text(invitation.teacher());
                self.has_copied = true;
            }
            let addresses = invitation.addresses();
            if addresses.len() > 1 && Button::quiet(say!("host-other")).icon(Icon::Flip).pressed(ui)
            {
                let next = addresses.iter().cycle().skip_while(|it| **it != self.address).nth(1);
                self.address = next.cloned().unwrap_or_default();
                self.qr = Qr::of(&invitation.link_to(&self.address));
            }
            is_adding.then_some(ProjectorAction::Do(TeachRoute::Assign(None)))
        });
        buttons.inner
    }
}

/// Only names from the teacher's list go on the wall, and nothing of how anyone is getting on.
fn roll_ui(ui: &mut Ui, register: &Register) {
    ui.add_space(SMALL_GAP);
    text::plain(ui, say!("live-joined", count = register.here.len()), TextScale::Heading);
    let listed = register.here.iter().filter(|it| it.member.is_listed);
    chips(ui, listed.take(MAX_NAMES).map(|it| &it.member.label));
}

/// One line at `size`, or as large as fits.
fn poster(ui: &mut Ui, words: &str, size: f32, colour: Color32) {
    let lay_out = |size| ui.painter().layout_no_wrap(words.to_owned(), theme::bold(size), colour);
    let shrink = (ui.available_width() / lay_out(size).size().x).min(1.0);
    let line = lay_out((size * shrink).floor());
    ui.label(line);
}
