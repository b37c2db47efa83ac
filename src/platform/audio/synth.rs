//! The six sounds, written as notes and turned into samples.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use super::Sound;

/// Samples a second. No note comes near half of this.
pub(crate) const SAMPLE_RATE: u32 = 24_000;

// Pitches, in hertz.
const E4: f32 = 329.6;
const F_SHARP4: f32 = 370.0;
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;

impl Sound {
    /// One channel, from -1 to 1. Each sound is worked out once, when it is first played.
    pub(crate) fn samples(self) -> &'static [f32] {
        static SAMPLES: [OnceLock<Vec<f32>>; 6] = [const { OnceLock::new() }; 6];
        SAMPLES[self as usize].get_or_init(|| mix(&self.notes()))
    }

    fn notes(self) -> Vec<MusicalNote> {
        match self {
            Self::Move => vec![WOOD.at(0.0, E4)],
            // One piece meets the other, and is then put down.
            Self::Capture => vec![WOOD.at(0.0, C5), WOOD.at(0.07, E4)],
            Self::Check => vec![WOOD.at(0.0, E4), BELL.at(0.05, A5)],
            // The falling third of "uh-oh", since trying a move is nothing to be told off for.
            Self::Refused => vec![HUM.at(0.0, A4), HUM.at(0.14, F_SHARP4)],
            Self::Right => vec![BELL.at(0.0, G5), BELL.at(0.1, C6)],
            Self::Finished => vec![
                BELL.at(0.0, C5),
                BELL.at(0.12, E5),
                BELL.at(0.24, G5),
                BELL.at(0.4, C6),
                HUM.at(0.4, G4),
            ],
        }
    }
}

struct Instrument {
    /// The seconds that a note takes to swell.
    attack: f32,
    /// The seconds that it takes to die away.
    length: f32,
    /// Each as a multiple of the note's pitch, and its loudness.
    partials: &'static [(f32, f32)],
}

/// Partials that are out of tune with each other are heard as a knock, and not as a note.
const WOOD: Instrument = Instrument {
    attack: 0.001,
    length: 0.1,
    partials: &[(0.62, 0.1), (1.0, 0.2), (1.71, 0.12), (2.83, 0.1), (4.37, 0.07), (6.9, 0.04)],
};
const BELL: Instrument =
    Instrument { attack: 0.005, length: 0.55, partials: &[(1.0, 0.2), (2.0, 0.04), (4.0, 0.015)] };
const HUM: Instrument =
    Instrument { attack: 0.025, length: 0.32, partials: &[(1.0, 0.24), (2.0, 0.04)] };

impl Instrument {
    fn at(&'static self, start: f32, pitch: f32) -> MusicalNote {
        MusicalNote { instrument: self, start, pitch }
    }
}

struct MusicalNote {
    instrument: &'static Instrument,
    /// In seconds from the start of the sound.
    start: f32,
    pitch: f32,
}

impl MusicalNote {
    fn samples(&self) -> impl Iterator<Item = f32> {
        let Instrument { attack, length, partials } = *self.instrument;
        (0..=sample_at(length)).map(move |index| {
            let time = index as f32 / SAMPLE_RATE as f32;
            let swell = (time / attack).min(1.0);
            let left = (1.0 - time / length).max(0.0);
            let partial = |&(multiple, loudness): &(f32, f32)| {
                // As in anything that is struck, the higher partials die first.
                let fade = left.powf(2.0 + 2.0 * multiple);
                loudness * fade * (TAU * self.pitch * multiple * time).sin()
            };
            swell * partials.iter().map(partial).sum::<f32>()
        })
    }
}

fn sample_at(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

fn mix(notes: &[MusicalNote]) -> Vec<f32> {
    let mut mixed = Vec::new();
    for note in notes {
        for (index, sample) in (sample_at(note.start)..).zip(note.samples()) {
            if mixed.len() <= index {
                mixed.resize(index + 1, 0.0);
            }
            mixed[index] += sample;
        }
    }
    mixed
}

#[cfg(test)]
mod tests {
    use super::Sound::{Capture, Check, Finished, Move, Refused, Right};
    use super::*;

    const SOUNDS: [Sound; 6] = [Move, Capture, Check, Refused, Right, Finished];

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_short_and_can_be_heard_but_is_far_from_clipping() {
        for sound in SOUNDS {
            let samples = sound.samples();
            assert!((sample_at(0.05)..sample_at(1.0)).contains(&samples.len()), "{sound:?}");
            assert!(samples.iter().all(|sample| sample.is_finite()), "{sound:?}");
            assert!((0.1..0.6).contains(&peak(samples)), "{sound:?}: {}", peak(samples));
        }
    }

    #[test]
    fn every_sound_starts_and_ends_in_silence() {
        for sound in SOUNDS {
            let samples = sound.samples();
            assert_eq!(samples[0], 0.0, "{sound:?}");
            assert!(peak(&samples[samples.len() - sample_at(0.005)..]) < 0.001, "{sound:?}");
        }
    }

    #[test]
    fn no_two_sounds_are_alike() {
        for (index, one) in SOUNDS.iter().enumerate() {
            for other in &SOUNDS[..index] {
                let pairs = one.samples().iter().zip(other.samples());
                let difference: Vec<f32> = pairs.map(|(a, b)| a - b).collect();
                assert!(peak(&difference) > 0.1, "{one:?} and {other:?}");
            }
        }
    }
}
