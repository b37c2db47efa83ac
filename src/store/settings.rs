//! The choices of one learner, and those that hold for everyone at this computer.

use serde::{Deserialize, Serialize};

use super::key_file::KeyFile;
use super::{SettingsWarning, Store, TextSize};
use crate::progress::ProfileName;

const FILE: &str = "settings.toml";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Settings {
    /// A tag such as `es`. With none, it is that of the system.
    pub(crate) language: Option<String>,
    pub(crate) theme: Theme,
    pub(crate) text_size: TextSize,
    pub(crate) high_contrast_board: bool,
    pub(crate) legal_move_dots: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) coach: bool,
    pub(crate) sounds: bool,
    pub(crate) read_aloud: ReadAloud,
    /// Whether the whole reason for a refusal is shown without being asked for.
    pub(crate) full_explanations: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            text_size: TextSize::USUAL,
            high_contrast_board: false,
            legal_move_dots: true,
            reduced_motion: false,
            coach: true,
            sounds: true,
            read_aloud: ReadAloud::Path,
            full_explanations: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

/// When the guide speaks without being tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ReadAloud {
    Never,
    /// On the path, and in the drills and games that it leads to.
    Path,
    Always,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct DeviceSettings {
    /// What each learner starts with.
    #[serde(flatten)]
    pub(crate) usual: Settings,
    pub(crate) last_profile: Option<ProfileName>,
    /// Where a teacher's school hosts the browser build.
    pub(crate) site: Option<String>,
    /// A folder that was served from the window before there was a list of classes.
    pub(crate) last_class: Option<String>,
}

impl KeyFile for DeviceSettings {}

impl Store {
    pub(crate) fn load_settings(&self) -> (DeviceSettings, Option<SettingsWarning>) {
        self.load(&self.folder.join(FILE))
    }

    #[must_use]
    pub(crate) fn save_settings(&self, settings: &DeviceSettings) -> Option<SettingsWarning> {
        self.save(&self.folder.join(FILE), settings)
    }
}
