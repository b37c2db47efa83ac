//! The words that the generator writes into sets. Files and logs hold them in English, and they
//! are known again on reading, so that they can be shown in any locale.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Library;
use super::generate::{self, Drill, Grade};
use crate::exercise::Id;
use crate::explain::{Text, say};

static BY_ENGLISH: LazyLock<HashMap<String, Text>> = LazyLock::new(|| {
    let grades = || Grade::ALL.into_iter().map(Some).chain([None]);
    let batches = Drill::all().flat_map(|drill| grades().map(move |grade| drill.title_at(grade)));
    let phrases = generate::phrases()
        .chain(Library::sets().iter().map(|set| set.title()))
        .chain(Drill::all().map(Drill::summary))
        .chain(batches)
        .chain([say!("set-source"), say!("import-avoid-prompt")]);
    phrases.map(|text| (text.english(), text)).collect()
});

/// The stock phrase that reads so in English, or else the words of the author of `owner`.
pub(crate) fn text_of(owner: &str, written: &str) -> Text {
    BY_ENGLISH.get(written).cloned().unwrap_or_else(|| Text::passage(owner, written))
}

/// The same for the title or summary of a file. Only a set that was generated has a stock one.
pub(super) fn heading_of(id: &Id, is_set: bool, written: &str) -> Text {
    let is_of = |drill: Drill| id.as_str().starts_with(&format!("{drill}-"));
    if is_set && Drill::all().any(is_of) {
        text_of(id.as_str(), written)
    } else {
        Text::passage(id.as_str(), written)
    }
}
