//! The line that says what a log is, and whose.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Avatar, ProfileName, Secret};

/// The format that this release reads and writes.
const FORMAT: u64 = 1;

#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub(crate) name: ProfileName,
    /// The line as it was written, with any keys from later releases.
    pub(crate) text: String,
}

/// What a header line says. Every format starts with one, so that old releases know to keep off.
pub(crate) enum HeaderLine {
    Current(Header),
    Newer(Option<ProfileName>),
}

impl Header {
    pub(crate) fn new(name: ProfileName) -> Self {
        let quoted = Value::from(name.as_str());
        let text = format!(r#"{{"chess-tutor":"progress","format":{FORMAT},"name":{quoted}}}"#);
        Self { name, text }
    }

    /// The header of an export, which says who the learner is by now.
    pub(crate) fn for_export(
        &self,
        name: &ProfileName,
        secret: Secret,
        picture: Option<Avatar>,
    ) -> String {
        let mut keys: Value = serde_json::from_str(&self.text).unwrap_or_default();
        (keys["name"], keys["secret"]) = (name.as_str().into(), String::from(secret).into());
        if let Some(picture) = picture {
            keys["picture"] = picture.name().into();
        }
        keys.to_string()
    }

    pub(crate) fn secret(&self) -> Option<Secret> {
        self.value_of("secret")
    }

    pub(crate) fn picture(&self) -> Option<Avatar> {
        self.value_of("picture")
    }

    fn value_of<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let mut keys: Value = serde_json::from_str(&self.text).ok()?;
        serde_json::from_value(keys[key].take()).ok()
    }
}

impl HeaderLine {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let keys: Value = serde_json::from_str(text).ok()?;
        if keys["chess-tutor"] != "progress" {
            return None;
        }
        let name = keys["name"].as_str().and_then(|name| ProfileName::new(name).ok());
        match keys["format"].as_u64()? {
            FORMAT => Some(Self::Current(Header { name: name?, text: text.to_owned() })),
            format => (format > FORMAT).then_some(Self::Newer(name)),
        }
    }
}
