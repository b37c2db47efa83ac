//! The names under which the server answers.
//!
//! Whoever owns a public name can point it at this computer, and their page could then talk to the
//! class from any browser in the school. So only names that cannot be bought pass unasked.

use std::net::IpAddr;
use std::str::FromStr;

use hyper::http::uri::{Authority, InvalidUri};

/// The endings that are kept for private networks, or that routers use and nobody sells.
const PRIVATE_ENDINGS: [&str; 9] = [
    ".corp",
    ".home",
    ".home.arpa",
    ".internal",
    ".lan",
    ".local",
    ".localdomain",
    ".localhost",
    ".test",
];

/// A name or an address, without its port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HostName(String);

impl FromStr for HostName {
    type Err = InvalidUri;

    fn from_str(text: &str) -> Result<Self, InvalidUri> {
        let authority: Authority = text.parse()?;
        Ok(Self(authority.host().trim_matches(['[', ']', '.']).to_ascii_lowercase()))
    }
}

impl HostName {
    pub(super) fn is_private(&self) -> bool {
        let Self(name) = self;
        name.parse::<IpAddr>().is_ok()
            || !name.contains('.')
            || PRIVATE_ENDINGS.iter().any(|ending| name.ends_with(ending))
    }
}
