//! The way to an assignment: finding it, joining a class, and saying who is doing it.

mod assignments_screen;
mod class_home;
mod intro;
mod join_form;
mod sign_in;
mod who;

pub(in crate::app) use self::assignments_screen::AssignmentsScreen;
pub(in crate::app) use self::class_home::ClassHome;
pub(in crate::app) use self::intro::AssignmentIntro;
pub(in crate::app) use self::join_form::JoinForm;
