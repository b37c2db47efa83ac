//! Something to be said, kept as data until a [`Locale`] puts it into words.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Locale, MessageId, id};
use crate::rules::{Color, File, MoveNumber, Rank, Role, Square, Wing};

/// A message of the catalogue with its facts: `say!("square-is", square = to)`.
/// In place of the string there may be any [`MessageId`].
macro_rules! say {
    ($name:literal $($facts:tt)*) => {
        $crate::explain::say!($crate::explain::id!($name) $($facts)*)
    };
    ($id:expr $(,)?) => {
        $crate::explain::Text::message($id, None)
    };
    ($id:expr, $($facts:tt)+) => {
        $crate::explain::facts!($($facts)+).say($id)
    };
}

/// Collects [`Facts`]: `facts!(square = to, piece = role)`.
macro_rules! facts {
    ($($name:ident = $value:expr),* $(,)?) => {
        $crate::explain::Facts::default()$(.with(stringify!($name), $value))*
    };
}

/// Gives types that have a `text` method a `Display`. It is English, unless `--lang` says otherwise.
macro_rules! display_by_text {
    ($($type:ty),+) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.text().for_the_terminal())
            }
        }
    )+};
}

pub(crate) use display_by_text;
pub(crate) use facts;
pub(crate) use say;

/// It has no `Display`, so that English cannot reach a screen by accident.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(crate) struct Text(pub(super) TextForm);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(super) enum TextForm {
    #[default]
    Empty,
    Message(MessageId, Option<Arc<Facts>>),
    /// Someone's own words, or what reads the same in every language.
    Verbatim(Arc<str>),
    /// An author's words in the lesson, step or chapter with this id. Built-in ones have translations.
    Passage {
        owner: Arc<str>,
        english: Arc<str>,
    },
    /// Moves with the English piece letters.
    Notation(Arc<str>),
    /// Parts with a separator between those that are not empty.
    Joined(Cow<'static, str>, Arc<[Text]>),
    Sentence(Arc<Text>),
    Quoted(Arc<Text>),
}

impl Text {
    pub(crate) const EMPTY: Self = Self(TextForm::Empty);

    pub(crate) fn message(id: MessageId, facts: Option<Arc<Facts>>) -> Self {
        let text = Self(TextForm::Message(id, facts));
        // Rendering checks that no fact is missing, and a test may never show the text.
        #[cfg(test)]
        text.english();
        text
    }

    pub(crate) fn passage(owner: &str, words: &str) -> Self {
        match words {
            "" => Self::EMPTY,
            _ => Self(TextForm::Passage { owner: owner.into(), english: words.into() }),
        }
    }

    /// A move, a line or a piece's letter, which each language shows in its own letters.
    pub(crate) fn notation(moves: impl ToString) -> Self {
        let moves = moves.to_string();
        if moves.is_empty() { Self::EMPTY } else { Self(TextForm::Notation(moves.into())) }
    }

    /// A number, a square or anything else that reads the same in every language.
    pub(crate) fn verbatim(words: impl ToString) -> Self {
        words.to_string().into()
    }

    /// The text that the error was made from, or else the system's own words.
    pub(crate) fn of_io(error: &io::Error) -> Self {
        match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            Some(ReaderFailure(text)) => text.clone(),
            None => Self::verbatim(error),
        }
    }

    pub(crate) fn join(separator: &'static str, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut parts: Vec<Self> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or_default(),
            _ => Self(TextForm::Joined(separator.into(), parts.into())),
        }
    }

    /// The sentences, one after another.
    pub(crate) fn paragraph(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::join(" ", sentences)
    }

    /// Starts with a capital, unless it starts with a square or a move.
    pub(crate) fn sentence(self) -> Self {
        if self.is_empty() { self } else { Self(TextForm::Sentence(Arc::new(self))) }
    }

    pub(crate) fn with_full_stop(self) -> Self {
        Self::join("", [self, ".".into()])
    }

    /// An error's message, with quotation marks in place of a programmer's backticks.
    pub(crate) fn quoted(self) -> Self {
        Self(TextForm::Quoted(Arc::new(self)))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0 == TextForm::Empty
    }

    pub(crate) fn for_the_terminal(&self) -> String {
        Locale::of_the_terminal().render(self)
    }

    /// For what is English whatever the screen shows: the public API, an author's diagnostics, and
    /// words that are written into a set.
    pub(crate) fn english(&self) -> String {
        Locale::English.render(self)
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Self(if words.is_empty() { TextForm::Empty } else { TextForm::Verbatim(words.into()) })
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        words.as_str().into()
    }
}

impl From<&String> for Text {
    fn from(words: &String) -> Self {
        words.as_str().into()
    }
}

impl From<&Path> for Text {
    fn from(path: &Path) -> Self {
        Self::verbatim(path.display())
    }
}

impl From<&PathBuf> for Text {
    fn from(path: &PathBuf) -> Self {
        path.as_path().into()
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

/// Carries a text through a reader, which can fail only with an [`io::Error`].
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.english())]
struct ReaderFailure(Text);

impl From<Text> for io::Error {
    fn from(text: Text) -> Self {
        Self::other(ReaderFailure(text))
    }
}

/// The values that a message may mention.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(crate) struct Facts(pub(super) Vec<(Cow<'static, str>, Fact)>);

// Inlined, these would be copied for each of over a thousand messages.
impl Facts {
    #[inline(never)]
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Fact>) -> Self {
        self.0.push((name.into(), value.into()));
        self
    }

    #[inline(never)]
    pub(crate) fn say(self, id: MessageId) -> Text {
        Text::message(id, Some(Arc::new(self)))
    }
}

/// Something that can stand in a message.
#[derive(Clone, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(crate) enum Fact {
    Number(i64),
    /// Chooses among the variants of a message.
    Key(Cow<'static, str>),
    Role(Role),
    Color(Color),
    Text(Text),
}

macro_rules! fact {
    ($($type:ty),+ => |$it:ident| $value:expr) => {$(
        impl From<$type> for Fact {
            fn from($it: $type) -> Self {
                $value
            }
        }
    )+};
}

fact!(usize, u64, u32, i32 => |it| Self::Number(it as i64));
fact!(bool => |it| Self::Key(if it { "yes" } else { "no" }.into()));
fact!(Wing => |it| Self::Key(it.name().into()));
fact!(Role => |it| Self::Role(it));
fact!(Color => |it| Self::Color(it));
fact!(Square, File, Rank, MoveNumber, char => |it| Self::Text(Text::verbatim(it)));
fact!(Text => |it| Self::Text(it));
fact!(&Text, String, &String, &str, &Path, &PathBuf => |it| Self::Text(it.into()));

impl From<Role> for Text {
    fn from(role: Role) -> Self {
        say!(id!("{}", role))
    }
}

impl From<Color> for Text {
    fn from(color: Color) -> Self {
        say!(id!("{}", color))
    }
}
