//! Each limit, made small enough to reach.

use std::net::TcpStream;

use super::*;
use crate::server::throttle::Rate;

const THRICE: Rate = Rate { burst: 3, interval: Duration::from_secs(3600) };
const POST: &str = "POST /api/work HTTP/1.1\r\nHost: class\r\nConnection: close\r\n";

fn school(change: impl FnOnce(&mut Limits)) -> School {
    let mut limits = Limits::default();
    change(&mut limits);
    School::with(limits)
}

#[test]
fn a_body_that_is_too_large_is_refused_whether_or_not_its_length_is_told() {
    let told = School::new().send(format!("{POST}Content-Length: 3000001\r\n\r\n"));
    told.is_refusal(413, ApiError::TooLarge, "the limit is 3 MB");
    let chunks = format!("{POST}Transfer-Encoding: chunked\r\n\r\n65\r\n{:101}\r\n0\r\n\r\n", "");
    school(|it| it.body = 100).send(&chunks).is_refusal(413, ApiError::TooLarge, "too large");
    school(|it| it.all_bodies = 100).send(&chunks).is_refusal(503, ApiError::TooFast, "busy");
}

#[test]
fn a_hand_in_cannot_grow_past_its_limit_and_what_was_saved_stays() {
    let stages = stages_of(&HOMEWORK, 1, "Ada");
    let school = school(|limits| limits.hand_in = stages[0].to_json().len());
    assert_eq!(school.deliver(1, &stages[0]).status, 200);
    school.deliver(1, &stages[1]).is_refusal(413, ApiError::TooLarge, "Hand it in as a file");
    assert_eq!(school.saved(), stages[..1]);
}

#[test]
fn what_cannot_be_read_gets_a_short_reason() {
    let school = School::new();
    assert_eq!(school.join(1, &"é".repeat(40)).status, 200);
    for name in ["", "\u{200b}", &"é".repeat(41), &"x".repeat(100_000)] {
        let answer = school.join(1, name);
        answer.is_refusal(400, ApiError::Unreadable, "name");
        assert!(answer.body.len() < 400);
    }
    let garbage = school.send(format!("{POST}Content-Length: 3\r\n\r\n[[["));
    garbage.is_refusal(400, ApiError::Unreadable, "could not read");
    assert_eq!(school.get_with("/", &format!("Cookie: {}\r\n", "x".repeat(33_000))).status, 431);
}

#[test]
fn a_full_class_refuses_newcomers_and_keeps_its_pupils() {
    let school = school(|limits| limits.pupils = 2);
    assert_eq!([1, 2].map(|secret| school.join(secret, "Sam").status), [200; 2]);
    school.join(3, "Sam").is_refusal(403, ApiError::ClassFull, "it has 2 pupils");
    school.deliver(3, &work_of(3, "Sam")).is_refusal(403, ApiError::ClassFull, "full");
    assert_eq!(school.deliver(2, &work_of(2, "Sam")).status, 200);
}

#[test]
fn one_pupils_flood_holds_up_nobody_else() {
    let school = school(|limits| limits.pupil_rate = THRICE);
    assert_eq!([1, 1, 1, 1, 2].map(|it| school.join(it, "Sam").status), [200, 200, 200, 429, 200]);
    let refused = school.join(1, "Sam");
    refused.is_refusal(429, ApiError::TooFast, "Wait a moment");
    assert!(refused.head.contains("retry-after"));
}

#[test]
fn an_address_has_a_rate_and_a_lower_one_for_wrong_guesses() {
    let busy = school(|limits| limits.address_rate = THRICE);
    assert_eq!([(); 4].map(|()| busy.get("/").status), [200, 200, 200, 429]);
    let guessed = school(|limits| limits.guess_rate = THRICE);
    assert_eq!([(); 4].map(|()| guessed.get("/teacher?key=0").status), [403, 403, 403, 429]);
    assert_eq!(guessed.join(1, "Ada").status, 200);
}

#[test]
fn a_request_that_never_ends_is_told_so() {
    let soon = Duration::from_millis(300);
    let (slow_head, slow_body) =
        (school(|it| it.head_time = soon), school(|it| it.body_time = soon));
    slow_head.send(POST).is_refusal(408, ApiError::TooSlow, "too long to arrive");
    let cut_short = slow_body.send(format!("{POST}Content-Length: 9\r\n\r\n{{"));
    cut_short.is_refusal(408, ApiError::TooSlow, "too long to arrive");
}

#[test]
fn a_connection_past_the_limit_is_told_to_try_again() {
    let school = school(|limits| limits.connections = 2);
    let _idle = [(); 2].map(|()| TcpStream::connect(school.address()).unwrap());
    school.join(1, "Ada").is_refusal(503, ApiError::TooFast, "busy");
}

#[test]
fn a_public_name_is_answered_only_if_the_teacher_has_given_it() {
    let school = School::new();
    let ask = |school: &School, host: &str| {
        school.send(format!("GET / HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n"))
    };
    for host in ["192.168.1.7:8064", "[fe80::1]:8064", "localhost", "Room-4.LOCAL.:8064", "laptop"]
    {
        assert_eq!(ask(&school, host).status, 200, "{host}");
    }
    for host in ["chess.example.org", "10.0.0.1.example.org:8064", "local.example.org", "a b"] {
        let refusal = ask(&school, host);
        assert!(refusal.status == 421 && refusal.text().contains("--name"), "{host}");
    }
    let school = school.restart(|it| it.names = vec!["Chess.example.org".parse().unwrap()]);
    assert_eq!(ask(&school, "chess.example.org:8064").status, 200);
    assert_eq!(ask(&school, "other.example.org:8064").status, 421);
}

#[test]
fn a_port_that_the_system_reserves_counts_as_one_that_is_taken() {
    let error = |kind: std::io::ErrorKind| {
        crate::server::StartError::Socket("127.0.0.1:8064".parse().unwrap(), kind.into())
    };
    assert!(error(std::io::ErrorKind::PermissionDenied).is_about_the_port());
    assert!(!error(std::io::ErrorKind::AddrNotAvailable).is_about_the_port());
}
