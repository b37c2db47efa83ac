//! Whether a pupil's work has reached the teacher.

use egui::Ui;

use crate::app::theme::Type;
use crate::app::widgets::{notice, text};
use crate::classroom::live::Sending;
use crate::explain::{Tone, say};

pub(super) fn show(ui: &mut Ui, sending: &Sending) {
    let (tone, headline, detail) = match sending {
        Sending::Delivered => (Tone::Success, say!("sending-delivered"), None),
        Sending::UnderWay => (Tone::Info, say!("sending-under-way"), None),
        Sending::Held(why) => {
            let headline = why.clone().unwrap_or_else(|| say!("sending-held"));
            (Tone::Missed, headline, Some(say!("sending-held.advice")))
        }
        Sending::Refused(why) => (Tone::Refused, say!("sending-refused"), Some(why.clone())),
    };
    notice(ui, tone, &headline, |ui| drop(detail.map(|it| text::plain(ui, &it, Type::Body))));
}

/// One line, for beside the board, and only when something is amiss.
pub(super) fn show_trouble(ui: &mut Ui, sending: &Sending) {
    match sending {
        Sending::Delivered | Sending::UnderWay => {}
        Sending::Held(_) => drop(text::muted(ui, &say!("sending-held.brief"))),
        Sending::Refused(_) => show(ui, sending),
    }
}
