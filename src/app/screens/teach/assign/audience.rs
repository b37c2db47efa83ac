//! Choosing the class that an assignment is for, and who in it.

use egui::Ui;

use crate::app::screens::teach::classes::Classes;
use crate::app::theme::TextScale;
use crate::app::widgets::{choose_one, text};
use crate::classroom::class::{Audience, Class};
use crate::explain::{Text, say};

/// Says whether the teacher has gone over to another class.
pub(super) fn choose_class(ui: &mut Ui, classes: &mut Classes) -> bool {
    let open = classes.folder().map(|folder| folder.path());
    let mut chosen = open;
    if classes.listings().len() > 1 {
        choose_one(
            ui,
            &mut chosen,
            classes.listings().iter().map(|it| (Some(it.path.as_path()), Text::from(&it.name))),
        );
    }
    let other = chosen.filter(|_| chosen != open).map(ToOwned::to_owned);
    other.map(|path| classes.select(ui.ctx(), path, None)).is_some()
}

pub(super) fn choose_audience(ui: &mut Ui, class: &Class, audience: &mut Audience) {
    let roster = class.roster();
    let listed = || class.membership().members.iter().filter(|it| it.is_listed);
    let mut options = vec![Audience::Class];
    options.extend(roster.groups().into_iter().map(Audience::Group));
    options.extend(
        listed()
            .next()
            .map(|first| Audience::Pupil(first.id))
            .filter(|_| !matches!(audience, Audience::Pupil(_))),
    );
    if !options.contains(audience) {
        options.push(audience.clone());
    }
    let label = |it: &Audience| {
        if matches!(it, Audience::Pupil(_)) { say!("audience-one") } else { it.label(roster) }
    };
    let mut chosen = &*audience;
    choose_one(ui, &mut chosen, options.iter().map(|it| (it, label(it))));
    *audience = chosen.clone();
    if let Audience::Pupil(id) = audience {
        text::plain(ui, say!("audience-one.which"), TextScale::Strong);
        choose_one(
            ui,
            id,
            class.membership().members.iter().map(|it| (it.id, Text::from(&it.label))),
        );
    }
}
