//! The fields of an assignment.

use egui::Ui;

use crate::app::context::today;
use crate::app::language::locale;
use crate::app::theme::{SMALL_GAP, TOUCH, TextScale};
use crate::app::widgets::{Button, Field, Icon, choose_one, layout, switch, text};
use crate::classroom::AssignmentForm;
use crate::explain::{id, say};

/// The lessons and sets. Says whether the teacher wants to add one.
pub(super) fn parts(ui: &mut Ui, form: &mut AssignmentForm) -> bool {
    layout::panel(ui, |ui| {
        text::plain(ui, say!("assign-what"), TextScale::Heading);
        let (mut unwanted, mut raised, can_reorder) = (None, None, form.parts.len() > 1);
        for (index, part) in form.parts.iter().enumerate() {
            ui.horizontal(|ui| {
                let tools = if can_reorder { 2.0 } else { 1.0 };
                let width = ui.available_width() - tools * (TOUCH + ui.spacing().item_spacing.x);
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.spacing_mut().item_spacing.y = 0.0;
                    text::plain(ui, part.heading(), TextScale::Strong);
                    text::muted(
                        ui,
                        say!(
                            id!("assign-part"),
                            steps = part.steps.len(),
                            puzzles = part.puzzles.len()
                        ),
                    );
                });
                // The first can only go down, which is the second going up.
                let (icon, label) = if index == 0 {
                    (Icon::Down, id!("assign-lower"))
                } else {
                    (Icon::Up, id!("assign-raise"))
                };
                if can_reorder
                    && Button::icon_only(icon, say!(label, title = part.heading())).pressed(ui)
                {
                    raised = Some(index.max(1));
                }
                if Button::icon_only(Icon::Bin, say!("assign-remove", title = part.heading()))
                    .pressed(ui)
                {
                    unwanted = Some(index);
                }
            });
        }
        match (unwanted, raised) {
            (Some(index), _) => form.remove(index, locale(ui)),
            (_, Some(index)) => form.parts.swap(index - 1, index),
            _ => {}
        }
        let button = if form.parts.is_empty() { Button::primary } else { Button::secondary };
        button(say!("assign-add")).icon(Icon::Plus).pressed(ui)
    })
}

pub(super) fn rules(ui: &mut Ui, form: &mut AssignmentForm) {
    layout::panel(ui, |ui| {
        text::plain(ui, say!("assign-words"), TextScale::Heading);
        Field::new(&mut form.title, say!("assign-title")).show(ui, ui.available_width());
        Field::new(&mut form.note, say!("assign-note")).rows(2).show(ui, ui.available_width());
        ui.add_space(SMALL_GAP);
        due(ui, form);
    });
    layout::panel(ui, |ui| {
        text::plain(ui, say!("assign-terms"), TextScale::Heading);
        switch(ui, &mut form.rules.hints, &say!("assign-hints"));
        switch(ui, &mut form.rules.retries, &say!("assign-retries"));
        let pool = form.pool();
        if pool > 1 {
            switch(ui, &mut form.deals, &say!("assign-deals"));
        }
        if pool > 1 && form.deals {
            text::muted(ui, say!("assign-hand.advice", pool = pool));
            Field::new(&mut form.hand, say!("assign-hand"))
                .show(ui, ui.available_width().min(220.0));
        }
    });
}

fn due(ui: &mut Ui, form: &mut AssignmentForm) {
    text::plain(ui, say!("assign-due"), TextScale::Strong);
    let dates = AssignmentForm::usual_dues(today(ui.ctx()));
    let typed = dates.iter().position(|(date, _)| *date == form.due.trim());
    let mut chosen = typed;
    choose_one(
        ui,
        &mut chosen,
        dates.iter().enumerate().map(|(index, it)| (Some(index), it.1.clone())),
    );
    if let Some(index) = chosen.filter(|_| chosen != typed) {
        form.due.clone_from(&dates[index].0);
    }
    Field::new(&mut form.due, say!("assign-due-field")).show(ui, ui.available_width().min(320.0));
}
