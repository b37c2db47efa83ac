//! Opening a profile with 100,000 attempts, which must take under 0.3 s.

use std::fmt::Write;
use std::fs;

use chess_tutor::bench_support::count_refusals;
use chess_tutor::rules::Reason;
use criterion::Criterion;

const ATTEMPTS: usize = 100_000;

/// A log in which each visit to a step is an opening and two attempts: a refusal and a solution.
fn long_log() -> String {
    let mut log = String::from("{\"chess-tutor\":\"progress\",\"format\":1,\"name\":\"Pupil\"}\n");
    for visit in 0..ATTEMPTS / 2 {
        let rule = Reason::ALL[visit % Reason::ALL.len()];
        let (writer, lesson, step) = (visit / 50, visit / 10 % 40, visit % 10);
        let place = format!(r#""place":"lesson","lesson":"lesson-{lesson}","step":"step-{step}""#);
        let events = [
            r#""opened""#.to_owned(),
            format!(r#""refused","tried":"Nc3","reason":"{rule}""#),
            format!(r#""solved","answer":"Kf1","rules":["{rule}"]"#),
        ];
        for (event, serial) in events.iter().zip(3 * visit as u64..) {
            let at = 1_790_000_000_000 + 5_000 * serial;
            writeln!(log, r#"{{"id":"{writer:016x}-{serial}","at":{at},{place},"event":{event}}}"#)
                .unwrap();
        }
    }
    log
}

fn main() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("profiles")).unwrap();
    fs::write(home.path().join("profiles/pupil.jsonl"), long_log()).unwrap();

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    criterion.bench_function("open a profile with 100,000 attempts", |bencher| {
        bencher.iter(|| assert_eq!(count_refusals(home.path()), ATTEMPTS / 2));
    });
    criterion.final_summary();
}
