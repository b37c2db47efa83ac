//! The signs of the grids. They differ in shape as well as in colour.

use egui::{Color32, Pos2, Rect, Ui, Vec2};

use crate::app::theme::{Palette, Tint};
use crate::app::widgets::Icon;
use crate::classroom::ItemOutcome;
use crate::explain::Tone;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app::screens::teach) enum ResultIcon {
    Tick,
    Again,
    Cross,
    Flag,
    Dots,
    Dash,
}

impl ResultIcon {
    pub(super) const SIZE: f32 = 18.0;

    pub(in crate::app::screens::teach) fn of(outcome: ItemOutcome) -> Self {
        match outcome {
            ItemOutcome::FirstTry | ItemOutcome::Read => Self::Tick,
            ItemOutcome::Solved => Self::Again,
            ItemOutcome::Failed => Self::Cross,
            ItemOutcome::GaveUp => Self::Flag,
            ItemOutcome::Unfinished => Self::Dots,
            ItemOutcome::NotTried => Self::Dash,
        }
    }

    pub(super) fn tint(self, palette: &Palette) -> Tint {
        match self {
            Self::Tick => palette.tint(Tone::Success),
            Self::Again => palette.tint(Tone::Missed),
            Self::Cross | Self::Flag => palette.tint(Tone::Refused),
            Self::Dots => palette.tint(Tone::Info),
            Self::Dash => Tint { ink: palette.muted, paper: Color32::TRANSPARENT },
        }
    }

    pub(super) fn paint(self, ui: &Ui, center: Pos2) {
        let ink = self.tint(Palette::of(ui)).ink;
        let rect = Rect::from_center_size(center, Vec2::splat(Self::SIZE));
        match self {
            Self::Tick => Icon::Tick.paint(ui, rect, ink),
            Self::Cross => Icon::Cross.paint(ui, rect, ink),
            Self::Flag => Icon::Flag.paint(ui, rect, ink),
            Self::Dots => Icon::More.paint(ui, rect, ink),
            Self::Again => Icon::Retry.paint(ui, rect.shrink(1.0), ink),
            Self::Dash => _ = ui.painter().hline(rect.shrink(4.0).x_range(), center.y, (1.5, ink)),
        }
    }
}
