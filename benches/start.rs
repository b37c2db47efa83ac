//! From starting the program to its first frame, which must take under 250 ms, beside a bare
//! eframe window. It needs an X display and `xdotool`.
//!
//! eframe keeps a window hidden until its first frame is painted, so that is what is waited for.

use std::env;
use std::process::Command;
use std::time::{Duration, Instant};

const RUNS: usize = 15;
const PATIENCE: Duration = Duration::from_secs(20);

fn until_shown(command: &mut Command) -> Duration {
    let home = tempfile::tempdir().unwrap();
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
    let tutor = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
    for (name, mut command) in [("chess-tutor", tutor), ("an empty eframe window", bare)] {
        let mut times = [(); RUNS].map(|()| until_shown(&mut command));
        times.sort();
        println!("{name}: median {:.0?}, worst {:.0?}", times[RUNS / 2], times[RUNS - 1]);
    }
}
