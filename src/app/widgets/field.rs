//! Boxes to type in.

use egui::{Event, Frame, Key, Margin, Modifiers, Response, TextEdit, Ui, ViewportCommand, vec2};

use super::focus::{self, FocusPriority};
use super::{Button, Icon, text};
use crate::app::language::{locale, words};
use crate::app::theme::{Palette, RADIUS, SMALL_GAP, TOUCH, TextScale};
use crate::exercise::Input;
use crate::explain::{Text, say};

#[must_use]
pub(in crate::app) struct Field<'a> {
    text: &'a mut String,
    /// Shown while the box is empty, and read out as its name.
    label: Text,
    /// None, for a box of one line.
    rows: Option<usize>,
    catches_typing: bool,
    claim: FocusPriority,
}

impl<'a> Field<'a> {
    pub(in crate::app) fn new(text: &'a mut String, label: Text) -> Self {
        Self { text, label, rows: None, catches_typing: false, claim: FocusPriority::Plain }
    }

    /// A box for several lines, which starts with room for `rows` and grows.
    pub(in crate::app) fn rows(self, rows: usize) -> Self {
        Self { rows: Some(rows), ..self }
    }

    /// Letters that are typed while no other box has the focus land here.
    pub(in crate::app) fn catching_typing(self) -> Self {
        Self { catches_typing: true, ..self }
    }

    /// What is typed here is what the screen asks for, so a focus with no place comes here.
    pub(in crate::app) fn for_the_answer(self) -> Self {
        Self { claim: FocusPriority::Answer, ..self.catching_typing() }
    }

    pub(in crate::app) fn show(self, ui: &mut Ui, width: f32) -> Response {
        let (palette, id) = (Palette::of(ui), ui.make_persistent_id(&self.label));
        let is_typing = ui.input(|input| {
            input.events.iter().any(|event| matches!(event, Event::Text(text) if text != " "))
        });
        if self.catches_typing && is_typing && !ui.ctx().text_edit_focused() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let frame = Frame::new()
            .fill(palette.surface)
            .stroke((1.5, palette.muted))
            .corner_radius(RADIUS)
            .inner_margin(Margin::symmetric(12, 11));
        let edit = match self.rows {
            Some(rows) => TextEdit::multiline(self.text).desired_rows(rows),
            None => TextEdit::singleline(self.text),
        };
        let label = words(ui, &self.label);
        let room = width - frame.total_margin().sum().x;
        let rows = self.rows.unwrap_or(1);
        let hint = text::fitted(ui, &self.label, TextScale::Body, palette.muted, room, rows);
        let edit = edit
            .id(id)
            .font(egui::TextStyle::Body)
            .hint_text(hint)
            .frame(frame)
            .desired_width(width)
            .min_size(vec2(width, TOUCH));
        let response = ui.add(edit).accessible_name(&label);
        focus::ring(ui, &response);
        focus::follow(&response, self.claim);
        if response.changed() {
            response.scroll_to_me(None);
        }
        response
    }
}

/// A box with a button beside it. Gives the text when the button or Enter is pressed, unless it is blank.
pub(in crate::app) fn field_with_button(
    ui: &mut Ui,
    field: Field<'_>,
    button: Text,
) -> Option<String> {
    const MIN_BUTTON_WIDTH: f32 = 92.0;
    let button = Button::secondary(button);
    let width = button.measure(ui).1.x.max(MIN_BUTTON_WIDTH);
    let Field { text, label, rows, catches_typing, claim } = field;
    let row = ui.horizontal(|ui| {
        let response = Field { text, label, rows, catches_typing, claim }
            .show(ui, ui.available_width() - width - SMALL_GAP);
        // Using the key up keeps it from pressing the primary button as well.
        let was_entered = response.lost_focus()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        button.width(width).pressed(ui) || was_entered
    });
    Some(text.trim().to_owned()).filter(|text| row.inner && !text.is_empty())
}

/// The box for typing a move in place of pointing at the board.
pub(in crate::app) fn move_box(ui: &mut Ui, typed: &mut String) -> Option<Input> {
    let text = field_with_button(
        ui,
        Field::new(typed, say!("type-move")).catching_typing(),
        say!("play-typed"),
    )?;
    typed.clear();
    Some(Input::Typed(locale(ui).typed_move(&text)))
}

/// What was pasted in this frame, unless a text box takes it.
pub(in crate::app) fn pasted_text(ui: &Ui) -> Option<String> {
    let text =
        |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    ui.input(|input| input.events.iter().find_map(text)).filter(|_| !ui.ctx().text_edit_focused())
}

/// A finger cannot paste into a canvas, so a browser needs a button for it.
pub(in crate::app) fn paste_button(ui: &mut Ui) {
    if cfg!(web) && Button::secondary(say!("paste-button")).icon(Icon::Paste).pressed(ui) {
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
}
