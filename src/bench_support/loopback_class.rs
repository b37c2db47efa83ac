//! A live class on a real server, behind a network that can fail, for a pupil's tutor to talk to.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::http;
use crate::classroom::class::Audience;
use crate::classroom::live::{ApiRoute, ServerReply};
use crate::classroom::{Assignment, AssignmentSpec, ClassList};
use crate::content::{Course, SetDraft};
use crate::explain::Language;
use crate::platform::{Callback, ClassServer};
use crate::server::{Options, Server};

pub(crate) struct LoopbackClass {
    pub server: Server,
    pub is_down: AtomicBool,
}

impl LoopbackClass {
    /// `names` has a pupil on each line, and is empty for a class with no list.
    pub(crate) fn start(folder: &Path, assignment: &Arc<Assignment>, names: &str) -> Self {
        let options = Options::new(folder.into(), SocketAddr::from(([127, 0, 0, 1], 0)));
        let server = Server::start(options, |_| {}).expect("loopback has a free port");
        let class = server.class().folder();
        class.give(assignment, Audience::Class).expect("the folder can be written to");
        if !names.is_empty() {
            let list = ClassList::read(names).expect("the names are plain");
            class.add_pupils(&list).expect("the folder can be written to");
        }
        Self { server, is_down: AtomicBool::new(false) }
    }

    /// A class in `folder` of Ada and Ben, for the routes to a pupil's screens.
    pub(crate) fn on_the_way(folder: &Path) -> crate::app::ClassOnTheWay {
        let lesson = Course::built_in().lesson("meet-rook").expect("the ids of lessons are kept");
        let parts = vec![SetDraft::of(lesson)];
        let spec = AssignmentSpec { title: "Homework".into(), parts, ..AssignmentSpec::default() };
        let homework = Arc::new(Assignment::new(spec).expect("the course is sound"));
        let class = Self::start(folder, &homework, "Ada\nBen");
        let code = class.server.invitation().code().clone();
        let links = crate::link::CardLinks { site: "http://laptop/".into(), code: code.clone() };
        let card = links.of(&class.server.class().folder().class().roster().entries()[0]);
        let join = format!("class={code}");
        crate::app::ClassOnTheWay { server: Arc::new(class), join, card }
    }
}

impl ClassServer for LoopbackClass {
    fn post(&self, route: ApiRoute, _: Language, json: String, on_reply: Callback<ServerReply>) {
        if self.is_down.load(Ordering::SeqCst) {
            return on_reply(ServerReply::Unreachable);
        }
        let address = self.server.invitation().address();
        let address = address["http://".len()..].trim_end_matches('/').parse().expect("it is one");
        let body: serde_json::Value = serde_json::from_str(&json).expect("the tutor posts JSON");
        let answer = http::exchange(address, &http::post(route, &body)).expect("the server runs");
        let body = String::from_utf8_lossy(&answer.body).into_owned();
        on_reply(ServerReply::Answered { status: answer.status, body });
    }
}
