//! The pages that the server makes itself.

use maud::{Markup, PreEscaped, html};

use super::routes::ServerState;
use crate::classroom::Qr;
use crate::classroom::report::html::page;
use crate::explain::{Text, say};

pub(super) const SCRIPT_PATH: &str = "/live-page.js";
pub(super) const SCRIPT: &str = include_str!("../../assets/live-page.js");
const STYLE: &str = include_str!("../../assets/live-page.css");

/// Anyone with the class code may see this, so it names nobody.
pub(super) fn projector(host: &ServerState) -> String {
    let (invitation, title) = (&host.invitation, say!("live-join"));
    let (address, joined) = (invitation.address(), host.class.register().here.len());
    let main = html! {
        div.projector {
            @if let Some(qr) = Qr::of(&invitation.link_to(&address)) {
                (qr.to_svg(&say!("live-qr").english()))
            }
            div {
                h1 { (title.english()) }
                p { (say!("live-scan").english()) }
                b.address { (address) }
                p { (say!("live-code").english()) }
                b.code { (invitation.code()) }
                p.count { (say!("live-joined", count = joined).english()) }
                small { (invitation.reach_in_words().english()) }
            }
        }
    };
    live(title, main)
}

/// It does not say where the build was looked for, since anyone may see it.
pub(super) fn no_build() -> String {
    message(&say!("serve-no-build").english())
}

pub(super) fn message(words: &str) -> String {
    let title = say!("live-title").english();
    page(&title, head(), html! { h1 { (title) } p.message { (words) } })
}

/// A page that keeps itself up to date.
pub(super) fn live(title: Text, main: Markup) -> String {
    let head = html! { (head()) script src=(SCRIPT_PATH) defer {} };
    let main = html! { p.lost role="alert" { (say!("live-lost").english()) } (main) };
    page(&title.english(), head, main)
}

fn head() -> Markup {
    html! { link rel="icon" href="data:,"; style { (PreEscaped(STYLE)) } }
}
