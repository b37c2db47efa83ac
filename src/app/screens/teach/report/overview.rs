//! The report as a whole: its four sections, and the tools around them.

use std::sync::Arc;

use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::columns::{PuzzleColumns, RuleColumns};
use super::mistakes::MistakeCards;
use super::{ReportAction, summary};
use crate::app::screens::WIDE_PAGE;
use crate::app::screens::teach::classes::Classes;
use crate::app::screens::teach::host::HostScreen;
use crate::app::screens::teach::sections::section_tabs;
use crate::app::screens::teach::{go, grid};
use crate::app::theme::{GAP, MARGIN, Palette, SMALL_GAP, TOUCH};
use crate::app::widgets::{Button, Icon, TOOL_HEIGHT, bar, layout, tool_row};
use crate::classroom::ClassReport;
use crate::explain::{id, say};
use crate::link::{EditorStart, TeachRoute};
use crate::rules::named::named_enum;

/// From this width on, the tools are in the bar.
const ROOMY: f32 = 860.0;
const TAB_WIDTH: f32 = 128.0;
const TOOL_WIDTH: f32 = 92.0;

named_enum! {
    enum Section {
        Summary = "report-summary",
        Puzzles = "report-puzzles",
        Rules = "report-rules",
        Mistakes = "report-mistakes",
    }
}

#[derive(Clone, Copy)]
enum ReportTool {
    Add,
    Given,
    Export,
    FollowUp,
}

pub(super) struct ReportOverview {
    section: Section,
    gallery: MistakeCards,
    shows_all_notices: bool,
}

impl Default for ReportOverview {
    fn default() -> Self {
        Self {
            section: Section::Summary,
            gallery: MistakeCards::default(),
            shows_all_notices: false,
        }
    }
}

impl ReportOverview {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        report: &Arc<ClassReport>,
        classes: &mut Classes,
        hosting: &mut HostScreen,
    ) -> Option<ReportAction> {
        let can_follow_up = !report.missed_items().is_empty();
        let is_roomy = body.width() >= ROOMY;
        let tools_width = if is_roomy { 3.0 * TOOL_WIDTH + GAP } else { 0.0 };
        let title = &report.assignment.spec().title;
        let leaving =
            bar::heading_beside(ui, top, title, tools_width).then_some(ReportAction::Close);
        let (body, tool) = match is_roomy {
            true => self.roomy_frame(ui, top, body, can_follow_up),
            false => self.narrow_frame(ui, body, can_follow_up),
        };
        let place = UiBuilder::new().id_salt(self.section.name());
        let asked = ui.scope_builder(place, |ui| match self.section {
            Section::Summary => layout::page(ui, body, WIDE_PAGE, |ui| {
                classes.news_ui(ui);
                let live = ui.scope(|ui| hosting.register_ui(ui, classes)).inner;
                live.or(summary::ui(ui, report, classes, &mut self.shows_all_notices))
                    .map(go)
                    .map(ReportAction::Go)
            }),
            Section::Puzzles => {
                let columns = PuzzleColumns::of(report);
                grid::page(ui, body, &columns)
                    .map(|(pupil, column)| ReportAction::Replay(pupil, columns.item(column)))
            }
            Section::Rules => {
                let (pupil, column) = grid::page(ui, body, &RuleColumns(report))?;
                Some(ReportAction::Replay(pupil, report.first_slip(pupil, report.rules[column])?))
            }
            Section::Mistakes => {
                layout::page(ui, body, WIDE_PAGE, |ui| self.gallery.ui(ui, report))
            }
        });
        leaving.or(asked.inner).or_else(|| use_tool(tool?, report))
    }

    /// Gives what is left of `body`, and the tool that was pressed.
    fn roomy_frame(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        can_follow_up: bool,
    ) -> (Rect, Option<ReportTool>) {
        let size = vec2(3.0 * TOOL_WIDTH, TOOL_HEIGHT);
        let in_bar =
            Rect::from_center_size(top.right_center() - vec2(GAP + size.x / 2.0, 0.0), size);
        let tool = layout::within(ui, in_bar, |ui| tool_row(ui, tools()));

        let (strip, rest) = body.split_top_bottom_at_y(body.top() + TOUCH + 2.0 * GAP);
        ui.painter().hline(strip.x_range(), strip.bottom(), (1.0, Palette::of(ui).border));
        let width = (strip.width() - 2.0 * MARGIN).min(WIDE_PAGE);
        let row = Rect::from_center_size(strip.center(), vec2(width, TOUCH));
        layout::row(ui, row, |ui| {
            for &section in Section::ALL {
                let tab = Button::quiet(say!(id!("{}", section))).icon(section.icon());
                if tab.selected(section == self.section).width(TAB_WIDTH).pressed(ui) {
                    self.section = section;
                }
            }
        });
        let follow_up = Button::primary(say!("report-follow-up")).icon(Icon::Edit);
        let end = UiBuilder::new().max_rect(row).layout(Layout::right_to_left(Align::Center));
        let is_pressed = follow_up.enabled(can_follow_up).pressed(&mut ui.new_child(end));
        (rest.with_min_y(rest.top() + 1.0), tool.or(is_pressed.then_some(ReportTool::FollowUp)))
    }

    fn narrow_frame(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        can_follow_up: bool,
    ) -> (Rect, Option<ReportTool>) {
        let (height, inset) = (TOOL_HEIGHT + SMALL_GAP, vec2(2.0, SMALL_GAP / 2.0));
        let line = (1.0, Palette::of(ui).border);
        let rest = section_tabs(
            ui,
            body,
            &mut self.section,
            Section::ALL.iter().map(|&it| (it, it.icon(), say!(id!("{}", it)))),
        );
        // The other sections need all the room there is.
        if self.section != Section::Summary {
            return (rest, None);
        }
        let (rest, foot) = rest.split_top_bottom_at_y(rest.bottom() - height);
        ui.painter().hline(foot.x_range(), foot.top(), line);
        let follow_up = Button::tool(Icon::Edit, say!("report-follow-up.short"));
        let all =
            tools().into_iter().chain([(follow_up.enabled(can_follow_up), ReportTool::FollowUp)]);
        (rest, layout::within(ui, foot.shrink2(inset), |ui| tool_row(ui, all)))
    }
}

impl Section {
    fn icon(self) -> Icon {
        match self {
            Self::Summary => Icon::Chart,
            Self::Puzzles => Icon::Puzzle,
            Self::Rules => Icon::Rules,
            Self::Mistakes => Icon::Board,
        }
    }
}

fn tools() -> [(Button, ReportTool); 3] {
    [
        (Button::tool(Icon::Plus, say!("report-add")), ReportTool::Add),
        (Button::tool(Icon::Page, say!("intro-title")), ReportTool::Given),
        (Button::tool(Icon::Save, say!("report-export")), ReportTool::Export),
    ]
}

fn use_tool(tool: ReportTool, report: &ClassReport) -> Option<ReportAction> {
    Some(ReportAction::Go(go(match tool {
        ReportTool::Export => return Some(ReportAction::Export),
        ReportTool::Add => TeachRoute::AddWork,
        ReportTool::Given => TeachRoute::Given(report.assignment.id()),
        ReportTool::FollowUp => TeachRoute::Edit(EditorStart::With(report.follow_up()?)),
    })))
}
