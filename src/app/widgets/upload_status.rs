//! Whether a pupil's work has reached the teacher.

use egui::Ui;

use crate::app::theme::TextScale;
use crate::app::widgets::{notice, text};
use crate::classroom::live::UploadStatus;
use crate::explain::{Tone, say};

pub(in crate::app) fn show(ui: &mut Ui, sending: &UploadStatus) {
    let (tone, headline, detail) = match sending {
        UploadStatus::Delivered => (Tone::Success, say!("sending-delivered"), None),
        UploadStatus::UnderWay => (Tone::Info, say!("sending-under-way"), None),
        UploadStatus::Held(why) => {
            let headline = why.clone().unwrap_or_else(|| say!("sending-held"));
            (Tone::Missed, headline, Some(say!("sending-held.advice")))
        }
        UploadStatus::AtRisk => {
            (Tone::Refused, say!("sending-at-risk"), Some(say!("sending-at-risk.advice")))
        }
        UploadStatus::Refused(why) => (Tone::Refused, say!("sending-refused"), Some(why.clone())),
    };
    notice(ui, tone, &headline, |ui| drop(detail.map(|it| text::plain(ui, &it, TextScale::Body))));
}

/// One line, for beside the board, and only when something is amiss.
pub(in crate::app) fn show_trouble(ui: &mut Ui, sending: &UploadStatus) {
    match sending {
        UploadStatus::Delivered | UploadStatus::UnderWay => {}
        UploadStatus::Held(_) => drop(text::muted(ui, say!("sending-held.brief"))),
        UploadStatus::Refused(_) | UploadStatus::AtRisk => show(ui, sending),
    }
}
