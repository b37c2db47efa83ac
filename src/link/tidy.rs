//! Undoing what mail programs, their filters and the sentence round it do to a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use percent_encoding::percent_decode_str;

/// How often a link may have been wrapped, or escaped.
const MAX_LAYERS: usize = 4;
const AMPERSANDS: [&str; 3] = ["&amp;", "&#38;", "&#x26;"];
/// What ends a sentence, a bracket or a quotation. No value of a link needs one at its end.
const CLOSING_SIGNS: &str = ".,;:!?)]}>\"'’”»…*/\u{200b}";

/// What follows the `#`, or all of a text that is no whole address. None, if an address has lost it.
pub(super) fn fragment(text: &str) -> Option<String> {
    let mut address = with_plain_ampersands(text.trim());
    for _ in 0..MAX_LAYERS {
        match wrapped_in(&address) {
            Some(inner) => address = with_plain_ampersands(&inner),
            None => break,
        }
    }
    if let Some((_, fragment)) = address.split_once('#') {
        Some(decoded(fragment))
    } else if is_an_address(&address) {
        decoded(&address).split_once('#').map(|(_, fragment)| fragment.to_owned())
    } else {
        Some(decoded(&address))
    }
}

pub(super) fn decoded(text: &str) -> String {
    let decode = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    with_plain_ampersands(&(0..MAX_LAYERS).fold(text.to_owned(), decode))
}

/// The `key=value&key=value` of a fragment, without trackers and stray signs.
pub(super) fn keys(fragment: &str) -> String {
    let is_stray = |c: char| c.is_whitespace() || CLOSING_SIGNS.contains(c);
    let pairs = fragment.split('&').flat_map(split_at_query);
    let pairs = pairs.map(|pair| pair.trim_start().trim_end_matches(is_stray));
    let is_ours = |pair: &&str| !pair.is_empty() && !pair.to_lowercase().starts_with("utm_");
    pairs.filter(is_ours).collect::<Vec<_>>().join("&")
}

/// A tracker adds `?key=value` to the very end. A `?` with no key after it is a comment on a move.
fn split_at_query(pair: &str) -> [&str; 2] {
    match pair.rsplit_once('?') {
        Some((ours, query)) if query.contains('=') => [ours, query],
        _ => [pair, ""],
    }
}

fn with_plain_ampersands(text: &str) -> String {
    let escapes = AMPERSANDS.iter().cycle().take(AMPERSANDS.len() * MAX_LAYERS);
    escapes.fold(text.to_owned(), |text, escape| text.replace(escape, "&"))
}

fn is_an_address(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, _)| !scheme.contains(['=', '#']))
}

/// The address that a mail filter's own address leads on to.
fn wrapped_in(address: &str) -> Option<String> {
    if let Some((_, wrapped)) = address.split_once("/v3/__") {
        return proofpoint_3(wrapped);
    }
    // A fragment that is still in the open needs no unwrapping.
    let (_, query) = address.split_once('?').filter(|_| !address.contains('#'))?;
    let values = query.split('&').filter_map(|pair| Some(pair.split_once('=')?.1));
    let unescaped = values.map(|value| {
        let is_proofpoint_2 = value.contains("-3A__");
        let value =
            if is_proofpoint_2 { value.replace('_', "/").replace('-', "%") } else { value.into() };
        percent_decode_str(&value).decode_utf8_lossy().into_owned()
    });
    unescaped.filter(|value| is_an_address(value)).max_by_key(String::len)
}

/// Each sign that was taken out is a `*`, and they follow the address in Base64.
fn proofpoint_3(wrapped: &str) -> Option<String> {
    let (address, rest) = wrapped.rsplit_once("__;")?;
    let signs = String::from_utf8(BASE64.decode(rest.split('!').next()?).ok()?).ok()?;
    let mut signs = signs.chars();
    address.chars().map(|c| if c == '*' { signs.next() } else { Some(c) }).collect()
}
