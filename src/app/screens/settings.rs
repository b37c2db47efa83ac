//! The settings.

use egui::{Rect, Ui};

use super::{NARROW_PAGE, languages};
use crate::app::audio;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::theme::TextScale;
use crate::app::widgets::{Button, choose_one, layout, switch, text};
use crate::explain::{Text, id, say};
use crate::store::{ReadAloud, Settings, TextSize, Theme};

pub(in crate::app) fn settings(
    ui: &mut Ui,
    body: Rect,
    learner: &mut ActiveLearner,
) -> Option<Nav> {
    let mut settings = learner.settings().clone();
    let link = layout::page(ui, body, NARROW_PAGE, |ui| {
        text::plain(ui, say!("tab-settings"), TextScale::Title);
        text::plain(ui, say!("settings-language"), TextScale::Heading);
        let link = languages::way_there(ui, Button::secondary);
        text_size_ui(ui, &mut settings.text_size);
        audio_ui(ui, &mut settings);
        text::plain(ui, say!("settings-colours"), TextScale::Heading);
        let themes = [
            (Theme::System, id!("theme-system")),
            (Theme::Light, id!("theme-light")),
            (Theme::Dark, id!("theme-dark")),
        ];
        choose_one(ui, &mut settings.theme, themes.map(|(theme, label)| (theme, say!(label))));
        text::plain(ui, say!("settings-board"), TextScale::Heading);
        switch(ui, &mut settings.high_contrast_board, &say!("settings-contrast"));
        switch(ui, &mut settings.legal_move_dots, &say!("settings-dots"));
        switch(ui, &mut settings.reduced_motion, &say!("settings-motion"));
        switch(ui, &mut settings.full_explanations, &say!("settings-explanations"));
        switch(ui, &mut settings.coach, &say!("settings-coach"));
        text::plain(ui, say!("settings-keys"), TextScale::Heading);
        text::markdown(ui, say!("settings-keys.text"), TextScale::Body);
        text::muted(ui, say!("settings-about", version = env!("CARGO_PKG_VERSION")));
        link
    });
    if settings != *learner.settings() {
        learner.change_settings(settings);
        ui.ctx().request_repaint();
    }
    link.map(Nav::Go)
}

fn text_size_ui(ui: &mut Ui, size: &mut TextSize) {
    text::plain(ui, say!("settings-size"), TextScale::Heading);
    let label = |step: TextSize| say!("settings-size.step", percent = step.percent());
    choose_one(ui, size, TextSize::STEPS.map(|step| (step, label(step))));
}

fn audio_ui(ui: &mut Ui, settings: &mut Settings) {
    text::plain(ui, say!("settings-voice"), TextScale::Heading);
    let choices = [
        (ReadAloud::Path, id!("settings-voice.path")),
        (ReadAloud::Always, id!("settings-voice.always")),
        (ReadAloud::Never, id!("settings-voice.never")),
    ];
    choose_one(ui, &mut settings.read_aloud, choices.map(|(when, label)| (when, say!(label))));
    let advice = match audio::is_voice_missing(ui) {
        true => Text::paragraph([say!("voice-missing"), audio::voice_advice()]),
        false => say!("settings-voice.advice"),
    };
    text::muted(ui, advice);
    switch(ui, &mut settings.sounds, &say!("settings-sounds"));
}
