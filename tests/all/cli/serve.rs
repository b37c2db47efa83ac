//! `serve`, as a process. What it answers is tested beside the server's code.

use std::time::Duration;

use chess_tutor::bench_support::{Load, load_test};
use serde_json::Value;

use super::*;

#[test]
fn no_acknowledged_work_of_300_pupils_is_lost_or_doubled_when_the_server_is_killed() {
    let (program, folder) = (env!("CARGO_BIN_EXE_chess-tutor"), tempfile::tempdir().unwrap());
    let load_test = load_test(
        program.as_ref(),
        folder.path(),
        Load { pupils: 300, puzzles: 3, thought: Duration::ZERO, readers: 0 },
    );
    assert_eq!((load_test.lost_at_kill, load_test.files, load_test.exact), (0, 300, 300));
    assert!(
        (1..load_test.actions).contains(&load_test.acknowledged_at_kill),
        "the kill came in the middle"
    );
    assert!(load_test.retries > 0);

    let report = run(&["report", folder.path().to_str().unwrap(), "--json"]);
    let report: Value = serde_json::from_str(&report.out).unwrap();
    let pupils = report["pupils"].as_array().unwrap();
    assert_eq!(pupils.len(), 300);
    assert!(pupils.iter().all(|pupil| pupil["solved"]["count"] == 3));
}

#[test]
fn without_a_browser_build_it_starts_on_loopback_and_says_both() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = program(&["serve", "--listen", "127.0.0.1:0", "--web", "nowhere"]);
    let mut child = command.current_dir(&folder).spawn().unwrap();
    let find = |pipe: Box<dyn std::io::Read>, words: &str| {
        BufReader::new(pipe).lines().map_while(Result::ok).find(|line| line.contains(words))
    };
    let reach = find(Box::new(child.stdout.take().unwrap()), "loopback");
    let advice = find(Box::new(child.stderr.take().unwrap()), "browser build");
    let second = run(&["serve", "--listen", "127.0.0.1:0", folder.path().to_str().unwrap()]);
    child.kill().and_then(|()| child.wait()).unwrap();

    assert!(reach.unwrap().starts_with("Only this computer can join."));
    assert!(advice.unwrap().contains("scripts/build-web"));
    assert_eq!(second.code, 1);
    assert!(second.err.contains("A class is running in"), "{}", second.err);
}

#[test]
fn a_class_that_cannot_start_says_why() {
    for (call, cause) in [
        (&["serve", "no-such-folder"][..], "no-such-folder is not a folder"),
        (&["serve", "--share", "--listen", "127.0.0.1:0"], "no other device can reach"),
    ] {
        let Outcome { code, err, .. } = run(call);
        assert!(code == 1 && err.contains(cause), "{err}");
    }
}
