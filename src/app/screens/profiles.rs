//! Switching, adding, exporting and importing profiles.

use std::path::{Path, PathBuf};

use egui::Ui;

use crate::app::learner::Learner;
use crate::app::theme::{SMALL_GAP, Type};
use crate::app::widgets::{Button, Field, Icon, field_with_button, notice, text};
use crate::explain::phrase::sentence;
use crate::explain::{Tone, say};
use crate::store::{ExportError, Overwrite, suggested_export, typed_path};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Switch,
    Export,
    Import,
}

#[derive(Default)]
pub(super) struct Profiles {
    form: Option<Form>,
    typed: String,
    message: Option<(Tone, String)>,
    /// A file that the export would replace, if told to.
    in_the_way: Option<PathBuf>,
}

impl Profiles {
    pub(super) fn ui(&mut self, ui: &mut Ui, learner: &mut Learner) {
        let forms = [
            (Form::Switch, "profile-switch", Icon::Person),
            (Form::Export, "profile-export", Icon::Copy),
            (Form::Import, "profile-import", Icon::Paste),
        ];
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = SMALL_GAP;
            for (form, label, icon) in forms {
                if Button::secondary(say!(label))
                    .icon(icon)
                    .selected(self.form == Some(form))
                    .pressed(ui)
                {
                    let typed = if form == Form::Export {
                        suggested_export(learner.name()).display().to_string()
                    } else {
                        String::new()
                    };
                    *self = Self {
                        form: Some(form).filter(|_| self.form != Some(form)),
                        typed,
                        ..Self::default()
                    };
                }
            }
        });
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width().min(super::NARROW_PAGE));
            match self.form {
                Some(Form::Switch) => self.switch_form(ui, learner),
                Some(form) => self.file_form(ui, form, learner),
                None => {}
            }
            self.message_ui(ui, learner);
        });
    }

    pub(super) fn import(&mut self, path: &Path, learner: &mut Learner) {
        self.message = Some(match learner.import(path) {
            Ok(imported) => {
                let words = say!(
                    "profile-imported",
                    name = learner.name().as_str(),
                    added = imported.added,
                    known = imported.already_there,
                    damaged = imported.damaged
                );
                (if imported.damaged > 0 { Tone::Missed } else { Tone::Success }, words)
            }
            Err(why) => (Tone::Refused, why),
        });
    }

    fn switch_form(&mut self, ui: &mut Ui, learner: &mut Learner) {
        ui.horizontal_wrapped(|ui| {
            for name in learner.others() {
                if Button::secondary(name.as_str().to_owned()).icon(Icon::Person).pressed(ui) {
                    learner.switch_to(&name);
                    *self = Self::default();
                }
            }
        });
        if let Some(name) = field_with_button(
            ui,
            Field::new(&mut self.typed, say!("profile-new")).catching_typing(),
            say!("profile-add"),
        ) {
            match learner.create(&name) {
                Ok(()) => *self = Self::default(),
                Err(why) => self.message = Some((Tone::Refused, sentence(why))),
            }
        }
    }

    fn file_form(&mut self, ui: &mut Ui, form: Form, learner: &mut Learner) {
        let (advice, button) = if form == Form::Export {
            ("profile-export.advice", "profile-save")
        } else {
            ("profile-import.advice", "profile-open")
        };
        text::muted(ui, &say!(advice));
        match field_with_button(ui, Field::new(&mut self.typed, say!("profile-path")), say!(button))
            .map(|typed| typed_path(&typed))
        {
            Some(path) if form == Form::Export => self.export(path, Overwrite::No, learner),
            Some(path) => self.import(&path, learner),
            None => {}
        }
    }

    fn export(&mut self, path: PathBuf, overwrite: Overwrite, learner: &mut Learner) {
        let result = learner.export(&path, overwrite);
        self.message = Some(match &result {
            Ok(()) => (Tone::Success, say!("profile-exported", path = path.display().to_string())),
            Err(why) => (Tone::Refused, why.to_string()),
        });
        self.in_the_way = matches!(result, Err(ExportError::Exists(_))).then_some(path);
    }

    fn message_ui(&mut self, ui: &mut Ui, learner: &mut Learner) {
        let Some((tone, message)) = self.message.clone() else { return };
        notice(
            ui,
            tone,
            &say!(if tone == Tone::Refused { "profile-failed" } else { "profile-done" }),
            |ui| {
                text::plain(ui, &message, Type::Body);
                if let Some(path) = self.in_the_way.clone()
                    && Button::secondary(say!("profile-replace")).pressed(ui)
                {
                    self.export(path, Overwrite::Yes, learner);
                }
            },
        );
    }
}
