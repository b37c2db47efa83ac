//! What each address answers, and who may ask.

use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::str::FromStr;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Instant;

use axum::body::Body;
use axum::extract::{Query, Request, State};
use axum::http::{HeaderMap, Uri, header};
use axum::middleware::{self, Next};
use axum::routing::{get, post};
use axum::{Extension, Router};
use serde::Deserialize;
use tokio::sync::{Semaphore, oneshot};

use super::limits::Limits;
use super::reply::{self, ETag, HttpReply, RequestError};
use super::site::Site;
use super::teacher_page::TeacherView;
use super::throttle::Throttle;
use super::{HostName, HostedClass, Invitation, pages, teacher_page};
use crate::classroom::class::Given;
use crate::classroom::live::{ApiRoute, ClassCode};
use crate::explain::Language;
use crate::explain::Locale;
use crate::platform::locked;
use crate::progress::{ItemNumber, LearnerId};

/// What all the connections share.
pub(super) struct ServerState {
    pub class: Arc<HostedClass>,
    pub invitation: Invitation,
    pub site: Site,
    pub limits: Limits,
    /// A permit for each byte of a body that may be in memory.
    pub memory: Arc<Semaphore>,
    pub pupils: Throttle<LearnerId>,
    /// The teacher's, in which the pages are made.
    pub locale: Mutex<Locale>,
    names: Vec<HostName>,
    marker: mpsc::Sender<Box<dyn FnOnce() + Send>>,
    addresses: Throttle<IpAddr>,
    guesses: Throttle<IpAddr>,
}

/// The address that a request came from.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

type Shared = State<Arc<ServerState>>;
type RouteResult = Result<HttpReply, RequestError>;

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct PageQuery {
    key: Option<String>,
    lang: Option<String>,
    code: Option<String>,
    assignment: Option<String>,
    term: Option<String>,
    pupil: Option<String>,
    item: Option<String>,
    admit: Option<String>,
    turn_away: Option<String>,
    accept: Option<String>,
    refuse: Option<String>,
}

pub(super) fn router(state: Arc<ServerState>) -> Router {
    let only_get = async || RequestError::Method("GET, HEAD");
    let mut router = Router::new()
        .route("/teacher", get(teacher))
        .route("/teacher/", get(teacher))
        .route("/teacher/marks.csv", get(marks))
        .route("/projector", get(projector))
        .route(pages::SCRIPT_PATH, get(async || reply::ok(reply::SCRIPT, pages::SCRIPT)))
        .method_not_allowed_fallback(only_get)
        .route("/teacher/answer", post(answer).fallback(async || RequestError::Method("POST")))
        .fallback(get(asset).fallback(only_get));
    for &route in ApiRoute::ALL {
        let answer = async move |State(state): Shared, Extension(Peer(peer)), body: Body| {
            state.post(route, body, peer).await
        };
        let methods = post(answer).fallback(async || RequestError::Method("POST"));
        router = router.route(&format!("/{route}"), methods);
    }
    router.layer(middleware::from_fn_with_state(Arc::clone(&state), guard)).with_state(state)
}

/// Holds each address to its rate, checks whom it asks for, and puts any refusal into the form that its path calls for.
async fn guard(
    State(state): Shared,
    Extension(Peer(peer)): Extension<Peer>,
    request: Request,
    next: Next,
) -> HttpReply {
    let uri = request.uri().clone();
    let refuse = |error: &RequestError| {
        let Query(query): Query<PageQuery> = Query::try_from_uri(&uri).unwrap_or_default();
        let asked = query.lang.and_then(|tag| Language::find(&tag)?.locale());
        refuse(error, uri.path(), asked.unwrap_or_else(|| state.locale()))
    };
    if !state.addresses.allows(peer, Instant::now()) {
        return refuse(&RequestError::TooFast);
    } else if !state.is_addressed_by(request.headers()) {
        return refuse(&RequestError::UnknownHost);
    }
    let reply = next.run(request).await;
    reply.extensions().get().map(refuse).unwrap_or(reply)
}

async fn teacher(
    State(state): Shared,
    Extension(Peer(peer)): Extension<Peer>,
    uri: Uri,
    headers: HeaderMap,
) -> RouteResult {
    let query = state.teachers_query(&uri, peer)?;
    let view = match (read(&query.assignment), read(&query.pupil), read(&query.item)) {
        _ if query.term.is_some() => TeacherView::Term,
        (Some(assignment), Some(pupil), Some(item)) => {
            TeacherView::Replay(assignment, pupil, ItemNumber(item))
        }
        (assignment, ..) => TeacherView::Report(assignment),
    };
    Ok(tagged_page(
        state.marking(move |state| Ok(teacher_page::page(state, view))).await?,
        &headers,
    ))
}

/// One assignment's report, or else the term's mark book.
async fn marks(
    State(state): Shared,
    Extension(Peer(peer)): Extension<Peer>,
    uri: Uri,
) -> RouteResult {
    let assignment = state.teachers_query(&uri, peer)?.assignment;
    let table = state.marking(move |state| {
        let (folder, class) = (state.class.folder(), state.class.folder().class());
        if assignment.is_none() {
            return Ok(folder.term().mark_book(state.locale()).to_csv());
        }
        let given =
            read(&assignment).and_then(|id| class.given(id)).ok_or(RequestError::NotFound)?;
        Ok(folder.report(&class, given).to_csv(state.locale()))
    });
    Ok(reply::ok(reply::CSV, table.await?))
}

