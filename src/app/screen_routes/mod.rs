//! Every screen and the way to it, for the tests and the benchmark of frames. A new screen needs a
//! line here.

mod editor;
mod live_class;
mod plan;
mod stopwatch;

pub(crate) use live_class::ClassOnTheWay;
pub(crate) use stopwatch::time_frames;
#[cfg(test)]
pub(super) use stopwatch::{FakeDroppedFile, keystroke};
pub use stopwatch::{FrameTimes, screen_names};

use self::RouteStep::{Cell, Open, Press, Type};

/// The files that are opened on the way. Whoever follows the routes makes these three, of any size.
pub(super) const SET: &str = "set.toml";
pub(super) const ASSIGNMENT: &str = "class/assignment.toml";
pub(super) const CLASS: &str = "class";
const LESSON: &str = "lesson.toml";
const FAULTY: &str = "faulty.toml";
const POSITIONS: &str = "positions.fen";
const GAMES: &str = "games.pgn";

/// The names and texts of the others.
pub(super) const SMALL_FILES: [(&str, &str); 4] = [
    (
        LESSON,
        "format = 1\nid = 'own'\ntitle = 'Own'\n[[step]]\nid = 'one'\nkind = 'move'\n\
         board = '8/P7/7k/8/8/8/8/K7 w'\ngoal = 'promote'",
    ),
    (FAULTY, "format = 1\nid = 'faulty'\ntitle = 7"),
    (POSITIONS, "7k/5Q2/6K1/8/8/8/8/8 b\n6k1/5ppp/8/8/8/8/8/R3K3 w"),
    (
        GAMES,
        "[White \"Ann\"]\n[Black \"Bo\"]\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White \"Ann\"]\n1. e4 e5 *",
    ),
];

