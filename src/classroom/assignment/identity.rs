//! The identities of an assignment and its exercises, and the lots by which its puzzles are dealt.
//!
//! Hand-ins depend on these, so they are spelled out here, where no crate's update can change them.

use serde_json::{Value, json};

use super::{AssignmentRules, AssignmentSpec};
use crate::content::Draft;
use crate::progress::{AssignmentId, ItemKey, LearnerId};

impl AssignmentId {
    /// For an assignment that names no id: a hash of all but its note and its due date.
    pub(super) fn of(spec: &AssignmentSpec) -> Self {
        let AssignmentSpec {
            title, rules: AssignmentRules { hints, retries }, deal, parts, ..
        } = spec;
        Self(fnv(&spelled(&json!([title, hints, retries, deal.unwrap_or(0), parts]))))
    }

    /// A pupil is dealt the puzzles with the lowest lots.
    pub(super) fn lot(self, pupil: LearnerId, item: ItemKey) -> u64 {
        scramble(fnv(&format!("{self}{pupil}{}", item.0)))
    }
}

/// The keys of an exercise that play no part in marking an answer.
const WORDING: [&str; 14] = [
    "title",
    "text",
    "hints",
    "prompt",
    "after",
    "tries",
    "wrong",
    "marks",
    "view",
    "coordinates",
    "typing",
    "themes",
    "rating",
    "source",
];

/// Tells an exercise from others, however it is worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(pub u32);

impl Fingerprint {
    pub(super) fn of(draft: &Draft) -> Self {
        let mut keys = json!(draft);
        if let Some(keys) = keys.as_object_mut() {
            let has_right_id = keys.contains_key("right_id");
            keys.retain(|key, _| {
                !(WORDING.contains(&key.as_str()) || has_right_id && key == "right")
            });
        }
        Self(scramble(fnv(&spelled(&keys))) as u32)
    }
}

/// One text for each value, whatever order and escapes its file had.
fn spelled(value: &Value) -> String {
    let text = |text: &str| format!("{}:{text}", text.len());
    match value {
        Value::String(string) => text(string),
        Value::Array(values) => format!("[{}]", values.iter().map(spelled).collect::<String>()),
        Value::Object(table) => {
            let mut entries: Vec<_> = table.iter().collect();
            entries.sort_by_key(|&(key, _)| key);
            let entries = entries.into_iter().map(|(key, value)| text(key) + &spelled(value));
            format!("{{{}}}", entries.collect::<String>())
        }
        plain => format!("{plain};"),
    }
}

/// FNV-1a.
fn fnv(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// The last step of SplitMix64. Without it, neighbouring puzzles would draw neighbouring lots.
fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
