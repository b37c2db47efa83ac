//! The set that is being built, and every earlier state of it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Drawing, SetItem, SetKey, SetSummary, Wording};
use crate::content::{Draft, SetDraft};
use crate::explain::{Text, id, say};
use crate::rules::named::named_enum;
use crate::search::Seed;

const MAX_UNDOS: usize = 200;

named_enum! {
    /// The puzzles of a set can be dealt out. Everyone gets all the steps of a lesson, in order.
    pub(crate) enum SetKind {
        Puzzles = "set",
        Lesson = "lesson",
    }
}

impl SetKind {
    pub(crate) fn is_lesson(self) -> bool {
        self == Self::Lesson
    }

    /// "3 puzzles", or "3 steps".
    pub(crate) fn size(self, count: usize) -> Text {
        say!(id!("set-kind-{}.size", self), count = count)
    }
}

/// Names one state of the set. Undo comes back to the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64);

/// Cheap to copy, since the puzzles are shared.
#[derive(Clone, Debug)]
struct SetSnapshot {
    /// The file without its exercises.
    heading: SetDraft,
    kind: SetKind,
    items: Vec<Arc<SetItem>>,
    selected: usize,
    revision: Revision,
}

/// The box that is being typed in. A whole spell of typing is undone at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Typing {
    Title,
    Words(usize, Wording),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Added {
    pub count: usize,
    /// Puzzles that the set had already.
    pub repeats: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct SetDocument {
    now: SetSnapshot,
    past: Vec<SetSnapshot>,
    future: Vec<SetSnapshot>,
    typing: Option<Typing>,
    latest: Revision,
    /// Where the set was opened from, or a copy was last saved.
    file: Option<PathBuf>,
}

impl SetDocument {
    /// Progress is stored under a set's id, so each new set gets one of its own from `seed`.
    pub(crate) fn empty(seed: Seed) -> Self {
        let id = format!("set-{:08x}", seed.0 as u32);
        Self::of(SetDraft::new(id.as_str().into(), "", Vec::new()))
    }

    pub(crate) fn of(mut set: SetDraft) -> Self {
        let kind = if set.steps.is_empty() { SetKind::Puzzles } else { SetKind::Lesson };
        let items = set.steps.drain(..).chain(set.puzzles.drain(..)).map(SetItem::new).collect();
        let now = SetSnapshot { heading: set, kind, items, selected: 0, revision: Revision(0) };
        Self {
            now,
            past: Vec::new(),
            future: Vec::new(),
            typing: None,
            latest: Revision(0),
            file: None,
        }
    }

    pub(crate) fn opened(set: SetDraft, file: PathBuf) -> Self {
        Self { file: Some(file), ..Self::of(set) }
    }

    /// The set as it stands now, without its history, to be worked on in another thread.
    pub(crate) fn snapshot(&self) -> Self {
        Self {
            now: self.now.clone(),
            past: Vec::new(),
            future: Vec::new(),
            file: self.file.clone(),
            ..*self
        }
    }

    pub(crate) fn summary(&self, key: SetKey) -> SetSummary {
        SetSummary { key, name: self.name(), kind: self.kind(), count: self.items().len() }
    }

    pub(crate) fn kind(&self) -> SetKind {
        self.now.kind
    }

    pub(crate) fn set_kind(&mut self, kind: SetKind) {
        if kind != self.kind() {
            self.change(None).kind = kind;
        }
    }

    /// As it was typed, and so perhaps blank.
    pub(crate) fn title(&self) -> &str {
        &self.now.heading.title
    }

    /// The title, or a stand-in for it.
    pub(crate) fn name(&self) -> Text {
        match self.title().trim() {
            "" => say!("set-untitled", lesson = self.kind().is_lesson()),
            title => title.into(),
        }
    }

    pub(crate) fn items(&self) -> &[Arc<SetItem>] {
        &self.now.items
    }

    /// The set under its [`name`](Self::name), to be saved, printed or assigned.
    pub(crate) fn to_set(&self) -> SetDraft {
        SetDraft { title: self.name().english(), ..self.as_typed() }
    }

    pub(crate) fn as_typed(&self) -> SetDraft {
        let heading = self.now.heading.clone();
        match self.kind() {
            SetKind::Lesson => SetDraft { steps: self.drafts(), ..heading },
            SetKind::Puzzles => SetDraft { puzzles: self.drafts(), ..heading },
        }
    }

    pub(crate) fn drafts(&self) -> Vec<Draft> {
        self.items().iter().map(|item| item.draft().clone()).collect()
    }

    pub(crate) fn selected(&self) -> Option<(usize, &Arc<SetItem>)> {
        let index = self.now.selected.min(self.items().len().checked_sub(1)?);
        Some((index, &self.items()[index]))
    }

    pub(crate) fn select(&mut self, index: usize) {
        (self.now.selected, self.typing) = (index, None);
    }

    pub(crate) fn revision(&self) -> Revision {
        self.now.revision
    }

    pub(crate) fn set_file(&mut self, file: PathBuf) {
        self.file = Some(file);
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.items().is_empty() && self.title().is_empty()
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        self.change(Some(Typing::Title)).heading.title = title.to_owned();
    }

    pub(crate) fn reword(&mut self, index: usize, part: Wording, words: &str) {
        let item = &mut self.change(Some(Typing::Words(index, part))).items[index];
        *item = item.reworded(part, words);
    }

    pub(crate) fn redraw(&mut self, index: usize, drawing: &Drawing) {
        let item = &mut self.change(None).items[index];
        *item = item.redrawn(drawing);
    }

    /// Appends the puzzles that the set lacks. A set with nothing in it takes `title` as its own,
    /// and becomes a lesson if it starts with something to read.
    pub(crate) fn add(&mut self, title: &str, drafts: Vec<Draft>) -> Added {
        let content = |draft: &Draft| draft.clone().with("id", "").to_toml();
        let mut contents: HashSet<_> = self.items().iter().map(|it| content(it.draft())).collect();
        let mut ids: HashSet<_> = self.items().iter().map(|it| it.id().to_owned()).collect();
        let offered = drafts.len();
        let fresh = drafts.into_iter().filter(|draft| contents.insert(content(draft)));
        let items: Vec<_> =
            fresh.map(|draft| SetItem::new(with_free_id(draft, &mut ids))).collect();
        let added = Added { count: items.len(), repeats: offered - items.len() };
        if added.count > 0 {
            let state = self.change(None);
            if state.items.is_empty() && state.heading.title.is_empty() {
                state.heading.title = title.to_owned();
            }
            if state.items.is_empty() && items.iter().any(|item| item.is_a_page()) {
                state.kind = SetKind::Lesson;
            }
            state.selected = state.items.len();
            state.items.extend(items);
        }
        added
    }

    /// Gives the puzzle a new position and task. Its id, words, marks and credit stay.
    pub(crate) fn replace(&mut self, index: usize, draft: Draft) {
        let item = &mut self.change(None).items[index];
        let words = Wording::ALL.iter().map(|part| part.name());
        let kept: Vec<_> = words.chain(["id", "marks", "source"]).collect();
        *item = SetItem::new(draft.with("id", "").inheriting(item.draft(), &kept));
    }

    pub(crate) fn remove(&mut self, index: usize) {
        self.change(None).items.remove(index);
    }

    /// Moves a puzzle so that it has the index `to`, and selects it.
    pub(crate) fn shift(&mut self, from: usize, to: usize) {
        if from != to && to < self.items().len() {
            let state = self.change(None);
            let item = state.items.remove(from);
            state.items.insert(to, item);
            state.selected = to;
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.typing = None;
        self.future.extend(self.past.pop().map(|state| std::mem::replace(&mut self.now, state)));
    }

    pub(crate) fn redo(&mut self) {
        self.typing = None;
        self.past.extend(self.future.pop().map(|state| std::mem::replace(&mut self.now, state)));
    }

    /// The state to change, once the present one is safe for undo.
    fn change(&mut self, typing: Option<Typing>) -> &mut SetSnapshot {
        if typing.is_none() || typing != self.typing {
            self.past.push(self.now.clone());
            self.past.drain(..self.past.len().saturating_sub(MAX_UNDOS));
        }
        self.future.clear();
        (self.typing, self.latest) = (typing, Revision(self.latest.0 + 1));
        self.now.revision = self.latest;
        &mut self.now
    }
}

/// Keeps the draft's id if it is not among `taken`, and otherwise numbers it.
fn with_free_id(draft: Draft, taken: &mut HashSet<String>) -> Draft {
    let wanted = draft.get("id").and_then(toml::Value::as_str).unwrap_or_default();
    // An id may have 100 characters, the number included.
    let stem: String = wanted.chars().take(90).collect();
    let numbered = (taken.len() + 1..).map(|number| format!("{stem}-{number}"));
    let id = [wanted.to_owned()].into_iter().chain(numbered).find(|id| taken.insert(id.clone()));
    draft.with("id", id.expect("the numbers do not run out"))
}
