//! What a teacher wants to know first: who has finished, how it went, and what to go over.

use egui::{Align, Frame, Rect, Role, Sense, Ui, pos2, vec2};

use crate::app::language;
use crate::app::language::Describe;
use crate::app::screens::teach::classes::Classes;
use crate::app::theme::{self, GAP, MARGIN, NARROW, Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, chips, layout, text};
use crate::classroom::ClassReport;
use crate::classroom::report::{Fraction, Notice, WorkStage};
use crate::explain::phrase::short_date;
use crate::explain::{Text, Tone, id, say};
use crate::link::TeachRoute;

const MAX_RULES: usize = 5;
/// More of these are shown only on request.
const MAX_NOTICES: usize = 5;
const MAX_NAMES: usize = 40;
const BAR_HEIGHT: f32 = 10.0;

pub(super) fn ui(
    ui: &mut Ui,
    report: &ClassReport,
    classes: &Classes,
    shows_all: &mut bool,
) -> Option<TeachRoute> {
    let has_list = classes.folder()?.class().roster().has_list();
    figures(ui, report);
    let teaching = |ui: &mut Ui| layout::panel(ui, |ui| rules(ui, report));
    let mut people = |ui: &mut Ui| {
        let asked = layout::panel(ui, |ui| attendance(ui, report, has_list, shows_all));
        notices(ui, report, shows_all);
        asked
    };
    if ui.available_width() < NARROW {
        teaching(ui);
        people(ui)
    } else {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.columns_const(|[left, right]| {
            left.vertical(teaching);
            right.vertical(people).inner
        })
    }
}

fn figures(ui: &mut Ui, report: &ClassReport) {
    let figures = [
        (report.finished().in_words(), id!("html-finished")),
        (report.first_try().as_percent(), id!("summary-first-try")),
        (report.solved().as_percent(), id!("summary-solved")),
    ];
    let (palette, is_narrow) = (Palette::of(ui), ui.available_width() < NARROW);
    let (gap, height, size, kind) = match is_narrow {
        true => (SMALL_GAP, 72.0, 22.0, TextScale::Caption),
        false => (GAP, 104.0, 40.0, TextScale::Body),
    };
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let width = (row.width() - 2.0 * gap) / 3.0;
    for (index, (figure, name)) in figures.into_iter().enumerate() {
        let corner = row.min + vec2(index as f32 * (width + gap), 0.0);
        let card = Rect::from_min_size(corner, vec2(width, height));
        let words = say!(name);
        ui.interact(card, ui.make_persistent_id(name), Sense::hover())
            .describe(Role::Label, || Text::join(" ", [Text::from(&figure), Text::from(&words)]));
        let painter = ui.painter();
        painter.add(card_frame(palette).paint(card.shrink(1.5)));
        let figure =
            painter.layout_no_wrap(language::words(ui, figure), theme::bold(size), palette.accent);
        let mut words = text::job(ui, &words, kind, palette.muted);
        words.halign = Align::Center;
        let words = text::fit(ui, words, width - SMALL_GAP, if is_narrow { 2 } else { 1 });
        let mut top = card.center().y - (figure.size().y + words.size().y) / 2.0;
        for line in [figure, words] {
            let corner = pos2(card.center().x - line.rect.center().x, top);
            top += line.size().y;
            painter.galley(corner, line, palette.text);
        }
    }
}

fn card_frame(palette: &Palette) -> Frame {
    Frame::new().fill(palette.surface).stroke((1.5, palette.border)).corner_radius(14)
}

fn rules(ui: &mut Ui, report: &ClassReport) {
    text::plain(ui, say!("summary-rules"), TextScale::Heading);
    let counted = report.rules.iter().take(MAX_RULES).map(|&rule| (rule, report.breakers(rule)));
    let broken: Vec<_> = counted.filter(|&(_, count)| count > 0).collect();
    text::muted(ui, say!("summary-rules.detail", count = broken.len()));
    for (rule, count) in broken {
        bar(ui, &rule.title(), Fraction { count, of: report.pupils.len() });
    }
}

