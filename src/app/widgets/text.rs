//! Text in the type scale, with the emphasis of lesson files.

use std::sync::Arc;

use egui::epaint::text::{Glyph, PlacedRow};
use egui::text::LayoutJob;
use egui::{Color32, FontId, Galley, Label, Response, Role, TextFormat, TextStyle, Ui};

use super::announce::make_live;
use super::direction::in_visual_order;
use crate::app::language::words;
use crate::app::theme::{self, Palette, TextScale};
use crate::content::prose;
use crate::explain::Text;
use crate::explain::direction::is_leftward;

const LINE_HEIGHT: f32 = 1.36;
/// The last makes room for a translation that is 40% longer.
const SMALLER_TYPE: [f32; 3] = [0.9, 0.8, 0.7];

pub(in crate::app) fn format(kind: TextScale, color: Color32) -> TextFormat {
    let font_id = kind.font();
    TextFormat {
        line_height: Some((font_id.size * LINE_HEIGHT).round()),
        font_id,
        color,
        ..TextFormat::default()
    }
}

/// Lets the text inside `ui` grow by `factor`. Only what scrolls has room for that.
pub(in crate::app) fn let_grow(ui: &mut Ui, factor: f32) {
    if factor != growth(ui) {
        let font = FontId::proportional(TextScale::Body.font().size * factor);
        ui.style_mut().text_styles.insert(TextStyle::Body, font);
    }
}

pub(in crate::app) fn growth(ui: &Ui) -> f32 {
    TextStyle::Body.resolve(ui.style()).size / TextScale::Body.font().size
}

fn grown(ui: &Ui, mut job: LayoutJob) -> LayoutJob {
    let factor = growth(ui);
    for format in job.sections.iter_mut().map(|section| &mut section.format) {
        format.font_id.size *= factor;
        format.line_height = format.line_height.map(|height| (height * factor).round());
    }
    job
}

/// Like [`fitted`], for a widget that makes room for text that has [grown](let_grow).
pub(in crate::app) fn growing(
    ui: &Ui,
    text: impl Into<Text>,
    kind: TextScale,
    color: Color32,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    let rows = if growth(ui) > 1.0 { 2 * rows } else { rows };
    fit(ui, grown(ui, job(ui, text, kind, color)), width, rows)
}

pub(in crate::app) fn job(
    ui: &Ui,
    text: impl Into<Text>,
    kind: TextScale,
    color: Color32,
) -> LayoutJob {
    LayoutJob::single_section(words(ui, text), format(kind, color))
}

/// `text` on at most `rows` lines of `width`, in smaller type if that is what it takes. If it still
/// does not fit, it is cut short with an ellipsis.
pub(in crate::app) fn fitted(
    ui: &Ui,
    text: impl Into<Text>,
    kind: TextScale,
    color: Color32,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    fit(ui, job(ui, text, kind, color), width, rows)
}

pub(in crate::app) fn fit(ui: &Ui, mut job: LayoutJob, width: f32, rows: usize) -> Arc<Galley> {
    (job.wrap.max_width, job.wrap.max_rows, job.wrap.break_anywhere) = (width, rows, rows == 1);
    let usual = ui.painter().layout_job(in_visual_order(ui, job.clone()));
    if is_whole(&usual) {
        return usual;
    }
    let smaller = SMALLER_TYPE.into_iter().map(|scale| {
        let mut job = job.clone();
        job.sections.iter_mut().for_each(|section| section.format.font_id.size *= scale);
        ui.painter().layout_job(in_visual_order(ui, job))
    });
    let smaller: Vec<_> = smaller.collect();
    let fitting = smaller.iter().find(|it| is_whole(it));
    let uncut = || [&usual].into_iter().chain(&smaller).find(|it| !it.elided);
    Arc::clone(fitting.or_else(uncut).unwrap_or(&usual))
}

/// Whether nothing is cut off, and no word is broken between two rows.
fn is_whole(galley: &Galley) -> bool {
    let is_a_letter = |glyph: Option<&Glyph>| glyph.is_some_and(|it| it.chr.is_lowercase());
    let breaks = |rows: &[PlacedRow]| {
        !rows[0].ends_with_newline
            && is_a_letter(rows[0].glyphs.last())
            && is_a_letter(rows[1].glyphs.first())
    };
    !galley.elided && !galley.rows.windows(2).any(breaks)
}

pub(in crate::app) fn coloured(
    ui: &mut Ui,
    text: impl Into<Text>,
    kind: TextScale,
    color: Color32,
) -> Response {
    let text = &text.into();
    let response = label(ui, job(ui, text, kind, color));
    match kind {
        TextScale::Title => mark_heading(&response, text, 1),
        TextScale::Heading => mark_heading(&response, text, 2),
        _ => {}
    }
    response
}

fn label(ui: &mut Ui, job: LayoutJob) -> Response {
    let mut job = grown(ui, job);
    if !job.text.contains(is_leftward) {
        return ui.add(Label::new(job).wrap());
    }
    let as_read = job.text.clone();
    job.wrap.max_width = ui.available_width();
    let response = ui.add(Label::new(ui.painter().layout_job(in_visual_order(ui, job))));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(as_read));
    response
}

/// Lets a screen reader jump to a heading. One of the first level names the page, and is spoken when that opens.
pub(super) fn mark_heading(response: &Response, text: &Text, level: usize) {
    let label = words(&response.ctx, text);
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Heading);
        node.set_level(level);
        node.set_label(label);
        node.clear_value();
    });
    if level == 1 {
        make_live(&response.ctx, response.id);
    }
}

pub(in crate::app) fn plain(ui: &mut Ui, text: impl Into<Text>, kind: TextScale) -> Response {
    coloured(ui, text, kind, Palette::of(ui).text)
}

pub(in crate::app) fn muted(ui: &mut Ui, text: impl Into<Text>) -> Response {
    coloured(ui, text, TextScale::Body, Palette::of(ui).muted)
}

/// Shows the text of an exercise, with its emphasis and paragraphs.
pub(in crate::app) fn markdown(ui: &mut Ui, source: impl Into<Text>, kind: TextScale) {
    for spans in prose::paragraphs(&words(ui, source)) {
        let mut paragraph = LayoutJob::default();
        for span in spans {
            let mut format = format(kind, Palette::of(ui).text);
            format.italics = span.is_italic;
            if span.is_bold {
                format.font_id = theme::bold(format.font_id.size);
            }
            paragraph.append(&span.text, 0.0, format);
        }
        label(ui, paragraph);
    }
}
