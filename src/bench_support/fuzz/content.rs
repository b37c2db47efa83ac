//! Lessons and sets, and the files from which sets are imported.

use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use super::{accepted, text};
use crate::content::import::{Filter, notes_without_proofs};
use crate::content::translation_check::{CheckedTexts, faults_in};
use crate::content::{SetDraft, check, prose, read_unproved};
use crate::exercise::{Exercise, Run};
use crate::explain::translation::TranslationFiles;
use crate::store::import_stream;

pub(super) fn lesson(bytes: &[u8]) {
    let Ok(lesson) = check("lesson.toml", &text(bytes)) else { return };
    let draft = SetDraft::of(&lesson);
    let again = draft.lesson().unwrap_or_else(|report| panic!("{report}"));
    assert_eq!(SetDraft::of(&again).to_toml(), draft.to_toml());
    lesson.steps.iter().for_each(give_up);
}

/// The parser alone, which gets through far more inputs without the proofs.
pub(super) fn unproved_lesson(bytes: &[u8]) {
    let Ok(lesson) = read_unproved("lesson.toml", &text(bytes)) else { return };
    let draft = SetDraft::of(&lesson);
    let again = draft.lesson().unwrap_or_else(|report| panic!("{report}"));
    assert_eq!(SetDraft::of(&again).to_toml(), draft.to_toml());
}

/// The files of a translation, as the one text that a browser downloads.
pub(super) fn translation(bytes: &[u8]) {
    static ENGLISH: LazyLock<CheckedTexts> = LazyLock::new(|| CheckedTexts::english(""));
    faults_in(&TranslationFiles::unpack(&text(bytes)), &ENGLISH);
}

/// Takes an exercise as a learner does who is stuck.
pub(super) fn give_up(exercise: &Arc<Exercise>) {
    prose::plain(&exercise.text.english());
    let mut run = Run::new(Arc::clone(exercise));
    run.goal();
    run.hint();
    run.hint();
    run.reveal();
    run.scene();
}

/// The readers of the formats alone, which get through far more inputs without the proofs.
pub(super) fn unproved_import(bytes: &[u8]) {
    for note in notes_without_proofs(&text(bytes).replace('\r', "\n")) {
        accepted(Err::<(), _>(note));
    }
}

/// Any format, in any encoding, packed or not.
pub(super) fn import(bytes: &[u8]) {
    let import = import_stream(bytes, 0, "a", &Filter::default(), |_| ControlFlow::Continue(()));
    if let Some(import) = accepted(import) {
        let set = import.set.lesson().unwrap_or_else(|report| panic!("{report}"));
        assert_eq!(SetDraft::of(&set), import.set);
    }
}