#[derive(Clone, Copy, Debug)]
pub(super) enum RouteStep {
    /// The button with this name, or else the first whose name starts so.
    Press(&'static str),
    /// These letters, and Enter.
    Type(&'static str),
    /// This file, by dropping it on the window.
    Open(&'static str),
    /// The first cell of a grid that can be pressed.
    Cell,
    /// The link to the class, and the one on a pupil's card.
    FollowJoinLink,
    FollowCard,
}

pub(super) struct ScreenRoute {
    pub name: &'static str,
    /// The screen at which `steps` start.
    from: &'static str,
    steps: &'static [RouteStep],
    /// Words that show that the screen has been reached.
    pub landmark: &'static str,
}

impl ScreenRoute {
    /// All the steps from the course map.
    pub(super) fn route(&self) -> Vec<RouteStep> {
        [&self.before().map(Self::route).unwrap_or_default(), self.steps].concat()
    }

    fn before(&self) -> Option<&'static Self> {
        screens().find(|screen| screen.name == self.from)
    }
}

const fn screen(
    name: &'static str,
    from: &'static str,
    steps: &'static [RouteStep],
    landmark: &'static str,
) -> ScreenRoute {
    ScreenRoute { name, from, steps, landmark }
}

pub(super) fn screens() -> impl Iterator<Item = &'static ScreenRoute> {
    [SCREENS, editor::SCREENS, plan::SCREENS, live_class::SCREENS].into_iter().flatten()
}

#[rustfmt::skip]
const SCREENS: &[ScreenRoute] = &[
    screen("course", "", &[], "Know the moves?"),
    screen("step of the path", "course", &[Press("Meet the rook")], "Retry"),
    screen("spare pieces", "course", &[Press("Set up the board"), Press("Skip")], "Spare white rook"),
    screen("languages", "step of the path", &[Press("Language")], "Deutsch"),
    screen("no voice", "step of the path", &[Press("Read aloud")], "Dismiss"),
    screen("side lessons", "course", &[Press("More on: Setting up")], "The chessboard"),
    screen("lesson", "side lessons", &[Press("Setting up")], "Retry"),
    screen("game on the path", "course", &[Press("Play: Pawn wars")], "Be first"),
    screen("certificate", "course", &[Press("Chess certificate")], "more lessons"),
    screen("placement test", "course", &[Press("Know the moves?")], "Skip"),
    screen("own lesson", "course", &[Open(LESSON)], "a7, white pawn"),
    screen("promotion", "own lesson", &[Press("a7, "), Press("a8, ")], "Promote to queen"),
    screen("refusal", "own lesson", &[Type("Kc3")], "Why?"),
    screen("reason", "refusal", &[Press("Why?")], "Lesson: "),
    screen("end of a lesson", "own lesson", &[Press("Skip")], "Back to the path"),
    screen("faults", "course", &[Open(FAULTY)], "Copy the list"),
    screen("puzzles", "course", &[Press("Puzzles")], "Train your eye"),
    screen("statistics", "puzzles", &[Press("Statistics")], "Personal bests"),
    screen("sprint", "puzzles", &[Press("Sprint")], "Explore"),
    screen("cost of exploring", "puzzles", &[Press("Mixed practice"), Press("Explore")], "Not now"),
    screen("review", "puzzles", &[Press("Review")], "Review"),
    screen("drill", "puzzles", &[Press("Mate or stalemate?")], "Start endless practice"),
    screen("built-in set", "drill", &[Press("Level 2, set A")], "Explore"),
    screen("own set", "course", &[Open(SET)], "Explore"),
    screen("exploring", "own set", &[Press("Explore")], "Free board"),
    screen("assignments", "course", &[Press("Assignments")], "Or open a file"),
    screen("assignment's intro", "course", &[Open(ASSIGNMENT)], "Your name"),
    screen("assigned exercise", "assignment's intro", &[Type("Ada")], "Hand in"),
    screen("hand-in", "assigned exercise", &[Press("Hand in")], "Your exercises"),
    screen("choice of game", "course", &[Press("Play")], "Start the game"),
    screen("game", "choice of game", &[Press("Start the game")], "Resign"),
    screen("choice of names", "choice of game", &[Press("A friend"), Press("10 min")], "Black's name"),
    screen("choice of moves to review", "course", &[Open(GAMES), Press("Review all")], "Whose moves"),
    screen("reviewed games", "choice of moves to review", &[Press("Start the review")], "Most often"),
    screen("review of a game", "reviewed games", &[Press("Ann v Bo")], "Find a better move"),
    screen("cause of a mistake", "review of a game", &[Press("Skip")], "Lesson: "),
    screen("past games", "review of a game", &[Press("Leave this page"), Press("Leave this page"), Press("Play"), Press("Your games")], "Save all as PGN"),
    screen("past game", "past games", &[Press("Ann v Bo")], "Replay"),
    screen("free board", "course", &[Press("Board")], "Copy FEN"),
    screen("position editor", "free board", &[Press("Set up")], "Spare white king"),
    screen("paste box", "free board", &[Press("Paste")], "Load"),
    screen("rules", "course", &[Press("Rules")], "The rules of chess"),
    screen("rule", "rules", &[Type("pinned"), Press("What is a pin?")], "Go back"),
    screen("progress", "course", &[Press("Progress")], "lessons finished"),
    screen("profiles", "progress", &[Press("Change or add")], "A new learner's name"),
    screen("learner's picture", "progress", &[Press("Picture")], "Penguin"),
    screen("renaming a learner", "progress", &[Press("Rename")], "The new name"),
    screen("deleting a learner", "progress", &[Press("Delete")], "No, keep them"),
    screen("profile export", "progress", &[Press("Export")], "Save this learner's progress"),
    screen("settings", "course", &[Press("Settings")], "Text size"),
    screen("teach", "course", &[Press("Teach")], "For teachers"),
    screen("new assignment", "teach", &[Press("Give an assignment")], "What to do"),
    screen("assignable lessons", "new assignment", &[Press("Add a lesson or set"), Press("Lessons")], "Search the lessons"),
    screen("assignment's terms", "assignable lessons", &[Press("Castling")], "Make the assignment"),
    screen("assignment's code", "assignment's terms", &[Press("Make the assignment")], "Try it as a pupil"),
    screen("starting a class", "assignment's code", &[Press("Start a live class")], "Who can join"),
    screen("choosing what to project", "teach", &[Press("Show on the projector")], "Puzzle sets"),
    screen("new class", "teach", &[Press("New class")], "Name of the class"),
    screen("opening a class", "teach", &[Press("Open a class")], "A backup"),
    screen("adding work", "teach", &[Press("Mark hand-ins")], "Bring in the hand-ins"),
    screen("report", "course", &[Open(CLASS)], "Rules to go over"),
    screen("adding pupils", "report", &[Press("Add a class list")], "The pupils' names"),
    screen("class", "adding pupils", &[Press("Start from the names"), Press("Add these names"), Press("Leave this page")], "Give an assignment"),
    screen("class's pupils", "class", &[Press("Pupils")], "Add pupils"),
    screen("class's files", "class", &[Press("Print, save")], "Print or save"),
    screen("term", "class", &[Press("Term")], "Grid. "),
    screen("pupil", "term", &[Cell], "What to give next"),
    screen("page for a parent", "pupil", &[Press("For a parent")], "One page to send home"),
    screen("pupil's settings", "pupil", &[Press("Name and pictures")], "Pictures to get in with"),
    screen("removed pupil", "pupil's settings", &[Press("Remove from the class"), Press("Erase their data")], "Yes, do it"),
    screen("report export", "report", &[Press("Export")], "Spreadsheet"),
    screen("puzzle grid", "report", &[Press("Puzzles")], "Grid. "),
    screen("replay", "puzzle grid", &[Cell], "Next step"),
    screen("rule grid", "report", &[Press("Rules")], "Grid. "),
    screen("mistakes", "report", &[Press("Mistakes")], "Exercise "),
];
