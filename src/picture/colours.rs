//! The colours of a board. It is the same in the light theme and the dark one, like a real board.

use crate::explain::Meaning;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgba(pub [u8; 4]);

impl Rgba {
    pub(super) const WHITE: Self = rgb(0xffffff);
    const BLACK: Self = rgb(0);
    const NONE: Self = Self([0; 4]);

    pub(super) fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity).round() as u8])
    }
}

const fn rgb(hex: u32) -> Rgba {
    Rgba((hex << 8 | 0xff).to_be_bytes())
}

#[derive(Clone, Copy)]
pub(crate) struct BoardColours {
    pub light: Rgba,
    pub dark: Rgba,
    /// For the coordinates, the cursor, and the corners that go with a tint.
    pub ink: Rgba,
    pub last_move: Rgba,
    pub selected: Rgba,
    pub dot: Rgba,
    pub check: Rgba,
    pub star: Rgba,
    pub star_edge: Rgba,
    /// How much of what is under an arrow it hides.
    pub arrow_opacity: f32,
    /// Whether a marked square is tinted as well.
    tints_marks: bool,
    /// Whether arrows keep clear of every piece, because no colour tells them from one.
    pub(super) arrows_give_way: bool,
    threat: Rgba,
    blocked: Rgba,
    hint: Rgba,
    path: Rgba,
    focus: Rgba,
}

impl BoardColours {
    pub(crate) const WOOD: Self = Self {
        light: rgb(0xeedfc2),
        dark: rgb(0xb08a62),
        ink: rgb(0x33220f),
        last_move: Rgba([240, 205, 60, 115]),
        selected: Rgba([31, 122, 109, 120]),
        dot: Rgba([30, 60, 50, 95]),
        check: rgb(0xe5281c),
        star: rgb(0xffc928),
        star_edge: rgb(0x6b4200),
        arrow_opacity: 0.88,
        tints_marks: true,
        arrows_give_way: false,
        threat: rgb(0xcf2a1e),
        blocked: rgb(0x9c1c14),
        hint: rgb(0x12803c),
        path: rgb(0x2360c0),
        focus: rgb(0x1d55b4),
    };

    /// The dark squares lie halfway between white and the marks, to stand out from both.
    pub(crate) const HIGH_CONTRAST: Self = Self {
        light: Rgba::WHITE,
        dark: rgb(0x8493a8),
        ink: Rgba::BLACK,
        last_move: Rgba([255, 225, 0, 130]),
        selected: Rgba([0, 230, 200, 130]),
        dot: Rgba::BLACK,
        star_edge: Rgba::BLACK,
        arrow_opacity: 1.0,
        threat: rgb(0x8f0000),
        blocked: rgb(0x6e0000),
        hint: rgb(0x004f1b),
        path: rgb(0x0030b0),
        focus: rgb(0x0030b0),
        ..Self::WOOD
    };

    /// Black, white and one grey, which any copier can reproduce.
    #[cfg(teacher)]
    pub(crate) const PAPER: Self = Self {
        dark: rgb(0xc4c4c4),
        star: Rgba::WHITE,
        tints_marks: false,
        arrows_give_way: true,
        threat: Rgba::BLACK,
        blocked: Rgba::BLACK,
        hint: Rgba::BLACK,
        path: Rgba::BLACK,
        focus: Rgba::BLACK,
        ..Self::HIGH_CONTRAST
    };

    /// Red is kept for mistakes, so at any other time attacks and check are shown in these.
    #[cfg(feature = "gui")]
    pub(crate) fn without_red(self) -> Self {
        Self { threat: rgb(0x4b1690), blocked: rgb(0x33205e), check: rgb(0xff9d00), ..self }
    }

    pub(crate) fn mark(&self, meaning: Meaning) -> Rgba {
        match meaning {
            Meaning::Threat => self.threat,
            Meaning::Blocked => self.blocked,
            Meaning::Hint => self.hint,
            Meaning::Path => self.path,
            Meaning::Focus => self.focus,
        }
    }

    pub(super) fn tint(&self, meaning: Meaning, opacity: f32) -> Rgba {
        if self.tints_marks { self.mark(meaning).faded(opacity) } else { Rgba::NONE }
    }
}
