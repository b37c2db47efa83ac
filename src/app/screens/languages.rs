//! Choosing a language. Each is listed under its own name.

use egui::{Rect, Ui};

use super::NARROW_PAGE;
use crate::app::language;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::theme::TextScale;
use crate::app::widgets::{Button, Icon, bar, layout, text};
use crate::explain::{Language, Text, say};
use crate::link::Link;

#[derive(Default)]
pub(in crate::app) struct LanguageScreen {
    has_chosen: bool,
}

impl LanguageScreen {
    /// It closes as soon as the chosen language is there.
    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        let is_leaving = bar::heading(ui, top, say!("settings-language"));
        let wanted = language::wanted(ui, learner.settings());
        let unready = language::load(ui, wanted).err();
        let is_done = self.has_chosen && unready.is_none();
        layout::page(ui, body, NARROW_PAGE, |ui| {
            for language in Language::all() {
                let button = Button::secondary(language.name).selected(language == wanted);
                if button.width(ui.available_width()).pressed(ui) {
                    language::choose(ui, learner, language);
                    self.has_chosen = true;
                }
            }
            if let Some(why) = unready {
                text::plain(ui, why.text(), TextScale::Strong);
            }
            text::muted(ui, say!("settings-language.note"));
        });
        (is_leaving || is_done).then_some(Nav::Back)
    }
}

/// A button that leads here. Its picture must do for someone who cannot read what is round it.
pub(super) fn way_there(ui: &mut Ui, button: fn(Text) -> Button) -> Option<Link> {
    let name = language::locale(ui).language().name;
    button(name.into()).icon(Icon::Globe).pressed(ui).then_some(Link::Languages)
}
