//! Everything that is kept in files or read from them: profiles, settings, assignments and imports.

mod assignments;
mod card;
#[cfg(desktop)]
mod class_file;
#[cfg(desktop)]
mod collect;
mod folder;
mod identify;
#[cfg(desktop)]
mod import;
mod key_file;
mod migration;
#[cfg(desktop)]
mod own_sets;
#[cfg(desktop)]
mod paths;
mod profile;
#[cfg(desktop)]
mod read_ahead;
#[cfg(desktop)]
mod report_command;
mod settings;
#[cfg(test)]
mod tests;
mod text_size;
#[cfg(desktop)]
mod text_stream;
mod transfer;
mod warning;
#[cfg(desktop)]
mod workbook;
#[cfg(desktop)]
mod zstd;

pub(crate) use assignments::{AssignedActions, KeptWork};
pub(crate) use card::{JoinedClass, ProfileCard};
#[cfg(desktop)]
pub(crate) use class_file::read_class_text;
#[cfg(desktop)]
pub(crate) use collect::collect;
pub(crate) use folder::{NameTaken, ProfileListing, Store};
pub(crate) use identify::{Identified, Unidentified, file_name};
#[cfg(desktop)]
pub(crate) use identify::{identify, identify_text};
#[cfg(desktop)]
pub(crate) use import::{ImportProgress, import_file, import_stream, import_text};
#[cfg(feature = "bench-support")]
pub(crate) use key_file::KeyFile;
pub(crate) use key_file::SettingsWarning;
#[cfg(desktop)]
pub(crate) use own_sets::UnreadSet;
#[cfg(desktop)]
pub(crate) use paths::{numbered, suggested_file};
pub(crate) use profile::Profile;
#[cfg(desktop)]
pub(crate) use report_command::ReportCommand;
pub(crate) use settings::{DeviceSettings, ReadAloud, Settings, Theme};
pub(crate) use text_size::TextSize;
pub(crate) use transfer::{ExportedProfile, Imported};
pub(crate) use warning::ProfileWarning;
