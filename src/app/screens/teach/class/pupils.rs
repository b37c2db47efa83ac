//! The list of a class.

use egui::Ui;

use crate::app::screens::teach::classes::Classes;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, Tile, text, tiles};
use crate::classroom::class::{Term, TermPupil};
use crate::explain::{Text, say};
use crate::link::TeachRoute;

pub(super) fn ui(ui: &mut Ui, term: &Term, classes: &mut Classes) -> Option<TeachRoute> {
    classes.news_ui(ui);
    let has_list = term.class.roster().has_list();
    if !has_list {
        text::plain(ui, say!("class-no-list"), TextScale::Lead);
    }
    let adding = Button::primary(say!("class-add-pupils"))
        .icon(Icon::Plus)
        .pressed(ui)
        .then_some(TeachRoute::AddPupils);
    let tile = |pupil: &TermPupil| {
        let member = &pupil.member;
        let standing = [
            (has_list && !member.is_listed).then(|| say!("pupil-unlisted")),
            member.group.as_ref().map(|group| group.as_str().into()),
            Some(say!("class-finished", finished = pupil.finished().in_words())),
        ];
        (Tile::new(&member.label, Text::join(" · ", standing.into_iter().flatten())), member.id)
    };
    let mut chosen = tiles(ui, term.pupils.iter().map(tile));
    let removed = &term.class.membership().removed;
    if !removed.is_empty() {
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("class-removed"), TextScale::Heading);
        chosen = chosen.or(tiles(
            ui,
            removed.iter().map(|it| (Tile::new(&it.label, say!("class-removed.summary")), it.id)),
        ));
    }
    adding.or(chosen.map(TeachRoute::Pupil))
}
