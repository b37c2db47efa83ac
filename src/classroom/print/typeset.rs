//! Text for paper: choosing a font for each character, breaking lines, and drawing them.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::OnceLock;

use krilla::geom;
use krilla::surface::Surface;
use krilla::text::{Font, Tag, TextDirection};
use rustybuzz::UnicodeBuffer;
use unicode_normalization::UnicodeNormalization;

use super::WorksheetWarning;
use super::pen::{Ink, PagePoint};
use crate::content::prose;
use crate::explain::direction::{VisualRun, visual_runs};
use crate::explain::{Locale, Text};
use crate::notation::excerpt;

const LINE_HEIGHT: f32 = 1.28;
/// From the top of a line to its baseline, in font sizes.
const ASCENT: f32 = 1.0;
/// How far text may shrink to fit its place.
const MIN_SCALE: f32 = 0.45;
/// Keeps two words on one line.
pub(super) const NO_BREAK: char = '\u{a0}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TextStyle {
    size: f32,
    pub is_bold: bool,
    ink: Ink,
}

impl TextStyle {
    pub(super) const fn regular(size: f32) -> Self {
        Self { size, is_bold: false, ink: Ink::BLACK }
    }

    pub(super) const fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::regular(size) }
    }

    pub(super) const fn muted(size: f32) -> Self {
        Self::regular(size).in_ink(Ink::MUTED)
    }

    pub(super) const fn in_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }
}

