//! QR codes, for a page, a terminal or the window.

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

/// The light margin that a scanner needs, in modules.
const QUIET: i32 = 4;

pub(crate) struct Qr(QrCode);

impl Qr {
    /// None, for a text of thousands of characters.
    pub(crate) fn of(text: &str) -> Option<Self> {
        QrCode::encode_text(text, QrCodeEcc::Medium).ok().map(Self)
    }

    /// In modules, with the margin.
    pub(crate) fn side(&self) -> i32 {
        self.0.size() + 2 * QUIET
    }

    /// The column and row of each dark module.
    pub(crate) fn dark(&self) -> impl Iterator<Item = (i32, i32)> {
        let all = (0..self.side()).flat_map(|y| (0..self.side()).map(move |x| (x, y)));
        all.filter(|&(x, y)| self.is_dark(x, y))
    }

    fn is_dark(&self, x: i32, y: i32) -> bool {
        self.0.get_module(x - QUIET, y - QUIET)
    }

    pub(crate) fn to_svg(&self, label: &str) -> Markup {
        let dark: String = self.dark().map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        let side = self.side();
        html! {
            svg.qr role="img" aria-label=(label) viewBox={ "0 0 " (side) " " (side) }
                shape-rendering="crispEdges" {
                path fill="#fff" d={ "M0 0h" (side) "v" (side) "H0z" } {}
                path d=(dark) {}
            }
        }
    }

    /// Two rows to a line, with ink for the dark modules.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        let sign = |x, y| match (self.is_dark(x, y), self.is_dark(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        (0..self.side()).step_by(2).map(move |y| (0..self.side()).map(|x| sign(x, y)).collect())
    }
}
