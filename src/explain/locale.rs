//! Putting a [`Text`] into the words of a language.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::{Catalogue, Placeholder, english_files};
use super::text::{Fact, TextForm};
use super::translation::Translation;
use super::{Facts, Language, MessageId, PieceLetters, Text, id, pseudo};

static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::new("en", english_files().map(|it| it.1), None));
static PSEUDO: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::new("en", english_files().map(|it| it.1), Some(pseudo::translate)));
static OF_THE_TERMINAL: OnceLock<Locale> = OnceLock::new();

/// The form that gives a word's English name, by which a message can choose.
const KEY: &str = "key";
/// The placeholder that tells a phrase which form is wanted of it.
const FORM: &str = "form";

/// A language that is ready for use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Locale {
    #[default]
    English,
    /// Accented English that is 40% longer. It shows what a translation would miss or overflow.
    Pseudo,
    Translated(&'static Translation),
}

impl Locale {
    /// English, unless the command line was told otherwise. Errors are displayed in it.
    pub(crate) fn of_the_terminal() -> Self {
        OF_THE_TERMINAL.get().copied().unwrap_or_default()
    }

    #[cfg(desktop)]
    pub(crate) fn use_in_the_terminal(self) {
        OF_THE_TERMINAL.get_or_init(|| self);
    }

    pub(crate) fn language(self) -> Language {
        self.translation().map_or(Language::ENGLISH, |it| it.language)
    }

    /// The BCP 47 tag, by which a voice is chosen.
    pub(crate) fn tag(self) -> &'static str {
        self.language().tag
    }

    pub(crate) fn translation(self) -> Option<&'static Translation> {
        if let Self::Translated(translation) = self { Some(translation) } else { None }
    }

    /// A move that was typed in this language, as the engine reads it and the log stores it.
    pub(crate) fn typed_move(self, typed: &str) -> String {
        self.letters().map_or_else(|| typed.to_owned(), |letters| letters.read_typed(typed))
    }

    /// None, where they are the English ones.
    pub(crate) fn letters(self) -> Option<&'static PieceLetters> {
        let translation = self.translation()?;
        let read = || PieceLetters::new(&self.message(id!("language-letters"), None, ""));
        translation.letters.get_or_init(read).as_ref()
    }

    /// The items of a message that is a list.
    pub(crate) fn list(self, id: MessageId) -> Vec<String> {
        let items = self.message(id, None, "");
        items.split(',').map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned).collect()
    }

    pub(crate) fn render(self, text: &Text) -> String {
        self.words(text, "").into_owned()
    }

    fn words<'t>(self, text: &'t Text, form: &str) -> Cow<'t, str> {
        match &text.0 {
            TextForm::Empty => "".into(),
            TextForm::Message(id, facts) => self.message(*id, facts.as_deref(), form),
            TextForm::Verbatim(words) => Cow::Borrowed(words),
            TextForm::Passage { owner, english } => self
                .translation()
                .and_then(|it| it.passage(owner, english))
                .unwrap_or(english)
                .into(),
            TextForm::Notation(moves) => match self.letters() {
                Some(letters) => letters.show(moves).into(),
                None => Cow::Borrowed(moves),
            },
            TextForm::Joined(separator, parts) => {
                let parts = parts.iter().map(|part| self.words(part, form));
                parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator).into()
            }
            TextForm::Sentence(text) => with_capital(self.words(text, form)),
            TextForm::Quoted(text) => {
                let marks = self.message(id!("language-quotes"), None, "");
                let mut marks = marks.chars().cycle();
                let unticked = |c| if c == '`' { marks.next().unwrap_or(c) } else { c };
                self.words(text, form).chars().map(unticked).collect()
            }
        }
    }

    fn message(self, id: MessageId, facts: Option<&Facts>, form: &str) -> Cow<'static, str> {
        if form == KEY {
            return id.name().into();
        }
        let catalogue: &'static Catalogue = match self {
            Self::English => &ENGLISH,
            Self::Pseudo => &PSEUDO,
            Self::Translated(translation) => &translation.catalogue,
        };
        let words = self.filled_in(catalogue, id, facts, form);
        let words = words.or_else(|| Self::English.filled_in(&ENGLISH, id, facts, ""));
        #[cfg(dev_checks)]
        assert!(words.is_some(), "`{id:?}` could not be filled in with {facts:?}");
        words.unwrap_or(id.name().into())
    }

    fn filled_in(
        self,
        catalogue: &'static Catalogue,
        id: MessageId,
        facts: Option<&Facts>,
        form: &str,
    ) -> Option<Cow<'static, str>> {
        let message = catalogue.message(id, form)?;
        let mut arguments = FluentArgs::with_capacity(message.placeholders.len());
        for placeholder in &message.placeholders {
            let facts = facts.iter().flat_map(|facts| &facts.0);
            match facts.rev().find(|(name, _)| name == placeholder.fact) {
                Some((_, fact)) => {
                    arguments.set(placeholder.written, self.value(fact, placeholder, form))
                }
                None if placeholder.fact == FORM => arguments.set(FORM, form),
                None => {}
            }
        }
        catalogue.fill_in(&message, &arguments)
    }

    /// A placeholder that names no form takes that of the phrase in which it stands.
    fn value<'f>(self, fact: &'f Fact, wanted: &Placeholder<'_>, outer: &str) -> FluentValue<'f> {
        let form = if wanted.form.is_empty() { outer } else { wanted.form };
        let words = match fact {
            Fact::Number(number) => return number.into(),
            Fact::Key(key) => return (**key).into(),
            &Fact::Role(role) => self.message(id!("{}", role), None, form),
            &Fact::Color(color) => self.message(id!("{}", color), None, form),
            Fact::Text(text) => self.words(text, form),
        };
        if wanted.is_capital { with_capital(words) } else { words }.into()
    }
}

fn with_capital(words: Cow<'_, str>) -> Cow<'_, str> {
    let is_notation = words.split(' ').next().is_some_and(|it| it.contains(char::is_numeric));
    let mut letters = words.chars();
    match letters.next() {
        Some(first) if first.is_lowercase() && !is_notation => {
            (first.to_uppercase().collect::<String>() + letters.as_str()).into()
        }
        _ => words,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::say;
    use crate::rules::{Color, Role, Square};

    #[test]
    fn one_text_is_rendered_in_each_locale_with_its_pieces() {
        let square: Square = "e8".parse().unwrap();
        let text = say!("piece-on", piece = Role::Rook, square = square).sentence();
        assert_eq!(Locale::English.render(&text), "The rook on e8");
        let pseudo = Locale::Pseudo.render(&text);
        assert!(pseudo.starts_with('Ţ') && pseudo.ends_with(" e8"), "{pseudo}");
        assert!(!pseudo.contains("rook"), "{pseudo}");
    }

    #[test]
    fn an_authors_words_are_left_as_they_are() {
        let text = say!("lesson-link", title = "white { $side }");
        assert!(Locale::Pseudo.render(&text).ends_with(" white { $side }"));
        assert_eq!(Text::from("e4 is free").sentence().english(), "e4 is free");
    }

    #[test]
    fn empty_parts_leave_no_separator() {
        let parts = ["".into(), Text::from(Color::White), Text::default(), "wins".into()];
        assert_eq!(Text::join(", ", parts).english(), "White, wins");
    }
}
