//! What a class can be printed or saved as, and its name and its end.

use std::sync::Arc;

use egui::Ui;

use crate::app::context::{platform, today};
use crate::app::nav::Nav;
use crate::app::screens::teach::classes::{Classes, Done};
use crate::app::screens::teach::export::{Export, ExportForm};
use crate::app::screens::teach::host::HostScreen;
use crate::app::theme::TextScale;
use crate::app::widgets::{Button, Confirmation, Field, Icon, field_with_button, layout, text};
use crate::classroom::Spreadsheet;
use crate::classroom::class::{Class, Label, Term};
use crate::classroom::print::{class_certificates, sign_in_cards};
use crate::explain::{Text, say};
use crate::store::ClassFolder;

#[derive(Default)]
pub(super) struct ClassFiles {
    export: ExportForm,
    name: Option<String>,
    deleting: Confirmation,
}

impl ClassFiles {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        term: &Arc<Term>,
        classes: &mut Classes,
        hosting: &HostScreen,
    ) -> Option<Nav> {
        let folder = Arc::clone(classes.folder()?);
        classes.news_ui(ui);
        layout::panel(ui, |ui| {
            text::plain(ui, say!("class-export"), TextScale::Heading);
            self.export.ui(ui, &exports(ui, term, &folder, hosting));
            text::muted(ui, last_backup(ui, &term.class));
        });
        layout::panel(ui, |ui| {
            text::plain(ui, say!("class-name"), TextScale::Heading);
            let field =
                Field::new(self.name.get_or_insert_with(|| folder.name()), say!("class-name"));
            if let Some(name) = field_with_button(ui, field, say!("pupil-rename")) {
                self.name = Some(name.clone());
                classes.change_roster(ui.ctx(), say!("class-renamed"), move |roster| {
                    roster.name = Some(Label::new(&name).map_err(|why| why.text())?);
                    Ok(())
                });
            }
            text::muted(ui, say!("class-place", path = folder.path(), browser = cfg!(web)));
        });
        let is_own = classes.is_own(&folder);
        let delete = Button::quiet(say!("class-delete", own = is_own))
            .icon(Icon::Bin)
            .enabled(!hosting.is_serving(&folder));
        if self.deleting.ui(
            ui,
            delete,
            say!("class-delete.question", own = is_own, name = folder.name()),
        ) {
            classes.run(ui.ctx(), move |library, _| {
                library.remove(&folder)?;
                Ok(Done {
                    opened: Some(library.usual().and_then(|path| library.open(&path).ok())),
                    ..Done::default()
                })
            });
            return Some(Nav::Back);
        }
        None
    }
}

pub(super) fn last_backup(ui: &Ui, class: &Class) -> Text {
    match class.roster().backed_up {
        Some(time) => say!("backup-last", days = platform(ui.ctx()).clock.days_since(time)),
        None => say!("backup-never"),
    }
}

fn exports(
    ui: &Ui,
    term: &Arc<Term>,
    folder: &Arc<ClassFolder>,
    hosting: &HostScreen,
) -> Vec<Export> {
    let (class, date, links) = (folder.name(), today(ui.ctx()), hosting.card_links(folder));
    let named = |what: Text| Text::join(" ", [class.as_str().into(), what]);
    let cards = {
        let (term, class) = (Arc::clone(term), class.clone());
        move |paper, locale| {
            sign_in_cards(
                &class,
                &term.class.sign_in_cards(|it| links.as_ref().map(|links| links.of(it))),
                paper,
                locale,
            )
        }
    };
    let certificates = {
        let (term, class) = (Arc::clone(term), class.clone());
        move |paper, locale| class_certificates(&class, &term.certificates(), date, paper, locale)
    };
    let (for_csv, for_workbook, folder) = (Arc::clone(term), Arc::clone(term), Arc::clone(folder));
    vec![
        Export::pdf(advised!("export-cards"), named(say!("export-cards")), cards),
        Export::pdf(
            advised!("export-certificates"),
            named(say!("export-certificates")),
            certificates,
        ),
        Export::new(
            advised!("export-workbook"),
            named(say!("book-marks")),
            "xlsx",
            move |file, locale| {
                file.write(&Spreadsheet::workbook(&[
                    for_workbook.mark_book(locale),
                    for_workbook.result_list(locale),
                ])?)
            },
        ),
        Export::new(
            advised!("export-mark-book"),
            named(say!("book-marks")),
            "csv",
            move |file, locale| file.write(for_csv.mark_book(locale).to_csv().as_bytes()),
        ),
        Export::new(
            advised!("export-backup"),
            named(date.to_string().into()),
            "json",
            move |file, _| folder.back_up(|text| file.write(text.as_bytes())),
        ),
    ]
}