fn bar(ui: &mut Ui, title: &Text, Fraction { count, of }: Fraction) {
    let (palette, width) = (Palette::of(ui), ui.available_width());
    let (words, ink) = (say!("summary-pupils", count = count), palette.tint(Tone::Refused).ink);
    let figure = text::fitted(ui, &words, TextScale::Body, palette.muted, width, 1);
    let name =
        text::fitted(ui, title, TextScale::Strong, palette.text, width - figure.size().x - GAP, 3);
    let height = name.size().y + SMALL_GAP + BAR_HEIGHT + SMALL_GAP;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    response.describe(Role::Label, || Text::join(": ", [title.clone(), Text::from(&words)]));

    let corner = rect.min + vec2(0.0, name.size().y + SMALL_GAP / 2.0);
    let track = Rect::from_min_size(corner, vec2(width, BAR_HEIGHT));
    let filled =
        track.with_max_x(track.left() + (width * count as f32 / of as f32).max(BAR_HEIGHT));
    let painter = ui.painter();
    painter.rect_filled(track, BAR_HEIGHT / 2.0, palette.hover);
    painter.rect_filled(filled, BAR_HEIGHT / 2.0, ink.gamma_multiply(0.85));
    painter.galley(pos2(rect.right() - figure.size().x, rect.top()), figure, palette.muted);
    painter.galley(rect.min, name, palette.text);
}

fn attendance(
    ui: &mut Ui,
    report: &ClassReport,
    has_list: bool,
    shows_all: &mut bool,
) -> Option<TeachRoute> {
    ui.spacing_mut().item_spacing.y = SMALL_GAP;
    text::plain(ui, say!("html-missing"), TextScale::Heading);
    let (not_begun, mut asked) = (report.not_begun(), None);
    if has_list && not_begun.is_empty() {
        text::muted(ui, say!("summary-nobody-missing"));
    }
    names(ui, not_begun, shows_all);
    if !has_list {
        text::muted(ui, say!("summary-no-class"));
        let add = Button::secondary(say!("summary-no-class.add")).icon(Icon::Person);
        asked = add.pressed(ui).then_some(TeachRoute::AddPupils);
    }
    let begun = report.pupils.iter().filter(|it| it.score.stage == WorkStage::Begun);
    let begun: Vec<_> = begun.map(|it| &it.label).collect();
    if !begun.is_empty() {
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("summary-unfinished"), TextScale::Heading);
        names(ui, begun, shows_all);
    }
    let late: Vec<_> =
        report.pupils.iter().filter(|it| it.score.is_late).map(|it| &it.label).collect();
    if let Some(due) = report.assignment.spec().due.filter(|_| !late.is_empty()) {
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("summary-late", day = short_date(due)), TextScale::Heading);
        names(ui, late, shows_all);
    }
    asked
}

fn names(ui: &mut Ui, names: Vec<&String>, shows_all: &mut bool) {
    let shown = if *shows_all { names.len() } else { MAX_NAMES };
    chips(ui, names.iter().take(shown));
    offer_all(ui, names.len(), shown, shows_all);
}

fn notices(ui: &mut Ui, report: &ClassReport, shows_all: &mut bool) {
    let is_told_above = |notice: &&Notice| matches!(notice, Notice::Late { .. });
    let notices: Vec<&Notice> = report.notices.iter().filter(|it| !is_told_above(it)).collect();
    if notices.is_empty() {
        return;
    }
    layout::panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        text::plain(ui, say!("html-notices"), TextScale::Heading);
        let shown = if *shows_all { notices.len() } else { MAX_NOTICES };
        for notice in notices.iter().take(shown) {
            ui.horizontal_top(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(MARGIN, MARGIN), Sense::hover());
                Icon::Alert.paint(ui, rect, Palette::of(ui).tint(Tone::Missed).ink);
                text::plain(ui, notice.text(), TextScale::Body);
            });
        }
        offer_all(ui, notices.len(), shown, shows_all);
    });
}

fn offer_all(ui: &mut Ui, count: usize, shown: usize, shows_all: &mut bool) {
    let offer = || Button::quiet(say!("summary-all", count = count)).icon(Icon::Down);
    *shows_all |= count > shown && offer().pressed(ui);
}
