//! A [`Voice`] that leaves all the waiting to a thread.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use super::speech_service::{Connect, Connection, SpeechService};
use crate::platform::audio::{Voice, VoiceStatus};

/// After this the voice counts as missing, until the search does end.
const MAX_SEARCH: Duration = Duration::from_secs(4);
/// A voice that is missing is looked for again so often, for as long as its status is asked.
const SEARCH_INTERVAL: Duration = Duration::from_secs(30);

pub(super) struct VoiceThread {
    connect: Connect,
    commands: OnceLock<Sender<VoiceCommand>>,
    statuses: Arc<Statuses>,
}

enum VoiceCommand {
    Search { language: String },
    Say { words: String, language: String },
    Stop,
}

impl VoiceThread {
    pub(super) fn new(
        connect: impl Fn() -> io::Result<Box<dyn SpeechService>> + Send + Sync + 'static,
    ) -> Self {
        Self { connect: Arc::new(connect), commands: OnceLock::new(), statuses: Arc::default() }
    }

    fn send(&self, command: VoiceCommand) {
        let commands = self.commands.get_or_init(|| {
            let (sender, receiver) = mpsc::channel();
            let (connect, statuses) = (Arc::clone(&self.connect), Arc::clone(&self.statuses));
            thread::spawn(move || serve(&receiver, Connection::new(connect), &statuses));
            sender
        });
        // If the thread has died, there is silence.
        commands.send(command).ok();
    }
}

impl Voice for VoiceThread {
    fn say(&self, words: &str, language: &str) {
        self.send(VoiceCommand::Say { words: words.into(), language: language.into() });
    }

    fn stop(&self) {
        if self.commands.get().is_some() {
            self.send(VoiceCommand::Stop);
        }
    }

    fn status(&self, language: &str) -> VoiceStatus {
        use VoiceStatus::{Missing, Searching};
        let mut statuses = self.statuses.lock();
        let status = match statuses.get(language).map(|(status, since)| (*status, since.elapsed()))
        {
            None => Searching,
            Some((Missing, age)) if age > SEARCH_INTERVAL => Missing,
            Some((Searching, age)) if age > MAX_SEARCH => return Missing,
            Some((status, _)) => return status,
        };
        statuses.insert(language.into(), (status, Instant::now()));
        self.send(VoiceCommand::Search { language: language.into() });
        status
    }
}

/// The status of each language, and when it was set.
#[derive(Default)]
struct Statuses(Mutex<HashMap<String, (VoiceStatus, Instant)>>);

impl Statuses {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, (VoiceStatus, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn serve(commands: &Receiver<VoiceCommand>, mut connection: Connection, statuses: &Statuses) {
    while let Ok(first) = commands.recv() {
        let waiting: Vec<VoiceCommand> = iter::once(first).chain(commands.try_iter()).collect();
        // Of what has piled up behind a slow service, only the last words still matter.
        let last = waiting.iter().rposition(|it| !matches!(it, VoiceCommand::Search { .. }));
        for (index, command) in waiting.into_iter().enumerate() {
            let (language, words) = match command {
                VoiceCommand::Search { language } => (language, None),
                _ if Some(index) != last => continue,
                VoiceCommand::Say { words, language } => (language, Some(words)),
                VoiceCommand::Stop => {
                    connection.stop();
                    continue;
                }
            };
            let has_voice = connection.speak(&language, words.as_deref());
            let status = if has_voice { VoiceStatus::Ready } else { VoiceStatus::Missing };
            statuses.lock().insert(language, (status, Instant::now()));
        }
    }
    connection.stop();
}
