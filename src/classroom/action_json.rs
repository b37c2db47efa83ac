//! How an action is written in a hand-in.

use serde::{Deserialize, Serialize};

use crate::exercise::{StoredInput, Verdict, read_attempt};
use crate::notation::excerpt;
use crate::progress::{Action, ActionId, Answer, Event, ItemKey, Stamp, Time, Writer};
use crate::rules::Reason;

#[derive(Serialize, Deserialize)]
struct ActionJson {
    at: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    item: ItemKey,
    did: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    was: Option<String>,
}

impl Serialize for Action<ItemKey> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { stamp: Stamp { at, id }, clock, place, event } = self;
        let (did, from, reply) = match event {
            Event::Answered(answer) => (answer.input.to_string(), None, answer.computer_move),
            Event::Opened { from } => ("open".into(), *from, None),
            Event::Restarted => ("restart".into(), None, None),
            Event::Hinted | Event::Explored => ("hint".into(), None, None),
            Event::SolutionShown => ("solution".into(), None, None),
            Event::Read => ("read".into(), None, None),
            Event::Posed(..)
            | Event::Began(_)
            | Event::Finished
            | Event::Left
            | Event::Failed
            | Event::Game(_) => {
                unreachable!("no hand-in holds these")
            }
        };
        let json = ActionJson {
            at: *at,
            clock: (clock != at).then_some(*clock),
            id: (*id != id_by_content(*at, *place, &did)).then(|| id.to_string()),
            item: *place,
            did,
            from: from.map(|it| it.to_string()),
            reply: reply.map(|it| it.to_string()),
            was: write_verdict(event.verdict()),
        };
        json.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Action<ItemKey> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ActionJson::deserialize(deserializer)?.action().map_err(serde::de::Error::custom)
    }
}

impl ActionJson {
    fn action(self) -> Result<Action<ItemKey>, String> {
        let read_id =
            |text: Option<String>| text.map(|it| known(&it, |it| it.parse().ok())).transpose();
        let verdict = self.was.map_or(Ok(Verdict::Continue), |was| known(&was, read_verdict))?;
        let reply = self.reply.map(|reply| known(&reply, read_attempt)).transpose()?;
        let event = match self.did.as_str() {
            "open" => Event::Opened { from: read_id(self.from)? },
            "restart" => Event::Restarted,
            "hint" => Event::Hinted,
            "solution" => Event::SolutionShown,
            "read" => Event::Read,
            did => Event::Answered(Answer {
                computer_move: reply,
                ..Answer::new(known(did, StoredInput::read)?, verdict)
            }),
        };
        let id = read_id(self.id)?.unwrap_or_else(|| id_by_content(self.at, self.item, &self.did));
        let stamp = Stamp { at: self.at, id };
        Ok(Action { stamp, clock: self.clock.unwrap_or(self.at), place: self.item, event })
    }
}

fn known<T>(text: &str, read: fn(&str) -> Option<T>) -> Result<T, String> {
    read(text).ok_or_else(|| format!("`{}` cannot be understood", excerpt(text)))
}

/// An action without an `id` is known by all that it says, so two of one millisecond are both kept.
fn id_by_content(at: Time, item: ItemKey, did: &str) -> ActionId {
    let mut hash = crc32fast::Hasher::new();
    for bytes in [&at.0.to_be_bytes()[..], &item.0.to_be_bytes(), did.as_bytes()] {
        hash.update(bytes);
    }
    ActionId { writer: Writer::UNKNOWN, serial: hash.finalize().into() }
}

fn write_verdict(verdict: Verdict) -> Option<String> {
    Some(match verdict {
        Verdict::Continue => return None,
        Verdict::Refused(reason) => format!("refused {reason}"),
        Verdict::Wrong => "missed".into(),
        Verdict::Solved { over_par: false } => "solved".into(),
        Verdict::Solved { over_par: true } => "solved over-par".into(),
    })
}

fn read_verdict(text: &str) -> Option<Verdict> {
    Some(match text {
        "missed" => Verdict::Wrong,
        "solved" => Verdict::Solved { over_par: false },
        "solved over-par" => Verdict::Solved { over_par: true },
        _ => Verdict::Refused(Reason::from_name(text.strip_prefix("refused ")?)?),
    })
}
