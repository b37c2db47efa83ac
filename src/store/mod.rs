//! Everything that is kept in files or read from them: profiles, settings, assignments and imports.

mod assignments;
mod card;
#[cfg(teacher)]
mod class_file;
#[cfg(teacher)]
mod class_folder;
#[cfg(teacher)]
mod class_library;
#[cfg(desktop)]
mod collect;
mod folder;
mod identify;
#[cfg(teacher)]
mod import;
#[cfg(teacher)]
mod intake;
mod key_file;
mod migration;
#[cfg(teacher)]
mod own_sets;
#[cfg(teacher)]
mod paths;
#[cfg(teacher)]
mod plan_file;
mod profile;
#[cfg(desktop)]
mod read_ahead;
mod settings;
#[cfg(test)]
mod tests;
mod text_size;
#[cfg(teacher)]
mod text_stream;
mod transfer;
mod warning;
#[cfg(teacher)]
mod workbook;
#[cfg(teacher)]
mod zstd;

pub(crate) use assignments::{AssignedActions, KeptWork};
pub(crate) use card::{JoinedClass, ProfileCard};
#[cfg(teacher)]
pub(crate) use class_file::read_class_text;
#[cfg(teacher)]
pub(crate) use class_folder::{Access, ClassFolder, SaveError};
#[cfg(teacher)]
pub(crate) use class_library::{ClassLibrary, ClassListing};
#[cfg(desktop)]
pub(crate) use collect::{collect, collect_subfolders};
pub(crate) use folder::{NameTaken, ProfileListing, Store};
pub(crate) use identify::{Identified, Unidentified, file_name};
#[cfg(desktop)]
pub(crate) use identify::{identify, identify_text};
#[cfg(all(desktop, feature = "bench-support"))]
pub(crate) use import::import_stream;
#[cfg(teacher)]
pub(crate) use import::{ImportProgress, import_file, import_text};
#[cfg(teacher)]
pub(crate) use intake::{Intake, IntakeSource, KEYS_FILE, read_class_list};
#[cfg(feature = "bench-support")]
pub(crate) use key_file::KeyFile;
pub(crate) use key_file::SettingsWarning;
#[cfg(teacher)]
pub(crate) use own_sets::UnreadSet;
#[cfg(teacher)]
pub(crate) use paths::{numbered, suggested_file};
#[cfg(teacher)]
pub(crate) use plan_file::PlanInUse;
pub(crate) use profile::Profile;
pub(crate) use settings::{DeviceSettings, ReadAloud, Settings, Theme};
pub(crate) use text_size::TextSize;
pub(crate) use transfer::{ExportedProfile, Imported};
pub(crate) use warning::ProfileWarning;
