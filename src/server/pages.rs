//! The pages that the server makes itself.

use std::cmp::Reverse;

use maud::{Markup, PreEscaped, html};

use super::class::ClassStatus;
use super::routes::ServerState;
use crate::classroom::Qr;
use crate::classroom::report::Fraction;
use crate::classroom::report::html::{list, page};
use crate::explain::{Locale, Text, say};
use crate::progress::AssignmentId;

pub(super) const SCRIPT_PATH: &str = "/live-page.js";
pub(super) const SCRIPT: &str = include_str!("../../assets/live-page.js");
const STYLE: &str = include_str!("../../assets/live-page.css");

/// The report on the `chosen` assignment or, failing that, on the one with most hand-ins.
pub(super) fn teacher(host: &ServerState, chosen: Option<AssignmentId>) -> String {
    let (register, invitation) = (host.class.register(), &host.invitation);
    let shown = register
        .assignments
        .iter()
        .min_by_key(|(it, count)| (Some(it.id()) != chosen, Reverse(*count)));
    let shown = shown.map(|(assignment, _)| assignment);

    let unreadable = register.unreadable.iter().filter(|_| shown.is_none()).cloned();
    let warnings = register.trouble.clone().into_iter().chain(host.site.advice());
    let warnings = warnings.chain(shown.is_none().then(|| say!("serve-no-assignment")));
    let (code, key) = (invitation.code(), String::from(invitation.keys.key));
    let main = html! {
        div.door {
            p {
                b { (invitation.address()) } " · " (say!("live-code").english()) " " b { (code) }
                br;
                (invitation.reach_in_words().english())
            }
            a href={ "/projector?code=" (code) } target="_blank" { (say!("live-project").english()) }
        }
        (list("warnings", Locale::English, warnings.chain(unreadable)))
        (roll(&register))
        nav {
            @for (it, count) in register.assignments.iter().filter(|_| register.assignments.len() > 1) {
                a href={ "?key=" (key) "&assignment=" (it.id()) } aria-current=(shown == Some(it)) {
                    bdi { (it.spec().title) } " (" (count) ")"
                }
            }
        }
        @if let Some(assignment) = shown { (host.class.report(assignment)) }
    };
    live(shown.map_or_else(|| say!("live-title"), |it| Text::from(&it.spec().title)), main)
}

fn roll(register: &ClassStatus) -> Markup {
    html! {
        details open {
            summary { (say!("live-joined", count = register.pupils.len()).english()) }
            ul.roll {
                @for (name, progress) in &register.pupils {
                    @if let Some(Fraction { count, of }) = progress {
                        li class=(if count == of { "first-try" } else { "unfinished" }) {
                            bdi { (name) } " " small { (count) "/" (of) }
                        }
                    } @else {
                        li { bdi { (name) } }
                    }
                }
            }
        }
    }
}

/// Anyone with the class code may see this, so it names nobody.
pub(super) fn projector(host: &ServerState) -> String {
    let (invitation, title) = (&host.invitation, say!("live-join"));
    let (address, joined) = (invitation.address(), host.class.register().pupils.len());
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
fn live(title: Text, main: Markup) -> String {
    let head = html! { (head()) script src=(SCRIPT_PATH) defer {} };
    let main = html! { p.lost role="alert" { (say!("live-lost").english()) } (main) };
    page(&title.english(), head, main)
}

fn head() -> Markup {
    html! { link rel="icon" href="data:,"; style { (PreEscaped(STYLE)) } }
}
