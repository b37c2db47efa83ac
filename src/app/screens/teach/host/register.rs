//! The live class, for the teacher's eyes: who is here today, who is stuck, and who waits to be let in.

use std::sync::Arc;

use egui::Ui;

use crate::app::screens::teach::class::{NameAnswer, NamePicker};
use crate::app::screens::teach::classes::Classes;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, chips, layout, notice, text};
use crate::explain::{Text, Tone, say};
use crate::link::TeachRoute;
use crate::server::{HostedClass, Register};

const MAX_NAMES: usize = 60;
const MAX_ALERTS: usize = 8;

pub(super) fn ui(
    ui: &mut Ui,
    register: &Register,
    class: &Arc<HostedClass>,
    picker: &mut NamePicker,
    classes: &mut Classes,
) -> Option<TeachRoute> {
    for (device, name) in register.waiting.iter().take(MAX_ALERTS) {
        let words = [say!("live-waiting", name = name.as_str()), say!("live-turn-away")];
        let candidates = register.class.roster().candidates_for(name);
        if let Some(answer) = picker.ui(ui, words, (*device, &candidates), &register.class) {
            let (class, device) = (Arc::clone(class), *device);
            classes.change(ui.ctx(), move |_| {
                match answer {
                    NameAnswer::Listed(pupil) => class.admit(device, Some(pupil)),
                    NameAnswer::New => class.admit(device, None),
                    NameAnswer::Nobody => class.turn_away(device),
                }
                .map(|()| Text::default())
            });
        }
    }
    let mut route = None;
    for member in register.locked_out.iter().take(MAX_ALERTS) {
        notice(ui, Tone::Missed, say!("live-locked-out", name = member.label.as_str()), |ui| {
            if Button::secondary(&member.label).icon(Icon::Person).pressed(ui) {
                route = Some(TeachRoute::Pupil(member.id));
            }
        });
    }
    for warning in &register.troubles {
        notice(ui, Tone::Refused, warning, |_| {});
    }
    layout::panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        let stuck: Vec<_> = register.stuck().collect();
        text::plain(ui, say!("live-stuck", count = stuck.len()), TextScale::Heading);
        stuck
            .into_iter()
            .take(MAX_NAMES)
            .for_each(|(_, words)| _ = text::plain(ui, words, TextScale::Body));
        text::plain(ui, say!("live-joined", count = register.here.len()), TextScale::Heading);
        chips(ui, register.here.iter().take(MAX_NAMES).map(|it| &it.member.label));
        if !register.absent.is_empty() {
            text::plain(ui, say!("live-absent", count = register.absent.len()), TextScale::Heading);
            chips(ui, register.absent.iter().take(MAX_NAMES).map(|it| &it.label));
        }
    });
    route
}
