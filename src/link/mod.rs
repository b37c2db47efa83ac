//! The names of the tutor's pages. All that an address says is in its fragment, which a browser
//! sends to no host.
//!
//! The forms are listed in `docs/reference/browser.md`. Every later release must read them.

#[cfg(teacher)]
mod editor;
mod read;
#[cfg(teacher)]
mod site;
#[cfg(teacher)]
mod teach;
#[cfg(test)]
mod tests;
mod tidy;
mod trail;
mod write;

use std::sync::Arc;

#[cfg(teacher)]
pub(crate) use editor::EditorStart;
pub(crate) use read::language_in;
#[cfg(teacher)]
pub(crate) use site::read_site;
#[cfg(teacher)]
pub(crate) use teach::{CardLinks, TeachRoute};
#[cfg(any(web, test))]
pub(crate) use trail::HistoryStep;
pub(crate) use trail::Trail;

use crate::classroom::Assignment;
use crate::classroom::live::{ClassCode, SignInRequest};
use crate::content::Lesson;
use crate::content::generate::Drill;
use crate::exercise::Id;
use crate::explain::{Text, Topic};
use crate::notation::Finish;
use crate::play::{MatchSetup, ReviewList, Variant};
use crate::progress::LearnerId;
use crate::progress::games::GameId;
use crate::progress::training::TrainingPlan;
use crate::rules::named::named_enum;
use crate::rules::{Color, Game};

named_enum! {
    /// The parts of the app. Each keeps its state while another is in front.
    pub(crate) enum Tab {
        Learn = "learn",
        Puzzles = "puzzles",
        Play = "play",
        Board = "board",
        Rules = "rules",
        Progress = "progress",
        Teach = "teach",
        Settings = "settings",
    }
}

/// A page of the tutor. Most have an address, which is written and read as the text after the `#`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    Tab(Tab),
    /// A built-in lesson or set.
    Lesson(Id),
    /// A lesson or set from a file.
    OwnLesson(Arc<Lesson>),
    /// The page of a rule, and the lesson that it leads on to.
    Rule(Topic, &'static str),
    Drill(Drill),
    Train(TrainingPlan),
    Statistics,
    Certificate,
    /// The choice of a language, in front of whatever is open.
    Languages,
    /// The free board, with this game on it after so many moves, and the result that it had.
    Position(Game, usize, Option<Finish>),
    /// A free board in front of a puzzle, with this side at the bottom.
    Explore(Game, Color),
    /// A game in progress.
    Match(MatchSetup, Game),
    /// The learner's past games.
    Games,
    PastGame(GameId),
    /// The review of one side's moves.
    GameReview(Game, Color),
    /// The same for games in which it is not known yet whose moves are meant.
    ReviewList(Arc<ReviewList>),
    /// The assignments on this device.
    Assignments,
    /// The first page of an assignment, which asks who is doing it.
    Assignment(Arc<Assignment>),
    /// One learner's work on it. The address does not say whose, so that it can be passed on.
    Work(Arc<Assignment>, LearnerId),
    /// Joining the class of the server that the page came from.
    Class(Option<ClassCode>),
    /// The same as the pupil whose printed card this is.
    Card(SignInRequest),
    /// That class, for a learner who has joined. The address does not say who.
    ClassHome(ClassCode, LearnerId),
    /// What is wrong with the file of this name.
    Faults(String, Text),
    /// What is wrong with an address.
    Broken(Text),
    #[cfg(teacher)]
    Teach(TeachRoute),
}

impl Link {
    pub(crate) fn rule(topic: Topic) -> Self {
        Self::Rule(topic, topic.lesson())
    }

    /// A new game against the easiest opponent.
    pub(crate) fn first_game(variant: Variant) -> Self {
        Self::Match(MatchSetup { variant, ..MatchSetup::default() }, Game::new(variant.start()))
    }

    /// The whole address, for a tutor that is hosted at `site`.
    #[cfg(teacher)]
    pub(crate) fn at(&self, site: &str) -> String {
        format!("{}#{self}", site.trim().split('#').next().unwrap_or_default())
    }

    /// Otherwise it is written as its tab.
    pub(crate) fn has_address(&self) -> bool {
        match self {
            Self::OwnLesson(_)
            | Self::Explore(..)
            | Self::Languages
            | Self::ReviewList(_)
            | Self::Faults(..)
            | Self::Broken(_) => false,
            #[cfg(teacher)]
            Self::Teach(_) => false,
            _ => true,
        }
    }

    /// The tab that it is, or that stands behind it.
    pub(crate) fn tab(&self) -> Tab {
        match self {
            Self::Tab(tab) => *tab,
            Self::Drill(_) | Self::Train(_) | Self::Statistics | Self::Explore(..) => Tab::Puzzles,
            Self::Rule(..) => Tab::Rules,
            Self::Position(..) => Tab::Board,
            Self::Match(..)
            | Self::Games
            | Self::PastGame(_)
            | Self::GameReview(..)
            | Self::ReviewList(_) => Tab::Play,
            #[cfg(teacher)]
            Self::Teach(_) => Tab::Teach,
            _ => Tab::Learn,
        }
    }
}
