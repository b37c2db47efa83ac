//! Every colour, type size and spacing, light and dark. The board has colours of its own.

use egui::style::ScrollStyle;
use egui::{Color32, Context, FontFamily, FontId, Stroke, TextStyle, Theme, Ui, vec2};

use super::context::settings;
use super::fonts;
use crate::explain::Tone;
use crate::picture::{BoardColours, Rgba};

/// The least height and width of anything that can be pressed.
pub(super) const TOUCH: f32 = 44.0;
pub(super) const GAP: f32 = 12.0;
pub(super) const SMALL_GAP: f32 = 6.0;
pub(super) const MARGIN: f32 = 20.0;
pub(super) const RADIUS: u8 = 10;
/// Below this width, the layout is that of a phone.
pub(super) const NARROW: f32 = 640.0;
/// Seconds that a piece takes over a move.
pub(super) const MOVE_TIME: f64 = 0.2;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Laid over the board while a question stands in front of it.
pub(super) const SHADE: Color32 = Color32::from_black_alpha(120);

/// One for each chapter of the path, in both themes. White can be read on all of them.
pub(super) const CHAPTER_COLOURS: [Color32; 7] = [
    rgb(0x177a6d),
    rgb(0xb4560a),
    rgb(0x2a66c8),
    rgb(0x7443bd),
    rgb(0x37802a),
    rgb(0xad2f80),
    rgb(0x0b7596),
];
/// The frame of a board after an answer. Like the board, they are the same in both themes.
pub(super) const RIGHT: Color32 = rgb(0x14963c);
pub(super) const WRONG: Color32 = rgb(0xd62d20);

pub(super) fn board_colours(ctx: &Context) -> &'static BoardColours {
    if settings(ctx).high_contrast_board {
        &BoardColours::HIGH_CONTRAST
    } else {
        &BoardColours::WOOD
    }
}

impl From<Rgba> for Color32 {
    fn from(Rgba([red, green, blue, alpha]): Rgba) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

/// A card's colours: `ink` for its icon and headline, on `paper`.
#[derive(Clone, Copy)]
pub(super) struct Tint {
    pub ink: Color32,
    pub paper: Color32,
}

pub(super) struct Palette {
    pub background: Color32,
    pub surface: Color32,
    pub hover: Color32,
    pub border: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub accent_paper: Color32,
    pub star: Color32,
    refused: Tint,
    missed: Tint,
    success: Tint,
    info: Tint,
}

impl Palette {
    pub(super) const LIGHT: Self = Self {
        background: rgb(0xf6f2ea),
        surface: rgb(0xffffff),
        hover: rgb(0xefe9dd),
        border: rgb(0xd9d1c2),
        text: rgb(0x20252a),
        muted: rgb(0x585f66),
        accent: rgb(0x17695e),
        on_accent: rgb(0xffffff),
        accent_paper: rgb(0xdcece7),
        star: rgb(0xc98500),
        refused: Tint { ink: rgb(0xa82217), paper: rgb(0xfce9e5) },
        missed: Tint { ink: rgb(0x7f4d00), paper: rgb(0xfdf0d2) },
        success: Tint { ink: rgb(0x17662f), paper: rgb(0xe0f2e0) },
        info: Tint { ink: rgb(0x1d4f9c), paper: rgb(0xe5eefa) },
    };

    pub(super) const DARK: Self = Self {
        background: rgb(0x16191c),
        surface: rgb(0x22272c),
        hover: rgb(0x2f363d),
        border: rgb(0x3b434b),
        text: rgb(0xedebe5),
        muted: rgb(0xaab2ba),
        accent: rgb(0x5fcdb9),
        on_accent: rgb(0x0a211d),
        accent_paper: rgb(0x1b3935),
        star: rgb(0xffc928),
        refused: Tint { ink: rgb(0xff9f94), paper: rgb(0x3a201e) },
        missed: Tint { ink: rgb(0xf5c765), paper: rgb(0x372c15) },
        success: Tint { ink: rgb(0x8bdc9b), paper: rgb(0x1a3322) },
        info: Tint { ink: rgb(0x9dc3fb), paper: rgb(0x1c2b41) },
    };

    pub(super) fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &Self::DARK } else { &Self::LIGHT }
    }

    pub(super) fn tint(&self, tone: Tone) -> Tint {
        match tone {
            Tone::Refused => self.refused,
            Tone::Missed => self.missed,
            Tone::Success => self.success,
            Tone::Hint | Tone::Info => self.info,
        }
    }
}

/// The type scale.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TextScale {
    /// A score that stands alone.
    Figure,
    Title,
    Heading,
    /// A step of the path, where there is room.
    Instruction,
    /// The text of a lesson.
    Lead,
    Body,
    Strong,
    /// Only for the word under an icon, and other labels that are not read as text.
    Caption,
}

impl TextScale {
    pub(super) fn font(self) -> FontId {
        match self {
            Self::Figure => bold(64.0),
            Self::Title => bold(26.0),
            Self::Heading => bold(19.0),
            Self::Instruction => FontId::proportional(23.0),
            Self::Lead => FontId::proportional(18.0),
            Self::Body => FontId::proportional(16.0),
            Self::Strong => bold(16.0),
            Self::Caption => bold(12.5),
        }
    }
}

pub(super) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(super) fn install(ctx: &Context) {
    fonts::install(ctx);
    egui_extras::install_image_loaders(ctx);
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // Past this time egui takes a resting finger for a right click, and drops the piece under it.
        options.input_options.max_click_duration = 3600.0;
    });
    for (theme, palette) in [(Theme::Light, Palette::LIGHT), (Theme::Dark, Palette::DARK)] {
        ctx.style_mut_of(theme, |style| {
            style.text_styles.insert(TextStyle::Body, TextScale::Body.font());
            style.text_styles.insert(TextStyle::Monospace, FontId::monospace(15.0));
            style.spacing.item_spacing = vec2(SMALL_GAP, GAP);
            style.spacing.scroll = ScrollStyle {
                foreground_color: true,
                dormant_handle_opacity: 0.45,
                ..ScrollStyle::floating()
            };
            style.interaction.selectable_labels = false;
            style.visuals.override_text_color = Some(palette.text);
            style.visuals.weak_text_color = Some(palette.muted);
            style.visuals.extreme_bg_color = palette.hover;
            style.visuals.selection.bg_fill = palette.accent_paper;
            style.visuals.selection.stroke = Stroke::new(2.0, palette.accent);
            style.visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
            // A blinking cursor would keep an idle window drawing.
            style.visuals.text_cursor.blink = false;
        });
    }
}
