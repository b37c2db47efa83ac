//! The choices of a quiz, as a teacher types them.

use toml::{Table, Value};

use crate::content::Draft;
use crate::explain::{Text, say};

/// The format allows eight choices.
const MAX_WRONG: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TypedChoice {
    /// What hand-ins call it, whatever becomes of its words. A new choice has none yet.
    id: Option<String>,
    pub text: String,
    /// Only a wrong choice has this.
    pub why: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct QuizForm {
    pub right: TypedChoice,
    pub wrong: Vec<TypedChoice>,
}

impl Default for QuizForm {
    fn default() -> Self {
        Self { right: TypedChoice::default(), wrong: vec![TypedChoice::default()] }
    }
}

impl TypedChoice {
    /// A choice that was written without an id is known by its text, so that becomes its id.
    fn read(id: Option<&Value>, text: Option<&Value>, why: Option<&Value>) -> Self {
        let words = |value: Option<&Value>| value.and_then(Value::as_str).map(str::to_owned);
        let [id, text, why] = [id.or(text), text, why].map(words);
        Self { id, text: text.unwrap_or_default(), why: why.unwrap_or_default() }
    }

    fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && self.why.trim().is_empty()
    }

    /// The id to write, unless the text says it already. A new one is not among `taken`.
    fn id_to_write(&self, taken: &mut Vec<String>) -> Option<String> {
        if let Some(id) = &self.id {
            return (id != self.text.trim()).then(|| id.clone());
        }
        // Counting from one would hand the id of a choice that was removed to the next new one.
        let first = crc32fast::hash(self.text.trim().as_bytes());
        let mut ids = (0..).map(|step| format!("{:08x}", first.wrapping_add(step)));
        ids.find(|id| !taken.contains(id)).inspect(|id| taken.push(id.clone()))
    }
}

impl QuizForm {
    /// None, if `draft` is no quiz.
    pub(super) fn of(draft: &Draft) -> Option<Self> {
        let read = |it: &Value| TypedChoice::read(it.get("id"), it.get("text"), it.get("why"));
        Some(Self {
            right: TypedChoice::read(draft.get("right_id"), draft.get("right"), None),
            wrong: draft.get("wrong")?.as_array()?.iter().map(read).collect(),
        })
    }

    pub(crate) fn has_room(&self) -> bool {
        self.wrong.len() < MAX_WRONG
    }

    pub(crate) fn add_wrong(&mut self) {
        self.wrong.push(TypedChoice::default());
    }

    fn filled_wrong(&self) -> impl Iterator<Item = &TypedChoice> {
        self.wrong.iter().filter(|choice| !choice.is_blank())
    }

    /// What the teacher must still write.
    pub(super) fn missing(&self) -> Option<Text> {
        let texts: Vec<_> = self.filled_wrong().map(|choice| choice.text.trim()).collect();
        let right = self.right.text.trim();
        let is_repeated =
            |(index, text): (usize, &&str)| *text == right || texts[..index].contains(text);
        if right.is_empty() {
            Some(say!("quiz-needs-right"))
        } else if texts.is_empty() || texts.contains(&"") {
            Some(say!("quiz-needs-wrong"))
        } else if texts.iter().enumerate().any(is_repeated) {
            Some(say!("quiz-has-twins"))
        } else {
            let unexplained = self.filled_wrong().find(|choice| choice.why.trim().is_empty());
            unexplained.map(|choice| say!("quiz-needs-why", answer = choice.text.trim()))
        }
    }

    pub(super) fn written_into(&self, draft: Draft) -> Draft {
        let all = self.wrong.iter().chain([&self.right]);
        let mut taken: Vec<_> = all.filter_map(|choice| choice.id.clone()).collect();
        let right_id = self.right.id_to_write(&mut taken).unwrap_or_default();
        let table = |choice: &TypedChoice| {
            let id = choice.id_to_write(&mut taken).map(|id| ("id", id));
            let words = [("text", choice.text.trim().into()), ("why", choice.why.trim().into())];
            let keys = id.into_iter().chain(words);
            Table::from_iter(keys.map(|(key, text)| (key.to_owned(), Value::String(text))))
        };
        let wrong: Vec<_> = self.filled_wrong().map(table).collect();
        draft.with("right", self.right.text.trim()).with("right_id", right_id).with("wrong", wrong)
    }
}
