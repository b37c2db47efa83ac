//! Reading a file in the language that its owner has named.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::explain::{Locale, MessageId, PieceLetters, id};
use crate::notation::is_move;

const NUMBERS: [MessageId; 5] = [
    id!("file-number-1"),
    id!("file-number-2"),
    id!("file-number-3"),
    id!("file-number-4"),
    id!("file-number-5"),
];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FileLanguage {
    locale: Locale,
    /// None, if the moves are in English.
    letters: Option<&'static PieceLetters>,
}

impl FileLanguage {
    /// Most programs write English letters for everyone, so the first lines may overrule `locale` in that.
    pub(super) fn of(locale: Locale, head: &[String]) -> Self {
        let words = || {
            let words = head
                .iter()
                .flat_map(|line| line.split([' ', '\t', ',', ';', '|', '"', '.', '(', ')']));
            words.filter(|word| word.starts_with(char::is_uppercase) && !word.contains('/'))
        };
        let is_english = |letters: &&PieceLetters| {
            words().any(|word| {
                is_move(word) && letters.read(word) == word && letters.show(word) != word
            }) && !words().any(|word| !is_move(word) && is_move(&letters.read(word)))
        };
        Self { locale, letters: locale.letters().filter(|letters| !is_english(letters)) }
    }

    /// For what Lichess has written.
    pub(super) fn with_english_letters(self) -> Self {
        Self { letters: None, ..self }
    }

    /// `text` with its moves in English letters. Tags, comments and quotations stay as they are.
    pub(super) fn moves<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let Some(letters) = self.letters else { return text.into() };
        let (mut read, mut rest) = (String::new(), text);
        while let Some(start) = rest.find(['[', '{', '"']) {
            let closing = match rest.as_bytes()[start] {
                b'[' => ']',
                b'{' => '}',
                _ => '"',
            };
            let end = rest[start + 1..].find(closing).map_or(rest.len(), |at| start + at + 2);
            read.extend([&letters.read(&rest[..start]), &rest[start..end]]);
            rest = &rest[end..];
        }
        (read + &letters.read(rest)).into()
    }

    /// The words that this message lists, and then the English ones, all as [`folded`] has them.
    pub(super) fn words_for(&self, id: MessageId) -> Vec<String> {
        let locales =
            self.locale.translation().map(|_| self.locale).into_iter().chain([Locale::English]);
        locales.flat_map(|locale| locale.list(id)).map(|word| folded(&word)).collect()
    }

    /// The English for a cell that names a side, a position or a mate in so many moves.
    pub(super) fn term<'t>(&self, cell: &'t str) -> Cow<'t, str> {
        if self.locale.translation().is_none() {
            return cell.into();
        }
        let said = format!(" {} ", folded(cell));
        let is = |id| self.words_for(id).iter().any(|word| said.trim() == word);
        let starts =
            |id| self.words_for(id).iter().any(|word| said.starts_with(&format!(" {word} ")));
        let names = [
            (id!("file-white"), "white"),
            (id!("file-black"), "black"),
            (id!("file-checkmate"), "checkmate"),
            (id!("file-stalemate"), "stalemate"),
            (id!("file-check"), "check"),
        ];
        if let Some((_, name)) = names.into_iter().find(|it| is(it.0)) {
            return name.into();
        }
        let sides = [
            (id!("file-white-to-move"), "white to move"),
            (id!("file-black-to-move"), "black to move"),
        ];
        let side = sides.into_iter().find(|it| starts(it.0)).map(|it| it.1.to_owned());
        let mate = self.words_for(id!("file-mate-in")).iter().find_map(|words| {
            let word = said.split_once(&format!(" {words} "))?.1.split(' ').next()?;
            let spelt =
                || (1..).zip(NUMBERS).find(|it| self.words_for(it.1).iter().any(|it| it == word));
            Some(format!("mate in {}", word.parse::<u32>().ok().or_else(|| Some(spelt()?.0))?))
        });
        let parts: Vec<_> = side.into_iter().chain(mate).collect();
        if parts.is_empty() { cell.into() } else { parts.join(" and ").into() }
    }
}

/// Small letters without accents, and single spaces between the words.
pub(super) fn folded(text: &str) -> String {
    let bare: String =
        text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    bare.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
