//! Writing a PDF page by page, and what can be drawn on a page.

use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::surface::Surface;

use super::art::{PrintedArt, TracedArt};
use super::pen::{Ink, PagePoint, PenPath};
use super::typeset::{self, TextLine, TextStyle, Typesetter};
use super::{NotPrinted, Printout};

/// Half an inch, which every printer can reach.
pub(super) const MARGIN: f32 = 36.0;

/// A PDF with a page of this `size` for each of `pages`.
pub(super) fn print<Page>(
    typesetter: &Typesetter,
    title: &str,
    size: (f32, f32),
    pages: impl IntoIterator<Item = Page>,
    draw: impl Fn(&mut Canvas, Page),
) -> Result<Printout, NotPrinted> {
    let mut document = Document::new();
    let metadata = Metadata::new().title(title.to_owned()).creator("Chess Tutor".to_owned());
    document.set_metadata(metadata);
    let settings = PageSettings::from_wh(size.0, size.1).expect("paper has a size");
    let mut art = TracedArt::default();
    for content in pages {
        let mut page = document.start_page_with(settings.clone());
        draw(&mut Canvas { surface: page.surface(), typesetter, art: &mut art }, content);
    }
    let pdf = document.finish().map_err(|error| NotPrinted::Pdf(error.to_string()))?;
    Ok(Printout { pdf, warnings: typesetter.warnings() })
}

/// One page. What draws text gives the height that it took.
pub(super) struct Canvas<'a> {
    pub surface: Surface<'a>,
    pub typesetter: &'a Typesetter,
    art: &'a mut TracedArt,
}

impl Canvas<'_> {
    pub(super) fn text(&mut self, lines: &[TextLine], corner: PagePoint) -> f32 {
        self.typesetter.draw(&mut self.surface, lines, corner)
    }

    pub(super) fn centred_text(&mut self, lines: &[TextLine], (x, top): PagePoint) -> f32 {
        let mut y = top;
        for line in lines.chunks(1) {
            y += self.text(line, (x - line[0].width() / 2.0, y));
        }
        y - top
    }

    /// With the middle of the whole text at the point.
    pub(super) fn text_around(&mut self, lines: &[TextLine], (x, y): PagePoint) {
        self.centred_text(lines, (x, y - typeset::height(lines) / 2.0));
    }

    /// One line, which ends at `right`.
    pub(super) fn text_before(&mut self, text: &str, style: TextStyle, (right, top): PagePoint) {
        let line = self.typesetter.line([(text, style)]);
        let corner = (right - line.width(), top);
        self.text(&[line], corner);
    }

    pub(super) fn fill(&mut self, outline: &PenPath, ink: Ink) {
        outline.draw(&mut self.surface, Some(ink.fill()), None);
    }

    pub(super) fn stroke(&mut self, outline: &PenPath, ink: Ink, width: f32) {
        outline.draw(&mut self.surface, None, Some(ink.stroke(width)));
    }

    /// A thin line across, to write on or to part two things.
    pub(super) fn rule(&mut self, (left, right): (f32, f32), y: f32) {
        self.stroke(&PenPath::line([(left, y), (right, y)]), Ink::MUTED, 0.5);
    }

    pub(super) fn art(&mut self, art: PrintedArt, center: PagePoint, side: f32) {
        self.art.draw(&mut self.surface, art, center, side);
    }
}
