//! The set as a whole: its title, its list and its tools, with the chosen puzzle beside them.

use egui::{Key, Modifiers, Rect, Ui, vec2};

use super::detail::Detail;
use super::files::{OpenForm, SaveSetForm};
use super::kept_sets::{KeptSets, SaveState};
use super::list::{ListAction, PuzzleList};
use super::preview::Preview;
use super::print::PrintForm;
use super::{EditorAction, EditorForm, new_set, sources};
use crate::app::nav::Nav;
use crate::app::screens::WIDE_PAGE;
use crate::app::theme::{GAP, MARGIN, Palette, SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Field, Icon, TOOL_HEIGHT, bar, layout, text, tool_row};
use crate::classroom::Slides;
use crate::classroom::editor::{Revision, SetDocument, SetKey};
use crate::explain::{Text, Tone, id, say};
use crate::link::{Link, TeachRoute};
use crate::store::Settings;

/// From this width on, the chosen puzzle stands beside the list, and the tools are in the bar.
const SIDE_BY_SIDE: f32 = 860.0;
/// Below this height the title shares a row, to leave room for the list.
const SHORT: f32 = 280.0;
const MAX_WIDTH: f32 = 1280.0;
const TOOL_WIDTH: f32 = 68.0;

#[derive(Clone, Copy)]
enum EditorTool {
    Undo,
    Redo,
    New,
    Open,
    Save,
    Preview,
    Project,
    Print,
    Assign,
}

/// How far the set is from being safe in the data folder.
pub(super) struct Saving {
    is_saved: bool,
    failure: Option<Text>,
}

impl Saving {
    pub(super) fn of(kept: &KeptSets, key: Option<&SetKey>) -> Self {
        let state = key.map(|key| kept.state(key));
        let failure = kept.failure().filter(|_| state == Some(SaveState::Failed));
        Self { is_saved: state == Some(SaveState::Saved), failure }
    }
}

#[derive(Default)]
pub(super) struct EditorOverview {
    list: PuzzleList,
    detail: Detail,
    /// Whether the chosen puzzle covers the list, where there is no room for both.
    is_detail_in_front: bool,
    /// Counts the rows pressed, so that each puzzle opens scrolled to its top.
    presses: usize,
    /// What has just been done. It is shown until the next change.
    news: Option<(Revision, Text)>,
}

impl EditorOverview {
    pub(super) fn tell(&mut self, document: &SetDocument, news: Text) {
        self.news = Some((document.revision(), news));
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        document: &mut SetDocument,
        saving: &Saving,
        settings: &Settings,
    ) -> Option<EditorAction> {
        let is_wide = body.width() >= SIDE_BY_SIDE;
        self.is_detail_in_front &= !is_wide && !document.items().is_empty();
        let editor = say!("set-editor", lesson = document.kind().is_lesson());
        let title = if self.is_detail_in_front { document.name() } else { editor };
        if bar::heading(ui, top, &title) && !std::mem::take(&mut self.is_detail_in_front) {
            return Some(EditorAction::Go(Nav::Back));
        }
        let mut tools = tools(document);
        // A phone has no room for every tool, and the Teach tab offers these too.
        tools.retain(|(_, tool)| is_wide || !matches!(tool, EditorTool::New | EditorTool::Open));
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

        self.detail.review(ui.ctx(), document);
        let before = document.revision();
        let asked = if document.items().is_empty() {
            layout::page(ui, body, WIDE_PAGE, |ui| empty_ui(ui, document))
        } else if is_wide {
            let room = Rect::from_center_size(
                body.center(),
                vec2(body.width().min(MAX_WIDTH), body.height()),
            );
            let (left, right) =
                room.split_left_right_at_x(room.left() + (room.width() * 0.4).round());
            let left = left.with_min_x(left.left() + MARGIN).with_min_y(left.top() + MARGIN);
            let listed = self.list_ui(ui, left, document, saving);
            listed
                .or(layout::page(ui, right, MAX_WIDTH, |ui| self.detail.ui(ui, document, settings)))
        } else if self.is_detail_in_front {
            let page = |ui: &mut Ui| {
                layout::page(ui, body, MAX_WIDTH, |ui| self.detail.ui(ui, document, settings))
            };
            ui.push_id(self.presses, page).inner
        } else {
            let room = body.with_min_x(body.left() + GAP).with_min_y(body.top() + GAP);
            self.list_ui(ui, room, document, saving)
        };
        let asked = asked.or_else(|| use_tool(tool?, document));
        if document.revision() != before {
            ui.ctx().request_repaint();
        }
        asked
    }

