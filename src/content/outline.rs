//! The file that puts a course in order.

use serde::Deserialize;

use super::generate::Drill;
use super::parse;
use crate::exercise::Id;
use crate::exercise::keys::{Diagnostic, Keys};
use crate::play::Variant;

pub(super) struct Outline {
    pub chapters: Vec<OutlineChapter>,
}

pub(super) struct OutlineChapter {
    pub id: Id,
    pub title: String,
    pub is_after_certificate: bool,
    pub path: Vec<OutlineLesson>,
    pub side: Vec<OutlineLesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { lesson = \"...\", then = \"...\" }")]
pub(super) struct OutlineLesson {
    pub lesson: String,
    pub then: Option<Practice>,
    pub covered_by: Option<String>,
}

/// A way to practise what a lesson has taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum Practice {
    Drill(Drill),
    Game(Variant),
}

impl TryFrom<String> for Practice {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let drill = name.parse().ok().map(Self::Drill);
        let game = || Variant::from_name(&name).map(Self::Game);
        drill.or_else(game).ok_or_else(|| format!("there is no drill or game `{name}`"))
    }
}

impl Outline {
    pub(super) fn parse(source: &str) -> Result<Self, Vec<Diagnostic>> {
        let mut diagnostics = Vec::new();
        let mut chapters = Vec::new();
        if let Some(mut file) = parse::top_keys(source, &mut diagnostics) {
            let tables = file.tables("chapter");
            file.finish();
            for table in tables {
                let mut keys = Keys::new(table, &mut diagnostics);
                let (id, title) = (keys.id(), keys.required("title"));
                let [path, side] =
                    ["path", "side"].map(|key| keys.optional(key).unwrap_or_default());
                let is_after_certificate = keys.optional("after_certificate").unwrap_or(false);
                keys.finish();
                chapters.extend(id.zip(title).map(|(id, title)| OutlineChapter {
                    id,
                    title,
                    is_after_certificate,
                    path,
                    side,
                }));
            }
        }
        if diagnostics.is_empty() { Ok(Self { chapters }) } else { Err(diagnostics) }
    }
}
