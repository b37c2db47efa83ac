//! The forms through which things come in: a class, its pupils and their hand-ins.

use egui::{Rect, Ui};

use crate::app::job::Job;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::screens::teach::classes::{Classes, CommandId, Done};
use crate::app::theme::TextScale;
use crate::app::widgets::{
    Button, Field, FileChooser, FormError, Icon, bar, layout, paste_button, text,
};
use crate::classroom::ClassList;
use crate::classroom::class::{Label, Roster};
use crate::explain::{Text, say};
use crate::link::TeachRoute;
use crate::platform::unguessable;
use crate::store::{IntakeSource, read_class_list};

/// So few characters in the box for codes are a slip of the fingers.
const LONGEST_SLIP: usize = 20;

/// The names of a class. Those of a file are put in the box, to be looked over first.
struct NamesBox {
    names: String,
    chooser: FileChooser,
    reading: Job<Result<ClassList, Text>>,
    failure: Option<FormError>,
}

impl Default for NamesBox {
    fn default() -> Self {
        let chooser = FileChooser::open(&["xlsx", "ods", "xls", "csv", "tsv", "txt"]);
        Self { names: String::new(), chooser, reading: Job::default(), failure: None }
    }
}

impl NamesBox {
    fn ui(&mut self, ui: &mut Ui) {
        match self.reading.finished() {
            Some(Ok(list)) => (self.names, self.failure) = (list.to_text(), None),
            Some(Err(why)) => self.failure = Some(FormError::new(why)),
            None => {}
        }
        layout::panel(ui, |ui| {
            text::plain(ui, say!("intake-class.names"), TextScale::Heading);
            Field::new(&mut self.names, say!("intake-class.box"))
                .rows(5)
                .show(ui, ui.available_width());
        });
        layout::panel(ui, |ui| {
            text::plain(ui, say!("intake-class.files"), TextScale::Heading);
            if let Some(chosen) = self.chooser.ui(ui) {
                self.reading.start(ui.ctx(), move || read_class_list(&*chosen.files, &chosen.path));
            }
        });
        if let Some(failure) = &mut self.failure {
            failure.ui(ui, &say!("profile-failed"));
        }
    }
}

fn read_names(typed: &str) -> Result<ClassList, Text> {
    ClassList::read(typed).map_err(|fault| fault.text())
}

/// A page whose one button stays in reach. Says whether that was pressed.
fn form_page(
    ui: &mut Ui,
    body: Rect,
    classes: &mut Classes,
    button: Button,
    content: impl FnOnce(&mut Ui),
) -> bool {
    let (body, foot) = layout::with_foot(ui, body);
    layout::page(ui, body, NARROW_PAGE, |ui| {
        classes.news_ui(ui);
        content(ui);
    });
    layout::row(ui, foot, |ui| button.width(foot.width()).pressed(ui)) && !classes.is_working()
}

#[derive(Default)]
pub(in crate::app) struct NewClassForm {
    name: String,
    names: NamesBox,
}

impl NewClassForm {
    pub(in crate::app::screens::teach) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        classes: &mut Classes,
    ) -> Option<Nav> {
        let leaving = bar::heading(ui, top, say!("teach-new-class")).then_some(Nav::Back);
        let make = Button::primary(say!("class-make")).icon(Icon::Tick);
        let is_done = form_page(ui, body, classes, make, |ui| {
            text::plain(ui, say!("class-new-advice"), TextScale::Lead);
            Field::new(&mut self.name, say!("class-name")).show(ui, ui.available_width());
            self.names.ui(ui);
        });
        if is_done {
            let (name, names) = (self.name.clone(), self.names.names.clone());
            classes.run(ui.ctx(), move |library, _| {
                let name =
                    Label::new(&name).map_err(|why| say!("class-bad-name", why = why.text()))?;
                let list = (!names.trim().is_empty()).then(|| read_names(&names)).transpose()?;
                // A name that is refused must not leave an empty class behind.
                list.iter().try_for_each(|it| {
                    Roster::default().add_all(it.names(), unguessable).map(drop)
                })?;
                let folder = library.create(name)?;
                let news =
                    list.map(|list| folder.add_pupils(&list)).transpose()?.unwrap_or_default();
                Ok(Done { news, then: Some(TeachRoute::Class), ..Done::opening(folder) })
            });
        }
        leaving
    }
}

#[derive(Default)]
pub(in crate::app) struct AddPupilsForm {
    names: NamesBox,
    adding: Option<CommandId>,
}

