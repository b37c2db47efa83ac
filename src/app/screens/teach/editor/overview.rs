//! The set as a whole: its title, its list and its tools, with the chosen puzzle beside them.

use egui::{Key, Modifiers, Rect, Ui, vec2};

use super::detail::Detail;
use super::files::{OpenForm, SaveForm};
use super::keeper::Keeper;
use super::list::{List, Touched};
use super::preview::Preview;
use super::print::PrintForm;
use super::{Form, Outcome, new_set, sources};
use crate::app::nav::Nav;
use crate::app::screens::Duty;
use crate::app::screens::WIDE_PAGE;
use crate::app::theme::{GAP, MARGIN, Palette, SMALL_GAP, Type};
use crate::app::widgets::{Button, Field, Icon, TOOL_HEIGHT, bar, layout, text, tool_row};
use crate::classroom::editor::{Revision, Workbench};
use crate::explain::{Tone, say};
use crate::store::Settings;

/// From this width on, the chosen puzzle stands beside the list, and the tools are in the bar.
const SIDE_BY_SIDE: f32 = 860.0;
/// Below this height the title shares a row, to leave room for the list.
const SHORT: f32 = 280.0;
const MOST_WIDTH: f32 = 1280.0;
const TOOL_WIDTH: f32 = 68.0;

#[derive(Clone, Copy)]
enum Tool {
    Undo,
    Redo,
    New,
    Open,
    Save,
    Preview,
    Print,
    Assign,
}

#[derive(Default)]
pub(super) struct Overview {
    list: List,
    detail: Detail,
    /// Whether the chosen puzzle covers the list, where there is no room for both.
    is_detail_in_front: bool,
    /// Counts the rows pressed, so that each puzzle opens scrolled to its top.
    presses: usize,
    /// What has just been done. It is shown until the next change.
    news: Option<(Revision, String)>,
}

impl Overview {
    pub(super) fn tell(&mut self, bench: &Workbench, news: String) {
        self.news = Some((bench.revision(), news));
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        bench: &mut Workbench,
        keeper: &Keeper,
        settings: &Settings,
    ) -> Option<Outcome> {
        let is_wide = body.width() >= SIDE_BY_SIDE;
        self.is_detail_in_front &= !is_wide && !bench.items().is_empty();
        let title = if self.is_detail_in_front { bench.name() } else { say!("set-editor") };
        if bar::heading(ui, top, &title, None) && !std::mem::take(&mut self.is_detail_in_front) {
            return Some(Outcome::Go(Nav::Back));
        }
        let mut tools = tools(bench);
        // A phone has no room for every tool, and the Teach tab offers this one too.
        tools.retain(|(_, tool)| is_wide || !matches!(tool, Tool::New));
        let (body, tool_bar) = if is_wide {
            let width = TOOL_WIDTH * tools.len() as f32;
            let centre = top.right_center() - vec2(GAP + width / 2.0, 0.0);
            (body, Rect::from_center_size(centre, vec2(width, TOOL_HEIGHT)))
        } else {
            let (rest, foot) = body.split_top_bottom_at_y(body.bottom() - TOOL_HEIGHT - SMALL_GAP);
            ui.painter().hline(foot.x_range(), foot.top(), (1.0, Palette::of(ui).border));
            (rest, foot.shrink2(vec2(2.0, SMALL_GAP / 2.0)))
        };
        let tool = layout::within(ui, tool_bar, |ui| tool_row(ui, tools)).or_else(|| shortcut(ui));

        self.detail.review(ui.ctx(), bench);
        let before = bench.revision();
        let asked = if bench.items().is_empty() {
            layout::page(ui, body, WIDE_PAGE, |ui| empty_ui(ui, bench))
        } else if is_wide {
            let room = Rect::from_center_size(
                body.center(),
                vec2(body.width().min(MOST_WIDTH), body.height()),
            );
            let (left, right) =
                room.split_left_right_at_x(room.left() + (room.width() * 0.4).round());
            let left = left.with_min_x(left.left() + MARGIN).with_min_y(left.top() + MARGIN);
            let listed = self.list_ui(ui, left, bench, keeper);
            listed.or(layout::page(ui, right, MOST_WIDTH, |ui| self.detail.ui(ui, bench, settings)))
        } else if self.is_detail_in_front {
            let page = |ui: &mut Ui| {
                layout::page(ui, body, MOST_WIDTH, |ui| self.detail.ui(ui, bench, settings))
            };
            ui.push_id(self.presses, page).inner
        } else {
            let room = body.with_min_x(body.left() + GAP).with_min_y(body.top() + GAP);
            self.list_ui(ui, room, bench, keeper)
        };
        let asked = asked.or_else(|| use_tool(ui, tool?, bench));
        if bench.revision() != before {
            ui.ctx().request_repaint();
        }
        asked
    }

