//! Where a screen can ask to go.

use std::sync::Arc;

use super::screens::EditorStart;
use super::widgets::Icon;
use crate::classroom::{Assignment, Work};
use crate::content::generate::Drill;
use crate::content::{BuiltInSet, Lesson, SetDraft};
use crate::explain::Topic;
use crate::progress::training::Plan;
use crate::rules::named::named_enum;
use crate::rules::{Color, Game};
use crate::store::Errand;

named_enum! {
    /// The parts of the app. Each keeps its state while another is in front.
    pub(super) enum Tab {
        Learn = "tab-learn",
        Puzzles = "tab-puzzles",
        Play = "tab-play",
        Board = "tab-board",
        Rules = "tab-rules",
        Progress = "tab-progress",
        Teach = "tab-teach",
        Settings = "tab-settings",
    }
}

impl Tab {
    pub(super) fn icon(self) -> Icon {
        match self {
            Self::Learn => Icon::Learn,
            Self::Puzzles => Icon::Puzzle,
            Self::Play => Icon::Play,
            Self::Board => Icon::Board,
            Self::Rules => Icon::Rules,
            Self::Progress => Icon::Person,
            Self::Teach => Icon::Teach,
            Self::Settings => Icon::Settings,
        }
    }
}

pub(super) enum Nav {
    Tab(Tab),
    /// Closes the page in front, and uncovers what was there as it was left.
    Back,
    Lesson(Arc<Lesson>),
    /// A lesson in place of the one in front.
    NextLesson(Arc<Lesson>),
    /// The page of one drill.
    Drill(Drill),
    Train(Plan),
    /// A round in place of the one in front.
    TrainAgain(Plan),
    NextSet(&'static BuiltInSet),
    Statistics,
    /// The form for a new assignment, with this set in it.
    Assign(Option<Box<SetDraft>>),
    /// The assignments on this computer.
    Shelf,
    Homework(Arc<Assignment>),
    Resume(Box<Work>),
    /// A free board in front of the page, with this game on it and this side at the bottom.
    Explore(Game, Color),
    /// The rule's reference entry, with a link to this lesson.
    Rule(Topic, &'static str),
    /// The free board, with this game on it after so many moves.
    Examine(Game, usize),
    /// The set editor.
    Edit(EditorStart),
    /// A class report, which starts with this errand.
    Report(Option<Errand>),
}
