//! The teacher's page: who is here and who is stuck, and below that one report, the term or a replay.

use maud::{Markup, html};

use super::attendance::Stuck;
use super::routes::ServerState;
use super::{Register, pages};
use crate::classroom::class::{AssignmentState, Given};
use crate::classroom::report::html::list;
use crate::explain::{Locale, Text, say};
use crate::progress::{AssignmentId, ItemNumber, LearnerId};

#[derive(Clone, Copy)]
pub(super) enum TeacherView {
    /// With none, on the latest assignment that is open.
    Report(Option<AssignmentId>),
    Term,
    Replay(AssignmentId, LearnerId, ItemNumber),
}

/// The address of the page, with the key in it.
pub(super) fn address(host: &ServerState, route: &str) -> String {
    format!("/teacher{route}?key={}", String::from(host.invitation.keys.key))
}

pub(super) fn page(host: &ServerState, view: TeacherView) -> String {
    let (register, folder, here) = (host.class.register(), host.class.folder(), address(host, ""));
    let (class, locale) = (&register.class, host.locale());
    let shown = match view {
        TeacherView::Report(chosen) => {
            let latest =
                || class.all_given().iter().max_by_key(|it| it.state() == AssignmentState::Open);
            chosen.and_then(|id| class.given(id)).or_else(latest)
        }
        TeacherView::Replay(id, ..) => class.given(id),
        TeacherView::Term => None,
    };
    let of = |given: &Given| format!("{here}&assignment={}", given.id());
    let download = |query: String| {
        html! {
            p.door { a href={ (address(host, "/marks.csv")) (query) } download { (locale.render(&say!("live-csv"))) } }
        }
    };
    let body = match (view, shown) {
        (TeacherView::Replay(_, pupil, item), Some(given)) => {
            folder.report(class, given).replay_html(pupil, item, locale)
        }
        (_, Some(given)) => html! {
            (download(format!("&assignment={}", given.id())))
            (folder.report(class, given).to_html_part(locale, Some(&of(given))))
        },
        (_, None) => html! { (download(String::new())) (folder.term().to_html(locale)) },
    };
    // The page's script asks for this address from now on, so that a new assignment does not move the teacher.
    let own_address = shown.filter(|_| matches!(view, TeacherView::Report(None))).map(of);
    let listed =
        class.all_given().iter().rev().filter(|it| it.state() != AssignmentState::Archived);
    let main = html! {
        (invitation(host))
        (list("warnings", locale, host.class.warnings().into_iter().chain(host.site.advice())))
        (questions(host, &register))
        (roll(&register, &here, locale))
        nav data-address=[own_address] {
            a href={ (here) "&term=" } aria-current=(shown.is_none()) { (locale.render(&say!("class-term"))) }
            @for given in listed {
                a href=(of(given)) aria-current=(shown.map(Given::id) == Some(given.id())) { bdi { (given.title()) } }
            }
        }
        (body)
    };
    pages::live(
        shown.map_or_else(|| folder.name().into(), |it| Text::from(it.title())),
        main,
        locale,
    )
}

fn invitation(host: &ServerState) -> Markup {
    let (invitation, code, locale) = (&host.invitation, host.invitation.code(), host.locale());
    html! {
        div.door {
            p {
                b { (invitation.address()) } " · " (locale.render(&say!("live-code"))) " " b { (code) }
                br;
                (locale.render(&invitation.reach_in_words()))
            }
            a href={ "/projector?code=" (code) } target="_blank" { (locale.render(&say!("live-project"))) }
        }
    }
}

/// What waits for the teacher's word, each with its buttons.
fn questions(host: &ServerState, register: &Register) -> Markup {
    let (answer, class, locale) = (address(host, "/answer"), &register.class, host.locale());
    let button = |query: String, label: Text| {
        html! {
            form method="post" action={ (answer) (query) } { button { (locale.render(&label)) } }
        }
    };
    html! {
        @for (device, name) in &register.waiting {
            div.question {
                p { (locale.render(&say!("live-waiting", name = name.as_str()))) }
                @for pupil in class.roster().candidates_for(name).iter().filter_map(|&id| class.roster().entry(id)) {
                    (button(format!("&admit={device}&pupil={}", pupil.id), say!("question-is", name = pupil.name.as_str())))
                }
                (button(format!("&admit={device}"), say!("question-new")))
                (button(format!("&turn-away={device}"), say!("live-turn-away")))
            }
        }
        @for member in &register.locked_out {
            div.question { p { (locale.render(&say!("live-locked-out", name = member.label.as_str()))) } }
        }
        @for given in class.all_given().iter().filter(|it| it.held_edit.is_some()) {
            div.question {
                p { bdi { (given.title()) } }
                (button(format!("&accept={}", given.id()), say!("held-edit-accept")))
                (button(format!("&refuse={}", given.id()), say!("held-edit-refuse")))
            }
        }
    }
}

fn roll(register: &Register, here: &str, locale: Locale) -> Markup {
    html! {
        ul.stuck {
            @for (Stuck { work, item, .. }, words) in register.stuck() {
                li { a href={ (here) "&assignment=" (work.assignment) "&pupil=" (work.pupil) "&item=" (item) } { (locale.render(&words)) } }
            }
        }
        details open {
            summary { (locale.render(&say!("live-joined", count = register.here.len()))) }
            ul.roll { @for it in &register.here { li { bdi { (it.member.label) } } } }
        }
        @if !register.absent.is_empty() {
            details open {
                summary { (locale.render(&say!("live-absent", count = register.absent.len()))) }
                ul.roll { @for it in &register.absent { li { bdi { (it.label) } } } }
            }
        }
    }
}