    fn list_ui(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        bench: &mut Workbench,
        keeper: &Keeper,
    ) -> Option<Outcome> {
        layout::within(ui, rect, |ui| {
            let is_short = rect.height() < SHORT && rect.width() > rect.height();
            if !is_short {
                title_ui(ui, bench, rect.width() - GAP);
            }
            let row = ui.horizontal(|ui| {
                if is_short {
                    title_ui(ui, bench, rect.width() / 3.0);
                }
                let is_adding = Button::primary(say!("set-add")).icon(Icon::Plus).pressed(ui);
                ui.add_space(SMALL_GAP);
                self.status_ui(ui, bench, keeper);
                is_adding
            });
            let selected = bench.selected().map(|(index, _)| index);
            match self.list.ordering_ui(ui, bench.items(), selected) {
                Some(Touched::Pressed(index)) => {
                    bench.select(index);
                    (self.is_detail_in_front, self.presses) = (true, self.presses + 1);
                    ui.ctx().request_repaint();
                }
                Some(Touched::Moved { from, to }) => bench.shift(from, to),
                None => {}
            }
            row.inner.then_some(Outcome::Show(Form::Sources))
        })
    }

    fn status_ui(&self, ui: &mut Ui, bench: &Workbench, keeper: &Keeper) {
        let (palette, count) = (Palette::of(ui), bench.items().len());
        let (words, colour) = match &self.news {
            _ if bench.has_unsaved_work() && !keeper.is_working() => {
                (say!("set-status-at-risk"), palette.tint(Tone::Refused).ink)
            }
            Some((revision, news)) if *revision == bench.revision() => {
                (news.clone(), palette.accent)
            }
            _ => (
                say!("set-status", count = count, saved = !bench.has_unsaved_work()),
                palette.muted,
            ),
        };
        text::coloured(ui, &words, Type::Body, colour);
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.detail.is_busy()
    }
}

fn title_ui(ui: &mut Ui, bench: &mut Workbench, width: f32) {
    let mut title = bench.title().to_owned();
    if Field::new(&mut title, say!("set-title-field")).show(ui, width).changed() {
        bench.set_title(&title);
    }
}

fn empty_ui(ui: &mut Ui, bench: &mut Workbench) -> Option<Outcome> {
    title_ui(ui, bench, ui.available_width());
    ui.add_space(SMALL_GAP);
    text::plain(ui, &say!("set-empty"), Type::Heading);
    let chosen = sources::tiles(ui);
    text::muted(ui, &say!("set-empty.advice"));
    chosen
}

fn tools(bench: &Workbench) -> Vec<(Button, Tool)> {
    let has_puzzles = !bench.items().is_empty();
    vec![
        (Button::tool(Icon::Undo, say!("board-undo")).enabled(bench.can_undo()), Tool::Undo),
        (Button::tool(Icon::Redo, say!("board-redo")).enabled(bench.can_redo()), Tool::Redo),
        (Button::tool(Icon::Page, say!("set-new")).enabled(!bench.is_blank()), Tool::New),
        (Button::tool(Icon::Folder, say!("file-open")), Tool::Open),
        (Button::tool(Icon::Save, say!("file-save")).enabled(has_puzzles), Tool::Save),
        (Button::tool(Icon::Play, say!("set-preview")).enabled(has_puzzles), Tool::Preview),
        (Button::tool(Icon::Print, say!("set-print")).enabled(has_puzzles), Tool::Print),
        (Button::tool(Icon::Person, say!("set-assign")).enabled(has_puzzles), Tool::Assign),
    ]
}

/// A box that is being typed in has an undo of its own.
fn shortcut(ui: &Ui) -> Option<Tool> {
    let keys = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Tool::Redo),
        (Modifiers::COMMAND, Key::Y, Tool::Redo),
        (Modifiers::COMMAND, Key::Z, Tool::Undo),
    ];
    let is_pressed = |&(held, key, _): &_| ui.input_mut(|input| input.consume_key(held, key));
    (!ui.ctx().text_edit_focused())
        .then(|| keys.into_iter().find(is_pressed))?
        .map(|(.., tool)| tool)
}

fn use_tool(ui: &Ui, tool: Tool, bench: &mut Workbench) -> Option<Outcome> {
    let form = match tool {
        Tool::Undo | Tool::Redo => {
            if matches!(tool, Tool::Undo) {
                bench.undo()
            } else {
                bench.redo()
            }
            return None;
        }
        Tool::New => return Some(Outcome::Switch(Box::new(new_set()))),
        Tool::Assign => {
            let duty = Duty::Assign(Some(Box::new(bench.to_set())));
            return Some(Outcome::Go(Nav::Teach(duty)));
        }
        Tool::Open => Form::Open(OpenForm::default()),
        Tool::Save => Form::Save(SaveForm::new(bench)),
        Tool::Preview => Form::Preview(Box::new(Preview::new(ui.ctx(), bench, 0)?)),
        Tool::Print => Form::Print(PrintForm::new(bench)),
    };
    Some(Outcome::Show(form))
}
