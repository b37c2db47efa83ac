//! Joining a class with its code and a name.

use std::sync::mpsc::Receiver;

use egui::Ui;

use super::room::Room;
use crate::app::class_line::ClassLine;
use crate::app::screens::homework::cover::typed_name;
use crate::app::theme::Type;
use crate::app::widgets::{Button, Field, Icon, Tile, notice, text, tiles};
use crate::classroom::live::{ClassCode, Reply, Route, Seat, Secret, Setback};
use crate::explain::{Tone, say};
use crate::store::unguessable;

#[derive(Default)]
pub(super) struct Door {
    code: String,
    /// Whether the code came with the link, and has not been refused.
    is_code_given: bool,
    name: String,
    knock: Option<(Seat, Receiver<Reply>)>,
    /// Kept from one try to the next, in case the server heard a try whose answer was lost.
    secret: Option<Secret>,
    objection: Option<String>,
}

impl Door {
    pub(super) fn new(code: Option<&ClassCode>) -> Self {
        let typed = code.map(ToString::to_string).unwrap_or_default();
        Self { code: typed, is_code_given: code.is_some(), ..Self::default() }
    }

    /// Gives a new seat once the server has taken it, and one from before at once, even offline.
    pub(super) fn ui(&mut self, ui: &mut Ui, line: &ClassLine) -> Option<Room> {
        let mut joined = self.answer();
        text::plain(ui, &say!("class-join-title"), Type::Title);
        if !self.is_code_given {
            text::muted(ui, &say!("class-code-advice"));
            Field::new(&mut self.code, say!("class-code-field")).show(ui, ui.available_width());
        }
        let code = self.code.parse::<ClassCode>();
        let is_here = |seat: &&Seat| code.as_ref() == Ok(&seat.code);
        let known: Vec<&Seat> = line.seats().iter().filter(is_here).collect();
        let mut chosen = None;
        if !known.is_empty() {
            text::plain(ui, &say!("class-returning"), Type::Heading);
            let tile = |seat: &Seat| Tile::new(seat.name.to_string(), say!("cover-carry-on"));
            let returning = tiles(ui, known.iter().map(|&seat| (tile(seat), seat)));
            joined = joined.or(returning.map(|seat| Room::new(seat.clone(), None)));
        }
        text::plain(ui, &say!("cover-who", others = !known.is_empty()), Type::Heading);
        let field = Field::new(&mut self.name, say!("cover-name"));
        if self.is_code_given { field.catching_typing() } else { field }
            .show(ui, ui.available_width());
        let label = say!(if self.knock.is_some() { "class-joining" } else { "class-join" });
        if Button::primary(label).icon(Icon::Next).enabled(self.knock.is_none()).pressed(ui) {
            let is_taken = |name: &_| known.iter().any(|seat| seat.name == *name);
            let secret = *self.secret.get_or_insert_with(|| Secret(unguessable()));
            match (code, typed_name(&self.name, is_taken)) {
                (Ok(code), Ok(name)) => chosen = Some(Seat { code, secret, name }),
                (Err(why), _) | (_, Err(why)) => self.objection = Some(why),
            }
        }
        if let Some(why) = &self.objection {
            notice(ui, Tone::Missed, why, |_| {});
        }
        if let Some(seat) = chosen {
            let reply = line.ask(ui.ctx(), Route::Join, &seat);
            (self.knock, self.objection) = (Some((seat, reply)), None);
        }
        joined
    }

    fn answer(&mut self) -> Option<Room> {
        let reply = self.knock.as_ref()?.1.try_recv().ok()?;
        let (seat, _) = self.knock.take()?;
        self.objection = Some(match reply.read() {
            Ok(welcome) => return Some(Room::new(seat, Some(welcome))),
            Err(Setback::Passing(why)) => why.unwrap_or_else(|| say!("class-unreachable")),
            Err(Setback::Refused(why)) => {
                self.is_code_given = false;
                why
            }
        });
        None
    }
}
