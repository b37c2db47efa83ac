//! Everything that is kept in files or read from them.

mod folder;
mod import;
mod log_file;
mod paths;
mod profile;
mod settings;
mod syncer;
#[cfg(test)]
mod tests;
mod text;
mod text_stream;
mod transfer;
mod warning;
mod whole_file;
mod zstd;

pub(crate) use folder::{NameTaken, Store};
pub(crate) use import::{ImportProgress, import_file, import_text};
pub(crate) use paths::{suggested_export, typed_path};
pub(crate) use profile::Profile;
pub(crate) use settings::{Settings, SettingsWarning, Theme};
pub(crate) use text::{ReadError, decode_text, read_text};
pub(crate) use transfer::{ExportError, Imported};
pub(crate) use warning::{Cause, Warning};
pub(crate) use whole_file::{Overwrite, write_whole};
