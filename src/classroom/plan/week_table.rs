//! Reading one `[[week]]`, with the exercises that are written inside it.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::Week;
use super::entry::{BuiltInSources, OwnExercises};
use super::file::Depth;
use super::passage;
use super::selection::{Listed, Selection, Source};
use crate::content::{Draft, Puzzle, SetDraft, read_exercise};
use crate::exercise::keys::{Diagnostic, KeySpans, Keys, SpannedText, values};
use crate::exercise::teacher::Solved;
use crate::exercise::{Exercise, Id, Prover, Run};
use crate::play::Variant;

pub(super) const LONGEST_TITLE: usize = 100;
pub(super) const LONGEST_SENTENCE: usize = 300;
const LONGEST_PARAGRAPH: usize = 1_000;
const MAX_PARAGRAPHS: usize = 20;
/// In one list, and written inside one week.
pub(super) const MAX_EXERCISES: usize = 100;

const LISTS: [&str; 4] = ["project", "worksheet", "homework", "harder_homework"];

pub(super) struct WeekReader {
    depth: Depth,
    built_in: BuiltInSources,
    /// By [`Listed::full_id`], since several weeks may list one exercise.
    proved: HashSet<String>,
    prover: Prover,
}

impl WeekReader {
    pub(super) fn new(depth: Depth) -> Self {
        Self {
            depth,
            built_in: BuiltInSources::default(),
            proved: HashSet::new(),
            prover: Prover::default(),
        }
    }

    pub(super) fn count_proved(&self) -> usize {
        self.proved.len()
    }

    pub(super) fn week(
        &mut self,
        number: usize,
        table: Spanned<DeTable<'_>>,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Week> {
        let mut keys = Keys::new(table, faults);
        for key in ["title", "aim", "teach", "game"].into_iter().chain(LISTS) {
            keys.require(key);
        }
        let title = keys.word("title", one_line(LONGEST_TITLE));
        let icon = keys.word("icon", values::piece);
        let aim = keys.word("aim", one_line(LONGEST_SENTENCE));
        let [teach, mistakes] = ["teach", "mistakes"].map(|key| paragraphs(&mut keys, key));
        let game = keys.word("game", game);
        let game_advice = keys.word("game_advice", paragraph).unwrap_or_default();
        let lists = LISTS.map(|key| (key, keys.list(key)));
        let own_tables = keys.tables("exercise");
        let places = keys.finish();

        let heading = SetDraft::new(
            format!("week-{number}").as_str().into(),
            title.clone().unwrap_or_default(),
            Vec::new(),
        );
        let own = self.own_exercises(heading, own_tables, &lists, faults)?;
        let [project, worksheet, homework, harder_homework] =
            lists.map(|(key, entries)| self.selection(key, &entries?, &own, &places, faults));
        if self.depth == Depth::Prove
            && worksheet.as_ref().is_some_and(|it| !it.exercises().any(is_printable))
        {
            let message = "none of the exercises of `worksheet` can be done on paper";
            faults.push(Diagnostic::new(places.of("worksheet"), message));
        }
        Some(Week {
            number,
            title: passage(&title?),
            icon,
            aim: passage(&aim?),
            teach: teach.iter().map(|it| passage(it)).collect(),
            mistakes: mistakes.iter().map(|it| passage(it)).collect(),
            game: game?,
            game_advice: passage(&game_advice),
            project: project?,
            worksheet: worksheet?,
            homework: [homework?, harder_homework?],
        })
    }

    fn own_exercises(
        &mut self,
        heading: SetDraft,
        tables: Vec<Spanned<DeTable<'_>>>,
        lists: &[(&str, Option<Vec<SpannedText>>)],
        faults: &mut Vec<Diagnostic>,
    ) -> Option<OwnExercises> {
        if let Some(extra) = tables.get(MAX_EXERCISES) {
            faults.push(too_many(extra.span(), "`[[week.exercise]]`"));
            return None;
        }
        let entries = || lists.iter().flat_map(|(_, entries)| entries.iter().flatten());
        let (mut puzzles, mut ids) = (Vec::new(), Vec::<Id>::new());
        for table in tables {
            let written = Spanned::new(table.span(), DeValue::Table(table.get_ref().clone()));
            let mut keys = Keys::new(table, faults);
            let id = keys.id();
            if let Some(id) = &id {
                if ids.contains(id) {
                    keys.fault("id", format!("the id `{id}` is used twice"));
                } else if !entries().any(|entry| entry.get_ref().trim() == id.as_str()) {
                    let lists = LISTS.join("`, `");
                    keys.fault("id", format!("`{id}` is not used: name it in one of `{lists}`"));
                }
                ids.push(id.clone());
            }
            let exercise = read_exercise(&mut keys, id);
            let places = keys.finish();
            let Some(exercise) = exercise.map(Arc::new) else { continue };
            if self.depth == Depth::Prove
                && let Some(fault) = self.prover.fault(&exercise)
            {
                let message = format!("`{}`: {}", exercise.id, fault.message);
                faults.push(Diagnostic::new(places.of(fault.key), message));
                continue;
            }
            match Draft::deserialize(ValueDeserializer::from(written)) {
                Ok(draft) => puzzles.push(Puzzle { draft, exercise }),
                Err(error) => faults.push(Diagnostic::new(places.of("id"), error.message())),
            }
        }
        Some(OwnExercises { source: Arc::new(Source { heading, is_set: false, puzzles }), ids })
    }