/// A button of the teacher's page.
async fn answer(
    State(state): Shared,
    Extension(Peer(peer)): Extension<Peer>,
    uri: Uri,
) -> RouteResult {
    let (query, page) = (state.teachers_query(&uri, peer)?, teacher_page::address(&state, ""));
    let done = state.blocking(move |ServerState { class, .. }| {
        let done = match (
            read(&query.admit),
            read(&query.turn_away),
            read(&query.accept),
            read(&query.refuse),
        ) {
            (Some(device), ..) => class.admit(device, read(&query.pupil)),
            (_, Some(device), ..) => class.turn_away(device),
            (_, _, Some(id), _) => class.folder().change_given(id, Given::accept_held_edit),
            (.., Some(id)) => class.folder().change_given(id, Given::refuse_held_edit),
            _ => return Err(RequestError::NotFound),
        };
        done.map_err(RequestError::NotDone)
    });
    done.await.map(|()| reply::see_other(&page))
}

fn read<T: FromStr>(value: &Option<String>) -> Option<T> {
    value.as_ref()?.parse().ok()
}

/// Everyone can read this page's address off the wall, so it takes the code, not the key.
async fn projector(
    State(state): Shared,
    Extension(Peer(peer)): Extension<Peer>,
    uri: Uri,
    headers: HeaderMap,
) -> RouteResult {
    let Query(query): Query<PageQuery> = Query::try_from_uri(&uri).unwrap_or_default();
    let code = query.code.and_then(|code| code.parse().ok());
    state.check_code(&code.ok_or(RequestError::WrongCode)?, peer)?;
    Ok(tagged_page(state.blocking(|state| Ok(pages::projector(state))).await?, &headers))
}

async fn asset(State(state): Shared, uri: Uri, headers: HeaderMap) -> RouteResult {
    let path = uri.path().strip_prefix('/').ok_or(RequestError::NotFound)?;
    match state.site.asset(path) {
        Some(asset) => Ok(asset.reply(&headers)),
        None if matches!(path, "" | "index.html") => {
            Ok(tagged_page(pages::no_build(state.locale()), &headers))
        }
        None => Err(RequestError::NotFound),
    }
}

fn tagged_page(page: String, request: &HeaderMap) -> HttpReply {
    ETag::of(page.as_bytes()).unless_known(reply::page(page), request)
}

impl ServerState {
    pub(super) fn new(
        class: Arc<HostedClass>,
        invitation: Invitation,
        site: Site,
        names: Vec<HostName>,
        limits: Limits,
    ) -> Self {
        let (marker, jobs) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        // A report that panics is answered as "busy", and the next is made all the same.
        thread::spawn(|| {
            for job in jobs {
                _ = catch_unwind(AssertUnwindSafe(job));
            }
        });
        Self {
            class,
            invitation,
            site,
            limits,
            memory: Arc::new(Semaphore::new(limits.all_bodies)),
            pupils: Throttle::new(limits.pupil_rate),
            locale: Mutex::new(Locale::of_the_terminal()),
            names,
            marker,
            addresses: Throttle::new(limits.address_rate),
            guesses: Throttle::new(limits.guess_rate),
        }
    }

    pub(super) fn locale(&self) -> Locale {
        *locked(&self.locale)
    }

    /// Only a browser can be misled about a name, and a browser always says which it used.
    fn is_addressed_by(&self, request: &HeaderMap) -> bool {
        request.get_all(header::HOST).iter().all(|host| {
            let name = host.to_str().ok().and_then(|it| it.parse::<HostName>().ok());
            name.is_some_and(|name| name.is_private() || self.names.contains(&name))
        })
    }

    /// The right code always passes, or one prankster could shut out all who share an address.
    pub(super) fn check_code(&self, code: &ClassCode, peer: IpAddr) -> Result<(), RequestError> {
        match self.invitation.keys.is_code(code) {
            true => Ok(()),
            false => Err(self.count_guess(peer, RequestError::WrongCode)),
        }
    }

    fn teachers_query(&self, uri: &Uri, peer: IpAddr) -> Result<PageQuery, RequestError> {
        let Query(query): Query<PageQuery> = Query::try_from_uri(uri).unwrap_or_default();
        match self.invitation.keys.is_key(query.key.as_ref().ok_or(RequestError::NoKey)?) {
            true => Ok(query),
            false => Err(self.count_guess(peer, RequestError::WrongKey)),
        }
    }

    /// Reports are made one at a time, so that however many are open, saving has threads and a core.
    /// It is always the same thread, since each keeps the memory that it has used.
    async fn marking<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T, RequestError> + Send + 'static,
    ) -> Result<T, RequestError> {
        let ((answer, answered), marker) = (oneshot::channel(), self.marker.clone());
        let _ = marker.send(Box::new(move || {
            if !answer.is_closed() {
                let _ = answer.send(work(&self));
            }
        }));
        answered.await.unwrap_or(Err(RequestError::Busy))
    }

    fn count_guess(&self, peer: IpAddr, wrong: RequestError) -> RequestError {
        if self.guesses.allows(peer, Instant::now()) { wrong } else { RequestError::TooManyGuesses }
    }

    /// Does what may wait for the disk or a lock, away from the thread that has the connections.
    pub(super) async fn blocking<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T, RequestError> + Send + 'static,
    ) -> Result<T, RequestError> {
        tokio::task::spawn_blocking(move || work(&self)).await.unwrap_or(Err(RequestError::Busy))
    }
}

/// In JSON for the app, and as a page for a person.
pub(super) fn refuse(refused: &RequestError, path: &str, locale: Locale) -> HttpReply {
    let rejection = refused.rejection(locale);
    refused.mark(match path.starts_with("/api/") {
        true => reply::ok(reply::JSON, reply::json(&rejection)),
        false => reply::page(pages::message(&rejection.message, locale)),
    })
}
