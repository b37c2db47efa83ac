//! A pupil's place on the list: their pictures, name and group, and merging or removing them.

use std::collections::BTreeMap;

use egui::Ui;

use super::questions::{self, NamePicker};
use crate::app::screens::teach::classes::Classes;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{
    Button, Confirmation, Field, Icon, choose_one, field_with_button, layout, password_pictures,
    text,
};
use crate::classroom::class::{Class, Label, ListedPupil, Member, NameQuestion};
use crate::explain::{Text, say};
use crate::platform::unguessable;
use crate::progress::{LearnerId, ProfileName};

#[derive(Default)]
pub(super) struct PupilSettings {
    name: Option<String>,
    new_group: String,
    is_merging: bool,
    picker: NamePicker,
    resetting: Confirmation,
    erasing: Confirmation,
}

impl PupilSettings {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        class: &Class,
        member: &Member,
        classes: &mut Classes,
    ) {
        classes.news_ui(ui);
        let Some(listed) = class.roster().entry(member.id) else {
            let candidates = class.roster().candidates_for(&member.name);
            let question =
                NameQuestion { ids: member.ids.clone(), name: member.name.clone(), candidates };
            if class.roster().has_list() {
                questions::ask(ui, &question, class, &mut self.picker, classes);
            } else {
                text::plain(ui, say!("class-no-list"), TextScale::Lead);
            }
            return self.erase_ui(ui, member, classes);
        };
        layout::panel(ui, |ui| self.pictures_ui(ui, listed, classes));
        layout::panel(ui, |ui| self.name_and_group_ui(ui, class, listed, classes));
        layout::panel(ui, |ui| self.merge_ui(ui, class, member, classes));
        if Button::quiet(say!("pupil-remove")).icon(Icon::Bin).pressed(ui) {
            let id = member.id;
            classes.change_roster(ui.ctx(), Text::default(), move |roster| roster.remove(id));
        }
    }

    pub(super) fn removed_ui(&mut self, ui: &mut Ui, member: &Member, classes: &mut Classes) {
        classes.news_ui(ui);
        text::plain(ui, say!("pupil-removed", name = member.label.as_str()), TextScale::Lead);
        if Button::secondary(say!("pupil-restore")).icon(Icon::Undo).pressed(ui) {
            let id = member.id;
            classes.change_roster(ui.ctx(), Text::default(), move |roster| roster.restore(id));
        }
        self.erase_ui(ui, member, classes);
    }

    fn erase_ui(&mut self, ui: &mut Ui, member: &Member, classes: &mut Classes) {
        let erase = Button::secondary(say!("pupil-erase")).icon(Icon::Bin);
        if self.erasing.ui(ui, erase, say!("pupil-erase.question", name = member.label.as_str())) {
            let member = member.clone();
            classes.change(ui.ctx(), move |folder| folder.erase(&member).map(|()| Text::default()));
        }
    }

    fn pictures_ui(&mut self, ui: &mut Ui, pupil: &ListedPupil, classes: &mut Classes) {
        text::plain(ui, say!("pupil-pictures"), TextScale::Heading);
        password_pictures(ui, &pupil.pictures.0);
        text::muted(ui, pupil.pictures.in_words());
        let reset = Button::secondary(say!("pupil-reset")).icon(Icon::Dice);
        if self.resetting.ui(ui, reset, say!("pupil-reset.question", name = pupil.name.as_str())) {
            let id = pupil.id;
            classes.change_roster(ui.ctx(), say!("pupil-reset.done"), move |roster| {
                roster.reset_password(id, unguessable)
            });
        }
    }

    fn name_and_group_ui(
        &mut self,
        ui: &mut Ui,
        class: &Class,
        pupil: &ListedPupil,
        classes: &mut Classes,
    ) {
        let (id, read) =
            (pupil.id, |typed: &str| ProfileName::new(typed).map_err(|why| why.text()));
        text::plain(ui, say!("pupil-name"), TextScale::Heading);
        let field =
            Field::new(self.name.get_or_insert_with(|| pupil.name.to_string()), say!("pupil-name"));
        if let Some(name) = field_with_button(ui, field, say!("pupil-rename")) {
            self.name = Some(name.clone());
            classes.change_roster(ui.ctx(), Text::default(), move |roster| {
                roster.rename(id, read(&name)?)
            });
        }
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("book-group"), TextScale::Heading);
        let (groups, mut chosen) = (class.roster().groups(), pupil.group.as_ref());
        let options = groups.iter().map(|group| (Some(group), group.as_str().into()));
        choose_one(ui, &mut chosen, [(None, say!("pupil-no-group"))].into_iter().chain(options));
        let typed = field_with_button(
            ui,
            Field::new(&mut self.new_group, say!("pupil-new-group")),
            say!("pupil-new-group.add"),
        );
        let group: Option<Result<Option<Label>, Text>> = match typed {
            Some(typed) => Some(read(&typed).map(Some)),
            None => (chosen != pupil.group.as_ref()).then(|| Ok(chosen.cloned())),
        };
        if let Some(group) = group {
            self.new_group.clear();
            classes.change_roster(ui.ctx(), Text::default(), move |roster| {
                roster.set_group(id, group?)
            });
        }
    }

    fn merge_ui(&mut self, ui: &mut Ui, class: &Class, member: &Member, classes: &mut Classes) {
        text::plain(ui, say!("pupil-merge"), TextScale::Heading);
        let others = member.ids.iter().copied().filter(|&id| id != member.id);
        let merged = others.clone().filter_map(|id| class.roster().entry(id));
        for entry in merged.filter(|it| it.merged_into == Some(member.id)) {
            if Button::secondary(say!("pupil-unmerge", name = entry.name.as_str()))
                .icon(Icon::Undo)
                .pressed(ui)
            {
                let (id, member) = (entry.id, member.clone());
                classes.change_roster(ui.ctx(), say!("pupil-unmerge.done"), move |roster| {
                    roster.unmerge(id, &member)
                });
            }
        }
        for (name, ids) in
            names_on_work(class, others.filter(|&id| class.roster().entry(id).is_none()))
                .into_values()
        {
            if Button::secondary(say!("pupil-detach", name = name.as_str()))
                .icon(Icon::Undo)
                .pressed(ui)
            {
                let member = member.clone();
                classes.change_roster(ui.ctx(), say!("pupil-detach.done"), move |roster| {
                    roster.detach(&ids, &name, &member)
                });
            }
        }
        if !self.is_merging {
            self.is_merging =
                Button::secondary(say!("pupil-merge.start")).icon(Icon::Group).pressed(ui);
            return;
        }
        text::plain(ui, say!("pupil-merge.advice", name = member.label.as_str()), TextScale::Body);
        let listed =
            class.membership().members.iter().filter(|it| it.is_listed && it.id != member.id);
        let mut chosen = Some(None);
        choose_one(
            ui,
            &mut chosen,
            listed
                .map(|it| (Some(Some(it.id)), Text::from(&it.label)))
                .chain([(None, say!("cancel"))]),
        );
        self.is_merging = chosen == Some(None);
        if let (Some(Some(other)), into) = (chosen, member.id) {
            classes.change_roster(ui.ctx(), say!("pupil-merge.done"), move |roster| {
                roster.merge(other, into)
            });
        }
    }
}

/// Each name that work of these ids was handed in under, with those ids.
fn names_on_work(
    class: &Class,
    ids: impl Iterator<Item = LearnerId>,
) -> BTreeMap<String, (ProfileName, Vec<LearnerId>)> {
    let mut names = BTreeMap::new();
    for (id, name) in ids.filter_map(|id| Some((id, class.name_on_work(id)?))) {
        names.entry(name.to_string()).or_insert_with(|| (name.clone(), Vec::new())).1.push(id);
    }
    names
}