    fn list_ui(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        document: &mut SetDocument,
        saving: &Saving,
    ) -> Option<EditorAction> {
        layout::within(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.y = SMALL_GAP + 2.0;
            let is_short = rect.height() < SHORT && rect.width() > rect.height();
            if !is_short {
                title_ui(ui, document, rect.width() - GAP);
                sources::kind_ui(ui, document);
            }
            let row = ui.horizontal(|ui| {
                if is_short {
                    title_ui(ui, document, rect.width() / 3.0);
                }
                let add = say!("set-add", lesson = document.kind().is_lesson());
                let is_adding = Button::primary(add).icon(Icon::Plus).pressed(ui);
                ui.add_space(SMALL_GAP);
                self.status_ui(ui, document, saving);
                is_adding
            });
            let selected = document.selected().map(|(index, _)| index);
            match self.list.ordering_ui(ui, document.items(), selected) {
                Some(ListAction::Pressed(index)) => {
                    document.select(index);
                    (self.is_detail_in_front, self.presses) = (true, self.presses + 1);
                    ui.ctx().request_repaint();
                }
                Some(ListAction::Moved { from, to }) => document.shift(from, to),
                None => {}
            }
            row.inner.then_some(EditorAction::Show(EditorForm::Sources))
        })
    }

    fn status_ui(&self, ui: &mut Ui, document: &SetDocument, saving: &Saving) {
        let (palette, size) = (Palette::of(ui), document.kind().size(document.items().len()));
        let (words, colour) = match (&saving.failure, &self.news) {
            (None, Some((revision, news))) if *revision == document.revision() => {
                (news.clone(), palette.accent)
            }
            (None, _) => (say!("set-status", size = size, saved = saving.is_saved), palette.muted),
            (Some(cause), news) => {
                let news = news.iter().filter(|(revision, _)| *revision == document.revision());
                let warning = say!("set-status-at-risk", cause = cause);
                let words = news.map(|(_, news)| news.clone().with_full_stop()).chain([warning]);
                (Text::paragraph(words), palette.tint(Tone::Refused).ink)
            }
        };
        text::coloured(ui, &words, TextScale::Body, colour);
    }
}

fn title_ui(ui: &mut Ui, document: &mut SetDocument, width: f32) {
    let mut title = document.title().to_owned();
    let label = say!("set-title-field", lesson = document.kind().is_lesson());
    if Field::new(&mut title, label).show(ui, width).changed() {
        document.set_title(&title);
    }
}

fn empty_ui(ui: &mut Ui, document: &mut SetDocument) -> Option<EditorAction> {
    title_ui(ui, document, ui.available_width());
    sources::kind_ui(ui, document);
    text::muted(ui, say!(id!("set-kind-{}.advice", document.kind())));
    text::plain(ui, say!("set-empty", lesson = document.kind().is_lesson()), TextScale::Heading);
    let chosen = sources::tiles(ui);
    text::muted(ui, say!("set-empty.advice"));
    chosen
}

fn tools(document: &SetDocument) -> Vec<(Button, EditorTool)> {
    let has_puzzles = !document.items().is_empty();
    vec![
        (
            Button::tool(Icon::Undo, say!("board-undo")).enabled(document.can_undo()),
            EditorTool::Undo,
        ),
        (
            Button::tool(Icon::Redo, say!("board-redo")).enabled(document.can_redo()),
            EditorTool::Redo,
        ),
        (Button::tool(Icon::Page, say!("set-new")).enabled(!document.is_blank()), EditorTool::New),
        (Button::tool(Icon::Folder, say!("file-open")), EditorTool::Open),
        (Button::tool(Icon::Save, say!("file-save")).enabled(has_puzzles), EditorTool::Save),
        (Button::tool(Icon::Play, say!("set-preview")).enabled(has_puzzles), EditorTool::Preview),
        (
            Button::tool(Icon::Teach, say!("projector-open")).enabled(has_puzzles),
            EditorTool::Project,
        ),
        (Button::tool(Icon::Print, say!("set-print")).enabled(has_puzzles), EditorTool::Print),
        (Button::tool(Icon::Person, say!("set-assign")).enabled(has_puzzles), EditorTool::Assign),
    ]
}

/// A box that is being typed in has an undo of its own.
fn shortcut(ui: &Ui) -> Option<EditorTool> {
    let keys = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, EditorTool::Redo),
        (Modifiers::COMMAND, Key::Y, EditorTool::Redo),
        (Modifiers::COMMAND, Key::Z, EditorTool::Undo),
    ];
    let is_pressed = |&(held, key, _): &_| ui.input_mut(|input| input.consume_key(held, key));
    (!ui.ctx().text_edit_focused())
        .then(|| keys.into_iter().find(is_pressed))?
        .map(|(.., tool)| tool)
}

fn use_tool(tool: EditorTool, document: &mut SetDocument) -> Option<EditorAction> {
    let form = match tool {
        EditorTool::Undo | EditorTool::Redo => {
            if matches!(tool, EditorTool::Undo) {
                document.undo()
            } else {
                document.redo()
            }
            return None;
        }
        EditorTool::New => return Some(EditorAction::Switch(Box::new(new_set()))),
        EditorTool::Assign => {
            let route = TeachRoute::Assign(Some(Box::new(document.to_set())));
            return Some(EditorAction::Go(Nav::Go(Link::Teach(route))));
        }
        EditorTool::Project => {
            let slides = Slides::of_exercises(document.name(), document.drafts());
            return Some(EditorAction::Go(Nav::Go(Link::Teach(TeachRoute::Project(slides)))));
        }
        EditorTool::Open => EditorForm::Open(OpenForm::default()),
        EditorTool::Save => EditorForm::Save(SaveSetForm::new(document)),
        EditorTool::Preview => EditorForm::Preview(Box::new(Preview::new(document, 0)?)),
        EditorTool::Print => EditorForm::Print(PrintForm::new(document)),
    };
    Some(EditorAction::Show(form))
}
