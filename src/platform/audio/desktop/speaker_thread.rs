//! A [`Speaker`] whose thread plays one sound after another.

use std::sync::OnceLock;
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::platform::audio::{Sound, Speaker};

const MAX_WAITING: usize = 3;
/// A sound that is later than this no longer belongs to what is on the screen.
const MAX_DELAY: Duration = Duration::from_secs(1);

/// Returns when the samples have been heard.
type PlaySamples = fn(&[f32]) -> io::Result<()>;

pub(super) struct SpeakerThread {
    play: PlaySamples,
    queue: OnceLock<SyncSender<(Sound, Instant)>>,
}

impl SpeakerThread {
    pub(super) fn new(play: PlaySamples) -> Self {
        Self { play, queue: OnceLock::new() }
    }

    fn start(&self) -> SyncSender<(Sound, Instant)> {
        let (sender, queue) = mpsc::sync_channel::<(Sound, Instant)>(MAX_WAITING);
        let play = self.play;
        thread::spawn(move || {
            for (sound, asked) in queue {
                if asked.elapsed() < MAX_DELAY {
                    // With no device there is silence, and the next sound tries again.
                    play(sound.samples()).ok();
                }
            }
        });
        sender
    }
}

impl Speaker for SpeakerThread {
    fn play(&self, sound: Sound) {
        self.queue.get_or_init(|| self.start()).try_send((sound, Instant::now())).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_hangs_holds_nobody_up() {
        let speaker = SpeakerThread::new(|_| {
            thread::sleep(Duration::from_secs(60));
            Ok(())
        });
        let start = Instant::now();
        for _ in 0..100 {
            speaker.play(Sound::Move);
        }
        assert!(start.elapsed() < Duration::from_secs(30));
    }
}
