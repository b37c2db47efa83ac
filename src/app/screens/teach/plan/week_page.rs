//! One week: its notes, and a button for each thing to do with it.

use std::sync::Arc;

use egui::{Align, Layout, Rect, Sense, Ui, Vec2, vec2};

use super::printing::WeekPrinter;
use crate::app::board::diagram;
use crate::app::nav::Nav;
use crate::app::screens::WIDE_PAGE;
use crate::app::theme::{GAP, MARGIN, Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, layout, text};
use crate::classroom::AssignmentSpec;
use crate::classroom::plan::Week;
use crate::classroom::print::Paper;
use crate::exercise::{Overlay, Run};
use crate::explain::{Locale, Scene, Text, say};
use crate::link::{Link, TeachRoute};
use crate::play::{MatchSetup, Opponent};
use crate::rules::{Color, Game};

const MIN_COLUMN: f32 = 400.0;
const MIN_PICTURE: f32 = 128.0;
/// The projector shows them all.
const MAX_PICTURES: usize = 6;

pub(super) struct WeekPage {
    week: Arc<Week>,
    homework: [AssignmentSpec; 2],
    pictures: Vec<(Scene, Overlay, Color)>,
    printer: WeekPrinter,
}

impl WeekPage {
    pub(super) fn new(week: Arc<Week>, locale: Locale) -> Self {
        let picture = |exercise| {
            let run = Run::unprepared(Arc::clone(exercise));
            (run.scene(), run.overlay(), run.exercise().view)
        };
        let pictures = week.project.exercises().take(MAX_PICTURES).map(picture).collect();
        Self { homework: week.assignments(locale), pictures, printer: WeekPrinter::default(), week }
    }

    pub(super) fn heading(&self) -> Text {
        self.week.heading()
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        paper: &mut Paper,
        assigning: impl FnOnce(&mut Ui, &[AssignmentSpec; 2]),
    ) -> Option<Nav> {
        let Self { week, homework, pictures, printer } = self;
        let mut link = None;
        layout::page(ui, body, WIDE_PAGE, |ui| {
            text::plain(ui, &week.aim, TextScale::Lead);
            side_by_side(
                ui,
                |ui| {
                    let [easier, harder] = week.homework.each_ref().map(|it| it.exercises().len());
                    card(ui, say!("plan-homework"), |ui| {
                        let detail = say!("plan-homework.detail", easier = easier, harder = harder);
                        text::muted(ui, detail);
                        assigning(ui, homework);
                    });
                },
                |ui| card(ui, say!("plan-print"), |ui| printer.ui(ui, week, paper)),
            );
            side_by_side(
                ui,
                |ui| {
                    notes(ui, say!("plan-teach"), &week.teach);
                    notes(ui, say!("plan-mistakes"), &week.mistakes);
                },
                |ui| {
                    let shown =
                        card(ui, say!("plan-positions"), |ui| positions(ui, week, pictures));
                    link = card(ui, week.game_heading(), |ui| game(ui, week)).or(shown);
                },
            );
        });
        link.map(Nav::Go)
    }
}

/// In two columns if there is room, and otherwise one under the other.
fn side_by_side(ui: &mut Ui, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui)) {
    let width = ((ui.available_width() - MARGIN) / 2.0).floor();
    if width < MIN_COLUMN * text::growth(ui) {
        left(ui);
        return right(ui);
    }
    let spacing = ui.spacing().item_spacing;
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = MARGIN;
        column(ui, width, spacing, left);
        column(ui, width, spacing, right);
    });
}

fn column(ui: &mut Ui, width: f32, spacing: Vec2, content: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing = spacing;
        content(ui);
    });
}

fn card<T>(ui: &mut Ui, heading: Text, content: impl FnOnce(&mut Ui) -> T) -> T {
    layout::panel(ui, |ui| {
        text::plain(ui, heading, TextScale::Heading);
        content(ui)
    })
}

fn notes(ui: &mut Ui, heading: Text, paragraphs: &[Text]) {
    if paragraphs.is_empty() {
        return;
    }
    ui.add_space(SMALL_GAP);
    text::coloured(ui, heading, TextScale::Heading, Palette::of(ui).accent);
    for paragraph in paragraphs {
        text::markdown(ui, paragraph, TextScale::Body);
    }
}

fn positions(ui: &mut Ui, week: &Week, pictures: &[(Scene, Overlay, Color)]) -> Option<Link> {
    let room = ui.available_width() + GAP;
    let columns = (room / (MIN_PICTURE + GAP)).floor().max(1.0);
    let side = (room / columns - GAP).floor();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for (scene, overlay, view) in pictures {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            diagram(ui, rect, scene, overlay, *view);
        }
    });
    let project = Button::secondary(say!("plan-positions.button")).icon(Icon::Eye);
    project.pressed(ui).then(|| Link::Teach(TeachRoute::Project(week.slides())))
}

fn game(ui: &mut Ui, week: &Week) -> Option<Link> {
    text::markdown(ui, &week.game_advice, TextScale::Body);
    let setup =
        MatchSetup { variant: week.game, opponent: Opponent::Person, ..MatchSetup::default() };
    let play = Button::secondary(say!("plan-game.button")).icon(Icon::Play);
    play.pressed(ui).then(|| Link::Match(setup, Game::new(week.game.start())))
}
