//! Connections: how many there may be, and how long each may take.

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::header::CONNECTION;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::limits::Limits;
use super::reply::{self, RequestError};
use super::routes::{self, Peer, ServerState};
use crate::explain::Locale;

/// So many may wait to be accepted, as when a whole school scans the code at once.
const BACKLOG: u32 = 2_048;
/// So many connections over the limit are told that they are. Any more wait their turn.
const OVERFLOW: usize = 32;
/// With more than this many open, each is closed after its answer: browsers would keep six apiece.
const CROWD: usize = 128;
/// A connection is not kept for further requests after this, so that none meets its time limit.
const RETIREMENT: Duration = Duration::from_secs(60);
const LINGER: Duration = Duration::from_secs(2);
/// The pause when the system has no descriptor to spare.
const BREATHER: Duration = Duration::from_millis(50);

pub(super) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must get its port back at once. On Windows it does, and this would share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(super) async fn accept(listener: TcpListener, host: Arc<ServerState>) {
    let (most, router) = (host.limits.connections, routes::router(Arc::clone(&host)));
    let (slots, overflow) = (Arc::new(Semaphore::new(most)), Arc::new(Semaphore::new(OVERFLOW)));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(BREATHER).await;
            continue;
        };
        let (place, is_admitted) = match Arc::clone(&slots).try_acquire_owned() {
            Ok(slot) => (Some(slot), true),
            Err(_) => (Arc::clone(&overflow).acquire_owned().await.ok(), false),
        };
        let is_crowded = most - slots.available_permits() > CROWD;
        let connection =
            ClientConnection { peer: peer.ip(), is_admitted, is_crowded, since: Instant::now() };
        let (limits, router) = (host.limits, router.clone());
        tokio::spawn(async move {
            let _ = timeout(limits.connection_time, connection.serve(stream, router, limits)).await;
            drop(place);
        });
    }
}

#[derive(Clone, Copy)]
struct ClientConnection {
    peer: IpAddr,
    is_admitted: bool,
    is_crowded: bool,
    since: Instant,
}

impl ClientConnection {
    async fn serve(self, stream: TcpStream, router: Router, limits: Limits) {
        let _ = stream.set_nodelay(true);
        let service = service_fn(|mut request: Request<Incoming>| {
            let router = TowerToHyperService::new(router.clone());
            request.extensions_mut().insert(Peer(self.peer));
            async move {
                let mut reply = match self.is_admitted {
                    true => router.call(request).await?,
                    false => {
                        routes::refuse(&RequestError::Busy, request.uri().path(), Locale::English)
                    }
                };
                if !self.is_admitted || self.is_crowded || self.since.elapsed() > RETIREMENT {
                    reply::set(&mut reply, CONNECTION, "close");
                }
                Ok::<_, Infallible>(reply)
            }
        });
        let mut connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits.head_time)
            .max_header_size(limits.head)
            .half_close(true)
            .serve_connection(TokioIo::new(stream), service);
        let has_timed_out = (&mut connection).await.is_err_and(|error| error.is_timeout());
        let parts = connection.into_parts();
        let stream = parts.io.into_inner();
        if !has_timed_out {
            let _ = timeout(LINGER, drain(&stream)).await;
        } else if !parts.read_buf.is_empty() {
            let _ = stream.try_write(&too_slow());
        }
    }
}

/// To close with input unread would reset the connection, and lose the refusal that is on its way.
async fn drain(stream: &TcpStream) -> io::Result<()> {
    loop {
        stream.readable().await?;
        match stream.try_read(&mut [0; 16_384]) {
            Ok(0) => return Ok(()),
            Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
            _ => tokio::task::yield_now().await,
        }
    }
}

/// The answer to a request whose headers never ended, to which hyper says nothing.
fn too_slow() -> Vec<u8> {
    let body = reply::json(&RequestError::TooSlow.rejection(Locale::English));
    let head = format!(
        "HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-type: {}\r\n\
         content-length: {}\r\n\r\n",
        reply::JSON,
        body.len()
    );
    [head.as_bytes(), &body].concat()
}
