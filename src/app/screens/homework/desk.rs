//! One exercise of an assignment, under the terms that the teacher set.

use egui::{Context, Rect, Ui};

use super::{Move, SavedWork, sending};
use crate::app::nav::Nav;
use crate::app::screens::exercise::ExercisePane;
use crate::app::theme::Type;
use crate::app::widgets::bar::{self, Steps};
use crate::app::widgets::layout::Stage;
use crate::app::widgets::{Button, Icon, notice, text};
use crate::classroom::live::Sending;
use crate::classroom::{ItemNumber, Work};
use crate::explain::{Tone, say};
use crate::progress::{Event, Time};
use crate::store::Settings;

pub(in crate::app) struct Desk {
    pub(super) pane: ExercisePane<SavedWork>,
    item: ItemNumber,
    /// Counted when the desk opens, since only this item can change.
    steps: Steps,
}

#[derive(Clone, Copy)]
enum Tool {
    Retry,
    Hint,
    Solution,
    HandIn,
    Next,
}

impl Desk {
    pub(super) fn new(ctx: &Context, work: SavedWork, item: ItemNumber) -> Self {
        let open = move |saved: &mut SavedWork| saved.change(|work, now| work.open(item, now));
        let steps = Steps {
            current: work.work().hand().iter().position(|&it| it == item).unwrap_or(0),
            done: work.work().tallies().map(|(_, it)| it.outcome.is_finished()).collect(),
        };
        Self { pane: ExercisePane::preparing(ctx, work.awaiting(item), open), item, steps }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        sending: Option<&Sending>,
        settings: &Settings,
    ) -> Option<Move> {
        let saved = self.pane.sitting();
        let (work, trouble) = (saved.work(), saved.trouble().map(str::to_owned));
        if let Some(is_done) = self.steps.done.get_mut(self.steps.current) {
            *is_done = work.tally(self.item).outcome.is_finished();
        }
        let leaving = bar::heading(ui, top, &work.assignment().plan().title, Some(&self.steps));

        let stage = Stage::new(body);
        let happened = self.pane.ui(ui, &stage, settings, |ui| {
            sending.inspect(|state| sending::show_trouble(ui, state));
            if let Some(why) = trouble.filter(|_| sending.is_none()) {
                notice(ui, Tone::Refused, &say!("warning-title"), |ui| {
                    drop(text::plain(ui, &why, Type::Body))
                });
            }
        });
        let tool = stage.tools(ui, |ui| self.tools(ui)).filter(|_| !self.pane.is_busy());
        let asked = leaving.then_some(Nav::Back).or(happened.nav).map(Move::Go);
        asked.or_else(|| self.use_tool(ui.ctx(), tool?))
    }

    fn tools(&self, ui: &mut Ui) -> Option<Tool> {
        let work = self.pane.sitting().work();
        let tools = [
            (Icon::Retry, "retry", work.can_restart(), Tool::Retry),
            (Icon::Hint, "hint", work.can_hint(), Tool::Hint),
            (Icon::Eye, "show-solution", work.can_show_solution(), Tool::Solution),
            (Icon::Page, "hand-in", true, Tool::HandIn),
        ];
        ui.spacing_mut().item_spacing.x = 0.0;
        let width = (ui.available_width() / 5.9).floor().min(66.0);
        let mut chosen = None;
        for (icon, label, is_enabled, tool) in tools {
            if Button::tool(icon, say!(label)).width(width).enabled(is_enabled).pressed(ui) {
                chosen = Some(tool);
            }
        }
        ui.add_space(6.0);
        let is_done = work.tally(self.item).outcome.is_finished() || self.pane.run().is_reading();
        let onwards =
            if is_done { Button::primary(say!("next")) } else { Button::secondary(say!("skip")) };
        let goes_on = onwards.icon(Icon::Next).width(ui.available_width()).pressed(ui);
        chosen.or(goes_on.then_some(Tool::Next))
    }

    fn use_tool(&mut self, ctx: &Context, tool: Tool) -> Option<Move> {
        let (change, event): (fn(&mut Work, Time), _) = match tool {
            Tool::Retry => (Work::restart, None),
            Tool::Hint => (Work::hint, None),
            Tool::Solution => (Work::show_solution, Some(Event::Shown)),
            Tool::HandIn => return Some(Move::Work(Box::new(self.pane.sitting().clone()), None)),
            Tool::Next => {
                let mut saved = self.pane.sitting().clone();
                if self.pane.run().is_reading() {
                    saved.change(Work::finish_reading);
                }
                // What was skipped is offered on the last page, and not forced round again.
                let next = saved.work().next().filter(|&next| next > self.item);
                return Some(Move::Work(Box::new(saved), next));
            }
        };
        self.pane.change(ctx, move |saved| {
            saved.change(change);
            event
        });
        None
    }
}
