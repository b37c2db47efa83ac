//! The class server, which gives a folder's assignments to browsers and files the work they send.
//!
//! A [`Server`] owns the threads. `listen` accepts connections, `routes` answers their requests,
//! and the [`HostedClass`] is what they share. `docs/class-server.md` has the addresses and the limits.

mod address;
mod api;
mod catalogue;
mod class;
mod keys;
mod limits;
mod listen;
mod merged_hand_in;
mod pages;
mod reply;
mod routes;
mod site;
#[cfg(test)]
pub(crate) mod tests;
mod throttle;

use std::fs;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub(crate) use address::{Invitation, Reach, read_site};
pub(crate) use class::{ClassEvent, ClassStatus, HostedClass};
use tokio::sync::oneshot;

use self::keys::{ClassKeys, FolderLock};
use self::limits::Limits;
use self::routes::ServerState;
use self::site::Site;
use crate::explain::{Text, display_in_english, say};

/// Enough to keep a disk busy, and few enough to leave the system's open files to connections.
const DISK_THREADS: usize = 16;
/// How many ports are tried, from the usual one up, before the system is asked for any.
const USUAL_PORTS: u16 = 10;
/// How soon a file that the teacher puts in the folder is noticed.
const GLANCE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub folder: PathBuf,
    pub listen: SocketAddr,
    /// The browser build, if it is not in a usual place.
    pub web: Option<PathBuf>,
    /// Whether to replace the class code and the teacher's key.
    pub draws_new_keys: bool,
    pub limits: Limits,
}

impl Options {
    pub(crate) fn new(folder: PathBuf, listen: SocketAddr) -> Self {
        Self { folder, listen, web: None, draws_new_keys: false, limits: Limits::default() }
    }
}

/// Why a class could not start.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    NoFolder(PathBuf),
    FolderTaken(PathBuf),
    FolderInBuild(PathBuf),
    BadKeys(PathBuf),
    File(PathBuf, io::Error),
    PortTaken(SocketAddr),
    Socket(SocketAddr, io::Error),
}

impl StartError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::NoFolder(path) => say!("serve-no-folder", path = path),
            Self::FolderTaken(path) => say!("serve-folder-taken", path = path),
            Self::FolderInBuild(path) => say!("serve-folder-public", path = path),
            Self::BadKeys(path) => say!("serve-bad-keys", path = path),
            Self::File(path, cause) => say!("serve-file", path = path, cause = Text::of_io(cause)),
            Self::PortTaken(address) => say!("serve-port-taken", address = address.to_string()),
            Self::Socket(address, cause) => {
                say!("serve-no-socket", address = address.to_string(), cause = Text::of_io(cause))
            }
        }
    }
}

display_in_english!(StartError);

/// A running class. Dropping it stops the class, once what is being written is on disk.
pub(crate) struct Server {
    host: Arc<ServerState>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
    _lock: FolderLock,
}

impl Server {
    /// `tell` is called on the server's own threads.
    pub(crate) fn start(
        Options { folder, listen, web, draws_new_keys, limits }: Options,
        tell: impl Fn(ClassEvent) + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
        if !folder.is_dir() {
            return Err(StartError::NoFolder(folder));
        }
        let site = Site::find(web, &folder)?;
        let lock = FolderLock::take(&folder)?;
        let no_socket = |error: io::Error| match error.kind() {
            ErrorKind::AddrInUse => StartError::PortTaken(listen),
            _ => StartError::Socket(listen, error),
        };
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().max_blocking_threads(DISK_THREADS).build();
        let runtime = runtime.map_err(no_socket)?;
        let listener = runtime.block_on(async { listen::bind(listen) }).map_err(no_socket)?;
        let bound = listener.local_addr().map_err(no_socket)?;

        let keys = if draws_new_keys { ClassKeys::draw(&folder) } else { ClassKeys::of(&folder) }?;
        let class = Arc::new(HostedClass::open(folder, limits, Box::new(tell)));
        runtime.spawn(watch(Arc::clone(&class)));
        let host = Arc::new(ServerState::new(class, Invitation::new(bound, keys), site, limits));
        runtime.spawn(listen::accept(listener, Arc::clone(&host)));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().spawn(move || _ = runtime.block_on(stopped));
        Ok(Self { host, stop: Some(stop), thread: Some(thread.map_err(no_socket)?), _lock: lock })
    }

    /// For a teacher who knows nothing of ports. It makes the folder, too.
    ///
    /// The ports are tried in order, since to a browser another port is a site with other storage.
    pub(crate) fn start_on_a_free_port(
        folder: PathBuf,
        reach: Reach,
        tell: impl Fn(ClassEvent) + Clone + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
        fs::create_dir_all(&folder).map_err(|error| StartError::File(folder.clone(), error))?;
        let usual = reach.usual_address();
        let start = |port| {
            let options = Options::new(folder.clone(), SocketAddr::new(usual.ip(), port));
            Self::start(options, tell.clone())
        };
        let mut tries = (usual.port()..usual.port() + USUAL_PORTS).map(start);
        let found = tries.find(|tried| !matches!(tried, Err(StartError::PortTaken(_))));
        found.unwrap_or_else(|| start(0))
    }

    pub(crate) fn class(&self) -> &Arc<HostedClass> {
        &self.host.class
    }

    pub(crate) fn invitation(&self) -> &Invitation {
        &self.host.invitation
    }

    /// What to do about it, if there is no browser build to serve.
    pub(crate) fn missing_build(&self) -> Option<Text> {
        self.host.site.advice()
    }

    /// Serves until the process is ended.
    pub(crate) fn wait(mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop = None;
        self.thread.take().map(JoinHandle::join);
    }
}

async fn watch(class: Arc<HostedClass>) {
    loop {
        tokio::time::sleep(GLANCE).await;
        let class = Arc::clone(&class);
        let _ = tokio::task::spawn_blocking(move || class.look_again()).await;
    }
}

/// One request that went wrong must not take the class down with it.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
