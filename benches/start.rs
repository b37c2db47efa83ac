//! From starting the program to its first frame, which must take at most 1.4 times as long as in a
//! bare eframe window, for a new learner and for one with a long log. It needs an X display and `xdotool`.
//!
//! eframe keeps a window hidden until its first frame is painted, so that is what is waited for.

mod inputs;

use std::env;
use std::process::Command;
use std::time::{Duration, Instant};

const RUNS: usize = 15;
const PATIENCE: Duration = Duration::from_secs(20);

fn until_shown(command: &mut Command, log: Option<&str>) -> Duration {
    let home = inputs::home_with(log);
    let began = Instant::now();
    let mut child = command.env("CHESS_TUTOR_HOME", home.path()).spawn().unwrap();
    let mut search = Command::new("xdotool");
    search.args(["search", "--onlyvisible", "--pid", &child.id().to_string()]);
    while !search.output().unwrap().status.success() && began.elapsed() < PATIENCE {}
    let time = began.elapsed();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(time < PATIENCE, "no window appeared");
    time
}

fn show_bare_window() {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1180.0, 760.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_ui_native("bare", options, |_, _| {}).unwrap();
}

fn main() {
    if env::args().any(|argument| argument == "--bare") {
        return show_bare_window();
    } else if !Command::new("xdotool")
        .arg("getmouselocation")
        .output()
        .is_ok_and(|it| it.status.success())
    {
        return println!("start: skipped, since it needs an X display and xdotool");
    }
    let mut bare = Command::new(env::current_exe().unwrap());
    bare.arg("--bare");
    let (tutor, log) = (|| Command::new(env!("CARGO_BIN_EXE_chess-tutor")), inputs::long_log());
    let mut cases = [
        ("an empty eframe window", bare, None, Vec::new()),
        ("chess-tutor", tutor(), None, Vec::new()),
        ("chess-tutor with a long log", tutor(), Some(log.as_str()), Vec::new()),
    ];
    // In turns, so that a slow spell of the machine falls on all alike.
    for _ in 0..RUNS {
        for (_, command, log, times) in &mut cases {
            times.push(until_shown(command, *log));
        }
    }
    for (name, _, _, mut times) in cases {
        times.sort();
        println!("{name}: median {:.0?}, worst {:.0?}", times[RUNS / 2], times[RUNS - 1]);
    }
}
