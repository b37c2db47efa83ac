//! One function for each reader. It takes any bytes, and panics only on a fault of the tutor's:
//! a crash, a message of unbounded length, or something that is not read back as it was written.

mod class;
mod classroom;
mod content;
mod notation;
mod stored;

use std::borrow::Cow;
use std::fmt::Display;

/// A reader under test.
pub type Target = fn(&[u8]);

/// Every target, by its name. The importer has three names, each with seeds of its own.
pub const TARGETS: [(&str, Target); 23] = [
    ("fen", notation::fen),
    ("move", notation::one_move),
    ("pgn", notation::pgn),
    ("link", notation::link),
    ("trail", notation::trail),
    ("batch", notation::batch),
    ("lesson", content::lesson),
    ("lesson-unproved", content::unproved_lesson),
    ("translation", content::translation),
    ("epd", content::import),
    ("table", content::import),
    ("import", content::import),
    ("import-unproved", content::unproved_import),
    ("document", classroom::document),
    ("code-body", classroom::code_body),
    ("code-json", classroom::code_json),
    ("hand-in", classroom::hand_in),
    ("class-list", classroom::class_list),
    ("class-record", class::record),
    ("backup", class::backup),
    ("plan", class::plan),
    ("log", stored::log),
    ("settings", stored::settings),
];

/// The target of this name.
pub fn target(name: &str) -> Option<Target> {
    TARGETS.iter().find(|(known, _)| *known == name).map(|&(_, target)| target)
}

fn text(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// The value, if there is one. A refusal must say something, and not at any length.
fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    let refusal = result.as_ref().err().map(ToString::to_string);
    assert!(
        refusal.as_ref().is_none_or(|it| (1..2_000).contains(&it.chars().count())),
        "{refusal:?}"
    );
    result.ok()
}
