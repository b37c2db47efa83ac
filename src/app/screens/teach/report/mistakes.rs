//! The class's commonest wrong answers, each on its board. Names are shown only on request.

use egui::{Frame, Rect, Sense, Ui, Vec2, vec2};

use super::ReportAction;
use crate::app::board::diagram;
use crate::app::nav::Nav;
use crate::app::theme::{GAP, Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, text, tool_row};
use crate::classroom::report::ClassMistake;
use crate::classroom::{ClassReport, Slides};
use crate::explain::{Tone, id, say};
use crate::link::{Link, TeachRoute};

const MIN_WIDTH: f32 = 300.0;
const LARGEST_BOARD: f32 = 336.0;
/// So many are shown at first, and so many more at each request.
const AT_A_TIME: usize = 12;
const MAX_NAMES: usize = 6;

#[derive(Default)]
pub(super) struct MistakeCards {
    requests: usize,
    shows_names: bool,
}

#[derive(Clone, Copy)]
enum CardTool {
    Project,
    Replay,
}

impl MistakeCards {
    pub(super) fn ui(&mut self, ui: &mut Ui, report: &ClassReport) -> Option<ReportAction> {
        let all = &report.mistakes;
        if all.is_empty() {
            text::muted(ui, say!("report-mistakes.none"));
            return None;
        }
        let shown = &all[..all.len().min(AT_A_TIME * (self.requests + 1))];
        let mut asked = self.tools_ui(ui).then_some((CardTool::Project, 0));
        let across = ((ui.available_width() + GAP) / (MIN_WIDTH + GAP)).max(1.0) as usize;
        ui.spacing_mut().item_spacing.x = GAP;
        for (number, row) in shown.chunks(across).enumerate() {
            let pressed = ui.columns(across, |it| row_ui(it, row, report, self.shows_names));
            asked = pressed.map(|(tool, column)| (tool, number * across + column)).or(asked);
        }
        let more = Button::secondary(say!("report-mistakes.more")).icon(Icon::Down);
        self.requests += usize::from(shown.len() < all.len() && more.pressed(ui));
        Some(match asked? {
            (CardTool::Replay, index) => {
                ReportAction::Replay(all[index].pupils[0], all[index].item)
            }
            (CardTool::Project, index) => {
                let slides = Slides::of_mistakes(report, shown).starting_at(index);
                ReportAction::Go(Nav::Go(Link::Teach(TeachRoute::Project(slides))))
            }
        })
    }

    /// Says whether all the cards are to be projected.
    fn tools_ui(&mut self, ui: &mut Ui) -> bool {
        let row = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = SMALL_GAP;
            let project = Button::secondary(say!("report-mistakes.project")).icon(Icon::Teach);
            let is_projecting = project.pressed(ui);
            let label = match self.shows_names {
                true => id!("report-mistakes.hide-names"),
                false => id!("report-mistakes.show-names"),
            };
            if Button::quiet(say!(label)).icon(Icon::Group).pressed(ui) {
                self.shows_names ^= true;
                ui.ctx().request_repaint();
            }
            is_projecting
        });
        row.inner
    }
}

/// The cards of a row are all as tall as the tallest. Gives the tool that was pressed, and its column.
fn row_ui(
    columns: &mut [Ui],
    row: &[ClassMistake],
    report: &ClassReport,
    shows_names: bool,
) -> Option<(CardTool, usize)> {
    let palette = Palette::of(&columns[0]);
    let frame = Frame::new().fill(palette.surface).stroke((1.5, palette.border));
    let frame = frame.corner_radius(14).inner_margin(GAP);
    let mut cards: Vec<_> = columns.iter_mut().take(row.len()).map(|ui| frame.begin(ui)).collect();
    let mut bottom = f32::MIN;
    for (card, mistake) in cards.iter_mut().zip(row) {
        let words = card.content_ui.vertical(|ui| {
            card_ui(ui, mistake);
            if shows_names {
                names_ui(ui, mistake, report);
            }
        });
        bottom = bottom.max(words.response.rect.bottom());
    }
    let mut asked = None;
    for (index, (mut card, column)) in cards.into_iter().zip(columns).enumerate() {
        let ui = &mut card.content_ui;
        ui.add_space(bottom - ui.cursor().top());
        // A replay says whose it is.
        let replay = Button::quiet(say!("report-mistakes.replay")).icon(Icon::Eye);
        let project = Button::quiet(say!("projector-open")).icon(Icon::Teach);
        let tools = [(project, CardTool::Project), (replay, CardTool::Replay)];
        let tools = tools.into_iter().take(if shows_names { 2 } else { 1 });
        asked = ui.vertical(|ui| tool_row(ui, tools)).inner.map(|tool| (tool, index)).or(asked);
        card.end(column);
    }
    asked
}

fn card_ui(ui: &mut Ui, mistake: &ClassMistake) {
    let ClassMistake { item, goal, answer, is_illegal, pupils, .. } = mistake;
    let (palette, width) = (Palette::of(ui), ui.available_width());
    let side = (width.min(LARGEST_BOARD) / 8.0).floor() * 8.0;
    let (room, _) = ui.allocate_exact_size(vec2(width, side), Sense::hover());
    let board = Rect::from_center_size(room.center().round(), Vec2::splat(side));
    if ui.is_rect_visible(board) {
        diagram(ui, board, &mistake.scene, &mistake.overlay, mistake.view);
    }
    ui.spacing_mut().item_spacing.y = SMALL_GAP;
    text::plain(ui, mistake.heading(), TextScale::Heading);
    text::muted(ui, say!("html-task", number = item.to_string(), goal = goal));
    text::plain(ui, say!("report-mistakes.given", answer = answer), TextScale::Strong);
    let ink = palette.tint(if *is_illegal { Tone::Refused } else { Tone::Missed }).ink;
    let count = say!("report-mistakes.count", count = pupils.len(), illegal = *is_illegal);
    text::coloured(ui, &count, TextScale::Strong, ink);
    text::plain(ui, mistake.why(), TextScale::Body);
    for rule in mistake.rules.iter().skip(1) {
        text::plain(ui, say!("report-mistakes.rule", rule = rule.title()), TextScale::Body);
    }
}

fn names_ui(ui: &mut Ui, ClassMistake { pupils, .. }: &ClassMistake, report: &ClassReport) {
    let names = pupils.iter().take(MAX_NAMES).map(|&it| report.pupils[it].label.as_str());
    let (names, more) =
        (names.collect::<Vec<_>>().join(", "), pupils.len().saturating_sub(MAX_NAMES));
    text::muted(ui, say!("report-mistakes.names", names = names, more = more));
}
