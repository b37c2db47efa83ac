//! Codes: a JSON text as one word that survives links, chats and mail programs.

mod deflate;
mod pack;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use super::fault::{DocumentError, FORMAT, MAX_BYTES};
use crate::explain::say;
use crate::rules::named::named_enum;

const START: &str = "ChessTutor-";
const END: &str = ".EndOfCode";
/// The most codes in one text, and the most that they may unfold to together.
const MAX_CODES: usize = 10_000;
const MAX_MEGABYTES: usize = 64;

named_enum! {
    /// What a code holds.
    pub(super) enum CodeKind {
        Assignment = "assignment",
        HandIn = "handin",
    }
}

pub(super) fn write(kind: CodeKind, json: &str) -> String {
    let (text, packed) = pack::split(json);
    let length = u32::try_from(packed.len()).unwrap_or(u32::MAX);
    let body = [&length.to_be_bytes(), &packed[..], &deflate::shrink(text.as_bytes())].concat();
    let sealed = [&crc32fast::hash(&body).to_be_bytes(), &body[..]].concat();
    format!("{START}{kind}-{FORMAT}.{}{END}", BASE64.encode(sealed))
}

/// A code that was found in a text.
pub(super) struct FoundCode {
    /// Where it starts, from 1.
    pub line: usize,
    pub json: Result<(CodeKind, String), DocumentError>,
}

/// Every code in `text`, whatever stands around it and however it was wrapped or quoted.
pub(super) fn find(text: &str) -> impl Iterator<Item = FoundCode> {
    let squeezed = text.replace(is_added_by_mail, "");
    let (mut lines, mut line, mut passed) = (text.lines(), 0, 0);
    let mut room = MAX_MEGABYTES * 1_000_000;
    let mut found = Vec::new();

    for (at, code) in bodies(&squeezed) {
        while let Some(next) = (passed <= at).then(|| lines.next()).flatten() {
            passed += next.split(is_added_by_mail).map(str::len).sum::<usize>();
            line += 1;
        }
        if room == 0 || found.len() == MAX_CODES {
            let why = say!("fault-too-many-codes", most = MAX_CODES, megabytes = MAX_MEGABYTES);
            found.push(FoundCode { line, json: Err(DocumentError::Invalid(why)) });
            break;
        }
        let json = code.and_then(|(kind, body)| Ok((kind, read(body, &mut room)?)));
        found.push(FoundCode { line, json });
    }
    found.into_iter()
}

/// The kind of a code and what stands between its heading and its end.
type CodeBody<'a> = Result<(CodeKind, &'a str), DocumentError>;

/// Each code with the place where it starts, up to a few more than [`MAX_CODES`].
fn bodies(squeezed: &str) -> Vec<(usize, CodeBody<'_>)> {
    let headings = squeezed.match_indices(START).filter_map(|(at, _)| CodePrefix::at(squeezed, at));
    let headings: Vec<_> = headings.take(MAX_CODES + 1).collect();

    let mut codes = Vec::new();
    let limits = headings.iter().map(|heading| heading.start).chain([squeezed.len()]);
    for (heading, limit) in [None].into_iter().chain(headings.iter().map(Some)).zip(limits) {
        let mut from = 0;
        if let Some(heading) = heading {
            let rest = &squeezed[heading.end..limit];
            let body = rest.split_once(END).map(|(body, _)| body);
            from = body.map_or(limit, |body| heading.end + body.len() + END.len());
            let body = DocumentError::unless_known(heading.format, FORMAT)
                .and(body.ok_or(DocumentError::CutOff));
            codes.push((heading.start, body.map(|body| (heading.kind, body))));
        }
        // An end by itself belongs to a code that has lost its start.
        let ends = squeezed[from..limit].match_indices(END);
        let ends = ends.take((MAX_CODES + 1).saturating_sub(codes.len()));
        codes.extend(ends.map(|(at, _)| (from + at, Err(DocumentError::CutOff))));
    }
    codes
}

/// Whether a code of this kind starts anywhere in `text`.
pub(super) fn is_in(text: &str, kind: CodeKind) -> bool {
    text.replace(is_added_by_mail, "").contains(&format!("{START}{kind}-"))
}

/// Spaces, quoting marks, the `=` that ends a line in a saved mail, and invisible breaks.
fn is_added_by_mail(c: char) -> bool {
    c.is_whitespace() || ">|=\u{ad}\u{200b}\u{2060}\u{feff}".contains(c)
}

/// Such as `ChessTutor-handin-1.`, and its place in the text.
struct CodePrefix {
    start: usize,
    end: usize,
    kind: CodeKind,
    format: u32,
}

impl CodePrefix {
    fn at(text: &str, start: usize) -> Option<Self> {
        let rest = &text[start + START.len()..];
        let (heading, _) = rest[..rest.floor_char_boundary(20)].split_once('.')?;
        let (kind, format) = heading.split_once('-')?;
        let end = start + START.len() + heading.len() + 1;
        Some(Self { start, end, kind: CodeKind::from_name(kind)?, format: format.parse().ok()? })
    }
}

/// Unfolds a code, and takes what that cost from `room`.
fn read(body: &str, room: &mut usize) -> Result<String, DocumentError> {
    let sealed = BASE64.decode(body).map_err(|_| DocumentError::Altered)?;
    let (length, rest) = unsealed(&sealed).and_then(split_number).ok_or(DocumentError::Altered)?;
    let (packed, shrunk) = rest.split_at_checked(length as usize).ok_or(DocumentError::Altered)?;
    let json = deflate::expand(shrunk).and_then(|text| pack::join(&text, packed));
    *room = room.saturating_sub(json.as_ref().map_or(MAX_BYTES, String::len));
    json
}

fn unsealed(sealed: &[u8]) -> Option<&[u8]> {
    let (checksum, body) = split_number(sealed)?;
    (checksum == crc32fast::hash(body)).then_some(body)
}

fn split_number(bytes: &[u8]) -> Option<(u32, &[u8])> {
    bytes.split_first_chunk().map(|(number, rest)| (u32::from_be_bytes(*number), rest))
}
