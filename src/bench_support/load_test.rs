//! A whole school at once on a real class server, which is killed and restarted half-way.

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Barrier};
use std::time::{Duration, Instant};
use std::{fs, thread};

use fastrand::Rng;

use super::class::{homework, pupil_name, work_through};
use super::http;
use crate::classroom::class::ListedPupil;
use crate::classroom::live::{
    ApiRoute, ClassCode, JoinRequest, RequestFailure, ServerReply, UploadRequest, UploadResponse,
};
use crate::classroom::{Assignment, HandIn};
use crate::progress::Secret;

/// As in the page's own script.
const PAGE_PAUSE: Duration = Duration::from_secs(2);
/// Long enough for two looks at every file.
const IDLE_WATCH: Duration = Duration::from_secs(40);
const RETRY: Duration = Duration::from_millis(200);
/// A pupil gives up after this, so that a server that never comes back fails the run.
const PATIENCE: Duration = Duration::from_secs(300);

/// What came of a [`load_test`].
#[derive(Debug, Default)]
pub struct LoadTest {
    /// How many actions the pupils had receipts for when the server was killed.
    pub acknowledged_at_kill: usize,
    /// How many of those were not on disk then, before anything could be sent again.
    pub lost_at_kill: usize,
    /// How many actions the pupils took in all.
    pub actions: usize,
    /// How many hand-in files there are at the end.
    pub files: usize,
    /// How many of those are exactly what their pupil did: nothing missing, and nothing twice.
    pub exact: usize,
    /// How many requests got no answer, and were sent again.
    pub retries: usize,
    /// From connecting to the response, for each post of work that succeeded, but for those
    /// that waited for the restart. The fastest is first.
    pub latencies: Vec<Duration>,
    /// From starting the second server until it answers.
    pub restart: Duration,
    /// The most memory that either server had, in bytes, where the system tells.
    pub peak_memory: Option<u64>,
    /// How many of the teacher's pages were made meanwhile.
    pub reports: usize,
    /// The share of a core that the server took afterwards, where the system tells.
    pub idle_share: Option<f64>,
}

/// What a server is put through.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    /// They are those of the folder's list, if it has one.
    pub pupils: usize,
    /// In the assignment that each of them does.
    pub puzzles: usize,
    /// Each waits for up to twice this between two moves.
    pub thought: Duration,
    /// How many of the teacher's pages are open. With any, the server is also watched while idle.
    pub readers: usize,
}

/// Runs a class on the server that `program` starts in `folder`.
pub fn load_test(
    program: &Path,
    folder: &Path,
    Load { pupils, puzzles, thought, readers }: Load,
) -> LoadTest {
    let class = super::term::open(folder).class().roster().clone();
    let (is_over, reports) = (AtomicBool::new(false), AtomicUsize::new(0));
    let assignment = homework(puzzles);
    fs::write(folder.join(format!("homework-{puzzles}.toml")), assignment.to_toml())
        .expect("a folder");
    let first = ServerProcess::start(program, folder, 0);
    let (address, start) = (first.address, Barrier::new(pupils));
    let pupils: Vec<_> = (0..pupils)
        .map(|it| SimulatedPupil::new(it, class.entries().get(it), &assignment, &first.code))
        .collect();
    let acknowledged = || pupils.iter().map(|it| it.acknowledged.load(SeqCst));
    let actions = pupils.iter().map(|pupil| pupil.whole.action_count()).sum();
    let mut load_test = LoadTest { actions, ..LoadTest::default() };

    thread::scope(|scope| {
        let at_work: Vec<_> =
            pupils.iter().map(|it| scope.spawn(|| it.work(address, &start, thought))).collect();
        // One has the term's view open, and the others the live report.
        for view in ["&term="].into_iter().chain(std::iter::repeat("")).take(readers) {
            let request = format!(
                "GET {}{view} HTTP/1.1\r\nHost: class\r\nConnection: close\r\n\r\n",
                first.teacher
            );
            let (is_over, reports) = (&is_over, &reports);
            scope.spawn(move || {
                while !is_over.load(SeqCst) {
                    let is_read = http::exchange(address, request.as_bytes())
                        .is_ok_and(|it| it.status == 200);
                    reports.fetch_add(usize::from(is_read), SeqCst);
                    thread::sleep(PAGE_PAUSE);
                }
            });
        }
        while acknowledged().sum::<usize>() < actions / 2
            && !at_work.iter().all(|it| it.is_finished())
        {
            thread::sleep(Duration::from_millis(1));
        }
        let memory = first.peak_memory();
        drop(first);
        // Receipts that were on their way count too.
        thread::sleep(RETRY);
        let saved = saved_in(folder, &assignment);
        for (pupil, acknowledged) in pupils.iter().zip(acknowledged()) {
            let own = saved.iter().find(|it| it.pupil == pupil.whole.pupil);
            load_test.acknowledged_at_kill += acknowledged;
            load_test.lost_at_kill +=
                acknowledged.saturating_sub(own.map_or(0, HandIn::action_count));
        }

        let restarted = Instant::now();
        let second = ServerProcess::start(program, folder, address.port());
        let outage = restarted..Instant::now();
        load_test.restart = outage.end - outage.start;
        for pupil in at_work {
            let (latencies, retries) = pupil.join().expect("every pupil gets through");
            let served = latencies.into_iter().filter(|it| !outage.contains(&it.0));
            load_test.latencies.extend(served.map(|it| it.1));
            load_test.retries += retries;
        }
        is_over.store(true, SeqCst);
        load_test.idle_share = (readers > 0).then(|| second.idle_share()).flatten();
        load_test.peak_memory = memory.max(second.peak_memory());
    });
    let saved = saved_in(folder, &assignment);
    load_test.reports = reports.into_inner();
    load_test.files = saved.len();
    load_test.exact = pupils.iter().filter(|pupil| saved.contains(&pupil.whole)).count();
    load_test.latencies.sort();
    load_test
}

