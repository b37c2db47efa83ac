//! The languages that this build has: English, and one for each folder in `assets/translations`.

use std::sync::OnceLock;

use super::Locale;
use super::translation::{Translation, TranslationFiles};

/// Each tag and name, in order of name. `build/packs.rs` lists them.
const LISTED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static LOADED: [OnceLock<Translation>; LISTED.len()] = [const { OnceLock::new() }; LISTED.len()];

/// The pack of each. A browser downloads the one that it needs instead.
#[cfg(desktop)]
static PACKS: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/language_packs.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language {
    /// BCP 47.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

impl Language {
    pub(crate) const ENGLISH: Self = Self { tag: "en", name: "English" };

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::ENGLISH].into_iter().chain(LISTED.iter().map(|&(tag, name)| Self { tag, name }))
    }

    /// `de-AT` and `de_AT.UTF-8` are German, unless there is a translation for Austria.
    pub(crate) fn find(tag: &str) -> Option<Self> {
        let tag = tag.split('.').next()?.replace('_', "-");
        let exactly = |tag: &str| Self::all().find(|it| it.tag.eq_ignore_ascii_case(tag));
        exactly(&tag).or_else(|| exactly(tag.split('-').next()?))
    }

    /// None, in a browser that has not downloaded it.
    pub(crate) fn locale(self) -> Option<Locale> {
        let Some(place) = self.place() else { return Some(Locale::English) };
        #[cfg(desktop)]
        place.get_or_init(|| Translation::new(self, &self.files()));
        place.get().map(Locale::Translated)
    }

    /// Takes in what a browser has downloaded.
    #[cfg(web)]
    pub(crate) fn install(self, pack: &str) {
        self.place()
            .map(|it| it.get_or_init(|| Translation::new(self, &TranslationFiles::unpack(pack))));
    }

    #[cfg(desktop)]
    pub(crate) fn files(self) -> TranslationFiles {
        TranslationFiles(self.index().map(|it| crate::packed::open(PACKS[it])).unwrap_or_default())
    }

    fn place(self) -> Option<&'static OnceLock<Translation>> {
        self.index().map(|index| &LOADED[index])
    }

    /// None for English.
    fn index(self) -> Option<usize> {
        LISTED.iter().position(|it| it.0 == self.tag)
    }
}
