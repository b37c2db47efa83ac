//! One child: how they are coming on, what they keep getting wrong, and what to give them next.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::pupil_settings::PupilSettings;
use crate::app::context::today;
use crate::app::language::locale;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::screens::teach::classes::Classes;
use crate::app::screens::teach::export::{Export, ExportForm};
use crate::app::screens::teach::go;
use crate::app::screens::teach::sections::section_tabs;
use crate::app::theme::TextScale;
use crate::app::widgets::{Button, Icon, Tile, bar, layout, text, tiles};
use crate::classroom::AssignmentForm;
use crate::classroom::class::{Audience, PupilOutlook, Term, TermPupil};
use crate::classroom::print::parent_page;
use crate::content::SetDraft;
use crate::explain::{Text, id, say};
use crate::link::TeachRoute;
use crate::progress::LearnerId;
use crate::rules::named::named_enum;

named_enum! {
    enum PupilSection {
        Progress = "pupil-progress",
        Parent = "pupil-parent",
        Settings = "pupil-settings",
    }
}

pub(in crate::app) struct PupilScreen {
    id: LearnerId,
    section: PupilSection,
    export: ExportForm,
    settings: PupilSettings,
}

impl PupilScreen {
    pub(in crate::app::screens::teach) fn new(id: LearnerId) -> Self {
        Self {
            id,
            section: PupilSection::Progress,
            export: ExportForm::default(),
            settings: PupilSettings::default(),
        }
    }

    pub(in crate::app::screens::teach) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        classes: &mut Classes,
    ) -> Option<Nav> {
        let Some(term) = classes.term(ui.ctx()) else {
            return bar::heading(ui, top, say!("class-pupils")).then_some(Nav::Back);
        };
        let Some(pupil) = term.pupil(self.id) else {
            // Someone who has been erased has no page.
            let Some(removed) =
                term.class.membership().removed.iter().find(|it| it.ids.contains(&self.id))
            else {
                return Some(Nav::Back);
            };
            let leaving = bar::heading(ui, top, &removed.label).then_some(Nav::Back);
            layout::page(ui, body, NARROW_PAGE, |ui| {
                self.settings.removed_ui(ui, removed, classes)
            });
            return leaving;
        };
        let leaving = bar::heading(ui, top, &pupil.member.label).then_some(Nav::Back);
        let tabs = PupilSection::ALL.iter().zip([Icon::Chart, Icon::Print, Icon::Settings]);
        let body = section_tabs(
            ui,
            body,
            &mut self.section,
            tabs.map(|(&it, icon)| (it, icon, say!(id!("{}", it)))),
        );
        let page = |ui: &mut Ui| match self.section {
            PupilSection::Progress => progress_ui(ui, &term, pupil),
            PupilSection::Parent => {
                let export = for_parent(ui, &term, pupil, classes.folder()?.name());
                self.export.ui(ui, &[export]);
                None
            }
            PupilSection::Settings => {
                self.settings.ui(ui, &term.class, &pupil.member, classes);
                None
            }
        };
        let asked =
            ui.push_id(self.section.name(), |ui| layout::page(ui, body, NARROW_PAGE, page)).inner;
        leaving.or(asked.map(go))
    }
}

fn progress_ui(ui: &mut Ui, term: &Term, pupil: &TermPupil) -> Option<TeachRoute> {
    let PupilOutlook { summary, weak_rules, next, .. } = term.outlook(pupil);
    text::plain(ui, Text::paragraph(summary), TextScale::Lead);
    layout::panel(ui, |ui| {
        text::plain(ui, say!("pupil-weak"), TextScale::Heading);
        if weak_rules.is_empty() {
            text::muted(ui, say!("pupil-weak.none"));
        }
        weak_rules
            .iter()
            .for_each(|record| _ = text::plain(ui, record.mistakes_in_words(), TextScale::Body));
    });
    let giving = layout::panel(ui, |ui| {
        text::plain(ui, say!("pupil-next"), TextScale::Heading);
        let mut form = None;
        for step in &next {
            text::plain(ui, step.text(), TextScale::Body);
            let Some(lesson) = step.lesson() else { continue };
            if Button::secondary(say!("pupil-give", title = &lesson.title))
                .icon(Icon::Page)
                .pressed(ui)
            {
                form.insert(AssignmentForm::default()).add(SetDraft::of(lesson), locale(ui));
            }
        }
        let is_other = Button::quiet(say!("pupil-give-other", other = !next.is_empty()))
            .icon(Icon::Plus)
            .pressed(ui);
        form.or(is_other.then(AssignmentForm::default))
    });
    let results = term.class.all_given().iter().zip(&pupil.results).rev();
    let results = results.filter_map(|(given, result)| {
        Some((Tile::new(given.title(), result.as_ref()?.score.in_words()), given.id()))
    });
    let report = tiles(ui, results).map(TeachRoute::Report);
    giving
        .map(|form| TeachRoute::AssignAs(Box::new(form), Audience::Pupil(pupil.member.id)))
        .or(report)
}

fn for_parent(ui: &Ui, term: &Arc<Term>, pupil: &TermPupil, class: String) -> Export {
    let page = term.parent_page(pupil, class, today(ui.ctx()));
    let name = say!("export-name", title = pupil.member.name.as_str());
    Export::pdf(advised!("pupil-parent"), name, move |paper, locale| {
        parent_page(&page, paper, locale)
    })
}
