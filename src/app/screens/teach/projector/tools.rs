//! The projector's buttons and keys.

use egui::{Key, Modifiers, Ui};

use super::ProjectorView;
use super::layout::ProjectorLayout;
use crate::app::theme::TOUCH;
use crate::app::widgets::{Button, Icon, layout, tool_row};
use crate::classroom::{Disclosure, ShownSlide};
use crate::explain::{Text, id, say};

/// Its word is the longest, so it gets more of a narrow row than the others do.
const ANSWER_WIDTH: f32 = 60.0;

#[derive(Clone, Copy)]
pub(super) enum ProjectorTool {
    Previous,
    Next,
    Disclose,
    Flip,
    Draw,
    Clear,
    TakeBack,
}

/// A presenter's remote sends the page keys. The arrow keys belong to whatever has the focus.
pub(super) fn shortcut(ui: &Ui) -> Option<ProjectorTool> {
    let always = [
        (Key::PageUp, ProjectorTool::Previous),
        (Key::PageDown, ProjectorTool::Next),
        (Key::A, ProjectorTool::Disclose),
        (Key::F, ProjectorTool::Flip),
        (Key::D, ProjectorTool::Draw),
        (Key::C, ProjectorTool::Clear),
        (Key::Backspace, ProjectorTool::TakeBack),
    ];
    let arrows =
        [(Key::ArrowLeft, ProjectorTool::Previous), (Key::ArrowRight, ProjectorTool::Next)];
    let is_free = ui.memory(|memory| memory.focused().is_none());
    let mut keys = always.into_iter().chain(arrows.into_iter().filter(|_| is_free));
    let pressed = ui.input_mut(|it| keys.find(|&(key, _)| it.consume_key(Modifiers::NONE, key)));
    pressed.map(|(_, tool)| tool)
}

pub(super) fn show(
    ui: &mut Ui,
    room: &ProjectorLayout,
    view: &ProjectorView,
) -> Option<ProjectorTool> {
    let Some(upper_row) = room.board_tools else {
        return room.stage.tools(ui, |ui| in_one_row(ui, view));
    };
    let large = |icon, label, is_primary| match is_primary {
        true => Button::primary(label),
        false => Button::secondary(label).icon(icon),
    };
    let upper = layout::within(ui, upper_row, |ui| tool_row(ui, board_tools(view)));
    layout::within(ui, room.stage.tools, |ui| tool_row(ui, slide_tools(view, large))).or(upper)
}

fn in_one_row(ui: &mut Ui, view: &ProjectorView) -> Option<ProjectorTool> {
    let small = |icon, label, _| Button::tool(icon, label);
    let tools = Vec::from_iter(board_tools(view).into_iter().chain(slide_tools(view, small)));
    let (room, others) = (ui.available_width(), tools.len() as f32 - 1.0);
    let usual = (room / (others + 1.0)).min((room - ANSWER_WIDTH) / others).floor().max(TOUCH);
    ui.spacing_mut().item_spacing.x = 0.0;
    let pressed = |(button, tool): (Button, ProjectorTool)| {
        let is_the_answer = matches!(tool, ProjectorTool::Disclose);
        let width = if is_the_answer { room - others * usual } else { usual };
        button.width(width).pressed(ui).then_some(tool)
    };
    tools.into_iter().filter_map(pressed).last()
}

fn board_tools(view: &ProjectorView) -> [(Button, ProjectorTool); 4] {
    let tool = |icon, label| Button::tool(icon, say!(label));
    let has_arrows = view.slide().is_some_and(|slide| !slide.drawing.marks().is_empty());
    let has_moves = view.slide().is_some_and(ShownSlide::can_take_back);
    [
        (tool(Icon::Flip, id!("flip")), ProjectorTool::Flip),
        (tool(Icon::Arrow, id!("projector-draw")).selected(view.is_drawing), ProjectorTool::Draw),
        (tool(Icon::Bin, id!("projector-clear")).enabled(has_arrows), ProjectorTool::Clear),
        (tool(Icon::Undo, id!("board-undo")).enabled(has_moves), ProjectorTool::TakeBack),
    ]
}

/// `button` makes one of an icon, a label, and whether it is the primary one.
fn slide_tools(
    view: &ProjectorView,
    button: impl Fn(Icon, Text, bool) -> Button,
) -> [(Button, ProjectorTool); 3] {
    let (index, count) = (view.slides.index(), view.slides.count());
    let next = view.slide().and_then(ShownSlide::next_disclosure);
    let label = match next {
        Some(Disclosure::Why) => say!("why"),
        Some(Disclosure::Example) => say!("projector-example"),
        Some(Disclosure::Hide) => say!("projector-hide"),
        Some(Disclosure::Answer) | None => say!("show-solution"),
    };
    // Enter presses the primary button, and so goes through a whole lesson.
    let is_open = matches!(next, Some(Disclosure::Why | Disclosure::Answer));
    [
        (button(Icon::Back, say!("step-back"), false).enabled(index > 0), ProjectorTool::Previous),
        (button(Icon::Eye, label, is_open).enabled(next.is_some()), ProjectorTool::Disclose),
        (
            button(Icon::Next, say!("next"), !is_open).enabled(index + 1 < count),
            ProjectorTool::Next,
        ),
    ]
}
