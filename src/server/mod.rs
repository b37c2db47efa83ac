//! The class server, which gives a folder's assignments to browsers and files the work they send.
//!
//! A [`Server`] owns the threads. `listen` accepts connections, `routes` answers their requests,
//! and the [`HostedClass`] is what they share. `docs/reference/class-server.md` has the addresses and the limits.

mod address;
mod api;
mod attendance;
mod class;
mod host_name;
mod keys;
mod limits;
mod listen;
mod pages;
mod reply;
mod routes;
mod site;
mod teacher_page;
#[cfg(test)]
pub(crate) mod tests;
mod throttle;

use std::fs;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub(crate) use address::{Invitation, Reach};
pub(crate) use attendance::Register;
pub(crate) use class::HostedClass;
pub(crate) use host_name::HostName;
use tokio::sync::oneshot;

use self::keys::{ClassKeys, FolderLock};
use self::limits::Limits;
use self::routes::ServerState;
use self::site::Site;
use crate::explain::Locale;
use crate::explain::{Text, display_by_text, say};
use crate::platform::Platform;
use crate::platform::locked;
use crate::store::{Access, ClassFolder};

/// Enough to keep a disk busy, and few enough to leave the system's open files to connections.
const DISK_THREADS: usize = 16;
/// How many ports are tried, from the usual one up, before the system is asked for any.
const USUAL_PORTS: u16 = 10;
/// How soon a file that the teacher puts in the folder is noticed.
const GLANCE: Duration = Duration::from_secs(1);
/// One glance in so many looks at every file of a large folder.
const THOROUGH_EVERY: u32 = 20;

#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub folder: PathBuf,
    pub listen: SocketAddr,
    /// The browser build, if it is not in a usual place.
    pub web: Option<PathBuf>,
    /// Whether to replace the class code and the teacher's key.
    pub draws_new_keys: bool,
    /// The public names by which this computer is reached, if it has any.
    pub names: Vec<HostName>,
    pub limits: Limits,
}

impl Options {
    pub(crate) fn new(folder: PathBuf, listen: SocketAddr) -> Self {
        let limits = Limits::default();
        Self { folder, listen, web: None, draws_new_keys: false, names: Vec::new(), limits }
    }
}

/// Why a class could not start.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    NoFolder(PathBuf),
    FolderTaken(PathBuf),
    FolderInBuild(PathBuf),
    BadKeys(PathBuf),
    BadClass(Text),
    File(PathBuf, io::Error),
    PortTaken(SocketAddr),
    Socket(SocketAddr, io::Error),
}

impl StartError {
    /// Whether another port might do. Windows reserves whole ranges, and denies access to them.
    pub(crate) fn is_about_the_port(&self) -> bool {
        match self {
            Self::Socket(_, cause) => cause.kind() == ErrorKind::PermissionDenied,
            other => matches!(other, Self::PortTaken(_)),
        }
    }

    pub(crate) fn text(&self) -> Text {
        match self {
            Self::NoFolder(path) => say!("serve-no-folder", path = path),
            Self::FolderTaken(path) => say!("serve-folder-taken", path = path),
            Self::FolderInBuild(path) => say!("serve-folder-public", path = path),
            Self::BadKeys(path) => say!("serve-bad-keys", path = path),
            Self::BadClass(why) => why.clone(),
            Self::File(path, cause) => say!("serve-file", path = path, cause = Text::of_io(cause)),
            Self::PortTaken(address) => say!("serve-port-taken", address = address.to_string()),
            Self::Socket(address, cause) => {
                say!("serve-no-socket", address = address.to_string(), cause = Text::of_io(cause))
            }
        }
    }
}

display_by_text!(StartError);

/// A running class. Dropping it stops the class, once what is being written is on disk.
pub(crate) struct Server {
    host: Arc<ServerState>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
    _lock: FolderLock,
}

impl Server {
    /// `warn` is told, on the server's own threads, whatever the teacher should act on.
    pub(crate) fn start(
        options: Options,
        warn: impl Fn(Text) + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
        if !options.folder.is_dir() {
            return Err(StartError::NoFolder(options.folder));
        }
        let open = |path| ClassFolder::open(&Platform::in_folder(""), path, Access::Write);
        Self::start_with(options, open, warn)
    }

    fn start_with(
        Options { folder, listen, web, draws_new_keys, names, limits }: Options,
        open: impl FnOnce(PathBuf) -> Result<Arc<ClassFolder>, Text>,
        warn: impl Fn(Text) + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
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
        clear_drafts(&folder);
        let folder = open(folder).map_err(StartError::BadClass)?;
        let class = Arc::new(HostedClass::new(folder, limits, Box::new(warn)));
        runtime.spawn(watch(Arc::clone(&class)));
        let host =
            Arc::new(ServerState::new(class, Invitation::new(bound, keys), site, names, limits));
        runtime.spawn(listen::accept(listener, Arc::clone(&host)));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().spawn(move || _ = runtime.block_on(stopped));
        Ok(Self { host, stop: Some(stop), thread: Some(thread.map_err(no_socket)?), _lock: lock })
    }

    /// For a teacher who knows nothing of ports.
    ///
    /// The ports are tried in order, since to a browser another port is a site with other storage.
    pub(crate) fn start_on_a_free_port(
        folder: &Arc<ClassFolder>,
        reach: Reach,
    ) -> Result<Self, StartError> {
        let usual = reach.usual_address();
        let start = |port| {
            let options = Options::new(folder.path().to_owned(), SocketAddr::new(usual.ip(), port));
            Self::start_with(options, |_| Ok(Arc::clone(folder)), |_| {})
        };
        let mut tries = (usual.port()..usual.port() + USUAL_PORTS).map(start);
        let found = tries.find(|tried| !tried.as_ref().is_err_and(StartError::is_about_the_port));
        found.unwrap_or_else(|| start(0))
    }

    /// From now on, the teacher's page and the projector's are in this language.
    pub(crate) fn speak(&self, locale: Locale) {
        *locked(&self.host.locale) = locale;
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
        self.class().keep_attendance();
    }
}

async fn watch(class: Arc<HostedClass>) {
    for glance in (1..=THOROUGH_EVERY).cycle() {
        tokio::time::sleep(GLANCE).await;
        let class = Arc::clone(&class);
        let _ =
            tokio::task::spawn_blocking(move || class.look_again(glance == THOROUGH_EVERY)).await;
    }
}

/// A server that is killed in the middle of a save leaves `.NAME-handin.json.XXXXXX` behind.
fn clear_drafts(folder: &Path) {
    let is_a_draft = |name: &str| {
        let ending = name
            .rsplit_once(".json.")
            .filter(|(start, _)| start.starts_with('.') && start.contains("-handin"));
        ending.is_some_and(|(_, ending)| {
            ending.len() == 6 && ending.bytes().all(|it| it.is_ascii_alphanumeric())
        })
    };
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_a_draft) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}