impl AddPupilsForm {
    pub(in crate::app::screens::teach) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        classes: &mut Classes,
    ) -> Option<Nav> {
        let is_leaving = bar::heading(ui, top, say!("class-add-pupils"));
        let term = classes.term(ui.ctx());
        let unlisted: Vec<_> =
            term.iter().flat_map(|it| &it.pupils).filter(|it| !it.member.is_listed).collect();
        let add =
            Button::primary(say!("intake-class.use")).enabled(!self.names.names.trim().is_empty());
        let is_done = form_page(ui, body, classes, add, |ui| {
            if !unlisted.is_empty()
                && Button::secondary(say!("class-use-hand-ins")).icon(Icon::Person).pressed(ui)
            {
                self.names.names =
                    unlisted.iter().map(|it| format!("{}\n", it.member.name)).collect();
            }
            self.names.ui(ui);
        });
        if is_done {
            let names = self.names.names.clone();
            self.adding = Some(
                classes.change(ui.ctx(), move |folder| folder.add_pupils(&read_names(&names)?)),
            );
        }
        (is_leaving || classes.has_succeeded(self.adding)).then_some(Nav::Back)
    }
}

pub(in crate::app) struct OpenClassForm {
    backup: FileChooser,
    #[cfg(desktop)]
    folder: FileChooser,
    #[cfg(desktop)]
    wants_a_folder: bool,
}

impl Default for OpenClassForm {
    fn default() -> Self {
        Self {
            backup: FileChooser::open(&["json"]),
            #[cfg(desktop)]
            folder: FileChooser::folder(),
            #[cfg(desktop)]
            wants_a_folder: false,
        }
    }
}

impl OpenClassForm {
    pub(in crate::app::screens::teach) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        classes: &mut Classes,
    ) -> Option<Nav> {
        let leaving = bar::heading(ui, top, say!("teach-open-class")).then_some(Nav::Back);
        layout::page(ui, body, NARROW_PAGE, |ui| {
            classes.news_ui(ui);
            #[cfg(desktop)]
            if self.folder_ui(ui, classes) {
                return;
            }
            text::plain(ui, say!("class-open-backup.advice"), TextScale::Lead);
            if let Some(chosen) = self.backup.ui(ui) {
                classes.take_in(ui.ctx(), IntakeSource::Files(vec![chosen.path]));
            }
        });
        leaving
    }

    /// Says whether it is a folder that is asked for.
    #[cfg(desktop)]
    fn folder_ui(&mut self, ui: &mut Ui, classes: &mut Classes) -> bool {
        let kinds = [(false, say!("class-open-backup")), (true, say!("class-open-folder"))];
        crate::app::widgets::choose_one(ui, &mut self.wants_a_folder, kinds);
        if self.wants_a_folder {
            text::plain(ui, say!("class-open-folder.advice"), TextScale::Lead);
            if let Some(chosen) = self.folder.ui(ui) {
                classes.run(ui.ctx(), move |library, _| {
                    Ok(Done {
                        then: Some(TeachRoute::Class),
                        ..Done::opening(library.link(&chosen.path)?)
                    })
                });
            }
        }
        self.wants_a_folder
    }
}

pub(in crate::app) struct AddWorkForm {
    files: FileChooser,
    codes: String,
}

impl Default for AddWorkForm {
    fn default() -> Self {
        Self { files: FileChooser::folder(), codes: String::new() }
    }
}

impl AddWorkForm {
    pub(in crate::app::screens::teach) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        classes: &mut Classes,
    ) -> Option<Nav> {
        let leaving = bar::heading(ui, top, say!("report-add")).then_some(Nav::Back);
        layout::page(ui, body, NARROW_PAGE, |ui| {
            classes.news_ui(ui);
            text::plain(ui, say!("intake-advice"), TextScale::Lead);
            let chosen = layout::panel(ui, |ui| {
                text::plain(
                    ui,
                    say!("intake-hand-ins.files", browser = cfg!(web)),
                    TextScale::Heading,
                );
                self.files.ui(ui).map(|chosen| IntakeSource::Files(vec![chosen.path]))
            });
            let pasted = layout::panel(ui, |ui| {
                text::plain(ui, say!("intake-hand-ins.codes"), TextScale::Heading);
                let field = Field::new(&mut self.codes, say!("intake-hand-ins.box")).rows(3);
                // A code is long, and is never typed: it is read as soon as it is pasted.
                let is_whole = field.show(ui, ui.available_width()).changed()
                    && self.codes.trim().len() > LONGEST_SLIP;
                paste_button(ui);
                is_whole.then(|| IntakeSource::Pasted(std::mem::take(&mut self.codes)))
            });
            if let Some(arrival) = chosen.or(pasted) {
                classes.take_in(ui.ctx(), arrival);
            }
        });
        leaving
    }
}
