//! The app, driven through its real widgets with no display.

mod driver;
mod every_screen;
mod free_board;
mod games;
mod homework;
mod lessons;
mod links;
mod live_class;
mod monkey;
mod moving;
mod profiles;
mod puzzles;
mod report;
mod set_editor;
mod whole_course;
