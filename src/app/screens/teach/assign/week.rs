//! Giving a week of the term's plan to the open class, with one press.

use std::sync::Arc;

use egui::Ui;

use super::audience::choose_class;
use crate::app::context::today;
use crate::app::screens::teach::classes::Classes;
use crate::app::widgets::{Button, Icon, choose_one, notice, text};
use crate::classroom::class::{AssignmentState, Audience, Label};
use crate::classroom::{Assignment, AssignmentSpec};
use crate::explain::{Text, Tone, say};
use crate::platform::unguessable;
use crate::progress::AssignmentId;

/// Who gets the harder homework.
#[derive(Clone, Default, PartialEq)]
enum Harder {
    #[default]
    Nobody,
    /// Beside the easier one.
    Everyone,
    /// In place of the easier one.
    Group(Label),
}

#[derive(Default)]
pub(in crate::app) struct WeekAssigning {
    harder: Harder,
}

impl WeekAssigning {
    pub(in crate::app::screens::teach) fn ui(
        &mut self,
        ui: &mut Ui,
        homework: &[AssignmentSpec; 2],
        classes: &mut Classes,
    ) {
        classes.news_ui(ui);
        if choose_class(ui, classes) {
            self.harder = Harder::default();
        }
        let class = classes.folder().map(|folder| folder.class()).unwrap_or_default();
        // Its title or its parts may have been changed since.
        let is_this_week = |given: &AssignmentSpec| {
            homework.iter().any(|it| it.title == given.title || it.parts == given.parts)
        };
        let mut open = class.all_given().iter().filter(|it| it.state() == AssignmentState::Open);
        let is_out = open.any(|it| is_this_week(it.assignment.spec()));
        if is_out {
            notice(ui, Tone::Success, say!("week-given"), |ui| {
                _ = text::muted(ui, say!("week-given.advice"))
            });
            return;
        }
        let groups = class
            .roster()
            .groups()
            .into_iter()
            .map(|it| (say!("week-harder-group", group = it.as_str()), Harder::Group(it)));
        let mut options =
            vec![(say!("week-easier"), Harder::Nobody), (say!("week-both"), Harder::Everyone)];
        options.extend(groups);
        let mut chosen = &self.harder;
        choose_one(ui, &mut chosen, options.iter().map(|(label, it)| (it, label.clone())));
        self.harder = chosen.clone();
        if Button::primary(say!("week-assign"))
            .icon(Icon::Page)
            .enabled(!classes.is_working())
            .pressed(ui)
        {
            let audiences = match self.harder.clone() {
                Harder::Everyone => vec![Audience::Class, Audience::Class],
                Harder::Nobody => vec![Audience::Class],
                Harder::Group(group) => {
                    vec![Audience::AllBut(group.clone()), Audience::Group(group)]
                }
            };
            let (homework, due) =
                (homework.clone(), today(ui.ctx()).checked_add(jiff::Span::new().weeks(1)).ok());
            classes.change(ui.ctx(), move |folder| {
                // Pupils see the latest first, and that should be the easier one.
                for (spec, audience) in homework.into_iter().zip(audiences).rev() {
                    let assignment = Assignment::with_id(
                        AssignmentSpec { due, ..spec },
                        AssignmentId(unguessable() as u64),
                    );
                    folder.give(&Arc::new(assignment.map_err(|fault| fault.text())?), audience)?;
                }
                Ok(Text::default())
            });
        }
    }
}
