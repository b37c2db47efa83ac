//! The ways to the screens of the editor and the projector.

use super::RouteStep::{Open, Press};
use super::{POSITIONS, SET, ScreenRoute, screen};

#[rustfmt::skip]
pub(super) const SCREENS: &[ScreenRoute] = &[
    screen("empty set", "teach", &[Press("Build a set")], "Where shall the first"),
    screen("new position", "empty set", &[Press("Set up a position")], "Spare white king"),
    screen("new position's goal", "new position", &[Press("Start"), Press("Done")], "Choose the goal"),
    screen("pasting puzzles", "empty set", &[Press("Paste a FEN")], "FEN or PGN"),
    screen("making puzzles", "empty set", &[Press("Make new puzzles")], "How many"),
    screen("importing puzzles", "empty set", &[Press("Import a file")], "Take puzzles from"),
    screen("library", "empty set", &[Press("Lessons and ready sets")], "Puzzle sets"),
    screen("library's set", "library", &[Press("Mate in one")], "Add 12"),
    screen("filled set", "library's set", &[Press("Add 12")], "Add puzzles"),
    screen("own sets", "filled set", &[Press("Leave this page")], "12 puzzles"),
    screen("deleting a set", "own sets", &[Press("Delete “")], "No, keep it"),
    screen("printing a set", "filled set", &[Press("Print")], "Diagrams on a page"),
    screen("writing a page", "empty set", &[Press("Write a page")], "Write the text"),
    screen("writing a quiz", "empty set", &[Press("Ask a question"), Press("Another wrong")], "Wrong answer 2"),
    screen("choosing squares", "empty set", &[Press("Have squares picked")], "The right squares"),
    screen("imported puzzles", "importing puzzles", &[Open(POSITIONS), Press("Read it")], "Positions"),
    screen("opening a set", "teach", &[Press("Open a set")], "Open a set or a lesson"),
    screen("set editor", "opening a set", &[Open(SET)], "1. "),
    screen("set's puzzle", "set editor", &[Press("1. ")], "Puzzle 1 of"),
    screen("set's sources", "set editor", &[Press("Add puzzles")], "Make new puzzles"),
    screen("set's preview", "set editor", &[Press("Try")], "As a pupil sees it"),
    screen("saving a set", "set editor", &[Press("Save")], "Save a copy"),
    screen("drawing marks", "set's puzzle", &[Press("Draw on the board")], "Look here"),
    screen("projector", "set editor", &[Press("Project")], "1 of "),
    screen("projected answer", "projector", &[Press("Next"), Press("Answer")], "The solution"),
    screen("names on mistakes", "mistakes", &[Press("Show names")], "Replay"),
    screen("projected mistake", "mistakes", &[Press("Project them all"), Press("Why?")], "One answer was"),
];
