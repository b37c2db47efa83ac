//! The rule reference: one entry for each topic, each an exercise with a title.

use std::sync::{Arc, LazyLock};

use super::course::built_in_lesson;
use crate::exercise::Exercise;
use crate::explain::Topic;

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let steps = built_in_lesson("reference").map(|lesson| lesson.steps.clone()).unwrap_or_default();
    steps
        .into_iter()
        .filter_map(|exercise| {
            Some(Entry { topic: Topic::from_name(exercise.id.as_str())?, exercise })
        })
        .collect()
});

#[derive(Debug)]
pub(crate) struct Entry {
    pub topic: Topic,
    pub exercise: Arc<Exercise>,
}

impl Entry {
    pub(crate) fn title(&self) -> &str {
        self.exercise.title.as_deref().unwrap_or(self.topic.name())
    }
}

pub(crate) fn entry(topic: Topic) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.topic == topic)
}

/// The entries that hold every word of `query`; those with the words in their title come first.
pub(crate) fn search(query: &str) -> Vec<&'static Entry> {
    let words: Vec<String> = query
        .split_whitespace()
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase())
        .collect();
    let holds_all = |text: &str| words.iter().all(|word| text.to_lowercase().contains(word));
    let all_text = |entry: &Entry| {
        let (exercise, topic) = (&entry.exercise, entry.topic);
        [
            entry.title(),
            &exercise.text,
            &exercise.themes.join(" "),
            topic.name(),
            "FIDE",
            topic.article().unwrap_or_default(),
        ]
        .join(" ")
    };
    let mut found: Vec<&Entry> =
        ENTRIES.iter().filter(|entry| holds_all(&all_text(entry))).collect();
    found.sort_by_key(|entry| !holds_all(entry.title()));
    found
}
