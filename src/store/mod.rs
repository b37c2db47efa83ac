//! Everything that is kept in files or read from them.

mod clock;
mod collect;
mod errand;
mod folder;
mod identify;
mod import;
mod log_file;
mod paths;
mod profile;
mod random;
mod read_ahead;
mod settings;
mod syncer;
#[cfg(test)]
mod tests;
mod text;
mod text_stream;
mod transfer;
mod unsaved_set;
mod warning;
mod whole_file;
mod work;
mod zstd;

pub(crate) use clock::{now, today};
pub(crate) use collect::collect;
pub(crate) use errand::{Errand, are_hand_ins};
pub(crate) use folder::{NameTaken, Store};
pub(crate) use identify::{Identified, Start, identify, identify_text};
pub(crate) use import::{ImportProgress, import_file, import_text};
pub(crate) use paths::{
    in_documents, path_to_open, path_to_save, show_file, suggested_export, suggested_file,
};
pub(crate) use profile::Profile;
pub(crate) use random::unguessable;
pub(crate) use settings::{Settings, SettingsWarning, Theme};
pub(crate) use text::{ReadError, decode_text, read_text};
pub(crate) use transfer::{ExportError, Imported};
pub(crate) use unsaved_set::Unrestored;
pub(crate) use warning::{Cause, Warning};
pub(crate) use whole_file::{Overwrite, write_whole};
pub(crate) use work::{KeptWork, start_work};