    /// The exercises that the entries of the list `key` name, if none of them has a fault.
    fn selection(
        &mut self,
        key: &str,
        entries: &[SpannedText],
        own: &OwnExercises,
        places: &KeySpans,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Selection> {
        if entries.is_empty() {
            faults.push(Diagnostic::new(places.of(key), format!("`{key}` names no exercise")));
            return None;
        }
        let (mut listed, mut ids, mut is_whole) = (Vec::new(), HashSet::new(), true);
        for (index, entry) in entries.iter().enumerate() {
            let named = own.named(entry).map_or_else(|| self.built_in.named(entry), Ok);
            let named = named.map_err(|fault| faults.push(fault)).unwrap_or_default();
            is_whole &= !named.is_empty();
            if index.max(listed.len()) + named.len().max(1) > MAX_EXERCISES {
                faults.push(too_many(entry.span(), &format!("`{key}`")));
                return None;
            }
            if let Some(again) = named.iter().find(|it| !ids.insert(it.full_id())) {
                let message = format!("`{}` is in `{key}` twice", again.exercise().id);
                faults.push(Diagnostic::new(entry.span(), message));
            }
            faults.extend(named.iter().filter_map(|it| self.fault_in(it, own, entry)));
            listed.extend(named);
        }
        is_whole.then_some(Selection(listed))
    }

    fn fault_in(
        &mut self,
        listed: &Listed,
        own: &OwnExercises,
        entry: &SpannedText,
    ) -> Option<Diagnostic> {
        let is_due = self.depth == Depth::Prove && self.proved.insert(listed.full_id());
        // The week's own were proved where they are written.
        if !is_due || Arc::ptr_eq(&listed.source, &own.source) {
            return None;
        }
        self.prover
            .fault(listed.exercise())
            .map(|fault| Diagnostic::new(entry.span(), fault.message))
    }
}

fn too_many(span: Range<usize>, place: &str) -> Diagnostic {
    Diagnostic::new(span, format!("too many exercises in {place}: the limit is {MAX_EXERCISES}"))
}

fn is_printable(exercise: &Arc<Exercise>) -> bool {
    let run = Run::new(Arc::clone(exercise));
    Solved::of(&run).and_then(|solved| exercise.for_teachers().on_paper(&run, &solved)).is_ok()
}

pub(super) fn one_line(most: usize) -> impl Fn(&SpannedText) -> Result<String, Diagnostic> {
    move |written| {
        let text = written.get_ref().trim();
        if (1..=most).contains(&text.chars().count()) && !text.contains(char::is_control) {
            Ok(text.to_owned())
        } else {
            Err(Diagnostic::new(
                written.span(),
                format!("write one line of 1 to {most} characters"),
            ))
        }
    }
}

/// Its lines are joined, so that an author can break them anywhere.
fn paragraph(written: &SpannedText) -> Result<String, Diagnostic> {
    let text = written.get_ref().split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    if (1..=LONGEST_PARAGRAPH).contains(&text.chars().count()) {
        Ok(text)
    } else {
        let message = format!("write a paragraph of 1 to {LONGEST_PARAGRAPH} characters");
        Err(Diagnostic::new(written.span(), message))
    }
}

fn paragraphs(keys: &mut Keys<'_, '_>, key: &'static str) -> Vec<String> {
    let written = keys.list(key).unwrap_or_default();
    if written.len() > MAX_PARAGRAPHS {
        keys.fault(key, format!("too many paragraphs in `{key}`: the limit is {MAX_PARAGRAPHS}"));
        return Vec::new();
    }
    written.iter().filter_map(|it| keys.noting(paragraph(it))).collect()
}

fn game(word: &SpannedText) -> Result<Variant, Diagnostic> {
    let name = values::one_of(word, "game", Variant::all().map(Variant::name))?;
    Ok(Variant::from_name(name).expect("it is the name of one"))
}
