//! One file a screen.

mod board;
mod broken_link;
mod certificate;
mod course;
mod editor;
mod faults;
mod game;
mod games;
mod homework;
mod languages;
mod play;
mod profiles;
mod progress;
mod puzzles;
mod rules;
mod session;
mod settings;
#[cfg(teacher)]
mod teach;
#[cfg(not(teacher))]
mod teach_elsewhere;

pub(super) use board::BoardScreen;
pub(super) use broken_link::broken_link;
pub(super) use certificate::CertificateScreen;
pub(super) use course::CourseScreen;
pub(super) use faults::faults;
pub(super) use game::GameScreen;
pub(super) use games::{GamesScreen, PastGameScreen, ReviewListScreen, ReviewScreen};
pub(super) use homework::{AssignmentIntro, AssignmentsScreen, ClassHome, JoinForm};
pub(super) use languages::LanguageScreen;
pub(super) use play::PlayScreen;
pub(super) use progress::ProgressScreen;
pub(super) use puzzles::{DrillScreen, puzzles, statistics};
pub(super) use rules::RulesScreen;
pub(super) use session::SessionScreen;
pub(super) use settings::settings;
#[cfg(teacher)]
pub(super) use teach::{TeachPage, TeachTab};
#[cfg(not(teacher))]
pub(super) use teach_elsewhere::teach_elsewhere;

/// The widest that a page of tiles gets, and a page of text.
const WIDE_PAGE: f32 = 1080.0;
const NARROW_PAGE: f32 = 680.0;
