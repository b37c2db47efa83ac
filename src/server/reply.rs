//! Answers as HTTP, and every reason to refuse a request.

use axum::Extension;
use axum::body::Body;
use axum::response::{IntoResponse, Response};
use hyper::body::Bytes;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{HeaderMap, StatusCode};
use serde::Serialize;

use super::limits::MEGABYTE;
use crate::classroom::live::{ApiError, ErrorResponse};
use crate::explain::Locale;
use crate::explain::{Text, id, say};

pub(super) const HTML: &str = "text/html; charset=utf-8";
pub(super) const TEXT: &str = "text/plain; charset=utf-8";
pub(super) const SCRIPT: &str = "text/javascript; charset=utf-8";
pub(super) const CSV: &str = "text/csv; charset=utf-8";
pub(super) const JSON: &str = "application/json";

/// Our own pages show what pupils typed, so they may run our script and nothing else.
const POLICY: &str = "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; \
    style-src 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) type HttpReply = Response;

/// Nothing keeps a copy of it, unless [`cache`] says otherwise.
pub(super) fn ok(media: &'static str, body: impl Into<Bytes>) -> HttpReply {
    let mut reply = Response::new(Body::from(body.into()));
    set(&mut reply, header::CONTENT_TYPE, media);
    set(&mut reply, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    set(&mut reply, header::REFERRER_POLICY, "no-referrer");
    cache(&mut reply, "no-store");
    reply
}

pub(super) fn page(html: String) -> HttpReply {
    let mut reply = ok(HTML, html);
    set(&mut reply, header::CONTENT_SECURITY_POLICY, POLICY);
    reply
}

pub(super) fn see_other(place: &str) -> HttpReply {
    let mut reply = ok(TEXT, "");
    *reply.status_mut() = StatusCode::SEE_OTHER;
    reply.headers_mut().extend(HeaderValue::try_from(place).ok().map(|it| (header::LOCATION, it)));
    reply
}

pub(super) fn json(message: &impl Serialize) -> Bytes {
    serde_json::to_vec(message).expect("a message is plain data").into()
}

pub(super) fn cache(reply: &mut HttpReply, how: &'static str) {
    set(reply, header::CACHE_CONTROL, how);
}

pub(super) fn set(reply: &mut HttpReply, name: HeaderName, value: &'static str) {
    reply.headers_mut().insert(name, HeaderValue::from_static(value));
}

/// The parts of a header that is a list.
pub(super) fn listed(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// An entity tag. It is a weak one, since it stands for the gzipped bytes too.
pub(super) struct ETag(String);

impl ETag {
    pub(super) fn of(bytes: &[u8]) -> Self {
        Self(format!("\"{:08x}-{:x}\"", crc32fast::hash(bytes), bytes.len()))
    }

    /// Tags the reply, and leaves its body out if the browser has that already.
    pub(super) fn unless_known(&self, mut reply: HttpReply, request: &HeaderMap) -> HttpReply {
        let tag = HeaderValue::try_from(format!("W/{}", self.0)).expect("a tag is ASCII");
        reply.headers_mut().insert(header::ETAG, tag);
        if listed(request, header::IF_NONE_MATCH).any(|it| it.trim_start_matches("W/") == self.0) {
            *reply.status_mut() = StatusCode::NOT_MODIFIED;
            *reply.body_mut() = Body::empty();
        }
        reply
    }
}

/// Why a request is refused. A number is the limit that it broke.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum RequestError {
    /// With what is wrong.
    Unreadable(String),
    NoKey,
    WrongKey,
    WrongCode,
    NotYours,
    ClassFull(usize),
    WrongPictures,
    TooManyPictures,
    SignedOut,
    /// What the teacher asked for cannot be done, for this reason.
    NotDone(Text),
    NotFound,
    UnknownHost,
    UnknownAssignment,
    /// With the methods that would do.
    Method(&'static str),
    TooSlow,
    BodyTooLarge(usize),
    HandInTooLarge(usize),
    TooFast,
    TooManyGuesses,
    Busy,
    CannotSave,
}

/// The router's outermost layer gives it its words, since only that knows who is asking.
impl IntoResponse for RequestError {
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}

impl RequestError {
    /// A pupil's device soon tries again after 408, 429 and 503, and shows the others as refusals.
    fn meaning(&self) -> (StatusCode, ApiError, Text) {
        use StatusCode as Status;
        let too_large = |id, bytes: &usize| {
            let megabytes = bytes.div_ceil(MEGABYTE);
            (Status::PAYLOAD_TOO_LARGE, ApiError::TooLarge, say!(id, megabytes = megabytes))
        };
        match self {
            Self::Unreadable(why) => {
                (Status::BAD_REQUEST, ApiError::Unreadable, say!("deny-unreadable", why = &**why))
            }
            Self::NoKey => (Status::UNAUTHORIZED, ApiError::WrongCode, say!("deny-key")),
            Self::WrongKey => (Status::FORBIDDEN, ApiError::WrongCode, say!("deny-key")),
            Self::WrongCode => (Status::FORBIDDEN, ApiError::WrongCode, say!("deny-code")),
            Self::NotYours => (Status::FORBIDDEN, ApiError::NotYours, say!("deny-not-yours")),
            Self::ClassFull(most) => {
                (Status::FORBIDDEN, ApiError::ClassFull, say!("deny-full", most = *most))
            }
            Self::WrongPictures => {
                (Status::FORBIDDEN, ApiError::WrongPictures, say!("deny-pictures"))
            }
            Self::TooManyPictures => {
                (Status::TOO_MANY_REQUESTS, ApiError::TooFast, say!("deny-many-pictures"))
            }
            Self::SignedOut => (Status::FORBIDDEN, ApiError::SignedOut, say!("deny-signed-out")),
            Self::NotDone(why) => (Status::CONFLICT, ApiError::Unreadable, why.clone()),
            Self::NotFound => (Status::NOT_FOUND, ApiError::Unreadable, say!("deny-not-found")),
            Self::UnknownHost => {
                (Status::MISDIRECTED_REQUEST, ApiError::Unreadable, say!("deny-host"))
            }
            Self::UnknownAssignment => {
                (Status::NOT_FOUND, ApiError::UnknownAssignment, say!("deny-assignment"))
            }
            Self::Method(allowed) => {
                let message = say!("deny-method", allowed = *allowed);
                (Status::METHOD_NOT_ALLOWED, ApiError::Unreadable, message)
            }
            Self::TooSlow => (Status::REQUEST_TIMEOUT, ApiError::TooSlow, say!("deny-slow")),
            Self::BodyTooLarge(most) => too_large(id!("deny-body"), most),
            Self::HandInTooLarge(most) => too_large(id!("deny-hand-in"), most),
            Self::TooFast => (Status::TOO_MANY_REQUESTS, ApiError::TooFast, say!("deny-fast")),
            Self::TooManyGuesses => {
                (Status::TOO_MANY_REQUESTS, ApiError::TooFast, say!("deny-guesses"))
            }
            Self::Busy => (Status::SERVICE_UNAVAILABLE, ApiError::TooFast, say!("deny-busy")),
            Self::CannotSave => {
                (Status::SERVICE_UNAVAILABLE, ApiError::CannotSave, say!("deny-save"))
            }
        }
    }

    pub(super) fn rejection(&self, locale: Locale) -> ErrorResponse {
        let (_, error, message) = self.meaning();
        ErrorResponse { error, message: locale.render(&message) }
    }

    /// Gives `reply`, which says why, the status and headers that go with it.
    pub(super) fn mark(&self, mut reply: HttpReply) -> HttpReply {
        *reply.status_mut() = self.meaning().0;
        match self {
            Self::NoKey => set(&mut reply, header::WWW_AUTHENTICATE, "Key realm=\"teacher\""),
            Self::Method(allowed) => set(&mut reply, header::ALLOW, allowed),
            Self::TooFast | Self::TooManyGuesses | Self::Busy | Self::CannotSave => {
                set(&mut reply, header::RETRY_AFTER, "2");
            }
            _ => {}
        }
        reply
    }
}
