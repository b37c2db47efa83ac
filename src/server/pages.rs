//! The pages that the server makes itself.

use maud::{Markup, PreEscaped, html};

use super::routes::ServerState;
use crate::classroom::Qr;
use crate::classroom::report::html::page;
use crate::explain::{Locale, Text, say};

pub(super) const SCRIPT_PATH: &str = "/live-page.js";
pub(super) const SCRIPT: &str = include_str!("../../assets/live-page.js");
const STYLE: &str = include_str!("../../assets/live-page.css");

/// Anyone with the class code may see this, so it names nobody.
pub(super) fn projector(host: &ServerState) -> String {
    let locale = host.locale();
    let (invitation, title) = (&host.invitation, say!("live-join"));
    let (address, joined) = (invitation.address(), host.class.register().here.len());
    let main = html! {
        div.projector {
            @if let Some(qr) = Qr::of(&invitation.link_to(&address)) {
                (qr.to_svg(&locale.render(&say!("live-qr"))))
            }
            div {
                h1 { (locale.render(&title)) }
                p { (locale.render(&say!("live-scan"))) }
                b.address { (address) }
                p { (locale.render(&say!("live-code"))) }
                b.code { (invitation.code()) }
                p.count { (locale.render(&say!("live-joined", count = joined))) }
                small { (locale.render(&invitation.reach_in_words())) }
            }
        }
    };
    live(title, main, locale)
}

/// It does not say where the build was looked for, since anyone may see it.
pub(super) fn no_build(locale: Locale) -> String {
    message(&locale.render(&say!("serve-no-build")), locale)
}

pub(super) fn message(words: &str, locale: Locale) -> String {
    let title = locale.render(&say!("live-title"));
    page(&title, locale, head(), html! { h1 { (title) } p.message { (words) } })
}

/// A page that keeps itself up to date.
pub(super) fn live(title: Text, main: Markup, locale: Locale) -> String {
    let head = html! { (head()) script src=(SCRIPT_PATH) defer {} };
    let main = html! { p.lost role="alert" { (locale.render(&say!("live-lost"))) } (main) };
    page(&locale.render(&title), locale, head, main)
}

fn head() -> Markup {
    html! { link rel="icon" href="data:,"; style { (PreEscaped(STYLE)) } }
}
