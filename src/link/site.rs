//! Where a school hosts the tutor.

use http::Uri;

use crate::explain::{Text, say};

/// The address of a hosted tutor, as a teacher types it. Without a scheme it is taken for HTTPS.
pub(crate) fn read_site(typed: &str) -> Result<String, Text> {
    let typed = typed.trim().split('#').next().unwrap_or_default();
    let site = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    let is_sound = site.parse::<Uri>().is_ok_and(|uri| {
        matches!(uri.scheme_str(), Some("http" | "https"))
            && uri.host().is_some_and(|it| !it.is_empty())
    });
    is_sound.then_some(site).ok_or_else(|| say!("serve-bad-site"))
}
