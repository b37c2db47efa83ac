//! One class: its assignments, its pupils, its term and its files.

mod assignments;
mod files;
mod forms;
mod pupil;
mod pupil_settings;
mod pupils;
mod questions;
mod term;

use egui::{Rect, Ui};

use self::assignments::AssignmentList;
pub(super) use self::assignments::assignment_tiles;
use self::files::ClassFiles;
pub(in crate::app) use self::forms::{AddPupilsForm, AddWorkForm, NewClassForm, OpenClassForm};
pub(in crate::app) use self::pupil::PupilScreen;
#[cfg(desktop)]
pub(super) use self::questions::{NameAnswer, NamePicker};
use super::classes::Classes;
use super::go;
use super::host::HostScreen;
use super::sections::section_tabs;
use crate::app::nav::Nav;
use crate::app::screens::{NARROW_PAGE, WIDE_PAGE};
use crate::app::widgets::{Icon, bar, layout, text};
use crate::explain::{id, say};
use crate::rules::named::named_enum;

named_enum! {
    #[derive(Default)]
    enum ClassSection {
        #[default]
        Assignments = "class-assignments",
        Pupils = "class-pupils",
        Term = "class-term",
        Files = "class-files",
    }
}

#[derive(Default)]
pub(in crate::app) struct ClassScreen {
    measure: term::Measure,
    section: ClassSection,
    assignments: AssignmentList,
    files: ClassFiles,
}

impl ClassScreen {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        classes: &mut Classes,
        hosting: &mut HostScreen,
    ) -> Option<Nav> {
        let title =
            classes.folder().map_or_else(|| say!("teach-report"), |folder| folder.name().into());
        let leaving = bar::heading(ui, top, title).then_some(Nav::Back);
        let Some(term) = classes.term(ui.ctx()) else {
            layout::page(ui, body, NARROW_PAGE, |ui| {
                classes.news_ui(ui);
                if classes.is_working() || classes.folder().is_some() {
                    text::muted(ui, say!("report-working"));
                }
            });
            return leaving;
        };
        let (before, tabs) = (
            self.section,
            ClassSection::ALL.iter().map(|&it| (it, it.icon(), say!(id!("{}", it)))),
        );
        let body = section_tabs(ui, body, &mut self.section, tabs);
        if self.section != before {
            classes.forget_news();
        }
        let asked = ui.push_id(self.section.name(), |ui| match self.section {
            ClassSection::Assignments => layout::page(ui, body, WIDE_PAGE, |ui| {
                self.assignments.ui(ui, &term, classes, hosting).map(go)
            }),
            ClassSection::Pupils => {
                layout::page(ui, body, WIDE_PAGE, |ui| pupils::ui(ui, &term, classes).map(go))
            }
            ClassSection::Term => term::ui(ui, body, &term, &mut self.measure).map(go),
            ClassSection::Files => {
                layout::page(ui, body, NARROW_PAGE, |ui| self.files.ui(ui, &term, classes, hosting))
            }
        });
        leaving.or(asked.inner)
    }
}

impl ClassSection {
    fn icon(self) -> Icon {
        match self {
            Self::Assignments => Icon::Page,
            Self::Pupils => Icon::Group,
            Self::Term => Icon::Chart,
            Self::Files => Icon::Print,
        }
    }
}
