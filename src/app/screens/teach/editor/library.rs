//! Picking exercises from the built-in lessons and sets.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::{EditorAction, list};
use crate::app::screens::puzzles::drill_tile;
use crate::app::screens::{NARROW_PAGE, WIDE_PAGE};
use crate::app::theme::{GAP, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, Tile, choose_one, layout, text, tiles, tool_row};
use crate::classroom::editor::SetItem;
use crate::content::generate::Grade;
use crate::content::{BuiltInSet, Course, Lesson, Library, SetDraft};
use crate::explain::{Text, id, say};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LibrarySection {
    #[default]
    Sets,
    Lessons,
}

pub(super) struct LibraryPicker {
    section: LibrarySection,
    grade: Grade,
    open: Option<Picking>,
}

/// One lesson or set, and which of its exercises are wanted.
struct Picking {
    title: Text,
    items: Vec<Arc<SetItem>>,
    ticks: Vec<bool>,
}

impl Default for LibraryPicker {
    fn default() -> Self {
        Self { section: LibrarySection::default(), grade: Grade::ALL[0], open: None }
    }
}

impl LibraryPicker {
    pub(super) fn title(&self) -> Text {
        self.open.as_ref().map_or_else(|| say!("source-library"), |open| open.title.clone())
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, body: Rect) -> Option<EditorAction> {
        let Some(open) = &mut self.open else {
            let chosen = layout::page(ui, body, WIDE_PAGE, |ui| self.section_ui(ui));
            self.open = chosen.as_deref().map(Picking::of);
            return None;
        };
        let (rest, foot) = layout::with_foot(ui, body);
        let size = vec2((rest.width() - 2.0 * GAP).min(NARROW_PAGE), rest.height());
        let column = Rect::from_center_size(rest.center(), size).with_min_y(rest.top() + SMALL_GAP);
        layout::within(ui, column, |ui| open.list_ui(ui));

        let count = open.ticks.iter().filter(|&&is_ticked| is_ticked).count();
        let buttons = [
            (Button::secondary(say!("step-back")).icon(Icon::Back), false),
            (
                Button::primary(say!("pick-add", count = count))
                    .icon(Icon::Plus)
                    .enabled(count > 0),
                true,
            ),
        ];
        let is_adding = layout::within(ui, foot, |ui| tool_row(ui, buttons))?;
        self.open.take().filter(|_| is_adding).map(Picking::into_outcome)
    }

    fn section_ui(&mut self, ui: &mut Ui) -> Option<Arc<Lesson>> {
        let shelves = [
            (LibrarySection::Sets, say!("pick-sets")),
            (LibrarySection::Lessons, say!("pick-lessons")),
        ];
        choose_one(ui, &mut self.section, shelves);
        if self.section == LibrarySection::Lessons {
            return lessons_ui(ui);
        }
        text::plain(ui, say!("make-level"), TextScale::Heading);
        choose_one(ui, &mut self.grade, Grade::ALL.map(|grade| (grade, Text::verbatim(grade))));
        ui.add_space(SMALL_GAP);
        let sets = Library::sets().iter().filter(|set| set.grade == self.grade);
        let tile = |set: &BuiltInSet| Tile { subtitle: set.label(), ..drill_tile(set.drill) };
        tiles(ui, sets.map(|set| (tile(set), set)))?.open()
    }
}

fn lessons_ui(ui: &mut Ui) -> Option<Arc<Lesson>> {
    let mut chosen = None;
    for chapter in &Course::built_in().chapters {
        text::plain(ui, &chapter.title, TextScale::Heading);
        let tile = |it: &Arc<Lesson>| Tile {
            piece: it.icon,
            ..Tile::new(it.title.clone(), it.summary.clone())
        };
        chosen = chosen.or(tiles(ui, chapter.lessons().map(|lesson| (tile(lesson), lesson))));
    }
    chosen.cloned()
}

impl Picking {
    fn of(lesson: &Lesson) -> Self {
        let SetDraft { steps, puzzles, .. } = SetDraft::of(lesson);
        let items: Vec<_> = steps.into_iter().chain(puzzles).map(SetItem::new).collect();
        Self { title: lesson.title.clone(), ticks: vec![true; items.len()], items }
    }

    fn list_ui(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        let are_all_ticked = !self.ticks.contains(&false);
        if Button::quiet(say!(if are_all_ticked { id!("pick-none") } else { id!("pick-all") }))
            .pressed(ui)
        {
            self.ticks.fill(!are_all_ticked);
        }
        list::ticking_ui(ui, &self.items, &mut self.ticks);
    }

    fn into_outcome(self) -> EditorAction {
        let ticked = self.items.iter().zip(self.ticks).filter(|&(_, is_ticked)| is_ticked);
        EditorAction::Add(
            self.title.english(),
            ticked.map(|(item, _)| item.draft().clone()).collect(),
        )
    }
}
