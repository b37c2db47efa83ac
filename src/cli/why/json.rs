//! An answer as one line of JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::answer::{WhyAnswer, WhySubject};
use crate::explain::Lasting;
use crate::notation::{fen, san};
use crate::search::dead::Helpmate;

#[derive(Serialize)]
struct JsonAnswer<'a> {
    #[serde(flatten)]
    verdict: JsonVerdict,
    article: Option<&'static str>,
    text: String,
    notes: Vec<&'static str>,
    fen: String,
    status: &'static str,
    claims: Vec<&'static str>,
    warnings: &'a [String],
    headline: &'a str,
    lesson: Option<&'static str>,
    marks: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonVerdict {
    Position {},
    Legal {
        legal: bool,
        uci: String,
        san: String,
    },
    Refused {
        legal: bool,
        reason: &'static str,
        culprits: Vec<String>,
        lasting: Option<&'static str>,
        suggestions: Vec<String>,
    },
    Loss {
        result: Option<&'static str>,
        mating_line: Vec<String>,
    },
}

fn strings(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub(super) fn write(answer: &Result<WhyAnswer, String>, out: &mut impl Write) -> io::Result<()> {
    match answer {
        Ok(answer) => serde_json::to_writer(&mut *out, &line(answer))?,
        Err(error) => serde_json::to_writer(&mut *out, &serde_json::json!({ "error": error }))?,
    }
    writeln!(out)
}

fn line(WhyAnswer { game, subject, explanation, warnings }: &WhyAnswer) -> JsonAnswer<'_> {
    let verdict = match subject {
        WhySubject::Position => JsonVerdict::Position {},
        WhySubject::Legal(mv) => {
            JsonVerdict::Legal { legal: true, uci: mv.to_string(), san: san(game.position(), *mv) }
        }
        WhySubject::Refused(refusal) => JsonVerdict::Refused {
            legal: false,
            reason: refusal.reason().name(),
            culprits: strings(refusal.culprits()),
            lasting: explanation.lasting.map(Lasting::name),
            suggestions: strings(&explanation.suggestions),
        },
        WhySubject::Loss { ending, helpmate } => JsonVerdict::Loss {
            result: (*helpmate != Helpmate::Undecided).then(|| ending.score()),
            mating_line: strings(helpmate.clone().into_line()),
        },
    };
    let notes = if let WhySubject::Legal(mv) = subject { game.notes(*mv) } else { Vec::new() };
    JsonAnswer {
        verdict,
        article: explanation.article(),
        text: explanation.text(),
        notes: notes.iter().map(|note| note.kind().name()).collect(),
        fen: fen(game.position()),
        status: game.status().name(),
        claims: game.claims().iter().map(|claim| claim.name()).collect(),
        warnings,
        headline: &explanation.headline,
        lesson: explanation.lesson(),
        marks: strings(&explanation.marks),
    }
}
