//! Going to a screen by its route.

use std::fs;
use std::sync::Arc;

use egui::accesskit::Action;
use egui::{Role, Vec2};
use egui_kittest::kittest::NodeT;
use tempfile::TempDir;

use super::driver::{Driver, name};
use super::{homework, report};
use crate::app::screen_routes::{self, RouteStep, ScreenRoute};
use crate::bench_support::loopback_class::LoopbackClass;
use crate::platform::Platform;
use crate::platform::memory::ManualClock;

/// A new tutor, on this screen.
pub fn visit(screen: &ScreenRoute, window: Vec2) -> Driver {
    let (home, clock) = (Arc::new(TempDir::new().unwrap()), Arc::new(ManualClock::default()));
    let (platform, class) = screen.platform(home.path(), LoopbackClass::on_the_way);
    let platform = Platform { clock: clock.clone(), ..platform };
    let mut app = Driver::on(window, platform, clock, home, None);
    for step in screen.route() {
        match step {
            RouteStep::Press(label) => app.press(label),
            RouteStep::Type(text) => app.enter(text),
            RouteStep::Open(file) => open(&mut app, file),
            RouteStep::FollowJoinLink => app.follow(&class.as_ref().unwrap().join),
            RouteStep::FollowCard => app.follow(&class.as_ref().unwrap().card),
            RouteStep::Cell => app.press(&first_cell(&app)),
        }
    }
    let (text, ScreenRoute { name, landmark, .. }) = (app.text(), screen);
    assert!(text.contains(landmark), "{name} lacks {landmark:?} in {window:?}:\n{text}");
    app
}

fn open(app: &mut Driver, file: &str) {
    let path = app.home.path().join(file);
    let mut texts =
        screen_routes::SMALL_FILES.into_iter().chain([(screen_routes::SET, homework::SET)]);
    match texts.find(|&(name, _)| name == file) {
        Some((_, text)) => fs::write(&path, text).unwrap(),
        None => report::write_class(app),
    }
    app.drop_all([path]);
}

fn first_cell(app: &Driver) -> String {
    let cell = app.nodes().find(|node| {
        let node = node.accesskit_node();
        node.role() == Role::GridCell && node.data().supports_action(Action::Click)
    });
    name(&cell.expect("a cell can be pressed"))
}
