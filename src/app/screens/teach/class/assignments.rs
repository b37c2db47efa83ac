//! A class's first page: what needs the teacher now, and what the class has been given.

use egui::Ui;

use super::files::last_backup;
use super::questions::{self, NamePicker};
use crate::app::screens::teach::classes::Classes;
use crate::app::screens::teach::host::HostScreen;
use crate::app::theme::SMALL_GAP;
use crate::app::widgets::{Button, Icon, Tile, text, tiles};
use crate::classroom::class::{AssignmentState, Term};
use crate::explain::{Text, say};
use crate::link::TeachRoute;

#[derive(Default)]
pub(super) struct AssignmentList {
    picker: NamePicker,
    shows_archived: bool,
}

impl AssignmentList {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        term: &Term,
        classes: &mut Classes,
        hosting: &mut HostScreen,
    ) -> Option<TeachRoute> {
        classes.news_ui(ui);
        let row = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(SMALL_GAP);
            let mut buttons = vec![(
                Button::primary(say!("teach-assign")).icon(Icon::Plus),
                TeachRoute::Assign(None),
            )];
            buttons.extend(hosting.button().map(|button| (button, TeachRoute::Host)));
            buttons
                .push((Button::secondary(say!("teach-plan")).icon(Icon::Learn), TeachRoute::Plan));
            buttons.push((
                Button::secondary(say!("report-add")).icon(Icon::Paste),
                TeachRoute::AddWork,
            ));
            buttons
                .into_iter()
                .filter_map(|(button, route)| button.pressed(ui).then_some(route))
                .last()
        });
        let live = ui.scope(|ui| hosting.register_ui(ui, classes)).inner;
        ui.scope(|ui| questions::ui(ui, term, &mut self.picker, classes));

        let given = term.class.all_given();
        let is_archived = |&index: &usize| given[index].state() == AssignmentState::Archived;
        let (archived, current): (Vec<_>, Vec<_>) = (0..given.len()).rev().partition(is_archived);
        if given.is_empty() {
            text::muted(ui, say!("class-no-assignments"));
        }
        let mut chosen = assignment_tiles(ui, term, current);
        if self.shows_archived {
            chosen = chosen.or(assignment_tiles(ui, term, archived));
        } else if !archived.is_empty() {
            self.shows_archived = Button::quiet(say!("class-archived", count = archived.len()))
                .icon(Icon::Down)
                .pressed(ui);
        }
        let mut about_backups = vec![last_backup(ui, &term.class)];
        if term.class.roster().backed_up.is_none() {
            about_backups.push(say!("backup-never.where"));
        }
        text::muted(ui, Text::paragraph(about_backups));
        row.inner.or(live).or(chosen)
    }
}

/// The assignments with these indices. Each leads to its report.
pub(in crate::app::screens::teach) fn assignment_tiles(
    ui: &mut Ui,
    term: &Term,
    indices: Vec<usize>,
) -> Option<TeachRoute> {
    let tile = |index: usize| {
        let given = &term.class.all_given()[index];
        let finished = say!("class-finished", finished = term.finished(index).in_words());
        let about = Text::join(
            " · ",
            [given.state().label(), given.audience.label(term.class.roster()), finished],
        );
        let icon = if given.state() == AssignmentState::Open { Icon::Page } else { Icon::Tick };
        (Tile::new(given.title(), about).icon(icon), TeachRoute::Report(given.id()))
    };
    tiles(ui, indices.into_iter().map(tile))
}