/// Every hand-in file must be whole, whenever the server died.
fn saved_in(folder: &Path, assignment: &Assignment) -> Vec<HandIn> {
    let paths = folder.read_dir().expect("a folder").flatten().map(|entry| entry.path());
    let read = |path| HandIn::from_json(&fs::read_to_string(path).expect("text")).expect("whole");
    let all = paths.filter(|path| path.extension().is_some_and(|it| it == "json")).map(read);
    all.filter(|it| it.assignment == assignment.id()).collect()
}

/// A server's process, which is killed without warning when this is dropped.
struct ServerProcess {
    child: Child,
    address: SocketAddr,
    code: ClassCode,
    /// The path of the teacher's page.
    teacher: String,
}

impl ServerProcess {
    fn start(program: &Path, folder: &Path, port: u16) -> Self {
        let mut command = Command::new(program);
        command.args(["serve", "--json", "--listen", &format!("127.0.0.1:{port}")]).arg(folder);
        let mut child =
            command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("a program");
        let mut line = String::new();
        let out = child.stdout.take().expect("it is piped");
        BufReader::new(out).read_line(&mut line).expect("text");
        let said: serde_json::Value = serde_json::from_str(&line).expect("the server starts");
        let text = |key: &str| said[key].as_str().unwrap_or_default();
        let port = text("address").trim_end_matches('/').rsplit(':').next().map(str::parse);
        let address = (Ipv4Addr::LOCALHOST, port.and_then(Result::ok).expect("a port")).into();
        let teacher = format!("/{}", text("teacher").rsplit('/').next().unwrap_or_default());
        Self { child, address, teacher, code: text("code").parse().expect("a code") }
    }

    fn idle_share(&self) -> Option<f64> {
        // The time in user and system mode, in hundredths of a second.
        let used = || -> Option<f64> {
            let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
            stat.rsplit(") ")
                .next()?
                .split(' ')
                .skip(11)
                .take(2)
                .map(|it| it.parse::<f64>().ok())
                .sum()
        };
        thread::sleep(2 * PAGE_PAUSE);
        let before = used()?;
        thread::sleep(IDLE_WATCH);
        Some((used()? - before) / 100.0 / IDLE_WATCH.as_secs_f64())
    }

    fn peak_memory(&self) -> Option<u64> {
        super::peak_memory_of(self.child.id())
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

struct SimulatedPupil {
    number: usize,
    join: Vec<u8>,
    /// One for each move, made beforehand so that the pupils leave the processors to the server.
    posts: Vec<Vec<u8>>,
    whole: HandIn,
    acknowledged: AtomicUsize,
}

impl SimulatedPupil {
    fn new(
        number: usize,
        listed: Option<&ListedPupil>,
        assignment: &Arc<Assignment>,
        code: &ClassCode,
    ) -> Self {
        let mut rng = Rng::with_seed(number as u64);
        let secret = listed.map_or_else(|| Secret(rng.u128(..)), |it| it.key);
        // With no list, every name is taken twice.
        let (id, name) = listed.map_or_else(
            || (secret.learner(), pupil_name(number / 2)),
            |it| (it.id, it.name.clone()),
        );
        let join = http::post(
            ApiRoute::Join,
            &JoinRequest { code: code.clone(), secret, name: name.clone() },
        );
        let mut posts = Vec::new();
        let whole = work_through(assignment, (id, name), &mut rng, |so_far| {
            let upload_request =
                UploadRequest { code: code.clone(), secret, hand_in: so_far.to_json() };
            posts.push(http::post(ApiRoute::Work, &upload_request));
        });
        Self { number, join, posts, whole, acknowledged: AtomicUsize::new(0) }
    }

    /// Gives when each post began and how long it took, and the number of retries.
    fn work(
        &self,
        server: SocketAddr,
        start: &Barrier,
        thought: Duration,
    ) -> (Vec<(Instant, Duration)>, usize) {
        let (mut rng, mut retries) = (Rng::with_seed(self.number as u64), 0);
        start.wait();
        insist::<serde_json::Value>(server, &self.join, &mut retries);
        let send = |post: &Vec<u8>| {
            thread::sleep(thought.mul_f64(2.0 * rng.f64()));
            let (UploadResponse { saved }, latency) = insist(server, post, &mut retries);
            self.acknowledged.store(saved, SeqCst);
            latency
        };
        (self.posts.iter().map(send).collect(), retries)
    }
}

/// Sends a request until it is answered, by the app's own reading of the replies.
fn insist<T: serde::de::DeserializeOwned>(
    server: SocketAddr,
    request: &[u8],
    retries: &mut usize,
) -> (T, (Instant, Duration)) {
    let first_try = Instant::now();
    while first_try.elapsed() < PATIENCE {
        let began = Instant::now();
        let reply = http::exchange(server, request).map_or(ServerReply::Unreachable, |answer| {
            let body = String::from_utf8_lossy(&answer.body).into_owned();
            ServerReply::Answered { status: answer.status, body }
        });
        match reply.read() {
            Ok(message) => return (message, (began, began.elapsed())),
            Err(RequestFailure::Refused(why)) => panic!("a pupil was refused: {}", why.english()),
            Err(RequestFailure::Passing(_)) => *retries += 1,
        }
        thread::sleep(RETRY);
    }
    panic!("the server does not answer")
}
