//! The rule reference: one entry for each topic, each an exercise with a title.

mod index;
mod spelling;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use self::index::{EntryWords, Index};
use self::vocabulary::Vocabulary;
use super::course::built_in_lesson;
use crate::exercise::Exercise;
use crate::explain::{Language, Locale, Text, Topic, say};

static ENTRIES: LazyLock<Vec<ReferenceEntry>> = LazyLock::new(|| {
    let steps = built_in_lesson("reference").map(|lesson| lesson.steps.clone()).unwrap_or_default();
    steps
        .into_iter()
        .filter_map(|exercise| {
            Some(ReferenceEntry { topic: Topic::from_name(exercise.id.as_str())?, exercise })
        })
        .collect()
});

/// One for each language in which someone has searched.
static INDEXES: Mutex<Vec<(Language, Arc<Index>)>> = Mutex::new(Vec::new());

fn index(locale: Locale) -> Arc<Index> {
    let indexes = &mut *INDEXES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, index)) = indexes.iter().find(|it| it.0 == locale.language()) {
        return Arc::clone(index);
    }
    let locale = Some(locale).filter(|it| it.translation().is_some()).unwrap_or_default();
    let pages = ENTRIES.iter().map(|entry| entry.page(locale));
    let index = Arc::new(Index::new(Vocabulary::of(locale), pages));
    indexes.push((locale.language(), Arc::clone(&index)));
    index
}

#[derive(Debug)]
pub(crate) struct ReferenceEntry {
    pub topic: Topic,
    pub exercise: Arc<Exercise>,
}

impl ReferenceEntry {
    pub(crate) fn title(&self) -> Text {
        self.exercise.title.clone().unwrap_or_else(|| self.topic.name().into())
    }

    fn page(&self, locale: Locale) -> EntryWords {
        let text = locale.render(&self.exercise.text);
        let themes = locale
            .translation()
            .map_or(&self.exercise.themes[..], |it| it.keywords(self.topic.name()));
        // The last paragraph is about the board, and names pieces that the rule is not about.
        let rule = text.rsplit_once("\n\n").map_or(text.as_str(), |(rule, _)| rule);
        let article = self.topic.article().map(|it| locale.render(&say!("article", article = it)));
        EntryWords {
            title: locale.render(&self.title()),
            keywords: themes.iter().cloned().chain(article).collect(),
            text: rule.to_owned(),
        }
    }
}

pub(crate) fn entry(topic: Topic) -> Option<&'static ReferenceEntry> {
    ENTRIES.iter().find(|entry| entry.topic == topic)
}

/// The entries that fit `query`, the best first. An empty query finds them all.
pub(crate) fn search(query: &str, locale: Locale) -> Vec<&'static ReferenceEntry> {
    // The page opens with an empty box, and need not wait for the index.
    if query.is_empty() {
        return ENTRIES.iter().collect();
    }
    index(locale).search(query).into_iter().map(|place| &ENTRIES[place]).collect()
}
