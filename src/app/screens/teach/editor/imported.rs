//! What an import found: its notes, its themes to filter by, and its positions.

use std::sync::Arc;

use egui::{Sense, Ui, Vec2};

use crate::app::board::diagram;
use crate::app::theme::{GAP, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, notice, text};
use crate::classroom::editor::SetItem;
use crate::content::SetDraft;
use crate::content::import::{Counts, Import, ImportNote, PuzzleTheme, ThemeSelection};
use crate::exercise::Overlay;
use crate::explain::{Scene, Text, Tone, say};

const MIN_BOARD: f32 = 160.0;
/// So many are shown at first, and so many more at each request.
const BOARDS_AT_A_TIME: usize = 24;
const THEMES_AT_A_TIME: usize = 16;
const NOTES_AT_FIRST: usize = 4;

pub(super) struct ImportedPuzzles {
    selection: ThemeSelection,
    notes: Vec<ImportNote>,
    counts: Counts,
    /// Whether the file may hold more than was read.
    is_partial: bool,
    boards: Vec<Arc<SetItem>>,
    themes_shown: usize,
    notes_shown: usize,
}

impl ImportedPuzzles {
    /// `limit` is the most puzzles that were asked for.
    pub(super) fn new(Import { set, notes, counts }: Import, limit: Option<usize>) -> Self {
        let mut found = Self {
            selection: ThemeSelection::of(set),
            is_partial: counts.stopped_at.is_some() || limit == Some(counts.imported),
            notes,
            counts,
            boards: Vec::new(),
            themes_shown: THEMES_AT_A_TIME,
            notes_shown: NOTES_AT_FIRST,
        };
        found.show_more_boards();
        found
    }

    pub(super) fn count(&self) -> usize {
        self.selection.puzzles().len()
    }

    pub(super) fn into_set(self) -> SetDraft {
        self.selection.into_set()
    }

    fn show_more_boards(&mut self) {
        let more = self.selection.puzzles().skip(self.boards.len()).take(BOARDS_AT_A_TIME);
        self.boards.extend(more.cloned().map(SetItem::new));
    }

    /// Gives the chosen themes, if the whole file is to be searched for them.
    pub(super) fn ui(&mut self, ui: &mut Ui) -> Option<Vec<PuzzleTheme>> {
        let tone = if self.notes.is_empty() { Tone::Success } else { Tone::Missed };
        notice(ui, tone, say!("fetch-found", count = self.count()), |ui| {
            text::plain(ui, self.counts.text(), TextScale::Body);
        });
        notes_ui(ui, &self.notes[..self.notes.len().min(self.notes_shown)]);
        let all_notes = Button::quiet(say!("fetch-all-notes", count = self.notes.len()));
        if self.notes.len() > self.notes_shown && all_notes.icon(Icon::Down).pressed(ui) {
            self.notes_shown = self.notes.len();
        }
        self.themes_ui(ui);
        let can_search = self.is_partial && !self.selection.chosen().is_empty();
        let is_searching = can_search && Button::secondary(say!("fetch-search")).pressed(ui);
        self.boards_ui(ui);
        is_searching.then(|| self.selection.chosen().to_vec())
    }

    fn themes_ui(&mut self, ui: &mut Ui) {
        let (themes, chosen) = (self.selection.themes(), self.selection.chosen());
        if themes.is_empty() {
            return;
        }
        text::plain(ui, say!("fetch-found-themes"), TextScale::Heading);
        let mut pressed = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = SMALL_GAP;
            for (place, (theme, count)) in themes.iter().enumerate() {
                let is_chosen = chosen.contains(theme);
                if place < self.themes_shown || is_chosen {
                    let label = say!("fetch-theme", theme = theme.as_ref(), count = *count);
                    if Button::secondary(label).selected(is_chosen).pressed(ui) {
                        pressed = Some(theme.clone());
                    }
                }
            }
            let more = Button::quiet(say!("fetch-more-themes"));
            if themes.len() > self.themes_shown && more.pressed(ui) {
                self.themes_shown += THEMES_AT_A_TIME;
            }
        });
        if let Some(theme) = pressed {
            self.selection.toggle(theme);
            self.boards.clear();
            self.show_more_boards();
            ui.ctx().request_repaint();
        }
    }

    fn boards_ui(&mut self, ui: &mut Ui) {
        text::plain(ui, say!("fetch-positions"), TextScale::Heading);
        let across = ((ui.available_width() + GAP) / (MIN_BOARD + GAP)).max(1.0) as usize;
        ui.spacing_mut().item_spacing.x = GAP;
        for row in self.boards.chunks(across) {
            ui.columns(across, |columns| {
                for (column, item) in columns.iter_mut().zip(row) {
                    column.vertical(|ui| board_ui(ui, item));
                }
            });
        }
        let more = Button::secondary(say!("fetch-more-positions")).icon(Icon::Down);
        if self.boards.len() < self.count() && more.pressed(ui) {
            self.show_more_boards();
        }
    }
}

fn board_ui(ui: &mut Ui, item: &SetItem) {
    let Ok(exercise) = item.exercise() else { return };
    let (rect, _) =
        ui.allocate_exact_size(Vec2::splat(ui.available_width().floor()), Sense::hover());
    if ui.is_rect_visible(rect) {
        let scene = Scene { marks: exercise.marks.clone(), ..Scene::of(&exercise.game) };
        diagram(ui, rect, &scene, &Overlay::default(), exercise.view);
    }
    let turn = say!("to-move", side = exercise.game.position().turn());
    text::muted(ui, Text::join(" · ", [turn, item.task()]));
}

pub(super) fn notes_ui(ui: &mut Ui, notes: &[ImportNote]) {
    for note in notes {
        text::plain(ui, note.text().quoted().sentence(), TextScale::Body);
    }
}