/// Finds a font that has a character: its file, and its place in that file.
type FontFinder = fn(char) -> Option<(&'static [u8], u32)>;

static SYSTEM_FONTS: OnceLock<FontFinder> = OnceLock::new();

/// Lets every printout from now on fall back on these fonts.
#[cfg(desktop)]
pub(crate) fn use_system_fonts(finder: FontFinder) {
    SYSTEM_FONTS.get_or_init(|| finder);
}

/// The place of a font among those of a [`Typesetter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Family(usize);

impl Family {
    const REGULAR: Self = Self(0);
    const BOLD: Self = Self(1);
    /// The system's fonts come after this one.
    const FALLBACK: Self = Self(2);
}

#[derive(Clone, Copy, Debug)]
struct Letter {
    c: char,
    family: Family,
    style: TextStyle,
    width: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct TextLine(Vec<Letter>);

impl TextLine {
    fn size(&self) -> f32 {
        self.0.iter().map(|letter| letter.style.size).fold(0.0, f32::max)
    }

    pub(super) fn height(&self) -> f32 {
        self.size() * LINE_HEIGHT
    }

    pub(super) fn width(&self) -> f32 {
        self.0.iter().map(|letter| letter.width).sum()
    }

    /// Its stretches in one font and style from left to right, and whether each is read leftwards.
    fn runs(&self) -> Vec<(&[Letter], bool)> {
        let (text, mut runs) =
            (self.0.iter().map(|letter| letter.c).collect::<String>(), Vec::new());
        for VisualRun { characters, is_leftward } in visual_runs(&text) {
            let parts =
                self.0[characters].chunk_by(|a, b| (a.family, a.style) == (b.family, b.style));
            let start = runs.len();
            runs.extend(parts.map(|part| (part, is_leftward)));
            if is_leftward {
                runs[start..].reverse();
            }
        }
        runs
    }

    /// The lines that this one makes at `width`. A word that is wider than that is split.
    pub(super) fn wrapped(&self, width: f32) -> Vec<Self> {
        let (mut lines, mut rest) = (Vec::new(), &self.0[..]);
        while let Some(start) = rest.iter().position(|letter| !matches!(letter.c, ' ' | '\n')) {
            rest = &rest[start..];
            let mut used = 0.0;
            let overflow = rest.iter().position(|letter| {
                used += letter.width;
                used > width || letter.c == '\n'
            });
            let end = overflow.map_or(rest.len(), |at| {
                let gap = rest[..=at].iter().rposition(|letter| matches!(letter.c, ' ' | '\n'));
                gap.unwrap_or(at).max(1)
            });
            lines.push(Self(rest[..end].to_vec()));
            rest = &rest[end..];
        }
        lines
    }
}

pub(super) fn height(lines: &[TextLine]) -> f32 {
    lines.iter().map(TextLine::height).sum()
}

/// One font, as the PDF embeds it and as it is measured.
struct Face {
    embedded: Font,
    metrics: rustybuzz::Face<'static>,
}

impl Face {
    fn new(data: &'static [u8], index: u32, weight: Option<f32>) -> Option<Self> {
        let axis = weight.map(|weight| (Tag::new(b"wght"), weight));
        let mut metrics = rustybuzz::Face::from_slice(data, index)?;
        if let Some(weight) = weight {
            metrics.set_variation(rustybuzz::ttf_parser::Tag::from_bytes(b"wght"), weight)?;
        }
        Some(Self { embedded: Font::new_variable(data.into(), index, axis.as_slice())?, metrics })
    }

    /// In font sizes. None, if the font lacks the character.
    fn advance(&self, c: char) -> Option<f32> {
        let units = self.metrics.glyph_hor_advance(self.metrics.glyph_index(c)?)?;
        Some(f32::from(units) / self.embedded.units_per_em())
    }

    /// In font sizes, with kerning and ligatures, as `text` is drawn.
    fn shaped_width(&self, text: &str) -> f32 {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(&self.metrics, &[], buffer);
        let units: i32 = shaped.glyph_positions().iter().map(|glyph| glyph.x_advance).sum();
        units as f32 / self.embedded.units_per_em()
    }
}

/// Inter, with DejaVu behind it for symbols and further scripts, and then the system's fonts.
pub(super) struct Typesetter {
    faces: RefCell<Vec<Face>>,
    locale: Locale,
    /// The characters that were asked for, and that no font has.
    missing: RefCell<BTreeSet<char>>,
    /// The first words of each text that was cut short.
    shortened: RefCell<Vec<String>>,
}

impl Typesetter {
    pub(super) fn new(locale: Locale) -> Self {
        let inter = damascene_fonts_inter::INTER_VARIABLE;
        let faces = [(inter, Some(400.0)), (inter, Some(650.0)), (dejavu::sans::regular(), None)]
            .map(|(data, weight)| {
                Face::new(data, 0, weight).expect("the built-in fonts are sound")
            });
        Self {
            faces: RefCell::new(faces.into()),
            locale,
            missing: RefCell::default(),
            shortened: RefCell::default(),
        }
    }

    pub(super) fn words(&self, text: &Text) -> String {
        self.locale.render(text)
    }

    pub(super) fn locale(&self) -> Locale {
        self.locale
    }

    /// What could not be printed so far.
    pub(super) fn warnings(&self) -> Vec<WorksheetWarning> {
        let missing = Vec::from_iter(self.missing.borrow().iter().copied());
        let missing = (!missing.is_empty()).then_some(WorksheetWarning::MissingCharacters(missing));
        let shortened = self.shortened.borrow().clone();
        shortened.into_iter().map(WorksheetWarning::Shortened).chain(missing).collect()
    }

    pub(super) fn warn_of_cut(&self, text: &str) {
        let (start, mut shortened) = (excerpt(text), self.shortened.borrow_mut());
        if !shortened.contains(&start) {
            shortened.push(start);
        }
    }

    /// Cuts `lines` down to `most`, with a warning if there were more.
    pub(super) fn shorten(&self, lines: &mut Vec<TextLine>, most: usize) {
        if lines.len() <= most {
            return;
        }
        self.warn_of_cut(&lines[0].0.iter().map(|letter| letter.c).collect::<String>());
        lines.truncate(most);
        if let Some(last) = lines.last_mut().and_then(|line| line.0.last_mut()) {
            last.c = '…';
        }
    }

    /// `spans` on one line, however long.
    pub(super) fn line<'a>(
        &self,
        spans: impl IntoIterator<Item = (&'a str, TextStyle)>,
    ) -> TextLine {
        let mut letters: Vec<Letter> = Vec::new();
        for (text, style) in spans {
            for c in text.nfc().map(|c| if c.is_control() && c != '\n' { ' ' } else { c }) {
                letters.push(self.letter(c, style, letters.last().map(|last| last.family)));
            }
        }
        TextLine(letters)
    }

    pub(super) fn wrap(&self, text: &str, style: TextStyle, width: f32) -> Vec<TextLine> {
        self.line([(text, style)]).wrapped(width)
    }

    /// Plain text on at most so many lines. It shrinks to fit, and is cut only if that is not enough.
    pub(super) fn fit(
        &self,
        text: &str,
        style: TextStyle,
        width: f32,
        most: usize,
    ) -> Vec<TextLine> {
        let (text, smallest) = (text.replace('\n', " "), (style.size * MIN_SCALE).max(7.0));
        let mut size = style.size;
        loop {
            let mut lines = self.wrap(&text, TextStyle { size, ..style }, width);
            if lines.len() <= most || size <= smallest {
                self.shorten(&mut lines, most);
                return lines;
            }
            size = smallest.max(size * 0.94);
        }
    }

    /// An author's text with its markup: one line, however long, for each paragraph.
    pub(super) fn prose(&self, text: &str, size: f32) -> Vec<TextLine> {
        let style = |is_bold| TextStyle { is_bold, ..TextStyle::regular(size) };
        let line = |spans: &Vec<prose::Span>| {
            self.line(spans.iter().map(|span| (span.text.as_str(), style(span.is_bold))))
        };
        prose::paragraphs(text).iter().map(line).collect()
    }

    fn letter(&self, c: char, style: TextStyle, before: Option<Family>) -> Letter {
        let inter = if style.is_bold { Family::BOLD } else { Family::REGULAR };
        // A word that is shaped as a whole must not be split between fonts.
        let stays = |family: &Family| *family >= Family::FALLBACK && (c == ' ' || !c.is_ascii());
        let in_family = |family: Family| {
            let advance = if c == '\n' { 0.0 } else { self.faces.borrow()[family.0].advance(c)? };
            Some(Letter { c, family, style, width: advance * style.size })
        };
        let fallbacks = (Family::FALLBACK.0..self.faces.borrow().len()).map(Family);
        let found =
            before.filter(stays).into_iter().chain([inter]).chain(fallbacks).find_map(in_family);
        found.or_else(|| in_family(self.add_system_font(c)?)).unwrap_or_else(|| {
            self.missing.borrow_mut().insert(c);
            self.letter('?', style, before)
        })
    }

    fn add_system_font(&self, c: char) -> Option<Family> {
        let finder = SYSTEM_FONTS.get().filter(|_| !self.missing.borrow().contains(&c))?;
        let ((data, index), faces) = (finder(c)?, &mut *self.faces.borrow_mut());
        faces.push(Face::new(data, index, None)?);
        Some(Family(faces.len() - 1))
    }

    /// Draws `lines` downwards from `corner`, and gives the height that they took.
    pub(super) fn draw(
        &self,
        surface: &mut Surface,
        lines: &[TextLine],
        (left, top): PagePoint,
    ) -> f32 {
        let mut y = top;
        surface.set_stroke(None);
        for line in lines {
            let mut x = left;
            for (run, is_leftward) in line.runs() {
                let (face, style) = (&self.faces.borrow()[run[0].family.0], run[0].style);
                let text: String = run.iter().map(|letter| letter.c).collect();
                let start = geom::Point::from_xy(x, y + line.size() * ASCENT);
                surface.set_fill(Some(style.ink.fill()));
                surface.draw_text(
                    start,
                    face.embedded.clone(),
                    style.size,
                    &text,
                    false,
                    if is_leftward {
                        TextDirection::RightToLeft
                    } else {
                        TextDirection::LeftToRight
                    },
                );
                if run.len() < line.0.len() {
                    x += face.shaped_width(&text) * style.size;
                }
            }
            y += line.height();
        }
        y - top
    }
}
