//! One file a screen.

mod board;
mod course;
mod editor;
mod exercise;
mod faults;
mod game;
mod homework;
mod lesson;
mod lesson_end;
mod play;
mod profiles;
mod progress;
mod puzzles;
mod rule;
mod rules;
mod settings;
mod teach;

pub(super) use board::BoardScreen;
pub(super) use course::course;
#[cfg(test)]
pub(super) use exercise::ExercisePane;
pub(super) use faults::FaultsScreen;
pub(super) use homework::{HomeworkScreen, Shelf};
pub(super) use lesson::LessonScreen;
pub(super) use play::PlayScreen;
pub(super) use progress::ProgressScreen;
pub(super) use puzzles::{DrillScreen, RoundScreen, puzzles, statistics};
pub(super) use rule::RuleScreen;
pub(super) use rules::RulesScreen;
pub(super) use settings::settings;
pub(super) use teach::{Duty, EditorStart, Office, OfficePage};

/// The widest that a page of tiles gets, and a page of text.
const WIDE_PAGE: f32 = 1080.0;
const NARROW_PAGE: f32 = 680.0;
