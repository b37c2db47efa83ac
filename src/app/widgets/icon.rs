//! The artwork in `assets`, drawn sharp at any size.

use egui::{Color32, Image, Rect, Response, Sense, Ui, Vec2, vec2};
use include_dir::{Dir, include_dir};

use super::guide::Mood;
use crate::app::theme::{Palette, board_colours};
use crate::progress::Avatar;
use crate::rules::named::named_enum;
use crate::rules::{Piece, Status};

static ICONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/icons");
static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
static PIECES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/pieces");

named_enum! {
    /// A line icon, named as its file is.
    pub(in crate::app) enum Icon {
        Alert = "alert",
        Arrow = "arrow",
        Back = "back",
        Bin = "bin",
        Board = "board",
        Chart = "chart",
        Clock = "clock",
        Copy = "copy",
        Cross = "cross",
        Dice = "dice",
        Down = "down",
        Edit = "edit",
        Equal = "equal",
        Eye = "eye",
        First = "first",
        Flag = "flag",
        Flip = "flip",
        Folder = "folder",
        Globe = "globe",
        Goal = "goal",
        Grip = "grip",
        Group = "group",
        Hint = "hint",
        Info = "info",
        Last = "last",
        Learn = "learn",
        Leave = "leave",
        More = "more",
        Next = "next",
        Page = "page",
        Paste = "paste",
        Person = "person",
        Play = "play",
        Plus = "plus",
        Print = "print",
        Puzzle = "puzzle",
        Question = "question",
        Redo = "redo",
        Retry = "retry",
        Rules = "rules",
        Save = "save",
        Settings = "settings",
        Speaker = "speaker",
        Star = "star",
        StarOutline = "star-outline",
        Stop = "stop",
        Success = "success",
        Sun = "sun",
        Teach = "teach",
        Text = "text",
        Tick = "tick",
        Turn = "turn",
        Undo = "undo",
        Up = "up",
    }
}

impl Icon {
    pub(in crate::app) fn paint(self, ui: &Ui, rect: Rect, color: Color32) {
        paint_svg(ui, &ICONS, self.name(), rect, color);
    }
}

/// A picture in full colour.
#[derive(Clone, Copy)]
pub(in crate::app) enum Art {
    Guide(Mood),
    Avatar(Avatar),
    /// Checkmate, stalemate, check or none of these.
    Answer(Status),
    /// With this piece on it.
    Medal(Option<Piece>),
    Trophy,
    Piece(Piece),
    /// In gold.
    Icon(Icon),
}

impl Art {
    pub(in crate::app) fn paint(self, ui: &Ui, rect: Rect, opacity: f32) {
        let name = match self {
            Self::Guide(mood) => format!("guide-{mood}"),
            Self::Avatar(avatar) => format!("avatar-{avatar}"),
            Self::Answer(status) => format!("answer-{status}"),
            Self::Medal(_) => "medal".into(),
            Self::Trophy => "trophy".into(),
            Self::Icon(icon) => {
                let gold = Palette::of(ui).star.gamma_multiply(opacity);
                return icon.paint(ui, rect.shrink(rect.width() / 8.0), gold);
            }
            Self::Piece(piece) => return paint_piece(ui, piece, rect, opacity),
        };
        paint_svg(ui, &ART, &name, rect, Color32::WHITE.gamma_multiply(opacity));
        if let Self::Medal(Some(piece)) = self {
            let center = rect.lerp_inside(vec2(0.5, 0.41));
            paint_piece(ui, piece, Rect::from_center_size(center, rect.size() * 0.44), opacity);
        }
    }

    /// Takes a square of its own in the layout.
    pub(in crate::app) fn show(self, ui: &mut Ui, side: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        self.paint(ui, rect, 1.0);
        response
    }
}

pub(in crate::app) fn paint_piece(ui: &Ui, piece: Piece, rect: Rect, opacity: f32) {
    paint_svg(
        ui,
        &PIECES,
        &format!("{}-{}", piece.color, piece.role),
        rect,
        Color32::WHITE.gamma_multiply(opacity),
    );
}

pub(in crate::app) fn paint_logo(ui: &Ui, rect: Rect) {
    Image::new(egui::include_image!("../../../assets/icon.svg")).paint_at(ui, rect);
}

/// Three stars across `rect`, the first `earned` of them filled.
pub(in crate::app) fn paint_stars(ui: &Ui, rect: Rect, earned: usize) {
    let palette = Palette::of(ui);
    for index in 0..3 {
        let cell = Rect::from_min_size(
            rect.min + vec2(index as f32 * rect.width() / 3.0, 0.0),
            Vec2::splat(rect.height()),
        );
        if index < earned {
            Icon::Star.paint(ui, cell, board_colours(ui).star.into());
        }
        Icon::StarOutline.paint(
            ui,
            cell,
            if index < earned { palette.star } else { palette.muted },
        );
    }
}

fn paint_svg(ui: &Ui, folder: &'static Dir<'_>, name: &str, rect: Rect, tint: Color32) {
    let file_name = format!("{name}.svg");
    // `get_file` takes each path apart, which adds up over the pictures of a frame.
    let file = folder.files().find(|file| file.path().as_os_str() == file_name.as_str());
    #[cfg(dev_checks)]
    assert!(file.is_some(), "there is no artwork called {name}");
    if let Some(file) = file.filter(|_| ui.is_rect_visible(rect)) {
        // A whole number of pixels, so that a moving piece keeps using one texture.
        let size = (rect.size() * ui.pixels_per_point()).round() / ui.pixels_per_point();
        Image::from_bytes(format!("bytes://{file_name}"), file.contents())
            .tint(tint)
            .paint_at(ui, Rect::from_center_size(rect.center(), size));
    }
}
