//! Starting a live class. It runs on, whatever page is in front, until it is stopped.

mod projector_screen;
mod register;

use std::sync::Arc;

use egui::{Context, Rect, Ui};

use self::projector_screen::{ProjectorAction, ProjectorScreen};
use super::class::NamePicker;
use super::classes::Classes;
use crate::app::job::Job;
use crate::app::language::locale;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::{Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, FormError, Icon, Tile, bar, choose_one, layout, notice, text};
use crate::classroom::class::{AssignmentState, Given};
use crate::explain::{Text, Tone, id, say};
use crate::link::{CardLinks, TeachRoute};
use crate::server::{Reach, Server, StartError};
use crate::store::ClassFolder;

#[derive(Default)]
pub(super) struct HostScreen {
    reach: Reach,
    starting: Job<Result<Server, StartError>>,
    failure: Option<FormError>,
    running: Option<ProjectorScreen>,
    has_stopped: bool,
    picker: NamePicker,
}

impl HostScreen {
    pub(super) fn is_serving(&self, folder: &Arc<ClassFolder>) -> bool {
        self.running.as_ref().is_some_and(|it| Arc::ptr_eq(it.server.class().folder(), folder))
    }

    pub(super) fn tile(&self) -> Option<Tile> {
        let tile =
            Tile::new(say!("host-running"), self.running.as_ref()?.server.invitation().address());
        Some(Tile { is_highlighted: true, ..tile.icon(Icon::Group) })
    }

    /// It leads to this page.
    pub(super) fn button(&self) -> Option<Button> {
        Some(Button::secondary(self.title()).icon(Icon::Play))
    }

    /// None, unless this class is running: its address may be another each time.
    pub(super) fn card_links(&self, folder: &Arc<ClassFolder>) -> Option<CardLinks> {
        self.running.as_ref().filter(|_| self.is_serving(folder)).map(ProjectorScreen::card_links)
    }

    fn title(&self) -> Text {
        say!(if self.running.is_some() { id!("host-running") } else { id!("teach-class") })
    }

    /// Call this in every frame: the teacher may leave the page while the class is starting.
    pub(super) fn take_server(&mut self, ctx: &Context) {
        self.running.iter().for_each(|it| it.server.speak(locale(ctx)));
        match self.starting.finished() {
            Some(Ok(server)) => {
                (self.running, self.has_stopped) = (Some(ProjectorScreen::new(server)), false)
            }
            Some(Err(error)) => self.failure = Some(FormError::new(error.text())),
            None => return,
        }
        ctx.request_repaint();
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        classes: &mut Classes,
    ) -> Option<Nav> {
        if bar::heading(ui, top, self.title()) {
            (self.failure, self.has_stopped) = (None, false);
            return Some(Nav::Back);
        }
        let asked = ui.push_id(self.running.is_some(), |ui| match &mut self.running {
            Some(running) => running.ui(ui, body),
            None => {
                self.setup_ui(ui, body, classes.folder()?);
                None
            }
        });
        match asked.inner? {
            ProjectorAction::Do(route) => {
                let served = self.running.as_ref()?.server.class().folder().path().to_owned();
                classes.select(ui.ctx(), served, Some(route));
            }
            ProjectorAction::Stop => (self.running, self.has_stopped) = (None, true),
        }
        ui.ctx().request_repaint();
        None
    }

    fn setup_ui(&mut self, ui: &mut Ui, body: Rect, folder: &Arc<ClassFolder>) {
        let ((rest, foot), class) = (layout::with_foot(ui, body), folder.class());
        layout::page(ui, rest, NARROW_PAGE, |ui| {
            if self.has_stopped {
                notice(ui, Tone::Success, say!("host-stopped"), |_| {});
            }
            if let Some(failure) = &mut self.failure {
                failure.ui(ui, &say!("host-failed"));
            }
            text::plain(ui, folder.name(), TextScale::Title);
            text::coloured(ui, say!("host-text"), TextScale::Lead, Palette::of(ui).muted);
            text::plain(ui, say!("host-who"), TextScale::Heading);
            let reaches = [
                (Reach::ThisComputer, id!("host-private")),
                (Reach::LocalNetwork, id!("host-shared")),
            ];
            choose_one(ui, &mut self.reach, reaches.map(|(reach, id)| (reach, say!(id))));
            text::muted(ui, say!("host-who.advice", shared = self.reach == Reach::LocalNetwork));
            ui.add_space(SMALL_GAP);
            text::plain(ui, say!("host-what"), TextScale::Heading);
            let line = |it: &Given| {
                Text::join(" · ", [it.title().into(), it.audience.label(class.roster())])
            };
            let open: Vec<_> = class
                .all_given()
                .iter()
                .rev()
                .filter(|it| it.state() == AssignmentState::Open)
                .map(line)
                .collect();
            text::plain(
                ui,
                if open.is_empty() { say!("host-what.none") } else { Text::join("\n", open) },
                TextScale::Body,
            );
        });
        let start = Button::primary(say!("host-start")).icon(Icon::Play).width(foot.width());
        if layout::within(ui, foot, |ui| start.enabled(!self.starting.is_running()).pressed(ui)) {
            let (folder, reach) = (Arc::clone(folder), self.reach);
            self.failure = None;
            self.starting.start(ui.ctx(), move || Server::start_on_a_free_port(&folder, reach));
        }
    }

    /// Who is here, stuck or waiting, if the open class is the one that is running.
    pub(super) fn register_ui(&mut self, ui: &mut Ui, classes: &mut Classes) -> Option<TeachRoute> {
        let is_serving = self.is_serving(classes.folder()?);
        let running = self.running.as_mut().filter(|_| is_serving)?;
        let (register, class) = (running.register(ui.ctx())?, running.server.class());
        register::ui(ui, &register, class, &mut self.picker, classes)
    }
}
