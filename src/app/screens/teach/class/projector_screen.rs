//! A running class as it is projected: how to join, and who has.

use std::path::PathBuf;
use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::{Color32, Context, Mesh, Rect, Role, Sense, Ui, Vec2, vec2};

use crate::app::job::Job;
use crate::app::language::Describe;
use crate::app::screens::teach::watch::ClassPoller;
use crate::app::theme::{self, GAP, MARGIN, NARROW, Palette, RADIUS, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, chips, layout, notice, text};
use crate::classroom::{Assignment, Qr};
use crate::explain::{Text, Tone, say};
use crate::link::TeachRoute;
use crate::server::{ClassStatus, Reach, Server, StartError};

/// The type sizes that can be read from the back of a room, if the window is as wide.
const ADDRESS_SIZE: f32 = 48.0;
const CODE_SIZE: f32 = 88.0;
const MAX_NAMES: usize = 120;
const MAX_WARNINGS: usize = 5;

pub(super) enum ProjectorAction {
    Do(TeachRoute),
    Stop,
}

pub(super) struct ProjectorScreen {
    pub server: Server,
    /// The one on show, of a computer that is on several networks.
    address: String,
    qr: Option<Qr>,
    watch: ClassPoller,
    looking: Job<ClassStatus>,
    register: ClassStatus,
    giving: Job<Result<(), StartError>>,
    failure: Option<Text>,
    has_copied: bool,
}

impl ProjectorScreen {
    pub(super) fn new(server: Server) -> Self {
        let (watch, address) = (ClassPoller::new(server.class()), server.invitation().address());
        let qr = Qr::of(&server.invitation().link_to(&address));
        let (looking, register, giving, failure, has_copied) = Default::default();
        Self { server, address, qr, watch, looking, register, giving, failure, has_copied }
    }

    pub(super) fn give(&mut self, ctx: &Context, assignment: Arc<Assignment>) {
        let class = Arc::clone(self.server.class());
        self.giving.start(ctx, move || class.give(&assignment));
    }

    fn has_work(&self) -> bool {
        self.register.assignments.iter().any(|&(_, hand_ins)| hand_ins > 0)
    }

    pub(super) fn folder_with_work(&self) -> Option<PathBuf> {
        self.has_work().then(|| self.server.class().folder().to_owned())
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, body: Rect) -> Option<ProjectorAction> {
        self.keep_up(ui.ctx());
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

    fn keep_up(&mut self, ctx: &Context) {
        if let Some(given) = self.giving.finished() {
            self.failure = given.err().map(|error| error.text());
        }
        if let Some(register) = self.looking.finished() {
            self.register = register;
        }
        if !self.looking.is_running()
            && let Some(class) = self.watch.news(ctx)
        {
            self.looking.start(ctx, move || class.register());
        }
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
        ui.scope(|ui| self.warnings_ui(ui));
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
            let report = Button::primary(say!("host-report")).icon(Icon::Chart);
            let report = report.enabled(self.has_work()).pressed(ui);
            let stop = Button::secondary(say!("host-stop")).icon(Icon::Stop).pressed(ui);
            report
                .then_some(ProjectorAction::Do(TeachRoute::LiveReport))
                .or(stop.then_some(ProjectorAction::Stop))
        });
        ui.scope(|ui| self.roll_ui(ui));
        buttons.inner.or(self.details_ui(ui))
    }

    fn warnings_ui(&self, ui: &mut Ui) {
        let is_private = self.server.invitation().reach() == Reach::ThisComputer;
        let is_bare = !self.looking.is_running() && self.register.assignments.is_empty();
        let warnings = (self.register.trouble.iter().chain(&self.failure).cloned())
            .chain(self.server.missing_build())
            .chain(is_private.then(|| say!("host-private.warning")))
            .chain(is_bare.then(|| say!("serve-no-assignment")))
            .chain(self.register.unreadable.iter().cloned());
        for warning in warnings.take(MAX_WARNINGS) {
            notice(ui, Tone::Missed, &warning, |_| {});
        }
    }

    fn roll_ui(&self, ui: &mut Ui) {
        let pupils = &self.register.pupils;
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("live-joined", count = pupils.len()), TextScale::Heading);
        // The whole room sees this page, so how each is getting on is left to the report.
        chips(ui, pupils.iter().take(MAX_NAMES).map(|(name, _)| name.as_str()));
    }

    fn details_ui(&mut self, ui: &mut Ui) -> Option<ProjectorAction> {
        let (invitation, class) = (self.server.invitation(), self.server.class());
        let giving =
            |(it, _): &(Arc<Assignment>, _)| say!("host-giving", title = it.spec().title.as_str());
        let saving = say!("host-saving", folder = class.folder().display().to_string());
        let mut lines = vec![invitation.reach_in_words()];
        lines.extend(self.register.assignments.iter().map(giving).chain([saving]));
        ui.add_space(SMALL_GAP);
        text::muted(ui, Text::join("\n", lines));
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

/// One line at `size`, or as large as fits.
fn poster(ui: &mut Ui, words: &str, size: f32, colour: Color32) {
    let lay_out = |size| ui.painter().layout_no_wrap(words.to_owned(), theme::bold(size), colour);
    let shrink = (ui.available_width() / lay_out(size).size().x).min(1.0);
    let line = lay_out((size * shrink).floor());
    ui.label(line);
}
