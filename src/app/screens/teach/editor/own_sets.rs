//! The teacher's own sets and lessons, on the Teach tab.

use egui::{Align, Layout, Rect, Ui, vec2};

use super::kept_sets::SaveState;
use super::{EditorAction, SetEditor, complain};
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::{GAP, SMALL_GAP, TOUCH, TextScale};
use crate::app::widgets::{Button, Icon, Tile, layout, notice, text, tiles};
use crate::classroom::editor::{SetDocument, SetSummary};
use crate::content::SetDraft;
use crate::explain::{Text, Tone, say};
use crate::link::{EditorStart, Link, TeachRoute};

/// The rest are listed on request, so that they do not bury what stands under them.
const USUALLY_LISTED: usize = 6;
const MIN_WIDTH: f32 = 340.0;

impl SetEditor {
    pub(in crate::app::screens::teach) fn own_sets_ui(&self, ui: &mut Ui) -> Option<Nav> {
        self.trouble_ui(ui);
        let listed = self.list_ui(ui);
        let ways_in = [
            (tile!("teach-new", Icon::Plus), EditorStart::New),
            (tile!("teach-open", Icon::Folder), EditorStart::Open),
        ];
        tiles(ui, ways_in).or(listed).map(TeachRoute::Edit).map(Link::Teach).map(Nav::Go)
    }

    /// Those that have exercises, the latest first. This reads every one.
    pub(in crate::app::screens::teach) fn own_sets(&self) -> Vec<SetDraft> {
        let documents = self.kept.documents();
        documents.iter().filter(|it| !it.items().is_empty()).map(SetDocument::to_set).collect()
    }

    fn trouble_ui(&self, ui: &mut Ui) {
        if let Some(cause) = self.kept.failure() {
            complain(ui, say!("set-not-kept"), say!("set-not-kept.advice", cause = cause));
        }
        if !self.kept.unread().is_empty() {
            let causes = Text::paragraph(self.kept.unread().iter().map(|it| it.text()));
            complain(ui, say!("set-trouble"), causes);
        }
    }

    fn list_ui(&self, ui: &mut Ui) -> Option<EditorStart> {
        let (sets, lists_all) = (self.kept.summaries(), self.lists_all.get());
        let shown = if lists_all { &sets[..] } else { &sets[..sets.len().min(USUALLY_LISTED)] };
        let room = ui.available_width() + GAP;
        let across = (room / (MIN_WIDTH * text::growth(ui) + GAP)).floor().max(1.0);
        let (width, mut asked) = ((room / across - GAP).floor(), None);
        for row in shown.chunks(across as usize) {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for set in row {
                    asked = self.set_ui(ui, set, width).or(asked.take());
                }
            });
        }
        if sets.len() > USUALLY_LISTED {
            let (label, icon) = match lists_all {
                true => (say!("own-sets-fewer"), Icon::Up),
                false => (say!("own-sets-all", count = sets.len()), Icon::Down),
            };
            self.lists_all.set(lists_all != Button::quiet(label).icon(icon).pressed(ui));
        }
        asked
    }

    fn set_ui(&self, ui: &mut Ui, set: &SetSummary, width: f32) -> Option<EditorStart> {
        let is_at_risk = self.kept.state(&set.key) == SaveState::Failed;
        let warning = is_at_risk.then(|| say!("own-set-not-saved"));
        let about = Text::join(" · ", [set.contents()].into_iter().chain(warning));
        let icon = if set.kind.is_lesson() { Icon::Learn } else { Icon::Puzzle };
        let tile = (Tile::new(&set.name, about).icon(icon), EditorStart::Kept(set.key.clone()));
        let both = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let (room, downwards) = (vec2(width - TOUCH, 0.0), Layout::top_down(Align::Min));
            let opening = ui.allocate_ui_with_layout(room, downwards, |ui| tiles(ui, [tile]));
            let bin = ui.vertical(|ui| {
                ui.add_space((opening.response.rect.height() - TOUCH) / 2.0);
                Button::icon_only(Icon::Bin, say!("own-set-delete", title = &set.name)).pressed(ui)
            });
            opening.inner.or(bin.inner.then(|| EditorStart::Delete(set.clone())))
        });
        both.inner
    }
}

/// The question before a set is deleted.
pub(super) struct DeleteForm {
    pub set: SetSummary,
    pub failure: Option<Text>,
}

impl DeleteForm {
    pub(super) fn ui(&self, ui: &mut Ui, body: Rect) -> Option<EditorAction> {
        layout::page(ui, body, NARROW_PAGE, |ui| {
            notice(ui, Tone::Missed, say!("own-set-delete.ask", title = &self.set.name), |ui| {
                text::plain(ui, self.set.contents(), TextScale::Strong);
                text::plain(ui, say!("own-set-delete.advice"), TextScale::Body);
            });
            if let Some(cause) = &self.failure {
                complain(ui, say!("profile-failed"), say!("own-set-delete.failed", cause = cause));
            }
            let row = ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.y = SMALL_GAP;
                let is_kept = Button::primary(say!("own-set-delete.keep")).pressed(ui);
                let delete = Button::secondary(say!("own-set-delete.confirm")).icon(Icon::Bin);
                let deleting = delete.pressed(ui).then_some(EditorAction::Delete);
                deleting.or(is_kept.then_some(EditorAction::Close))
            });
            row.inner
        })
    }
}
