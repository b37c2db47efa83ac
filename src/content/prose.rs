//! The little markup that an exercise's text may have.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// A stretch of text in one style.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
}

/// Reads `**bold**`, `*italic*`, paragraphs and lists. Anything else that looks like markup stays text.
pub(crate) fn paragraphs(source: &str) -> Vec<Vec<Span>> {
    let (mut paragraphs, mut paragraph) = (Vec::new(), Vec::new());
    let (mut is_bold, mut is_italic, mut is_numbered) = (false, false, false);
    for (event, range) in Parser::new(source).into_offset_iter() {
        let mut write = |text: &str| paragraph.push(Span { text: text.into(), is_bold, is_italic });
        match event {
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) | Event::Html(text) => {
                write(&text)
            }
            Event::SoftBreak => write(" "),
            Event::HardBreak => write("\n"),
            Event::Start(Tag::List(first)) => is_numbered = first.is_some(),
            // "1. e4 e5" is a list to Markdown, and must keep its number.
            Event::Start(Tag::Item) if is_numbered => {
                write(&format!("{} ", source[range].split_whitespace().next().unwrap_or_default()))
            }
            Event::Start(Tag::Item) => write("• "),
            Event::Start(Tag::Strong) => is_bold = true,
            Event::End(TagEnd::Strong) => is_bold = false,
            Event::Start(Tag::Emphasis) => is_italic = true,
            Event::End(TagEnd::Emphasis) => is_italic = false,
            Event::End(
                TagEnd::Paragraph
                | TagEnd::Item
                | TagEnd::Heading(_)
                | TagEnd::CodeBlock
                | TagEnd::HtmlBlock,
            ) if !paragraph.is_empty() => paragraphs.push(std::mem::take(&mut paragraph)),
            _ => {}
        }
    }
    paragraphs
}

/// The words alone, on one line.
pub(crate) fn plain(source: &str) -> String {
    let words = |spans: Vec<Span>| spans.into_iter().map(|span| span.text).collect::<String>();
    paragraphs(source).into_iter().map(words).collect::<Vec<_>>().join(" ").replace('\n', " ")
}
