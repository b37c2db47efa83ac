//! The small parts that screens are made of.

mod announce;
mod answers;
mod avatars;
pub(super) mod bar;
mod button;
mod card;
mod celebration;
#[cfg(teacher)]
mod chips;
mod clocks;
#[cfg(teacher)]
mod confirmation;
mod direction;
#[cfg(teacher)]
mod failure;
mod field;
mod file;
pub(super) mod focus;
pub(super) mod guide;
mod icon;
pub(super) mod layout;
mod move_list;
mod notice;
mod options;
mod progress_bar;
mod share_panel;
pub(super) mod status;
pub(super) mod tap_guard;
pub(super) mod text;
mod tile;
pub(super) mod upload_status;

pub(super) use announce::announce;
pub(super) use answers::Answers;
pub(super) use avatars::{choose_avatar, password_pictures, picture_grid};
pub(super) use button::{Button, TOOL_HEIGHT, paint_pressable, row_height, tool_row};
pub(super) use card::{Brevity, CardAction, FeedbackCard};
pub(super) use celebration::{Animation, fan, paint_flying_stars};
#[cfg(teacher)]
pub(super) use chips::chips;
pub(super) use clocks::{CLOCKS_HEIGHT, clocks};
#[cfg(teacher)]
pub(super) use confirmation::Confirmation;
#[cfg(teacher)]
pub(super) use failure::FormError;
pub(super) use field::{Field, field_with_button, move_box, paste_button, pasted_text};
#[cfg(teacher)]
pub(super) use file::ViewerButton;
pub(super) use file::{Chosen, FileChooser, SavedFile, take_dropped};
pub(super) use icon::{Art, Icon, paint_logo, paint_piece, paint_stars};
pub(super) use move_list::move_list;
pub(super) use notice::notice;
pub(super) use options::{choose_one, switch};
pub(super) use progress_bar::progress_bar;
pub(super) use share_panel::SharePanel;
pub(super) use tile::{Badge, Tile, tiles};
