//! The screens of a live class: the teacher's, and a pupil's on a page that came from a class server.

use std::path::Path;
use std::sync::Arc;

use super::RouteStep::{FollowCard, FollowJoinLink, Press, Type};
use super::{ScreenRoute, screen};
use crate::platform::{ClassServer, Platform};

/// The routes that start here need a class server.
const CLASS_PAGE: &str = "page of a class";

/// A running class whose list starts with Ada.
#[derive(Clone)]
pub(crate) struct ClassOnTheWay {
    pub server: Arc<dyn ClassServer>,
    /// The address in the teacher's QR code.
    pub join: String,
    /// The one on Ada's card.
    pub card: String,
}

impl ScreenRoute {
    fn is_of_a_pupil_in_class(&self) -> bool {
        self.name == CLASS_PAGE || self.before().is_some_and(Self::is_of_a_pupil_in_class)
    }

    /// Where the route starts. `start_class` is called only if it needs one, with an empty folder.
    pub(in crate::app) fn platform(
        &self,
        home: &Path,
        start_class: impl FnOnce(&Path) -> ClassOnTheWay,
    ) -> (Platform, Option<ClassOnTheWay>) {
        let class = self.is_of_a_pupil_in_class().then(|| {
            let folder = home.join("teacher's folder");
            std::fs::create_dir(&folder).expect("the folder can be written to");
            start_class(&folder)
        });
        let class_server = class.as_ref().map(|it| Arc::clone(&it.server));
        (Platform { class_server, ..Platform::in_folder(home) }, class)
    }
}

#[rustfmt::skip]
pub(super) const SCREENS: &[ScreenRoute] = &[
    screen("running class", "starting a class", &[Press("Start class")], "Class code"),
    screen("live results", "running class", &[Press("See how they are doing")], "here"),
    screen(CLASS_PAGE, "", &[], "Your class"),
    screen("class code", CLASS_PAGE, &[Press("Your class")], "The class code"),
    screen("names of a class", CLASS_PAGE, &[FollowJoinLink], "Tap your name"),
    screen("picture password", "names of a class", &[Press("Ada")], "I am someone else"),
    screen("new pupil", "names of a class", &[Press("My name is not here")], "Your name"),
    screen("waiting for the teacher", "new pupil", &[Type("Cy")], "Wait for your teacher."),
    screen("pupil's class", CLASS_PAGE, &[FollowCard], "Hello, Ada!"),
    screen("exercise in class", "pupil's class", &[Press("Start")], "Hand in"),
];
