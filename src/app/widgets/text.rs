//! Text in the type scale, with the emphasis of lesson files.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, Galley, Label, Response, TextFormat, Ui};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::app::theme::{self, Palette, Type};

const LINE_HEIGHT: f32 = 1.36;

pub(in crate::app) fn format(kind: Type, color: Color32) -> TextFormat {
    let font_id = kind.font();
    TextFormat {
        line_height: Some((font_id.size * LINE_HEIGHT).round()),
        font_id,
        color,
        ..TextFormat::default()
    }
}

pub(in crate::app) fn job(text: &str, kind: Type, color: Color32) -> LayoutJob {
    LayoutJob::single_section(text.to_owned(), format(kind, color))
}

/// `text` on at most `rows` lines of `width`, cut short with an ellipsis if need be.
pub(in crate::app) fn fitted(
    ui: &Ui,
    text: &str,
    kind: Type,
    color: Color32,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    let mut job = job(text, kind, color);
    (job.wrap.max_width, job.wrap.max_rows, job.wrap.break_anywhere) = (width, rows, rows == 1);
    ui.painter().layout_job(job)
}

pub(in crate::app) fn coloured(ui: &mut Ui, text: &str, kind: Type, color: Color32) -> Response {
    ui.add(Label::new(job(text, kind, color)).wrap())
}

pub(in crate::app) fn plain(ui: &mut Ui, text: &str, kind: Type) -> Response {
    coloured(ui, text, kind, Palette::of(ui).text)
}

pub(in crate::app) fn muted(ui: &mut Ui, text: &str) -> Response {
    coloured(ui, text, Type::Body, Palette::of(ui).muted)
}

/// Shows `**bold**`, `*italic*`, paragraphs and lists. Anything else that looks like markup stays text.
pub(in crate::app) fn markdown(ui: &mut Ui, source: &str, kind: Type) {
    let usual = format(kind, Palette::of(ui).text);
    let (mut format, mut paragraph) = (usual.clone(), LayoutJob::default());
    let mut next_item: Option<u64> = None;
    for (event, range) in Parser::new(source).into_offset_iter() {
        let mut write = |text: &str| paragraph.append(text, 0.0, format.clone());
        match event {
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) | Event::Html(text) => {
                write(&text)
            }
            Event::SoftBreak => write(" "),
            Event::HardBreak => write("\n"),
            Event::Start(Tag::List(first)) => next_item = first,
            // "1. e4 e5" is a list to Markdown, and must keep its number.
            Event::Start(Tag::Item) if next_item.is_some() => {
                write(&format!("{} ", source[range].split_whitespace().next().unwrap_or_default()))
            }
            Event::Start(Tag::Item) => write("• "),
            Event::Start(Tag::Strong) => format.font_id = theme::bold(usual.font_id.size),
            Event::End(TagEnd::Strong) => format.font_id = usual.font_id.clone(),
            Event::Start(Tag::Emphasis) => format.italics = true,
            Event::End(TagEnd::Emphasis) => format.italics = false,
            Event::End(
                TagEnd::Paragraph
                | TagEnd::Item
                | TagEnd::Heading(_)
                | TagEnd::CodeBlock
                | TagEnd::HtmlBlock,
            ) if !paragraph.is_empty() => {
                ui.add(Label::new(std::mem::take(&mut paragraph)).wrap());
            }
            _ => {}
        }
    }
}
