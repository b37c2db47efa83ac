//! A real server on loopback, asked over real connections.

mod limits;
mod list;
mod pages;
mod work;

use std::sync::LazyLock;

use fastrand::Rng;
use tempfile::TempDir;

use super::*;
use crate::bench_support::class::{homework, work_through};
use crate::bench_support::http::{self, HttpResponse};
use crate::classroom::live::{
    ApiError, ApiRoute, ClassCode, ErrorResponse, JoinRequest, UploadRequest,
};
use crate::classroom::{Assignment, HandIn};
use crate::progress::{ProfileName, Secret};
use crate::store::KEYS_FILE;

static HOMEWORK: LazyLock<Arc<Assignment>> = LazyLock::new(|| homework(2));

struct School {
    server: Server,
    /// Holds `class` and `web`.
    root: TempDir,
}

impl School {
    fn new() -> Self {
        Self::with(Limits::default())
    }

    fn with(limits: Limits) -> Self {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in [
            ("class/homework.toml", &*HOMEWORK.to_toml()),
            ("web/index.html", "<html data-host=\"static\">"),
            ("web/app-1/main.js", &"start();".repeat(100)),
        ] {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self { server: Server::start(Self::options(&root, limits), |_| {}).unwrap(), root }
    }

    fn options(root: &TempDir, limits: Limits) -> Options {
        let options = Options::new(root.path().join("class"), "127.0.0.1:0".parse().unwrap());
        Options { web: Some(root.path().join("web")), limits, ..options }
    }

    fn restart(self, change: impl FnOnce(&mut Options)) -> Self {
        let (Self { server, root }, limits) = (self, Limits::default());
        drop(server);
        let mut options = Self::options(&root, limits);
        change(&mut options);
        Self { server: Server::start(options, |_| {}).unwrap(), root }
    }

    fn folder(&self) -> &ClassFolder {
        self.server.class().folder()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder().path().join(name)
    }

    fn address(&self) -> SocketAddr {
        self.server.invitation().address()["http://".len()..].trim_end_matches('/').parse().unwrap()
    }

    fn code(&self) -> ClassCode {
        self.server.invitation().code().clone()
    }

    fn teacher(&self) -> String {
        format!("/teacher?key={}", String::from(self.server.invitation().keys.key))
    }

    fn send(&self, request: impl AsRef<[u8]>) -> HttpResponse {
        http::exchange(self.address(), request.as_ref()).unwrap()
    }

    fn get_with(&self, path: &str, headers: &str) -> HttpResponse {
        self.send(format!(
            "GET {path} HTTP/1.1\r\nHost: class\r\nConnection: close\r\n{headers}\r\n"
        ))
    }

    fn get(&self, path: &str) -> HttpResponse {
        self.get_with(path, "")
    }

    fn join(&self, secret: u128, name: &str) -> HttpResponse {
        let join =
            serde_json::json!({ "code": self.code(), "secret": Secret(secret), "name": name });
        self.send(http::post(ApiRoute::Join, &join))
    }

    fn deliver(&self, secret: u128, hand_in: &HandIn) -> HttpResponse {
        self.send(upload_request(self.code(), secret, hand_in))
    }

    fn saved(&self) -> Vec<HandIn> {
        let mut submissions = crate::classroom::Submissions::default();
        crate::store::collect(self.folder().path(), &[], &mut submissions);
        submissions.hand_ins().cloned().collect()
    }
}

pub(crate) fn upload_request(code: ClassCode, secret: u128, hand_in: &HandIn) -> Vec<u8> {
    http::post(
        ApiRoute::Work,
        &UploadRequest { code, secret: Secret(secret), hand_in: hand_in.to_json() },
    )
}

/// A pupil's hand-in as it stands after each move.
pub(crate) fn stages_of(assignment: &Arc<Assignment>, secret: u128, name: &str) -> Vec<HandIn> {
    let (pupil, mut stages) =
        ((Secret(secret).learner(), ProfileName::new(name).unwrap()), Vec::new());
    work_through(assignment, pupil, &mut Rng::with_seed(secret as u64), |it| {
        stages.push(it.clone())
    });
    stages
}

fn work_of(secret: u128, name: &str) -> HandIn {
    stages_of(&HOMEWORK, secret, name).pop().unwrap()
}

impl HttpResponse {
    fn text(&self) -> String {
        String::from_utf8(self.body.clone()).unwrap()
    }

    #[track_caller]
    fn is_refusal(&self, status: u16, error: ApiError, words: &str) {
        let rejection: ErrorResponse = serde_json::from_slice(&self.body).expect(&self.head);
        assert_eq!((self.status, rejection.error), (status, error), "{}", rejection.message);
        assert!(rejection.message.contains(words), "{}", rejection.message);
    }
}
